// Package title is the first screen, and the making of a hero.
package title

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/games"
	"lanternfall/ui/internal/screens/jukebox"
	"lanternfall/ui/internal/screens/newhero"
	"lanternfall/ui/internal/screens/rooms"
	"lanternfall/ui/internal/screens/runs"
	"lanternfall/ui/internal/screens/settings"
)

// Model is the title screen.
type Model struct {
	env     *screen.Env
	options live.Options
	name    string
	menu    menu.Model
	heroes  []store.Entry
	runs    []store.Run
	chosen  int
	covered bool
	vigil   *vigil
}

// New returns the title, with any good news. Every game starts from the options, and a new hero is offered the name.
func New(env *screen.Env, options live.Options, name, news string) *Model {
	options.Run, options.Seed, options.Unnamed = nil, nil, false // the title asks for a name itself
	t := &Model{env: env, options: options, name: name, vigil: newVigil(env)}
	t.menu = menu.Model{Env: env, Entries: t.list}
	t.menu.Tell(news)
	t.read()
	return t
}

// read lists the heroes and the runs.
func (t *Model) read() {
	var err error
	if t.runs, err = t.env.Store.Runs(); err != nil {
		t.menu.Fail(fmt.Errorf("a run cannot be read: %w", err))
	}
	if t.heroes, err = t.env.Store.Heroes(); err != nil {
		t.menu.Fail(fmt.Errorf("a hero cannot be read: %w", err))
	}
}

// Traits implements screen.Model.
func (t *Model) Traits() screen.Traits { return t.menu.Traits() }

// Update implements screen.Model.
func (t *Model) Update(msg tea.Msg) tea.Cmd {
	var commands []tea.Cmd
	switch msg := msg.(type) {
	case keys.Press:
		if msg.Name == "esc" {
			return nil // there is nothing to go back to
		}
	case screen.Focus:
		t.covered = !msg.On
	case screen.Opened:
		commands = append(commands, t.vigil.next(t.env))
	case beat:
		if msg.of == t.vigil && !t.covered {
			t.vigil.view.Clock += beatTicks
		}
		if msg.of == t.vigil {
			return t.vigil.next(t.env)
		}
	}
	if t.options.OverSSH() {
		commands = append(commands, t.limitStay(msg))
	}
	return tea.Batch(append(commands, t.menu.Update(msg))...)
}

// heroEntry is the choice among heroes, if there is one.
func (t *Model) heroEntry() []menu.Entry {
	if len(t.heroes) < 2 {
		return nil
	}
	return []menu.Entry{{
		Label: "Hero", Value: t.heroes[t.chosen].Hero.Name,
		About: codes.Describe(t.env, t.heroes[t.chosen].Hero) + ". Left and right pick another.",
		Turn:  func(by int) { t.chosen = menu.Round(t.chosen, by, len(t.heroes)) },
	}}
}

func (t *Model) continueEntry() menu.Entry {
	saved := t.heroes[t.chosen]
	about := "Go down alone as " + codes.Describe(t.env, saved.Hero) + ", from the first floor."
	theirs := slices.DeleteFunc(slices.Clone(t.runs), func(r store.Run) bool { return !saved.Plays(r) })
	if run := live.LastRun(theirs, live.Solo); run != nil {
		about = "Go on alone as " + codes.Describe(t.env, saved.Hero) + ", at " + almanac.DescribePlace(run.Place) + "."
	}
	e := menu.Entry{Label: "Continue", About: about, Choose: func() { t.menu.Fail(t.start(live.Solo, mode.Dungeon)) }}
	for _, choice := range t.heroEntry() {
		e.Value, e.Turn = choice.Value, choice.Turn
	}
	return e
}

// newRunEntry starts a dungeon with a new seed, beside the runs that wait.
func (t *Model) newRunEntry() menu.Entry {
	fresh := func(slot *store.Slot) {
		t.options.Mode, t.options.Fresh = mode.Dungeon, true
		t.playAs(live.Solo)(slot)
	}
	newHero := menu.Entry{Label: "New hero", About: "Pick a job and a name, and go down alone.", Choose: func() {
		t.makeHero(fresh)
	}}
	if len(t.heroes) == 0 {
		newHero.Label = "New run"
		return newHero
	}
	const about = "Go down alone into a new dungeon. The runs that wait are kept."
	saved := t.heroes[t.chosen]
	question := &menu.Model{Env: t.env, Title: "Who goes down?", Width: 56}
	again := func() {
		slot, err := t.env.Store.Claim(saved)
		question.Fail(err)
		if err == nil {
			fresh(slot)
		}
	}
	question.Entries = menu.Of(menu.Entry{Label: codes.Describe(t.env, saved.Hero), About: about, Choose: again},
		newHero)
	return menu.Entry{Label: "New run", About: about, Choose: func() { t.env.Open(question) }}
}

// openRun goes on with one of the runs, and with its hero.
func (t *Model) openRun(run store.Run, way live.Way) error {
	hero, err := t.env.Store.HeroOf(run)
	if err != nil {
		return err
	}
	slot, err := t.env.Store.Claim(hero)
	if err == nil {
		t.options.Mode, t.options.Run = mode.Dungeon, &run
		t.playAs(way)(slot)
	}
	return err
}

