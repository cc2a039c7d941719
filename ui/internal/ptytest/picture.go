//go:build unix && pictures

package ptytest

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"

	uv "github.com/charmbracelet/ultraviolet"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/photo"
	"lanternfall/ui/internal/picture/picturetest"
)

// Picture draws the screen. It fails the test if the font lacks one of its glyphs.
func (t *Terminal) Picture() image.Image {
	t.mu.Lock()
	defer t.mu.Unlock()
	var text canvas.Bitmap
	var camera photo.Camera
	text.Resize(image.Pt(t.screen.Width()*photo.Cell.X, t.screen.Height()*photo.Cell.Y))
	for y := range t.screen.Height() {
		for x := range t.screen.Width() {
			cell := t.screen.CellAt(x, y)
			camera.Print(&text, image.Pt(x, y), []rune(cell.Content + " ")[0], styleOf(cell.Style))
		}
	}
	if len(camera.Missing) > 0 {
		t.tb.Errorf("the picture's font lacks %q", string(camera.Missing))
	}
	picture := text.Image(1)
	if t.display != nil {
		pixels, err := t.display.Pixels()
		if err != nil {
			t.tb.Error(err)
		}
		draw.Draw(picture, picture.Rect, pixels, image.Point{}, draw.Over)
	}
	return picture
}

// InPictureFont gives a terminal with pictures the cells that Picture draws,
// for the program to find at its next resize.
func (t *Terminal) InPictureFont() {
	t.WithDisplay(func(d *picturetest.Display) { d.Cell = photo.Cell })
}

func styleOf(s uv.Style) canvas.Style {
	pack := func(c color.Color) canvas.Colour {
		r, g, b, _ := c.RGBA()
		return canvas.Colour(r>>8<<16 | g>>8<<8 | b>>8)
	}
	style := canvas.Style{
		Fg: pack(cmp.Or[color.Color](s.Fg, color.White)), Bg: pack(cmp.Or[color.Color](s.Bg, color.Black)),
	}
	if s.Attrs&uv.AttrReverse != 0 {
		style.Fg, style.Bg = style.Bg, style.Fg
	}
	if s.Attrs&uv.AttrBold != 0 {
		style.Attr |= canvas.Bold
	}
	if s.Underline != uv.UnderlineNone {
		style.Attr |= canvas.Underline
	}
	return style
}
