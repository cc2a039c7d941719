package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
)

// choose asks for an option of an event, or for a service.
// One trade waits at a time, so that no gold is promised twice.
func (b *bag) choose(in play.Intent) {
	w := b.world
	f := w.Find(in.Object).Fixture
	switch {
	case b.trading() || !state.MayChoose(w, b.Hero, f, in.Slot, in.Item):
	case f.Kind == play.Encounter && !floor.Within(b.Status.Pos, f.Pos, play.MeetingReach):
		b.tell(play.Cue{Kind: play.TooFar})
	case w.Floor().Option(f, in.Slot).Price(w.Ground.Place.Depth) > b.Status.Gold:
		b.tell(play.Cue{Kind: play.TooLittleGold})
	default:
		b.send(&event.AskOption{Hero: b.ID, Meeting: f.ID, Option: in.Slot, Item: in.Item})
	}
}

// trading reports whether the host has yet to answer a trade of the hero's.
func (b *bag) trading() bool {
	return slices.ContainsFunc(b.world.Requests, func(r state.Request) bool { return r.Trade && r.Hero == b.ID })
}

// visit stops an exploring hero at an event, a signpost or a room, which then lures it no more.
func (l *legs) visit() {
	at, room := l.Status.Pos, l.world.Room()
	if l.Order.Verb == play.Explore && l.fetchesLantern() && l.world.Lantern().Pos == at {
		l.send(&event.AskLantern{Hero: l.ID, To: l.ID, At: at})
	}
	f, atRoom := l.world.FixtureAt(at), room.Near(at, 0) && room.Waits() && at == room.Porch()
	if !atRoom && (f == nil || f.Kind != play.Encounter && f.Kind != play.Signpost) || l.Visited.Has(at) {
		return
	}
	l.Visited.Add(at)
	if l.Order.Verb == play.Explore {
		l.stop()
	}
}

// fetchesLantern reports whether exploring goes back for the Lantern. It does for a person, unless a friend may need it
// there.
func (l *legs) fetchesLantern() bool {
	w := l.world
	needed := func(h *hero.Hero) bool { return h != l.Hero && w.Busy(h) }
	return !l.Status.Auto && w.Lantern().SetDown() && !slices.ContainsFunc(w.Heroes, needed)
}

// between returns the tile halfway along the walk from one of a fork's stairs to the other, where exploring ends.
func between(w *state.State, ways []play.Way) floor.Point {
	path := w.Finder.Path(ways[0].Pos, ways[len(ways)-1].Pos, w.Ground.Terrain.Plain)
	if len(path) == 0 {
		return ways[0].Pos
	}
	return path[(len(path)-1)/2]
}
