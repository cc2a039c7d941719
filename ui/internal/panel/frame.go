// Package panel lays out and styles the text of every screen, with Lip Gloss.
//
// A screen describes its lines, boxes and tips as plain values, afresh for each frame.
// The Frame renders a value when it first sees it and keeps the cells, so a panel that
// has not changed costs one copy.
package panel

import (
	"image"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// Frame is the picture that the screens are drawing, and the parts of it that the mouse can use.
type Frame struct {
	canvas.Canvas
	// Covered says that the screen being drawn is behind another, and gets no keys.
	Covered bool

	hotspots []Hotspot
	kept     map[block]*cells
	count    int // of frames
}

// Hotspot is an area, and the messages that its screen gets when the mouse is over it or clicks it. Either may be nil.
type Hotspot struct {
	Area         image.Rectangle
	Hover, Click tea.Msg
}

// block is something that Lip Gloss lays out. Equal blocks look the same.
type block interface{ layers() []*lipgloss.Layer }

type cells struct {
	*canvas.Canvas
	usedIn int // a frame's count
}

// mostKept is how many blocks a frame keeps before it drops those that are off the screen.
const mostKept = 256

// Begin starts a blank frame.
func (f *Frame) Begin(size image.Point, look canvas.Look) {
	if f.kept == nil || look != f.Look {
		f.kept = map[block]*cells{}
	}
	if len(f.kept) > mostKept {
		maps.DeleteFunc(f.kept, func(_ block, c *cells) bool { return c.usedIn < f.count })
	}
	f.count++
	f.Look, f.Covered, f.hotspots = look, false, f.hotspots[:0]
	f.Reset(size.X, size.Y, theme.Void)
}

// Cover dims all that has been drawn and puts it out of the mouse's reach, for a screen to be drawn over it.
func (f *Frame) Cover() {
	f.Dim()
	f.Covered, f.hotspots = false, f.hotspots[:0]
}

func (f *Frame) cellsOf(b block) *canvas.Canvas {
	c := f.kept[b]
	if c == nil {
		c = &cells{Canvas: canvas.Compose(f.Look, theme.Text, b.layers()...)}
		f.kept[b] = c
	}
	c.usedIn = f.count
	return c.Canvas
}

// place draws a block with its top left corner at a cell, and returns the area that it took.
func (f *Frame) place(at image.Point, b block) image.Rectangle {
	c := f.cellsOf(b)
	f.Paste(at, c)
	return c.Bounds().Add(at)
}

func oneLayer(content string) []*lipgloss.Layer { return []*lipgloss.Layer{lipgloss.NewLayer(content)} }

// Size returns the window's, in cells.
func (f *Frame) Size() image.Point { return f.Bounds().Size() }

// Middle returns a rectangle of at most that size in the middle of the window.
func (f *Frame) Middle(width, height int) image.Rectangle {
	size := image.Pt(min(width, f.Size().X), min(height, f.Size().Y))
	corner := f.Size().Sub(size).Div(2)
	return image.Rectangle{corner, corner.Add(size)}
}

// Row returns one row of an area, counted from its top, or for a negative number from below its foot.
// It is empty if the area has no such row, and nothing is drawn in an empty row.
func Row(area image.Rectangle, n int) image.Rectangle {
	y := area.Min.Y + n
	if n < 0 {
		y = area.Max.Y + n
	}
	return image.Rect(area.Min.X, y, area.Max.X, y+1).Intersect(area)
}

// Pad returns an area with that many columns taken off each side.
func Pad(area image.Rectangle, columns int) image.Rectangle {
	area.Min.X, area.Max.X = area.Min.X+columns, area.Max.X-columns
	return area
}

// Offer lets the mouse use an area of this frame.
func (f *Frame) Offer(spot Hotspot) { f.hotspots = append(f.hotspots, spot) }

// HotspotAt returns the uppermost hotspot over a cell, or one with no messages.
func (f *Frame) HotspotAt(cell image.Point) Hotspot {
	for _, spot := range slices.Backward(f.hotspots) {
		if cell.In(spot.Area) {
			return spot
		}
	}
	return Hotspot{}
}
