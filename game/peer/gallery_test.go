package peer

import (
	"slices"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/peer/peertest"
	"lanternfall/game/play"
	"lanternfall/net/virtual"
)

// inGallery has a room of that many go in.
func inGallery(t *testing.T, people int) *party {
	t.Helper()
	p := &party{Network: virtual.New(1)}
	ada := p.add("Ada")
	if err := ada.Try(input.Open{Run: peertest.GalleryRun()}); err != nil {
		t.Fatal(err)
	}
	door := peertest.BringGallery(ada.World())
	for _, name := range []string{"Bo", "Cy", "Di", "Ed"}[:people-1] {
		p.join(name)
	}
	ada.Apply(play.Intent{Verb: play.Choose, Object: door})
	p.run(time.Second)
	return p
}

func prizesOf(p *Peer) (count int) {
	for _, it := range p.World().Audit().Store.Items {
		if it.For == p.World().Own() && it.Bag == 0 || it.Bag == p.World().Own() {
			count++
		}
	}
	return count
}

func TestTheGalleryPaysWhomTheCuratorMissesThoughTheHostIsLost(t *testing.T) {
	for people := 1; people <= 5; people++ {
		p, had := inGallery(t, people), map[*Peer]int{}
		for i, peer := range p.peers {
			v := seenBy(peer)
			if had[peer] = prizesOf(peer); peer.Mode() != hide.ID || !v.Gallery || v.Me.Hides != (i < play.Seats) ||
				v.Scene.Name != "The Drowned Cistern" || !v.Player(hide.Curator).Hunts {
				t.Fatalf("of %d, player %d is in mode %d with %+v", people, i+1, peer.Mode(), v.Players)
			}
		}
		stayers := p.peers
		if people > 1 {
			p.run(32 * time.Second)
			p.nodes[0].Kill()
			stayers = stayers[1:]
		}
		p.until(t, stayers[0], hide.Reveal, 2*time.Minute)
		missed := slices.DeleteFunc(slices.Clone(stayers), func(o *Peer) bool { return !seenBy(o).Me.Hidden() })
		p.run(40 * time.Second)
		for _, peer := range stayers {
			won := prizesOf(peer) - had[peer]
			if peer.Mode() != mode.Dungeon || peer.World().OpenGallery() != 0 || won > 1 ||
				(won == 1) != slices.Contains(missed, peer) || peer.Report().Desyncs > 0 {
				t.Errorf("of %d, %s has won %d, and is in mode %d", people, peer.Hero().Name, won, peer.Mode())
			}
		}
	}
}
