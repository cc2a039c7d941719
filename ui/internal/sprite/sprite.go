// Package sprite reads the pixel look's art from the text grids in assets/sprites, and draws it on bitmaps.
// docs/drawing.md says how to add one.
package sprite

import (
	"cmp"
	"image"
	"math"

	"lanternfall/ui/internal/canvas"
)

// Outline is the colour round every figure and sign.
const Outline canvas.Colour = 0x0a0612

// Sprite is one drawing, in one or more frames. It is never changed, so all programs share it.
type Sprite struct {
	// Flat says that it lies on the ground or a wall, with no outline and no shadow.
	Flat bool
	// Turns says that it is drawn pointing up, and has a frame for each eighth of a turn clockwise.
	Turns bool

	inks   []ink // those that it uses, from firstInk on
	frames []frame
	// motions are those of a creature, and are kept with the one in which it stands.
	motions [Motions]*Sprite
}

// Motion is what a creature is doing.
type Motion uint8

// Motions.
const (
	Stand Motion = iota
	Walk
	WindUp
	Strike
	Die
	Motions = iota
)

var motionNames = [Motions]string{"stand", "walk", "wind-up", "strike", "die"}

// In returns a creature in a motion, or standing if that has not been drawn.
func (s *Sprite) In(m Motion) *Sprite { return cmp.Or(s.motions[m], s) }

// Frames returns how many it has.
func (s *Sprite) Frames() int { return len(s.frames) }

// FrameAt returns the frame that shows a share of the whole, from 0 to 1.
func (s *Sprite) FrameAt(share float32) int {
	return min(int(share*float32(len(s.frames))), len(s.frames)-1)
}

// ink is a colour, or the place for a dye.
type ink struct {
	colour canvas.Colour
	dye    dye
	shade  float32 // of the dye: toward white, or if negative toward black
	glows  bool
	// These say which of a skin's colours it is.
	part  Part
	texel int
}

type dye uint8

const (
	undyed dye = iota
	mainDye
	skinDye
)

// What a frame's pixels can be.
const (
	empty = iota
	outline
	firstInk
)

// frame has a margin of one pixel, for the outline.
type frame struct {
	size image.Point
	pix  []uint8
	// These are of a hero, and leave out the margin.
	head  image.Rectangle
	hands [2]image.Point
}

func newFrame(inner image.Point) frame {
	size := inner.Add(image.Pt(2, 2))
	return frame{size: size, pix: make([]uint8, size.X*size.Y)}
}

func (f frame) at(x, y int) uint8 {
	if x < 0 || y < 0 || x >= f.size.X || y >= f.size.Y {
		return empty
	}
	return f.pix[y*f.size.X+x]
}

func (f frame) addOutline() {
	for i, p := range f.pix {
		x, y := i%f.size.X, i/f.size.X
		if p == empty && max(f.at(x-1, y), f.at(x+1, y), f.at(x, y-1), f.at(x, y+1)) >= firstInk {
			f.pix[i] = outline
		}
	}
}

// turned returns the frame turned clockwise about its middle.
func (f frame) turned(eighths int) frame {
	sin, cos := math.Sincos(float64(eighths) * math.Pi / 4)
	w, h := float64(f.size.X-2), float64(f.size.Y-2)
	to := newFrame(image.Pt(int(math.Abs(w*cos)+math.Abs(h*sin)+0.5), int(math.Abs(w*sin)+math.Abs(h*cos)+0.5)))
	for y := 1; y < to.size.Y-1; y++ {
		for x := 1; x < to.size.X-1; x++ {
			dx, dy := float64(2*x+1-to.size.X)/2, float64(2*y+1-to.size.Y)/2
			to.pix[y*to.size.X+x] = f.at(int(dx*cos+dy*sin+float64(f.size.X)/2), int(dy*cos-dx*sin+float64(f.size.Y)/2))
		}
	}
	return to
}