func (t *Model) list() (entries []menu.Entry) {
	if t.options.OverSSH() {
		return t.sshEntries()
	}
	if len(t.heroes) > 0 {
		entries = append(entries, t.continueEntry())
	}
	return append(entries,
		t.newRunEntry(),
		t.group("With friends", "Host a room on this network, or join one.", t.friendsEntries),
		t.group("Paint games", "Hide-and-seek, Draw it, and the studio where you paint your doll.", t.paintEntries),
		t.group("More", "Your runs and heroes, the daily run, the guide, music and settings.", t.moreEntries),
		menu.Entry{Label: "Quit", Choose: func() { t.env.Send(screen.Quit{}) }},
	)
}

// group returns a line that opens a menu of its own, on which any failure then shows.
func (t *Model) group(title, about string, entries func(*menu.Model) []menu.Entry) menu.Entry {
	return menu.Entry{Label: title, Value: "►", About: about, Choose: func() {
		m := &menu.Model{Env: t.env, Title: title, Width: 56}
		m.Entries = func() []menu.Entry { return entries(m) }
		t.env.Open(m)
	}}
}

func (t *Model) friendsEntries(m *menu.Model) []menu.Entry {
	return append([]menu.Entry{
		{
			Label: "Host a room", About: "Open a room that friends on this network can join.",
			Choose: func() { m.Fail(t.start(live.Host, mode.Dungeon)) },
		},
		{
			Label: "Join a room", About: "Find a friend's room on this network.",
			Choose: func() { m.Fail(t.start(live.Join, mode.Dungeon)) },
		},
		t.dailyEntry("Host the daily run", live.Host),
	}, t.heroEntry()...)
}

func (t *Model) paintEntries(m *menu.Model) (entries []menu.Entry) {
	for _, game := range games.All {
		start := func() { m.Fail(t.start(game.Way, game.Mode)) }
		entries = append(entries, menu.Entry{Label: game.Label, About: game.About, Choose: start})
	}
	return entries
}

func (t *Model) moreEntries(m *menu.Model) (entries []menu.Entry) {
	if len(t.runs) > 0 {
		entries = append(entries, menu.Entry{
			Label: "Runs", Value: strconv.Itoa(len(t.runs)),
			About:  "Choose among the runs that wait, your friends' too.",
			Choose: func() { t.env.Open(runs.Choose(t.env, t.openRun, t.read)) },
		})
	}
	return append(entries,
		t.dailyEntry("Daily run", live.Solo),
		menu.Entry{
			Label: "Best runs", About: "How deep your heroes have been.",
			Choose: func() { t.env.Open(almanac.BestRuns(t.env)) },
		},
		almanac.GuideEntry(t.env),
		menu.Entry{
			Label: "Jukebox", About: "Listen to the music, or to your own.", Choose: func() {
				m.Fail(jukebox.Open(t.env))
			},
		},
		menu.Entry{
			Label: "Load a code", About: "Bring in a hero from another machine.",
			Choose: func() { t.env.Open(codes.AskForHero(t.env, t.adopt)) },
		},
		settings.Entry(t.env),
	)
}

func (t *Model) dailyEntry(label string, way live.Way) menu.Entry {
	cat, seed := t.env.Pack.Catalogue, play.DailySeed(t.env.Now())
	hero := play.DailyHero(t.name, cat, seed)
	about := "Today's dungeon is the same for everyone, and so is the hero whom you are lent: a new " +
		cat.Jobs.ByID(hero.Job).Name + "."
	return menu.Entry{Label: label, About: about, Choose: func() {
		t.options.Mode, t.options.Seed = mode.Dungeon, &seed
		t.playAs(way)(t.env.Store.Borrow(hero))
	}}
}

// start plays the chosen hero, or has one made if there is none, or another copy of the game has it.
func (t *Model) start(way live.Way, id mode.ID) error {
	t.options.Mode = id
	if len(t.heroes) > 0 {
		slot, err := t.env.Store.Claim(t.heroes[t.chosen])
		if err == nil {
			t.playAs(way)(slot)
		}
		if err == nil || way == live.Solo {
			return err
		}
	}
	t.makeHero(t.playAs(way))
	return nil
}

// playAs starts a game with the options as they are, and then forgets which run they chose.
func (t *Model) playAs(way live.Way) func(*store.Slot) {
	return func(slot *store.Slot) {
		o := t.options
		o.Way, o.Slot = way, slot
		t.options.Run, t.options.Seed, t.options.Fresh = nil, nil, false
		switch way {
		case live.Join:
			t.env.Open(rooms.Join(t.env, o, nil))
		case live.Host:
			t.env.Open(rooms.Host(t.env, o))
		case live.Solo:
			t.env.Open(rooms.Connect(t.env, o))
		}
	}
}

// adopt keeps a loaded hero, and makes it the one that Continue plays.
func (t *Model) adopt(hero play.Record) error {
	slot := t.env.Store.Adopt(hero)
	if err := slot.Write(); err != nil {
		t.playAs(live.Solo)(slot) // it cannot be kept, but it can be played
		return nil
	}
	slot.Release()
	t.env.Send(screen.ToTitle{Message: "Loaded " + codes.Describe(t.env, hero) + "."})
	return nil
}

// makeHero asks for a job and a name.
func (t *Model) makeHero(then func(*store.Slot)) {
	first := t.env.Pack.Catalogue.Jobs[0]
	t.env.Open(newhero.Form(t.env, "Choose a job", t.name, first, func(name string, job *content.Job) {
		then(t.env.Store.Adopt(play.NewHero(name, job)))
	}))
}
