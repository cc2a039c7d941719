// Package play is the words that the game shares with whoever plays it:
// intents go in, and views and cues come out. It holds no rules.
package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/net/messenger"
)

// Instance names a hero, an enemy, an item or any other object. Zero is none.
type Instance = messenger.Instance

// Verb is what an intent asks for.
type Verb uint8

// Verbs, each with the fields of Intent that it reads.
const (
	Halt       Verb = iota
	Step            // Dir: one step, or a blow at what stands there
	Walk            // Dir: keep stepping until Halt or a wall
	GoTo            // Pos
	Explore         // seek what is unseen, and then the stairs, until a fight begins
	Follow          // Object: a friend, or zero for the next one
	Attack          // Object: an enemy, or zero for the target; with none, let a moment pass
	NextTarget      // pick the next enemy in sight
	Cast            // Slot
	Use             // Object: drink, read or hurl it; or put it on or take it off. If On, it is hurled at Pos
	Drop            // Object
	Give            // Object: to the nearest friend in a throw's reach
	Quaff           // drink the best potion
	Ready           // at a camp, be ready or not; on a floor, go to the stairs and call the party
	Ping            // Pos
	Pause           // On
	Browse          // On: a menu is open
	TakeJob         // Job, at a camp, or anywhere as a new hero's first choice
	Pick            // Slot: which choice; On: its second talent. Only at a camp can a pick be changed
	MoveCamp        // Slot: the floor after the camp, for the host before the run has begun
	Sit             // On: take a seat or give it up, at a camp
	SetRules        // Rules, for the host
	SetTurns        // On: alone, time moves only when the hero acts
	Trade           // Object: at a camp, a stall's ware to buy, or an item in the bag to sell
	UseLantern      // take it up, ask for it, throw it to one who asked, or set it down
	EndRun          // for the host: go home, and start a new one
	Choose          // Object: a Meeting's fixture; Slot: its option; Item: what that takes
	SellJunk        // where there is a shop
	TakeRelic       // Relic: one of those on offer
	TakeBuild       // Slot: one of those on offer
	Wear            // Keepsakes: all that are to be worn, of those earned
)

// Intent is one thing that a player, or a bot, wants done.
type Intent struct {
	Verb   Verb
	Dir    floor.Dir
	Pos    floor.Point
	Object Instance
	Slot   int
	On     bool
	Job    content.ID
	Rules  Rules
	Item   Instance
	Relic  content.ID

	Keepsakes content.Set
}

// IsInput lets a peer take it.
func (Intent) IsInput() {}

// Pace is how fast game time runs.
type Pace uint8

// Paces.
const (
	Steady Pace = iota
	Brisk
	Calm
	Paces = iota
)

func (p Pace) String() string { return [Paces]string{"steady", "brisk", "calm"}[p] }

// Speed returns game time as a share of real time.
func (p Pace) Speed() content.Percent { return [Paces]content.Percent{100, 125, 75}[p] }

// Difficulty is how hard enemies hit, and how much they can take.
type Difficulty uint8

// Difficulties.
const (
	Normal Difficulty = iota
	Harsh
	Gentle
	Difficulties = iota
)

func (d Difficulty) String() string { return [Difficulties]string{"normal", "harsh", "gentle"}[d] }

// Strength returns what enemies' health and power are scaled by.
func (d Difficulty) Strength() content.Percent { return [Difficulties]content.Percent{100, 130, 70}[d] }

// Rules are the host's choices for a run. The zero value is the usual game.
type Rules struct {
	Pace       Pace       `json:"pace"`
	Difficulty Difficulty `json:"difficulty"`
	// Vows are the harder rules that the party has sworn.
	Vows content.Set `json:"vows"`
	// Lessons makes the first floor the one that teaches.
	Lessons bool `json:"lessons"`
}

// Valid reports whether both choices exist.
func (r Rules) Valid() bool { return r.Pace < Paces && r.Difficulty < Difficulties }
