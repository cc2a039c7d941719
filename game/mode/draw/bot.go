package draw

import (
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
)

// playBot sits in a person's seat. It can neither read nor see, so it scribbles, borrows its words and picks at random.
func (g *Game) playBot() {
	m, me := &g.match, g.match.person(g.Room.Self())
	switch {
	case me == nil:
	case m.Phase == Lobby:
		if m.Elapsed >= mode.GatherTime {
			g.Do(Intent{Verb: BeginMatch})
		}
	case m.Phase == Painting && m.entryBy(me) != nil:
		for _, work := range g.scribble(m.entryBy(me)) {
			g.Do(Intent{Verb: PaintEntry, Work: work})
		}
	case m.Elapsed < mode.Linger || m.done(me) || g.ballot.answer != answer{}:
	case m.writes(me):
		g.Do(Intent{Verb: Write, Text: g.Pack.Prompts[g.Dice.IntN(len(g.Pack.Prompts))].Text})
	case m.Phase == Voting || m.Phase == Guessing:
		g.Do(Intent{Verb: Choose, Choice: 1 + g.Dice.IntN(max(len(m.Entries), len(m.Titles)))})
	default:
		g.Do(Intent{Verb: React, Reaction: Reaction(g.Dice.IntN(Reactions))})
		g.Do(Intent{Verb: BeDone, On: true})
	}
}

func (g *Game) scribble(e *entry) []studio.Brushwork {
	if g.match.promptOf(e).For == pack.ForDoll {
		return g.painter.Paint(len(g.picture(e).Dots))
	}
	return []studio.Brushwork{g.painter.Sketch(g.picture(e).Dots)}
}
