package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/footwork"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// spotsWithin is how far off a hero is shown where to stand.
	spotsWithin = 3
	// Steps count from this long before the hero is ready, so that starting a little early wastes none.
	readyingTime = tick.Second / 2
)

func (m *arms) duel(e *enemy.Enemy) footwork.Duel {
	w := m.world
	return footwork.Duel{
		Terrain: &w.Ground.Terrain, Weapon: m.figures().Weapon, Foe: e.Pos, Girth: e.Species.Size, Facing: e.Facing,
		Solid: func(p floor.Point) bool {
			friend := m.rules.friendNear(p, 0)
			return !w.Ground.Terrain.Walkable(p) || w.EnemyAt(p) != nil || friend != nil
		},
	}
}

func (m *arms) poised() bool { return m.PoiseIn == 0 && m.canAct() && !m.laden() }

// opponent returns an enemy near a tile that passes the test, the target first, or nil.
func (m *arms) opponent(at floor.Point, pass func(*enemy.Enemy) bool) *enemy.Enemy {
	w, reach := m.world, m.figures().Weapon.Range+1
	fits := func(e *enemy.Enemy) bool {
		return e != nil && floor.Within(at, e.Nearest(at), reach) && w.Shows(e) && !w.Dormant(e) && pass(e)
	}
	if e := w.Enemy(m.eyes.Target); fits(e) {
		return e
	}
	return pick.First(w.Enemies, fits)
}

// tread notes the step that the hero has just taken from a tile.
func (m *arms) tread(from floor.Point) {
	dir := m.Status.Facing
	counts := func(e *enemy.Enemy) bool {
		return (e.Awake() || e.Facts.ID == m.eyes.Target) && m.duel(e).Counts(from, dir, m.Feet)
	}
	if m.PoiseIn <= readyingTime && m.opponent(from, counts) != nil {
		m.Feet.Count++
	}
	m.Feet.Dir, m.Feet.StillFor = dir, 0
}

// strikeTrue strikes at once, however lately the weapon has, if the hero's footwork is right against any enemy.
func (m *arms) strikeTrue(pursuing bool) {
	if !m.poised() {
		return
	}
	at := m.Status.Pos
	open := func(e *enemy.Enemy) bool { return (e.Awake() || m.meant(e, pursuing)) && m.duel(e).True(at, m.Feet) }
	if e := m.opponent(at, open); e != nil {
		m.PoiseIn, m.OpenFor, m.Feet.Count = play.PoiseTime, play.OpeningTime, 0
		m.swing(e, content.Weapon|content.TrueStrike)
	}
}

// spots lists the tiles that lead to a true strike at the target, while the hero is ready for one.
func (m *arms) spots(into []floor.Point) []floor.Point {
	w, at := m.world, m.Status.Pos
	e := w.Enemy(m.eyes.Target)
	if !m.poised() || e == nil || !e.Awake() || w.Dormant(e) {
		return into
	}
	duel, hazards := m.duel(e), w.Attacks.Hazards()
	for p := range floor.Square(at, spotsWithin) {
		if w.Ground.Terrain.Walkable(p) && !hazards.Has(p) && duel.Leads(at, m.Feet, p) {
			into = append(into, p)
		}
	}
	return into
}
