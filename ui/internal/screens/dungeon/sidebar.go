package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The colours of health bars.
const (
	healthy canvas.Colour = 0x2c7a44
	hurt    canvas.Colour = 0x9a7418
	dying   canvas.Colour = 0xb82828
	rescued canvas.Colour = 0x3858b8
	hostile canvas.Colour = 0x8c2438
)

// sidebar draws the party, the hero's own figures and skills, and the enemies in sight, for one frame.
type sidebar struct {
	frame  *panel.Frame
	column panel.Column
	view   *play.View
	keys   keys.Map
}

func (m *Model) drawSide(f *panel.Frame, area image.Rectangle) {
	f.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), '│', theme.Frame)
	area.Min.X++
	s := &sidebar{f, panel.Column{Area: panel.Pad(area, 1), Roomy: area.Dy() >= 30}, m.view, m.env.Keys}
	for i := range m.view.Heroes {
		s.hero(&m.view.Heroes[i])
	}
	s.lantern()
	if m.view.Me.Fallen() && !m.view.Watching() {
		s.wounds()
	} else if !m.view.Watching() {
		if m.view.Enemy(m.view.Me.Target) != nil {
			s.footwork()
		} else {
			s.figures()
		}
		s.skills()
	}
	s.foes()
}

func (s *sidebar) line(l panel.Line) { s.frame.Line(s.column.Next(), l) }

func (s *sidebar) gauge(g panel.Gauge) { s.frame.Gauge(s.column.Next(), g) }

func (s *sidebar) rule(heading string) { s.frame.Rule(&s.column, heading) }

func (s *sidebar) hero(h *play.Hero) {
	style, marker := theme.Text.Ink(theme.Seat(h.Seat)), theme.Badge(h.Seat)
	if h.ID == s.view.Me.ID {
		style, marker = style.With(canvas.Bold), '@'
	}
	note := panel.In(theme.Dim, fmt.Sprintf("%s %d", h.Job.Name, h.Level))
	switch {
	case h.Ready:
		note = panel.In(theme.Good, "√ ready")
	case h.Browsing:
		note.Text = "in a menu"
	case canvas.Width(h.Name+note.Text)+3 > s.column.Area.Dx():
		note.Text = fmt.Sprint("Lv ", h.Level)
	}
	s.line(panel.Line{Lead: panel.In(style, string(marker)+" "), Text: panel.In(style, h.Name), Value: note})

	health := panel.Gauge{Have: h.Health, Of: h.MaxHealth, Ink: healthy}
	switch {
	case h.Fallen():
		s.gauge(panel.Gauge{Have: int(h.Rescue), Of: 100, Label: fallenLabel(s.view, h), Ink: rescued})
		return
	case 3*h.Health < h.MaxHealth:
		health.Ink = dying
	case 3*h.Health < 2*h.MaxHealth:
		health.Ink = hurt
	}
	s.health(health, ailmentSigns(s.view.Catalogue, h.Ailments))
}

// fallenLabel says what the viewer can do about a fall, if anything.
func fallenLabel(v *play.View, h *play.Hero) string {
	switch {
	case v.Boss.Furious() || !slices.ContainsFunc(v.Heroes, func(o play.Hero) bool { return !o.Fallen() }):
		return "FALLEN"
	case h.ID == v.Me.ID:
		return "FALLEN: get help"
	case v.Watching() || v.Me.Fallen():
		return "FALLEN"
	default:
		return "FALLEN: stand close"
	}
}

// health draws a bar, with a word or some signs after its figures.
func (s *sidebar) health(g panel.Gauge, state string) {
	g.Label = fmt.Sprintf("%d/%d %s", g.Have, g.Of, state)
	s.gauge(g)
}

// ailmentSigns names the first of a set, and shows the rest by their signs. A boon's is a plus.
func ailmentSigns(cat *content.Catalogue, set content.Ailments) (text string) {
	for a := range cat.Each(set) {
		switch {
		case text == "":
			text = strings.ToLower(a.Name) + " "
		case a.Boon:
			text += "+"
		default:
			text += string(rune(a.Glyph))
		}
	}
	return text
}

func (s *sidebar) figures() {
	me := &s.view.Me
	heading := fmt.Sprint("Level ", me.Level)
	if me.FightsAs != me.Level {
		heading = fmt.Sprintf("Lv %d, here %d", me.Level, me.FightsAs)
	}
	s.rule(heading)
	s.line(panel.Line{
		Text:  panel.Ink(theme.Violet, fmt.Sprintf("%d/%d xp", me.XP-me.LevelXP, me.NextXP-me.LevelXP)),
		Value: panel.Ink(theme.Flame, fmt.Sprintf("%d gold", me.Gold)),
	})
}

