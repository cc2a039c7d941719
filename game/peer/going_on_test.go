package peer

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
	"lanternfall/net/virtual"
)

// goOn has a player leave, and open a new room in their copy of the run.
func goOn(t *testing.T, old *Peer, autoplay bool) (*party, *Peer) {
	t.Helper()
	old.Apply(input.Leave{})
	run, _ := old.SavedRun()
	p := &party{Network: virtual.New(1)}
	next := p.addAs("Ada", old.config.Token[0], nil)
	next.config.Hero, next.config.Autoplay = old.Hero(), autoplay
	if err := next.Try(input.Open{Saved: &run}); err != nil {
		t.Fatal(err)
	}
	return p, next
}

func health(p *Peer) *int { return &p.world.Heroes[0].Status.Health }

func TestQuittingBanksNothingAndEscapesNoWipe(t *testing.T) {
	p := &party{Network: virtual.New(1)}
	ada := p.add("Ada")
	ada.config.Autoplay = true
	if err := ada.Try(input.Open{Run: play.Run{Seed: 8, Place: play.Place{Depth: 1}}}); err != nil {
		t.Fatal(err)
	}
	opened := func(f *fixture.Fixture) bool { return f.Kind == play.Chest && f.Spent }
	found := func(it *item.Item) bool { return it.Found && it.Bag != 0 }
	for !slices.ContainsFunc(ada.world.Ground.Fixtures, opened) ||
		!slices.ContainsFunc(ada.world.Ground.Store.Items, found) {
		p.run(time.Second / 10)
	}
	items := ada.world.Ground.Store.Items
	find := items[slices.IndexFunc(items, found)].GUID
	_, ada = goOn(t, ada, false)
	if ada.Hero().Find(find) < 0 || ada.Hero().Gold == 0 {
		t.Fatalf("it went on as %+v", ada.Hero())
	}
	*health(ada) = 0
	ada.Apply(input.Leave{})
	if hero := ada.Hero(); hero.Find(find) >= 0 || hero.Gold != 0 || ada.world.Ground.Burnt != 1 ||
		ada.world.Tally.Wipes != 1 {
		t.Fatalf("it left as %+v, from %+v", hero, ada.Run())
	}
}

func TestWhatWasBoughtAtACampIsStillThere(t *testing.T) {
	ada := (&party{Network: virtual.New(1)}).add("Ada")
	hero := &ada.config.Hero
	hero.New, hero.Gold, hero.Camp, hero.Folk = false, 5000, 4, ^hero.Folk
	if err := ada.Try(input.Open{Run: play.Run{Seed: 8, Place: play.CampBefore(4)}}); err != nil {
		t.Fatal(err)
	}
	var before, after play.View
	ada.View(&before)
	for _, meeting := range before.Meetings {
		ada.world.Heroes[0].Status.Pos = meeting.Pos
		ada.Apply(play.Intent{Verb: play.Choose, Object: meeting.Fixture})
	}
	bought := ada.world.Dealings
	if !bought.Charted || len(bought.Wagers) == 0 || len(bought.Bonds) == 0 {
		t.Fatalf("only this was bought: %+v", bought)
	}
	ada.View(&before)
	_, ada = goOn(t, ada, false)
	ada.View(&after)
	if got := ada.world.Dealings; !reflect.DeepEqual(got, bought) || after.Me.Hero != before.Me.Hero {
		t.Fatalf("it has %+v, and is %+v", got, after.Me.Hero)
	}
}

func TestOnlyTheLastToLeaveKeepsWhatLiesOnTheGround(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	var v play.View
	ada.View(&v)
	dropped := ada.Hero().Items[0].GUID
	ada.Apply(play.Intent{Verb: play.Drop, Object: v.Me.Bag[0].ID})
	p.run(time.Second)
	_, bo = goOn(t, bo, false)
	p.run(time.Second)
	_, ada = goOn(t, ada, false)
	if first, last := bo.world.Ground.Store.Copies(dropped), ada.world.Ground.Store.Copies(dropped); first != 0 ||
		last != 1 {
		t.Fatalf("the first to leave has %d, and the last %d", first, last)
	}
}

func TestABossFightThatIsLeftAgainAndAgainCanBeWon(t *testing.T) {
	p := &party{Network: virtual.New(1)}
	ada := p.add("Ada")
	ada.config.Autoplay, ada.config.Hero.XP = true, play.XPFor(10)
	if err := ada.Try(input.Open{Run: play.Run{Seed: 1, Place: play.Place{Depth: 3}}}); err != nil {
		t.Fatal(err)
	}
	leftInFight := 0
	for second := 0; ada.Run().Place.Depth == 3 && second < 900; second++ {
		*health(ada) = 100
		p.run(time.Second)
		if second%20 == 0 && ada.world.Ground.Arena.Act == play.Fighting {
			leftInFight++
			p, ada = goOn(t, ada, true)
		}
	}
	if run := ada.Run(); run.Place != play.CampBefore(4) || leftInFight == 0 {
		t.Fatalf("after leaving the fight %d times, it is at %+v", leftInFight, run.Place)
	}
}

func TestCopiesThatGoOnApartOnOneFloorFollowOnlyWhatTheyShared(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	shared := bo.world.Trail
	var trails []play.Trail
	for i, old := range []*Peer{bo, ada} {
		old.Apply(input.Leave{})
		run, _ := old.SavedRun()
		next := p.addAs("Ada", old.config.Token[0], nil)
		if err := next.Try(input.Open{Saved: &run}); err != nil || !reflect.DeepEqual(next.world.Trail, shared) {
			t.Fatalf("opening copy %d gave %v, %v", i, next.world.Trail, err)
		}
		next.Apply(play.Intent{Verb: play.Pause})
		trails = append(trails, next.world.Trail)
	}
	if a, b := trails[0], trails[1]; a.Follows(b) || b.Follows(a) || !a.Follows(shared) || !b.Follows(shared) {
		t.Fatalf("from %v they went on to %v", shared, trails)
	}
}
