package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// Seat is a hero's place in the party, which gives its colour.
type Seat int8

const (
	// Seats is how many heroes can be in the dungeon. Further friends watch.
	Seats = 4
	// NoSeat is the seat of a hero who watches or is away.
	NoSeat Seat = -1
	// BagSize is how many items a hero can carry, those in use included.
	BagSize = 20
)

// Place is where the party is.
type Place struct {
	Depth int  `json:"depth"` // the floor, from 1
	Camp  bool `json:"camp"`  // at the camp before that floor
}

// Title is what the place is called by those who go back to it from a paint game.
func (p Place) Title() string {
	switch {
	case p == Town:
		return "town"
	case p.Camp:
		return "the camp"
	default:
		return "the dungeon"
	}
}

// Countdown is the state of the party's call to go down.
type Countdown uint8

// States of a countdown.
const (
	NotCalled Countdown = iota
	Counting
	Waiting  // for someone's open menu
	Detained // for someone who is in a fight or a room
)

// View is what one player can see of the dungeon. It is a copy, so changing it
// changes nothing; the catalogue entries that it points to are never written.
type View struct {
	Place
	Rules
	// Catalogue is what the game is played with.
	Catalogue *content.Catalogue
	// Stage changes whenever the floor does.
	Stage     uint32
	Loading   bool
	Clock     tick.Count
	Biome     *content.Biome
	Paused    bool
	Waits     bool // the pause is that of a run which has been taken up again, and any act ends it
	Turns     bool
	Countdown Countdown
	LeavesIn  tick.Count
	Sealed    bool // the stairs are shut while the boss lives
	HasKey    bool // the party has found the floor's key, and has yet to use it
	Seed      uint64
	Tally     Tally
	Burnt     int // wicks
	// DeepestCamp is the floor after the deepest camp that anyone here has reached.
	DeepestCamp int
	// Light is the most that anyone here has brought home, and Supplies the consumables that this run has.
	Light    content.Lumens
	Supplies []*content.Item
	// VowsOpen are those that the host may swear the party to, or keep.
	VowsOpen content.Set

	Terrain       floor.Map // rock where not Seen
	Seen, Visible floor.Mask

	Me       Me
	Heroes   []Hero // those with seats, by seat
	Enemies  []Enemy
	Items    []Item
	Fixtures []Fixture
	Wares    []Ware // at a camp
	Marks    []AttackTile
	Lights   []Light

	Lantern  Lantern
	Calls    []HeroCall     // the newest last
	Twist    *content.Twist // of this floor, or nil
	Path     Path
	Fork     []Way // nil unless the stairs fork, and one has been seen
	Meetings []Meeting

	Room  Room // once it has been met
	Moths []Moth

	Arena      Arena
	Boss       BossBar
	PartyMarks []PartyMark
	Exposed    floor.Mask // to the light of a Shadow
}

// Hero is a member of the party.
type Hero struct {
	ID                Instance
	Name              string
	Job               *content.Job
	Seat              Seat
	Pos               floor.Point
	Facing            floor.Dir
	Level             int
	Health, MaxHealth int
	Ailments          content.Ailments
	Hands             [2]Held // right, then left
	Finery            content.Finery
	Rescue            content.Percent
	Ready, Browsing   bool
	Bot               bool // played by the computer
}

// Fallen reports whether the hero needs helping up.
func (h *Hero) Fallen() bool { return h.Health == 0 }

// Held is an item in a hand, placed as the hero faces.
type Held struct {
	Kind *content.Item // nil for an empty hand
	// Offset is from the middle of the hero's tile, in sixteenths of a tile.
	Offset floor.Point
	// Turn is its rotation, in eighths of a turn clockwise from east.
	Turn int
}

