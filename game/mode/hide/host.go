package hide

import (
	"cmp"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	// lastFindShows is how long the hunt goes on after the last doll is found, for everyone to see it.
	lastFindShows = tick.Second * 3 / 2

	revealEach, longestReveal = 5 * tick.Second, 60 * tick.Second
	scoresTime, podiumTime    = 12 * tick.Second, 20 * tick.Second
)

var botNames = [MaxContestants - 1]string{
	"Moth", "Wick", "Tallow", "Cinder", "Glim", "Smudge", "Taper", "Flint", "Dapple", "Soot",
	"Ember", "Umber", "Ochre", "Woad", "Madder",
}

// rule lets the host change the match, draws the consequences and tells everyone. A guest can do nothing.
func (g *Game) rule(change func(*match)) {
	if !g.IsHost() {
		return
	}
	next := g.clone()
	g.seatMembers(&next)
	for _, r := range g.pending {
		next.judge(r)
	}
	change(&next)
	g.advance(&next)
	if next.settling() {
		next.Eyes = next.fairEyes()
	}
	if !next.same(&g.match) || g.clock-g.post.toldAt >= mode.RetellEvery && next.Length > 0 {
		g.publish(next)
	}
	g.pay()
}

func (m *match) same(o *match) bool {
	return slices.Equal(m.Players, o.Players) && slices.Equal(m.Due, o.Due) &&
		m.Rules == o.Rules && m.Phase == o.Phase &&
		m.Elapsed == o.Elapsed && m.Seed == o.Seed && m.Stage == o.Stage &&
		m.Open == o.Open && m.Over == o.Over && m.From == o.From && m.Eyes == o.Eyes
}

func (g *Game) publish(next match) {
	g.post.toldAt = g.clock
	g.Room.Send(topicMatch, wire.Marshal(next))
	g.adopt(next)
}

func (g *Game) settle(ticked bool) {
	if !g.Open && len(g.pending)+len(g.Due) == 0 {
		return
	}
	g.rule(func(m *match) {
		if ticked && m.Phase == Hunt && m.Elapsed%tick.Second == 0 {
			g.scoreSecond(m)
		}
	})
}

// Begin opens the lobby or the Gallery, on the host. From a camp, a match is for prizes and then ends the visit.
func (g *Game) Begin(from mode.Origin) {
	g.rule(func(m *match) {
		m.Open, m.Over, m.From = true, false, from
		if m.inGallery() {
			g.toLobby(m)
			g.openGallery(m)
			return
		}
		if from != (mode.Origin{}) && len(g.Room.Roster().Members) == 1 && m.Rules.Bots == 0 {
			m.Rules.Bots = SoloBots
		}
		m.Stage = uint8(g.Pack.Stages.First(g.Dice))
		g.toLobby(m)
	})
}

// End closes the match, on the host. Rounds that were finished still win their prizes.
func (g *Game) End() {
	g.rule(func(m *match) {
		m.awardPrizes()
		m.From = mode.Origin{}
		g.toLobby(m)
		m.Open = false
	})
}

// seatMembers brings the players into line with the roster. A newcomer watches until the next round.
func (g *Game) seatMembers(m *match) {
	roster := g.Room.Roster()
	for i := range m.Players {
		if p := &m.Players[i]; !p.Bot() && !p.Gone && !roster.Has(p.ID) {
			if p.Hunts || p.Hidden() {
				p.WasHunting, p.AwaitedUntil = p.Hunts, m.Await(p.Pass, roster)
			}
			p.Gone, p.Hides, p.Hunts = true, false, false
		}
	}
	for _, member := range roster.Members {
		if m.find(member.ID) != nil {
			continue
		}
		if old := m.person(member.Pass); old != nil {
			old.Name = g.Name(member)
			m.takeBack(old, member.ID)
		} else {
			newcomer := Contestant{ID: member.ID, Name: g.Name(member)}
			m.Players = append(m.Players, player{Contestant: newcomer, Pass: member.Pass})
		}
		if m.Phase == Lobby {
			m.Elapsed = 0
		}
	}
	for len(m.Players) > maxPlayers {
		oldest := slices.IndexFunc(m.Players, func(p player) bool { return p.Gone })
		m.Players = slices.Delete(m.Players, oldest, oldest+1)
	}
}

