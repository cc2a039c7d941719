package hide

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	findPoints    = 50
	survivePoints = 50
	bestPoints    = 25
	whistlePoints = 5
	// A hider gets a point for each lastingEvery, and hunters who find all one for each spareEvery left.
	lastingEvery = 5 * tick.Second
	spareEvery   = 2 * tick.Second

	whistleEvery, whistleLate = 30, 10 // seconds; the second is for the last whistleEvery of a hunt
)

// nerve is the points for a second spent still in a hunter's view.
func nerve(metres float64) int {
	switch {
	case metres < 3:
		return 4
	case metres < 5:
		return 2
	case metres < 8:
		return 1
	default:
		return 0
	}
}

func (g *Game) scoreSecond(m *match) {
	hiders := m.hiders()
	for i, id := range hiders {
		p := m.find(id)
		if !p.Hidden() {
			continue
		}
		if m.Elapsed%lastingEvery == 0 {
			p.Points++
		}
		p.Points += g.bestNerve(m, id)
		every := whistleEvery
		if m.Length > 0 && m.Length-m.Elapsed < whistleEvery*tick.Second {
			every = whistleLate
		}
		// They take turns, so that each can be told from the next, and none whistles at the very start.
		if second := m.Elapsed.Seconds(); second > whistleEvery/2 && second%every == i*every/len(hiders) {
			p.Whistles++
		}
	}
}

func (g *Game) bestNerve(m *match, id room.PlayerID) (best int) {
	b := g.body(id)
	if g.clock-b.movedAt < tick.Second {
		return 0
	}
	for _, hunter := range m.Players {
		if !hunter.Hunts || hunter.Shots == 0 || hunter.ID == id {
			continue
		}
		eyes := g.body(hunter.ID).Eyes()
		if points := nerve(b.Doll.Middle().Minus(eyes.Eye).Length()); points > best && g.scene.Shows(eyes, b.Doll) {
			best = points
		}
	}
	return best
}

func (m *match) scoreHunt() {
	cleared := len(m.hiders()) > 0 && !m.any((*player).Hidden)
	for i := range m.Players {
		switch p := &m.Players[i]; {
		case p.Hidden():
			p.Points, p.Lasted = p.Points+survivePoints, m.Elapsed
		case cleared && p.Finds > 0:
			p.Points += int(max(0, m.Length-m.Elapsed) / spareEvery)
		}
	}
}

// scoreRound counts the votes. Bots have no taste, so theirs only settle it when no person has voted.
func (g *Game) scoreRound(m *match) {
	votes := func(c *player) int { return m.count(func(p *player) bool { return p.Vote == c.ID }) }
	if !m.any(func(p *player) bool { return p.Vote != 0 }) {
		votes = func(c *player) int { return c.Points }
	}
	var totals []int
	for i := range m.Players {
		p := &m.Players[i]
		p.Best = p.Hides && votes(p) > 0 && !m.any(func(rival *player) bool { return rival.Hides && votes(rival) > votes(p) })
	}
	for i := range m.Players {
		p := &m.Players[i]
		if p.Best {
			p.Points += bestPoints
		}
		if p.Total += p.Points; p.Hides || p.Hunts {
			p.Played++
		}
		totals = append(totals, int(p.ID), p.Total)
	}
	if m.Scored, m.LastScores = m.Scored+1, wire.Sum(totals); m.Round < m.Rounds {
		m.enter(play.Scores, scoresTime)
	} else {
		m.finish()
	}
}

func (m *match) forPrize() bool { return m.Camp != Camp{} && m.Camp != m.Paid }

// awardPrizes notes what each person who finished a round has won. A camp pays once.
func (m *match) awardPrizes() {
	if !m.forPrize() {
		return
	}
	for _, p := range m.Players {
		if p.Bot() || p.Gone || p.Played == 0 {
			continue
		}
		rarity := content.Rare
		if m.any(func(rival *player) bool { return rival.Total > p.Total }) {
			rarity = content.Uncommon
		}
		m.Due, m.Paid = append(m.Due, prize{To: p.Seat, Rarity: rarity}), m.Camp
	}
}

// pay gives out the prizes that are due. Each takes two records, and the host may be lost between them.
// So the first only says that the next is a prize, and every peer strikes the prize off when that one comes.
func (g *Game) pay() {
	if len(g.Due) == 0 {
		return
	}
	members := g.Room.Roster().Members
	for len(g.Due) > 0 {
		next, won := g.clone(), g.Due[0]
		if i := slices.IndexFunc(members, func(m room.Member) bool { return m.Seat == won.To }); i >= 0 {
			next.Payer = g.Room.Self()
			g.publish(next)
			g.Award(members[i].ID, won.Rarity)
		}
		g.Due, g.Payer = g.Due[1:], 0
	}
	g.publish(g.clone())
}

// NoteDungeonRecord must be told of each record that the dungeon is about to apply.
func (g *Game) NoteDungeonRecord(from room.PlayerID) {
	if from == g.Payer && len(g.Due) > 0 {
		g.Due, g.Payer = g.Due[1:], 0
	}
}
