package ending

import (
	"fmt"
	"slices"

	"lanternfall/game/play"
)

// award is a name for what stands out in one hero's part.
type award struct {
	title  string
	reason string // with a blank for the figure
	figure func(play.Part) int
	// usual is about what one hero comes to on ten floors. It says how remarkable a figure is.
	usual  int
	teases bool
}

// rivalries are the awards that mean nothing to a hero alone.
var rivalries = []string{"The Magpie", "The Lamp Post", "The Back-seat Driver"}

var awards = []award{
	{"The Scourge", "slew %d", func(p play.Part) int { return p.Kills }, 150, false},
	{"The Nurse", "healed %d", func(p play.Part) int { return p.Healed }, 4000, false},
	{"The Alchemist", "made %d combos", func(p play.Part) int { return p.Combos }, 80, false},
	{"The Heckler", "cut %d attacks short", func(p play.Part) int { return p.Breaks }, 40, false},
	{"The Shepherd", "raised %d fallen friends", func(p play.Part) int { return p.Raised }, 4, false},
	{"The Lamp Post", "held the Lantern for %d minutes", func(p play.Part) int {
		return p.Bore.Seconds() / 60
	}, 30, true},
	{"The Doormat", "fell %d times", func(p play.Part) int { return p.Falls }, 5, true},
	{"The Pincushion", "stopped %d damage, with their face", func(p play.Part) int { return p.Taken }, 4000, true},
	{"The Magpie", "got to %d things first", func(p play.Part) int { return p.Grabbed }, 25, true},
	{"The Big Spender", "got through %d supplies", func(p play.Part) int { return p.Used }, 20, true},
	{"The Back-seat Driver", "pointed %d times", func(p play.Part) int { return p.Pings }, 10, true},
}

// prize is an award that a hero has won.
type prize struct {
	title, reason string
	teases        bool
	standing      int // how far the figure is above the usual, in percent
}

// prizesOf returns at most so many awards in which no friend outdid a hero: the most remarkable first,
// and then praise and teasing in turn. One who leads in nothing still gets one.
func prizesOf(e *play.Ending, seat play.Seat, most int) (chosen []prize) {
	var won []prize
	for _, a := range awards {
		figure := a.figure(e.Tally.Parts[seat])
		outdone := slices.ContainsFunc(e.Party, func(h play.Finisher) bool {
			theirs := a.figure(e.Tally.Parts[h.Seat])
			return theirs > figure || theirs == figure && h.Seat < seat
		})
		pointless := len(e.Party) == 1 && slices.Contains(rivalries, a.title)
		if figure > 1 && !outdone && !pointless {
			won = append(won, prize{a.title, fmt.Sprintf(a.reason, figure), a.teases, 100 * figure / a.usual})
		}
	}
	if won == nil {
		return []prize{{title: "The Tourist", reason: "came for the view", teases: true}}
	}
	slices.SortStableFunc(won, func(a, b prize) int { return b.standing - a.standing })
	for len(won) > 0 && len(chosen) < most {
		next := 0
		if n := len(chosen); n > 0 {
			next = max(0, slices.IndexFunc(won, func(p prize) bool { return p.teases != chosen[n-1].teases }))
		}
		chosen, won = append(chosen, won[next]), slices.Delete(won, next, next+1)
	}
	return chosen
}
