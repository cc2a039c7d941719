package photo

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"time"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/picture"
)

// LargestGIF is what a chat takes, in bytes.
const LargestGIF = 5_000_000

// Footage returns the nth frame of a film, and how long it shows. All are of one size.
type Footage func(n int) (*canvas.Canvas, time.Duration)

// GIF returns a film of at most LargestGIF. If it has to, it leaves frames out, and draws those that are left smaller.
func GIF(frames int, footage Footage) []byte {
	const widest = 1000 // pixels
	first, _ := footage(0)
	width := min(Cell.X, max(4, widest/first.Bounds().Dx()))
	for every := 1; ; every++ {
		file := encode(&Camera{Cell: image.Pt(width, 2*width)}, frames, every, footage)
		if len(file) <= LargestGIF {
			return file
		}
		if every > 1 || len(file) > 2*LargestGIF {
			width = max(1, width*3/4)
		}
	}
}

func encode(camera *Camera, frames, every int, footage Footage) []byte {
	const hundredth = 10 * time.Millisecond
	var film gif.GIF
	var editor editor
	for n := range frames {
		frame, shows := footage(n)
		if (frames-1-n)%every == 0 || n == 0 {
			film.Image, film.Delay = append(film.Image, editor.change(camera.Take(frame))), append(film.Delay, 0)
			film.Disposal = append(film.Disposal, gif.DisposalNone)
		}
		film.Delay[len(film.Delay)-1] += int(shows.Round(hundredth) / hundredth)
	}
	var file bytes.Buffer
	_ = gif.EncodeAll(&file, &film) // its frames are sound, and a buffer cannot fail
	return file.Bytes()
}

// editor makes each frame of only what has changed.
type editor struct {
	inks  picture.Inks
	shown *canvas.Bitmap
}

func (e *editor) change(to *canvas.Bitmap) *image.Paletted {
	whole, changed := image.NewPaletted(to.Bounds(), nil), image.Rect(0, 0, 1, 1)
	for _, c := range e.inks.Index(whole.Pix, to.Pix) {
		whole.Palette = append(whole.Palette, color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 255})
	}
	whole.Palette[picture.NoInk] = color.Transparent
	if e.shown == nil {
		e.shown = to
		return whole
	}
	for i, c := range to.Pix {
		if alike(c, e.shown.Pix[i]) {
			whole.Pix[i] = picture.NoInk
			continue
		}
		x, y := i%to.Size.X, i/to.Size.X
		e.shown.Pix[i], changed = c, changed.Union(image.Rect(x, y, x+1, y+1))
	}
	return whole.SubImage(changed).(*image.Paletted)
}

// alike lets a flickering light go by, which would otherwise change every pixel of every frame.
// Among dark colours it is stricter, or text that has gone would leave a ghost.
func alike(a, b canvas.Colour) bool {
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= min(8, 1+max(a, b)/12) }
	return near(uint8(a), uint8(b)) && near(uint8(a>>8), uint8(b>>8)) && near(uint8(a>>16), uint8(b>>16))
}
