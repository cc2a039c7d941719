package words

import (
	"fmt"
	"strings"

	"lanternfall/game/play"
	"lanternfall/ui/internal/theme"
)

var dungeon = Book{
	play.Arrived:      arrived,
	play.Wiped:        inked(theme.Ember, "All have fallen, and the party wakes to try again."),
	play.Ended:        Unspoken,
	play.Won:          Good("{quote}"),
	play.Narrated:     narrated,
	play.Renamed:      Note("{name} is now called {other}."),
	play.TookSeat:     Note("{name} takes a seat."),
	play.LeftSeat:     Note("{name} gives up a seat, and watches."),
	play.Paused:       Note("{name} pauses the game."),
	play.Resumed:      Note("{name} resumes the game."),
	play.RulesChanged: rulesChanged,
	play.VowsChanged:  vowsChanged,
	play.Pinged:       pinged,
	play.TookRelic:    Good("{name} takes a relic: {other}."),
	play.Chose:        Note("{name} chooses: {other}."),
	play.Switched:     switched,
	play.Thanked:      inked(theme.Sky, `{name}: "{quote}"`),
	play.StairsOpened: Good("The seal on the stairs melts away."),
	play.UsedItem:     Unspoken,
	play.Gave:         Good("{name} gives {other}: {item}."),

	play.LanternTaken:  Unspoken,
	play.LanternThrown: Note("{other} throws the Lantern to {name}."),
	play.LanternDown:   Unspoken,
	play.LanternKicked: Unspoken,
	play.LanternStolen: Bad("The Lantern is stolen!"),
	play.LanternLow:    Bad("The Lantern is low, and enemies grow bold. Find a brazier."),
	play.LanternBright: Unspoken,

	play.EnemyHurt:   Unspoken,
	play.HeroHurt:    Unspoken,
	play.Healed:      Unspoken,
	play.Fell:        Bad("{name} falls to {cause}!"),
	play.Slain:       Unspoken,
	play.MimicWoke:   Bad("The chest has teeth!"),
	play.Combined:    combined,
	play.BrokeWindUp: Unspoken,
	play.Speech:      inked(theme.Violet, "{name}: {quote}"),
	play.Epitaph:     Good("{quote}"),

	play.GateShutting: Bad("The arena's gate is about to shut. Anyone outside will be brought in."),
	play.BossEnters:   Unspoken,
	play.BossOpen:     Good("{name} is open. Strike now!"),
	play.BossArmoured: Note("{name} shrugs off your blows again."),
	play.BossSlain:    Unspoken,
	play.WaterRises:   Bad("The water rises."),
	play.PailFilled:   Note("{other} has the pail, and no hand free to fight."),
	play.PailSpilt:    Bad("The pail is spilt."),

	play.Robbed:         Bad("{other} makes off with {amount} gold. Catch it!"),
	play.HarmAhead:      Note("The way on is marked red, so exploring waits."),
	play.AtFork:         Note("All is explored. Step onto the stairs that you choose."),
	play.RoomMet:        Note("You come to {name}."),
	play.RoomSolved:     Good("{name} is solved, and all its ways stay open."),
	play.Tumbled:        Bad("The floor is not there! You climb back up at the doorway."),
	play.ClimbedOut:     Note("You climb back out to the doorway."),
	play.StruckTrue:     Unspoken,
	play.Slammed:        Unspoken,
	play.Crowned:        Good("{name} gains {other}, for three relics of one family!"),
	play.RelicsRecast:   Good("This run's relics have become new ones: {name}."),
	play.CloseShave:     Unspoken,
	play.HelpedUp:       Good("{name} helps you up."),
	play.BroughtIn:      Note("The gate has shut, and you are brought in."),
	play.LevelledUp:     levelledUp,
	play.RuleActed:      Unspoken,
	play.EarnedKeepsake: Good("{other} gives you something to wear: {name}. Find it under Esc, Your hero."),
	play.EarnedVow:      Good("You have earned the {name}, for your next run."),
	play.Following:      Note("You follow {name}."),
	play.GainedGold:     Good("You gain {amount} gold."),
	play.SoldJunk:       Good("You sell your junk for {amount} gold."),
	play.LostBet:        Bad("You have lost your bet."),
	play.PickedUp:       func(c play.Cue) Line { return inked(theme.Rarity(c.Item.Rarity), "You pick up: {item}.")(c) },
	play.LetGo:          Unspoken,
	play.Tempered:       Good("It is now: {item}."),
	play.Crumbled:       Bad("{item} crumbles: the very same one is already in this dungeon."),
	play.LeftJunk:       Note("You leave the {item}, as yours is better. A click takes it."),
	play.BagFull:        Bad("Your bag is full, so you leave: {item}."),

	play.ItemsKept:      Good("The room has kept for you: {items}."),
	play.ItemsWaiting:   Note("Your bag is full. At your feet, and on each new floor, this waits: {items}."),
	play.ItemsForfeited: Bad("You left fallen, and then all fell. You lose: {items}."),
	play.ItemsParted:    Note("Just before you left, you had parted with: {items}."),
	play.ItemsCrumbled:  Bad("Someone here has the very same, or has used it, so this crumbles: {items}."),

	play.FoeAhead:    Note("{name} ahead. Explore again to close in."),
	play.FightBegun:  Note("You stop exploring to fight: {name}."),
	play.EmbersAhead: Note("The way on is over embers. Explore again to go on."),
	play.TrapAhead:   Note("The way on is over a trap. Explore again to go on."),
	play.PriceAhead:  Note("The way on is over something that has a price. Explore again to go on."),
	play.BossAhead:   Note("Only {name} is left. Explore again to go in."),
	play.StairsAhead: Note("All is explored. Explore again to take the stairs."),

	play.NoRoom:         Bad("There is no room in the bag."),
	play.TooLate:        Note("Too late: it is gone."),
	play.TooFar:         Note("You are too far from it."),
	play.TooLittleGold:  Note("You have too little gold for that."),
	play.NoShop:         Note("There is no shop here to buy your junk."),
	play.NoJunk:         Note("You have no junk to sell."),
	play.NoPotion:       Note("You have no healing potion."),
	play.NotHurt:        Note("You are not hurt."),
	play.HealingVowed:   Bad("You have vowed to take no healing while an enemy is after you."),
	play.OutOfRange:     Note("That is out of range of {name}."),
	play.NothingInRange: Note("Nothing is in range of {name}."),
	play.NoFriendNear:   Note("No friend is near enough."),
	play.NobodyToFollow: Note("There is nobody to follow."),
	play.StairsUnseen:   Note("You have not found the stairs yet."),
	play.StairsSealed:   Note("The stairs are sealed while {name} lives."),
	play.LanternGone:    Note("The Lantern is stolen. Its light gives the thief away."),

	play.Stepped: Unspoken, play.GotUp: Unspoken, play.GotReady: Unspoken, play.Noticed: Unspoken,
	play.BossRoused: Unspoken, play.Warned: Unspoken, play.Struck: Unspoken, play.Marked: Unspoken,
	play.CountedDown: Unspoken, play.UsedSkill: Unspoken, play.Recharged: Unspoken, play.Blessed: Unspoken,
	play.Ailed: Unspoken, play.Enriched: Unspoken, play.Received: Unspoken, play.Regeared: Unspoken,
	play.HeartBeat: Unspoken,
}

