package dungeon

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// optionsDo says what each option's text promises, for each of its outcomes. Beside the words of try there are:
//
//	gets:X     the chooser alone gains that item, or a treasure; all:treasure is one for each
//	loses      the item that it took is gone; tempers:X that it has that affix; trades-up that a rarer one came
//	band, champion    who comes
var optionsDo = map[string]string{
	"Throw in gold":            "gets:treasure | gets:Pail_of_water !gets:treasure",
	"Climb down for the coins": "me:gold !friend:gold me:Soaked",
	"Become an exhibit":        "me:healed",
	"Work a piece":             "tempers me:hurt",
	"Pocket the coal":          "me:Flame-handed",
	"Give her a potion":        "loses maps me:Keen-eyed",
	"Take her pack":            "gets:treasure me:Blinded",
	"Wake it":                  "champion all:treasure",
	"Pick at the edges":        "friend:gold !champion | friend:gold !champion | friend:gold champion",
	"Give her your light":      "me:Blinded me:Keen-eyed",
	"Turn it up":               "me:Radiant lasts:Exposed",
	"Ring it":                  "band friend:xp all:treasure",
	"Eat first":                "me:whole friend:cured raises",
	"Drink":                    "me:Bloodthirsty lasts:Exposed",
	"Give to it":               "me:hurt gets:Healing_draught",
	"Stake gold":               "me:gold | !me:gold",
	"Stake a piece":            "trades-up | loses !trades-up",
	"Take the ring":            "me:Thorned me:Chilled",
	"Take the seed":            "me:hurt gets:Bramble_seed",
	"Ride it":                  "me:at-stairs !friend:moved",
	"Break open the crate":     "gets:Blasting_keg band",
	"From your feet":           "me:Focused me:Chilled",
	"From your purse":          "gets:Stopped_watch",
	"The crate that ticks":     "gets:Bottled_comet",
	"The crate that sloshes":   "gets:Dawn_cordial",
	"All three":                "gets:Bottled_comet gets:Dawn_cordial gets:treasure champion",
	"Swap a piece":             "loses trades-up",
	"Swap faces":               "me:Furious me:Blinded",
	"Read the notebook":        "me:xp friend:xp",
	"Carry her lamp on":        "me:Radiant !friend:Radiant",
	"Pay the tithe":            "me:Warded",
	"Rob it":                   "me:gold lasts:Exposed",
	"Feed it a piece":          "loses gets:treasure",
	"Feed it a finger":         "me:hurt gets:treasure",
	"Make it keen":             "tempers:Keen",
	"Make it stout":            "tempers:Stout",
	"Make it hale":             "tempers:Hale",
	"Make it wise":             "tempers:Wise",
	"Make it thirsty":          "tempers:Thirsty",
	"Make it rimed":            "tempers:Rimed",
	"A sealed parcel":          "gets:treasure",
	"Trade a piece up":         "loses trades-up",
	"Pepper stew":              "lasts:Flame-handed",
	"Nettle pie":               "lasts:Thorned",
	"Carrot soup":              "lasts:Keen-eyed",
	"Chart the way":            "charts",
	"Two coils of rope":        "gets:Well_rope",
	"Bet on yourself":          "bets",
	"Post a bounty":            "bounty",
	"A taller wick":            "lasts:Radiant",
}

// meet puts an event or a resident on a tile, and returns it.
func (t *table) meet(kind play.FixtureKind, which content.ID, p floor.Point) play.Instance {
	t.host().emit(&event.Fixture{Kind: kind, Which: which, At: p})
	t.host().settle()
	t.deliver()
	return t.host().state.FixtureAt(p).ID
}

