package dungeon

import (
	"iter"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
)

// object is whatever bears an instance number. At most one field is set.
type object struct {
	hero    *hero.Hero
	enemy   *enemy.Enemy
	item    *item.Item
	attack  *attack.Object
	fixture *Fixture
}

func (w *World) find(n play.Instance) object {
	if n == 0 {
		return object{}
	}
	if h := w.hero(n); h != nil {
		return object{hero: h}
	}
	if e := w.enemy(n); e != nil {
		return object{enemy: e}
	}
	return object{
		item:    w.Ground.Store.Find(n),
		attack:  w.attacks.Find(n),
		fixture: first(w.Ground.Fixtures, func(f *Fixture) bool { return f.ID == n }),
	}
}

// first returns the first that passes the test, or nil.
func first[T any](list []*T, pass func(*T) bool) *T {
	for _, x := range list {
		if pass(x) {
			return x
		}
	}
	return nil
}

// nearest returns the one closest to a tile among those for which at gives a place, or nil.
func nearest[T any](list []*T, to floor.Point, at func(*T) (floor.Point, bool)) (best *T) {
	least := 0
	for _, x := range list {
		if p, ok := at(x); ok && (best == nil || floor.Steps(p, to) < least) {
			best, least = x, floor.Steps(p, to)
		}
	}
	return best
}

func (w *World) hero(n play.Instance) *hero.Hero {
	return first(w.Heroes, func(h *hero.Hero) bool { return h.ID == n })
}

func (w *World) enemyAt(p floor.Point) *enemy.Enemy {
	return first(w.Enemies, func(e *enemy.Enemy) bool { return e.Pos == p })
}

func (w *World) boss() *enemy.Enemy {
	return first(w.Enemies, func(e *enemy.Enemy) bool { return e.Species.Boss })
}

func (w *World) fixtureAt(p floor.Point) *Fixture {
	return first(w.Ground.Fixtures, func(f *Fixture) bool { return f.Pos == p })
}

func (w *World) fixture(kind play.FixtureKind, spent bool) *Fixture {
	return first(w.Ground.Fixtures, func(f *Fixture) bool { return f.Kind == kind && f.Spent == spent })
}

func (w *World) stairs() *Fixture { return w.fixture(play.Stairs, false) }

// hasKey reports whether the party has a key to use. A key is a fact of the floor, and in no bag, so it cannot be lost.
func (w *World) hasKey() bool {
	return w.fixture(play.Key, true) != nil && w.fixture(play.LockedGate, false) != nil
}

func (w *World) inSeat(seat play.Seat) *hero.Hero {
	return first(w.Heroes, func(h *hero.Hero) bool { return h.Seated() && h.Seat == seat })
}

// party yields the heroes who have seats.
func (w *World) party() iter.Seq[*hero.Hero] {
	return func(yield func(*hero.Hero) bool) {
		for _, h := range w.Heroes {
			if h.Seated() && !yield(h) {
				return
			}
		}
	}
}

func (w *World) partySize() (n int) {
	for range w.party() {
		n++
	}
	return n
}

// isOwn reports whether h is this peer's own hero, and not a bot that it runs.
func (w *World) isOwn(h *hero.Hero) bool { return h != nil && h.Peer == w.self && !h.Bot && !h.Away }

func (w *World) kindOf(it *item.Item) content.Piece {
	piece, _ := w.Catalogue.Piece(it.Kind, it.Affixes) // checked when the item was made
	return piece
}

func (w *World) validItem(it *item.Item) bool {
	if it == nil {
		return false
	}
	_, known := w.Catalogue.Piece(it.Kind, it.Affixes)
	return known
}

func (w *World) figures(h *hero.Hero) *hero.Figures {
	return h.Figures(w.Catalogue, &w.Ground.Store, w.Ground.Place.Depth)
}

// scale is how much stronger, and more rewarding, this floor is than the first.
func (w *World) scale() content.Percent { return content.DepthScale(w.Ground.Place.Depth) }

// nameOf says who or what an object is, for the log.
func (w *World) nameOf(o object) string {
	switch {
	case o.hero != nil:
		return o.hero.Name
	case o.enemy != nil:
		return o.enemy.Species.Name
	case o.fixture != nil && o.fixture.Kind == play.Trap:
		return w.Catalogue.Traps.ByID(o.fixture.Which).Name
	default:
		return ""
	}
}
