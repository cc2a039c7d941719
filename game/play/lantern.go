package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// Lantern is the party's one great light.
type Lantern struct {
	_ struct{} `cbor:",toarray"`
	// Bearer is a hero, or an enemy that has stolen it, or zero while it stands on the ground.
	Bearer Instance        `json:"bearer"`
	Pos    floor.Point     `json:"pos"`
	Fuel   content.Percent `json:"fuel"`
}

const (
	// BrightFuel is the least with which the Lantern is bright: it speeds rescues, and strips shades.
	BrightFuel content.Percent = 60
	// LowFuel is the most with which it is low: enemies are bolder, and loot is better.
	LowFuel content.Percent = 25

	// LanternReach is how near a hero must be to pick the Lantern up.
	LanternReach = 2
	// LanternThrow is how far it can be thrown to a friend.
	LanternThrow = 12
)

// Bright reports whether the Lantern has BrightFuel or more.
func (l Lantern) Bright() bool { return l.Fuel >= BrightFuel }

// Low reports whether it has LowFuel or less.
func (l Lantern) Low() bool { return l.Fuel <= LowFuel }

// SetDown reports whether it stands on the ground.
func (l Lantern) SetDown() bool { return l.Bearer == 0 }

// Radius returns how far it lights. It never goes quite out.
func (l Lantern) Radius() int { return 2 + int(l.Fuel)/20 }

// Shout is what a ping says.
type Shout uint8

// Shouts. The numbers go on the wire.
const (
	ComeHere Shout = iota
	NeedHelp
	GetThat // an enemy
	WantLantern
	lastShout = WantLantern
)

// Valid reports whether the shout exists.
func (s Shout) Valid() bool { return s <= lastShout }

// CallTime is how long a call stands.
const CallTime = 6 * tick.Second

// HeroCall is a shout that still stands.
type HeroCall struct {
	Hero  Instance    `json:"hero"`
	Shout Shout       `json:"shout"`
	Pos   floor.Point `json:"pos"`
	Until tick.Count  `json:"until"` // on the view's clock
}
