package peer

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/pack"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/virtual"
)

type party struct {
	*virtual.Network
	pack  *pack.Pack // of the next peer, if it is not the game's own
	peers []*Peer
	nodes []*virtual.Node
}

func (p *party) add(name string) *Peer { return p.addAs(name, byte(len(p.peers)+1), nil) }

func (p *party) addAs(name string, token byte, doll []dotlog.Dot) *Peer {
	cat, node := content.BuiltIn(), p.Add()
	n := byte(len(p.peers) + 1)
	peer := New(Config{
		Pack:  cmp.Or(p.pack, packtest.BuiltIn()),
		Hero:  play.Record{Name: name, Job: cat.Jobs[0].ID, Camp: 1, New: true},
		Token: room.Token{token}, Doll: doll, Network: node,
		Identity: node.Identity, Door: room.Door{Open: true},
		Entropy: rand.NewChaCha8([32]byte{n}), Log: slog.New(slog.DiscardHandler),
	})
	node.Listener = Links(peer.Apply)
	peer.Apply(input.Time(p.Now()))
	p.peers, p.nodes = append(p.peers, peer), append(p.nodes, node)
	return peer
}

func hostRoom(t testing.TB, bots int) (*party, *Peer) {
	t.Helper()
	p := &party{Network: virtual.New(1)}
	peer := p.add("Ada")
	if err := peer.Try(input.Open{Run: play.Run{Seed: 1, Place: play.CampBefore(1)}, Bots: bots}); err != nil {
		t.Fatal(err)
	}
	return p, peer
}

func (p *party) join(name string) *Peer {
	peer := p.add(name)
	peer.Apply(input.Join{Addr: p.nodes[0].Addr})
	p.run(time.Second)
	return peer
}

func (p *party) run(length time.Duration) {
	for end := p.Now() + length; p.Now() < end; {
		p.RunUntil(p.Now() + tick.Length)
		for i, peer := range p.peers {
			if p.nodes[i].Awake() {
				peer.Apply(input.Time(p.Now()))
			}
		}
	}
}

func names(p *Peer) (names []string) {
	var v play.View
	p.View(&v)
	for _, h := range v.Heroes {
		names = append(names, h.Name)
	}
	return names
}

func chatOf(p *Peer) (lines []string) {
	for _, cue := range p.TakeCues() {
		if cue.Kind == play.Chat {
			lines = append(lines, cue.Name+": "+cue.Quote)
		}
	}
	return lines
}

func TestNamesAndChatFromAPeerAreOnlyText(t *testing.T) {
	p, ada := hostRoom(t, 0)
	eve := p.join("\x1b]0;x\x07Eve")
	eve.room.Broadcast(kindChat, 0, []byte("\x1b[2Jhi\r\nthere\u009b"))
	p.run(time.Second)
	if got := chatOf(ada); !slices.Equal(got, []string{"]0;xEve: [2Jhi there"}) || ada.Members()[1].Name != "]0;xEve" {
		t.Fatalf("chat %q, name %q", got, ada.Members()[1].Name)
	}
}

func TestChatHasARateAtBothEnds(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo, said := p.join("Bo"), 0
	for range 20 {
		if bo.Try(input.Say("hi")) == nil {
			said++
		}
	}
	for range 100 {
		bo.room.Broadcast(kindChat, 0, []byte("spam"))
	}
	p.run(time.Second)
	if heard := len(chatOf(ada)); said != 5 || heard != 15 || bo.Try(input.Say("again")) != nil {
		t.Fatalf("said %d, heard %d", said, heard)
	}
}

func TestABotGivesUpItsSeatAndTheRestMoveWithTheHost(t *testing.T) {
	p, _ := hostRoom(t, 3)
	twin := p.join("Ada")
	if got := names(twin); !slices.Equal(got, []string{"Ada", "Ada2", "Ember", "Snuff"}) || twin.Hero().Name != "Ada" {
		t.Fatalf("the party is %v", got)
	}
	p.nodes[0].Kill()
	p.run(6 * time.Second)
	if got := names(twin); len(got) != 4 || !slices.Contains(got, "Tallow") || len(twin.world.Bots()) != 3 {
		t.Fatalf("after the host's death the party is %v", got)
	}
	twin.Apply(play.Intent{Verb: play.Ready})
	p.run(5 * time.Second)
	var v play.View
	twin.View(&v)
	start := v.Me.Pos
	twin.Apply(play.Intent{Verb: play.Explore})
	p.run(3 * time.Second)
	// They fight whatever has woken, and then close up.
	for twin.View(&v); slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool {
		return e.After != play.NoSeat
	}) && p.Now() < time.Minute; twin.View(&v) {
		p.run(2 * time.Second)
	}
	if v.Me.Pos == start {
		t.Fatal("the leader went nowhere")
	}
	for _, h := range v.Heroes {
		if d := h.Pos.Sub(v.Me.Pos); v.Camp || max(d.X, -d.X, d.Y, -d.Y) > 3 {
			t.Errorf("%s did not follow: it is at %v, and its leader at %v", h.Name, h.Pos, v.Me.Pos)
		}
	}
}

func TestASwapOutlivesTheHostThatWasAsked(t *testing.T) {
	p, _ := hostRoom(t, 0)
	bo, cy := p.join("Bo"), p.join("Cy")
	other := play.Record{
		Name: "Veteran", Job: 2, XP: 500, Gold: 77, Camp: 4,
		Items: []play.RecordItem{{GUID: play.GUID{1}, Kind: 18, Affixes: content.Affixes{2}, Equipped: true}},
	}
	p.nodes[0].Kill()
	if err := cy.Try(input.Swap{Hero: other}); err != nil {
		t.Fatal(err)
	}
	p.run(7 * time.Second)
	got := cy.Hero()
	if !slices.Contains(names(bo), "Veteran") || slices.Contains(names(bo), "Cy") || got.XP != 500 || got.Gold != 77 ||
		got.Camp != 4 || !slices.Equal(got.Items, other.Items) {
		t.Fatalf("the party is %v, and the hero %+v", names(bo), got)
	}
}

func TestThePaceScalesGameTime(t *testing.T) {
	for _, pace := range []play.Pace{play.Calm, play.Steady, play.Brisk} {
		p, ada := hostRoom(t, 0)
		ada.Apply(play.Intent{Verb: play.SetRules, Rules: play.Rules{Pace: pace}})
		p.run(100 * tick.Length)
		if int(ada.ticks) != int(pace.Speed()) {
			t.Errorf("%s: %d ticks in the time of 100", pace, ada.ticks)
		}
	}
}

func TestAfterASplitAnIdleHostJoinsTheFriendWhoWentDown(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	p.Cut(p.nodes[0], p.nodes[1], 15*time.Second)
	p.run(7 * time.Second)
	bo.Apply(play.Intent{Verb: play.Ready})
	p.run(12 * time.Second)
	if len(ada.Members()) != 2 || !bo.Room().IsHost() || ada.Run().Place.Camp {
		t.Fatalf("the room is %+v, at %+v", ada.Members(), ada.Run().Place)
	}
}
