package sprite

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"lanternfall/ui/internal/canvas"
)

var sheetsTo = flag.String("sheets", "", "a folder to write pictures of the sheets to")

const sheetScale = 3

var sheetSize = image.Pt(480, 330)

// contactSheet is one page of pictures, filled row by row.
type contactSheet struct {
	bitmap canvas.Bitmap
	names  map[image.Point]string
	pen    image.Point
	tall   int
}

// add draws all of a sprite's frames as a strip, and reports whether there was room.
func (c *contactSheet) add(name string, s *Sprite) bool {
	var strip []*Sprite
	size := image.Pt(0, 0)
	for _, motion := range s.motions {
		if motion != nil {
			strip = append(strip, motion)
			size = image.Pt(size.X+(motion.Size(0).X+2)*shownOf(motion), max(size.Y, motion.Size(0).Y+8))
		}
	}
	size.X = max(size.X, len(name)*7/sheetScale) + 4
	if c.pen.X > 0 && c.pen.X+size.X > sheetSize.X {
		c.pen, c.tall = image.Pt(0, c.pen.Y+c.tall), 0
	}
	rows := 1 + size.X/sheetSize.X
	if c.pen.Y+size.Y*rows > sheetSize.Y {
		return false
	}
	c.names[c.pen] = name
	at := c.pen.Add(image.Pt(2, size.Y-1))
	for _, motion := range strip {
		for frame := range shownOf(motion) {
			width := motion.Size(frame).X
			if at.X+width > sheetSize.X {
				at, c.pen.Y = image.Pt(2, at.Y+size.Y), c.pen.Y+size.Y
			}
			motion.Stand(&c.bitmap, at.Add(image.Pt(width/2, 0)), Paint{Dye: 0x5fb0ff, Frame: frame})
			at.X += width + 2
		}
	}
	c.pen.X, c.tall = c.pen.X+size.X, max(c.tall, size.Y)
	return true
}

func shownOf(s *Sprite) int {
	if s.Turns {
		return 1
	}
	return s.Frames()
}

func (c *contactSheet) write(t *testing.T, name string) {
	picture := c.bitmap.Image(sheetScale)
	for at, name := range c.names {
		dot := fixed.P(at.X*sheetScale+4, at.Y*sheetScale+14)
		(&font.Drawer{Dst: picture, Src: image.White, Face: basicfont.Face7x13, Dot: dot}).DrawString(name)
	}
	file, err := os.Create(filepath.Join(*sheetsTo, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := png.Encode(file, picture); err != nil || file.Close() != nil {
		t.Fatal("not written", err)
	}
}

// TestSheets is for whoever draws: it shows every frame of each sprite enlarged, with its name.
func TestSheets(t *testing.T) {
	if *sheetsTo == "" {
		t.Skip("needs -sheets")
	}
	book := builtIn()
	for _, sheet := range Sheets() {
		names, drawn := book.Names(sheet), map[*Sprite]bool{}
		for n := 1; len(names) > 0; n++ {
			c := contactSheet{names: map[image.Point]string{}}
			c.bitmap.Resize(sheetSize)
			c.bitmap.Tint(c.bitmap.Bounds(), 0x48424e, 1)
			for len(names) > 0 && (drawn[book.Find(sheet, names[0])] || c.add(names[0], book.Find(sheet, names[0]))) {
				drawn[book.Find(sheet, names[0])], names = true, names[1:]
			}
			c.write(t, fmt.Sprint(sheet, "-", n))
		}
	}
}