// chooseIn has a new trial's user take an option, and notes all that comes of it.
func chooseIn(t *testing.T, kind play.FixtureKind, m *content.Meeting, slot int, luck int) *trial {
	t.Helper()
	tr, option := newTrial(t), &m.Options[slot]
	p := tr.user
	for range luck {
		p.Dice.Uint64()
	}
	taken := tr.give(p, "Short sword")
	if option.Takes == content.APotion {
		taken = p.carried("Healing draught").ID
	}
	with := tr.meet(kind, m.ID, userAt)
	tr.wear()
	p.me().Status.Gold = 1000 + option.Price(1)
	had := slices.Clone(p.Ground.Store.Items)
	tr.watch(tick.Second/2, func() {
		tr.before.heroes[0].Gold = 1000 // so that only what it gains or loses beyond the price shows
		p.do(play.Intent{Verb: play.Choose, Object: with, Slot: slot, Item: taken})
	})
	if tr.saw["me:robbed"] || !tr.saw["me:gold"] && p.me().Status.Gold != 1000 {
		t.Errorf("it has %d gold, where the price leaves 1000", p.me().Status.Gold)
	}
	seen := tr.friend
	for _, it := range seen.Ground.Store.Items {
		piece := seen.state.KindOf(it)
		for _, a := range piece.Affixes {
			if a != nil && it.ID == taken {
				tr.note("tempers", true)
				tr.note("tempers:"+a.Name, true)
			}
		}
		if it.Bag == p.Own() && !slices.ContainsFunc(had, func(o *item.Item) bool { return o.ID == it.ID }) {
			tr.note("gets:"+strings.ReplaceAll(piece.Name, " ", "_"), seen.owns(named(piece.Name)) <= 3)
			tr.note("gets:treasure", floorgen.Treasure(piece.Item) && seen.owns(floorgen.Treasure) == 0)
			tr.note("trades-up", piece.Slot == content.RightHand && piece.Rarity == content.Uncommon)
		}
	}
	tr.note("all:treasure", p.owns(floorgen.Treasure) == 1 && seen.owns(floorgen.Treasure) == 1)
	tr.note("loses", seen.Ground.Store.Find(taken) == nil)
	tr.note("band", len(seen.Enemies) >= 3)
	tr.note("champion", seen.enemies(func(e *enemy.Enemy) bool { return e.Species.Elite != nil }) == 1)
	tr.note("charts", seen.Dealings.Charted)
	tr.note("bets", slices.Contains(seen.Dealings.Wagers, p.Own()))
	tr.note("bounty", slices.Contains(seen.Dealings.Bounties, p.Own()))
	p.me().Status.Ailments = 0
	tr.run(1)
	for a := range cat.Each(p.me().Status.Ailments) {
		tr.note("lasts:"+a.Name, true)
	}
	return tr
}

func testOptions(t *testing.T, kind play.FixtureKind, m *content.Meeting) {
	t.Helper()
	for slot, option := range m.Options {
		t.Run(m.Name+"/"+option.Name, func(t *testing.T) {
			t.Parallel()
			wants, left := strings.Split(optionsDo[option.Name], "|"), slices.Clone(option.Outcomes)
			if len(wants) != len(left) || wants[0] == "" {
				t.Fatal("the test does not say what it should do")
			}
			for luck := 0; len(left) > 0; luck++ {
				if luck == 30 {
					t.Fatalf("never drawn: %s", left[0].Says)
				}
				tr := chooseIn(t, kind, m, slot, luck)
				drawn := slices.IndexFunc(option.Outcomes, func(o content.Outcome) bool {
					return tr.user.told(play.Narrated, o.Says)
				})
				left = slices.DeleteFunc(left, func(o content.Outcome) bool {
					return o.Execute == option.Outcomes[drawn].Execute
				})
				for _, word := range strings.Fields(wants[drawn]) {
					if word, negated := strings.CutPrefix(word, "!"); tr.saw[word] == negated {
						t.Errorf("%s is %v; there was %s", word, negated, tr)
					}
				}
			}
		})
	}
}

func TestEveryEvent(t *testing.T) {
	for _, e := range cat.Encounters {
		testOptions(t, play.Encounter, &e.Meeting)
	}
}