// Size returns the size of a frame, without its outline.
func (s *Sprite) Size(frame int) image.Point {
	return s.frames[frame%len(s.frames)].size.Sub(image.Pt(2, 2))
}

// Joints returns where a hero has the top of its head and its hands, from the middle of its foot.
func (s *Sprite) Joints(p Paint) (crown image.Point, hands [2]image.Point) {
	f, size := s.frames[p.Frame%len(s.frames)], s.Size(p.Frame)
	place := func(at image.Point) image.Point {
		if p.Flip {
			at.X = size.X - at.X
		}
		return at.Sub(image.Pt(size.X/2, size.Y))
	}
	crown = place(image.Pt((f.head.Min.X+f.head.Max.X)/2, f.head.Min.Y))
	return crown, [2]image.Point{place(f.hands[0]), place(f.hands[1])}
}

// Paint is how a sprite is drawn. The zero value draws its first frame as it is, with a black outline.
type Paint struct {
	// These are the colours that a sprite leaves to whoever draws it.
	Dye  canvas.Colour
	Skin *Skin

	Frame int // counts round
	Flip  bool
	// Light falls on all inks that do not glow. Zero is full white light.
	Light   canvas.RGB
	Outline canvas.Colour
	// Bare leaves the outline out.
	Bare bool
	// Every ink is moved toward Tint by the share Tinted.
	Tint   canvas.Colour
	Tinted float32
	// Faded is the share of what is behind that shows through.
	Faded float32
}

func (p *Paint) colourOf(i ink) canvas.Colour {
	c := i.colour
	switch {
	case i.dye == skinDye && p.Skin != nil:
		c = p.Skin[i.part][i.texel]
	case i.dye != undyed:
		c = p.Dye
	}
	if i.shade > 0 {
		c = canvas.Mix(c, 0xffffff, i.shade)
	} else if i.shade < 0 {
		c = canvas.Mix(c, 0x100820, -i.shade)
	}
	if !i.glows && p.Light != (canvas.RGB{}) {
		c = canvas.Split(c).Under(p.Light).Colour()
	}
	if p.Tinted > 0 {
		c = canvas.Mix(c, p.Tint, p.Tinted)
	}
	return c
}

// Stand draws the sprite with the middle of its foot at a point, and returns the pixels that it took.
func (s *Sprite) Stand(on *canvas.Bitmap, foot image.Point, p Paint) image.Rectangle {
	size := s.Size(p.Frame)
	return s.Draw(on, foot.Sub(image.Pt(size.X/2, size.Y)), p)
}

// Centre draws the sprite with its middle at a point.
func (s *Sprite) Centre(on *canvas.Bitmap, middle image.Point, p Paint) image.Rectangle {
	return s.Draw(on, middle.Sub(s.Size(p.Frame).Div(2)), p)
}

// Draw draws the sprite with its top left corner at a point.
func (s *Sprite) Draw(on *canvas.Bitmap, corner image.Point, p Paint) image.Rectangle {
	f := s.frames[p.Frame%len(s.frames)]
	whole := image.Rectangle{Max: f.size}.Add(corner.Sub(image.Pt(1, 1)))
	area := whole.Intersect(on.Bounds())
	if area.Empty() {
		return whole
	}
	var colours [mostInks]canvas.Colour
	colours[outline] = p.Outline
	for i, ink := range s.inks {
		colours[firstInk+i] = p.colourOf(ink)
	}
	least, share := uint8(outline), canvas.ShareOf(1-p.Faded)
	if s.Flat || p.Bare {
		least = firstInk
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, fy := on.Row(y), y-whole.Min.Y
		for x := area.Min.X; x < area.Max.X; x++ {
			fx := x - whole.Min.X
			if p.Flip {
				fx = f.size.X - 1 - fx
			}
			if ink := f.at(fx, fy); ink >= least {
				row[x] = share.Mix(row[x], colours[ink])
			}
		}
	}
	return whole
}
