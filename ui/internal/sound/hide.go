package sound

import (
	"cmp"
	"math"
	"slices"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/mode/hide"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
)

const (
	stepEvery = tick.Second * 2 / 5
	countFrom = 5 * tick.Second
)

// HearHide plays hide-and-seek, from how a view differs from the last.
func (p *Player) HearHide(was, v *hide.View, cues []play.Cue, now time.Time) {
	p.Enter(cmp.Or(map[hide.Phase]Place{hide.Hunt: Hunt, hide.Reveal: Reveal, hide.Scores: Reveal}[v.Phase], Hide))
	for _, n := range hearHide(was, v, cues) {
		p.sound(n, now)
	}
}

func hearHide(was, v *hide.View, cues []play.Cue) (noises []noise) {
	when := func(happened bool, effect Effect) {
		if happened {
			noises = append(noises, noise{effect: effect})
		}
	}
	when(slices.ContainsFunc(cues, func(c play.Cue) bool { return c.Kind == play.Chat }), "chat")
	if v.Phase != was.Phase || v.Scene != was.Scene {
		effect, sounds := map[hide.Phase]Effect{
			hide.Hiding: "scatter", hide.Hunt: "gong", hide.Reveal: "unveil", hide.Podium: "victory",
		}[v.Phase]
		when(sounds, effect)
		return noises
	}
	when(v.Me.FoundBy != was.Me.FoundBy, "caught")
	when(slices.ContainsFunc(v.Players, func(c hide.Contestant) bool {
		return c.ID != v.Me.ID && c.FoundBy != was.Player(c.ID).FoundBy
	}), "found")
	when(v.Reload > was.Reload, "shot")
	when(v.Me.Misses > was.Me.Misses, "splat")
	when(v.Me.Ready && !was.Me.Ready || v.Me.Vote != was.Me.Vote, "ready")
	when(v.Phase <= hide.Hunt && v.Left() <= countFrom && v.Left().Seconds() < was.Left().Seconds(), "countdown")
	when(v.Hunting() && v.Body.Feet != was.Body.Feet && v.Now/stepEvery != was.Now/stepEvery, "step")
	// Only a hunter's view has whistles, since friends may share a table.
	for _, w := range v.Whistles {
		if !slices.Contains(was.Whistles, w) {
			way := stage.Toward(stage.Turn(v.Body.Heading, w.Heading)).Times(map[bool]float64{
				true: halfLoud, false: 2 * halfLoud,
			}[w.Near])
			noises = append(noises, noise{
				"whistle", floor.Point{X: -int(math.Round(way.X)), Y: -int(math.Round(way.Z))},
			})
		}
	}
	return noises
}
