package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func newcomer() Arrival { return Arrival{Hero: play.NewHero("Late", cat.Jobs[0])} }

// descend takes the party to the real floor of the table's seed, with a twist or with none.
func (t *table) descend(depth int, twist *content.Twist) {
	h := t.host()
	if twist != nil {
		h.Ground.Path = h.Ground.Path.With(depth, twist.ID)
	}
	h.host.Travel(play.Place{Depth: depth})
	h.settle()
	t.deliver()
}

// clear slays every enemy.
func (t *table) clear() {
	for h := t.host(); h.foe() != nil; t.deliver() {
		h.emit(&event.Death{Enemy: h.foe().Facts.ID, At: h.foe().Pos})
		h.settle()
	}
}

func (p *player) fixtures(kind play.FixtureKind) (places []floor.Point) {
	for _, f := range p.Ground.Fixtures {
		if f.Kind == kind && !f.Spent {
			places = append(places, f.Pos)
		}
	}
	return places
}

func (p *player) tiles(tile floor.Tile) (n int) {
	for _, t := range p.Ground.Terrain {
		if t == tile {
			n++
		}
	}
	return n
}

func (p *player) enemies(pass func(*enemy.Enemy) bool) (n int) {
	for _, e := range p.Enemies {
		if pass(e) {
			n++
		}
	}
	return n
}

// owns counts the items that pass the test, in the player's bag or kept for it.
func (p *player) owns(pass func(*content.Item) bool) (n int) {
	for _, it := range p.Ground.Store.Items {
		if (it.Bag == p.Own() || it.For == p.Own()) && pass(p.state.KindOf(it).Item) {
			n++
		}
	}
	return n
}

func named(name string) func(*content.Item) bool {
	return func(it *content.Item) bool { return it.Name == name }
}

// twistsDo compares a twisted floor with the same one plain, and says what the prize is.
var twistsDo = map[string]struct {
	holds func(p, plain *player) bool
	prize func(*content.Item) bool
	count int
}{
	"Flooded": {
		func(p, plain *player) bool { return p.tiles(floor.Water) > plain.tiles(floor.Water)+150 },
		named("Bottled lightning"), 2,
	},
	"Overgrown": {
		func(p, plain *player) bool { return p.tiles(floor.Grass) > plain.tiles(floor.Grass)+150 },
		named("Healing draught"), 2,
	},
	"Trapped": {
		func(p, plain *player) bool { return len(p.fixtures(play.Trap)) > 3*len(plain.fixtures(play.Trap)) },
		named("Skeleton key"), 1,
	},
	"Pitch dark": {func(p, plain *player) bool {
		cold := p.fixtures(play.Brazier) == nil && plain.fixtures(play.Brazier) != nil && p.tiles(floor.Glowcap) == 0
		notices := func(p *player) bool {
			p.table.clear()
			p.host.Spawn(cat.Species.ByName("Gnawer"), p.me().Status.Pos.Shift(-2, 0))
			p.me().Status.Pos.X += 2
			return p.owner.CanSee(p.foe(), p.me().Hero)
		}
		radius := func(p *player) int {
			lights := p.view().Lights
			return lights[slices.IndexFunc(lights, func(l play.Light) bool {
				return l.Pos == p.me().Status.Pos
			})].Radius
		}
		return cold && radius(p) < radius(plain) && !notices(p) && notices(plain)
	}, floorgen.Treasure, 1},
	"Swarming": {func(p, plain *player) bool {
		// An event clears the enemies round it, by chance, so they are counted on a floor that has none.
		p.table.descend(1, p.state.Twist())
		plain.table.descend(1, nil)
		defer p.table.descend(2, nil)
		roams := func(e *enemy.Enemy) bool { return dwells(e.Species) && !e.Species.Disguised }
		return 10*p.enemies(roams) > 17*plain.enemies(roams) &&
			10*lastOf(p.Enemies).Facts.MaxHealth < 6*plain.state.Birth(lastOf(p.Enemies).Species, floor.Point{}).Health
	}, named("Fire flask"), 1},
	"Champions": {func(p, _ *player) bool {
		return len(p.Enemies) >= 4 &&
			p.enemies(func(e *enemy.Enemy) bool { return e.Species.Elite == nil && dwells(e.Species) }) == 0
	}, floorgen.Treasure, 1},
	"Thieves' market": {func(p, _ *player) bool {
		p.me().Status.Gold = 5000
		p.do(play.Intent{Verb: play.Trade, Object: p.view().Wares[5].Stall})
		return p.me().Status.Gold < 5000 && p.owns(floorgen.Treasure) == 1 &&
			p.enemies(func(e *enemy.Enemy) bool { return e.Species.Name == "Filch" }) >= 8
	}, nil, 0},
	"Crumbling": {func(p, _ *player) bool {
		p.table.clear()
		p.table.run(11 * tick.Second)
		return p.woundedBy("falling roof")
	}, floorgen.Treasure, 1},
	"Spore-ridden": {func(p, _ *player) bool {
		p.emit(&event.Death{Enemy: p.foe().Facts.ID, At: p.me().Status.Pos.Shift(1, 0)})
		p.table.run(2 * tick.Second)
		return p.woundedBy("spore burst")
	}, named("Dawn cordial"), 1},
	"Hunted": {func(p, _ *player) bool {
		bands := 0
		for range 5 {
			p.table.clear()
			p.table.run(45 * tick.Second)
			bands += min(1, len(p.Enemies))
		}
		return bands == 4
	}, floorgen.Treasure, 2},
}

