package dungeon

import (
	"cmp"
	"fmt"
	"image"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// The colours of health bars. An enemy's is amber, as on the map.
const (
	healthy canvas.Colour = 0x2c7a44
	hurt    canvas.Colour = 0x9a7418
	dying   canvas.Colour = 0xb82828
	rescued canvas.Colour = 0x3858b8
	hostile canvas.Colour = 0xe09038
	aimedAt canvas.Colour = 0x9c5818
)

// sidebar draws the party, the hero's own figures and the enemies in sight, for one frame.
// Each part keeps its rows, whatever happens in a fight.
type sidebar struct {
	frame  *panel.Frame
	column panel.Column
	view   *play.View
	keys   keys.Map
}

func (m *Model) drawSide(f *panel.Frame, area image.Rectangle) {
	const roomy = 30 // rows
	f.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), '│', theme.Frame)
	area.Min.X++
	s := &sidebar{f, panel.Column{Area: panel.Pad(area, 1), Roomy: area.Dy() >= roomy}, m.view, m.env.Keys}
	belowParty := 11
	if s.column.Roomy {
		belowParty += 4
		s.column.Next()
	}
	each := (area.Dy() - belowParty) / max(1, len(m.view.Heroes))
	for i := range m.view.Heroes {
		h := &m.view.Heroes[i]
		s.hero(h, m.party.Likeness(h.Seat, h.Job), each)
	}
	s.lantern()
	if !m.view.Watching() {
		s.figures()
		s.footwork()
	}
	if m.view.Me.Fallen() && !m.view.Watching() {
		s.wounds()
	} else {
		s.foes(m.onMap)
	}
}

func (m *Model) onMap(e *play.Enemy) bool {
	_, shown := m.field().CellOf(e.Pos)
	return shown
}

func (s *sidebar) line(l panel.Line) { s.frame.Line(s.column.Next(), l) }

func (s *sidebar) rule(heading string) { s.frame.Rule(&s.column, heading) }

// hero has its face beside it, if it may take enough rows for one and a gap.
func (s *sidebar) hero(h *play.Hero, worn *likeness.Likeness, mostRows int) {
	block, rows := s.column, 2
	for i := range worn.Busts {
		if bust := &worn.Busts[i]; bust.Size.Y/2 < mostRows && block.Area.Dx() >= 15+bust.Size.X {
			rows = bust.Size.Y / 2
			worn.PrintFace(&s.frame.Canvas, block.Area.Min, i, theme.Slate)
			block.Area.Min.X += bust.Size.X + 1
			break
		}
	}
	s.column.Area.Min.Y += min(rows+1, max(rows, mostRows))
	style, marker := theme.Text.Ink(theme.Seat(h.Seat)), theme.Badge(h.Seat)
	if h.ID == s.view.Me.ID {
		style, marker = style.With(canvas.Bold), '@'
	}
	name := panel.Line{Lead: panel.In(style, string(marker)+" "), Text: panel.In(style, h.Name)}
	note := panel.In(theme.Dim, fmt.Sprintf("%s %d", h.Job.Name, h.Level))
	switch {
	case h.Ready:
		note = panel.In(theme.Good, "√ ready")
	case h.Browsing:
		note.Text = "in a menu"
	}
	if rows == 2 && (canvas.Width(h.Name+note.Text)+3 <= block.Area.Dx() || h.Ready || h.Browsing) {
		name.Value = note
	}
	s.frame.Line(block.Next(), name)
	bar, health := block.Next(), s.health(h)
	if h.Fallen() {
		if fallen, advice, ok := strings.Cut(health.Label, ": "); ok && rows > 2 { // beside a face, it takes two rows
			health.Label, note = fallen, panel.In(theme.Text, advice)
		}
		s.frame.Gauge(bar, health)
	} else {
		s.ailing(bar, health, h.Ailments)
	}
	if rows > 2 {
		s.frame.Line(block.Next(), panel.Line{Text: note})
	}
}

func (s *sidebar) health(h *play.Hero) panel.Gauge {
	g := panel.Gauge{Have: h.Health, Of: h.MaxHealth, Label: fmt.Sprintf("%d/%d", h.Health, h.MaxHealth), Ink: healthy}
	switch {
	case h.Fallen():
		return panel.Gauge{Have: int(h.Rescue), Of: 100, Label: fallenLabel(s.view, h), Ink: rescued}
	case 3*h.Health < h.MaxHealth:
		g.Ink = dying
	case 3*h.Health < 2*h.MaxHealth:
		g.Ink = hurt
	}
	return g
}

