package peer

import (
	"time"

	"lanternfall/game/internal/bot"
	"lanternfall/game/mode"
)

// dungeonGame is the run, with the bots that this peer plays in it.
// Its frames and its restoring need more than a mode's, so the peer sees to those itself.
type dungeonGame struct {
	mode.Defaults
	peer *Peer
}

func (m dungeonGame) Tick(time.Duration) {
	m.peer.inRun = true
	if m.peer.ticks%bot.ThinkEvery == 0 {
		m.playBots()
	}
	m.peer.world.Tick()
	m.peer.starBossSlayers()
}

func (m dungeonGame) playBots() {
	p := m.peer
	heroes := p.world.Bots()
	if p.config.Autoplay {
		heroes = append(heroes, p.world.Own())
	}
	for _, hero := range heroes {
		if p.bots[hero] == nil {
			p.bots[hero] = bot.New(p.config.Style)
		}
		p.world.View(hero, &p.glance)
		if intent, ok := p.bots[hero].Decide(&p.glance); ok {
			p.world.Do(hero, intent)
		}
	}
}

func (m dungeonGame) Snapshot() []byte { return m.peer.world.Snapshot() }

func (m dungeonGame) RosterChanged() { m.peer.world.RosterChanged() }
