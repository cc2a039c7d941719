package sim

import (
	"fmt"
	"time"

	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// hideTime is the length of a run of hide-and-seek with no limit: two or three short rounds.
const hideTime = 90 * time.Second

// hideRules are short, and otherwise differ from seed to seed.
func (r *run) hideRules() play.HideRules {
	return play.HideRules{
		Style: play.Style(r.dice.IntN(play.Styles)), Strength: play.Strength(r.dice.IntN(play.Strengths)),
		HideTime: 12 * tick.Second, HuntTime: 20 * tick.Second, Rounds: r.dice.IntN(3), Bots: r.dice.IntN(3),
		OneLook: true, Look: stage.Look(r.dice.IntN(stage.Looks)),
	}
}

// scoring names a round's scoring by the host that made it, since the sides of a split each count their own.
type scoring struct {
	host  room.Key
	round int
}

// checkMatch requires that no phase outlasts its time, and that all who saw a round scored saw the same scores.
func (r *run) checkMatch(p *player) error {
	if p.peer.Mode() != play.Hide {
		return nil
	}
	round, scores := p.peer.Hide().Finished()
	if p.peer.Room().IsHost() && p.peer.Hide().Overdue() {
		return fmt.Errorf("the round is stalled after %d were scored", round)
	}
	return r.checkScores(p, round, scores)
}

func (r *run) checkScores(p *player, round int, scores wire.Digest) error {
	if b := p.book(); round > b.scored && b.inMatch {
		key := scoring{p.peer.Room().Roster().Members[0].Key, round}
		if first, seen := r.scores[key]; seen && first != scores {
			return fmt.Errorf("it has other scores for round %d than another peer", round)
		}
		r.scores[key], r.Rounds = scores, max(r.Rounds, round)
	}
	p.books.scored, p.books.inMatch = round, true
	return nil
}

// sameMatch is for a quiet network.
func (r *run) sameMatch() bool {
	first := r.players[0].peer.Hide().Audit()
	for _, p := range r.players {
		if p.peer.Hide().Audit() != first {
			return false
		}
	}
	return first.Unsettled == 0
}
