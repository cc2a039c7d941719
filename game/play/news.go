package play

// News is what happened, for a screen or a speaker that chooses its own words and sounds.
// The cue's Kind says whether it is good or bad, and its Text has it in English.
type News uint8

// News, each with the fields of Cue that it sets. Who and Name are the hero or enemy that it is about, and Other is a second name.
const (
	NoNews       News = iota // the cue's Kind says it all
	UsedItem                 // Who, Name, Item
	PickedUp                 // Who, Item
	LetGo                    // Who, Item
	Gave                     // Name: the giver; Who, Other: the taker; Item
	Crumbled                 // Who, Item: a copy of one that is already in the dungeon
	NoRoom                   // Who
	TooLate                  // Who: another took the item first
	TookBlow                 // Who, Amount, Other: the cause
	Fell                     // Who, Name, Pos, Other: the cause
	Robbed                   // Who, Amount, Other: the thief
	TookSeat                 // Who, Name
	LeftSeat                 // Who, Name
	Paused                   // Name
	Resumed                  // Name
	RulesChanged             // Rules
	MimicWoke                // Who, Pos
	StairsOpened             //
	Switched                 // Who, Name, Pos, Fixture; Amount: the gold in a chest

	LanternTaken  // Who, Name, Pos
	LanternThrown // Who, Name, Pos; Other: the thrower
	LanternDown   // Pos
	LanternKicked // Pos: where it lands
	LanternStolen // Pos
	LanternLow    //
	LanternBright //
	Called        // Who, Name, Seat, Pos, Shout
	Combined      // Who, Name, Seat, Pos, Combo, Look; Other: the friend who set it up
	BrokeWindUp   // Who, Name, Pos; Other: the enemy
	CloseShave    // Who, Pos
	TookRelic     // Who, Name, Other: the relic
	RuleActed     // Who, Pos, Name: the relic, talent or vow
	EarnedVow     // Who, Name: the vow
	VowsChanged   // Rules

	// These set Who, Name, Pos and Look to the boss's.
	GateShutting
	BossEnters
	BossOpen
	BossArmoured
	BossSlain
	WaterRises
	PailFilled // Other: the carrier
	PailSpilt
	BroughtIn // Who: the hero; Pos
)
