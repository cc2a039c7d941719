package sim

import (
	"math"
	"slices"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
)

// evening is people with full bags in one room, who do only what a test says. The ledger watches them.
type evening struct {
	*run
	t    *testing.T
	said map[*player][]play.Cue
}

func newEvening(t *testing.T, people int) evening {
	t.Helper()
	e := evening{newRun(Options{Pack: packtest.BuiltIn(), Seed: 8, Players: people}), t, map[*player][]play.Cue{}}
	e.keepsLedger = true
	e.prepare = func(_ *player, config *peer.Config) { config.Autoplay = false }
	e.listen = func(p *player, cues []play.Cue) {
		e.said[p] = append(e.said[p], cues...)
	}
	for i, p := range e.players {
		p.save.hero.New, p.save.hero.XP, p.save.hero.Gold = false, play.XPFor(20), 1000
		for n := range play.BagSize {
			name := []string{"Wishbone", "Skeleton key", "Tinderbox", "Healing draught"}[min(n, 3)]
			p.save.hero.Items = append(p.save.hero.Items,
				play.RecordItem{GUID: play.GUID{1, byte(i), byte(n)}, Kind: e.Pack.Catalogue.Items.ByName(name).ID})
		}
	}
	e.until("all are in the room", e.together)
	e.wait(time.Second)
	return e
}

func (e evening) until(what string, holds func() bool) {
	e.t.Helper()
	for deadline := e.network.Now() + 2*time.Minute; !holds(); {
		if err := e.step(); err != nil {
			e.t.Fatal(err)
		}
		if e.network.Now() > deadline {
			e.t.Fatalf("never happened: %s", what)
		}
	}
}

func (e evening) wait(length time.Duration) {
	e.t.Helper()
	end := e.network.Now() + length
	e.until("time passes", func() bool { return e.network.Now() >= end })
}

// stayAway ends a player's game, until comeBack.
func (e evening) stayAway(p *player) {
	e.stop(p)
	p.joinsAt = math.MaxInt64
}

func (e evening) quit(p *player) {
	p.peer.Apply(input.Leave{})
	e.stayAway(p)
	e.wait(time.Second)
}

func (e evening) crash(p *player) {
	p.node.Kill()
	e.stayAway(p)
}

func (e evening) comeBack(p *player) {
	e.t.Helper()
	p.joinsAt = 0
	e.until("the player is back", p.playing)
	e.wait(time.Second)
}

// cutOff splits some players from the others for 20 s, and returns once they know it.
func (e evening) cutOff(side ...*player) {
	e.t.Helper()
	for _, p := range side {
		for _, other := range e.those(func(o *player) bool { return !slices.Contains(side, o) }) {
			e.network.Cut(p.node, other.node, 20*time.Second)
		}
	}
	e.until("the room has split", func() bool { return len(side[0].peer.Members()) == len(side) })
}

// leaveCamp takes the party to the first floor.
func (e evening) leaveCamp() {
	e.t.Helper()
	for _, p := range e.those((*player).playing) {
		p.peer.Apply(play.Intent{Verb: play.Ready})
	}
	e.until("the party leaves the camp", func() bool { return !e.lead().peer.Run().Place.Camp })
	e.wait(time.Second)
}

func (p *player) view() *play.View {
	v := new(play.View)
	p.peer.View(v)
	return v
}

const foundGold = 50

func (p *player) findGold() { p.hero(p.peer.World().Own()).Status.Gold += foundGold }

// do acts on the first item of that name in the bag.
func (p *player) do(verb play.Verb, name string) {
	bag := p.view().Me.Bag
	p.peer.Apply(play.Intent{
		Verb: verb, Object: bag[slices.IndexFunc(bag, func(it play.Carried) bool { return it.Kind.Name == name })].ID,
	})
}

// find has a player with a full bag find a treasure, by wishing for it.
func (e evening) find(p *player) {
	e.t.Helper()
	p.do(play.Use, "Wishbone")
	e.wait(time.Second)
	if len(p.peer.Hero().Items) != play.BagSize {
		e.t.Fatal("the treasure is not in the bag")
	}
}

