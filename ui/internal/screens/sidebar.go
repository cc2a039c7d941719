package screens

import (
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
	"lanternfall/ui/internal/theme"
)

var emptyGauge = canvas.Style{Fg: theme.Paper, Bg: 0x262634}

// column draws rows downward, and draws nothing past its foot.
type column struct {
	*canvas.Canvas
	image.Rectangle
	roomy bool
}

// row returns the next row, which is off the canvas once the column is full.
func (c *column) row() int {
	if c.Empty() {
		return -1
	}
	c.Min.Y++
	return c.Min.Y - 1
}

func (c *column) rule(title string) {
	if c.roomy {
		c.row()
	}
	y := c.row()
	c.Fill(image.Rect(c.Min.X, y, c.Max.X, y+1), '─', theme.Frame)
	c.Text(c.Min.X, y, c.Dx(), title+" ", theme.Dim)
}

func (c *column) health(have, full int, label string, ink canvas.Colour) {
	c.Gauge(c.Min.X, c.row(), c.Dx(), have, full, label, canvas.Style{Fg: theme.White, Bg: ink}, emptyGauge)
}

func (g *game) drawSide(area image.Rectangle) {
	g.canvas.Fill(image.Rect(area.Min.X, area.Min.Y, area.Min.X+1, area.Max.Y), '│', theme.Frame)
	c := &column{&g.canvas, image.Rect(area.Min.X+2, area.Min.Y, area.Max.X-1, area.Max.Y), area.Dy() >= 30}
	for i := range g.View.Heroes {
		g.drawPartyMember(c, &g.View.Heroes[i])
	}
	if !g.View.Watching() {
		g.drawOwnFigures(c)
		g.drawSkills(c)
	}
	g.drawFoes(c)
}

func (g *game) drawPartyMember(c *column, h *play.Hero) {
	y, name := c.row(), theme.Text.Ink(theme.Seat(h.Seat))
	marker := theme.SeatDigit(h.Seat)
	if h.ID == g.View.Me.ID {
		name, marker = name.With(canvas.Bold), '@'
	}
	note, style := fmt.Sprintf("%s %d", h.Job.Name, h.Level), theme.Dim
	switch {
	case h.Ready:
		note, style = "√ ready", theme.Good
	case h.Browsing:
		note = "in a menu"
	case canvas.Width(h.Name+note)+3 > c.Dx():
		note = fmt.Sprintf("%.4s %d", h.Job.Name, h.Level)
	}
	c.Set(c.Min.X, y, marker, name)
	c.Text(c.Min.X+2, y, c.Dx()-3-canvas.Width(note), h.Name, name)
	c.Right(c.Max.X, y, note, style)

	label, ink := fmt.Sprintf("%d/%d %s", h.Health, h.MaxHealth, ailmentNames(h.Ailments)), canvas.Colour(0x2c7a44)
	switch {
	case h.Fallen():
		c.health(int(h.Rescue), 100, "FALLEN: stand close", 0x3858b8)
		return
	case 3*h.Health < h.MaxHealth:
		ink = 0xb82828
	case 3*h.Health < 2*h.MaxHealth:
		ink = 0x9a7418
	}
	c.health(h.Health, h.MaxHealth, strings.TrimSpace(label), ink)
}

func ailmentNames(set content.Ailments) string {
	var names []string
	for a := range catalogue().Each(set) {
		names = append(names, strings.ToLower(a.Name))
	}
	return strings.Join(names, " ")
}

func (g *game) drawOwnFigures(c *column) {
	me := &g.View.Me
	c.rule(fmt.Sprint("Level ", me.Level))
	y := c.row()
	c.Text(c.Min.X, y, c.Dx(), fmt.Sprintf("%d/%d xp", me.XP-me.LevelXP, me.NextXP-me.LevelXP), theme.Text.Ink(theme.Violet))
	c.Right(c.Max.X, y, fmt.Sprintf("%d gold", me.Gold), theme.Text.Ink(theme.Flame))
}

func (g *game) drawSkills(c *column) {
	me := &g.View.Me
	c.rule("Skills")
	line := func(action keys.Action, name, state string, ready bool) {
		y, key, label, right := c.row(), theme.Heading, theme.Text, theme.Good
		if !ready {
			key, label, right = theme.Dim, theme.Dim, theme.Dim
		}
		x := c.Text(c.Min.X, y, c.Dx(), g.keymap.Label(action)+" ", key)
		c.Text(x, y, c.Max.X-x-canvas.Width(state)-1, name, label)
		c.Right(c.Max.X, y, state, right)
		g.hotspots = append(g.hotspots, hotspot{area: image.Rect(c.Min.X, y, c.Max.X, y+1), click: func() { g.act(action) }})
	}
	for slot, action := range keys.Skills() {
		state, left := "ready", me.Cooldowns[slot]
		if left > 0 {
			state = fmt.Sprintf("%d s", left.Seconds())
		}
		line(action, me.Skills[slot].Name, state, left == 0)
	}
	potions := 0
	for _, it := range me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == content.Heal {
			potions++
		}
	}
	line(keys.Potion, "Potion", "×"+strconv.Itoa(potions), potions > 0)
}

// drawFoes shows the target in full, and then as many others as fit.
func (g *game) drawFoes(c *column) {
	v := &g.View
	target := v.Enemy(v.Me.Target)
	if target != nil {
		c.rule("Target")
		g.drawFoe(c, target)
		c.Text(c.Min.X, c.row(), c.Dx(), g.intentOf(target), theme.Bad)
	}
	first := true
	for _, e := range byImportance(v) {
		if e != target && c.Dy() >= 4 {
			if first {
				c.rule("In sight")
			}
			first = false
			g.drawFoe(c, e)
		}
	}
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

func (g *game) drawFoe(c *column, e *play.Enemy) {
	y, name := c.row(), theme.Text.Ink(e.Species.Colour)
	c.Set(c.Min.X, y, rune(e.Species.Glyph), name.With(canvas.Bold))
	c.Text(c.Min.X+2, y, c.Dx()-2, e.Species.Name, name)
	label := fmt.Sprintf("%d/%d ", e.Health, e.MaxHealth)
	if e.Shrouded {
		label += "shrouded "
	}
	c.health(e.Health, e.MaxHealth, strings.TrimSpace(label+ailmentNames(e.Ailments)), 0x8c2438)
}

func (g *game) intentOf(e *play.Enemy) string {
	whom := ""
	for _, h := range g.View.Heroes {
		if h.Seat == e.After {
			whom = h.Name
		}
	}
	if e.After == g.View.Me.Seat {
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
