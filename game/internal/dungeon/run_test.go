package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func (t *table) goTo(place play.Place) {
	t.host().host.Travel(place)
	t.host().settle()
	t.deliver()
}

func (t *table) wipe() {
	t.Helper()
	epoch := t.host().Ground.Epoch
	for _, p := range t.players {
		p.me().Harm(event.Hurt{Damage: play.MaxFigure})
		p.settle()
	}
	t.until("the party wakes", func() bool { return t.host().Ground.Epoch > epoch })
	t.agree()
}

// meetBoss shuts the party in with the floor's boss.
func (t *table) meetBoss() {
	for _, p := range t.players {
		p.place(p.Ground.Arena.Entry)
	}
	t.until("the fight is on", func() bool { return t.host().Ground.Arena.Act == play.Fighting })
}

func TestTwoWipesRetryTheFloorAndTheThirdEndsTheRun(t *testing.T) {
	tb := newTable(t, "Warden", "Cutpurse")
	guest, floor5 := tb.players[1], play.Place{Depth: 5}
	tb.goTo(play.Place{Depth: 4})
	guest.me().Earn(0, 50)
	guest.settle()
	tb.goTo(floor5)
	guest.do(play.Intent{Verb: play.TakeRelic, Relic: guest.view().Me.Offers[0].ID})
	before := guest.Ground
	for burnt := 1; burnt < play.Wicks; burnt++ {
		guest.me().Earn(0, 7)
		guest.settle()
		tb.wipe()
		v := guest.view()
		if v.Place != floor5 || v.Burnt != burnt || guest.Ground.Terrain != before.Terrain || v.Me.Gold != 50 ||
			len(v.Me.Relics) != 1 || v.Me.Health != v.Me.MaxHealth {
			t.Fatalf("wipe %d leads to %+v with %d gold and %d relics", burnt, v.Place, v.Me.Gold, len(v.Me.Relics))
		}
	}
	tb.wipe()
	end, v := guest.last(play.Ended).Ending, guest.view()
	if end == nil || end.Outcome != play.Lost || end.Seed != before.Seed || end.Light() != 4+9 {
		t.Fatalf("it ended as %+v", end)
	}
	if v.Place != play.Town || v.Seed == before.Seed || v.Burnt != 0 || v.Begun() || len(v.Me.Relics) > 0 {
		t.Fatalf("the next run is at %+v, of seed %d", v.Place, v.Seed)
	}
	lit := slices.DeleteFunc(guest.view().Fixtures, func(f play.Fixture) bool { return f.Lamp == nil || f.Spent })
	if record, _ := guest.Record(); record.Light != 13 || len(lit) > 1 || len(cat.LampsLit(v.Light)) != 1 {
		t.Errorf("it has %d light, and %d lamps show lit", record.Light, len(lit))
	}
}

func TestOnGentleTheWicksNeverRunOut(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.host().do(play.Intent{Verb: play.SetRules, Rules: play.Rules{Difficulty: play.Gentle}})
	tb.goTo(play.Place{Depth: 2})
	for range 2 * play.Wicks {
		tb.wipe()
	}
	if v := tb.host().view(); v.Depth != 2 || v.Burnt != 0 {
		t.Errorf("it is on floor %d, with %d wicks burnt", v.Depth, v.Burnt)
	}
}

func TestAPartyThatABossFellsWakesAtItsGateWithWhatItBrought(t *testing.T) {
	for depth := content.FloorsPerBiome; depth <= cat.LastFloor(); depth += content.FloorsPerBiome {
		tb := newTable(t, "Warden", "Cutpurse")
		p := tb.players[1]
		tb.goTo(play.Place{Depth: depth})
		p.me().Earn(0, 40)
		tb.meetBoss()
		tb.wipe()
		way := p.state.Finder.Path(p.me().Status.Pos, p.Ground.Arena.Entry, p.Ground.Terrain.Plain)
		if len(way) == 0 || len(way) > 7 || len(p.Enemies) != 1 || p.me().Status.Gold != 40 {
			t.Fatalf("on floor %d it wakes %d steps off, with %d gold", depth, len(way), p.me().Status.Gold)
		}
		tb.meetBoss()
	}
}

