package dungeon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// enterArena takes the band to a boss's floor, with nothing else on it, and its first hero through the gate.
func (b *band) enterArena(biome int) {
	b.Helper()
	depth, h := (biome+1)*content.FloorsPerBiome, b.host()
	plan := floorgen.Itinerary{}.Floor(cat, depth, len(b.players), rand.New(rand.NewPCG(1, 1)))
	plan.Enemies = slices.DeleteFunc(plan.Enemies, func(e floorgen.Enemy) bool { return !e.Species.Boss })
	h.host.Build(event.Enter{Place: play.Place{Depth: depth}}, plan)
	h.settle()
	b.deliver()
	h.place(h.Ground.Arena.Entry)
	b.until("the fight begins", func() bool { return h.Ground.Arena.Act == play.Fighting })
}

// unhurt is play in which no hero can fall.
func (b *band) unhurt(most tick.Count, holds func() bool) bool {
	b.Helper()
	return b.play(most, func() bool {
		for _, p := range b.players {
			p.me().Status.Health = p.state.Figures(p.me().Hero).MaxHealth
		}
		return holds()
	})
}

func forEachBoss(t *testing.T, sizes []int, test func(t *testing.T, biome, size int)) {
	for biome, b := range cat.Biomes {
		for _, size := range sizes {
			t.Run(fmt.Sprint(b.Boss.Get().Name, size), func(t *testing.T) { t.Parallel(); test(t, biome, size) })
		}
	}
}

func TestEachBossIsOpenedByItsIdea(t *testing.T) {
	cause := map[content.Idea]func(*player) bool{
		"flame": func(p *player) bool {
			return p.Ground.Lantern.SetDown() && floor.Within(p.state.Boss().Pos, p.Ground.Lantern.Pos, 4)
		},
		"sluices": func(p *player) bool {
			return p.state.Floor().Find(play.Sluice, false) == nil && p.Ground.Arena.Count == 0
		},
		"pillars": func(p *player) bool { return p.state.Floor().Find(play.Pillar, true) != nil },
		"pail":    func(p *player) bool { return p.told(play.PailFilled) },
		"copies":  func(p *player) bool { return p.told(play.LanternStolen) && p.told(play.Slain, "False friend") },
	}
	forEachBoss(t, []int{1, 4}, func(t *testing.T, biome, size int) {
		b := newBand(t, size, slowly)
		b.enterArena(biome)
		p := b.players[size-1]
		// A party may stun it out of its first tries.
		if !b.unhurt(120*tick.Second, func() bool { return !p.Ground.Arena.Open }) {
			t.Fatal("it never closes")
		}
		if !b.unhurt(90*tick.Second, func() bool { return p.Ground.Arena.Open }) ||
			!cause[p.state.Boss().Species.Idea](p) {
			t.Fatalf("the arena is %+v", p.Ground.Arena)
		}
		b.agree()
	})
}

func TestABossIsHurtOnlyInItsFightAndMostWhenOpen(t *testing.T) {
	b := newBand(t, 1, slowly)
	p := b.host()
	damage := func() int {
		boss := p.state.Boss()
		before := boss.Facts.Health
		p.hit(boss, enemy.Hit{Raw: 100})
		p.settle()
		return before - boss.Facts.Health
	}
	p.host.Travel(play.Place{Depth: content.FloorsPerBiome})
	unmet := damage()
	b.enterArena(0)
	armoured := damage()
	p.emit(&event.Fight{Act: play.Fighting, Open: true})
	if open := damage(); unmet != 0 || armoured == 0 || open < 8*armoured {
		t.Errorf("it takes %d before its fight, %d in armour and %d when open", unmet, armoured, open)
	}
}

func TestTheGateShutsBringsInStragglersAndOpensOnADeath(t *testing.T) {
	b := newBand(t, 3, slowly)
	b.enterArena(0)
	late := b.join(9, Arrival{Hero: play.NewHero("Late", cat.Jobs[0])})
	late.place(floor.Point{X: floor.Width - 2, Y: 1})
	b.run(2)
	h := b.host()
	gate := h.state.Floor().Find(play.ArenaGate, true)
	for _, p := range b.players {
		if !h.Ground.Arena.Holds(p.me().Status.Pos) || gate == nil ||
			p.Ground.Terrain.Walkable(gate.Pos) || p.view().Boss.Species == nil {
			t.Fatalf("player %d is at %v, and the gate is %+v", p.id, p.me().Status.Pos, gate)
		}
	}
	h.host.Spawn(cat.Species.ByName("Wickling"), h.Ground.Arena.Min.Shift(5, 5))
	h.hit(h.state.Boss(), enemy.Hit{Raw: 1 << 20})
	b.run(tick.Second)
	b.agree()
	if !late.Ground.Terrain.Walkable(gate.Pos) || late.Ground.Arena.Act != play.Over || len(late.Enemies) > 0 {
		t.Errorf("the arena is %+v, with %d enemies", late.Ground.Arena, len(late.Enemies))
	}
}

