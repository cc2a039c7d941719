package peer

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

func drawingOf(p *Peer) draw.View { return mode.As[draw.View](p.Game(draw.ID).View()) }

// contest has that many people begin a match of Draw it. The nth lays n dots.
func contest(t *testing.T, people, rounds int) *party {
	t.Helper()
	return contestBy(t, people, draw.Rules{Rounds: rounds})
}

func contestBy(t *testing.T, people int, rules draw.Rules) *party {
	t.Helper()
	p, ada := hostRoom(t, 0)
	for _, name := range []string{"Bo", "Cy", "Di"}[:people-1] {
		p.join(name)
	}
	ada.Apply(input.Move{To: draw.ID})
	rules.PaintTime = 20 * tick.Second
	ada.Apply(draw.Intent{Verb: draw.SetRules, Rules: rules})
	ada.Apply(draw.Intent{Verb: draw.BeginMatch})
	p.run(time.Second / 2)
	for i, peer := range p.peers {
		peer.Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(9, i+1)})
	}
	p.run(time.Second)
	return p
}

// moveOn has everyone who is still there be done, until that phase.
func (p *party) moveOn(t *testing.T, phase draw.Phase) {
	t.Helper()
	for end := p.Now() + time.Minute; drawingOf(p.peers[1]).Phase != phase; p.run(time.Second / 2) {
		if p.Now() > end {
			t.Fatalf("the phase is %d, and not %d", drawingOf(p.peers[1]).Phase, phase)
		}
		for i, peer := range p.peers {
			if !p.nodes[i].Dead() {
				peer.Apply(draw.Intent{Verb: draw.BeDone, On: true})
			}
		}
	}
}

func vote(p *Peer, id room.PlayerID) {
	choice := 1 + slices.IndexFunc(drawingOf(p).Entries, func(e draw.Entry) bool { return e.ID == id })
	p.Apply(draw.Intent{Verb: draw.Choose, Choice: choice})
}

func write(p *Peer, text string) { p.Apply(draw.Intent{Verb: draw.Write, Text: text}) }

func guess(p *Peer, text string) {
	choice := 1 + slices.IndexFunc(drawingOf(p).Titles, func(t draw.Title) bool { return t.Text == text })
	p.Apply(draw.Intent{Verb: draw.Choose, Choice: choice})
}

func winnersOf(p *Peer) []draw.Entry {
	return slices.DeleteFunc(drawingOf(p).Entries, func(e draw.Entry) bool { return !e.Won })
}

func TestARoundOfDrawItIsSecretThenNamelessThenWon(t *testing.T) {
	p := contest(t, 3, 1)
	ada, bo, cy := p.peers[0], p.peers[1], p.peers[2]
	bo.Apply(draw.Intent{Verb: draw.PaintEntry, Work: studio.Brushwork{Verb: studio.Strike, Pose: 4}})
	if v := drawingOf(cy); len(v.Entries) > 0 || v.Prompt != drawingOf(ada).Prompt ||
		!slices.Contains(packtest.BuiltIn().Prompts, v.Prompt) || len(cy.Doll().Dots) > 0 {
		t.Fatalf("while painting, a guest sees %+v", v)
	}
	p.moveOn(t, draw.Voting)
	bo.Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(1, 5)}) // too late
	vote(bo, 2)                                                      // his own
	if v := drawingOf(bo); v.Choice != 0 || len(v.Entries) != 3 ||
		slices.ContainsFunc(v.Entries, func(e draw.Entry) bool { return e.Name != "" }) {
		t.Fatalf("in the vote, a guest sees %+v", v)
	}
	vote(ada, 3)
	vote(ada, 2)
	vote(bo, 1)
	vote(cy, 2)
	p.run(time.Second)
	for _, peer := range p.peers {
		if won := winnersOf(peer); len(won) != 1 || won[0].Name != "Bo" || won[0].Votes != 2 ||
			won[0].Pose != 4 || len(won[0].Dots) != 2 || !won[0].Whole {
			t.Errorf("the winners are %+v", won)
		}
	}
	p.moveOn(t, draw.Album)
	for i, stars := range []int{2, 3, 1} {
		if v := drawingOf(p.peers[i]); len(v.Album) != 3 || cy.Members()[i].Stars != stars {
			t.Errorf("peer %d has %d pictures, and %d stars", i+1, len(v.Album), cy.Members()[i].Stars)
		}
	}
	p.moveOn(t, draw.Lobby)
	if di := p.join("Di"); di.Members()[1].Stars != 3 {
		t.Errorf("a newcomer is told of %+v", di.Members())
	}
}

func TestTwoMayAgreeOnTheBetterDoll(t *testing.T) {
	p := contest(t, 2, 1)
	p.moveOn(t, draw.Voting)
	vote(p.peers[0], 1)
	vote(p.peers[1], 1)
	p.run(time.Second)
	if won := winnersOf(p.peers[1]); len(won) != 1 || won[0].Name != "Ada" || won[0].Votes != 2 {
		t.Errorf("the winners are %+v", won)
	}
}

