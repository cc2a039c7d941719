// Package attack is every hit area that is not a body: blows, spells, heals, traps and flames.
package attack

import (
	"errors"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

const (
	// fadeTime is how long a struck tile is still drawn.
	fadeTime tick.Count = 6
	// freshWarning is the least time left on a warning that has moved.
	freshWarning = 9 * tick.Second / 10
	// MaxObjects is how many can be live. Past it the oldest ends early.
	MaxObjects = 1024
)

// Spec is what an event says of an attack object. The rest follows from it and the terrain.
type Spec struct {
	ID        play.Instance     `json:"id"`
	TypeID    content.ID        `json:"attack"`
	BodyID    content.ID        `json:"body"`
	Script    messenger.Execute `json:"script"`         // that launched it
	Maker     play.Instance     `json:"maker"`          // a hero, an enemy, a trap, or zero
	Judge     room.PlayerID     `json:"-" cbor:"judge"` // the peer that sees whether it touches enemies
	Origin    floor.Point       `json:"origin"`
	Aim       floor.Point       `json:"aim"`
	Power     int               `json:"power"`
	Breakable bool              `json:"breakable"` // lost if its maker is stunned or slain before it strikes
	Wild      bool              `json:"wild"`      // it hits its maker's own side too
	Form      play.Form         `json:"form"`
	Age       tick.Count        `json:"age"`
	// A large maker covers the tiles up to Girth from Core.
	Core  floor.Point `json:"core"`
	Girth int         `json:"girth"`
}

// Object is an attack type joined to a pooled body.
type Object struct {
	Spec
	Type  *content.Attack `json:"-" cbor:"-"`
	Body  *content.Body   `json:"-" cbor:"-"`
	Tiles []Tile          `json:"tiles"`

	Touches []touch    `json:"touches"`
	EndsAt  tick.Count `json:"ends_at"` // its age then
}

// Tile is one tile of a body, and how long after the first it is struck.
type Tile struct {
	floor.Point
	Delay tick.Count `json:"delay"`
}

type touch struct {
	Who play.Instance `json:"who"`
	At  tick.Count    `json:"at"`
}

// Phase returns how far the attack has got on a tile. It is not drawn there unless ok.
func (o *Object) Phase(t Tile) (phase play.TilePhase, progress content.Percent, ok bool) {
	strikes := o.Type.Warn + t.Delay
	hot := max(1, o.Type.Linger)
	switch since := o.Age - strikes; {
	case since < 0:
		return play.Warning, content.Percent(100 * o.Age / strikes), o.Type.Warn > 0
	case since < hot:
		return play.Striking, content.Percent(100 * since / hot), true
	default:
		return play.Fading, content.Percent(100 * (since - hot) / fadeTime), since-hot < fadeTime
	}
}

// Strikes reports whether the tile is being struck now.
func (o *Object) Strikes(t Tile) bool {
	since := o.Age - o.Type.Warn - t.Delay
	return since >= 0 && since < max(1, o.Type.Linger)
}

// Pending reports whether it has yet to strike anywhere.
func (o *Object) Pending() bool { return o.Age < o.Type.Warn }

// Touch reports whether a body on a struck tile is affected, and notes it:
// once, or once a second if the attack lingers.
func (o *Object) Touch(who play.Instance) bool {
	if o.Type.Single && o.Form.Body == 0 && len(o.Touches) > 0 {
		return false
	}
	for _, t := range o.Touches {
		if t.Who == who && (o.Type.Linger == 0 || o.Age-t.At < tick.Second) {
			return false
		}
	}
	o.Touches = append(o.Touches, touch{who, o.Age})
	return true
}

// Pool holds the live attack objects, and the bodies that have come back.
type Pool struct {
	Live   []*Object
	free   []*Object
	finder floor.Finder
}

// Launch joins a type to a pooled body and lays it on the terrain.
func (p *Pool) Launch(cat *content.Catalogue, terrain *floor.Map, spec Spec) (*Object, error) {
	launched := Object{Spec: spec}
	if err := launched.Link(cat); err != nil {
		return nil, err
	}
	if len(p.Live) >= MaxObjects {
		oldest := p.Live[0]
		p.End(func(o *Object) bool { return o == oldest })
	}
	o := new(Object)
	if last := len(p.free) - 1; last >= 0 {
		o, p.free = p.free[last], p.free[:last]
	}
	launched.Tiles, launched.Touches = o.Tiles[:0], o.Touches[:0]
	*o = launched
	o.lay(terrain, &p.finder)
	p.Live = append(p.Live, o)
	return o, nil
}

// Carry moves the warnings of a maker who has been thrown to a tile. Each leaves time to step clear of it again.
func (p *Pool) Carry(terrain *floor.Map, maker play.Instance, to floor.Point) {
	for _, o := range p.Live {
		aim := o.Aim.Add(to.Sub(o.Origin))
		if o.Maker == maker && o.Breakable && o.Pending() && to != o.Origin && floor.Inside(aim) {
			o.Origin, o.Aim, o.Age, o.Tiles = to, aim, min(o.Age, max(0, o.Type.Warn-freshWarning)), o.Tiles[:0]
			o.lay(terrain, &p.finder)
		}
	}
}

// Link finds the object's type and body, and checks it.
func (o *Object) Link(cat *content.Catalogue) error {
	o.Type, o.Body = cat.Attacks.ByID(o.TypeID), cat.Bodies.ByID(o.BodyID)
	astray := slices.ContainsFunc(o.Tiles, func(t Tile) bool { return !floor.Inside(t.Point) })
	if o.Type == nil || o.Body == nil || astray || !floor.Inside(o.Origin) || !floor.Inside(o.Aim) || o.Age < 0 {
		return errors.New("impossible attack")
	}
	return nil
}

// Find returns a live object by instance number, or nil.
func (p *Pool) Find(id play.Instance) *Object {
	for _, o := range p.Live {
		if o.ID == id {
			return o
		}
	}
	return nil
}

// Age moves every object on by a tick, and takes back the bodies of those that end.
func (p *Pool) Age() {
	p.End(func(o *Object) bool {
		o.Age++
		return o.Age >= o.EndsAt
	})
}

// End takes back the bodies of the objects that pass the test.
func (p *Pool) End(ended func(*Object) bool) {
	p.Live = slices.DeleteFunc(p.Live, func(o *Object) bool {
		if !ended(o) {
			return false
		}
		p.free = append(p.free, o)
		return true
	})
}