func TestALargeBodyIsHitBlocksAndPushesOutOnEveryTile(t *testing.T) {
	b := newBand(t, 1, slowly)
	b.enterArena(3) // she stays where she is
	p := b.host()
	boss := p.state.Boss()
	for _, side := range []floor.Point{{X: 2, Y: -1}, {X: 1, Y: 2}, {X: -1, Y: -2}} {
		from := boss.Pos.Add(side)
		p.place(from)
		p.me().StrikeIn, p.events = 0, nil
		p.do(play.Intent{Verb: play.Step, Dir: floor.Toward(from, boss.Nearest(from))})
		b.run(hero.StepTime)
		if p.me().Status.Pos != from || len(p.ran(doHit)) != 1 {
			t.Errorf("from %v the hero came to %v, and hit %d times", side, p.me().Status.Pos, len(p.ran(doHit)))
		}
	}
	p.place(boss.Pos)
	b.run(1)
	if boss.Covers(p.me().Status.Pos) {
		t.Error("the hero is still under it")
	}
}

func TestAChangeOfHostInAFightLosesNothing(t *testing.T) {
	forEachBoss(t, []int{3}, func(t *testing.T, biome, size int) {
		b := newBand(t, size, slowly)
		b.enterArena(biome)
		heir := b.players[1]
		b.unhurt(40*tick.Second, func() bool { return !heir.Ground.Arena.Open && heir.ActFor > tick.Second })
		arena, fuel, health := heir.Ground.Arena, heir.Ground.Lantern.Fuel, heir.state.Boss().Facts.Health
		b.leave(b.host())
		if heir.Ground.Arena != arena || heir.Ground.Lantern.Fuel != fuel || heir.state.Boss().Facts.Health > health {
			t.Fatalf("%+v became %+v", arena, heir.Ground.Arena)
		}
		if !b.unhurt(90*tick.Second, func() bool { return heir.Ground.Arena.Open }) {
			t.Error("those who are left never open it")
		}
		b.agree()
	})
}

// TestEveryMoveOfABossGoesOff also checks that one step gets a hero clear of each of its plain attacks.
func TestEveryMoveOfABossGoesOff(t *testing.T) {
	forEachBoss(t, []int{1}, func(t *testing.T, biome, size int) {
		b := newBand(t, size, slowly)
		b.enterArena(biome)
		p, boss := b.host(), b.host().state.Boss()
		unplayed := boss.Species.Scripts()
		b.unhurt(6*60*tick.Second, func() bool {
			// A minute in each phase.
			boss.Facts.Health = boss.Facts.MaxHealth * int(1+p.state.Clock/(60*tick.Second)%3) / 4
			for _, e := range p.events {
				unplayed = slices.DeleteFunc(unplayed, func(s *content.Script) bool { return s.Execute == e.Execute })
			}
			p.events = nil
			for _, o := range p.state.Attacks.Live {
				if o.Maker == boss.Facts.ID && o.Age == 1 && trapped(p, o) {
					t.Errorf("%s leaves no way out", o.Type.Name)
				}
			}
			return len(unplayed) == 0
		})
		for _, script := range unplayed {
			t.Errorf("%s never went off", script.Title)
		}
	})
}

func trapped(p *player, o *attack.Object) bool {
	var marked floor.Mask
	for _, tile := range o.Tiles {
		marked.Add(tile.Point)
	}
	return slices.ContainsFunc(o.Tiles, func(tile attack.Tile) bool {
		around := floor.Around(tile.Point)
		return !slices.ContainsFunc(around[:], func(q floor.Point) bool {
			return p.Ground.Terrain.Walkable(q) && !marked.Has(q) && floor.Clamp(q, o.Core, o.Girth) != q
		})
	})
}