func TestEveryTwist(t *testing.T) {
	for _, twist := range cat.Twists {
		t.Run(twist.Name, func(t *testing.T) {
			t.Parallel()
			tb, plain, want := newTable(t, "Warden"), newTable(t, "Warden"), twistsDo[twist.Name]
			tb.descend(2, twist)
			plain.descend(2, nil)
			p := tb.host()
			if !p.told(play.Narrated, twist.Description) || want.holds == nil || !want.holds(p, plain.host()) {
				t.Fatalf("it is not so that: %s", twist.Description)
			}
			if want.prize == nil {
				return
			}
			tb.clear()
			p.Ground.Store.Destroy(func(it *item.Item) bool { return it.Bag == 0 })
			had := p.owns(want.prize)
			p.place(p.state.Stairs().Pos)
			tb.until("the next floor", func() bool { return p.Ground.Place.Depth == 3 })
			if got := p.owns(want.prize) - had; got != want.count {
				t.Errorf("the prize is %q, and there were %d", twist.Prize, got)
			}
		})
	}
}

// atFork has the party on a cleared floor whose stairs fork.
func atFork(t *testing.T, jobs ...string) (*table, []play.Way) {
	t.Helper()
	tb := newTable(t, jobs...)
	tb.descend(2, nil)
	tb.clear()
	tb.host().place(tb.host().state.Stairs().Pos.Shift(0, 1))
	return tb, tb.host().view().Fork
}

func TestThePartyTakesTheWayThatMostStandOn(t *testing.T) {
	for winner := range 2 {
		tb, ways := atFork(t, "Warden", "Warden", "Warden")
		tb.players[0].place(ways[1-winner].Pos)
		tb.run(6 * tick.Second)
		if tb.host().Ground.Place.Depth != 2 {
			t.Fatal("the others had no time to vote")
		}
		tb.players[1].place(ways[winner].Pos)
		tb.players[2].place(ways[winner].Pos)
		tb.run(3*tick.Second + 3)
		late := tb.join(4, newcomer())
		if late.view().Twist != ways[winner].Twist || late.Ground.Path.At(3) != ways[winner].Twist.ID {
			t.Errorf("they came to floor %d, with %v", late.Ground.Place.Depth, late.view().Twist)
		}
		tb.agree()
	}
}

func TestOneWhoDoesNotVoteHoldsNobodyUp(t *testing.T) {
	tb, ways := atFork(t, "Warden", "Warden")
	tb.players[0].place(ways[1].Pos)
	tb.run(10*tick.Second + 3)
	if got := tb.players[1].view().Twist; got != ways[1].Twist {
		t.Errorf("they came to %v", got)
	}
}

func TestExploringStopsAtAForkAndTakesNeitherWay(t *testing.T) {
	tb, ways := atFork(t, "Warden")
	p := tb.host()
	p.Ground.Fixtures = slices.DeleteFunc(p.Ground.Fixtures, func(f *fixture.Fixture) bool {
		return f.Kind != play.Stairs
	})
	p.Ground.Room = play.RoomFacts{}
	p.Ground.Store.Destroy(func(it *item.Item) bool { return it.Bag == 0 })
	for tile := range floor.Points() {
		p.Seen.Add(tile)
	}
	p.do(play.Intent{Verb: play.Explore})
	tb.run(10 * tick.Second)
	if me := p.view().Me; !me.Explored || me.Ready || floor.Steps(me.Pos, ways[0].Pos) > 3 {
		t.Errorf("it is at %v, and the ways are %v", me.Pos, ways)
	}
}

func TestAWipeEarnsNoPrize(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.descend(2, cat.Twists.ByName("Flooded"))
	tb.wipe()
	if n := tb.host().owns(named("Bottled lightning")); n != 0 || tb.host().view().Twist == nil {
		t.Errorf("there are %d bottles", n)
	}
}

func dwells(s *content.Species) bool {
	return slices.ContainsFunc(cat.Biomes[0].Dwellers, func(d content.Dweller) bool { return d.Species.Get() == s })
}

func lastOf(enemies []*enemy.Enemy) *enemy.Enemy { return enemies[len(enemies)-1] }
