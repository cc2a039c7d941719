package draw

import (
	"slices"
	"strings"
)

// The points of a bluff.
const (
	ForTruth      = 2 // to one who picks the true title
	ForFooling    = 2 // to the writer of a false one, for each who picks it
	ForBeingClear = 1 // to the painter, for each who picks the true one
)

// fewestTitles leaves something to guess, however many have dawdled.
const fewestTitles = 3

// plain is how a title is shown for guessing, so that its capitals and full stop do not give its writer away.
func plain(title string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.TrimRight(title, ".! "))), " ")
}

func (m *Match) isTrue(title string) bool {
	e := m.onShow()
	return e != nil && plain(e.Prompt.Text) == title
}

func (m *Match) wrote(p *person, title string) bool { return plain(p.Text.Text) == title }

// advanceBluff takes each picture through its titles, its guesses and its verdict.
func (r referee) advanceBluff() {
	switch r.Phase {
	case Painting:
		r.putDownBrushes()
		if len(r.shows()) == 0 {
			r.noteScores()
		}
		r.askForTitles(0)
	case Titling:
		r.gatherTitles()
		r.enter(Guessing, r.Turn, guessingTime)
	case Guessing:
		r.scoreGuesses()
		if r.Turn == len(r.shows())-1 {
			r.noteScores()
		}
		r.enter(Verdict, r.Turn, verdictTime)
	default:
		r.askForTitles(r.Turn + 1)
	}
}

func (r referee) askForTitles(turn int) {
	if r.Titles = nil; turn < len(r.shows()) {
		r.enter(Titling, turn, writingTime)
	} else {
		r.endRound()
	}
}

// gatherTitles shuffles the true one in with the false. Two that are the same are one, and both writers gain by it.
func (r referee) gatherTitles() {
	add := func(title string) {
		if title = plain(title); title != "" && !slices.Contains(r.Titles, title) {
			r.Titles = slices.Insert(r.Titles, r.table.Dice.IntN(len(r.Titles)+1), title)
		}
	}
	add(r.onShow().Prompt.Text)
	for _, p := range r.People {
		add(p.Text.Text)
	}
	for range fewestTitles - len(r.Titles) {
		add(r.deal().Text)
	}
}

func (r referee) scoreGuesses() {
	for i, guesser := range r.People {
		if guesser.Choice < 1 || guesser.Choice > len(r.Titles) {
			continue
		}
		title := r.Titles[guesser.Choice-1]
		if r.isTrue(title) {
			r.gain(&r.People[i], ForTruth)
			r.gain(r.painterOf(r.onShow()), ForBeingClear)
			continue
		}
		for k := range r.People {
			if r.wrote(&r.People[k], title) {
				r.gain(&r.People[k], ForFooling)
			}
		}
	}
}