func (e evening) wipe() {
	e.t.Helper()
	for _, p := range e.those((*player).playing) {
		p.fall()
	}
	e.until("the party wakes", func() bool { return e.lead().peer.World().Tally.Wipes > 0 })
}

func (e evening) wantSaid(p *player, kind play.CueKind, item string) {
	e.t.Helper()
	if !slices.ContainsFunc(e.said[p], func(c play.Cue) bool { return c.Kind == kind && names(c, item) }) {
		e.t.Errorf("no %s cue names %q", kind, item)
	}
}

func (e evening) wantHero(p *player, want play.Record) {
	e.t.Helper()
	got := p.peer.Hero()
	missing := slices.ContainsFunc(want.Items, func(it play.RecordItem) bool { return !holds(got.Items, it.GUID) })
	if missing || len(got.Items) != len(want.Items) || got.Gold != want.Gold || got.XP != want.XP {
		e.t.Errorf("the hero is\n%+v, and should be\n%+v", got, want)
	}
}

func TestWhatAHeroSoldAndBoughtElsewhereStands(t *testing.T) {
	e := newEvening(t, 2)
	guest := e.players[1]
	e.quit(guest)
	if err := e.playElsewhere(guest); err != nil {
		t.Fatal(err)
	}
	shopped := guest.save.hero
	e.comeBack(guest)
	e.wantHero(guest, shopped)
}

func TestWhatAHeroSoldAndBoughtAcrossASplitStands(t *testing.T) {
	e := newEvening(t, 3)
	guest := e.players[2]
	e.cutOff(guest)
	for range 3 {
		guest.do(play.Trade, "Healing draught")
		guest.peer.Apply(play.Intent{Verb: play.Trade, Object: guest.view().Wares[0].Stall})
	}
	shopped := guest.peer.Hero()
	e.until("all are together again", e.together)
	e.wantHero(guest, shopped)
}

func TestAWipeTakesNothingFromOneWhoHadLeftAlive(t *testing.T) {
	e := newEvening(t, 2)
	guest := e.players[1]
	e.leaveCamp()
	e.find(guest)
	guest.findGold()
	e.wait(time.Second)
	e.quit(guest)
	left := guest.save.hero
	e.wipe()
	e.comeBack(guest)
	e.wantHero(guest, left)
}

func TestANewHostFinishesWhatWasUsedAsTheOldOneDied(t *testing.T) {
	for _, name := range []string{"Wishbone", "Tinderbox", "Skeleton key"} {
		t.Run(name, func(t *testing.T) {
			e := newEvening(t, 3)
			user := e.players[2]
			e.leaveCamp()
			for _, p := range e.players {
				for _, f := range p.peer.World().Ground.Fixtures {
					f.Spent = f.Spent || f.Kind == play.Brazier
					if f.Kind == play.Chest { // this floor has no vault
						f.Kind, f.Pos = play.LockedGate, user.view().Me.Pos.Shift(3, 0)
					}
				}
			}
			e.crash(e.players[0])
			user.do(play.Use, name)
			if made := user.book().promises; len(made) != 1 || !made[0].treasure && len(made[0].fixtures) == 0 {
				t.Fatalf("the item promised nothing: %+v", made)
			}
			e.until("the promise is kept", func() bool { return len(user.book().promises) == 0 })
		})
	}
}

func TestOneWhoLeftFallenSharesInTheWipe(t *testing.T) {
	e := newEvening(t, 2)
	guest := e.players[1]
	e.leaveCamp()
	e.find(guest)
	guest.findGold()
	guest.fall()
	e.wait(time.Second / 2)
	e.quit(guest)
	want := guest.save.hero
	want.Items, want.Gold = want.Items[:play.BagSize-1], want.Gold-foundGold
	e.wipe()
	e.comeBack(guest)
	e.wantHero(guest, want)
	e.wantSaid(guest, play.ItemsForfeited, "")
}

func TestAWipeTakesOnlyWhatWasFoundHereFromOneWhoCameBack(t *testing.T) {
	e := newEvening(t, 2)
	guest := e.players[1]
	e.leaveCamp()
	guest.findGold()
	e.wait(time.Second)
	e.quit(guest)
	guest.save.hero.Gold += 700 // elsewhere
	e.comeBack(guest)
	e.wipe()
	if gold := guest.peer.Hero().Gold; gold != 1700 {
		t.Fatalf("it has %d gold", gold)
	}
}

