package hide

import (
	"testing"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modetest"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/stage"
	"lanternfall/net/room"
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
	g.paintAs(t.hider)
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

// paintAs has every bot hide with one knack, however it hunts.
func (g *Game) paintAs(hider knack) {
	g.cast = func(s Strength) knack {
		k := knackOf(s)
		k.Strokes, k.Choosiness, k.Pallor = hider.Strokes, hider.Choosiness, hider.Pallor
		return k
	}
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

// curatorFinds returns in how many of 20 visits to the Gallery a lone hero is found.
func curatorFinds(hider knack) (found int) {
	for seed := range 20 {
		table := modetest.Alone(uint64(seed))
		table.Stands, table.Autoplay = func(room.PlayerID) bool { return true }, func() bool { return true }
		g := newGame(table)
		g.paintAs(hider)
		g.Begin(mode.Origin{Depth: 4 + 3*(seed%4), Gallery: 1})
		if g.until(Reveal); !g.find(g.hiders()[0]).Hidden() {
			found++
		}
	}
	return found
}

func TestPaintMattersInTheGallery(t *testing.T) {
	if bare, painted := curatorFinds(white), curatorFinds(wellPainted); bare < 16 || painted < 1 || painted > 10 {
		t.Errorf("of 20, the Curator found %d white dolls and %d well-painted ones", bare, painted)
	}
}
