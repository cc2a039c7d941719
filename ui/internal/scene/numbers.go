package scene

import (
	"image"
	"slices"
	"strconv"
	"time"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

const (
	numberTime = 750 * time.Millisecond
	// Blows that land on one tile within this time show as one number.
	mergeTime = 400 * time.Millisecond
	// mostNumbers is how many show at once, besides the viewer's own wounds.
	mostNumbers = 4
	// A heavy hit takes one part in this many of its victim's full health.
	heavyShare, heavyShareOfBoss = 4, 25
)

// number is damage that is still showing.
type number struct {
	play.Cue
	since time.Time
	heavy bool
	spot  int // in spots, where it was last drawn
}

// spots are where a number may go, from its victim's cell, the best first.
var spots = []image.Point{{0, -1}, {0, -2}, {-3, -1}, {3, -1}, {0, 1}, {-3, -2}, {3, -2}, {0, -3}, {0, 2}, {-3, 1}, {3, 1}}

func (s *Scene) count(cue play.Cue, now time.Time) {
	i := slices.IndexFunc(s.numbers, func(n number) bool {
		return n.Kind == cue.Kind && n.Pos == cue.Pos && n.Seat == cue.Seat && now.Sub(n.since) < mergeTime
	})
	if i >= 0 {
		s.numbers[i].Amount += cue.Amount
		return
	}
	s.numbers = append(s.numbers[max(0, len(s.numbers)-maxEffects):], number{Cue: cue, since: now})
}

// heavyAt returns the least damage that is a heavy hit to the enemy on a tile. Any is, if it has left none there.
func heavyAt(v *play.View, p floor.Point) int {
	for _, e := range v.Enemies {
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

// shownNumbers returns the viewer's own wounds, and then the newest blows on enemies. A friend's wounds show in the side panel.
func (s *Scene) shownNumbers() (numbers []Number) {
	show := func(n *number, text string, ink canvas.Colour, attr canvas.Attr) {
		numbers = append(numbers, Number{n.Pos, text, ink, attr, float32(s.now.Sub(n.since)) / float32(numberTime), &n.spot})
	}
	for i := range s.numbers {
		if n := &s.numbers[i]; n.Kind == play.HeroHurt && n.Seat == s.view.Me.Seat {
			show(n, "-"+strconv.Itoa(n.Amount), theme.Ember, canvas.Bold)
		}
	}
	shown := 0
	for i := len(s.numbers) - 1; i >= 0 && shown < mostNumbers; i-- {
		n := &s.numbers[i]
		if n.Kind != play.EnemyHurt || !s.view.Visible.Has(n.Pos) {
			continue
		}
		shown++
		n.heavy = n.heavy || n.Amount >= heavyAt(s.view, n.Pos)
		if n.heavy {
			show(n, strconv.Itoa(n.Amount), theme.Flame, canvas.Bold)
		} else {
			show(n, strconv.Itoa(n.Amount), theme.Ash, canvas.Faint)
		}
	}
	return numbers
}

func (s *Scene) drawNumbers() {
	for _, n := range s.shownNumbers() {
		s.drawNumber(n)
	}
}

// drawNumber keeps a number where it was for as long as there is room. With no room anywhere, it is left out.
func (s *Scene) drawNumber(n Number) {
	from, _ := s.CellOf(n.Pos)
	from.X -= (len(n.Text) - 1) / 2
	for try := range spots {
		spot := (*n.Spot + try) % len(spots)
		if at := from.Add(spots[spot]); s.room(at, len(n.Text)) {
			*n.Spot = spot
			s.write(at, n.Text, n.Colour, n.Attr)
			return
		}
	}
}
