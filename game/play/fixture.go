package play

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
)

// FixtureKind is a kind of event object. The numbers go on the wire.
type FixtureKind uint8

// Kinds of fixture.
const (
	Door FixtureKind = iota
	Chest
	Stairs
	Trap
	Brazier
	Campfire
	Stall // a camp's shop has one for each ware
	Shrine
	Key
	LockedGate // opens to the key
	Plate
	Gate  // of a room
	Trove // a room's prize
	Lever
	SecretDoor
	Encounter // an event
	Captive
	Resident  // one of the folk, at a camp
	ArenaGate // spent while it is shut
	Pillar    // spent once it has fallen
	Sluice    // spent while it is open
	Trough
	Lamp // of the town; spent while it is dark
	Signpost
	WayHome
	// The rest are devices of rooms, as Plate, Gate and Lever are. Spent is on.
	Switch
	Stand
	Perch
	Bones
	Watcher
	Torch
	Sun
	Mirror
	Eye
	Burden
	Idol
	Altar
	Hourglass
	Bridge
	Pit
	Vent
	Guard
	// FixtureKinds counts every kind.
	FixtureKinds
)

var fixtureNames = map[FixtureKind]string{
	Door: "door", Chest: "chest", Stairs: "stairs", Trap: "trap", Brazier: "brazier", Campfire: "campfire",
	Stall: "stall", Shrine: "shrine", Key: "key", LockedGate: "locked gate", Plate: "plate", Gate: "gate",
	Trove: "trove", Lever: "lever", SecretDoor: "secret door", Encounter: "event",
	Captive: "cage", Resident: "resident",
	ArenaGate: "arena gate", Pillar: "pillar", Sluice: "sluice", Trough: "trough",
	Lamp: "lamp", Signpost: "signpost", WayHome: "way home",
	Switch: "switch", Stand: "stand", Perch: "perch", Bones: "bones", Watcher: "watcher", Torch: "torch", Sun: "sun",
	Mirror: "mirror", Eye: "eye", Burden: "burden", Idol: "idol", Altar: "altar", Hourglass: "hourglass",
	Bridge: "bridge", Pit: "pit", Vent: "vent", Guard: "guard",
}

// Name returns what the kind's look and sprite are called.
func (k FixtureKind) Name() string { return fixtureNames[k] }

// Fixture is a part of the floor that does something.
type Fixture struct {
	Kind   FixtureKind
	Pos    floor.Point
	Trap   *content.Trap
	Shrine *content.Shrine
	// Spent is open, sprung, taken or pressed; for a brazier it is out.
	Spent bool

	Twist   *content.Twist   // that the stairs of a fork lead to
	Meeting *content.Meeting // an event, a captive or a resident
	Lamp    *content.Lamp
	Lesson  *content.Lesson
	Device  *content.Device
}

// Holds reports whether the kind is a chest of some sort.
func (k FixtureKind) Holds() bool { return k == Chest || k == Trove }

// Leaves reports whether standing on the kind takes the party off the floor.
func (k FixtureKind) Leaves() bool { return k == Stairs || k == WayHome }