func pinged(c play.Cue) Line {
	switch {
	case c.Shout == play.WantLantern:
		return chat(c, "Throw me the Lantern!")
	case c.Shout == play.NeedHelp:
		return chat(c, "Help!")
	case c.Shout == play.GetThat:
		return chat(c, "Get this one: "+c.Other+"!")
	case c.Other != "":
		return chat(c, "Over here: "+c.Other+"!")
	default:
		return chat(c, "Over here!")
	}
}

// Cause names what hurt a hero, as in "Gnawer's bite".
func Cause(c play.Cause) string {
	switch {
	case c.By != "":
		return c.By + "'s " + c.Attack
	case c.Attack != "":
		return c.Attack
	case c.Ailment != "":
		return "an ailment (" + strings.ToLower(c.Ailment) + ")"
	default:
		return "an ailment"
	}
}

func plain(format string, args ...any) Line {
	return Line{Text: fmt.Sprintf(format, args...), Ink: theme.Paper}
}

func good(format string, args ...any) Line {
	return Line{Text: fmt.Sprintf(format, args...), Ink: theme.Leaf}
}

func arrived(c play.Cue) Line {
	where := "Floor"
	if c.Place == play.Town {
		return Line{Text: c.Name + ", the town.", Ink: theme.Flame}
	} else if c.Place.Camp {
		where = "The camp before floor"
	}
	return Line{Text: fmt.Sprintf("%s. %s %d.", c.Name, where, c.Place.Depth), Ink: theme.Flame}
}

func narrated(c play.Cue) Line {
	if c.Name == "" {
		return Line{Text: c.Quote, Ink: theme.Sky}
	}
	return Line{Text: c.Name + ": " + c.Quote, Ink: theme.Sky}
}

func rulesChanged(c play.Cue) Line {
	return plain("The pace is %s; new floors are %s.", c.Rules.Pace, c.Rules.Difficulty)
}

func vowsChanged(c play.Cue) Line {
	return plain("Vows sworn by the party: %d. The menu lists them.", c.Rules.Vows.Len())
}

func switched(c play.Cue) Line {
	switch f := c.Fixture; f.Kind {
	case play.Chest, play.Trove:
		return good("%s opens a chest: %d gold each, and something for everyone.", c.Name, c.Amount)
	case play.Shrine:
		return good("%s wakes the %s. %s", c.Name, f.Shrine.Name, f.Shrine.Description)
	case play.Key:
		return good("%s finds the vault's key. It is the whole party's.", c.Name)
	case play.LockedGate:
		return good("The bars of a vault grind open.")
	case play.SecretDoor:
		return good("The cracked wall swings aside: a secret door!")
	case play.Captive:
		return good("%s frees %s.", c.Name, f.Meeting.Name)
	default:
		return Line{}
	}
}

func combined(c play.Cue) Line {
	if c.Other == "" {
		return Line{} // only one that friends made together is news
	}
	return good("%s! %s and %s.", c.Combo.Name, c.Other, c.Name)
}

func levelledUp(c play.Cue) Line {
	g := c.Growth
	if g.Health == 0 && g.Power == 0 {
		return Line{}
	}
	return good("You reach level %d! Health %+d, power %+d.", c.Amount, g.Health, g.Power)
}
