package stage

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"lanternfall/game/content"
	"lanternfall/game/doll"
)

type paintEntry struct {
	Colour content.Colour
	Ink    string
	ANSI   uint8
	Xterm  [2]uint8 // in the light, and in the shade
}

// palette is the paints of all stages. Each is given its ink, since the nearest of 16 colours turns a room grey.
type palette struct {
	named map[string]Colour
	inks  []doll.Ink
	xterm [][2]Colour // for the first inks, which are the paints
	// nearest indexes inks by the top five bits of each channel.
	nearest func() *[1 << 15]uint8
}

func readPalette(entries map[string]paintEntry) (*palette, error) {
	p := &palette{named: map[string]Colour{}}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		e := entries[name]
		i := slices.IndexFunc(doll.Inks(), func(ink doll.Ink) bool { return ink.Name == e.Ink })
		if i < 0 || e.ANSI > 15 || min(e.Xterm[0], e.Xterm[1]) < 16 || len(entries) > 200 {
			return nil,
				fmt.Errorf(
					"paint %s needs one of the studio's inks, an ANSI colour up to 15 and two xterm colours from 16; "+
						"there may be 200 paints", name)
		}
		p.named[name] = Colour{uint8(e.Colour >> 16), uint8(e.Colour >> 8), uint8(e.Colour)}
		p.xterm = append(p.xterm, [2]Colour{xterm(e.Xterm[0]), xterm(e.Xterm[1])})
		p.inks = append(p.inks,
			doll.Ink{Name: name, Colour: p.named[name], Glyph: doll.Inks()[i].Glyph, ANSI: int(e.ANSI)})
	}
	p.inks = append(p.inks, doll.Inks()...)
	p.nearest = sync.OnceValue(func() *[1 << 15]uint8 {
		return tabulate(len(p.inks), func(c Colour, i int) int { return distance(c, p.inks[i].Colour) })
	})
	return p, nil
}

// tabulate finds, for every colour, which of some choices is the least far away.
func tabulate(choices int, away func(Colour, int) int) *[1 << 15]uint8 {
	table := new([1 << 15]uint8)
	for key := range table {
		c := Colour{uint8(key>>10<<3 | 4), uint8(key>>5<<3 | 4), uint8(key<<3 | 4)}
		least := away(c, 0)
		for i := 1; i < choices; i++ {
			if d := away(c, i); d < least {
				table[key], least = uint8(i), d
			}
		}
	}
	return table
}

func keyOf(c Colour) int { return int(c[0]>>3)<<10 | int(c[1]>>3)<<5 | int(c[2]>>3) }

// distance is a square, weighted as the eye is. Greys one level apart are 9 away.
func distance(a, b Colour) int {
	r, g, bl := int(a[0])-int(b[0]), int(a[1])-int(b[1]), int(a[2])-int(b[2])
	return 3*r*r + 4*g*g + 2*bl*bl
}

// twoTone returns one of the 256 for a paint, in the light or the shade.
// Smooth light would break a wall into blotches of other hues.
func (p *palette) twoTone(paint Colour, shaded bool) Colour {
	tone := 0
	if shaded {
		tone = 1
	}
	if i := int(p.nearest()[keyOf(paint)]); i < len(p.xterm) && p.inks[i].Colour == paint {
		return p.xterm[i][tone]
	}
	for i := range paint {
		paint[i] -= uint8(tone) * (paint[i] / 4)
	}
	return xtermColours[nearestXterm()[keyOf(paint)]]
}

// Ink returns how a paint is shown in this stage where colours are few. Dolls and walls go by the same table.
func (s *Stage) Ink(c Colour) doll.Ink { return s.palette.inks[s.palette.nearest()[keyOf(c)]] }

func (p *palette) list() string {
	return "the paints are " + strings.Join(slices.Sorted(maps.Keys(p.named)), " ")
}
