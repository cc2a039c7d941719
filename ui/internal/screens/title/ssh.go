package title

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/mode"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/settings"
)

// outsideMinutes is how long a guest over ssh may stay out of the room, where the host can neither see nor remove them.
const outsideMinutes = 10

// outsideTooLong comes when that time is up.
type outsideTooLong struct{ of *Model }

// limitStay sends a guest over ssh away if this title is still there when their time is up.
func (t *Model) limitStay(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Opened:
		life := t.env.Life
		return func() tea.Msg { // a tea.Tick would keep the whole program in memory after the guest has gone
			select {
			case <-time.After(outsideMinutes * time.Minute):
				return outsideTooLong{t}
			case <-life.Done():
				return nil
			}
		}
	case outsideTooLong:
		if msg.of == t {
			t.env.Send(screen.Quit{Err: fmt.Errorf("you were outside the room for %d minutes; connect again to play",
				outsideMinutes)})
		}
	}
	return nil
}

// sshEntries are for a guest over ssh, who can go only to the host's room.
func (t *Model) sshEntries() []menu.Entry {
	join := menu.Entry{Label: "Join the room", About: "Pick a name and a job, and meet the others.", Choose: func() {
		t.menu.Fail(t.start(live.Join, mode.Dungeon))
	}}
	if len(t.heroes) > 0 {
		join.About = "Meet the others as " + codes.Describe(t.env, t.heroes[t.chosen].Hero) + "."
	}
	entries := append([]menu.Entry{join}, t.heroEntry()...)
	if len(t.heroes) > 0 {
		entries = append(entries, menu.Entry{
			Label: "New hero", About: "Join with another name or job.", Choose: func() {
				t.makeHero(t.playAs(live.Join))
			},
		})
	}
	return append(entries,
		menu.Entry{Label: "Load a code", About: "Bring a hero that you have played before.", Choose: func() {
			t.env.Open(codes.AskForHero(t.env, t.adopt))
		}},
		almanac.GuideEntry(t.env),
		settings.Entry(t.env),
		menu.Entry{Label: "Quit", Choose: func() { t.env.Send(screen.Quit{}) }},
	)
}
