package scene

import (
	"slices"
	"strconv"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	// Blows that land on one victim within this time show as one number.
	mergeTime = 400 * time.Millisecond
	// mostNumbers is how many show at once, besides the viewer's own wounds.
	mostNumbers = 3
	// A heavy hit takes one part in this many of its victim's full health.
	heavyShare, heavyShareOfBoss = 4, 25
)

// Number is damage as it is shown.
type Number struct {
	Pos      floor.Point
	Text     string
	Ink      canvas.Colour
	Attr     canvas.Attr
	Progress float32
	spot     *int
}

// Place offers each of a painter's spots until one is taken. It starts where the number was, so that it stays there.
func (n Number) Place(spots int, take func(spot int) bool) {
	for try := range spots {
		if spot := (*n.spot + try) % spots; take(spot) {
			*n.spot = spot
			return
		}
	}
}

type victim struct {
	kind EffectKind
	who  play.Instance
	seat play.Seat
}

// blow is damage that is still showing.
type blow struct {
	victim
	pos    floor.Point
	amount int
	since  time.Time
	heavy  bool
	spot   int
}

func (s *Scene) strike(kind EffectKind, cue play.Cue, now time.Time) {
	v, amount := victim{kind, cue.Who, cue.Seat}, cue.Amount
	if kind == enemyStruck {
		v.seat = play.NoSeat
	}
	s.start(Effect{Kind: kind, Pos: cue.Pos}, now, flashTime)
	i := slices.IndexFunc(s.blows, func(b blow) bool { return b.victim == v && now.Sub(b.since) < mergeTime })
	if i >= 0 {
		s.blows[i].amount += amount
		return
	}
	s.blows = append(s.blows[max(0, len(s.blows)-maxEffects):],
		blow{victim: v, pos: cue.Pos, amount: amount, since: now})
}

// heavyAt returns the least damage that is a heavy hit to the enemy on a tile. Any is, if it has left none there.
func (s *Scene) heavyAt(p floor.Point) int {
	for _, e := range s.view.Enemies {
		switch {
		case floor.Steps(e.Pos, p) > 1:
		case e.Species.Boss:
			return e.MaxHealth / heavyShareOfBoss
		default:
			return e.MaxHealth / heavyShare
		}
	}
	return 0
}

// listNumbers has the viewer's own wounds, and then the newest blows on enemies.
// In a crowd a light blow shows only on the target, and a friend's wounds show in the side panel.
func (s *Scene) listNumbers() {
	s.blows = slices.DeleteFunc(s.blows, func(b blow) bool { return s.Now.Sub(b.since) >= numberTime })
	s.Numbers = s.Numbers[:0]
	show := func(b *blow, sign string, ink canvas.Colour, attr canvas.Attr) {
		text, progress := sign+strconv.Itoa(b.amount), share(s.Now.Sub(b.since), numberTime)
		s.Numbers = append(s.Numbers, Number{b.pos, text, ink, attr, progress, &b.spot})
	}
	for i := range s.blows {
		if b := &s.blows[i]; b.kind == heroStruck && b.seat == s.view.Me.Seat {
			show(b, "-", theme.Ember, canvas.Bold)
		}
	}
	most := len(s.Numbers) + mostNumbers
	for i := len(s.blows) - 1; i >= 0 && len(s.Numbers) < most; i-- {
		switch b := &s.blows[i]; {
		case b.kind != enemyStruck || !s.Visible.Has(b.pos):
		case b.heavy || b.amount >= s.heavyAt(b.pos):
			b.heavy = true
			show(b, "", theme.Flame, canvas.Bold)
		case b.who == s.view.Me.Target || len(s.view.Enemies) <= 2:
			show(b, "", theme.Paper, 0)
		}
	}
}
