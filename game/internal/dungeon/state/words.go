package state

import (
	"fmt"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// Report adds a cue for something that happened, with its kind and its English.
func (s *State) Report(c play.Cue) {
	c.Kind, c.Text = words(c)
	s.Cue(c)
}

// ReportTo reports something to this peer's player, if it happened to their own hero.
func (s *State) ReportTo(h *hero.Hero, c play.Cue) {
	if s.IsOwn(h) {
		c.Who = h.ID
		s.Report(c)
	}
}

func words(c play.Cue) (play.CueKind, string) {
	switch c.News {
	case play.UsedItem:
		return play.Note, c.Name + " uses: " + c.Item.Name + "."
	case play.PickedUp:
		return play.Good, "You pick up: " + c.Item.Title() + "."
	case play.LetGo:
		return play.Note, "You let go of: " + c.Item.Title() + "."
	case play.Gave:
		return play.Good, c.Name + " gives " + c.Other + ": " + c.Item.Title() + "."
	case play.Crumbled:
		return play.Bad, c.Item.Title() + " crumbles: the very same one is already in this dungeon."
	case play.NoRoom:
		return play.Bad, "There is no room in the bag."
	case play.TooLate:
		return play.Note, "Too late: it is gone."
	case play.TookBlow:
		return play.Bad, fmt.Sprintf("You take %d from %s.", c.Amount, c.Other)
	case play.Fell:
		return play.Bad, fmt.Sprintf("%s falls to %s!", c.Name, c.Other)
	case play.Robbed:
		return play.Bad, fmt.Sprintf("%s makes off with %d gold. Catch it!", c.Other, c.Amount)
	case play.TookSeat:
		return play.Note, c.Name + " takes a seat."
	case play.LeftSeat:
		return play.Note, c.Name + " gives up a seat, and watches."
	case play.TookRelic:
		return play.Good, c.Name + " takes a relic: " + c.Other + "."
	case play.RuleActed:
		return play.Unspoken, ""
	case play.EarnedVow:
		return play.Good, "You have earned the " + c.Name + ", for your next run."
	case play.Paused:
		return play.Note, c.Name + " pauses the game."
	case play.Resumed:
		return play.Note, c.Name + " resumes the game."
	case play.VowsChanged:
		return play.Note, fmt.Sprintf("Vows sworn by the party: %d. The menu lists them.", c.Rules.Vows.Len())
	case play.RulesChanged:
		return play.Note, fmt.Sprintf("The pace is %s; new floors are %s.", c.Rules.Pace, c.Rules.Difficulty)
	case play.MimicWoke:
		return play.Bad, "The chest has teeth!"
	case play.StairsOpened:
		return play.Good, "The seal on the stairs melts away."
	default:
		return partyWords(c)
	}
}
