package peer

import (
	"slices"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
)

// absence takes a peer out of its room until the others have dropped it, and returns what brings it back.
type absence func(t *testing.T, p *party, who int) (comeBack func() *Peer)

// absences are the ways to be gone: its game may run on, or be started again with nothing but its token.
var absences = map[string]absence{
	"cut off": func(t *testing.T, p *party, who int) func() *Peer {
		was := p.peers[who].Room().Self()
		for i, node := range p.nodes {
			if i != who {
				p.Cut(node, p.nodes[who], time.Hour)
			}
		}
		p.run(7 * time.Second)
		return func() *Peer {
			p.Calm()
			p.await(t, func() bool { return p.peers[who].Room().Self() != was })
			return p.peers[who]
		}
	},
	"started again": func(t *testing.T, p *party, who int) func() *Peer {
		p.nodes[who].Kill()
		p.run(7 * time.Second)
		return func() *Peer {
			back := p.addAs(p.peers[who].Hero().Name, byte(who+1), nil)
			back.Apply(input.Join{Addr: p.nodes[(who+1)%2].Addr})
			p.await(t, back.Playing)
			return back
		}
	},
}

func (p *party) await(t *testing.T, happened func() bool) {
	t.Helper()
	for end := p.Now() + 20*time.Second; !happened(); p.run(tick.Length) {
		if p.Now() > end {
			t.Fatal("it has not happened after 20 s")
		}
	}
}

// forEachAbsence tests each way for the host, and for a guest, to be gone from a room of three.
func forEachAbsence(t *testing.T, test func(t *testing.T, leave absence, who int)) {
	for name, leave := range absences {
		for who, role := range []string{"the host", "a guest"} {
			t.Run(role+" is "+name, func(t *testing.T) { test(t, leave, who) })
		}
	}
}

func TestAPainterWhoComesBackPaintsOnAndCanWin(t *testing.T) {
	forEachAbsence(t, func(t *testing.T, leave absence, who int) {
		p := contest(t, 3, 1)
		others := []*Peer{p.peers[1-who], p.peers[2]}
		entry := p.peers[who].Room().Self()
		p.peers[who].Apply(draw.Intent{Verb: draw.PaintEntry, Work: studio.Brushwork{Verb: studio.Strike, Pose: 4}})
		for _, other := range others {
			other.Apply(draw.Intent{Verb: draw.BeDone, On: true})
		}
		p.run(time.Second)
		back := leave(t, p, who)()
		v := drawingOf(back)
		if v.Phase != draw.Painting || !v.Me.Paints || len(v.Own.Dots) != who+1 || v.Own.Pose != 4 {
			t.Fatalf("the painter is back with %+v", v)
		}
		back.Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(3, 10)})
		p.run(3 * time.Second)
		p.await(t, func() bool {
			for _, peer := range append(others, back) {
				peer.Apply(draw.Intent{Verb: draw.BeDone, On: drawingOf(peer).Phase != draw.Voting})
			}
			return drawingOf(back).Phase == draw.Voting
		})
		vote(back, 3)
		vote(back, entry) // still their own
		for _, other := range others {
			vote(other, entry)
		}
		p.run(time.Second)
		for _, peer := range append(others, back) {
			if won := winnersOf(peer); len(won) != 1 || won[0].Votes != 2 || len(won[0].Dots) != who+11 {
				t.Errorf("the winners are %+v", won)
			}
		}
		if total := drawingOf(back).Me.Total; total != 2 {
			t.Errorf("the painter has %d points", total)
		}
	})
}

func TestPaintThatIsLaidWhileCutOffIsKept(t *testing.T) {
	p := contest(t, 3, 1)
	comeBack := absences["cut off"](t, p, 2)
	p.peers[2].Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(3, 10)})
	comeBack()
	p.moveOn(t, draw.Voting)
	p.await(t, func() bool {
		return slices.ContainsFunc(drawingOf(p.peers[0]).Entries, func(e draw.Entry) bool { return len(e.Dots) == 13 })
	})
}

func TestAVoterWhoComesBackKeepsTheirVote(t *testing.T) {
	forEachAbsence(t, func(t *testing.T, leave absence, who int) {
		p := contest(t, 3, 1)
		p.moveOn(t, draw.Voting)
		vote(p.peers[who], 3)
		p.run(time.Second)
		if v := drawingOf(leave(t, p, who)()); v.Choice == 0 || v.Entries[v.Choice-1].ID != 3 || !v.Me.Done {
			t.Errorf("the voter is back with %+v", v)
		}
	})
}

