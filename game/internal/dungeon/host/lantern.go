package host

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	burnEvery = 3 * tick.Second // for one percent, so five minutes in all
	// Beside a lit brazier it gains feedShare this often.
	feedEvery                 = tick.Second / 2
	feedShare content.Percent = 5
	comboFuel content.Percent = 2
	// leftBehind is how far from every hero the Lantern can be before it finds its own way back.
	leftBehind = 16
	// lagSlack is the tiles by which a hero may seem farther here than on its own screen.
	lagSlack = 2
)

// lanternKeeper is the part of the host that looks after the party's Lantern.
type lanternKeeper struct {
	world *state.State
	send  func(...event.ByHost)
}

func (k lanternKeeper) change(change func(*play.Lantern)) {
	now := k.world.Lantern()
	changed := now
	change(&changed)
	changed.Fuel = min(max(changed.Fuel, 0), 100)
	if changed != now {
		k.send(&event.Lantern{Lantern: changed})
	}
}

func (k lanternKeeper) Give(to play.Instance) { k.change(func(l *play.Lantern) { l.Bearer = to }) }

func (k lanternKeeper) SetDown(at floor.Point) {
	k.change(func(l *play.Lantern) { l.Bearer, l.Pos = 0, at })
}

// feed adds to the Lantern's fuel, or takes from it.
func (k lanternKeeper) feed(share content.Percent) {
	k.change(func(l *play.Lantern) { l.Fuel += share })
}

// carryDown brings the Lantern to a new floor, in someone's hands.
func (k lanternKeeper) carryDown(start floor.Point, filled bool) {
	lantern := play.Lantern{Pos: start, Fuel: k.world.Ground.Lantern.Fuel}
	if filled {
		lantern.Fuel = 100
	}
	if bearer := cmp.Or(k.bearer(), k.likeliestBearer()); bearer != nil {
		lantern.Bearer = bearer.ID
	}
	k.send(&event.Lantern{Lantern: lantern})
}

// bearer returns the hero who has the Lantern and is able to carry it, or nil.
func (k lanternKeeper) bearer() *hero.Hero {
	return pick.First(k.world.Heroes, func(h *hero.Hero) bool {
		return h.ID == k.world.Ground.Lantern.Bearer && h.Standing()
	})
}

// likeliestBearer prefers a person to a bot. It is nil if all have fallen.
func (k lanternKeeper) likeliestBearer() *hero.Hero {
	heroes := k.world.Heroes
	person := pick.First(heroes, func(h *hero.Hero) bool { return h.Standing() && !h.Bot })
	return cmp.Or(person, pick.First(heroes, (*hero.Hero).Standing))
}

// tick burns the Lantern down, or feeds it from a brazier that it is beside.
func (k lanternKeeper) tick() {
	w := k.world
	if w.Ground.Place.Camp || w.Clock%feedEvery != 0 {
		return
	}
	at := w.Lantern().Pos
	feeds := func(f *fixture.Fixture) bool { return f.Burns() && floor.Within(at, f.Pos, 1) }
	switch {
	case slices.ContainsFunc(w.Ground.Fixtures, feeds):
		k.feed(feedShare)
	case w.Clock%burnEvery == 0:
		k.feed(-1)
	}
}

// recover sees that the Lantern is never lost.
// It falls from one who can no longer carry it, and follows a party that has left it.
func (k lanternKeeper) recover() {
	w, lantern := k.world, k.world.Lantern()
	if !lantern.SetDown() && k.bearer() == nil && w.Enemy(lantern.Bearer) == nil {
		if i := slices.IndexFunc(w.Corpses, func(c state.Corpse) bool { return c.ID == lantern.Bearer }); i >= 0 {
			lantern.Pos = w.Corpses[i].Pos
		}
		k.SetDown(lantern.Pos)
		return
	}
	near := func(h *hero.Hero) bool { return h.Seated() && floor.Within(h.Status.Pos, lantern.Pos, leftBehind) }
	if next := k.likeliestBearer(); lantern.SetDown() && next != nil && !slices.ContainsFunc(w.Heroes, near) {
		k.Give(next.ID)
	}
}

// answer judges a hero's wish by where the Lantern is now, so the first to ask wins.
func (k lanternKeeper) answer(wish state.LanternAsked) {
	lantern, to := k.world.Lantern(), k.world.Hero(wish.To)
	switch bears := lantern.Bearer == wish.Hero.ID; {
	case bears && wish.To == 0 && k.world.Ground.Terrain.Walkable(wish.At):
		k.SetDown(wish.At)
	case to == nil || !to.Standing():
	case bears, lantern.SetDown() && to == wish.Hero && floor.Within(wish.At, lantern.Pos, play.LanternReach+lagSlack):
		k.Give(to.ID)
	}
}
