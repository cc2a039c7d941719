// Package cards lays out things to choose among as a row of cards, each with a picture.
package cards

import (
	"cmp"
	"image"

	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// Rows is the height of a card.
const Rows = pictureRows + 5

const pictureRows, narrowest, widest = 5, 13, 19

// Card is one thing to choose.
type Card struct {
	Name, Note string
	Ink        canvas.Colour
	Picture    sprite.Drawing
	// Emblem, if set, takes the picture's place in ASCII.
	Emblem []string
	// Off says that it cannot be chosen.
	Off bool
}

// Draw shows as many cards as fit, with the chosen one among them. It calls offer with the place of each.
func Draw(f *panel.Frame, area image.Rectangle, all []Card, chosen int, offer func(i int, at image.Rectangle)) {
	shown := min(len(all), area.Dx()/narrowest)
	if shown == 0 {
		return
	}
	width, first := min(widest, area.Dx()/shown), min(max(0, chosen-shown/2), len(all)-shown)
	left := area.Min.X + (area.Dx()-shown*width)/2
	for i := first; i < first+shown; i++ {
		at := image.Rect(0, 0, width, Rows).Add(image.Pt(left+(i-first)*width, area.Min.Y))
		all[i].draw(f, at, i == chosen)
		offer(i, at)
	}
	if first > 0 {
		f.Set(left, area.Min.Y+Rows/2, '◄', theme.Heading)
	}
	if first+shown < len(all) {
		f.Set(left+shown*width-1, area.Min.Y+Rows/2, '►', theme.Heading)
	}
}

func (c Card) draw(f *panel.Frame, at image.Rectangle, chosen bool) {
	ink := cmp.Or(c.Ink, theme.Paper)
	edge, name := theme.Iron, theme.Text.Ink(ink).With(canvas.Bold)
	switch {
	case chosen:
		edge, name = theme.Flame, theme.Selected
	case c.Off:
		name = theme.Dim
	}
	inside := panel.Pad(f.Box(at, panel.Box{Edge: edge}), -1)
	picture, words := inside, inside
	picture.Max.Y, words.Min.Y = inside.Min.Y+pictureRows, inside.Min.Y+pictureRows
	if f.Look.ASCII && c.Emblem != nil {
		for i, line := range c.Emblem {
			f.Label(panel.Row(picture, i), lipgloss.Center, panel.In(theme.Text.Ink(ink).With(canvas.Bold), line))
		}
	} else if c.Picture != nil {
		c.Picture.Print(&f.Canvas, picture, theme.Slate)
	}
	names := image.Rect(words.Min.X, words.Min.Y, words.Max.X, words.Max.Y-1)
	f.Fill(names, ' ', name)
	f.Labels(names, lipgloss.Center, panel.Wrap(words.Dx(), panel.In(name, c.Name)))
	f.Label(panel.Row(words, -1), lipgloss.Center, panel.Ink(theme.Sky, c.Note))
}
