package scene

import (
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/theme"
)

// Take starts the effect of a cue, if it has one.
func (s *Scene) Take(cue play.Cue, now time.Time) {
	at, colour := cue.Pos, cue.Symbol.Colour
	switch cue.Kind {
	case play.Arrived:
		s.Effects, s.blows = nil, nil
	case play.EnemyHurt:
		s.strike(enemyStruck, cue, now)
	case play.HeroHurt:
		s.strike(heroStruck, cue, now)
	case play.Healed:
		s.start(Effect{Kind: Heal, Pos: at, Colour: theme.Leaf}, now, healTime)
	case play.Pinged:
		s.start(Effect{Kind: Ping, Pos: at, Colour: theme.Seat(cue.Seat)}, now, pingTime)
	case play.Slain:
		s.Celebrate(at, Vivid(colour), 1, now)
	case play.LevelledUp:
		s.Celebrate(at, theme.Flame, 4, now)
	case play.Combined:
		s.Celebrate(at, colour, 1, now)
	case play.BrokeWindUp:
		s.Celebrate(at, theme.White, 2, now)
	case play.StruckTrue:
		s.Celebrate(at, TrueColour, 0, now)
	case play.Slammed:
		s.Celebrate(at, theme.Paper, 1, now)
	case play.RoomSolved:
		s.Celebrate(at, gold, 6, now)
	case play.Crowned:
		s.Celebrate(at, theme.Violet, 6, now)
	case play.TookRelic:
		s.Celebrate(at, theme.Violet, 2, now)
	case play.CloseShave:
		s.Celebrate(at, theme.Sky, 1, now)
	case play.BossEnters, play.BossOpen:
		s.Celebrate(at, Vivid(colour), 6, now)
	case play.BossSlain: // its body bursts tile by tile, and then all at once
		for p := range floor.Square(at, 1) {
			s.Celebrate(p, Vivid(colour), 2, now)
			now = now.Add(150 * time.Millisecond)
		}
		s.Celebrate(at, theme.White, 12, now)
	case play.LanternThrown, play.LanternKicked:
		s.Celebrate(at, theme.Flame, 1, now)
	default:
	}
}