// takeBack gives one who has come back their part again. If the hiding began without them, they hide too.
func (m *match) takeBack(p *player, id room.PlayerID) {
	old := p.ID
	p.ID, p.Gone, p.Answered, p.AwaitedUntil = id, false, 0, 0
	p.Hides, p.Hunts = p.Doll != 0, p.WasHunting
	if !p.Hides && !p.Hunts && m.Phase == Hiding && !m.inGallery() && len(m.dollTags()) < MaxContestants {
		p.assign(true, m.Style == Double)
	}
	for i := range m.Players {
		other := &m.Players[i]
		if other.FoundBy == old {
			other.FoundBy = id
		}
		if other.Vote == old {
			other.Vote = id
		}
	}
}

// assign gives a player its role in a round.
func (p *player) assign(hides, hunts bool) {
	p.Hides, p.Hunts = hides, hunts
	if hides {
		p.Doll = p.ID
	}
	if hunts {
		p.Hunted, p.Shots = p.Hunted+1, FullShots
	}
}

// seatBots gives bots the places that people leave free.
func (m *match) seatBots() {
	bots := min(m.rules().Bots, MaxContestants-m.count(isPerson))
	if m.inGallery() { // where four at most have a part
		bots = 1
	}
	m.Players = slices.DeleteFunc(m.Players, func(p player) bool { return int(-p.ID) > bots })
	for i, name := range botNames[:bots] {
		if id := room.PlayerID(-1 - i); m.find(id) == nil {
			m.Players = append(m.Players, player{Contestant: Contestant{ID: id, Name: name}})
		}
	}
}

func isPerson(p *player) bool { return !p.Bot() }

func (g *Game) setRules(m *match, rules Rules) {
	if rules.Valid() && rules.Stage <= len(g.stages()) && m.Phase == Lobby {
		if m.Rules = rules; rules.Stage > 0 {
			m.Stage = uint8(rules.Stage - 1)
		}
	}
}

func (m *match) enter(phase Phase, length tick.Count) {
	if m.Practice && phase < Reveal {
		length = 0
	}
	for i := range m.Players {
		p := &m.Players[i]
		p.Ready, p.AwaitedUntil = false, max(0, p.AwaitedUntil-m.Elapsed)
	}
	m.Phase, m.Clock = phase, mode.Clock{Length: length}
}

func (g *Game) reseed(m *match) {
	for old := m.Seed; m.Seed == old; {
		m.Seed = g.Dice.Uint32()
	}
	m.Splats = nil
	for i := range m.Players {
		p := &m.Players[i]
		p.Contestant, p.MayWhistleAt = Contestant{ID: p.ID, Name: p.Name, Gone: p.Gone, Total: p.Total}, 0
		p.part = part{}
	}
}

func (g *Game) toLobby(m *match) {
	m.Players = slices.DeleteFunc(m.Players, func(p player) bool { return p.Gone || p.Bot() })
	for i := range m.Players {
		p := &m.Players[i]
		p.Total, p.Played, p.Hunted = 0, 0, 0
	}
	g.reseed(m)
	m.Round, m.Practice = 0, false
	m.enter(Lobby, 0)
	g.setRules(m, m.Rules)
}

func (g *Game) cutShort(m *match) {
	switch {
	case m.inGallery():
		m.Over = true
	case m.Phase == Podium:
	case m.any(func(p *player) bool { return p.Played > 0 }):
		g.finish(m)
	default:
		g.toLobby(m)
	}
}

func (g *Game) beginMatch(m *match, practice bool) {
	if m.Phase != Lobby || !m.Open {
		return
	}
	if m.count(isPerson) == 1 && m.Rules.Bots == 0 && !practice {
		m.Rules.Bots = SoloBots
	}
	m.seatBots()
	for i := range m.Players {
		m.Players[i].Prized = false
	}
	everyone, people := m.count(func(*player) bool { return true }), m.count(isPerson)
	turns := (people + huntersAmong(everyone) - 1) / huntersAmong(everyone) // for each person to hunt
	m.Practice, m.Rounds = practice, cmp.Or(m.Rules.Rounds, min(max(turns, 2), 6))
	g.beginRound(m)
}

func huntersAmong(players int) int { return max(1, (players+2)/4) }

