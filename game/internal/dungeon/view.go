package dungeon

import (
	"slices"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// View fills v with what a hero's player can see. It reuses v's slices.
func (w *World) View(who play.Instance, v *play.View) {
	g := &w.Ground
	if g.Begun {
		w.look()
	}
	v.Place, v.Rules, v.Stage, v.Loading, v.Clock = g.Place, g.Rules, uint32(g.Stage), !g.Begun, w.clock
	v.Biome, v.Paused, v.Turns, v.Sealed = w.Catalogue.Biome(g.Place.Depth), g.Paused, w.turns, w.boss() != nil
	v.Countdown, v.LeavesIn, v.Tally = g.Countdown, w.LeavesIn, w.Tally
	v.Seen, v.Visible, v.Lights = w.Seen, w.sight.visible, append(v.Lights[:0], w.sight.lights...)
	v.DeepestCamp, v.HasKey, v.Seed = w.deepestCamp(), w.hasKey(), g.Seed
	v.Terrain = g.Terrain
	v.Terrain.Keep(&w.Seen)

	v.Heroes = v.Heroes[:0]
	for seat := range play.Seat(play.Seats) {
		if h := w.inSeat(seat); h != nil {
			v.Heroes = append(v.Heroes, w.viewHero(h))
		}
	}
	p := w.pilotOf(w.hero(who))
	w.viewMe(p, &v.Me)
	w.viewItems(p, v)
	w.viewFixtures(v)
	w.viewEnemies(v)
	w.viewMarks(v)
}

func (w *World) viewHero(h *hero.Hero) play.Hero {
	s, figures, equipment := &h.Status, w.figures(h), w.figures(h).Equipment
	return play.Hero{
		ID: h.ID, Name: h.Name, Job: figures.Job, Seat: h.Seat, Pos: s.Pos, Facing: s.Facing,
		Level: play.Level(s.XP), Health: min(s.Health, figures.MaxHealth), MaxHealth: figures.MaxHealth, Ailments: s.Ailments,
		Hands:  [2]play.Held{s.Held(0, equipment[0].Item), s.Held(1, equipment[1].Item)},
		Rescue: s.Rescue, Ready: s.Ready, Browsing: s.Browsing, Bot: s.Auto,
	}
}

func (w *World) viewMe(p *pilot, me *play.Me) {
	if p == nil {
		*me = play.Me{Hero: play.Hero{Seat: play.NoSeat}}
		return
	}
	s, figures := &p.Status, w.figures(p.Hero)
	level, equipment := play.Level(s.XP), s.Equipment()
	*me = play.Me{
		Hero: w.viewHero(p.Hero), XP: s.XP, LevelXP: play.XPFor(level), NextXP: play.XPFor(level + 1),
		Gold: s.Gold, Power: figures.BasePower, Modifiers: figures.Modifiers, Weapon: figures.Weapon, Skills: figures.Skills, Picks: s.Picks,
		Cooldowns: p.cooldowns, Bag: me.Bag[:0], Recap: append(me.Recap[:0], p.recap...), Target: p.target, Doing: p.order.verb, WantsSeat: !p.Watching,
	}
	for _, it := range w.Ground.Store.Items {
		if it.Bag == p.ID && !slices.Contains(w.Spent, it.ID) {
			me.Bag = append(me.Bag, play.Carried{ID: it.ID, Kind: w.kindOf(it), Equipped: slices.Contains(equipment[:], it.ID)})
		}
	}
}

func (w *World) viewItems(p *pilot, v *play.View) {
	v.Items = v.Items[:0]
	for _, it := range w.Ground.Store.Items {
		if it.Bag == 0 && w.Seen.Has(it.Pos) && (it.For == 0 || it.For == v.Me.ID) {
			v.Items = append(v.Items, play.Item{ID: it.ID, Kind: w.kindOf(it), Pos: it.Pos, Mine: it.For != 0, Wanted: p != nil && w.wants(p, it)})
		}
	}
}

func (w *World) viewFixtures(v *play.View) {
	v.Fixtures, v.Wares = v.Fixtures[:0], v.Wares[:0]
	for _, f := range w.Ground.Fixtures {
		seen := play.Fixture{Kind: f.Kind, Pos: f.Pos, Spent: f.Spent}
		switch f.Kind {
		case play.Trap:
			seen.Trap = w.Catalogue.Traps.ByID(f.Which)
		case play.Shrine:
			seen.Shrine = w.Catalogue.Shrines.ByID(f.Which)
		case play.Stall:
			v.Wares = append(v.Wares, play.Ware{Stall: f.ID, Kind: w.Catalogue.Items.ByID(f.Which), Pos: f.Pos, Price: w.priceAt(f)})
		default:
		}
		if w.Seen.Has(f.Pos) {
			v.Fixtures = append(v.Fixtures, seen)
		}
	}
}

func (w *World) viewEnemies(v *play.View) {
	v.Enemies = v.Enemies[:0]
	for _, e := range w.Enemies {
		if e.Disguised() && w.Seen.Has(e.Pos) {
			v.Fixtures = append(v.Fixtures, play.Fixture{Kind: play.Chest, Pos: e.Pos})
		}
		if !w.shows(e) {
			continue
		}
		f, after := &e.Facts, play.NoSeat
		if h := w.hero(f.Target); h != nil {
			after = h.Seat
		}
		v.Enemies = append(v.Enemies, play.Enemy{
			ID: f.ID, Species: e.Species, Pos: e.Pos, Health: f.Health, MaxHealth: f.MaxHealth,
			Power: f.Power, Ailments: f.Ailments, After: after, Move: e.Move(), Shrouded: e.Shrouded(w.Catalogue, w.floorLight().Has(e.Pos)),
		})
	}
}

// viewMarks shows attacks even on dark ground, so that nothing strikes unannounced.
func (w *World) viewMarks(v *play.View) {
	v.Marks = v.Marks[:0]
	for _, o := range w.attacks.Live {
		for _, t := range o.Tiles {
			if phase, progress, drawn := o.Phase(t); drawn && w.sight.inLine.Has(t.Point) {
				v.Marks = append(v.Marks, play.Mark{Pos: t.Point, Attack: o.Type, Body: o.Body, Phase: phase, Progress: progress, Age: o.Age})
			}
		}
	}
}
