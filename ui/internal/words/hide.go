package words

import "lanternfall/game/mode/hide"

var hideAndSeek = Book{
	hide.WonPrize:    Good("You have won a prize: one {rarity} item."),
	hide.WasFound:    Bad("{name} has found you."),
	hide.FoundDoll:   Good("You have found {other}!"),
	hide.OtherFound:  Note("{name} has found {other}."),
	hide.ShotOwnDoll: Note("That is your own doll."),
	hide.DecoySprung: Note("That was only {name}'s decoy!"),
	hide.Whistled:    Note("Your doll whistles, and gives away its rough direction."),
}
