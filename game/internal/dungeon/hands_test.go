package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/aim"
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func TestEveryThrowTouchesTheAreaThatWasShown(t *testing.T) {
	for _, kind := range cat.Items {
		if _, body := kind.Blow(); kind.Slot != content.Consumable || body == nil {
			continue
		}
		tb := newTable(t, "Warden")
		tb.arena(`
			............
			......~~....
			1....#.rr...
			.......r....`)
		ada := tb.host()
		flask := tb.give(ada, kind.Name)
		var sight aim.Sight
		best := sight.Best(ada.view(), &kind.Action)
		shown := sight.Area(ada.view(), &kind.Action, best)
		seen := ada.view().Seen
		ada.do(play.Intent{Verb: play.Use, Object: flask, On: true, Pos: best})
		if len(ada.state.Attacks.Live) == 0 {
			t.Fatalf("%s was not thrown at %v", kind.Name, best)
		}
		for _, tile := range ada.state.Attacks.Live[0].Tiles {
			if seen.Has(tile.Point) && !slices.Contains(shown, tile.Point) {
				t.Errorf("%s touches %v, which was not shown", kind.Name, tile.Point)
			}
		}
	}
}

func TestTheBestAimIsTheCrowdAndAThrowOutOfRangeIsKept(t *testing.T) {
	tb := newTable(t, "Lamplighter")
	tb.arena(`
		r.1..rr.......
		.....r........`)
	ada := tb.host()
	kind := pick.First(cat.Items, func(it *content.Item) bool {
		_, body := it.Blow()
		return it.Slot == content.Consumable && it.Range == 7 && body != nil &&
			body.Shape == content.Disc && body.Size == 1
	})
	flask := tb.give(ada, kind.Name)
	ada.state.Look() // and no tick, in which an enemy might wake and move
	var sight aim.Sight
	area := sight.Area(ada.view(), &kind.Action, sight.Best(ada.view(), &kind.Action))
	covered := slices.DeleteFunc(ada.view().Enemies, func(e play.Enemy) bool { return !slices.Contains(area, e.Pos) })
	if len(covered) != 3 {
		t.Errorf("it covers %d enemies", len(covered))
	}
	ada.do(play.Intent{Verb: play.Use, Object: flask, On: true, Pos: at(13, 0)})
	if !ada.told(play.OutOfRange) || ada.carried(kind.Name) == nil {
		t.Error("it was thrown too far")
	}
}

// lay puts an item on the ground.
func (t *table) lay(name string, on floor.Point) {
	t.host().emit(&event.Item{GUID: play.GUID{byte(on.X)}, Kind: cat.Items.ByName(name).ID, At: on})
	t.host().settle()
	t.deliver()
}

func TestJunkGivesWayToBetterThingsAndSellsAtOnce(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena("12....")
	bo := tb.players[1]
	for len(bo.view().Me.Bag) < play.BagSize-1 {
		tb.give(bo, "Tin lantern") // it holds one already
	}
	step := func() {
		bo.do(play.Intent{Verb: play.Step, Dir: floor.East})
		tb.run(tick.Second / 2)
	}
	tb.lay("Tin lantern", at(2, 0))
	tb.lay("Buckler", at(3, 0))
	tb.lay("Crossbow", at(4, 0))
	step()
	if !bo.told(play.LeftJunk, "Tin lantern") || len(bo.view().Me.Bag) != play.BagSize-1 {
		t.Error("junk took the last place")
	}
	step()
	step()
	if bo.carried("Buckler") == nil || bo.carried("Crossbow") == nil || !bo.told(play.LetGo, "Tin lantern") {
		t.Error("junk did not make room")
	}

	tb.host().host.Travel(play.CampBefore(1))
	tb.run(1)
	bo.do(play.Intent{Verb: play.SellJunk})
	tb.run(1)
	if me := bo.view().Me; len(me.Bag) != 5 || me.Gold != 15*me.Worn(content.LeftHand).Worth() {
		t.Errorf("%d things and %d gold are left", len(me.Bag), me.Gold)
	}
	tb.agree()
}

