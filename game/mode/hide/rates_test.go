package hide

import (
	"testing"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modetest"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/stage"
)

func soloGame(seed uint64, rules Rules) *Game {
	g := newGame(modetest.Alone(seed))
	g.Do(Intent{Verb: SetRules, Rules: rules})
	g.Begin(mode.Origin{})
	return g
}

// trial is a round of the usual length, in which one bot hunts three dolls.
type trial struct {
	seed   int
	look   stage.Look
	cap    stage.Sharpness
	pixels bool
	hunter Strength
	// hider is how the dolls are painted.
	// With the zero knack they stay white, and are set down anywhere in each pose in turn.
	hider knack
}

// finding is how one doll fared.
type finding struct {
	trial
	stage string
	pose  doll.Pose
	found bool
}

var white, wellPainted = knack{}, knackOf(Sharp)

func (t trial) play() (findings []finding) {
	stages, rules := len(packtest.BuiltIn().Stages.Stages), UsualRules()
	rules.Bots, rules.Strength, rules.Stage = 3, t.hunter, 1+t.seed%stages
	rules.OneLook, rules.Look, rules.Cap = true, t.look, t.cap
	g := soloGame(uint64(t.seed), rules)
	g.Autoplay, g.inPixels = func() bool { return true }, t.pixels
	g.cast = func(s Strength) knack {
		k := knackOf(s)
		k.Strokes, k.Choosiness, k.Pallor = t.hider.Strokes, t.hider.Choosiness, t.hider.Pallor
		return k
	}
	g.until(Hunt)
	for i, id := range g.hiders() {
		if b := g.body(id); t.hider == white {
			b.Doll.Pose = doll.Pose((t.seed/stages*3 + i) % int(doll.CommonPoses))
			if i > 0 { // the first stays against whatever its bot chose
				b.Doll.At, b.Doll.Heading = g.scene.Walk(g.scene.Somewhere(g.Dice.Float64()), stage.Vec{X: 0.01}),
					360*g.Dice.Float64()
			}
		}
	}
	g.until(Reveal)
	for _, id := range g.hiders() {
		findings = append(findings, finding{t, g.scene.Name, g.body(id).Doll.Pose, g.find(id).FoundBy != 0})
	}
	return findings
}

func (g *Game) until(phase Phase) {
	for g.Phase < phase {
		g.Tick(g.clock.Duration())
	}
}

// rounds plays a trial with so many seeds from its own, and so on each stage in turn.
func (t trial) rounds(count int) (findings []finding) {
	for i := range count {
		round := t
		round.seed += i
		findings = append(findings, round.play()...)
	}
	return findings
}

// rate returns the percentage that were found.
func rate(findings []finding) float64 {
	found := 0
	for _, f := range findings {
		if f.found {
			found++
		}
	}
	return 100 * float64(found) / float64(len(findings))
}

func TestPaintMatters(t *testing.T) {
	rounds := len(packtest.BuiltIn().Stages.Stages)
	bare, painted := rate(trial{hider: white}.rounds(rounds)), rate(trial{hider: wellPainted}.rounds(4*rounds))
	if bare < 90 || painted < 25 || painted > 60 {
		t.Errorf("%.0f%% of white dolls were found, which must be 90%% or more, and %.0f%% of well-painted ones, "+
			"which must be 25-60%%",
			bare, painted)
	}
}