func TestEveryService(t *testing.T) {
	for _, f := range cat.Folk {
		testOptions(t, play.Resident, &f.Meeting)
	}
}

func TestEachHeroAnswersAnEventOnceAndALateJoinerToo(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`..1.......`)
	climb := play.Intent{
		Verb: play.Choose, Object: tb.meet(play.Encounter, cat.Encounters.ByName("The wishing well").ID, at(2, 0)),
		Slot: 1,
	}
	tb.host().do(climb)
	tb.host().do(climb)
	late := tb.join(2, newcomer())
	late.place(at(9, 0))
	late.do(climb)
	tb.run(1)
	if !late.told(play.TooFar) || !late.view().Meetings[0].Open() || tb.host().view().Meetings[0].Open() {
		t.Error("it should be open to the late joiner alone, from close by")
	}
	late.place(at(1, 0))
	late.do(climb)
	tb.agree()
	if first, second := tb.host().me().Status.Gold, late.me().Status.Gold; first != 50 || second != 50 {
		t.Errorf("they have %d and %d gold", first, second)
	}
}

func TestOfTwoAnswersToASharedEventOnlyTheFirstCounts(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena(`123`)
	read := play.Intent{
		Verb: play.Choose, Object: tb.meet(play.Encounter, cat.Encounters.ByName("The first lamplighter").ID, at(1, 0)),
	}
	tb.players[1].do(read)
	tb.players[2].do(read)
	tb.agree()
	if xp := tb.host().me().Status.XP; xp != 90 || !tb.players[2].told(play.TooLate) {
		t.Errorf("the party gained %d", xp)
	}
}

func TestAnOptionThatCannotBeHadCostsNothing(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	p, smith := tb.players[1], tb.meet(play.Resident, cat.Folk.ByName("Marl the smith").ID, at(0, 0))
	sword := p.carried("Short sword").ID
	p.me().Status.Gold = 219
	p.do(play.Intent{Verb: play.Choose, Object: smith, Item: sword})
	for _, forged := range []event.AskOption{
		{Meeting: smith, Option: 6, Item: sword}, {
			Meeting: smith, Option: -1, Item: sword,
		}, {Meeting: sword}, {Meeting: smith},
		{Meeting: smith, Item: p.carried("Healing draught").ID}, {
			Meeting: smith, Item: tb.host().carried("Short sword").ID,
		},
	} {
		forged.Hero = p.Own()
		p.emit(&forged)
	}
	p.settle()
	tb.agree()
	if p.me().Status.Gold != 219 || len(p.Dealings.Answers) > 0 || len(p.Requests) > 0 {
		t.Errorf("it has %d gold, after %v", p.me().Status.Gold, p.Dealings.Answers)
	}
}

// hire has the host's hero, who has freed all the folk, buy a service at the camp that the party is at.
func (t *table) hire(service string) {
	t.Helper()
	p := t.host()
	p.me().Status.Folk, p.me().Status.Gold = content.Set(1<<len(cat.Folk)-1), 1000
	p.settle()
	for _, m := range p.view().Meetings {
		if slot := slices.IndexFunc(m.Options, func(o content.Option) bool { return o.Name == service }); slot >= 0 {
			p.do(play.Intent{Verb: play.Choose, Object: m.Fixture, Slot: slot})
		}
	}
	t.deliver()
}

// rest takes the party from a cleared boss floor to the next camp, by the stairs.
func (t *table) rest() {
	t.Helper()
	t.clear()
	t.host().place(t.host().state.Stairs().Pos)
	t.until("the camp", func() bool { return t.host().Ground.Place.Camp })
}