func TestANewJobComesWithAWeaponThatSuitsItAndNoProfit(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.host().host.Travel(play.CampBefore(1))
	tb.run(1)
	bo := tb.players[1]
	take := func(job *content.Job) play.Me {
		bo.do(play.Intent{Verb: play.TakeJob, Job: job.ID})
		tb.run(1)
		return bo.view().Me
	}
	for _, job := range slices.Backward(cat.Jobs) {
		me := take(job)
		if me.Weapon != job.Weapon() || len(me.Bag) != len(job.Kit) || me.Worn(content.RightHand).Worth() != 0 {
			t.Errorf("a %s holds %s, among %d things", job.Name, me.Weapon.Name, len(me.Bag))
		}
	}
	tb.give(bo, "Crossbow")
	if me := take(cat.Jobs.ByName("Ratcatcher")); me.Weapon.Name != "Crossbow" {
		t.Errorf("it holds %s, with a crossbow in the bag", me.Weapon.Name)
	}
	tb.agree()
}

func TestOnAFloorOnlyANewHeroTakesAJobAndOnlyOnce(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena("1...")
	ada := tb.host()
	for _, job := range cat.Jobs[1:3] {
		ada.do(play.Intent{Verb: play.TakeJob, Job: job.ID})
	}
	if me := ada.view().Me; me.Job != cat.Jobs[1] || me.Weapon != me.Job.Weapon() || me.Health != me.MaxHealth {
		t.Errorf("it is a %s with %s", me.Job.Name, me.Weapon.Name)
	}
}

func TestARenamedHeroHasOneNameEverywhere(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena("123")
	tb.players[1].Rename("ガンダルフの弟子")
	tb.deliver()
	tb.players[2].Rename("ガンダルフの弟子")
	tb.leave(tb.host()) // before it has heard
	tb.run(2)
	for _, p := range tb.players {
		if heroes := p.view().Heroes; heroes[0].Name != "ガンダルフの弟子" || heroes[1].Name != "ガンダルフの弟子2" {
			t.Errorf("they are %s and %s", heroes[0].Name, heroes[1].Name)
		}
	}
	tb.agree()
}

func TestAnOpenMenuHoldsThePartyForFifteenSeconds(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.host().host.Travel(play.CampBefore(1))
	tb.run(1)
	tb.players[1].do(play.Intent{Verb: play.Browse, On: true})
	for _, p := range tb.players {
		p.do(play.Intent{Verb: play.Ready})
	}
	tb.run(10 * tick.Second)
	if v := tb.players[1].view(); v.Countdown != play.Waiting || v.LeavesIn.Seconds() > 6 {
		t.Errorf("the countdown is %d, with %d s left", v.Countdown, v.LeavesIn.Seconds())
	}
	tb.run(4 * tick.Second)
	early := !tb.host().view().Camp
	tb.run(tick.Second + 5)
	if early || tb.host().view().Camp {
		t.Errorf("left early: %v", early)
	}
}

func TestBetweenTurnsALoneHeroWhoIsReadyGoesDown(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.host().host.Travel(play.CampBefore(1))
	ada := tb.host()
	ada.do(play.Intent{Verb: play.SetTurns, On: true})
	tb.run(1)
	ada.do(play.Intent{Verb: play.Ready})
	tb.until("the first floor", func() bool { return !ada.view().Camp })
}

func TestExploringStopsShortOfEveryRisk(t *testing.T) {
	const corridor = "..........."
	for _, c := range []struct {
		way  string
		says play.CueKind
	}{
		{"1.$" + corridor, play.PriceAhead},
		{"1.^" + corridor, play.TrapAhead},
		{"1.;" + corridor, play.EmbersAhead},
		{"1.>", play.StairsAhead},
	} {
		tb := newTable(t, "Warden")
		tb.arena(c.way)
		ada := tb.host()
		ada.do(play.Intent{Verb: play.Explore})
		tb.run(2 * tick.Second)
		if me := ada.view().Me; !ada.told(c.says) || me.Pos.X > at(1, 0).X || me.Doing != play.Halt {
			t.Errorf("%s: it went to %v", c.way, me.Pos)
		}
		ada.do(play.Intent{Verb: play.Explore})
		tb.until("it goes on when asked again", func() bool { return ada.view().Me.Pos.X > at(1, 0).X })
	}
}

