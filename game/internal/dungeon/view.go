package dungeon

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
)

// View fills v with what a hero's player can see. It reuses v's slices, and changes nothing in the game.
func (w *World) View(who play.Instance, v *play.View) {
	s, g := w.state, &w.Ground
	if g.Begun {
		s.See(&w.viewSight)
	}
	sight := &w.viewSight
	v.Place, v.Rules, v.Stage, v.Loading, v.Clock = g.Place, g.Rules, uint32(g.Epoch), !g.Begun, s.Clock
	v.Waits, v.Burnt, v.Light = g.Waits, g.Burnt, s.Light()
	v.Biome, v.Paused, v.Turns, v.Sealed = w.Catalogue.Biome(g.Place.Depth), g.Paused, w.crew.Turns(), s.Boss() != nil
	v.Countdown, v.LeavesIn, v.Tally = g.Countdown, w.LeavesIn, w.Tally
	v.Seen, v.Visible, v.Lights = w.Seen, sight.Visible, append(v.Lights[:0], sight.Lights...)
	if g.Begun {
		v.Seen.Union(&v.Visible)
	}
	v.DeepestCamp, v.HasKey, v.Seed = s.DeepestCamp(), s.Floor().HasKey(), g.Seed
	v.Catalogue, v.Lantern, v.Calls = w.Catalogue, s.Lantern(), s.Calls()
	if v.Room = s.Room(); !v.Room.Met {
		v.Room = play.Room{}
	}
	v.Terrain = g.Terrain
	v.Terrain.Keep(&v.Seen)

	fill := viewer{world: s, sight: sight, me: w.crew.Of(s.Hero(who)), view: v}
	fill.heroes()
	fill.own()
	fill.offers()
	fill.items()
	fill.fixtures()
	fill.paths()
	fill.enemies()
	fill.marks()
	fill.fight()
}

// viewer fills in the parts of a view.
type viewer struct {
	world *state.State
	sight *state.Sight
	me    *pilot.Pilot // nil if this peer does not play the hero
	view  *play.View
}

func (r viewer) heroes() {
	r.view.Heroes = r.view.Heroes[:0]
	for seat := range play.Seat(play.Seats) {
		if h := r.world.InSeat(seat); h != nil {
			r.view.Heroes = append(r.view.Heroes, r.hero(h))
		}
	}
	r.view.Moths = r.view.Moths[:0]
	for _, h := range r.world.Heroes {
		if h.Status.Moth.Flies() && !h.Away {
			r.view.Moths = append(r.view.Moths, h.Status.Moth)
		}
	}
}

func (r viewer) hero(h *hero.Hero) play.Hero {
	s, figures := &h.Status, r.world.Figures(h)
	return play.Hero{
		ID: h.ID, Name: h.Name, Job: figures.Job, Seat: h.Seat, Pos: s.Pos, Facing: s.Facing,
		Level: play.Level(s.XP), Health: min(s.Health, figures.MaxHealth),
		MaxHealth: figures.MaxHealth, Ailments: s.Ailments,
		Hands:  [2]play.Held{s.Held(0, figures.Equipment[0].Item), s.Held(1, figures.Equipment[1].Item)},
		Rescue: s.Rescue, Ready: s.Ready, Browsing: s.Browsing, Bot: s.Auto,
		Finery: r.world.Catalogue.Finery(s.Keepsakes),
	}
}