func TestAMealLastsUntilTheNextCamp(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.hire("Nettle pie")
	tb.hire("Nettle pie")
	p := tb.host()
	if p.me().Status.Gold != 1000 {
		t.Error("it was sold twice")
	}
	tb.descend(3, nil)
	tb.run(1)
	if p.Dealings.Bound(p.me().Hero) != ailment("Thorned") {
		t.Error("it did not last three floors")
	}
	tb.rest()
	tb.run(1)
	if p.me().Status.Ailments != 0 {
		t.Error("it outlasted the camp")
	}
}

func TestAChartMapsEachFloorAndOpensItsSecretDoor(t *testing.T) {
	tb := newTable(t, "Warden")
	p := tb.host()
	tb.descend(5, nil)
	if len(p.fixtures(play.SecretDoor)) != 1 || p.Seen.Has(p.state.Stairs().Pos) {
		t.Fatal("with no chart the door should be shut, and the stairs unseen")
	}
	p.host.Travel(play.CampBefore(4))
	tb.hire("Chart the way")
	tb.descend(5, nil)
	if p.fixtures(play.SecretDoor) != nil || !p.Seen.Has(p.state.Stairs().Pos) {
		t.Error("it did nothing")
	}
}

func TestABetPaysOnlyOneWhoNeverFell(t *testing.T) {
	for falls, want := range map[bool]int{false: 1, true: 0} {
		tb := newTable(t, "Warden")
		p := tb.host()
		tb.hire("Bet on yourself")
		tb.descend(3, nil)
		if falls {
			p.fall()
			p.me().Status.Health = 50
		}
		tb.clear()
		p.Ground.Store.Destroy(func(it *item.Item) bool { return it.Bag == 0 })
		tb.rest()
		if got := p.owns(func(it *content.Item) bool { return it.Rarity == content.Legendary }); got != want {
			t.Errorf("fell: %v, and won %d", falls, got)
		}
	}
}

func TestABountyAddsAnEliteThatLeavesTreasure(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.hire("Post a bounty")
	tb.descend(1, nil)
	p := tb.host()
	elite := pick.First(p.Enemies, func(e *enemy.Enemy) bool { return e.Species.Elite != nil })
	p.emit(&event.Death{Enemy: elite.Facts.ID, At: elite.Pos})
	p.settle()
	tb.agree()
	if mine, theirs := p.owns(floorgen.Treasure), tb.players[1].owns(floorgen.Treasure); mine != 1 || theirs != 0 {
		t.Errorf("the poster has %d, and a friend %d", mine, theirs)
	}
}

func TestACaptiveWaitsUntilFreedAndThenLivesInTheCamps(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	p, smith := tb.players[1], cat.Folk.ByName("Marl the smith")
	tb.descend(3, nil)
	tb.descend(4, nil) // without freeing her
	p.place(p.fixtures(play.Captive)[0].Shift(1, 0))
	tb.run(1)
	for _, freer := range tb.players {
		if record, _ := freer.Record(); !record.Folk.Has(smith.ID) || !freer.told(play.Thanked, smith.Thanks) {
			t.Fatalf("player %d has the folk %b", freer.id, record.Folk)
		}
	}
	tb.descend(4, nil)
	if p.fixtures(play.Captive) != nil {
		t.Error("she is caged again")
	}
	record, _ := p.Record()
	elsewhere := newTable(t, "Warden")
	elsewhere.join(2, Arrival{Hero: record})
	elsewhere.run(2)
	if met := elsewhere.host().view().Meetings; len(met) != 1 || met[0].Folk != smith {
		t.Errorf("in another room's camp there are %v", met)
	}
	elsewhere.agree()
}

func TestASecretDoorOpensToAHeroBesideIt(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`2.1.#..`)
	tb.meet(play.SecretDoor, 0, at(4, 0))
	if tb.host().Ground.Terrain.Walkable(at(4, 0)) {
		t.Fatal("it is open already")
	}
	tb.players[1].place(at(3, 0))
	tb.agree()
	if !tb.players[1].Ground.Terrain.Walkable(at(4, 0)) {
		t.Error("it stayed shut")
	}
}