// ailing draws a bar of health with its ailments: the worst in words, as far as they fit, and the rest as signs.
func (s *sidebar) ailing(bar image.Rectangle, health panel.Gauge, set content.Ailments) {
	for _, boons := range [...]bool{false, true} {
		for a := range s.view.Catalogue.Each(set) {
			worded, rest := health.Label+" "+strings.ToLower(a.Name), set&^a.Flag()
			if a.Boon == boons && canvas.Width(worded)+min(bits.OnesCount64(uint64(rest)), mostSigns) < bar.Dx() {
				health.Label, set = worded, rest
			}
		}
	}
	s.frame.Gauge(bar, health)
	s.signs(bar, set)
}

const mostSigns = 4

// signs puts one for each ailment at the end of a bar, in its own colour. Boons are one plus.
func (s *sidebar) signs(bar image.Rectangle, set content.Ailments) {
	x, boon := bar.Max.X-1, false
	for a := range s.view.Catalogue.Each(set) {
		if boon = boon || a.Boon; !a.Boon && x > bar.Max.X-mostSigns {
			s.frame.Set(x, bar.Min.Y, rune(a.Glyph), canvas.Style{Bg: a.Colour, Attr: canvas.Solid | canvas.Bold})
			x--
		}
	}
	if boon {
		s.frame.Set(x, bar.Min.Y, '+', s.frame.StyleAt(x, bar.Min.Y).Ink(theme.White))
	}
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

func (s *sidebar) figures() {
	me := &s.view.Me
	heading := fmt.Sprint("Level ", me.Level)
	if me.FightsAs != me.Level {
		heading = fmt.Sprint(heading, " fights as ", me.FightsAs)
	}
	s.rule(cmp.Or(actingRelic(s.view), heading))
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

// foes has the target, and then as many of the nearest others on the map as fit, in an order that holds.
func (s *sidebar) foes(onMap func(*play.Enemy) bool) {
	var others []*play.Enemy
	for i := range s.view.Enemies {
		if e := &s.view.Enemies[i]; onMap(e) && e.ID != s.view.Me.Target {
			others = append(others, e)
		}
	}
	if target := s.view.Enemy(s.view.Me.Target); target != nil {
		s.target(target)
	} else if len(others) > 0 {
		s.rule("In sight")
	}
	for me := s.view.Me.Pos; len(others) > max(0, s.column.Area.Dy()); {
		farthest := slices.MaxFunc(others, func(a, b *play.Enemy) int {
			return floor.Steps(me, a.Pos) - floor.Steps(me, b.Pos)
		})
		others = slices.DeleteFunc(others, func(e *play.Enemy) bool { return e == farthest })
	}
	for _, e := range others {
		row := s.column.Next()
		bar := row
		bar.Min.X = row.Max.X - row.Dx()/5
		row.Max.X = bar.Min.X - 1
		s.frame.Line(row, nameOf(e, theme.Dim))
		s.frame.Meter(bar, e.Health, e.MaxHealth, hostile)
	}
}

func (s *sidebar) target(e *play.Enemy) {
	if s.column.Roomy {
		s.column.Roomy = false
		s.rule("Target")
	}
	s.line(nameOf(e, theme.Text.With(canvas.Bold|canvas.Underline)))
	label := fmt.Sprintf("%d/%d", e.Health, e.MaxHealth)
	s.ailing(s.column.Next(), panel.Gauge{Have: e.Health, Of: e.MaxHealth, Label: label, Ink: aimedAt}, e.Ailments)
	intent := panel.In(theme.Text, intentOf(s.view, e))
	if e.After == s.view.Me.Seat {
		intent.Style = theme.Bad
	}
	s.line(panel.Line{Lead: panel.In(theme.Dim, "  "), Text: intent})
}

func nameOf(e *play.Enemy, style canvas.Style) panel.Line {
	glyph := theme.Text.Ink(scene.Vivid(e.Species.Colour)).With(canvas.Bold)
	if e.Species.Elite != nil {
		style = style.Ink(theme.Flame)
	}
	return panel.Line{Lead: panel.In(glyph, string(e.Species.Glyph)+" "), Text: panel.In(style, e.Species.Name)}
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
	case e.Shrouded:
		return "shrouded"
	case whom == "":
		return "unaware"
	case e.Move != nil:
		return e.Move.Name + " → " + whom
	default:
		return "after " + whom
	}
}
