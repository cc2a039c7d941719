package title

import (
	"image"
	"math"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/pixels"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// beatTicks is how long each frame of the vigil shows.
const beatTicks = 5

// vigil is the scene behind the title: heroes round a fire at the head of the stairs, drawn as the dungeon is.
type vigil struct {
	scene   *scene.Scene
	painter *pixels.Painter
	view    play.View
	canvas  canvas.Canvas // for a look with no pictures
}

// beat is the vigil's clock.
type beat struct{ of *vigil }

var hearth = floor.Point{X: 31, Y: 12}

func newVigil(env *screen.Env) *vigil {
	cat := env.Pack.Catalogue
	g := &vigil{scene: scene.New(cat, env.Art), painter: pixels.New(env.Art.Sprites)}
	v := &g.view
	v.Biome, v.Me.Seat, v.Me.Pos, v.Stage = cat.Biomes[0], play.NoSeat, hearth, 2
	for p := range floor.Points() {
		v.Seen.Add(p)
		if p.Y >= hearth.Y {
			v.Terrain.Set(p, floor.Ground)
		}
	}
	v.Visible, v.Lantern = v.Seen, play.Lantern{Bearer: 1, Fuel: 100}
	v.Fixtures = []play.Fixture{{Kind: play.Campfire, Pos: hearth}, {Kind: play.Stairs, Pos: hearth.Shift(4, 0)}}
	v.Lights = []play.Light{{Pos: hearth, Radius: 4, Colour: theme.Flame}}
	for i, place := range []floor.Point{{X: -1}, {X: 1}, {X: -2}, {X: 3, Y: 1}} {
		job := cat.Jobs[(i+1)%len(cat.Jobs)]
		v.Heroes = append(v.Heroes, play.Hero{
			ID: play.Instance(i + 1), Seat: play.Seat(i), Job: job, Pos: hearth.Add(place), Health: 1, MaxHealth: 1,
			Facing: floor.Toward(place, floor.Point{Y: place.Y}), Hands: [2]play.Held{{Kind: job.Weapon()}},
		})
	}
	return g
}

// next returns the command that brings the next beat.
func (g *vigil) next(env *screen.Env) tea.Cmd {
	life := env.Life
	return func() tea.Msg {
		select {
		case <-time.After(beatTicks * tick.Length):
			return beat{g}
		case <-life.Done():
			return nil
		}
	}
}

// draw fills the window, with the fire at a cell. Where there are no pictures, a cell holds two pixels.
func (g *vigil) draw(f *panel.Frame, fire image.Point, now time.Time) {
	on, area := &f.Canvas, f.Bounds()
	if !f.Look.HasPictures() {
		on = &g.canvas
		on.Look = canvas.Look{Depth: canvas.TrueColour, Cell: image.Pt(1, 2)}
		on.Reset(area.Dx(), area.Dy(), theme.Void)
	}
	list := g.scene.Compose(&g.view, hearth, f.Look.Steady, now)
	g.painter.Frame(max(1, area.Dy()*on.Look.Cell.Y/90), scene.MiddleOf(hearth), fire)
	g.painter.Draw(on, area, list)
	picture := &on.Pictures()[len(on.Pictures())-1].Bitmap
	drawEmbers(picture, g.painter.PixelOf(scene.MiddleOf(hearth)), list.Beat(beatTicks))
	const shaded = 0.36 // of the height, where the name is
	for y := range int(shaded * float32(picture.Size.Y)) {
		picture.Tint(image.Rect(0, y, picture.Size.X, y+1), theme.Night, 2-2*float32(y)/shaded/float32(picture.Size.Y))
	}
	if !f.Look.HasPictures() {
		sprite.PrintBitmap(&f.Canvas, area, picture, theme.Night)
	}
}

func drawEmbers(on *canvas.Bitmap, fire image.Point, beats int) {
	const embers, life = 4, 17
	for i := range embers {
		age := (beats + i*life/embers) % life
		at := fire.Add(image.Pt(int(3*math.Sin(float64(age)/3+float64(i*2))), -8-age))
		on.Tint(image.Rect(0, 0, 1, 1).Add(at), 0xffc040, 1-float32(age)/life)
	}
}
