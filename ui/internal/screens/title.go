package screens

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"os"
	"strings"
	"unicode"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/theme"
)

const logo = `
#     ###  #   # ##### #### ####  #   # ####  ###  #    #
#    #   # ##  #   #   #    #   # ##  # #    #   # #    #
#    ##### # # #   #   ###  ####  # # # ###  ##### #    #
#    #   # #  ##   #   #    #  #  #  ## #    #   # #    #
#### #   # #   #   #   #### #   # #   # #    #   # #### ####`

const lantern = `
    |
   _|_
  /___\
 |  ,  |
 | (^) |
 |_\_/_|
  \___/`

// title is the first menu.
type title struct {
	menu
	heroes []store.Entry
	chosen int
}

func (a *app) showTitle() *title {
	t := &title{menu: menu{app: a}}
	t.entries = t.list
	var err error
	if t.heroes, err = a.Store.Heroes(); err != nil {
		t.fail(fmt.Errorf("a hero cannot be read: %w", err))
	}
	a.show(t)
	return t
}

func describeHero(hero play.Record) string {
	return fmt.Sprintf("%s, level %d %s", hero.Name, play.Level(hero.XP), catalogue().Jobs.ByID(hero.Job).Name)
}

func (t *title) list() (entries []entry) {
	if len(t.heroes) > 0 {
		saved := t.heroes[t.chosen]
		where := "at the first floor"
		if saved.Run != nil {
			where = "at " + describePlace(saved.Run.Place)
		}
		entries = append(entries, entry{
			label: "Continue", about: "Go on alone as " + describeHero(saved.Hero) + ", " + where + ".",
			choose: func() { t.start(live.Solo, play.Dungeon) },
		})
	}
	if len(t.heroes) > 1 {
		entries = append(entries, entry{
			label: "Hero", value: t.heroes[t.chosen].Hero.Name, about: describeHero(t.heroes[t.chosen].Hero) + ". Left and right pick another.",
			turn: func(by int) { t.chosen = (t.chosen + by + len(t.heroes)) % len(t.heroes) },
		})
	}
	return append(entries,
		entry{label: "New hero", about: "Pick a name and a job, and go down alone.", choose: func() {
			t.Options.Mode, t.Options.Seed = play.Dungeon, nil
			t.makeHero(t.playAs(live.Solo))
		}},
		entry{label: "Host a room", about: "Open a camp that friends on this network can join.", choose: func() { t.start(live.Host, play.Dungeon) }},
		entry{label: "Join a room", about: "Find a friend's room on this network.", choose: func() { t.start(live.Join, play.Dungeon) }},
		entry{label: "Hide-and-seek", about: "Paint yourself into a room, and hunt the bots who have.", choose: func() { t.start(live.Solo, play.Hide) }},
		entry{label: "Doll studio", about: "Paint the doll that is your hero's portrait.", choose: func() { t.start(live.Solo, play.Studio) }},
		entry{label: "Daily run, best runs, guide", about: "Today's dungeon, which is the same for everyone; your records; and every item and enemy.", choose: t.openAlmanac},
		entry{label: "Jukebox", about: "Hear the music, and watch its bank at work.", choose: t.openGameJukebox},
		entry{label: "Load a code", about: "Bring in a hero from another machine.", choose: func() { t.openPasteBox(t.adopt) }},
		entry{label: "Settings", about: "The look, the keys, the hints and the volumes.", choose: t.openSettings},
		entry{label: "Quit", choose: t.quit},
	)
}

func (t *title) openAlmanac() {
	daily := func(way live.Way) func() {
		return func() {
			t.close()
			t.makeHero(func(slot *store.Slot) {
				t.Options.Mode, t.Options.Seed = play.Dungeon, new(play.DailySeed(t.now()))
				t.playAs(way)(slot)
			})
		}
	}
	const fresh = "Today's dungeon is the same for everyone. A new hero plays it, so your own run is kept."
	t.open(&menu{app: t.app, title: "Almanac", width: 56, entries: func() []entry {
		return []entry{
			{label: "Play the daily run", about: fresh, choose: daily(live.Solo)},
			{label: "Host the daily run", about: fresh, choose: daily(live.Host)},
			{label: "Best runs", about: "How deep your heroes have been.", choose: t.openBestRuns},
			{label: "Guide", about: "Every job, item, enemy and ailment, with its figures.", choose: t.openGuide},
		}
	}})
}

func describePlace(p play.Place) string {
	if p.Camp {
		return fmt.Sprint("the camp before floor ", p.Depth)
	}
	return fmt.Sprint("floor ", p.Depth)
}

// start plays the chosen hero, or has one made if there is none, or another copy of the game has it.
func (t *title) start(way live.Way, mode play.Mode) {
	t.Options.Mode, t.Options.Seed = mode, nil
	if len(t.heroes) > 0 {
		slot, err := t.Store.Claim(t.heroes[t.chosen])
		if err == nil {
			t.playAs(way)(slot)
			return
		}
		if way == live.Solo {
			t.fail(err)
			return
		}
	}
	t.makeHero(t.playAs(way))
}

