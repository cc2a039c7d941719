package dungeon

import (
	"bytes"
	"testing"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func (p *player) fall() {
	p.me().Harm(event.Hurt{Damage: 1000})
	p.settle()
	p.table.deliver()
}

func TestFireRunsThroughGrassAndWaterDouses(t *testing.T) {
	tb := newTable(t, "Lamplighter", "Warden")
	tb.arena(`1..Y""""""""""""2~"`)
	guest, burning := tb.players[1], cat.Ailments.ByName("Burning")
	guest.place(at(7, 0))
	tb.run(1)
	tb.host().do(play.Intent{Verb: play.Cast})
	tb.until("the guest catches fire", func() bool { return guest.me().Status.Ailments.Has(burning) })
	guest.place(at(17, 0))
	tb.run(1)
	if guest.me().Status.Ailments.Has(burning) {
		t.Error("water did not put it out")
	}
	tb.until("the fire dies", func() bool { return len(guest.state.Attacks.Live) == 0 })
	tb.agree()
	if terrain := &guest.Ground.Terrain; terrain.At(at(7, 0)) != floor.Ash || terrain.At(at(18, 0)) != floor.Grass {
		t.Error("the fire did not spread, or it crossed the water")
	}
}

func TestTrapsCatchEnemiesToo(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1^..O`)
	tb.pacify()
	tb.until("the ooze is spiked", func() bool { f := tb.host().foe().Facts; return f.Health < f.MaxHealth })
}

func TestDoorsAndDarknessAndGrassHideThings(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`
		Y+1..........Y
		##############
		2....".r"##...`)
	host, guest := tb.host(), tb.players[1]
	host.Ground.Terrain.Set(at(7, 2), floor.Grass)
	guest.Ground.Terrain.Set(at(7, 2), floor.Grass)
	guest.place(at(3, 2))
	if v := host.view(); len(v.Enemies) != 0 || !v.Visible.Has(at(7, 2)) {
		t.Fatalf("the host sees %d enemies; it shares the guest's sight: %v", len(v.Enemies), v.Visible.Has(at(7, 2)))
	}
	host.do(play.Intent{Verb: play.Step, Dir: floor.West})
	host.place(at(2, 0))
	if v := guest.view(); len(v.Enemies) != 1 || v.Enemies[0].Pos != at(0, 0) {
		t.Fatalf("with the door open the guest sees %+v", v.Enemies)
	}
}

func TestAFallenHeroCrawlsAndIsHelpedUp(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1...2`)
	guest := tb.players[1]
	guest.fall()
	guest.do(play.Intent{Verb: play.Cast})
	tb.run(5 * tick.Second)
	if guest.me().Standing() || len(guest.ran(cat.Skills[0].Execute)) > 0 {
		t.Fatal("a fallen hero rose alone, or fought")
	}
	guest.do(play.Intent{Verb: play.Follow})
	tb.until("the guest is up", tb.host().state.Hero(guest.Own()).Standing)
	if got := guest.me().Status; got.Pos != at(1, 0) || got.Health != 28 {
		t.Fatalf("the guest is at %v with %d health", got.Pos, got.Health)
	}
}

func TestIfAllFallThePartyWakesWithoutItsFinds(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1=2`)
	guest := tb.players[1]
	guest.do(play.Intent{Verb: play.Step, Dir: floor.West})
	guest.me().Earn(70, 0)
	tb.run(tick.Second)
	found := len(guest.view().Me.Bag)
	tb.wipe()
	me := guest.view().Me
	if found != 4 || len(me.Bag) != 3 || me.Gold != 0 || me.Level != 2 || me.Health != me.MaxHealth {
		t.Fatalf("the guest wakes as %+v", me)
	}
}

func TestTheCampWaitsForAllAndTheStairsForOpenMenus(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	host, guest := tb.host(), tb.players[1]
	stays := func(why string) {
		t.Helper()
		epoch := host.Ground.Epoch
		tb.run(2 * 3 * tick.Second)
		if host.Ground.Epoch != epoch {
			t.Fatalf("the party left %s", why)
		}
	}
	host.do(play.Intent{Verb: play.Ready})
	stays("with one not ready")
	guest.do(play.Intent{Verb: play.Ready})
	tb.until("they go down", func() bool { return guest.Ground.Place == play.Place{Depth: 1} })

	tb.arena(`1.>.....2`)
	tb.run(1)
	guest.fall()
	guest.do(play.Intent{Verb: play.Browse, On: true})
	host.do(play.Intent{Verb: play.Ready})
	stays("an open menu behind")
	guest.do(play.Intent{Verb: play.Browse})
	tb.until("they go on", func() bool { return guest.Ground.Place.Depth == 2 })
	if !guest.me().Standing() {
		t.Fatal("the fallen did not rise on the next floor")
	}

	tb.arena(`1>#C#2`)
	host.place(at(1, 0))
	stays("a living boss behind")
}

