package peer

import (
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/input"
	"lanternfall/game/mode/hide"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/net/virtual"
)

func hostWithStarter(t *testing.T) (*party, *Peer) {
	t.Helper()
	p := &party{Network: virtual.New(1)}
	p.pack, _ = packtest.BuiltIn().With(packtest.Starter())
	ada := p.add("Ada")
	if err := ada.Try(input.Open{Run: play.Run{Seed: 1, Place: play.Place{Depth: 1}}}); err != nil {
		t.Fatal(err)
	}
	p.pack = nil
	return p, ada
}

func roomOf(p *Peer) play.Room {
	facts := p.World().Ground.Room
	return play.Room{RoomFacts: facts, Drawn: p.World().Catalogue.Rooms.ByID(facts.ID)}
}

func TestLateGuestsPlayTheHostsPackAfterItHasLeft(t *testing.T) {
	p, ada := hostWithStarter(t)
	p.run(5 * time.Second)
	bo := p.join("Bo")
	ada.Apply(input.Leave{})
	p.run(2 * time.Second)
	cy := p.add("Cy")
	cy.Apply(input.Join{Addr: p.nodes[1].Addr})
	p.run(20 * time.Second)
	for _, guest := range []*Peer{bo, cy} {
		r := guest.Report()
		if roomOf(guest).Drawn.Name != "The Back Door" || !slices.Equal(r.Packs, []string{"starter"}) ||
			r.Checks == 0 || r.Desyncs+r.FramesRefused > 0 {
			t.Errorf("%s is in %s, and reports %+v", guest.Hero().Name, roomOf(guest).Drawn.Name, r)
		}
	}
	bo.Apply(input.Move{To: hide.ID})
	bo.Apply(intent{Verb: hide.BeginMatch})
	p.until(t, cy, hide.Hunt, 2*time.Minute)
	if name := seenBy(cy).Scene.Name; name != "The Cooperage" || bo.Game(hide.ID).Audit() != cy.Game(hide.ID).Audit() {
		t.Errorf("the newcomer hunts in %s, or in another match", name)
	}
	if len(packtest.BuiltIn().Addons) > 0 {
		t.Error("the pack that guests share has been changed")
	}
}

func TestASavedRunGoesOnWithoutItsPack(t *testing.T) {
	p, ada := hostWithStarter(t)
	p.run(time.Second)
	room := roomOf(ada)
	saved, _ := ada.SavedRun()
	alone := New(Config{
		Pack: packtest.BuiltIn(), Hero: ada.Hero(), Token: ada.config.Token, Autoplay: true,
		Entropy: rand.NewChaCha8([32]byte{9}), Log: slog.New(slog.DiscardHandler),
	})
	if err := alone.Try(input.Open{Saved: &saved}); err != nil {
		t.Fatal(err)
	}
	if gate := alone.World().Ground.Terrain.At(room.Find('G')); gate != floor.Ground || roomOf(alone).Drawn != nil {
		t.Errorf("the gate is %v", gate)
	}
	for now := time.Duration(0); alone.Run().Place.Depth == 1; now += time.Second / 10 {
		if alone.Apply(input.Time(now)); now > 10*time.Minute {
			t.Fatalf("it never leaves the floor of room %d", room.ID-content.FirstAddedRoom)
		}
	}
}
