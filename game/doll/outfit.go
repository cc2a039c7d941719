package doll

import (
	"cmp"
	"fmt"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/tomlfile"
	"lanternfall/net/dotlog"
)

// Wardrobe is assets/outfits.toml, whose comments explain each key.
type Wardrobe struct {
	Outfits []Outfit `toml:"outfit"`
	Faces   []Outfit `toml:"face"`
}

// Outfit is paint that is put on in one go. It becomes dots like any others, and can be painted over.
type Outfit struct {
	Name, Face string
	Paint      []garment
}

type garment struct {
	Ink    content.Colour
	Parts  []Part
	Band   [2]float64
	Line   [][2]float64
	Size   float64
	Mirror bool
	Back   bool
	Bare   bool
}

// ReadWardrobe reads and checks the file.
func ReadWardrobe(text []byte) (w Wardrobe, err error) {
	if err := tomlfile.Decode(text, &w); err != nil {
		return w, err
	}
	for _, o := range w.Outfits {
		if !slices.ContainsFunc(w.Faces, func(face Outfit) bool { return face.Name == o.Face }) {
			return w, fmt.Errorf("%s: there is no face %q", o.Name, o.Face)
		}
	}
	return w, nil
}

// Dressed returns the dots of the outfit with a name, with its own face. If there is none, it returns nil.
func (w Wardrobe) Dressed(name string) (dots []dotlog.Dot) {
	for _, o := range w.Outfits {
		for _, face := range w.Faces {
			if o.Name == name && face.Name == o.Face {
				dots = o.With(face)
			}
		}
	}
	return dots
}

// With returns the dots that paint it and a face. Either may be the zero value.
func (o Outfit) With(face Outfit) (dots []dotlog.Dot) {
	for _, g := range slices.Concat(o.Paint, face.Paint) {
		if g.Bare && len(face.Paint) > 0 {
			g.Ink = face.Paint[0].Ink
		}
		dots = append(dots, g.dots()...)
	}
	return dots
}

func (g garment) dots() (dots []dotlog.Dot) {
	brush := Brush{
		Colour: dotlog.Colour{uint8(g.Ink >> 16), uint8(g.Ink >> 8), uint8(g.Ink)},
		Radius: g.Size / 200, Mirror: g.Mirror || g.Parts != nil,
	}
	for _, part := range g.Parts {
		s := parts[part]
		length := (s.to - s.from) / 100
		s.from, s.to = s.from+length*g.Band[0], s.from+length*cmp.Or(g.Band[1], 100)
		dots = append(dots, brush.cover(s)...)
	}
	var camera Camera
	if g.Back {
		camera.Yaw = 180
	}
	var stroke Stroke
	for _, at := range g.Line {
		dots = append(dots, stroke.To(Spot{at[0] / 100, at[1]/100 - camera.Pose.Height()/2}, camera.Lens(), brush)...)
	}
	return dots
}
