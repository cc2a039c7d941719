package screens

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// These screens are only read. Any key but a direction puts them away.

func (a *app) dismiss(key string) {
	if _, walks := a.keymap.Action(key).Dir(); !walks {
		a.close()
	}
}

// page draws a frame with room for that much, and returns its inside.
func (a *app) page(title string, width, height int) image.Rectangle {
	box := a.middle(width+4, height+2)
	inside := a.canvas.Box(box, title, theme.Frame, theme.Heading)
	a.canvas.Set(inside.Min.X, box.Max.Y-1, ' ', theme.Frame)
	a.drawTips(inside.Min.X+1, box.Max.Y-1, inside.Dx(), []tip{{"esc", "close"}})
	return inside
}

type help struct{ *app }

func (h help) press(key string, _ tea.KeyPressMsg) { h.dismiss(key) }

func (h help) draw() {
	c, inside := &h.canvas, h.page("Help", 74, 22)
	rows := (len(h.keymap) + 1) / 2
	for i, b := range h.keymap {
		x, y := inside.Min.X+i/rows*38, inside.Min.Y+i%rows
		c.Text(x, y, 9, keyList(b), theme.Heading)
		c.Text(x+10, y, 26, b.Does, theme.Text)
	}
	y := inside.Min.Y + rows + 1
	for i, sign := range []struct {
		glyphs, means string
		ink           canvas.Colour
	}{
		{"@/", "a hero, and what it holds", theme.Seat(0)}, {"r!", "an enemy that is after you", theme.Ember},
		{"r2", "after hero 2 (z: nobody)", theme.Ember}, {"!:", "about to be hit: step off", theme.Ember},
		{"$]", "a chest", theme.Flame}, {"^_", "a trap", theme.Paper},
		{">>", "the stairs", theme.White}, {`""`, "grass: hides you, and burns", theme.Leaf},
	} {
		x := inside.Min.X + i/4*38
		c.Text(x, y+i%4, 2, sign.glyphs, theme.Text.Ink(sign.ink).With(canvas.Bold))
		c.Text(x+4, y+i%4, 32, sign.means, theme.Text)
	}
	c.Paragraph(image.Rect(inside.Min.X, y+5, inside.Max.X, inside.Max.Y),
		"Walk into an enemy to attack it. Click to walk, attack or pick up; right-click to ping; hover to look. Esc opens the menu, which has a guide to every item and enemy. Ctrl+C saves and quits.",
		theme.Text.Ink(theme.Ash))
}

type overview struct{ *game }

func (o overview) press(key string, _ tea.KeyPressMsg) {
	if o.keymap.Action(key) == keys.Ping {
		o.act(keys.Ping)
	} else {
		o.dismiss(key)
	}
}

func (o overview) draw() {
	inside := o.page(o.View.Biome.Name+", "+describePlace(o.View.Place), scene.OverviewSize.X, scene.OverviewSize.Y)
	scene.Overview(&o.canvas, inside.Min, &o.View, o.scene.Pings())
}

type history struct{ *game }

func (h history) press(key string, _ tea.KeyPressMsg) { h.dismiss(key) }

func (h history) draw() { h.log.draw(&h.canvas, h.page("Messages", 72, h.size.Y-4)) }
