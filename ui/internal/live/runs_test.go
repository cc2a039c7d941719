package live

import (
	"bytes"
	"errors"
	"log/slog"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
)

func waiting(t *testing.T, s store.Store) []store.Run {
	t.Helper()
	runs, err := s.Runs()
	if err != nil {
		t.Fatal(err)
	}
	return runs
}

// withRuns returns a data directory in which Ada has that many runs, on floor 5.
func withRuns(t *testing.T, count int) store.Store {
	s := store.Open(t.TempDir())
	slot := s.Adopt(play.NewHero("Ada", packtest.BuiltIn().Catalogue.Jobs[0]))
	defer slot.Release()
	for seed := range uint64(count) {
		storetest.Plant(t, slot, play.Run{Seed: seed, Place: play.Place{Depth: 5}})
	}
	return s
}

func joining(host *Session) Options {
	return Options{Way: Join, Address: host.Invitation().Addresses[0]}
}

// goDown takes a room from its camp to the first floor.
func goDown(t *testing.T, all ...*Session) {
	t.Helper()
	for _, s := range all {
		s.Send(play.Intent{Verb: play.Ready})
	}
	for _, s := range all {
		until(t, s, "the first floor", func(f *Frame) bool {
			return f.View.Place == play.Place{Depth: 1} && !f.View.Loading
		})
	}
}

func TestTheRunIsSavedAtEachFloorAndResumedWhereItWasLeft(t *testing.T) {
	s := store.Open(t.TempDir())
	first := start(t, s, Options{Way: Host, Seed: new(uint64(9))})
	first.Send(play.Intent{Verb: play.Ready})
	floor1 := until(t, first, "the floor is saved", func(*Frame) bool {
		return slices.ContainsFunc(waiting(t, s), func(r store.Run) bool { return r.Place == play.Place{Depth: 1} })
	})
	first.Send(play.Intent{Verb: play.Explore})
	until(t, first, "the hero moves", func(f *Frame) bool { return f.View.Me.Pos != floor1.View.Me.Pos })
	first.SetBelt([]content.ID{0, 0, 7})
	left := first.Leave()
	var last, f Frame
	first.Read(&last)

	again := start(t, s, Options{Way: Solo})
	report := again.Leave()
	again.Read(&f)
	if f.View.Me.Pos != last.View.Me.Pos || f.View.Place != last.View.Place || report.SaveCode != left.SaveCode ||
		!f.View.Waits || !slices.Equal(again.Belt(), first.Belt()) || len(waiting(t, s)) != 1 {
		t.Fatalf("it resumed at %v of %v, with the belt %v", f.View.Me.Pos, f.View.Place, again.Belt())
	}
}

func TestAGuestKeepsTheRunBesideTheirOwnAndCanHostIt(t *testing.T) {
	hosts, guests := store.Open(t.TempDir()), withRuns(t, 1)
	own := waiting(t, guests)[0]
	host := start(t, hosts, Options{Way: Host, Seed: new(uint64(9))})
	guest := start(t, guests, joining(host))
	goDown(t, host, guest)
	guest.Leave()
	host.Leave()

	runs := waiting(t, guests)
	if len(runs) != 2 || runs[0].Seed != 9 || runs[0].Own || !bytes.Equal(runs[1].State, own.State) {
		t.Fatalf("the guest has %d runs, the last of seed %d", len(runs), runs[0].Seed)
	}
	alone := start(t, guests, Options{Way: Solo})
	until(t, alone, "their own run", func(f *Frame) bool { return f.View.Depth == 5 })
	alone.Leave()

	host = start(t, guests, Options{Way: Host, Run: &runs[0]})
	guest = start(t, hosts, joining(host))
	until(t, guest, "both are on that floor", func(f *Frame) bool {
		return f.View.Seed == 9 && f.View.Place == play.Place{Depth: 1} && len(f.View.Heroes) == 2
	})
	guest.Leave()
	host.Leave()
	if a, b := waiting(t, hosts), waiting(t, guests); len(a) != 1 || !a[0].Own || len(b) != 2 {
		t.Fatalf("they have %d and %d runs", len(a), len(b))
	}
}

