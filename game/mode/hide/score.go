package hide

import (
	"math"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/mode"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// A hider who lasts the whole hunt and a hunter who finds a whole share of the dolls at once both earn
// mainPoints and topPoints.
const (
	mainPoints, topPoints = 100, 50
	bestPoints            = 25
	decoyPoints           = 25
	spareShotPoints       = 5

	whistleEvery, whistleLate = 30, 10 // seconds; the second is for the last whistleEvery of a hunt
)

// Deed is what points are for.
type Deed uint8

// Deeds.
const (
	Lasting Deed = iota
	Unseen
	Nerve // keeping still in a hunter's view
	Taunting
	Decoying
	BestDisguise
	Finding
	SpareShots
	Deeds = iota
)

// earn gives points, of which a practice has none.
func (m *match) earn(p *player, deed Deed, points int) {
	if !m.Practice {
		p.Points += points
		p.Earned[deed] += points
	}
}

// tauntPoints are more the nearer a hunter is.
func tauntPoints(metres uint8) int { return [...]int{5, 12, 25}[nerve(float64(metres))] }

// nearestHunter returns how many metres a doll is from one who can still shoot.
func (g *Game) nearestHunter(id room.PlayerID) uint8 {
	least := float64(math.MaxUint8)
	for _, p := range g.Players {
		if p.Hunts && p.Shots > 0 && p.ID != id {
			least = min(least, g.body(p.ID).Feet.Minus(g.body(id).Doll.At).Length())
		}
	}
	return uint8(least)
}

// lasting returns the points for having lasted that long.
func (m *match) lasting(time tick.Count) int {
	return mainPoints * int(min(time, m.Length)) / int(max(m.Length, 1))
}

// findWorth returns the points for a find at this moment.
// They fall with time, and are less where each hunter has more dolls to find.
func (m *match) findWorth() int {
	dolls := len(m.hiders())
	hunters := max(1, m.count(func(p *player) bool { return p.Hunts && (!p.Hides || m.Style == Double) }))
	return (mainPoints + topPoints - m.lasting(m.Elapsed)*topPoints/mainPoints) * min(hunters, dolls) / dolls
}

// nerve is the points for a second spent still in a hunter's view.
func nerve(metres float64) int {
	switch {
	case metres < 3:
		return 2
	case metres < 6:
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
		m.earn(p, Lasting, m.lasting(m.Elapsed)-m.lasting(m.Elapsed-tick.Second))
		m.earn(p, Nerve, g.bestNerve(m, id))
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
	for i := range m.Players {
		p := &m.Players[i]
		if p.Hidden() { // a hunt that ends early costs it nothing
			p.Lasted = m.Elapsed
			m.earn(p, Lasting, mainPoints-m.lasting(m.Elapsed-m.Elapsed%tick.Second))
			m.earn(p, Unseen, topPoints)
		}
		if p.Finds > 0 {
			m.earn(p, SpareShots, p.Shots*spareShotPoints)
		}
	}
}

// scoreRound counts the votes. If there are none, the best disguise is the painted one that scored most.
func (g *Game) scoreRound(m *match) {
	votes := func(c *player) int { return m.count(func(p *player) bool { return p.Vote == c.ID }) }
	if !m.any(func(p *player) bool { return p.Vote != 0 }) {
		votes = func(c *player) int { return c.Points * min(1, len(g.dolls.Picture(c.Doll).Dots)) }
	}
	var totals []int
	for i := range m.Players {
		p := &m.Players[i]
		p.Best = p.Hides && votes(p) > 0 &&
			!m.any(func(rival *player) bool { return rival.Hides && votes(rival) > votes(p) })
	}
	for i := range m.Players {
		p := &m.Players[i]
		if p.Best {
			m.earn(p, BestDisguise, bestPoints)
		}
		p.Total += p.Points
		if p.Hides || p.Hunts {
			p.Played++
		}
		totals = append(totals, int(p.ID), p.Total)
	}
	m.Scored, m.LastScores = m.Scored+1, wire.Sum(totals)
	if m.Round < m.Rounds {
		m.enter(Scores, scoresTime)
	} else {
		g.finish(m)
	}
}

func (m *match) forPrize() bool { return m.From != mode.Origin{} && m.From != m.Paid }

// awardPrizes notes what each person has won. A camp pays once, and so does the Gallery.
func (m *match) awardPrizes() {
	if !m.forPrize() {
		return
	}
	prizeOf := m.campPrize
	if m.inGallery() {
		prizeOf = m.galleryPrize
	}
	for i := range m.Players {
		p := &m.Players[i]
		if rarity, won := prizeOf(p); won && !p.Bot() && !p.Gone {
			p.Prized, p.Prize = true, rarity
			m.Due, m.Paid = append(m.Due, prize{To: p.Pass, Rarity: rarity}), m.From
		}
	}
}

// campPrize is for one who finished a round, and is rare for the winner.
func (m *match) campPrize(p *player) (content.Rarity, bool) {
	if m.any(func(rival *player) bool { return rival.Total > p.Total }) {
		return content.Uncommon, p.Played > 0
	}
	return content.Rare, p.Played > 0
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
		if i := slices.IndexFunc(members, func(m room.Member) bool { return m.Pass == won.To }); i >= 0 {
			next.Payer = g.Room.Self()
			g.publish(next)
			g.Award(members[i].ID, won.Rarity)
		}
		g.Due, g.Payer = g.Due[1:], 0
	}
	g.publish(g.clone())
}

// NoteDungeonMessage strikes off a prize when the message that makes it comes.
func (g *Game) NoteDungeonMessage(from room.PlayerID) {
	if from == g.Payer && len(g.Due) > 0 {
		g.Due, g.Payer = g.Due[1:], 0
	}
}