func TestOneWhoMissedTheStartOfARoundJoinsIt(t *testing.T) {
	t.Run("Draw it", func(t *testing.T) {
		p := contest(t, 3, 2)
		p.moveOn(t, draw.Verdict)
		comeBack := absences["started again"](t, p, 2)
		p.moveOn(t, draw.Painting)
		cy := comeBack()
		cy.Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(3, 10)})
		if v := drawingOf(cy); v.Round != 2 || !v.Me.Paints || len(v.Own.Dots) != 10 {
			t.Errorf("Cy is back with %+v", v)
		}
	})
	t.Run("hide-and-seek", func(t *testing.T) {
		p := match(t, 3, func(r *hide.Rules) { r.Rounds = 2 })
		p.until(t, p.peers[0], hide.Scores, 2*time.Minute)
		comeBack := absences["started again"](t, p, 2)
		p.until(t, p.peers[0], hide.Hiding, time.Minute)
		cy := comeBack()
		cy.Apply(fill(7))
		if v := seenBy(cy); v.Round != 2 || !v.InDoll() || len(v.Own.Dots) != 1 || v.Me.Total == 0 {
			t.Errorf("Cy is back with %+v", v)
		}
	})
}

// The host is the only hunter, so the hunt must wait for them. The guest is a hider.
func TestAHunterAndAHiderWhoComeBackPlayOn(t *testing.T) {
	forEachAbsence(t, func(t *testing.T, leave absence, who int) {
		p := match(t, 3, nil)
		p.peers[1].Apply(fill(7))
		p.lineUp(t)
		was, cy := seenBy(p.peers[who]), p.peers[2]
		back := leave(t, p, who)()
		p.run(3 * time.Second)
		v := seenBy(back)
		if v.Phase != hide.Hunt || v.Me.Hides != was.Me.Hides ||
			v.Me.Hunts != was.Me.Hunts || v.Me.Shots != was.Me.Shots {
			t.Fatalf("in phase %d, %+v is back as %+v", v.Phase, was.Me, v.Me)
		}
		if v.Body.Doll.At.Minus(was.Body.Doll.At).Length() > 0.01 || !slices.Equal(v.Own.Dots, was.Own.Dots) {
			t.Errorf("its doll is at %v, and was at %v; its paint is %v", v.Body.Doll.At, was.Body.Doll.At, v.Own.Dots)
		}
		shown := slices.ContainsFunc(seenBy(cy).Figures, func(f stage.Figure) bool {
			return f.ID == v.Me.ID && f.Hunter == v.Me.Hunts && slices.Equal(f.Paint.Dots, was.Own.Dots)
		})
		if !shown || cy.Game(hide.ID).Audit() != back.Game(hide.ID).Audit() {
			t.Errorf("a friend sees them: %v, or has another match", shown)
		}
	})
}

func TestARoundDoesNotWaitForOneWhoSaysGoodbye(t *testing.T) {
	p := match(t, 3, nil)
	p.lineUp(t)
	p.peers[0].Apply(input.Leave{})
	p.until(t, p.peers[1], hide.Reveal, 2*time.Second)
}

func TestOneWhoComesBackHasTheirSeatAndTheirPortrait(t *testing.T) {
	for _, id := range []mode.ID{mode.Dungeon, studio.ID} {
		forEachAbsence(t, func(t *testing.T, leave absence, who int) {
			p, ada := hostRoom(t, 0)
			p.join("Bo")
			cy := p.join("Cy")
			ada.Apply(input.Move{To: id})
			p.peers[who].Apply(stroke(9, 5))
			p.peers[who].Apply(studio.Brushwork{Verb: studio.Strike, Pose: 4})
			p.run(time.Second)
			back := leave(t, p, who)()
			p.run(3 * time.Second)
			doll, seat := dollOf(cy, back.Hero().Name), cy.Members()[2].HeroSeat
			if back.Mode() != id || seat != play.Seat(who) || doll.Kept || doll.Pose != 4 || len(doll.Dots) != 5 {
				t.Errorf("they are back in mode %d and seat %d, with %+v", back.Mode(), seat, doll)
			}
		})
	}
}
