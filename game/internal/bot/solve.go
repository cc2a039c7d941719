package bot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// solve does the bot's part of the party's next deed. Every bot works that out alike, from what all can see.
func (b *Bot) solve() choice {
	v, room := b.view, b.view.Room
	crew := b.crew()
	me := slices.IndexFunc(crew, func(h play.Hero) bool { return h.ID == v.Me.ID })
	if now := b.situation(crew); now != b.visit.from {
		deed, possible := room.Drawn.NextDeed(now)
		if !possible {
			return &play.Intent{Verb: play.Explore} // it climbs out, and starts again
		}
		b.visit.from, b.visit.deed = now, deed
	}
	deed := b.visit.deed
	switch {
	case deed.Holds[me] != nil:
		return b.hold(deed.Holds[me])
	case deed.Hero != me && room.Carrier != 0 && v.Hero(room.Carrier) != nil:
		return &play.Intent{Verb: play.Follow, Object: room.Carrier}
	case deed.Hero != me && b.bearsLantern() && room.Drawn.Has(content.Watcher) != nil:
		return b.walkTo(room.Porch())
	case deed.Hero != me:
		return &play.Intent{Verb: play.Halt}
	}
	if c := b.prepare(deed); c != nil {
		return c
	}
	if deed.Works != nil {
		return b.work(deed.Works)
	}
	return b.walkTo(b.tileIn(deed.To))
}

// crew returns those who stand, with the Lantern's bearer last.
func (b *Bot) crew() []play.Hero {
	crew := slices.DeleteFunc(slices.Clone(b.view.Heroes), func(h play.Hero) bool { return h.Fallen() })
	if i := slices.IndexFunc(crew, func(h play.Hero) bool { return h.ID == b.view.Lantern.Bearer }); i >= 0 {
		if b.view.Room.Drawn.Has(content.Stand, content.Watcher, content.Torch) != nil {
			bearer := crew[i]
			crew = append(slices.Delete(crew, i, i+1), bearer)
		}
	}
	return crew
}

func (b *Bot) situation(crew []play.Hero) content.Situation {
	room := b.view.Room
	now := content.Situation{Heroes: len(crew)}
	for i, h := range crew {
		now.At[i] = room.Drawn.AreaAt(h.Pos.Sub(room.Corner))
	}
	for _, f := range b.view.Fixtures {
		if f.Device != nil && f.Spent {
			now.On |= 1 << slices.Index(room.Drawn.Devices, f.Device)
		}
	}
	return now
}

// tileIn returns the prize if it is in an area, and otherwise the area's nearest tile.
func (b *Bot) tileIn(area content.Area) (best floor.Point) {
	room, at := b.view.Room, b.view.Me.Pos
	for p, mark := range room.Drawn.Marks() {
		tile, d := room.Corner.Add(p), room.Drawn.Device(mark)
		open := room.Drawn.Tile(mark).Walkable() && d == nil || room.Drawn.Beyond(area) != nil
		switch {
		case room.Drawn.AreaAt(p) != area || !open:
		case mark == content.PrizeMark:
			return tile
		case best == (floor.Point{}) || floor.Steps(at, tile) < floor.Steps(at, best):
			best = tile
		}
	}
	return best
}

// prepare does what comes before a deed: it learns where the pits are, and leaves the Lantern where that is wanted.
func (b *Bot) prepare(deed content.Deed) choice {
	v, room := b.view, b.view.Room
	perch := room.Drawn.Has(content.Perch)
	switch {
	case room.Drawn.Has(content.Pit) != nil && perch != nil && b.visit.pits == floor.Mask{}:
		return b.walkTo(room.Find(perch.Letter))
	case deed.Lantern != nil && room.Drawn.AreaAt(v.Me.Pos.Sub(room.Corner)) == 0:
		return b.leaveLantern(room.Find(deed.Lantern.Letter))
	case room.Drawn.Has(content.Watcher) != nil && len(b.crew()) == 1:
		return b.leaveLantern(room.Porch())
	default:
		return nil
	}
}

// leaveLantern fetches the Lantern and sets it down on a tile. It returns nil once it is there.
func (b *Bot) leaveLantern(on floor.Point) choice {
	switch v := b.view; {
	case v.Lantern.SetDown() && v.Lantern.Pos == on:
		return nil
	case !b.bearsLantern():
		return b.FetchLantern()
	case v.Me.Pos != on:
		return b.walkTo(on)
	default:
		return &play.Intent{Verb: play.UseLantern}
	}
}

func (b *Bot) hold(d *content.Device) choice {
	if d.Kind == content.Stand && b.view.Lantern.SetDown() {
		return b.FetchLantern()
	}
	return b.walkTo(b.view.Room.Find(d.Letter))
}

func (b *Bot) work(d *content.Device) choice {
	room := b.view.Room
	switch d.Kind {
	case content.Eye:
		turned := room.Drawn.MirrorsFor(d.Letter)
		for _, f := range b.view.Fixtures {
			if want, matters := turned[f.Pos.Sub(room.Corner)]; matters && want != f.Spent {
				return b.stepOnto(f.Pos)
			}
		}
	case content.Torch:
		spark, _ := room.Drawn.Spark()
		if at := room.Corner.Add(spark); b.view.Terrain.At(at) == floor.Oil {
			return cmp.Or(b.leaveLantern(at), &play.Intent{Verb: play.Halt})
		}
	case content.Hourglass:
		return b.walkTo(room.Find(d.If[0][0].Letter))
	case content.Switch:
		return b.stepOnto(room.Find(d.Letter))
	default:
		return b.walkTo(room.Find(d.Letter))
	}
	return &play.Intent{Verb: play.Halt}
}

// stepOnto is walkTo for what changes at each step onto it. On it, the bot waits for the host's word, and then steps
// off.
func (b *Bot) stepOnto(tile floor.Point) choice {
	const wait = 5 * ThinkEvery
	v := b.view
	if v.Me.Pos != tile {
		b.visit.onSince = v.Clock
		return b.walkTo(tile)
	}
	for _, p := range floor.Around(tile) {
		if v.Clock-b.visit.onSince >= wait && b.safe(p) {
			return b.walkTo(p)
		}
	}
	return &play.Intent{Verb: play.Halt}
}
