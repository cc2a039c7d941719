package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// Cue is something that just happened, for the front end to word, draw and sound. Nothing depends on anyone reading it.
// Its Kind says which of the other fields are set.
type Cue struct {
	Kind CueKind

	// These are of whom or what it is about.
	Who    Instance
	Name   string
	Seat   Seat
	Pos    floor.Point
	Symbol content.Symbol

	Other   string // a second name
	Quote   string // what a player typed, or a passage from the catalogue
	Amount  int
	Item    content.Piece
	Items   []content.Piece
	Rarity  content.Rarity
	Fixture Fixture
	Combo   *content.Combo
	Attack  *content.Attack
	Body    *content.Body
	Cause   Cause
	Growth  Growth
	Shout   Shout
	Place   Place
	Rules   Rules
	Ending  *Ending
}

// Growth is what a new level has brought. Above the level that a hero fights as on its floor, that is nothing yet.
type Growth struct{ Health, Power int }

// CueKind says what happened. It is a name and no number, so that a mode can declare kinds of its own.
type CueKind string

// The room, in every mode.
const (
	Chat        CueKind = "chat"         // Name, Seat, Quote
	Joined      CueKind = "joined"       // Name
	Left        CueKind = "left"         // Name
	Rejoined    CueKind = "rejoined"     // the player's side of a split has come back
	HostChanged CueKind = "host-changed" // Name
	Locked      CueKind = "locked"
	Unlocked    CueKind = "unlocked"
	ModeChanged CueKind = "mode-changed" // Name: the mode's title
	DollFull    CueKind = "doll-full"
)

// The party and its run.
const (
	Arrived      CueKind = "arrived"       // Name, Place
	Wiped        CueKind = "wiped"         // and the run goes on
	Ended        CueKind = "ended"         // Ending
	Won          CueKind = "won"           // Quote: the last boss's epitaph
	Narrated     CueKind = "narrated"      // Quote, and Name if it has a speaker or a title
	Renamed      CueKind = "renamed"       // Name; Other: the new one
	TookSeat     CueKind = "took-seat"     // Name
	LeftSeat     CueKind = "left-seat"     // Name
	Paused       CueKind = "paused"        // Name
	Resumed      CueKind = "resumed"       // Name
	RulesChanged CueKind = "rules-changed" // Rules
	VowsChanged  CueKind = "vows-changed"  // Rules
	Pinged       CueKind = "pinged"        // Name, Seat, Pos, Shout; Other: what is there
	TookRelic    CueKind = "took-relic"    // Name, Pos; Other: the relic
	Chose        CueKind = "chose"         // Name; Other: an event's option
	Switched     CueKind = "switched"      // Name, Fixture; Amount: the gold in a chest
	Thanked      CueKind = "thanked"       // Name, Quote: of a captive
	StairsOpened CueKind = "stairs-opened"
	UsedItem     CueKind = "used-item" // Who, Name, Item
	Gave         CueKind = "gave"      // Name, Item; Who, Other: the taker
)

// The Lantern. Name is its bearer, and Pos where it is now.
const (
	LanternTaken  CueKind = "lantern-taken"
	LanternThrown CueKind = "lantern-thrown" // Other: the thrower
	LanternDown   CueKind = "lantern-down"
	LanternKicked CueKind = "lantern-kicked"
	LanternStolen CueKind = "lantern-stolen"
	LanternLow    CueKind = "lantern-low"
	LanternBright CueKind = "lantern-bright"
)

// Fights.
const (
	EnemyHurt   CueKind = "enemy-hurt"    // Who, Pos, Amount
	HeroHurt    CueKind = "hero-hurt"     // Who, Seat, Pos, Amount
	Healed      CueKind = "healed"        // Who, Pos, Amount
	Fell        CueKind = "fell"          // Name, Pos, Cause
	Slain       CueKind = "slain"         // Who, Name, Pos, Symbol
	MimicWoke   CueKind = "mimic-woke"    // Pos
	Combined    CueKind = "combined"      // Name, Pos, Combo, Symbol; Other: the friend who set it up, if any
	BrokeWindUp CueKind = "broke-wind-up" // Name, Pos; Other: the enemy
	Speech      CueKind = "speech"        // Name, Quote: of a boss
	Epitaph     CueKind = "epitaph"       // Quote: of any boss but the last
)

// A boss's fight. Who, Name, Pos and Symbol are the boss's.
const (
	GateShutting CueKind = "gate-shutting"
	BossEnters   CueKind = "boss-enters"
	BossOpen     CueKind = "boss-open"
	BossArmoured CueKind = "boss-armoured"
	BossSlain    CueKind = "boss-slain"
	WaterRises   CueKind = "water-rises"
	PailFilled   CueKind = "pail-filled" // Other: the carrier
	PailSpilt    CueKind = "pail-spilt"
)