func TestAFounderWhoRejoinsKeepsThePartysRun(t *testing.T) {
	founders := store.Open(t.TempDir())
	founder := start(t, founders, Options{Way: Host})
	guest := start(t, store.Open(t.TempDir()), joining(founder))
	defer guest.Leave()
	founder.Crash(ErrCrashed)
	founder.Leave()
	until(t, guest, "the guest is the host", func(f *Frame) bool { return f.Host })
	founder = start(t, founders, joining(guest))
	goDown(t, guest, founder)
	founder.Leave()
	if runs := waiting(t, founders); len(runs) != 1 || runs[0].Place != (play.Place{Depth: 1}) {
		t.Fatalf("the founder has %d runs", len(runs))
	}
}

func TestACopyThatWentItsOwnWayIsKeptBesideTheParty(t *testing.T) {
	slot := withRuns(t, 0).Adopt(play.NewHero("Ada", packtest.BuiltIn().Catalogue.Jobs[0]))
	defer slot.Release()
	together := play.Trail{}.With(1).With(2)
	for i, c := range []struct {
		trail play.Trail
		runs  int
	}{{together, 1}, {together.With(3), 1}, {together.With(4), 2}, {together.With(4).With(5), 2}} {
		err := (&runKeeper{mayAdd: true}).keep(slot, play.SavedRun{Trail: c.trail, State: []byte{'1' + byte(i)}}, false)
		if got := len(slot.Runs()); err != nil || got != c.runs {
			t.Fatalf("after %v there are %d runs: %v", c.trail, got, err)
		}
	}
}

func TestAHeroLoadedAtALoneCampStandsInItAndTakesOverTheRun(t *testing.T) {
	s := store.Open(t.TempDir())
	host := start(t, s, Options{Way: Host})
	if err := host.Swap(s.Adopt(play.NewHero("Bo", packtest.BuiltIn().Catalogue.Jobs[1]))); err != nil {
		t.Fatal(err)
	}
	guest := start(t, store.Open(t.TempDir()), joining(host))
	defer guest.Leave()
	for _, session := range []*Session{host, guest} {
		until(t, session, "both are there", func(f *Frame) bool { return len(f.View.Heroes) == 2 })
		session.read(func(p *peer.Peer) {
			for _, h := range p.World().Heroes {
				if !p.World().Ground.Terrain.At(h.Status.Pos).Walkable() {
					t.Errorf("%s stands in the rock at %v", h.Name, h.Status.Pos)
				}
			}
		})
	}
	goDown(t, host, guest)
	host.Leave()
	if runs := waiting(t, s); len(runs) != 1 || runs[0].Hero != "Bo" || runs[0].Place.Camp {
		t.Fatalf("there are %d runs, the last %s's at %+v", len(runs), runs[0].Hero, runs[0].Place)
	}
}

func TestAtTheLimitNoRunIsDroppedUnasked(t *testing.T) {
	s := withRuns(t, store.MostRuns)
	slot := s.ClaimLast(func(play.Record) bool { return true })
	_, err := Start(t.Context(), Options{Slot: slot, Fresh: true, Log: slog.New(slog.DiscardHandler)})
	slot.Release()
	if !errors.Is(err, ErrTooManyRuns) {
		t.Fatalf("a new run began with %v", err)
	}
	start(t, s, Options{}).Leave() // going on adds none
	bot := start(t, s, Options{Seed: new(uint64(99)), Autoplay: true})
	bot.Leave()
	runs := waiting(t, s)
	if len(runs) != store.MostRuns || runs[0].Seed == 99 || len(bot.Warnings()) != 1 {
		t.Fatalf("there are %d runs, and the warnings %q", len(runs), bot.Warnings())
	}
}
