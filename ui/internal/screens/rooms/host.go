// Package rooms is the screens between the title and a game: hosting, finding a room, its passphrase, and the wait.
package rooms

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/games"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/runs"
)

// maxTyped bounds an address or a passphrase.
const maxTyped = 200

// setup is a menu that holds a hero until a game begins, and frees it if the player backs out.
type setup struct {
	menu.Model
	options live.Options
}

func (s *setup) Update(msg tea.Msg) tea.Cmd {
	if closed, ok := msg.(screen.Closed); ok && !closed.Replaced && s.options.Slot != nil {
		s.options.Slot.Release()
	}
	return s.Model.Update(msg)
}

// Host returns the menu that opens a room.
func Host(env *screen.Env, options live.Options) screen.Model {
	s := &setup{menu.Model{Env: env, Title: "Host a room", Width: 60}, options}
	o, passphrase := &s.options, menu.NewField(options.Passphrase, maxTyped)
	o.Bots = min(o.Bots, modes.All[o.Mode].MostBots())
	choices := []mode.ID{mode.Dungeon}
	for _, game := range games.All {
		choices = append(choices, game.Mode)
	}
	// The last of the runs is a new one.
	waiting := o.Slot.Runs()
	chosen := len(waiting)
	if run := o.RunToOpen(); run != nil {
		chosen = slices.IndexFunc(waiting, run.Is)
	}
	seed := o.Seed
	s.Entries = func() []menu.Entry {
		run, where := "a new one", "the town"
		o.Run, o.Seed, o.Fresh = nil, seed, true
		if chosen < len(waiting) {
			o.Run, o.Seed, o.Fresh = &waiting[chosen], nil, false
			run, where = almanac.DescribePlace(o.Run.Place)+o.Run.At.Local().Format(", 2 Jan"), runs.Where(*o.Run)
		}
		return []menu.Entry{{
			Label: "Open the room",
			About: "You wait as " + codes.Describe(env, o.Slot.Hero) + ", at " + where +
				". Friends can come at any time.",
			Choose: func() {
				o.Passphrase = passphrase.Text()
				env.Open(Connect(env, *o))
			},
		}, {
			Label: "Run", Value: run, About: "The party meets at " + where + ". Your other runs are kept.",
			Turn: func(by int) { chosen = menu.Round(chosen, by, len(waiting)+1) },
		}, {
			Label: "Bots", Value: strconv.Itoa(o.Bots),
			About: "Computer companions. A bot gives up its seat to a friend.",
			Turn:  func(by int) { o.Bots = menu.Round(o.Bots, by, modes.All[o.Mode].MostBots()+1) },
		}, {
			Label: "Start in", Value: modes.All[o.Mode].Name,
			About: "You can move the room later, with nobody reconnecting.",
			Turn: func(by int) {
				o.Mode = menu.Cycle(choices, o.Mode, by)
				o.Bots = min(o.Bots, modes.All[o.Mode].MostBots())
			},
		}, {
			Label: "Passphrase", Field: passphrase,
			About: "Those who know it walk in. With none, strangers knock and you answer.",
		}, {
			Label: "Let friends in by ssh", Value: menu.YesNo(o.SSH), About: party.AboutSSH,
			Turn: func(int) { o.SSH = !o.SSH },
		}}
	}
	return s
}
