// Package event gives each of the dungeon's events a struct with named fields, and
// packs it into the messenger's fixed one.
//
// An event's type also says which role may send it. Each role is handed a
// function that takes only ByHost, ByOwner or ByHero events.
package event

import (
	"lanternfall/game/floor"
	"lanternfall/net/messenger"
)

// Event is one thing that happens.
type Event interface{ layout() layout }

// ByHost is an event that the host sends.
type ByHost interface {
	Event
	sentByHost()
}

// ByOwner is an event that an enemy's owner sends.
type ByOwner interface {
	Event
	sentByOwner()
}

// ByHero is an event that a hero's own peer sends.
type ByHero interface {
	Event
	sentByHero()
}

// An event embeds one of these to name its sender.
type (
	byHost  struct{}
	byOwner struct{}
	byHero  struct{}
)

func (byHost) sentByHost()   {}
func (byOwner) sentByOwner() {}
func (byHero) sentByHero()   {}

// Encode packs an event for the messenger.
func Encode(e Event) messenger.Event {
	l := e.layout()
	packed := messenger.Event{Execute: l.execute}
	if l.main != nil {
		packed.Main = *l.main
	}
	if l.target != nil {
		packed.Target = *l.target
	}
	if l.at != nil {
		packed.Vector = messenger.Vector{X: float32(l.at.X), Y: float32(l.at.Y)}
	}
	if l.z != nil {
		packed.Vector.Z = float32(l.z.get())
	}
	if l.facing != nil {
		packed.Rotation = rotation(*l.facing)
	}
	for i, f := range l.floats {
		if f != nil {
			packed.Floats[i] = float32(f.get())
		}
	}
	for i, f := range l.ints {
		if f != nil {
			packed.Ints[i] = f.get()
		}
	}
	return packed
}

// Decode fills an event from its packed form. It reports false if a number does not fit its field.
func Decode(packed messenger.Event, into Event) bool {
	l := into.layout()
	at, fits := Tile(packed)
	if l.main != nil {
		*l.main = packed.Main
	}
	if l.target != nil {
		*l.target = packed.Target
	}
	if l.at != nil {
		*l.at = at
	}
	if l.facing != nil {
		*l.facing = facing(packed.Rotation)
	}
	fits = fits && setFloat(l.z, packed.Vector.Z)
	for i, f := range l.floats {
		fits = fits && setFloat(f, packed.Floats[i])
	}
	for i, f := range l.ints {
		fits = fits && (f == nil || f.set(packed.Ints[i]))
	}
	return fits
}

// Tile reads an event's vector as a tile of the floor. The comparisons fail for NaN too.
func Tile(packed messenger.Event) (p floor.Point, onFloor bool) {
	if v := packed.Vector; v.X >= 0 && v.X < floor.Width && v.Y >= 0 && v.Y < floor.Height {
		return floor.Point{X: int(v.X), Y: int(v.Y)}, true
	}
	return p, false
}

// As returns a packed event as a T, if it is one.
func As[T any, P interface {
	*T
	Event
}](packed messenger.Event) (e T, ok bool) {
	ok = P(&e).layout().execute == packed.Execute && Decode(packed, P(&e))
	return e, ok
}
