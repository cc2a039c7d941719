// Package wall shows pictures side by side as thumbnails, and one at its full size.
package wall

import (
	"image"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// Tile is a place on the wall.
type Tile struct {
	Caption string
	Pose    doll.Pose
	// Log is asked for only while the tile shows. If it is nil, the tile has its Sign for a picture.
	Log    func() dotlog.Picture
	Sign   string
	Choose func()
}

// Wall is part of a screen.
type Wall struct {
	Env    *screen.Env
	Tiles  []Tile
	Cursor int

	works          map[int]*slate.Work
	columns, first int
}

// What the mouse does to a tile, by its index.
type (
	hovered int
	clicked int
)

// Update takes the arrows, Enter, Space and the mouse.
func (w *Wall) Update(msg tea.Msg) {
	move := func(by int) { w.Cursor = max(0, min(w.Cursor+by, len(w.Tiles)-1)) }
	switch msg := msg.(type) {
	case keys.Press:
		if dir, moves := w.Env.Keys.Action(msg.Name).Dir(); moves {
			move(dir.Delta().X + w.columns*dir.Delta().Y)
		} else if (msg.Name == "enter" || msg.Name == "space") && w.Cursor < len(w.Tiles) {
			w.Tiles[w.Cursor].Choose()
		}
	case tea.MouseWheelMsg:
		move(w.columns * menu.WheelSteps(msg))
	case hovered:
		w.Cursor = int(msg)
	case clicked:
		w.Cursor = int(msg)
		w.Tiles[w.Cursor].Choose()
	}
}

// Draw shows the rows round the cursor.
func (w *Wall) Draw(f *panel.Frame, area image.Rectangle) {
	least := image.Pt(20, 10)
	if area.Dx() >= 90 && area.Dy() >= 30 {
		least = image.Pt(31, 12) // a board at half its size
	}
	w.columns = max(1, area.Dx()/least.X)
	rows := max(1, area.Dy()/least.Y)
	size, row := image.Pt(area.Dx()/w.columns, area.Dy()/rows), w.Cursor/w.columns
	w.first = max(min(w.first, row), row-rows+1)
	shown := map[int]*slate.Work{}
	for n := range min(rows*w.columns, len(w.Tiles)-w.first*w.columns) {
		i := w.first*w.columns + n
		frame := image.Rectangle{Max: size}.Add(area.Min).Add(image.Pt(n%w.columns*size.X, n/w.columns*size.Y))
		if shown[i] = w.works[i]; shown[i] == nil {
			shown[i] = new(slate.Work)
		}
		w.drawTile(f, frame, i, shown[i])
	}
	w.works = shown
	if (w.first+rows)*w.columns < len(w.Tiles) {
		f.Set(area.Max.X-1, area.Max.Y-1, '↓', theme.Heading)
	}
}

func (w *Wall) drawTile(f *panel.Frame, frame image.Rectangle, i int, work *slate.Work) {
	tile, style := w.Tiles[i], theme.Text
	f.Offer(panel.Hotspot{Area: frame, Hover: hovered(i), Click: clicked(i)})
	frame.Max.X--
	picture := image.Rect(frame.Min.X, frame.Min.Y, frame.Max.X, frame.Max.Y-2)
	if tile.Log == nil {
		f.Label(panel.Row(f.Box(picture, panel.Box{}), picture.Dy()/2-1), lipgloss.Center,
			panel.In(theme.Heading, tile.Sign))
	} else {
		work.Draw(&f.Canvas, picture, tile.Log(), doll.Camera{Pose: tile.Pose})
	}
	if i == w.Cursor {
		style = theme.Selected
	}
	frame.Min.Y = picture.Max.Y
	f.Labels(frame, lipgloss.Center, panel.Wrap(frame.Dx(), panel.In(style, tile.Caption)))
}
