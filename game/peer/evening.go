package peer

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const kindEvening = room.FirstGameKind + 19

// evening is a room's score over all its games. The host writes it, and sends it whole.
type evening []starred

type starred struct {
	_     struct{} `cbor:",toarray"`
	Pass  room.Pass
	Stars int
}

// mostStarred counts those who have left, who may come back.
const mostStarred = 3 * room.MaxMembers

func (e evening) stars(who room.Pass) int {
	if i := slices.IndexFunc(e, func(s starred) bool { return s.Pass == who }); i >= 0 {
		return e[i].Stars
	}
	return 0
}

// rank gives three stars for first place, two for second and one for taking part. Alone there are no places.
func (p *Peer) rank(totals map[room.Pass]int) {
	places := slices.Compact(slices.SortedFunc(maps.Values(totals), func(a, b int) int { return cmp.Compare(b, a) }))
	p.giveStars(func(m room.Member) int {
		total, played := totals[m.Pass]
		switch {
		case !played:
			return 0
		case len(totals) == 1 || total == 0:
			return 1
		default:
			return max(1, 3-slices.Index(places, total))
		}
	})
}

// starBossSlayers gives a star to each hero of a party that has just slain a boss.
func (p *Peer) starBossSlayers() {
	act := p.world.Ground.Arena.Act
	if act == play.Over && p.act.Shut() && p.room.IsHost() {
		p.giveStars(func(m room.Member) int {
			if _, seat := p.identify(m); seat == play.NoSeat {
				return 0
			}
			return 1
		})
	}
	p.act = act
}

func (p *Peer) giveStars(earned func(room.Member) int) {
	for _, m := range p.room.Roster().Members {
		now := starred{Pass: m.Pass, Stars: p.evening.stars(m.Pass) + earned(m)}
		p.evening = append(slices.DeleteFunc(p.evening, func(s starred) bool { return s.Pass == m.Pass }), now)
	}
	p.evening = p.evening[max(0, len(p.evening)-mostStarred):]
	p.room.Broadcast(kindEvening, 0, wire.Marshal(p.evening))
}

func (p *Peer) takeEvening(msg room.Message) error {
	next, err := wire.Unmarshal[evening](msg.Payload)
	if err != nil || len(next) > mostStarred || msg.Sender != p.room.Roster().Host() {
		return errors.Join(errors.New("an impossible score, or not the host's"), err)
	}
	p.evening = next
	return nil
}
