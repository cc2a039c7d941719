package draw

import (
	"math/rand/v2"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/pack"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	writingTime, guessingTime = 45 * tick.Second, 25 * tick.Second
	paradeEach, chainEach     = 6 * tick.Second, 8 * tick.Second
	votingTime, verdictTime   = 30 * tick.Second, 15 * tick.Second
	albumTime                 = 120 * tick.Second
)

// referee is the host, with the match that it is about to tell.
type referee struct {
	*Match
	table *mode.Table
	// dots returns how long an entry's log is here.
	dots func(*entry) int
}

func (r referee) setRules(rules Rules) {
	if rules.Valid() && r.Phase == Lobby {
		r.Rules = rules
	}
}

// enter keeps the choices and the titles for the phases that show them.
func (r referee) enter(phase Phase, turn int, length tick.Count) {
	r.Phase, r.Turn, r.Clock = phase, turn, mode.Clock{Length: length}
	for i := range r.People {
		p := &r.People[i]
		p.Ready, p.AwaitedUntil = false, 0
		if phase != Guessing && phase != Verdict {
			p.answer, p.Gained = answer{}, 0
		}
	}
}

func (r referee) reseed() {
	for old := r.Seed; r.Seed == old; {
		r.Seed = r.table.Dice.Uint32()
	}
	r.Entries, r.Titles, r.Prompt = nil, nil, pack.Prompt{}
}

func (r referee) toLobby() {
	r.People = slices.DeleteFunc(r.People, func(p person) bool { return p.Gone })
	for i := range r.People {
		r.People[i].Total = 0
	}
	r.reseed()
	r.Round, r.Written = 0, nil
	r.enter(Lobby, 0, 0)
}

func (r referee) begin() {
	if r.Open && r.Phase == Lobby {
		r.beginRound()
	}
}

func (r referee) beginRound() {
	r.reseed()
	r.Round++
	if r.Style = r.Rules.Style; len(r.table.Room.Roster().Members) < FewestToBluff {
		r.Style = Same
	}
	if r.Rules.OwnPrompts && (r.Style != Same || len(r.Written) == 0) {
		r.enter(Writing, 0, writingTime)
	} else {
		r.handOutPrompts()
	}
}

// handOutPrompts begins the painting. With secret prompts, one who has written their own paints that.
func (r referee) handOutPrompts() {
	for _, p := range r.People {
		if p.Gone {
			continue
		}
		e := entry{ID: p.ID, Pass: p.Pass, Name: p.Name}
		switch wrote := r.Phase == Writing && p.Text.Text != ""; {
		case wrote && r.Style == Same:
			r.Written = slices.Insert(r.Written, r.table.Dice.IntN(len(r.Written)+1), p.Text)
		case wrote:
			e.Prompt = p.Text
		case r.Style != Same:
			e.Prompt = r.deal()
		}
		// The order of the pictures must not say whose is whose.
		r.Entries = slices.Insert(r.Entries, r.table.Dice.IntN(len(r.Entries)+1), e)
	}
	if r.Style == Same && len(r.Written) > 0 {
		r.Prompt, r.Written = r.Written[0], r.Written[1:]
	} else if r.Style == Same {
		r.Prompt = r.deal()
	}
	r.enter(Painting, 0, r.Rules.PaintTime)
}

// deal returns the next prompt that suits the style. Those of add-ons come first.
func (r referee) deal() (prompt pack.Prompt) {
	all, added := r.table.Pack.Prompts, r.table.Pack.AddedPrompts
	rank := func(prompt int) int {
		if prompt < added {
			return 0
		}
		return 1
	}
	for range 2 * len(all) {
		next := r.Dealt % uint(len(all))
		if next == 0 {
			r.Deck = r.table.Dice.Uint32()
		}
		order := rand.New(rand.NewPCG(uint64(r.Deck), 0)).Perm(len(all))
		slices.SortStableFunc(order, func(a, b int) int { return rank(a) - rank(b) })
		if prompt, r.Dealt = all[order[next]], next+1; r.Style == Same || prompt.For == pack.ForScene {
			break
		}
	}
	return prompt
}

// advance moves on from a phase that is over. It waits only a moment for anyone who has gone.
func (r referee) advance() {
	waiting := slices.ContainsFunc(r.People, func(p person) bool { return !r.done(&p) || r.Elapsed < p.AwaitedUntil })
	switch {
	case r.Phase == Lobby || waiting && r.Elapsed < r.Length:
	case r.Phase == Writing:
		r.handOutPrompts()
	case r.Phase == Album:
		r.toLobby()
	case r.Style == Bluff:
		r.advanceBluff()
	case r.Style == Telephone && r.Phase <= Titling:
		r.advanceTelephone()
	default:
		r.advanceVote()
	}
}

// putDownBrushes notes how far each picture that was being painted has got.
func (r referee) putDownBrushes() {
	for i := range r.Entries {
		if e := &r.Entries[i]; e.Step == r.Turn {
			e.Dots = r.dots(e)
		}
	}
}

// advanceVote is the parade, the vote and its verdict.
func (r referee) advanceVote() {
	switch r.Phase {
	case Painting:
		r.putDownBrushes()
		r.parade(0)
	case Parade:
		r.parade(r.Turn + 1)
	case Voting:
		shown := r.shows()
		for _, voter := range r.People {
			if voter.Choice > 0 && voter.Choice <= len(shown) {
				shown[voter.Choice-1].Votes++
				r.gain(r.painterOf(shown[voter.Choice-1]), 1)
			}
		}
		r.noteScores()
		r.enter(Verdict, 0, verdictTime)
	default:
		r.endRound()
	}
}

func (r referee) parade(turn int) {
	switch shown := len(r.shows()); {
	case shown == 0:
		r.noteScores()
		r.endRound()
	case turn == shown:
		r.enter(Voting, 0, votingTime)
	case r.Style == Telephone:
		r.enter(Parade, turn, chainEach)
	default:
		r.enter(Parade, turn, paradeEach)
	}
}

func (r referee) gain(p *person, points int) {
	if p != nil {
		p.Total, p.Gained = p.Total+points, p.Gained+points
	}
}

func (r referee) noteScores() {
	var totals []int
	for _, p := range r.People {
		totals = append(totals, p.Total)
	}
	r.Scored, r.LastScores = r.Scored+1, wire.Sum([]wire.Digest{wire.Sum(r.Entries), wire.Sum(totals)})
}

func (r referee) endRound() {
	if r.Round < r.Rules.Rounds {
		r.beginRound()
	} else {
		r.openAlbum()
	}
}

// cutShort ends a match. If anyone has scored, its pictures and its standings are not thrown away.
func (r referee) cutShort() {
	scored := slices.ContainsFunc(r.People, func(p person) bool { return p.Total > 0 })
	if scored && r.Phase > Writing && r.Phase < Album {
		r.openAlbum()
	} else {
		r.toLobby()
	}
}

func (r referee) openAlbum() {
	totals := map[room.Pass]int{}
	for _, p := range r.People {
		totals[p.Pass] = p.Total
	}
	r.table.Rank(totals)
	r.enter(Album, 0, albumTime)
}
