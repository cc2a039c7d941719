package dungeon

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func TestE14ItemsAndEnemiesAreMadeByEventsAndDropByRarity(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	guest := tb.players[1]
	guest.events = nil
	tb.host().host.Travel(play.Place{Depth: 1})
	tb.host().settle()
	tb.agree()
	onGround := len(guest.Ground.Store.Items) - 6
	if len(guest.Enemies) == 0 || len(guest.ran(doSpawn)) != len(guest.Enemies) ||
		onGround == 0 || len(guest.ran(doItem)) != onGround {
		t.Fatalf("%d spawns for %d enemies, %d events for %d items", len(guest.ran(doSpawn)),
			len(guest.Enemies), len(guest.ran(doItem)), onGround)
	}
	drops, dice := map[string]int{}, rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		drops[floorgen.Loot(cat, 1, dice, floorgen.Gear).Name]++
	}
	a, b, c := drops["Short sword"], drops["Boar spear"], drops["Chandler's taper"]
	if a <= b || b <= c || c == 0 || drops["Bare hands"] > 0 {
		t.Fatalf("drops: %v", drops)
	}
}

func TestE15ABagHoldsTwenty(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1.2.`)
	host, guest := tb.host(), tb.players[1]
	for len(guest.view().Me.Bag) < play.BagSize-1 {
		tb.give(guest, "Lamp oil")
	}
	host.host.Drop(cat.Items[0], at(3, 0), 0)
	host.host.Drop(cat.Items[0], at(3, 0), 0)
	host.settle()
	tb.deliver()
	guest.do(play.Intent{Verb: play.Step, Dir: floor.East})
	tb.run(tick.Second)
	host.do(play.Intent{Verb: play.Give, Object: host.carried("Healing draught").ID})
	tb.agree()
	v := guest.view()
	if len(v.Me.Bag) != 20 || len(v.Items) != 1 || host.carried("Healing draught") == nil || !host.told(play.NoRoom) {
		t.Fatalf("%d in the bag, %d on the ground", len(v.Me.Bag), len(v.Items))
	}
}

func TestE16AHeldItemIsPlacedByTurningItsOffsetWithTheHand(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	guest := tb.players[1]
	grip := guest.me().Status.Hands
	for dir, want := range map[floor.Dir][2]floor.Point{
		floor.East:  {{X: 8, Y: 4}, {X: 4, Y: -4}},
		floor.South: {{X: -4, Y: 8}, {X: 4, Y: 4}},
		floor.West:  {{X: -8, Y: -4}, {X: -4, Y: 4}},
		floor.North: {{X: 4, Y: -8}, {X: -4, Y: -4}},
	} {
		guest.do(play.Intent{Verb: play.Step, Dir: dir})
		tb.run(5)
		hands := tb.host().view().Heroes[1].Hands
		if hands[0].Kind.Name != "Short sword" || hands[1].Kind.Name != "Tin lantern" ||
			hands[0].Offset != want[0] || hands[1].Offset != want[1] || hands[1].Turn != 2*int(dir) {
			t.Errorf("facing %d, the host sees %+v", dir, hands)
		}
	}
	if guest.me().Status.Hands != grip || len(tb.host().events) != 0 {
		t.Errorf("walking changed the hands' own frames, or sent %d events", len(tb.host().events))
	}
}

func TestE17AGUIDFillsTheFourIntsAndHasItsOwnStream(t *testing.T) {
	guid := uuid.MustParse("01020304-0506-0708-090a-0b0c0d0e0fff")
	want := ints{0x04030201, 0x08070605, 0x0c0b0a09, -0xf0f1f3}
	e := event.Encode(&event.Item{GUID: guid})
	if back, _ := event.As[event.Item](e); e.Ints != want || back.GUID != guid {
		t.Fatalf("ints = %x", e.Ints)
	}
	var runs [2]*player
	for i := range runs {
		runs[i] = newTable(t, "Warden").host()
		runs[i].GUIDs.(*rand.ChaCha8).Seed([32]byte{9, byte(i)})
		runs[i].host.Travel(play.Place{Depth: 1})
	}
	if runs[0].Ground.Terrain != runs[1].Ground.Terrain {
		t.Fatal("one seed gave two floors")
	}
	for _, it := range runs[0].Ground.Store.Items {
		if it.Bag == 0 && runs[1].Ground.Store.Knows(it.GUID) {
			t.Errorf("both runs have %s", it.GUID)
		}
	}
}

func TestE18DropReloadDropLeavesOne(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	guest := tb.players[1]
	earlier, _ := guest.Record()
	guid := guest.carried("Short sword").GUID
	drop := func() {
		guest.do(play.Intent{Verb: play.Drop, Object: guest.carried("Short sword").ID})
		tb.agree()
	}
	drop()
	guest.place(guest.state.Stairs().Pos.Shift(-2, 0)) // or the reloaded hero would stand on it
	tb.must(guest.Swap(earlier))
	tb.deliver()
	drop()
	n := tb.host().Ground.Store.Copies(guid)
	if n != 1 || guest.carried("Short sword") != nil || !guest.told(play.Crumbled) || tb.host().told(play.Crumbled) {
		t.Fatalf("the room holds %d", n)
	}
}

func TestE18TwoPlayersOnOneCodeLeaveOne(t *testing.T) {
	tb := newTable(t, "Warden")
	host := tb.host()
	code, _ := host.Record()
	twin := tb.join(2, Arrival{Hero: code})
	guid := host.carried("Healing draught").GUID
	for _, p := range []*player{twin, host} {
		p.do(play.Intent{Verb: play.Drop, Object: p.carried("Healing draught").ID})
		tb.agree()
	}
	left := pick.First(host.Ground.Store.Items, func(it *item.Item) bool { return it.GUID == guid })
	if host.Ground.Store.Copies(guid) != 1 || left.Bag != 0 || !twin.told(play.Crumbled) {
		t.Fatalf("the room holds %d", host.Ground.Store.Copies(guid))
	}

	// At pick-up too: a third copy comes in a bag, so the one on the ground goes.
	third := tb.join(3, Arrival{Hero: code})
	twin.place(left.Pos)
	twin.do(play.Intent{Verb: play.GoTo, Pos: left.Pos})
	tb.run(2)
	if host.Ground.Store.Copies(guid) != 1 || third.carried("Healing draught") == nil ||
		twin.carried("Healing draught") != nil {
		t.Fatalf("after the pick-up the room holds %d", host.Ground.Store.Copies(guid))
	}
}

func TestTheFirstToAskForAnItemGetsIt(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena(`1..2.3`)
	tb.host().host.Drop(cat.Items.ByName("Boar spear"), at(4, 0), 0)
	tb.host().settle()
	tb.deliver()
	second, third := tb.players[1], tb.players[2]
	third.do(play.Intent{Verb: play.Step, Dir: floor.West})
	third.Tick()
	second.do(play.Intent{Verb: play.Step, Dir: floor.East})
	second.Tick()
	if third.carried("Boar spear") != nil {
		t.Fatal("the bag changed before the host answered")
	}
	tb.agree()
	if third.carried("Boar spear") == nil || !second.told(play.TooLate) {
		t.Fatal("the wrong hero has it")
	}
}

func TestANewHostAnswersWhatTheOldOneDidNot(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena(`1..2.3`)
	second, third := tb.players[1], tb.players[2]
	third.do(play.Intent{Verb: play.Give, Object: third.carried("Short sword").ID})
	tb.leave(tb.host())
	tb.agree()
	if len(second.view().Me.Bag) != 4 || third.carried("Short sword") != nil || third.me().Status.Hands[0].Item != 0 {
		t.Fatal("the gift was lost with the host")
	}
}

func TestARejoinerGetsTheRoomsRecordAndKeepsTheRest(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1.2`)
	guest := tb.players[1]
	stale, _ := guest.Record()
	stale.Items = append(stale.Items, play.RecordItem{
		GUID: play.GUID{42}, Kind: cat.Items.ByName("Waxed coat").ID, Equipped: true,
	})
	guest.do(play.Intent{Verb: play.Give, Object: guest.carried("Short sword").ID})
	guest.do(play.Intent{Verb: play.Use, Object: guest.carried("Healing draught").ID})
	hero := guest.Own()
	tb.leave(guest)

	back := tb.join(2, Arrival{Hero: stale, Rejoining: true})
	var names []string
	for _, it := range back.view().Me.Bag {
		if it.Equipped {
			names = append(names, it.Kind.Name)
		}
	}
	if back.Own() != hero || len(back.view().Me.Bag) != 2 ||
		!slices.Equal(names, []string{"Tin lantern", "Waxed coat"}) {
		t.Fatalf("hero %d came back as %d with %v", hero, back.Own(), back.view().Me.Bag)
	}
}

func TestAChestKeepsADropForEachHero(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1=..2`)
	host, guest := tb.host(), tb.players[1]
	host.do(play.Intent{Verb: play.Step, Dir: floor.East})
	tb.run(tick.Second)
	v := guest.view()
	if len(host.view().Me.Bag) != 4 || len(host.view().Items) != 0 ||
		len(v.Items) != 1 || !v.Items[0].Mine || v.Me.Gold == 0 {
		t.Fatalf("the guest sees %+v, with %d gold", v.Items, v.Me.Gold)
	}
}

func TestACueCarriesWhatHappened(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`12`)
	giver, taker := tb.host(), tb.players[1]
	giver.do(play.Intent{Verb: play.Give, Object: giver.carried("Healing draught").ID})
	tb.deliver()
	want := play.Cue{
		Kind: play.Gave, Who: taker.Own(), Name: "Hero 1", Other: "Hero 2",
		Item: content.Piece{Item: cat.Items.ByName("Healing draught")},
	}
	if got := taker.all(play.Gave); !reflect.DeepEqual(got, []play.Cue{want}) {
		t.Errorf("the cues are %+v", got)
	}
}
