package sim

import (
	"fmt"
	"time"

	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// drawTime is the length of a run of Draw it with no limit: two or three short rounds.
const drawTime = 70 * time.Second

func (r *run) drawRules() play.DrawRules {
	return play.DrawRules{PaintTime: tick.Count(6+r.dice.IntN(8)) * tick.Second, Rounds: 1 + r.dice.IntN(3)}
}

// checkDrawing requires what checkMatch does, and that nobody sees another's doll before the parade.
func (r *run) checkDrawing(p *player) error {
	if p.peer.Mode() != play.Draw {
		return nil
	}
	v, report := &r.drawing, p.peer.Report()
	p.peer.DrawView(v)
	switch {
	case p.peer.Room().IsHost() && v.Length > 0 && v.Elapsed > v.Length:
		return fmt.Errorf("the round is stalled after %d were scored", report.DrawRounds)
	case v.Phase < play.Parade && len(v.Entries) > 0:
		return fmt.Errorf("it sees the dolls of round %d too soon", v.Round)
	default:
		return r.checkScores(p, report.DrawRounds, report.DrawScores)
	}
}

// sameDrawing is for a quiet network.
func (r *run) sameDrawing() bool {
	first, _ := r.players[0].peer.DrawDigest()
	for _, p := range r.players {
		if digest, settled := p.peer.DrawDigest(); digest != first || !settled {
			return false
		}
	}
	return true
}