// The player's own hero. Nobody else is told of these.
const (
	Robbed         CueKind = "robbed"     // Amount; Other: the thief
	HarmAhead      CueKind = "harm-ahead" // of an exploring hero
	AtFork         CueKind = "at-fork"
	RoomMet        CueKind = "room-met"    // Name
	RoomSolved     CueKind = "room-solved" // Name
	Tumbled        CueKind = "tumbled"     // Pos: into a pit or a chasm
	ClimbedOut     CueKind = "climbed-out"
	StruckTrue     CueKind = "struck-true"     // Who, Seat, Pos
	Slammed        CueKind = "slammed"         // Pos
	RelicsRecast   CueKind = "relics-recast"   // Name: those that a stored run now has
	Crowned        CueKind = "crowned"         // Name, Pos; Other: the crown
	CloseShave     CueKind = "close-shave"     // Pos
	HelpedUp       CueKind = "helped-up"       // Name: the helper
	BroughtIn      CueKind = "brought-in"      // Pos: in the arena
	LevelledUp     CueKind = "levelled-up"     // Pos, Growth; Amount: the level
	RuleActed      CueKind = "rule-acted"      // Pos; Name: the relic, talent or vow
	EarnedKeepsake CueKind = "earned-keepsake" // Name: the keepsake; Other: its giver
	EarnedVow      CueKind = "earned-vow"      // Name: the vow
	Following      CueKind = "following"       // Name: the friend
	GainedGold     CueKind = "gained-gold"     // Amount
	SoldJunk       CueKind = "sold-junk"       // Amount
	LostBet        CueKind = "lost-bet"
	PickedUp       CueKind = "picked-up" // Item
	LetGo          CueKind = "let-go"    // Item
	Tempered       CueKind = "tempered"  // Item, as it is now
	Crumbled       CueKind = "crumbled"  // Item: a copy of one that is already in the dungeon
	LeftJunk       CueKind = "left-junk" // Item
	BagFull        CueKind = "bag-full"  // Item, since the bag is full
)

// What is heard, and needs no words.
const (
	Stepped     CueKind = "stepped" // Pos: of a hero, as are the next two
	GotUp       CueKind = "got-up"
	GotReady    CueKind = "got-ready"
	Noticed     CueKind = "noticed"     // Pos: of an enemy in sight, who is now after a hero
	BossRoused  CueKind = "boss-roused" // Pos: the same of a boss
	Warned      CueKind = "warned"      // Attack, Body; Pos: its tile nearest the player
	Struck      CueKind = "struck"      // the same, as it first strikes
	Marked      CueKind = "marked"      // a party mark is made
	CountedDown CueKind = "counted-down"

	// These are of the player's own hero.
	UsedSkill CueKind = "used-skill"
	Recharged CueKind = "recharged" // a skill that takes long
	Blessed   CueKind = "blessed"
	Ailed     CueKind = "ailed"
	Enriched  CueKind = "enriched"
	Received  CueKind = "received" // an item is made in its bag
	Regeared  CueKind = "regeared"
	HeartBeat CueKind = "heart-beat" // now and then, while it is badly hurt
)

// How the things of a hero who enters a room differ from those that it brought. Each has Items.
const (
	ItemsKept      CueKind = "items-kept"
	ItemsWaiting   CueKind = "items-waiting"
	ItemsForfeited CueKind = "items-forfeited"
	ItemsParted    CueKind = "items-parted"
	ItemsCrumbled  CueKind = "items-crumbled"
)

// What exploring has stopped short of.
const (
	FoeAhead    CueKind = "foe-ahead"   // Name: one that is asleep
	FightBegun  CueKind = "fight-begun" // Name
	EmbersAhead CueKind = "embers-ahead"
	TrapAhead   CueKind = "trap-ahead"
	PriceAhead  CueKind = "price-ahead"
	BossAhead   CueKind = "boss-ahead"   // Name
	StairsAhead CueKind = "stairs-ahead" // Amount: the same
)

// Why the player's hero did not do as it was asked.
const (
	NoRoom         CueKind = "no-room"
	TooLate        CueKind = "too-late" // another was first
	TooFar         CueKind = "too-far"
	TooLittleGold  CueKind = "too-little-gold"
	NoShop         CueKind = "no-shop"
	NoJunk         CueKind = "no-junk"
	NoPotion       CueKind = "no-potion"
	NotHurt        CueKind = "not-hurt"
	HealingVowed   CueKind = "healing-vowed"
	OutOfRange     CueKind = "out-of-range"     // Name: what was to be thrown
	NothingInRange CueKind = "nothing-in-range" // Name: the skill or item
	NoFriendNear   CueKind = "no-friend-near"
	NobodyToFollow CueKind = "nobody-to-follow"
	StairsUnseen   CueKind = "stairs-unseen"
	StairsSealed   CueKind = "stairs-sealed" // Name: the boss
	LanternGone    CueKind = "lantern-gone"  // a thief has it
)
