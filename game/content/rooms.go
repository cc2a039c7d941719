package content

import (
	"iter"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

// The largest room, with its walls.
const (
	RoomWidth  = 21
	RoomHeight = 11
)

// Room is a part of a floor that is drawn, not generated. docs/rooms.md gives the form of its file.
type Room struct {
	Entry
	Idea    string
	Biome   Ref[Biome]
	Rows    []string
	Devices []*Device

	ways ways
}

// The marks of a room's drawing that are no terrain.
const (
	WayInMark = '@'
	PrizeMark = '$'
	FireMark  = '*'
)

var roomTiles = map[byte]floor.Tile{
	'#': floor.Rock, '.': floor.Ground, ',': floor.Moss, '"': floor.Grass, '~': floor.Water, ':': floor.Glowcap,
	'%': floor.Ash, ';': floor.Oil, '_': floor.Chasm, '|': floor.Gate, '&': floor.Plinth,
	WayInMark: floor.Doorway, PrizeMark: floor.Ground, FireMark: floor.Plinth,
}

// DeviceKind is what a part of a room is.
type DeviceKind string

// Kinds of device that are on or off by what the party does.
const (
	Plate     DeviceKind = "plate"     // under a hero or the Lantern
	Perch     DeviceKind = "perch"     // under a hero
	Lever     DeviceKind = "lever"     // under a hero, and for a time after; with no time, for good
	Switch    DeviceKind = "switch"    // changes at each step onto it
	Stand     DeviceKind = "stand"     // with the Lantern beside it
	Bones     DeviceKind = "bones"     // as a lever, but meant to be left alone
	Watcher   DeviceKind = "watcher"   // with the Lantern near
	Torch     DeviceKind = "torch"     // with fire beside it; for good, once all burn together
	Eye       DeviceKind = "eye"       // for good, once the sun's beam has reached it
	Burden    DeviceKind = "burden"    // while it is carried; a blow sends it back
	Idol      DeviceKind = "idol"      // the same, but light
	Altar     DeviceKind = "altar"     // for good, once one of those two is brought to it
	Hourglass DeviceKind = "hourglass" // for good, once its condition has held for its time in all
)

// Kinds of device that act while their condition holds.
const (
	Gate     DeviceKind = "gate"
	Bridge   DeviceKind = "bridge"
	Pit      DeviceKind = "pit" // shows
	Vent     DeviceKind = "vent"
	Guard    DeviceKind = "guard" // wakes, once, when that has held for its time
	Champion DeviceKind = "champion"
)

// Kinds of device that have no part in conditions.
const (
	Sun    DeviceKind = "sun" // shines east
	Mirror DeviceKind = "mirror"
	Lock   DeviceKind = "lock" // its key lies elsewhere on the floor
	Chest  DeviceKind = "chest"
)

var (
	senders = []DeviceKind{
		Plate, Perch, Lever, Switch, Stand, Bones, Watcher, Torch, Eye, Burden, Idol, Altar, Hourglass,
	}
	receivers = []DeviceKind{Gate, Bridge, Pit, Vent, Guard, Champion, Hourglass}
	kindsOf   = slices.Concat(senders, receivers[:len(receivers)-1], []DeviceKind{Sun, Mirror, Lock, Chest})
)

// DeviceKinds returns them all.
func DeviceKinds() []DeviceKind { return kindsOf }

// Device is all the tiles of a room that have one letter.
type Device struct {
	Letter byte
	Kind   DeviceKind
	// For is its time, and Alone that for a party of one, if it differs.
	For, Alone tick.Count
	// With is the least party that has to work it. For a smaller one it is always on.
	With int
	Trap Ref[Trap] // that a vent sets off
	If   Wiring

	line int
}

// Time returns the device's time for a party of that size.
func (d *Device) Time(heroes int) tick.Count {
	if heroes == 1 && d.Alone > 0 {
		return d.Alone
	}
	return d.For
}

// Tile returns the terrain under the device, while it is off.
func (d *Device) Tile() floor.Tile {
	switch d.Kind {
	case Gate, Lock:
		return floor.Gate
	case Bridge:
		return floor.Chasm
	case Sun, Eye, Torch, Watcher, Hourglass:
		return floor.Plinth
	default:
		return floor.Ground
	}
}

// Wire is a device being on, or with Not being off.
type Wire struct {
	Letter byte
	Not    bool
}

// Wiring holds if all the wires of any one of its groups do.
type Wiring [][]Wire

// Holds reports whether it does, given which devices are on.
func (w Wiring) Holds(on func(letter byte) bool) bool {
	return slices.ContainsFunc(w, func(group []Wire) bool {
		return !slices.ContainsFunc(group, func(wire Wire) bool { return on(wire.Letter) == wire.Not })
	})
}

// Size returns the room's width and height.
func (r *Room) Size() floor.Point { return floor.Point{X: len(r.Rows[0]), Y: len(r.Rows)} }

// Marks yields each tile of the drawing, counted from its corner, with its mark.
func (r *Room) Marks() iter.Seq2[floor.Point, byte] {
	return func(yield func(floor.Point, byte) bool) {
		for y, row := range r.Rows {
			for x := range len(row) {
				if !yield(floor.Point{X: x, Y: y}, row[x]) {
					return
				}
			}
		}
	}
}

// Find returns the first tile with a mark.
func (r *Room) Find(mark byte) (at floor.Point, found bool) {
	for p, m := range r.Marks() {
		if m == mark {
			return p, true
		}
	}
	return at, false
}

// Device returns the one with that letter, or nil.
func (r *Room) Device(letter byte) *Device {
	return r.first(func(d *Device) bool { return d.Letter == letter })
}

// Has returns the first device of any of those kinds, or nil.
func (r *Room) Has(kinds ...DeviceKind) *Device {
	return r.first(func(d *Device) bool { return slices.Contains(kinds, d.Kind) })
}

func (r *Room) first(pass func(*Device) bool) *Device {
	if i := slices.IndexFunc(r.Devices, pass); i >= 0 {
		return r.Devices[i]
	}
	return nil
}

// Tile returns the terrain of a mark.
func (r *Room) Tile(mark byte) floor.Tile {
	if d := r.Device(mark); d != nil {
		return d.Tile()
	}
	return roomTiles[mark]
}

// Puzzle reports whether the room has something to work out, and is not just furnished.
func (r *Room) Puzzle() bool { return r.Has(senders...) != nil }

// Beam yields the tiles that the sun shines on, with the way that it is going there.
// Turned says whether the mirror on a tile leans as \ does, and not as /.
func (r *Room) Beam(turned func(floor.Point) bool) iter.Seq2[floor.Point, floor.Dir] {
	return func(yield func(floor.Point, floor.Dir) bool) {
		sun := r.Has(Sun)
		if sun == nil {
			return
		}
		at, _ := r.Find(sun.Letter)
		// Mirrors never join two beams into one, so it cannot go round for ever without coming back to the sun.
		for dir := floor.East; ; {
			at = at.Add(dir.Delta())
			mark := r.Rows[at.Y][at.X]
			if tile := r.Tile(mark); !yield(at, dir) || tile == floor.Rock || tile == floor.Plinth ||
				mark == WayInMark {
				return
			}
			if d := r.Device(mark); d != nil && d.Kind == Mirror && turned(at) {
				dir ^= 1
			} else if d != nil && d.Kind == Mirror {
				dir = floor.North - dir
			}
		}
	}
}

// Lights reports whether the beam reaches an eye.
func (r *Room) Lights(eye byte, turned func(floor.Point) bool) bool {
	for p := range r.Beam(turned) {
		if r.Rows[p.Y][p.X] == eye {
			return true
		}
	}
	return false
}