func TestABossIsStunnedOnlyOutOfABreakableMove(t *testing.T) {
	b := newBand(t, 1, slowly)
	b.enterArena(1)
	p, boss := b.host(), b.host().state.Boss()
	stuns := func() bool {
		p.hit(boss, enemy.Hit{Attacker: p.Own(), Raw: 1, Ailments: ailment("Stunned")})
		p.settle()
		return boss.Facts.Ailments&ailment("Stunned") != 0
	}
	plain := stuns()
	b.unhurt(20*tick.Second, func() bool { return boss.Move() != nil && boss.Move().Breakable })
	broke := stuns()
	b.run(4 * tick.Second)
	if plain || !broke || p.Ground.Arena.Count > 0 || !p.told(play.BrokeWindUp) {
		t.Errorf("stunned at first: %v; in her wind-up: %v; %+v", plain, broke, p.Ground.Arena)
	}
}

func TestExploringStopsAPersonAtTheGate(t *testing.T) {
	tb := newTable(t, "Warden")
	p := tb.host()
	plan := floorgen.Itinerary{}.Floor(cat, content.FloorsPerBiome, 1, rand.New(rand.NewPCG(1, 1)))
	plan.Items, plan.Enemies = nil, slices.DeleteFunc(plan.Enemies,
		func(e floorgen.Enemy) bool { return !e.Species.Boss })
	p.host.Build(event.Enter{Place: play.Place{Depth: content.FloorsPerBiome}}, plan)
	for i := 0; i < 5*60*int(tick.Second) && !p.told(play.BossAhead); i++ {
		if p.view().Me.Doing == play.Halt {
			p.do(play.Intent{Verb: play.Explore})
		}
		tb.run(1)
	}
	tb.run(tick.Second)
	if !p.told(play.BossAhead) || p.Ground.Arena.Act != play.Unmet {
		t.Fatalf("the arena is %+v", p.Ground.Arena)
	}
	p.do(play.Intent{Verb: play.Explore})
	tb.until("the next press goes in", func() bool { return p.Ground.Arena.Act == play.Entrance })
}

func TestEnemiesHitAFullPartyAtMostHalfAsHardAgain(t *testing.T) {
	alone, party := newTable(t, "Warden").host(), newTable(t, "Warden", "Warden", "Warden", "Warden").host()
	for depth := 1; depth <= 2*cat.LastFloor(); depth++ {
		alone.Ground.Place.Depth, party.Ground.Place.Depth = depth, depth
		for _, species := range cat.Species {
			one, four := alone.state.Birth(species, at(0, 0)).Power, party.state.Birth(species, at(0, 0)).Power
			if 2*four > 3*one {
				t.Errorf("on floor %d %s has %d, and %d against four", depth, species.Name, one, four)
			}
		}
	}
}

func TestFallsBringOnABossFuryInWhichNobodyRises(t *testing.T) {
	b := newBand(t, 2, slowly)
	b.enterArena(3)
	host, guest := b.host(), b.players[1]
	before := host.view().Boss.FuryIn
	guest.fall()
	b.deliver()
	if lost := before - host.view().Boss.FuryIn; lost != 36*tick.Second { // 3 s for each of twelve floors
		t.Fatalf("a fall cost %d ticks", lost)
	}
	host.ActFor, guest.ActFor = play.FuryAfter, play.FuryAfter
	for range 5 * tick.Second {
		host.me().Status.Health = 1000
		host.place(guest.me().Status.Pos)
		b.run(1)
	}
	if guest.me().Standing() || host.state.Fury() == 0 {
		t.Errorf("the guest has %d health, and the fury is %v", guest.me().Status.Health, host.state.Fury())
	}
}

func TestABossCanBeAttackedFromTheFarEndOfItsArena(t *testing.T) {
	forEachBoss(t, []int{2}, func(t *testing.T, biome, size int) {
		b := newBand(t, size, slowly)
		b.enterArena(biome)
		host, boss := b.host(), b.host().state.Boss()
		b.players[1].place(boss.Pos.Add(floor.Point{X: 2})) // so that the party sees it
		b.until("it is seen", func() bool { return host.view().Enemy(boss.Facts.ID) != nil })
		host.do(play.Intent{Verb: play.Attack})
		if me := host.view().Me; me.Target != boss.Facts.ID || me.Doing != play.Attack {
			t.Errorf("%d steps from the boss, the target is %d and the order %v",
				floor.Steps(me.Pos, boss.Pos), me.Target, me.Doing)
		}
	})
}
