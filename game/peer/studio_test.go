package peer

import (
	"slices"
	"testing"
	"time"

	"lanternfall/game/doll"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
)

func stroke(shade byte, dots int) studio.Brushwork {
	return studio.Brushwork{
		Verb: studio.BeginStroke,
		Dots: slices.Repeat([]dotlog.Dot{{Y: 1, Radius: 0.04, Colour: dotlog.Colour{shade}}}, dots),
	}
}

// dollOf returns a painter's doll as another peer has it.
func dollOf(viewer *Peer, name string) studio.Doll {
	dolls := viewer.Dolls()
	return dolls[slices.IndexFunc(dolls, func(d studio.Doll) bool { return d.Name == name })]
}

func TestD14ColourSizeAndPoseChangeAtAnyTime(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	bo.Apply(stroke(1, 2))
	bo.Apply(studio.Brushwork{Verb: studio.Strike, Pose: 3})
	bo.Apply(studio.Brushwork{Verb: studio.GoOn, Dots: []dotlog.Dot{{Radius: 0.15, Colour: doll.White}}})
	late := p.join("Cy")
	for _, viewer := range []*Peer{ada, late} {
		d := dollOf(viewer, "Bo")
		if d.Pose != 3 || len(d.Dots) != 3 || d.Dots[2].Radius != 0.15 || bo.Doll().Revision != 0 {
			t.Fatalf("a friend has %+v", d)
		}
	}
}

func TestD16UndoAndRedoReachAFriend(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	for i, step := range []struct {
		work studio.Brushwork
		dots int
	}{
		{stroke(1, 3), 3}, {stroke(2, 4), 7}, {studio.Brushwork{Verb: studio.FillDoll}, 1},
		{studio.Brushwork{Verb: studio.Undo}, 7}, {studio.Brushwork{Verb: studio.Undo}, 3},
		{studio.Brushwork{Verb: studio.Redo}, 7}, {studio.Brushwork{Verb: studio.Redo}, 1},
		{studio.Brushwork{Verb: studio.Undo}, 7}, {stroke(3, 1), 8}, {studio.Brushwork{Verb: studio.Redo}, 8},
	} {
		bo.Apply(step.work)
		p.run(50 * time.Millisecond)
		if got := dollOf(ada, "Bo").Dots; len(got) != step.dots || !slices.Equal(got, bo.Doll().Dots) {
			t.Fatalf("after step %d a friend has %d dots, want %d", i, len(got), step.dots)
		}
	}
	if resends := bo.Report().DotResends; resends != 1 {
		t.Errorf("%d resends on a clean link; only the one at joining is needed", resends)
	}
}

func TestD13TheHostKeepsADollAndHandsItBack(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo, cy := p.join("Bo"), p.join("Cy")
	cy.Apply(stroke(9, 150))
	p.run(time.Second)

	// A packet for Cy's doll from anyone else is ignored.
	forged, _ := dotlog.Packet{Generation: 9, Kind: dotlog.Clear}.AppendBinary(nil)
	modeRoom{bo.room, studio.ID}.SendPaint(room.Everyone, mode.Paint{Doll: cy.room.Self(), Packet: forged})
	p.nodes[2].Kill()
	p.run(6 * time.Second)
	ada.Apply(input.Leave{})
	p.run(time.Second)
	late := p.add("Di")
	late.Apply(input.Join{Addr: p.nodes[1].Addr})
	p.run(time.Second)
	if d := dollOf(late, "Cy"); !d.Kept || len(d.Dots) != 150 {
		t.Fatalf("after two changes of owner a newcomer has %d dots", len(d.Dots))
	}

	// Cy comes back having saved only some of it.
	back := p.addAs("Cy", 3, stroke(9, 20).Dots)
	back.Apply(input.Join{Addr: p.nodes[1].Addr})
	p.run(time.Second)
	back.Apply(stroke(1, 1))
	p.run(time.Second)
	if d := dollOf(late, "Cy"); d.Kept || len(d.Dots) != 151 || len(late.Dolls()) != 4 {
		t.Fatalf("after the hand-back a friend has %d dots, of %d dolls", len(d.Dots), len(late.Dolls()))
	}
}

func TestD15AFullDollIsToldAndReachesALateJoiner(t *testing.T) {
	p, _ := hostRoom(t, 0)
	bo := p.join("Bo")
	bo.Apply(stroke(1, dotlog.MaxDots+1))
	told := slices.ContainsFunc(bo.TakeCues(), func(c play.Cue) bool { return c.Kind == play.DollFull })
	late := p.join("Cy")
	p.run(6 * time.Second)
	if got := len(dollOf(late, "Bo").Dots); !told || got != dotlog.MaxDots || len(bo.Members()) != 3 {
		t.Fatalf("told: %v; a friend has %d dots; %d are in the room", told, got, len(bo.Members()))
	}
}

func TestTheHostMovesTheRoomAndTheRunWaits(t *testing.T) {
	p, ada := hostRoom(t, 0)
	bo := p.join("Bo")
	bo.Apply(input.Move{To: studio.ID})
	if p.run(time.Second); ada.Mode() != mode.Dungeon || bo.Mode() != mode.Dungeon {
		t.Fatal("a guest moved the room")
	}
	ada.Apply(input.Move{To: studio.ID})
	late := p.join("Cy")
	before, self := bo.world.Audit().Tally.Time, bo.room.Self()
	if p.run(3 * time.Second); late.Mode() != studio.ID || bo.world.Audit().Tally.Time != before {
		t.Fatal("a joiner did not follow, or the run went on")
	}
	ada.Apply(input.Move{To: mode.Dungeon})
	if p.run(3 * time.Second); len(names(late)) != 3 || bo.room.Self() != self ||
		late.world.Digest() != ada.world.Digest() || late.Report().Checks == 0 {
		t.Fatalf("back in the dungeon the party is %v", names(late))
	}
}

// FuzzPeer gives one payload to each reader that the dungeon's own targets do not cover.
func FuzzPeer(f *testing.F) {
	packet, _ := dotlog.Packet{Dots: stroke(1, 1).Dots}.AppendBinary([]byte{
		0x84, 1, 0, 1, 0x58, dotlog.HeaderSize + dotlog.DotSize,
	})
	_, seed := hostRoom(f, 0)
	for _, payload := range [][]byte{
		packet, {0x84, 1, 0, 2, 0x40}, {0x83, 1, 0, 0x41, 2}, {1}, []byte("hello"), (*roomAdapter)(seed).Snapshot(),
	} {
		f.Add(payload)
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		p, ada := hostRoom(t, 0)
		bo := p.join("Bo")
		ada.room.SendBulk(room.Everyone, payload)
		for kind := kindChat; kind < kindChat+3; kind++ {
			ada.room.Broadcast(kind, 0, payload)
		}
		p.run(100 * time.Millisecond)
		_ = (*roomAdapter)(bo).Restore(bo.room.Self(), payload)
		bo.studio.Portraits.RosterChanged()
		if dolls := bo.Dolls(); !modes.Has(bo.Mode()) || len(dolls) > room.MaxMembers {
			t.Fatalf("mode %d with %d dolls", bo.Mode(), len(dolls))
		}
	})
}