func TestALevelSaysWhatItBrings(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena("1.")
	ada := tb.host()
	ada.me().Earn(play.XPFor(6), 0)
	ada.me().Earn(play.XPFor(7)-play.XPFor(6), 0)
	levels := ada.all(play.LevelledUp)
	sixth, seventh := levels[len(levels)-2], levels[len(levels)-1]
	if sixth.Amount != 6 || sixth.Growth.Health <= 0 || seventh.Amount != 7 ||
		seventh.Growth != (play.Growth{}) {
		t.Error(ada.cues)
	}
}

// Over a slow link it is sent to the same tile again and again, while it waits for the host's answer.
func TestABotDoesNotTakeBackWhatItDropped(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1..`)
	bot := tb.host()
	bot.SetAuto(true)
	here := bot.me().Status.Pos
	bot.do(play.Intent{Verb: play.Drop, Object: bot.carried("Healing draught").ID})
	carried := len(bot.view().Me.Bag)
	for _, to := range []floor.Point{here, here.Shift(1, 0), here} {
		bot.do(play.Intent{Verb: play.GoTo, Pos: to})
		tb.run(tick.Second)
	}
	if me := bot.view().Me; me.Pos != here || len(me.Bag) != carried {
		t.Fatalf("it is at %v, with %d items and not %d", me.Pos, len(me.Bag), carried)
	}
}

func TestAWeaponThatIsWonSuitsTheJob(t *testing.T) {
	for _, job := range cat.Jobs {
		p, weapons := newTable(t, job.Name).host(), 0
		for range 60 {
			p.Award(p.id, content.Rare)
		}
		for _, it := range p.Ground.Store.Items {
			if kind := cat.Items.ByID(it.Kind); it.For == p.Own() && kind.Slot == content.RightHand {
				if weapons++; !job.Suits(kind) {
					t.Errorf("the %s won a %s", job.Name, kind.Name)
				}
			}
		}
		if weapons == 0 {
			t.Errorf("the %s won no weapon", job.Name)
		}
	}
}

func TestAHeroWhoseNewWeaponAWipeTakesWakesWithItsOldOne(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.descend(2, nil)
	for _, p := range tb.players {
		tb.host().emit(&event.Item{
			GUID: play.GUID{byte(p.id)}, Kind: cat.Jobs[3].Weapon().ID, Bag: p.Own(), Found: true,
		})
		tb.host().settle()
		tb.deliver()
		p.do(play.Intent{Verb: play.Use, Object: p.carried(cat.Jobs[3].Weapon().Name).ID})
		if held := p.view().Me.Hands[0].Kind; held != cat.Jobs[3].Weapon() {
			t.Fatalf("it took up a %v", held)
		}
	}
	tb.wipe()
	for _, p := range tb.players {
		if old := p.carried(cat.Jobs[0].Weapon().Name); p.me().Status.Hands[0].Item != old.ID {
			t.Errorf("player %d holds item %d, and not %d", p.id, p.me().Status.Hands[0].Item, old.ID)
		}
	}
}

func TestASlotThatNamesAPotionLeavesTheHeroWhole(t *testing.T) {
	tb := newTable(t, "Warden")
	p := tb.host()
	p.me().Status.Hands[0].Item = tb.give(p, "Healing draught")
	if record, _ := p.Record(); record.Check(cat) != nil || p.view().Me.Hands[0].Kind != nil {
		t.Errorf("it would be saved as %+v, and holds %v", record, p.view().Me.Hands[0].Kind)
	}
}