func TestAVoteAndADollOutliveTheHostAndANewcomerVotes(t *testing.T) {
	p := contest(t, 3, 2)
	di := p.join("Di")
	if drawingOf(di).Me.Paints {
		t.Error("a newcomer paints in a round that has begun")
	}
	p.moveOn(t, draw.Voting)
	p.nodes[0].Kill()
	for _, peer := range p.peers[1:] {
		vote(peer, 1)
	}
	p.run(12 * time.Second)
	if won := winnersOf(di); len(won) != 1 || won[0].Name != "Ada" || won[0].Votes != 3 || len(won[0].Dots) != 1 {
		t.Fatalf("the winners are %+v", won)
	}
	p.moveOn(t, draw.Painting)
	if v := drawingOf(di); !v.Me.Paints || v.Round != 2 || len(drawingOf(p.peers[1]).Own.Dots) > 0 {
		t.Errorf("the next round is %+v", v)
	}
}

func TestABluffPaysTheTruthThePainterAndTheLiar(t *testing.T) {
	p := contestBy(t, 4, draw.Rules{Style: draw.Bluff, Rounds: 1})
	p.moveOn(t, draw.Titling)
	first := slices.IndexFunc(p.peers, func(o *Peer) bool { return drawingOf(o).Shown.Mine })
	painter, liar, dupe, sleeper := p.peers[first], p.peers[(first+1)%4], p.peers[(first+2)%4], p.peers[(first+3)%4]
	truth := drawingOf(painter).Shown.Prompt.Text
	write(liar, "A \x1b[2JCOW. ")
	write(dupe, strings.Repeat("x", 500))
	p.run(47 * time.Second) // for the sleeper
	guess(liar, "a [2jcow")
	if v := drawingOf(liar); v.Choice != 0 || v.Shown.Prompt.Text != "" || len(v.Titles) != 3 {
		t.Fatalf("the liar sees %+v", v)
	}
	guess(liar, truth)
	guess(dupe, "a [2jcow")
	guess(sleeper, strings.Repeat("x", pack.LongestPrompt))
	p.run(time.Second)
	for who, want := range map[*Peer]int{painter: 1, liar: 4, dupe: 2, sleeper: 0} {
		if v := drawingOf(who); v.Phase != draw.Verdict || v.Me.Total != want || v.Shown.Name != painter.Hero().Name {
			t.Errorf("%s has %d in phase %d, and should have %d", v.Me.Name, v.Me.Total, v.Phase, want)
		}
	}
	p.peers[0].Apply(draw.Intent{Verb: draw.EndMatch})
	p.run(time.Second)
	if v := drawingOf(liar); v.Phase != draw.Album || v.Me.Total != 4 || len(v.Album) != len(p.peers) {
		t.Errorf("cut short, the match is in phase %d, with %d pictures", v.Phase, len(v.Album))
	}
}

func TestATelephoneGoesRoundWhoeverLeavesOrDawdles(t *testing.T) {
	for gone := range 4 {
		p := contestBy(t, 4, draw.Rules{Style: draw.Telephone, Rounds: 1, OwnPrompts: true})
		here := slices.Delete(slices.Clone(p.peers), gone, gone+1)
		for _, o := range p.peers {
			write(o, o.Hero().Name+"'s own")
		}
		p.run(time.Second)
		chains := map[int][]draw.Entry{}
		for end := p.Now() + 5*time.Minute; drawingOf(here[0]).Phase != draw.Voting; p.run(time.Second / 2) {
			if p.nodes[gone].Kill(); p.Now() > end {
				t.Fatalf("it stalls in phase %d", drawingOf(here[0]).Phase)
			}
			for i, o := range here {
				switch v := drawingOf(o); {
				case v.Phase == draw.Painting && len(v.Own.Dots) == 0:
					o.Apply(draw.Intent{Verb: draw.PaintEntry, Work: stroke(9, 2)})
				case v.Me.Writes && i > 0: // the first never finds words
					write(o, v.Me.Name+"'s guess")
				}
			}
		}
		p.run(time.Second)
		for _, e := range drawingOf(here[1]).Entries {
			chains[e.Chain] = append(chains[e.Chain], e)
			if len(e.Dots) != 2 || !strings.Contains(e.Prompt.Text, "'s ") || e.Describer == e.Name {
				t.Errorf("with player %d gone, a picture is %+v", gone+1, e)
			}
		}
		for _, chain := range chains {
			if len(chain) == 2 && chain[1].Prompt.Text != cmp.Or(chain[0].Title, chain[0].Prompt.Text) {
				t.Errorf("%q became %q", chain[0].Title, chain[1].Prompt.Text)
			}
		}
		if shown := len(drawingOf(here[1]).Entries); len(chains) != 4 || shown != 6 {
			t.Errorf("with player %d gone there are %d chains, of %d pictures", gone+1, len(chains), shown)
		}
	}
}
