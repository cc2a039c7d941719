package dungeon

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/keys"
)

const (
	hintTime = 7 * time.Second
	// An urgent hint may cut short one that has had this long.
	shortHintTime = 2 * time.Second
	// hintGap is the least time from one hint to the next that is not urgent.
	hintGap     = 45 * time.Second
	lessonReach = 16 // steps
)

type hint struct {
	name   string
	due    func(*play.View) bool
	text   func(reader) string
	urgent bool
}

// reader is the player whom a hint is worded for: their keys, and whether their map is in pixels.
type reader struct {
	keys.Map
	pixels bool
	weapon *content.WeaponKind
}

// either picks the words that are true of the reader's map.
func (r reader) either(inGlyphs, inPixels string) string {
	if r.pixels {
		return inPixels
	}
	return inGlyphs
}

// sign starts a sentence about a thing on the map.
func (r reader) sign(glyphsAre string) string { return r.either(glyphsAre, "You see") + " " }

func says(text string) func(reader) string { return func(reader) string { return text } }

func points(glyphsAre, what string) func(reader) string {
	return func(r reader) string { return r.sign(glyphsAre) + what }
}

func sees(kind play.FixtureKind) func(*play.View) bool {
	return func(v *play.View) bool {
		return slices.ContainsFunc(v.Fixtures, func(f play.Fixture) bool {
			return f.Kind == kind && !f.Spent && v.Visible.Has(f.Pos)
		})
	}
}

// hints are in order of importance. One that has a lesson's name is not shown to a player who has had that lesson.
var hints = []hint{
	{"Fighting", func(v *play.View) bool { return len(v.Enemies) > 0 }, func(r reader) string {
		return "Walk into an enemy, or press " + r.Label(keys.Attack) + ", to fight it. Step off red tiles."
	}, true},
	{"Healing", func(v *play.View) bool {
		return 2*v.Me.Health < v.Me.MaxHealth && !v.Me.Fallen() && potions(&v.Me) > 0
	}, func(r reader) string {
		return "You are hurt. " + r.Label(keys.Potion) + " drinks a potion; you also heal when all is calm."
	}, true},
	{"Footwork", func(v *play.View) bool {
		target := v.Enemy(v.Me.Target)
		return v.Me.Poised && target != nil && target.After != play.NoSeat
	}, func(r reader) string {
		return "Footwork makes a true strike, which hits far harder. " + r.weapon.Description
	}, false},
	{"Skills", func(v *play.View) bool { return v.Me.Opening },
		says("Just after a true strike, your next skill does double damage. It pays to hold one for that."), false},
	{"rescue", func(v *play.View) bool {
		return !v.Me.Fallen() && !v.Boss.Furious() &&
			slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return h.Fallen() && h.ID != v.Me.ID })
	}, says("Stand beside a fallen friend to help them up."), true},
	{"shade", func(v *play.View) bool {
		return slices.ContainsFunc(v.Enemies, func(e play.Enemy) bool { return e.Shrouded })
	}, says("The dark protects it. Draw it to a lit brazier, or set it burning."), true},
	{
		"Lantern", func(v *play.View) bool { return !v.Lantern.Bright() },
		says("The Lantern is burning down. Stand with it beside a brazier to fill it."), false,
	},
	{"talent", func(v *play.View) bool { return v.Me.OpenChoice() >= 0 }, func(r reader) string {
		return "You can pick a talent: press " + r.Label(keys.Hero) + "."
	}, false},
	{
		"crack", sees(play.SecretDoor),
		points("}{ is", "a crack in the wall, with a draught. Walk right up to it."), false,
	},
	{
		"ice", func(v *play.View) bool { return v.Terrain.At(v.Me.Pos) == floor.Ice },
		says("You slide on ice, but never into danger. Fire melts it."), false,
	},
}

// lessonAt returns the lesson of the nearest signpost in the hero's sight, or nil.
func lessonAt(v *play.View) (lesson *content.Lesson) {
	nearest := lessonReach
	for _, f := range v.Fixtures {
		if steps := floor.Steps(v.Me.Pos, f.Pos); f.Lesson != nil && steps <= nearest &&
			v.Terrain.InLine(v.Me.Pos, f.Pos) {
			lesson, nearest = f.Lesson, steps
		}
	}
	return lesson
}

// teach words a lesson with the player's keys.
func (m *Model) teach(lesson *content.Lesson) string {
	blanks := []string{"{footwork}", m.view.Me.Weapon.Kind.Get().Description}
	for _, b := range m.env.Keys {
		blanks = append(blanks, "{"+string(b.Action)+"}", m.env.Keys.Label(b.Action))
	}
	return strings.NewReplacer(blanks...).Replace(lesson.Description)
}

// coach shows each hint once, when it first applies.
type coach struct {
	shown []string
	text  string
	since time.Time
}

func (c *coach) showing(now time.Time) bool { return c.text != "" && now.Sub(c.since) < hintTime }

// advise reports whether there is one more hint or lesson that the player has had.
func (c *coach) advise(v *play.View, to reader, now time.Time) bool {
	if v.Camp || v.Loading || v.Watching() {
		return false
	}
	if lesson := lessonAt(v); lesson != nil && !slices.Contains(c.shown, lesson.Name) {
		c.shown = append(c.shown, lesson.Name)
		return true
	}
	inSchool := v.Lessons && v.Depth == 1
	to.weapon = v.Me.Weapon.Kind.Get()
	for _, h := range hints {
		free := now.Sub(c.since) >= hintGap && !inSchool || h.urgent && now.Sub(c.since) >= shortHintTime
		if free && !slices.Contains(c.shown, h.name) && h.due(v) {
			c.shown, c.text, c.since = append(c.shown, h.name), h.text(to), now
			return true
		}
	}
	return false
}

// save returns the command that notes which hints have been shown.
func (c *coach) save(to store.Store) tea.Cmd {
	shown := slices.Clone(c.shown)
	return func() tea.Msg {
		_ = to.SaveHintsShown(shown) // at worst a hint is shown again
		return nil
	}
}