func (t *title) playAs(way live.Way) func(*store.Slot) {
	return func(slot *store.Slot) {
		t.Options.Way, t.Options.Slot = way, slot
		switch way {
		case live.Join:
			t.openRooms()
		case live.Host:
			t.openHosting()
		case live.Solo:
			t.connect(t.Options)
		}
	}
}

// adopt keeps a loaded hero, and makes it the one that Continue plays.
func (t *title) adopt(hero play.Record) error {
	slot := t.Store.Adopt(hero)
	if err := slot.Write(); err != nil {
		t.playAs(live.Solo)(slot) // it cannot be kept, but it can be played
		return nil
	}
	slot.Release()
	t.showTitle().tell("Loaded " + describeHero(hero) + ".")
	return nil
}

func (t *title) draw() {
	c, area := &t.canvas, t.middle(64, 24)
	lamp := image.Pt(area.Min.X+12, area.Min.Y+13)
	t.drawLogo(area)
	c.Centre(area, area.Min.Y+6, "a dungeon for one to four lantern-bearers", theme.Void.Ink(theme.Ash))
	for y, line := range strings.Split(lantern, "\n") {
		for x, glyph := range line {
			ink := canvas.Colour(0xc08a48)
			if y >= 4 && y <= 6 && x >= 3 && x <= 5 {
				ink = 0xfff0b0
			}
			c.Set(lamp.X+x-4, lamp.Y+y-5, glyph, theme.Void.Ink(ink).With(canvas.Bold))
		}
	}
	if t.top() == screen(t) {
		t.drawChoices(area)
	}
	t.drawNowPlaying(image.Rect(1, 0, t.size.X-1, 1), theme.Void)
	t.drawGlow(lamp)
}

func (t *title) drawChoices(area image.Rectangle) {
	c, entries := &t.canvas, t.entries()
	inside := c.Box(image.Rect(area.Min.X+26, area.Min.Y+7, area.Max.X-2, area.Min.Y+9+len(entries)), "", theme.Frame, theme.Heading)
	t.drawList(inside, entries)
	text, ink := t.current().about, theme.Paper
	if t.message != "" {
		text, ink = t.message, map[bool]canvas.Colour{true: theme.Ember, false: theme.Leaf}[t.failed]
	}
	for i, line := range canvas.Wrap(text, area.Dx()) {
		c.Centre(area, area.Max.Y-3+i, line, theme.Void.Ink(ink))
	}
}

func (t *title) drawLogo(area image.Rectangle) {
	for y, line := range strings.Split(logo, "\n")[1:] {
		ink := canvas.Mix(0xfff0b0, 0xf0701c, float32(y)/4)
		for x, pixel := range line {
			if pixel == '#' {
				t.canvas.Set(area.Min.X+2+x, area.Min.Y+y, ' ', canvas.Style{Fg: ink, Bg: ink, Attr: canvas.Solid})
			}
		}
	}
}

// drawGlow warms the background round the lantern.
func (t *title) drawGlow(lamp image.Point) {
	if t.canvas.Look.Depth < canvas.TrueColour {
		return
	}
	const radius = 13
	for y := -radius; y <= radius; y++ {
		for x := -2 * radius; x <= 2*radius; x++ {
			near := float32(max(0, 1-math.Hypot(float64(x)/2, float64(y))/radius))
			t.canvas.Restyle(lamp.X+x, lamp.Y+y, func(s canvas.Style) canvas.Style {
				if s.Bg == theme.Night {
					s.Bg = canvas.Mix(s.Bg, 0xb05a14, near*near*near*0.8)
				}
				return s
			})
		}
	}
}

// makeHero asks for a name and a job.
func (a *app) makeHero(then func(*store.Slot)) {
	name, job := newField(DefaultName(), play.MaxName), catalogue().Jobs[0]
	begin := func() {
		a.close()
		then(a.Store.Adopt(play.NewHero(name.text(), job)))
	}
	a.open(&menu{app: a, title: "A new hero", width: 60, entries: func() []entry {
		return []entry{
			{label: "Name", field: name, about: "What your friends will see."},
			{
				label: "Job", value: job.Name + ": " + job.Role, about: job.Description + " Left and right pick another; a camp lets you change.",
				turn: func(by int) { job = cycle(catalogue().Jobs, job, by) }, choose: begin,
			},
			{label: "Begin", choose: begin},
		}
	}})
}

// DefaultName is the name of a hero who was given none: the user's.
func DefaultName() string {
	name := []rune(play.CleanName(cmp.Or(os.Getenv("USER"), os.Getenv("USERNAME"))))
	name[0] = unicode.ToUpper(name[0])
	return string(name)
}

func catalogue() *content.Catalogue { return content.BuiltIn() }