func (r viewer) own() {
	me := &r.view.Me
	if r.me == nil {
		*me = play.Me{Hero: play.Hero{Seat: play.NoSeat}}
		return
	}
	h := r.me.Hero
	s, figures := &h.Status, r.world.Figures(h)
	level := play.Level(s.XP)
	*me = play.Me{
		Hero: r.hero(h), XP: s.XP, LevelXP: play.XPFor(level), NextXP: play.XPFor(level + 1),
		Gold: s.Gold, Power: figures.BasePower, Modifiers: figures.Modifiers,
		FightsAs: figures.Level, Hold: figures.Hold, Light: s.Light,
		Weapon: figures.Weapon, Skills: figures.Skills, Picks: s.Picks,
		Bag: me.Bag[:0], Recap: me.Recap, Relics: me.Relics, Spots: me.Spots, WantsSeat: !h.Watching, Folk: s.Folk,
	}
	me.Keepsakes, me.Bosses = r.me.Earned()
	r.me.Describe(me)
	for it := range r.world.Carried(h) {
		kind := r.world.KindOf(it)
		me.Bag = append(me.Bag, play.Carried{ID: it.ID, Kind: kind, Equipped: s.HasOn(it.ID, kind.Item)})
	}
}

func (r viewer) items() {
	v := r.view
	v.Items, v.Supplies = v.Items[:0], v.Supplies[:0]
	for _, kind := range r.world.Stock().Items {
		if kind.Slot == content.Consumable {
			v.Supplies = append(v.Supplies, kind)
		}
	}
	for _, it := range r.world.Ground.Store.Items {
		if it.Bag == 0 && v.Seen.Has(it.Pos) && (it.For == 0 || it.For == v.Me.ID) {
			v.Items = append(v.Items, play.Item{
				ID: it.ID, Kind: r.world.KindOf(it), Pos: it.Pos, Mine: it.For != 0,
				Wanted: r.me != nil && r.me.Wants(it),
			})
		}
	}
}

func (r viewer) fixtures() {
	v, cat := r.view, r.world.Catalogue
	v.Fixtures, v.Wares = v.Fixtures[:0], v.Wares[:0]
	for _, f := range r.world.Ground.Fixtures {
		if f.Kind == play.Stall {
			v.Wares = append(v.Wares, play.Ware{
				Stall: f.ID, Kind: cat.Items.ByID(f.Which), Pos: f.Pos, Price: r.world.PriceAt(f),
			})
		}
		if v.Seen.Has(f.Pos) {
			shown := f.Shown(cat)
			if v.Room.Holds(f.Pos) {
				shown.Device = v.Room.Drawn.Device(byte(f.Which))
			}
			v.Fixtures = append(v.Fixtures, shown)
		}
	}
}

func (r viewer) enemies() {
	v, w := r.view, r.world
	v.Enemies = v.Enemies[:0]
	for _, e := range w.Enemies {
		if e.Disguised() && v.Seen.Has(e.Pos) {
			v.Fixtures = append(v.Fixtures, play.Fixture{Kind: play.Chest, Pos: e.Pos})
		}
		if !r.sight.Shows(w, e) {
			continue
		}
		f, after := &e.Facts, play.NoSeat
		if h := w.Hero(f.Target); h != nil {
			after = h.Seat
		}
		v.Enemies = append(v.Enemies, play.Enemy{
			ID: f.ID, Species: e.Species, Pos: e.Pos, Health: f.Health, MaxHealth: f.MaxHealth,
			Power: f.Power, Ailments: f.Ailments, After: after, Move: e.Move(),
			Elapsed: e.Elapsed, Armoured: w.Armoured(e), Apes: r.apes(e), Turns: e.Turns(w.Catalogue, v.Me.Pos),
			Shrouded: e.Shrouded(w.Catalogue, w.Lit(e.Pos)),
		})
	}
}

// marks shows attacks even on dark ground, so that nothing strikes unannounced.
func (r viewer) marks() {
	v := r.view
	v.Marks = v.Marks[:0]
	for _, o := range r.world.Attacks.Live {
		course := play.Course{ID: o.ID, Maker: o.Maker, Origin: o.Origin, Aim: o.Aim, Age: o.Age, Lasts: o.EndsAt}
		for _, t := range o.Tiles {
			if phase, progress, drawn := o.Phase(t); drawn && r.sight.InLine.Has(t.Point) {
				v.Marks = append(v.Marks, play.AttackTile{
					Pos: t.Point, Attack: o.Type, Body: o.Body, Phase: phase, Progress: progress, Course: course,
				})
			}
		}
	}
}
