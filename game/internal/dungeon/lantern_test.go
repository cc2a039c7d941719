package dungeon

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

var useLantern = play.Intent{Verb: play.UseLantern}

func (t *table) fuel(share content.Percent) {
	h := t.host()
	lantern := h.state.Lantern()
	lantern.Fuel = share
	h.send(event.Encode(&event.Lantern{Lantern: lantern}))
	h.settle()
	t.deliver()
}

func TestOneKeySetsDownTakesUpAsksForAndThrowsTheLantern(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1......2`)
	ada, bo := tb.host(), tb.players[1]
	for _, step := range []struct {
		who    *player
		bearer play.Instance
	}{{ada, 0}, {ada, ada.Own()}, {bo, ada.Own()}, {ada, bo.Own()}, {bo, 0}, {ada, 0}} {
		step.who.do(useLantern)
		tb.agree()
		if got := bo.view().Lantern.Bearer; got != step.bearer {
			t.Fatalf("after player %d pressed it, %d bears it and not %d", step.who.id, got, step.bearer)
		}
	}
	if ada.last(play.Pinged).Shout != play.WantLantern || bo.view().Lantern.Pos != at(7, 0) {
		t.Errorf("it stands at %v", bo.view().Lantern.Pos)
	}
}

func TestTheLanternBurnsDownAndIsFed(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1......*`)
	p := tb.host()
	fuel := func() content.Percent { return p.view().Lantern.Fuel }
	tb.run(30 * tick.Second)
	if fuel() != 90 {
		t.Fatalf("after 30 s it has %v", fuel())
	}
	tb.fuel(1)
	tb.run(10 * tick.Second)
	if fuel() != 0 || p.view().Lantern.Radius() < 2 || !p.me().Standing() {
		t.Fatalf("it ran out to %v", fuel())
	}
	p.do(play.Intent{Verb: play.Use, Object: tb.give(p, "Lamp oil")})
	if fuel() != 40 {
		t.Fatalf("lamp oil gave %v", fuel())
	}
	p.place(at(6, 0))
	tb.run(7 * tick.Second)
	if fuel() != 100 {
		t.Fatalf("a brazier gave %v", fuel())
	}
}

func TestTheLanternCannotBeLost(t *testing.T) {
	for name, lose := range map[string]func(*table){
		"its bearer, the host, leaves": func(tb *table) { tb.leave(tb.host()) },
		"its bearer falls":             func(tb *table) { tb.host().fall() },
		"it is left behind": func(tb *table) {
			tb.host().do(useLantern)
			tb.host().place(at(30, 0))
			tb.players[1].place(at(30, 0))
		},
		"the party goes down without it": func(tb *table) {
			tb.host().do(useLantern)
			tb.host().host.Travel(play.Place{Depth: 2})
			tb.host().settle()
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "Warden", "Warden")
			tb.arena("1..2" + strings.Repeat(".", 30))
			tb.fuel(70)
			friend := tb.players[1]
			lose(tb)
			tb.agree()
			if lantern := friend.view().Lantern; lantern.SetDown() {
				friend.place(lantern.Pos)
				friend.do(useLantern)
				tb.agree()
			}
			v := friend.view()
			if v.Hero(v.Lantern.Bearer) == nil || v.Hero(v.Lantern.Bearer).Fallen() || v.Lantern.Fuel != 70 {
				t.Errorf("the Lantern is %+v", v.Lantern)
			}
		})
	}
}

func TestABrightLanternSpeedsRescuesAndStripsShades(t *testing.T) {
	try := func(fuel content.Percent) (rescue tick.Count, shrouded bool) {
		tb := newTable(t, "Warden", "Warden")
		tb.arena(`12#.`)
		tb.fuel(fuel)
		p := tb.host()
		p.host.Spawn(cat.Species.ByName("Shade"), at(3, 0))
		tb.players[1].fall()
		tb.until("the friend is up", func() bool { rescue++; return tb.players[1].me().Standing() })
		return rescue, p.foe().Shrouded(cat, p.state.Lit(p.foe().Pos))
	}
	bright, inLight := try(100)
	dim, inDark := try(50)
	if 3*bright > 2*dim || inLight || !inDark {
		t.Errorf("rescues took %d and %d ticks; shrouded: %v and %v", bright, dim, inLight, inDark)
	}
}

func TestALowLanternMakesEnemiesBolderAndLootBetter(t *testing.T) {
	try := func(fuel content.Percent) (woke bool, rare int) {
		tb := newTable(t, "Warden")
		tb.arena("1" + strings.Repeat(".", cat.Species.ByName("Gnawer").Notice+1) + "r")
		tb.fuel(fuel)
		tb.run(tick.Second)
		p := tb.host()
		for range 200 {
			p.host.DropForEach(floorgen.Gear, at(1, 0))
		}
		for _, it := range p.Ground.Store.Items {
			rare += int(oneIf(p.state.KindOf(it).Rarity >= content.Rare))
		}
		return p.foe().Awake(), rare
	}
	calm, usual := try(50)
	bold, better := try(10)
	if calm || !bold || better <= usual {
		t.Errorf("woke: %v and %v; rare finds: %d and %d", calm, bold, usual, better)
	}
}

func TestDarkThingsGoForTheBearer(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1...2.`)
	for _, p := range tb.players {
		p.me().StrikeIn = 1 << 20
	}
	tb.host().host.Spawn(cat.Species.ByName("Gloom moth"), at(5, 0))
	tb.until("it turns from the nearer hero", func() bool { return tb.host().foe().Facts.Target == tb.host().Own() })
}

func TestACompanionAnswersCalls(t *testing.T) {
	c := newCompany(t, "Lamplighter", `1...............`, at(2, 0))
	c.person.emit(&event.Lantern{Lantern: play.Lantern{Bearer: c.mate.ID, Fuel: 100}})
	c.person.do(useLantern)
	c.until("it is thrown back", func() bool { return c.person.view().Lantern.Bearer == c.person.Own() })

	c.wait(2 * tick.Second)
	c.person.place(at(15, 0))
	c.person.do(play.Intent{Verb: play.Ping, Pos: at(15, 0)})
	c.wait(1)
	c.person.place(at(0, 0))
	c.until("it comes to where the call was made", func() bool { return floor.Within(c.mate.Status.Pos, at(15, 0), 1) })
}
