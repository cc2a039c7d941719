package dungeon

import (
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func TestAKeyIsThePartysAndOutlastsItsFinder(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`-.2.1.|&`)
	host, guest := tb.host(), tb.players[1]
	host.do(play.Intent{Verb: play.Walk, Dir: floor.East})
	tb.run(2 * tick.Second)
	if host.me().Status.Pos != at(5, 0) {
		t.Fatal("the gate opened with no key")
	}
	host.place(at(3, 0))
	host.do(play.Intent{Verb: play.Halt})
	guest.place(at(0, 0))
	tb.leave(guest)
	if !host.view().HasKey {
		t.Fatal("the key left with its finder")
	}
	host.do(play.Intent{Verb: play.Explore})
	tb.until("the vault is plundered", func() bool { return len(host.view().Me.Bag) == 4 })
	if found := host.view().Me.Bag[3].Kind; found.Rarity < content.Rare || host.view().HasKey {
		t.Fatalf("the vault held %s", found.Title())
	}
}

func (p *player) trade(what play.Instance) { p.do(play.Intent{Verb: play.Trade, Object: what}) }

func TestAShopSellsAndBuys(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	guest := tb.players[1]
	draught := guest.view().Wares[0]
	check := func(when string, gold, items int) {
		t.Helper()
		tb.agree()
		if guest.view().Me.Gold != gold || len(guest.view().Me.Bag) != items {
			t.Fatalf("%s the guest has %d gold and %d items", when, guest.view().Me.Gold, len(guest.view().Me.Bag))
		}
	}
	guest.me().Status.Gold = draught.Price + 5
	guest.trade(draught.Stall)
	guest.trade(draught.Stall) // before the first is answered
	check("after buying", 5, 4)
	guest.trade(draught.Stall)
	check("with too little", 5, 4)
	guest.trade(guest.carried("Healing draught").ID)
	check("after selling", 5+draught.Price/4, 3)
	guest.trade(tb.host().carried("Short sword").ID)
	check("after selling a friend's sword", 5+draught.Price/4, 3)

	for range play.BagSize - 3 {
		tb.give(guest, "Lamp oil")
	}
	guest.me().Status.Gold = 1000
	guest.trade(draught.Stall)
	check("with a full bag", 1000, play.BagSize)
}

func TestANewHostFinishesATradeOnce(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	guest := tb.players[2]
	ware := guest.view().Wares[0]
	guest.me().Status.Gold = 100
	guest.trade(ware.Stall)
	tb.leave(tb.host())
	tb.agree()
	if guest.view().Me.Gold != 100-ware.Price || len(guest.view().Me.Bag) != 4 {
		t.Fatalf("the guest is %+v", guest.view().Me)
	}
}

func TestWhatWasBoughtSurvivesAWipeAndItsGoldDoesNotComeBack(t *testing.T) {
	tb := newTable(t, "Warden")
	p := tb.host()
	p.me().Status.Gold = 100
	ware := p.view().Wares[0]
	p.trade(ware.Stall)
	tb.arena(`1`)
	p.me().Earn(0, 500)
	tb.wipe()
	if me := p.view().Me; me.Gold != 100-ware.Price || len(me.Bag) != 4 {
		t.Fatalf("it wakes with %d gold and %d items", me.Gold, len(me.Bag))
	}
}

func TestTheLastBossEndsTheStoryAndTheStairsGoOn(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	host, guest := tb.host(), tb.players[1]
	host.host.Travel(play.Place{Depth: cat.LastFloor()})
	host.settle()
	host.place(host.Ground.Arena.Entry)
	tb.until("the fight begins", func() bool { return host.Ground.Arena.Act == play.Fighting })
	host.hit(host.state.Boss(), enemy.Hit{Attacker: host.Own(), Raw: 1 << 20})
	tb.deliver()
	host.settle()
	tb.agree()
	if !guest.view().Tally.Won || !guest.told(play.Won, "comes apart like smoke") ||
		guest.view().Tally.Parts[0].Kills != 1 {
		t.Fatalf("the tally is %+v", guest.view().Tally)
	}
	host.place(host.state.Stairs().Pos)
	tb.until("they go on", func() bool { return guest.Ground.Place == play.CampBefore(cat.LastFloor()+1) })
	if guest.view().Biome != cat.Biomes[0] {
		t.Error("the biomes did not come round again")
	}
}

func TestARecapKeepsTheLastWounds(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`r1O`)
	tb.pacify()
	p := tb.host()
	tb.until("it falls", func() bool { return !p.me().Standing() })
	recap, causes := p.view().Me.Recap, map[string]bool{}
	for _, wound := range recap {
		causes[wound.Cause.By+"'s "+wound.Cause.Attack] = true
	}
	if len(recap) != play.RecapLength || !causes["Gnawer's bite"] ||
		!causes["Cellar ooze's engulf"] || p.view().Tally.Parts[0].Taken < 70 {
		t.Fatalf("the recap is %+v", recap)
	}
}
