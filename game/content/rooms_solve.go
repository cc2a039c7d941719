package content

import (
	"slices"

	"lanternfall/game/floor"
)

// The loader proves that a room can be solved by the same search that tells bots what to do next.
// These limits keep it short.
const (
	mostAreas, mostDevices, mostMirrors = 16, 12, 10
	// movers is how many of a party the search sends through gates. The rest only hold things.
	movers = 2
)

// Area is a part of a room that can be walked about freely, or else one gate or bridge. That of the way in is 0.
type Area int8

const noArea Area = -1

// ways is how a room's areas join.
type ways struct {
	count    Area
	of       [RoomHeight][RoomWidth]Area
	barriers map[Area]*Device
	beside   map[Area][]Area
}

func mapWays(r *Room) ways {
	w := ways{barriers: map[Area]*Device{}, beside: map[Area][]Area{}}
	// Tiles with one key belong together: 0 is no way, 1 plain floor, and the rest a barrier's letter.
	key := func(p floor.Point) byte {
		if p.X < 0 || p.Y < 0 || p.Y >= len(r.Rows) || p.X >= len(r.Rows[0]) {
			return 0
		}
		switch mark, d := r.Rows[p.Y][p.X], r.Device(r.Rows[p.Y][p.X]); {
		case d != nil && (d.Kind == Gate || d.Kind == Bridge || d.Kind == Lock):
			return mark
		case d != nil && (d.Kind == Pit || d.Kind == Bones), !r.Tile(mark).Walkable():
			return 0
		default:
			return 1
		}
	}
	wayIn, _ := r.Find(WayInMark)
	starts := []floor.Point{wayIn}
	for p := range r.Marks() {
		w.of[p.Y][p.X], starts = noArea, append(starts, p)
	}
	var finder floor.Finder
	for _, start := range starts {
		if key(start) == 0 || w.of[start.Y][start.X] != noArea || w.count > mostAreas {
			continue
		}
		for reach := range finder.Flood(start, func(p floor.Point) bool { return key(p) == key(start) }) {
			w.of[reach.Y][reach.X] = w.count
			for _, q := range floor.Around(reach.Point) {
				if key(q) != 0 && key(q) != key(start) && w.of[q.Y][q.X] != noArea {
					w.join(w.count, w.of[q.Y][q.X])
				}
			}
		}
		w.barriers[w.count] = r.Device(key(start))
		w.count++
	}
	return w
}

func (w *ways) join(a, b Area) {
	if !slices.Contains(w.beside[a], b) {
		w.beside[a], w.beside[b] = append(w.beside[a], b), append(w.beside[b], a)
	}
}

// AreaAt returns the area of a tile, counted from the room's corner. All outside, and what has none, is with the way
// in.
func (r *Room) AreaAt(p floor.Point) Area {
	if size := r.Size(); p.X < 0 || p.Y < 0 || p.X >= size.X || p.Y >= size.Y {
		return 0
	}
	return max(0, r.ways.of[p.Y][p.X])
}

// Beyond returns the areas that a gate or a bridge joins, or nil for any other.
func (r *Room) Beyond(a Area) []Area {
	if r.ways.barriers[a] == nil {
		return nil
	}
	return r.ways.beside[a]
}

// areaOf returns the area from which a device is worked, or noArea.
func (r *Room) areaOf(d *Device) Area {
	switch d.Kind {
	case Hourglass:
		d = r.Device(d.If[0][0].Letter)
	case Eye:
		if d = r.Has(Mirror); d == nil {
			return noArea
		}
	default:
	}
	at, _ := r.Find(d.Letter)
	if d.Kind == Torch {
		var oiled bool
		if at, oiled = r.Spark(); !oiled {
			return noArea
		}
	}
	return r.ways.of[at.Y][at.X]
}

// MirrorsFor returns how each mirror must be turned to light an eye, or nil if no way does.
func (r *Room) MirrorsFor(eye byte) map[floor.Point]bool {
	var mirrors []floor.Point
	for p, mark := range r.Marks() {
		if d := r.Device(mark); d != nil && d.Kind == Mirror {
			mirrors = append(mirrors, p)
		}
	}
	for choice := 0; len(mirrors) <= mostMirrors && choice < 1<<len(mirrors); choice++ {
		turned := map[floor.Point]bool{}
		if r.Lights(eye, func(p floor.Point) bool {
			turned[p] = choice>>slices.Index(mirrors, p)&1 != 0
			return turned[p]
		}) {
			return turned
		}
	}
	return nil
}

// Spark returns the tile of oil from which a fire reaches every torch soonest, if it does from any.
func (r *Room) Spark() (best floor.Point, found bool) {
	if r.Has(Torch) == nil {
		return best, false
	}
	var finder floor.Finder
	oiled := func(p floor.Point) bool { return r.Tile(r.Rows[p.Y][p.X]) == floor.Oil }
	least := floor.Width * floor.Height
	for from := range r.Marks() {
		if !oiled(from) {
			continue
		}
		dark, steps := slices.DeleteFunc(slices.Clone(r.Devices), func(d *Device) bool { return d.Kind != Torch }), 0
		for reach := range finder.Flood(from, oiled) {
			if steps = reach.Steps; len(dark) == 0 {
				break
			}
			for _, q := range floor.Around(reach.Point) {
				dark = slices.DeleteFunc(dark, func(d *Device) bool { return d.Letter == r.Rows[q.Y][q.X] })
			}
		}
		if len(dark) == 0 && steps < least {
			best, least, found = from, steps, true
		}
	}
	return best, found
}

