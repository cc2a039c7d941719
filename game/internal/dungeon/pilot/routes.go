package pilot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	botPatience = 6 * tick.Second
	darkCost    = 4  // a hero will feel its way through the dark to something that it has seen
	detourCost  = 25 // how many steps a route spends to go round a trap, a mark or the stairs
)

// lures returns the tiles of what an exploring hero goes to.
func (l *legs) lures() (tiles floor.Mask) {
	w := l.world
	for _, it := range w.Ground.Store.Items {
		if l.bag.wants(it) {
			tiles.Add(it.Pos)
		}
	}
	for _, f := range w.Ground.Fixtures {
		if lure := f.Does().Lure; lure != nil && !f.Spent {
			lure(w.Floor(), f, &tiles)
		}
		if f.Kind == play.Signpost && !l.Visited.Has(f.Pos) && !l.Status.Auto {
			tiles.Add(f.Pos)
		}
		if f.Kind == play.Encounter && !l.Visited.Has(f.Pos) && !state.Closed(w, f, l.ID, 0) {
			tiles.Add(f.Pos)
		}
	}
	if l.fetchesLantern() {
		tiles.Add(w.Lantern().Pos)
	}
	if room := w.Room(); room.Waits() && !l.Visited.Has(room.Porch()) {
		tiles.Add(room.Porch())
	}
	for _, e := range w.Enemies {
		if e.Disguised() {
			tiles.Add(e.Pos)
		}
	}
	return tiles
}

// exploreOn stops when an enemy comes into sight. Asked again, it goes toward one that sleeps, until that wakes.
func (l *legs) exploreOn() (floor.Point, bool) {
	foe := l.eyes.nearestDanger()
	if foe == nil {
		return l.nextWithParty()
	}
	if l.Status.Auto {
		return foe.Pos, false
	}
	if awake := pick.First(l.eyes.foesInSight(), (*enemy.Enemy).Fighting); awake != nil {
		l.tell(play.Cue{Kind: play.FightBegun, Name: awake.Species.Name})
		return foe.Pos, false
	}
	return foe.Pos, l.dares(risk{Kind: play.FoeAhead, At: foe.Pos, Name: foe.Species.Name})
}

// nextToExplore returns the nearest loot or edge of the known map;
// after those the boss, and then the stairs, or the middle of a fork.
func (l *legs) nextToExplore() (floor.Point, bool) {
	w, lures, room := l.world, l.lures(), l.world.Room()
	worthwhile := func(p floor.Point) bool {
		around := floor.Around(p)
		return lures.Has(p) ||
			slices.ContainsFunc(around[:], func(n floor.Point) bool {
				return floor.Inside(n) && !w.Seen.Has(n) && !room.Engages(n)
			})
	}
	if len(l.Order.Route) > 0 && worthwhile(l.Order.Pos) {
		return l.Order.Pos, true
	}
	known := func(p floor.Point) bool {
		bossWaits := w.Ground.Arena.Holds(p) && w.Ground.Arena.Act != play.Over
		return w.Seen.Has(p) && w.Ground.Terrain.Walkable(p) && !bossWaits && !room.Engages(p)
	}
	for reach := range w.Finder.Flood(l.Status.Pos, known) {
		if !worthwhile(reach.Point) {
			continue
		}
		if f := w.FixtureAt(reach.Point); f == nil || !f.Does().Dangerous || lures.Has(f.Pos) {
			return reach.Point, true
		}
	}
	if boss := w.Boss(); boss != nil {
		return l.lastToExplore(boss)
	}
	if ways := state.Fork(w); ways != nil {
		middle := between(w, ways)
		if l.Explored = l.Status.Pos == middle; l.Explored {
			l.tell(play.Cue{Kind: play.AtFork})
		}
		return middle, !l.Explored
	}
	if stairs := w.Stairs(); stairs != nil && stairs.Pos != l.Status.Pos {
		return stairs.Pos, l.dares(risk{Kind: play.StairsAhead})
	}
	return floor.Point{}, false
}

// stepToward follows a route. It waits rather than step into an attack, though a bot does not wait for ever.
func (l *legs) stepToward(goal floor.Point) {
	w, at, o, hazards := l.world, l.Status.Pos, &l.Order, l.world.Attacks.Hazards()
	onRoute := len(o.Route) > 0 && o.Pos == goal && floor.Steps(at, o.Route[0]) == 1
	if !onRoute || hazards.Has(o.Route[0]) || w.EnemyAt(o.Route[0]) != nil {
		o.Pos, o.Route = goal, nil
		if w.Seen.Has(goal) || o.Verb != play.GoTo { // an enemy may be sensed where nobody has looked
			o.Route = route(w, at, goal, hazards)
		}
	}
	if len(o.Route) == 0 {
		l.stop()
		return
	}
	deeperIntoHarm := hazards.Has(at) && hazards.Has(o.Route[0]) && !l.Status.Auto
	if o.Verb == play.Explore && hazards.Has(o.Route[0]) && (deeperIntoHarm || l.WaitedFor == 0) {
		l.tell(play.Cue{Kind: play.HarmAhead})
	}
	if o.Verb == play.Explore && (deeperIntoHarm || !l.daresStep(o.Route[0])) {
		l.stop()
		return
	}
	if hazards.Has(o.Route[0]) && !hazards.Has(at) && (!l.Status.Auto || l.WaitedFor < botPatience) {
		l.StepIn, l.WaitedFor = 1, l.WaitedFor+1
		return
	}
	if moved := l.step(floor.Toward(at, o.Route[0])); !moved {
		return
	}
	o.Route = o.Route[1:]
	if !hazards.Has(l.Status.Pos) && !hazards.Has(at) {
		l.WaitedFor = 0
	}
}

// route returns the way that a hero would choose: over what it has seen, and round what it should avoid.
func route(w *state.State, from, to floor.Point, avoid floor.Mask) []floor.Point {
	for _, f := range w.Ground.Fixtures {
		if skirted := f.Does().Skirted; skirted != nil && skirted(f) {
			avoid.Add(f.Pos)
		}
	}
	for _, e := range w.Enemies {
		for p := range e.Body() {
			if w.Sight.Visible.Has(p) && !e.Hidden {
				avoid.Add(p)
			}
		}
	}
	return w.Finder.Path(from, to, func(p floor.Point) int {
		switch {
		case !w.Ground.Terrain.Walkable(p):
			return floor.Blocked
		case !w.Seen.Has(p):
			return darkCost
		case p != to && (avoid.Has(p) || w.Ground.Terrain.At(p) == floor.Embers):
			return detourCost
		default:
			return 1
		}
	})
}
