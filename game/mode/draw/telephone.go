package draw

import (
	"cmp"
	"slices"

	"lanternfall/game/pack"
)

// Each painter of the first step begins a chain, which goes round them in the order of the entries, and never
// comes to anyone twice. Where one of them leaves a blank, the words before it go on to the next.

// mostSteps is how many pictures a chain can have.
const mostSteps = 3

// hands returns how many players each chain goes through.
func (m *Match) hands() int { return min(len(m.cast(0)), 2*mostSteps-1) }

// nthHand returns the first entry of the player who has a chain after so many others.
func (m *Match) nthHand(chain, n int) *entry { return &m.Entries[(chain+n)%len(m.cast(0))] }

// describerOf returns the first entry of the player who finds words for the picture with that index.
func (m *Match) describerOf(i int) *entry { return m.nthHand(i, 2*m.Entries[i].Step+1) }

// toDescribe returns the picture of this step that has come to a person, or nil.
func (m *Match) toDescribe(p *person) *entry {
	for i := range m.Entries {
		if e := &m.Entries[i]; e.Step == m.Turn && e.Dots > 0 && m.describerOf(i).Pass == p.Pass {
			return e
		}
	}
	return nil
}

// advanceTelephone has all paint and describe by turns, and then shows the chains.
func (r referee) advanceTelephone() {
	had := 2*r.Turn + 1 // of the hands, each chain
	if r.Phase == Painting {
		r.putDownBrushes()
	} else {
		had++
		for i := range r.People {
			if e := r.toDescribe(&r.People[i]); e != nil {
				e.Title = r.People[i].Text.Text
			}
		}
	}
	switch {
	case had >= r.hands():
		r.parade(0)
	case r.Phase == Painting:
		r.enter(Titling, r.Turn, writingTime)
	default:
		r.passOn(had)
		r.enter(Painting, r.Turn+1, r.Rules.PaintTime)
	}
}

// passOn gives the last words of each chain to its next painter.
func (r referee) passOn(had int) {
	for chain, last := range slices.Clone(r.Entries[len(r.Entries)-len(r.cast(0)):]) {
		painter := r.nthHand(chain, had)
		r.Entries = append(r.Entries, entry{
			ID: painter.ID, Pass: painter.Pass, Name: painter.Name, Step: last.Step + 1,
			Prompt: pack.Prompt{Text: cmp.Or(last.Title, last.Prompt.Text), For: last.Prompt.For},
		})
	}
}