func TestAWipeWhileCutOffFromThePartyIsUndone(t *testing.T) {
	e := newEvening(t, 3)
	guest := e.players[2]
	e.leaveCamp()
	e.find(guest)
	guest.findGold()
	e.wait(time.Second)
	had := guest.peer.Hero()
	e.cutOff(guest)
	guest.fall()
	e.until("the guest wakes", func() bool { return guest.peer.World().Tally.Wipes > 0 })
	e.until("all are together again", e.together)
	e.wantHero(guest, had)
}

func TestAGiftThatNoLongerFitsWaitsForItsHero(t *testing.T) {
	e := newEvening(t, 2)
	host, guest := e.players[0], e.players[1]
	guest.do(play.Trade, "Healing draught")
	e.wait(time.Second)
	e.crash(guest)
	host.do(play.Give, "Wishbone")
	e.wait(time.Second)
	guest.save.hero.Items = append(guest.save.hero.Items,
		play.RecordItem{GUID: play.GUID{9}, Kind: e.Pack.Catalogue.Items.ByName("Waxed coat").ID})
	shopped := guest.save.hero
	e.comeBack(guest)
	e.wantHero(guest, shopped)
	e.wantSaid(guest, play.ItemsWaiting, "Wishbone")

	e.leaveCamp()
	waiting := guest.view().Items[slices.IndexFunc(guest.view().Items, func(it play.Item) bool { return it.Mine })]
	guest.do(play.Use, "Healing draught")
	guest.peer.Apply(play.Intent{Verb: play.GoTo, Pos: waiting.Pos})
	e.until("the gift is picked up", func() bool { return guest.peer.Hero().Find(play.GUID{1, 0, 0}) >= 0 })
}

func TestAGiftAcrossASplitStands(t *testing.T) {
	for _, pair := range [][2]int{{3, 4}, {4, 3}} { // the giver is back first, or last
		e := newEvening(t, 5)
		giver, taker := e.players[pair[0]], e.players[pair[1]]
		e.cutOff(giver, taker)
		taker.do(play.Trade, "Healing draught")
		e.wait(time.Second)
		giver.do(play.Give, "Wishbone")
		e.wait(time.Second)
		gave, took := giver.peer.Hero(), taker.peer.Hero()
		if len(gave.Items) == play.BagSize {
			t.Fatal("nothing was given")
		}
		e.until("all are together again", e.together)
		e.wantHero(giver, gave)
		e.wantHero(taker, took)
	}
}

func TestComingBackRenewsNoSkillAndPicksUpNothingThatWasDropped(t *testing.T) {
	e := newEvening(t, 2)
	guest := e.players[1]
	e.leaveCamp()
	e.quit(guest)
	e.comeBack(guest)
	guest.do(play.Drop, "Wishbone")
	e.wait(time.Second)
	dropped, at := guest.peer.Hero(), guest.view().Me.Pos
	e.quit(guest)
	e.comeBack(guest)
	if me := guest.view().Me; me.Pos != at || me.Cooldowns[0] == 0 {
		t.Errorf("it is at %v, not %v, with waits of %v", me.Pos, at, me.Cooldowns)
	}
	e.wantHero(guest, dropped)
}

func TestAGiftThatCrossesAChangeOfHeroGoesToTheNewOne(t *testing.T) {
	e := newEvening(t, 2)
	host, guest := e.players[0], e.players[1]
	guest.do(play.Trade, "Healing draught")
	e.wait(time.Second)
	host.do(play.Give, "Wishbone")
	if err := guest.peer.Try(input.Swap{Hero: play.NewHero("Di", e.Pack.Catalogue.Jobs[0])}); err != nil {
		t.Fatal(err)
	}
	e.network.RunUntil(e.network.Now() + time.Second) // with no checks, since the books do not follow a change of hero
	if hero := guest.peer.Hero(); hero.Name != "Di" || hero.Find(play.GUID{1, 0, 0}) < 0 {
		t.Fatalf("the hero is %+v", hero)
	}
}
