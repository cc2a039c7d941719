package wall

import (
	"image"
	"time"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// Viewer is one picture at its full size, beside what can be done with it.
type Viewer struct {
	menu.Model
	picture  slate.Framed
	camera   doll.Camera
	work     slate.Work
	openedAt time.Time
}

// View returns one, which offers those entries first, and then the ways to share the picture.
func View(env *screen.Env, picture slate.Framed, camera doll.Camera, first ...menu.Entry) *Viewer {
	v := &Viewer{Model: menu.Model{Env: env}, picture: picture, camera: camera, openedAt: env.Now()}
	v.Entries = menu.Of(append(first, v.sharing()...)...)
	return v
}

func (v *Viewer) sharing() []menu.Entry {
	const textRows = 32
	dots, camera := v.picture.Dots, v.camera
	entries := []menu.Entry{{Label: "Show its code", About: "A friend loads it in their gallery.", Choose: v.showCode}}
	write := func(label, about, extension string, contents func() []byte) {
		entries = append(entries, menu.Entry{Label: label, About: about, Choose: func() {
			v.Env.Export(v.picture.Caption, extension, contents)
		}})
	}
	if env := v.Env; env.Disk.IsHere() {
		look := env.Look
		if board.IsBoard(dots) {
			look = slate.Exact
		}
		write("Write a PNG", "A picture of it.", ".png", func() []byte { return slate.PNG(dots, camera) })
		write("Write a GIF", "A film of its strokes.", ".gif", func() []byte { return slate.StrokesGIF(v.picture) })
		write("Write ANSI text", "Show it with cat.", ".ans", func() []byte {
			return []byte(slate.Print(dots, camera, look, textRows))
		})
		write("Write a .dots file", "All of it, stroke by stroke.", ".dots", func() []byte {
			file, _ := saves.EncodeDots(dots) // a log is always valid
			return file
		})
	}
	return entries
}

func (v *Viewer) showCode() {
	code, err := saves.EncodeDoll(v.picture.Dots)
	if board.IsBoard(v.picture.Dots) {
		b, _ := board.Merge(v.picture.Dots)
		code, err = saves.EncodeBoard(b), nil
	}
	if err != nil {
		v.Env.Say(screen.Sentence(err.Error()))
		return
	}
	v.Env.Open(codes.Show(v.Env, "The code of "+v.picture.Caption, v.picture.Caption, code))
}

// Traits implements screen.Model.
func (v *Viewer) Traits() screen.Traits { return screen.Traits{Fills: true, Cursor: v.Cursor} }

// Draw implements screen.Model.
func (v *Viewer) Draw(f *panel.Frame) {
	const listWidth, strokesTake = 20, 1500 * time.Millisecond
	f.Fill(f.Bounds(), ' ', theme.Text)
	f.Label(panel.Row(f.Bounds(), 0), lipgloss.Center, panel.In(theme.Heading, v.picture.Caption))
	area := image.Rect(listWidth, 1, f.Size().X, f.Size().Y-3)
	log := dotlog.Picture{Dots: v.picture.Dots}
	if !f.Look.Steady {
		log = slate.SoFar(log, float64(v.Env.Now().Sub(v.openedAt))/float64(strokesTake))
	}
	v.work.Draw(&f.Canvas, area, log, v.camera)
	v.DrawList(f, image.Rect(1, 2, listWidth-1, area.Max.Y))
	f.Label(panel.Pad(panel.Row(f.Bounds(), -2), 1), lipgloss.Left, panel.Ink(theme.White, v.Current().About))
	f.Tips(panel.Pad(panel.Row(f.Bounds(), -1), 1),
		[]key.Binding{panel.Tip("enter", "choose"), panel.Tip("esc", "back")})
}
