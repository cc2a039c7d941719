//go:build soak

package sim

import (
	"flag"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
)

var roomSeeds = flag.Int("room-seeds", 50, "how many seeds each idea of a room is played with faults")

// atRoom plays a floor whose heroes are set down at its room as they arrive.
func atRoom(o Options) *run {
	r, placed := newRun(o), map[*player]bool{}
	r.listen = func(p *player, _ []play.Cue) {
		w := p.peer.World()
		room := play.Room{RoomFacts: w.Ground.Room, Drawn: w.Catalogue.Rooms.ByID(w.Ground.Room.ID)}
		for _, h := range w.Heroes {
			if h.ID == w.Own() && h.Standing() && w.Ground.Begun && room.Waits() && !placed[p] {
				h.Status.Pos, placed[p] = room.Porch(), true
			}
		}
	}
	return r
}

func TestRoomsOfEachIdeaHoldThroughFaults(t *testing.T) {
	cat, seeds := content.BuiltIn(), map[string][]Options{}
	for seed := uint64(8001); seed < 20_000; seed++ {
		o := Options{Pack: packtest.BuiltIn(), Seed: seed, Players: 3, Faults: true, Limit: 30 * time.Second}
		o.From = 1 + content.FloorsPerBiome*int(seed%uint64(len(cat.Biomes)))
		if idea := floorgen.ItineraryOf(cat, seed, o.From).Room.Idea; len(seeds[idea]) < *roomSeeds {
			seeds[idea] = append(seeds[idea], o)
		}
	}
	for idea, all := range seeds {
		t.Run(idea, func(t *testing.T) {
			t.Parallel()
			met := 0
			for _, o := range all {
				r := atRoom(o)
				if err := r.play(); err != nil {
					t.Error(o.Seed, err)
				}
				met += min(1, r.Rooms.Met)
			}
			if t.Logf("%d of %d runs came to the room", met, len(all)); 2*met < len(all) {
				t.Error("that is too few to tell")
			}
		})
	}
}

func TestRoomsAndFightsWithTwelveMothsStayWithinTheirBytes(t *testing.T) {
	const most = 25_000
	for seed := uint64(8001); seed < 8005; seed++ {
		result := Run(Options{Pack: packtest.BuiltIn(), Seed: seed, Players: 16, From: 7, Limit: time.Minute})
		bytes := 0
		for _, report := range result.Reports {
			bytes += report.PayloadBytes
		}
		rate := float64(bytes) / result.Played.Seconds()
		if t.Logf("seed %d: %.0f B/s", seed, rate); result.Err != nil || rate >= most {
			t.Error("that is too much, or", result.Err)
		}
	}
}

func TestRoomsHoldWithSixteenPeersAndFaults(t *testing.T) {
	for seed := uint64(8001); seed < 8007; seed++ {
		r := atRoom(Options{Pack: packtest.BuiltIn(), Seed: seed, Players: 16, Faults: true, Limit: 45 * time.Second})
		if err := r.play(); err != nil {
			t.Error(seed, err)
		}
	}
}