func TestWhenTimeStandsStill(t *testing.T) {
	passes := func(tb *table) bool {
		before := tb.host().state.Clock
		tb.run(tick.Second)
		return tb.host().state.Clock != before
	}
	tb := newTable(t, "Warden")
	tb.arena(`1....`)
	host := tb.host()
	host.do(play.Intent{Verb: play.Browse, On: true})
	if passes(tb) {
		t.Error("alone, a menu did not stop time")
	}
	host.do(play.Intent{Verb: play.Browse})
	host.do(play.Intent{Verb: play.SetTurns, On: true})
	if passes(tb) {
		t.Error("time moved though the hero did not")
	}
	host.do(play.Intent{Verb: play.Step})
	if !passes(tb) || passes(tb) {
		t.Error("a step did not buy a little time")
	}
	guest := tb.join(2, Arrival{Hero: play.NewHero("Guest", cat.Jobs[0])})
	host.do(play.Intent{Verb: play.Browse, On: true})
	if !passes(tb) {
		t.Error("one player stopped time for two")
	}
	guest.do(play.Intent{Verb: play.Pause, On: true})
	tb.deliver()
	if passes(tb) || !guest.view().Paused {
		t.Error("a guest could not pause")
	}
}

func TestWhenTimeWaitsASlowBlowNeverCostsTheDodge(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`.1O`)
	p := tb.host()
	p.do(play.Intent{Verb: play.Use, Object: tb.give(p, "Cooper's maul")})
	p.do(play.Intent{Verb: play.SetTurns, On: true})
	p.do(play.Intent{Verb: play.Step, Dir: floor.East})
	tb.run(5 * tick.Second)
	if len(p.ran(doHurt)) > 0 || !p.state.Attacks.HazardAt(at(1, 0)) ||
		p.state.Attacks.Live[len(p.state.Attacks.Live)-1].Age > 1 {
		t.Fatal("time did not stop when the hero's tile was marked")
	}
}

func TestSeatsChangeAtCamps(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden", "Warden", "Warden")
	second, fifth := tb.players[1], tb.players[4]
	tb.arena(`1234`)
	second.do(play.Intent{Verb: play.Sit})
	fifth.do(play.Intent{Verb: play.Step})
	tb.run(tick.Second)
	if !fifth.view().Watching() || second.view().Watching() || len(fifth.view().Heroes) != 4 {
		t.Fatal("seats changed on a floor")
	}
	tb.host().host.Travel(play.CampBefore(4))
	tb.run(1)
	tb.agree()
	if fifth.view().Me.Seat != 1 || !second.view().Watching() || fifth.view().DeepestCamp != 4 {
		t.Fatalf("at the camp the fifth has seat %d", fifth.view().Me.Seat)
	}
}

func TestTalentsAndScaling(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1`)
	p := tb.host()
	p.do(play.Intent{Verb: play.Pick, Slot: 1})
	if p.view().Me.Picks[1] != 0 {
		t.Fatal("a level 1 hero took a level 5 talent")
	}
	p.me().Earn(play.XPFor(40), 0)
	p.do(play.Intent{Verb: play.Pick, Slot: 1})
	p.do(play.Intent{Verb: play.Pick, Slot: 1, On: true})
	if me := p.view().Me; me.Skills[1].Name != "Bash" || me.Level != 40 || me.MaxHealth != 70+9 {
		t.Fatalf("a veteran on floor 1 has %s and %d health", me.Skills[1].Name, me.MaxHealth)
	}
	p.host.Travel(play.Place{Depth: 3})
	if me := p.view().Me; me.Skills[1].Name != "Quake" || me.Skills[3].Name != "Charge" || me.MaxHealth != 70+5*9 {
		t.Fatalf("a veteran on floor 3 has %s, %s and %d health", me.Skills[1].Name, me.Skills[3].Name, me.MaxHealth)
	}
}

func TestReadingAViewChangesNothing(t *testing.T) {
	explore := func(watched bool) []byte {
		tb := newTable(t, "Cutpurse")
		p := tb.host()
		p.host.Travel(play.Place{Depth: 2})
		for range 60 * tick.Second {
			p.do(play.Intent{Verb: play.Explore})
			tb.run(1)
			if before := p.Seen; watched && p.view() != nil && p.Seen != before {
				t.Fatal("a view added to what the party has seen")
			}
		}
		return p.Snapshot()
	}
	if !bytes.Equal(explore(true), explore(false)) {
		t.Error("a game that is watched goes another way")
	}
}