// Me is the viewer's own hero, with what only its player knows.
type Me struct {
	Hero
	XP, LevelXP, NextXP int
	Gold, Power         int
	FightsAs            int          // a level
	Hold                content.Hold // of the floor, on its gear
	Light               content.Lumens
	Modifiers           content.Modifiers
	Skills              [content.SkillSlots]*content.Skill
	Picks               content.Picks
	Weapon              *content.Item
	Cooldowns           [content.SkillSlots]tick.Count
	Bag                 []Carried
	Recap               []Wound // its last wounds, the oldest first
	Target              Instance
	Doing               Verb        // the order being carried out, or Halt
	WantsSeat           bool        // false for one who watches by choice
	Folk                content.Set // those that it has freed
	Explored            bool        // exploring has nothing left to do but choose a way at the fork
	Moth                Moth
	ShutIn              bool          // a room has no way out for it but to climb
	Poised              bool          // for a true strike
	Opening             bool          // its next harmful skill will be true
	Spots               []floor.Point // to go to, for a true strike at its target
	Relics              []Relic
	RelicsOwed          int
	Offers              []Offer     // the table of the first round that is owed
	Builds              []Build     // for all that are owed, if those are many
	Vows, Keepsakes     content.Set // that it has earned
	Bosses              int         // that it has got past, in any run
}

// Carried is an item in the bag.
type Carried struct {
	ID       Instance
	Kind     content.Piece
	Equipped bool
}

// Enemy is an enemy in sight.
type Enemy struct {
	ID                Instance
	Species           *content.Species
	Pos               floor.Point
	Health, MaxHealth int
	Power             int
	Ailments          content.Ailments
	After             Seat          // whom it chases, or NoSeat
	Shrouded          bool          // the dark protects it
	Move              *content.Move // what it is in the middle of, or nil
	Turns             bool          // an elite's shield turns the viewer's blows, from where the viewer stands
	Elapsed           tick.Count    // in that move
	Armoured          bool
	Apes              Seat // the hero that it passes for, if its species does that
}

// Item is an item on the ground.
type Item struct {
	ID   Instance
	Kind content.Piece
	Pos  floor.Point
	Mine bool // kept for this hero alone
	// Wanted is whether the hero would pick it up by walking onto it.
	Wanted bool
}

// Ware is what one stall sells. It never runs out.
type Ware struct {
	Stall Instance
	Kind  *content.Item
	Pos   floor.Point
	Price int
}

// TilePhase is how far an attack has got on one tile.
type TilePhase uint8

// Phases of a tile.
const (
	Warning TilePhase = iota
	Striking
	Fading
)

// AttackTile is one tile of an attack object.
type AttackTile struct {
	Pos      floor.Point
	Attack   *content.Attack
	Body     *content.Body
	Phase    TilePhase
	Progress content.Percent // through the phase
	Course
}

// Course is what all the tiles of one attack have in common. A view lists them together.
type Course struct {
	ID, Maker   Instance
	Origin, Aim floor.Point
	Age, Lasts  tick.Count
}

// Threatens reports whether a hero should get off the tile.
func (m *AttackTile) Threatens() bool { return m.Phase != Fading && m.Attack.Hostile() }

// Light is a source of light.
type Light struct {
	Pos      floor.Point
	Radius   int
	Colour   content.Colour
	Flickers bool
}

// Enemy finds an enemy in sight, or returns nil.
func (v *View) Enemy(id Instance) *Enemy {
	for i := range v.Enemies {
		if v.Enemies[i].ID == id {
			return &v.Enemies[i]
		}
	}
	return nil
}

// EnemyAt finds the enemy in sight that stands on a tile, or returns nil.
func (v *View) EnemyAt(p floor.Point) *Enemy {
	for i := range v.Enemies {
		if v.Enemies[i].Covers(p) {
			return &v.Enemies[i]
		}
	}
	return nil
}

// Hero finds a member of the party, or returns nil.
func (v *View) Hero(id Instance) *Hero {
	for i := range v.Heroes {
		if v.Heroes[i].ID == id {
			return &v.Heroes[i]
		}
	}
	return nil
}

// Begun reports whether the party has gone down in this run.
func (v *View) Begun() bool { return v.Tally.Deepest > 0 }

// Watching reports whether the viewer has no seat.
func (v *View) Watching() bool { return v.Me.Seat == NoSeat }

// OpenChoice returns the first of the job's choices that the hero could make and has not, or -1.
func (m *Me) OpenChoice() int {
	for i, c := range m.Job.Choices {
		if m.Picks[i] == 0 && max(m.Level, m.FightsAs) >= c.Level {
			return i
		}
	}
	return -1
}