// Situation is how far a party has got with a room. Its last hero has the Lantern.
type Situation struct {
	Heroes int
	At     [mostHeroes]Area
	// On has a bit for each of the room's devices, in their order.
	On uint16
}

// Deed is the next thing for a party to do: one hero works a device, or else goes to an area while others hold theirs.
type Deed struct {
	Hero  int
	Works *Device
	To    Area
	Holds [mostHeroes]*Device
	// Lantern is what a hero alone leaves that on.
	Lantern *Device
}

// NextDeed returns the first deed of a shortest way to the prize, if there is one.
// In the prize's own area that is to go to it.
func (r *Room) NextDeed(from Situation) (Deed, bool) {
	prize, _ := r.Find(PrizeMark)
	goal := r.ways.of[prize.Y][prize.X]
	firsts, queue := map[Situation]Deed{from: {To: goal}}, []Situation{from}
	for ; len(queue) > 0; queue = queue[1:] {
		now := queue[0]
		if hero := slices.Index(now.At[:now.Heroes], goal); hero >= 0 && now == from {
			return Deed{Hero: hero, To: goal}, true
		} else if hero >= 0 {
			return firsts[now], true
		}
		r.deeds(now, func(deed Deed, next Situation) {
			if _, seen := firsts[next]; seen {
				return
			}
			if now != from {
				deed = firsts[now]
			}
			firsts[next], queue = deed, append(queue, next)
		})
	}
	return Deed{}, false
}

// deeds tries each thing that a party could do next.
func (r *Room) deeds(s Situation, try func(Deed, Situation)) {
	for hero := range s.Heroes {
		for i, d := range r.Devices {
			if next := s; r.canWork(s, hero, d) && (s.On>>i&1 == 0 || d.Kind == Switch) && r.areaOf(d) == s.At[hero] {
				next.On ^= 1 << i
				try(Deed{Hero: hero, Works: d}, next)
			}
		}
		for _, to := range r.ways.beside[s.At[hero]] {
			deed, next, entered := Deed{Hero: hero, To: to}, s, r.ways.barriers[to]
			if next.At[hero] = to; entered == nil {
				r.open(s, r.ways.barriers[s.At[hero]], &deed) // friends go on holding it until the hero is through
			}
			if hero < movers && (entered == nil || r.open(s, entered, &deed)) {
				try(deed, next)
			}
		}
	}
}

func (r *Room) isOn(s Situation, d *Device) bool {
	return d != nil && s.On>>slices.Index(r.Devices, d)&1 != 0
}

// held reports whether a device is on only while somebody sees to it.
func (d *Device) held(heroes int) bool {
	return d.Kind == Plate || d.Kind == Perch || d.Kind == Stand || d.Kind == Lever && d.For > 0 && heroes > 1
}

func (r *Room) canWork(s Situation, hero int, d *Device) bool {
	switch d.Kind {
	case Lever:
		return !d.held(s.Heroes)
	case Switch, Eye, Hourglass:
		return true
	case Torch:
		return hero == s.Heroes-1
	case Burden, Idol:
		return hero == 0
	case Altar:
		return hero == 0 && r.isOn(s, r.Has(Burden, Idol))
	default:
		return false
	}
}

// open finds who holds what so that a barrier lets a deed's hero by, and reports whether they can.
func (r *Room) open(s Situation, barrier *Device, deed *Deed) bool {
	return barrier.Kind == Lock || slices.ContainsFunc(barrier.If, func(group []Wire) bool {
		tried := *deed
		if slices.ContainsFunc(group, func(wire Wire) bool { return !r.meet(s, wire, &tried) }) {
			return false
		}
		*deed = tried
		return true
	})
}

func (r *Room) meet(s Situation, wire Wire, deed *Deed) bool {
	switch d := r.Device(wire.Letter); {
	case d.With > s.Heroes:
		return !wire.Not
	case d.Kind == Bones || d.Kind == Watcher:
		return wire.Not
	case !d.held(s.Heroes):
		return r.isOn(s, d) != wire.Not
	case wire.Not:
		return true
	case s.Heroes == 1:
		free := deed.Lantern == nil && d.Kind != Perch && r.areaOf(d) == 0
		deed.Lantern = d
		return free
	default:
		for hero := s.Heroes - 1; hero >= 0; hero-- {
			able := hero != deed.Hero && deed.Holds[hero] == nil && (d.Kind != Stand || hero == s.Heroes-1)
			if able && s.At[hero] == r.areaOf(d) {
				deed.Holds[hero] = d
				return true
			}
		}
		return false
	}
}