// wounds tells a fallen hero why.
func (s *sidebar) wounds() {
	s.rule("What felled you")
	for _, wound := range s.view.Me.Recap {
		cause := cmp.Or(wound.Cause.By, wound.Cause.Attack, wound.Cause.Ailment)
		s.line(panel.Line{Text: panel.In(theme.Text, cause), Value: panel.In(theme.Bad, strconv.Itoa(wound.Damage))})
	}
}

// footwork says how to strike true, and is lit while the hero can.
func (s *sidebar) footwork() {
	me, style := &s.view.Me, theme.Dim
	if me.Poised {
		style = theme.Heading.Ink(scene.TrueColour)
	}
	kind := me.Weapon.Kind.Get()
	s.rule(kind.Name + ": true strike")
	s.line(panel.Line{Lead: panel.In(style, "<> "), Text: panel.In(style, kind.Hint)})
}

func (s *sidebar) skills() {
	me := &s.view.Me
	s.rule(skillsHeading(s.view))
	for slot, action := range keys.Skills() {
		state, left := panel.In(theme.Good, "ready"), me.Cooldowns[slot]
		if left > 0 {
			state.Text = fmt.Sprintf("%d s", left.Seconds())
		} else if me.Opening && me.Skills[slot].Purpose == content.Harm {
			state = panel.In(theme.Heading.Ink(scene.TrueColour), "NOW ×2")
		}
		s.skill(action, me.Skills[slot].Name, state, left == 0)
	}
	s.skill(keys.Potion, "Potion", panel.In(theme.Good, "×"+strconv.Itoa(potions(me))), potions(me) > 0)
}

func potions(me *play.Me) (count int) {
	for _, it := range me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == content.Heal {
			count++
		}
	}
	return count
}

// skill draws a line that a click uses.
func (s *sidebar) skill(action keys.Action, name string, state panel.Span, ready bool) {
	lead, text := theme.Heading, theme.Text
	if !ready {
		lead, text, state = theme.Dim, theme.Dim, panel.In(theme.Dim, state.Text)
	}
	row := s.column.Next()
	s.frame.Line(row, panel.Line{
		Lead: panel.In(lead, s.keys.Label(action)+" "), Text: panel.In(text, name), Value: state,
	})
	s.frame.Offer(panel.Hotspot{Area: row, Click: action})
}

// foes shows the target in full, and then as many others as fit.
func (s *sidebar) foes() {
	target := s.view.Enemy(s.view.Me.Target)
	if target != nil {
		s.rule("Target")
		s.foe(target)
		s.line(panel.Line{Text: panel.In(theme.Bad, intentOf(s.view, target))})
	}
	others := slices.DeleteFunc(byImportance(s.view), func(e *play.Enemy) bool { return e == target })
	for i, e := range others {
		if s.column.Area.Dy() < 4 {
			return
		}
		if i == 0 {
			s.rule("In sight")
		}
		s.foe(e)
	}
}

func (s *sidebar) foe(e *play.Enemy) {
	style, state := theme.Text.Ink(e.Species.Colour), ailmentSigns(s.view.Catalogue, e.Ailments)
	s.line(panel.Line{
		Lead: panel.In(style.With(canvas.Bold), string(rune(e.Species.Glyph))+" "),
		Text: panel.In(style, e.Species.Name),
	})
	if e.Shrouded {
		state = "shrouded"
	}
	s.health(panel.Gauge{Have: e.Health, Of: e.MaxHealth, Ink: hostile}, state)
}

// byImportance puts a boss first, and then the nearest.
func byImportance(v *play.View) (foes []*play.Enemy) {
	for i := range v.Enemies {
		foes = append(foes, &v.Enemies[i])
	}
	rank := func(e *play.Enemy) int {
		if e.Species.Boss {
			return 0
		}
		return 1 + floor.Steps(v.Me.Pos, e.Pos)/4 // in bands, so that the list seldom shuffles
	}
	slices.SortStableFunc(foes, func(a, b *play.Enemy) int { return rank(a) - rank(b) })
	return foes
}

func intentOf(v *play.View, e *play.Enemy) string {
	whom := ""
	for _, h := range v.Heroes {
		if h.Seat == e.After {
			whom = h.Name
		}
	}
	if e.After == v.Me.Seat {
		whom = "you"
	}
	switch {
	case e.Species.Dummy:
		return ""
	case whom == "":
		return "unaware"
	case e.Move != nil:
		return e.Move.Name + " → " + whom
	default:
		return "after " + whom
	}
}
