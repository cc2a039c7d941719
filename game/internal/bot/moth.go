package bot

import (
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// flit flies the moth of a bot with no seat: to an enemy in the fight, or else between a flame and the Lantern.
func flit(v *play.View) play.Intent {
	to, moth := v.Lantern.Pos, v.Me.Moth
	for _, f := range v.Fixtures {
		if f.Kind == play.Brazier && !f.Spent && !moth.Ember && floor.Within(v.Lantern.Pos, f.Pos, errandRadius) {
			to = f.Pos
		}
	}
	for _, e := range v.Enemies {
		if e.After != play.NoSeat && e.Ailments == 0 {
			to = e.Pos
		}
	}
	return play.Intent{Verb: play.GoTo, Pos: to}
}