func TestAfterTheKingThePartyClimbsHomeOrGoesDeeper(t *testing.T) {
	for _, home := range []bool{true, false} {
		tb := newTable(t, "Warden")
		p := tb.host()
		tb.goTo(play.Place{Depth: cat.LastFloor()})
		tb.meetBoss()
		if state.Fork(p.state) != nil {
			t.Fatal("there is a way home while he lives")
		}
		p.emit(&event.Death{Enemy: p.state.Boss().Facts.ID, At: p.state.Boss().Pos})
		tb.run(2)
		ways := p.view().Fork
		p.place(ways[slices.IndexFunc(ways, func(w play.Way) bool { return w.Home == home })].Pos)
		tb.until("it has left", func() bool { return p.Ground.Place.Camp })
		if !home && p.Ground.Place.Depth == 16 {
			p.do(play.Intent{Verb: play.EndRun})
		}
		if end := p.last(play.Ended).Ending; end == nil || end.Outcome != play.Victory || end.Place.Camp == home {
			t.Errorf("home is %v, and it ended as %+v", home, end)
		}
	}
}

func TestOnlyTheHostEndsARunAndOneThatNeverBeganPaysNothing(t *testing.T) {
	tb := newTable(t, "Warden", "Cutpurse")
	seed := tb.host().Ground.Seed
	tb.host().do(play.Intent{Verb: play.EndRun})
	tb.goTo(play.Place{Depth: 2})
	tb.players[1].do(play.Intent{Verb: play.EndRun})
	tb.agree()
	if v := tb.host().view(); v.Seed == seed || v.Depth != 2 || tb.host().all(play.Ended) != nil {
		t.Errorf("it is on floor %d of seed %d", v.Depth, v.Seed)
	}
}

func TestAPartyPlaysWithAllThatAnyOfThemHasOpened(t *testing.T) {
	tb := newTable(t, "Warden")
	closed := len(tb.host().state.Stock().Relics)
	veteran := play.NewHero("Old", cat.Jobs[0])
	veteran.Light = cat.Lamps[len(cat.Lamps)-1].Light
	tb.join(2, Arrival{Hero: veteran})
	tb.run(tick.Second)
	dark := slices.ContainsFunc(tb.host().view().Fixtures, func(f play.Fixture) bool {
		return f.Lamp != nil && f.Spent
	})
	if open := len(tb.host().state.Stock().Relics); closed >= open || open != len(cat.Relics) || dark {
		t.Errorf("it had %d relics, and has %d", closed, open)
	}
}

func TestAKeepsakeIsAnnouncedOnceWhenItIsEarnedAndNeverOnArrival(t *testing.T) {
	tb := newTable(t, "Warden")
	veteran := play.NewHero("Old", cat.Jobs[0])
	veteran.Light = cat.Lamps[0].Light
	old := tb.join(2, Arrival{Hero: veteran})
	tb.run(tick.Second)
	old.me().Status.Camp = 1 + content.FloorsPerBiome
	tb.run(tick.Second)
	if told := old.all(play.EarnedKeepsake); len(told) != 1 || told[0].Other != cat.Biomes[0].Boss.Get().Name {
		t.Errorf("it was told %+v", told)
	}
}

func TestBelowTheLastFloorEnemiesOnlyGrow(t *testing.T) {
	mean := func(depth int) (sum content.Strength) {
		weights := 0
		for _, d := range cat.Biome(depth).Dwellers {
			s := cat.Strength(d.Species.Get(), depth)
			sum.Health, sum.Power, weights = sum.Health+d.Weight*s.Health, sum.Power+d.Weight*s.Power, weights+d.Weight
		}
		return content.Strength{Health: sum.Health / weights, Power: sum.Power / weights}
	}
	boss := func(depth int) content.Strength { return cat.Strength(cat.Biome(depth).Boss.Get(), depth) }
	for depth := cat.LastFloor() + 1; depth <= 3*cat.LastFloor(); depth++ {
		for _, of := range []func(int) content.Strength{mean, boss} {
			if above, here := of(depth-content.FloorsPerBiome), of(depth); here.Health <= above.Health ||
				here.Power <= above.Power {
				t.Errorf("floor %d has %+v, and three floors up %+v", depth, here, above)
			}
		}
	}
}

func TestExploringHandsOverWhenAFightBegins(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`
		1...............h
		.................`)
	p := tb.host()
	explore := func() {
		p.do(play.Intent{Verb: play.Explore})
		tb.until("it stops", func() bool { return p.view().Me.Doing == play.Halt })
	}
	for range 3 {
		if explore(); slices.ContainsFunc(p.Enemies, (*enemy.Enemy).Fighting) {
			break
		}
	}
	tb.until("its tile is marked", func() bool { return p.state.Attacks.HazardAt(p.me().Status.Pos) })
	stood := p.me().Status.Pos
	if explore(); p.me().Status.Pos != stood || !p.told(play.FightBegun, "Wick hexer") ||
		floor.Within(stood, p.foe().Pos, 2) {
		t.Errorf("it stood at %v, and is at %v", stood, p.me().Status.Pos)
	}
}