func (g *Game) beginRound(m *match) {
	m.seatBots()
	g.reseed(m)
	if m.Round++; m.Round > 1 && m.Rules.Stage == 0 {
		m.Stage = (m.Stage + 1) % uint8(len(g.stages()))
	}
	m.castRoles()
	m.enter(Hiding, m.Rules.HideTime)
}

// castRoles has those hunt who have done it least, people before bots. One person among bots hides and hunts by turns.
func (m *match) castRoles() {
	var queue []*player
	for i := range m.Players {
		if !m.Players[i].Gone {
			queue = append(queue, &m.Players[i])
		}
	}
	switch m.Style = m.Rules.Style; {
	case m.Practice || len(queue) == 1 || len(queue) == 2 && m.Style == AutoStyle:
		m.Style = Double
	case m.Style == AutoStyle:
		m.Style = Classic
	}
	alone := m.count(isPerson) == 1
	turn := func(p *player) int {
		switch {
		case p.Bot():
			return 2*p.Hunted + 1
		case alone && m.Round%2 == 0:
			return -1
		case alone:
			return 4 * mode.MaxRounds
		default:
			return 2 * p.Hunted
		}
	}
	slices.SortStableFunc(queue, func(a, b *player) int { return turn(a) - turn(b) })
	for i, p := range queue {
		hunts := i < huntersAmong(len(queue))
		p.assign(m.Style == Double || !hunts, m.Style == Double || hunts)
	}
}

// advance moves on from a phase that is over. It waits only a moment for anyone who has gone.
func (g *Game) advance(m *match) {
	timeUp := m.Up()
	awaited := slices.ContainsFunc(m.Players, func(p player) bool { return m.Elapsed < p.AwaitedUntil })
	if awaited && !timeUp && (m.Phase == Hiding || m.Phase == Hunt) {
		return
	}
	allReady := !m.any(func(p *player) bool { return isPerson(p) && !p.Ready })
	switch m.Phase {
	case Lobby:
		m.seatBots()
	case Hiding:
		if timeUp || m.allHidden() {
			m.enter(Hunt, m.rules().HuntTime)
		}
	case Hunt:
		onlyBots := !m.any(func(p *player) bool { return isPerson(p) && (p.Hidden() || p.Hunts && p.Shots > 0) })
		if timeUp || allReady && (m.Practice || onlyBots) || m.huntIsOver() {
			m.scoreHunt()
			m.enter(Reveal, min(revealEach*tick.Count(len(m.hiders()))+VotingTime, longestReveal))
		}
	case Reveal:
		switch {
		case !timeUp && !allReady && len(m.hiders()) > 0:
		case m.inGallery():
			m.Over = true
		case m.Practice:
			g.toLobby(m)
		default:
			g.scoreRound(m)
		}
	case Scores:
		if timeUp || allReady {
			g.beginRound(m)
		}
	case Podium:
		if over := timeUp || allReady; over && m.From != (mode.Origin{}) {
			m.Over = true
		} else if over {
			g.toLobby(m)
		}
	}
}

// allHidden waits for every hider. If they are all bots it waits for the people too, who may want to learn the room.
func (m *match) allHidden() bool {
	if !m.any(func(p *player) bool { return p.Hides }) || !m.any(func(p *player) bool { return p.Hunts }) {
		return true
	}
	onlyBots := !m.any(func(p *player) bool { return p.Hides && isPerson(p) })
	return !m.any(func(p *player) bool { return !p.Ready && (p.Hides || onlyBots && p.Hunts && isPerson(p)) })
}

// huntIsOver is when nobody with a shot has a doll left to find.
func (m *match) huntIsOver() bool {
	justFound := m.any(func(p *player) bool { return p.Hides && p.FoundBy != 0 && m.Elapsed < p.Lasted+lastFindShows })
	return !justFound && !m.any(func(hunter *player) bool {
		return hunter.Hunts && hunter.Shots > 0 && m.any(func(p *player) bool { return p != hunter && p.Hidden() })
	})
}

func (g *Game) finish(m *match) {
	totals := map[room.Pass]int{}
	for _, p := range m.Players {
		if !p.Bot() && p.Played > 0 {
			totals[p.Pass] = p.Total
		}
	}
	g.Rank(totals)
	m.awardPrizes()
	m.enter(Podium, podiumTime)
}

// Finished reports whether a camp's match has ended, or a host that was lost halfway through moving the room has left
// the match closed.
func (g *Game) Finished() bool { return g.Over || !g.Open }
