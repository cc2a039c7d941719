package draw

import (
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// gatherTime is how long a host that a bot plays waits, after the last arrival, to begin.
	gatherTime = 4 * tick.Second
	// linger is how long a bot looks before it votes or moves on.
	linger = 3 * tick.Second
)

// playBot sits in a person's seat. It cannot read, so it scribbles, and votes at random.
func (g *Game) playBot() {
	do := func(in play.DrawIntent) { _ = g.Do(in) } // its painter starts afresh before a doll is full
	switch m := &g.match; {
	case m.Phase == play.DrawLobby:
		if m.Elapsed >= gatherTime {
			do(play.DrawIntent{Verb: play.BeginDrawing})
		}
	case m.Phase == play.Painting:
		for _, work := range g.painter.Paint(len(g.dolls.Picture(g.Room.Self()).Dots)) {
			do(play.DrawIntent{Verb: play.PaintEntry, Work: work})
		}
	case m.Elapsed < linger:
	case m.Phase != play.Voting:
		if !g.ballot.Ready {
			do(play.DrawIntent{Verb: play.BeDone, On: true})
		}
	case g.ballot.Vote == 0:
		do(play.DrawIntent{Verb: play.CastVote, Who: m.Entries[g.Dice.IntN(len(m.Entries))].ID})
	}
}
