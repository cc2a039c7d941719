package sprite

import (
	"image"
	"math"
	"strings"

	"lanternfall/ui/internal/canvas"
)

// Part is one of a hero's, which takes its colours from a Skin. The front arm is the one that it strikes with.
type Part uint8

// Parts.
const (
	Head Part = iota
	Trunk
	FrontArm
	BackArm
	FrontLeg
	BackLeg
	Parts = iota
)

// partInks are the characters that stand for them in a sheet.
const partInks = "@#()[]"

// Size returns how many colours a skin has for a part, across and down.
func (p Part) Size() image.Point {
	return [Parts]image.Point{{10, 9}, {8, 6}, {1, 5}, {1, 5}, {1, 4}, {1, 4}}[p]
}

// Skin is one side of a hero: the colours of each part, row by row.
type Skin [Parts][]canvas.Colour

// region is where a part lies in one frame.
type region struct {
	box image.Rectangle
	// A limb runs from its root, by the trunk, to its end.
	root, end image.Point
}

func partsOf(grid []string) (parts [Parts]region) {
	var pixels [Parts][]image.Point
	for y, row := range grid {
		for x, char := range row {
			if part := strings.IndexRune(partInks, char); part >= 0 {
				pixels[part] = append(pixels[part], image.Pt(x, y))
				parts[part].box = parts[part].box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	trunk := parts[Trunk].box
	for limb := FrontArm; limb < Parts && len(pixels[limb]) > 0; limb++ {
		joint := image.Pt((trunk.Min.X+trunk.Max.X)/2, trunk.Min.Y+1)
		r := &parts[limb]
		r.root, r.end = pixels[limb][0], pixels[limb][0]
		for _, p := range pixels[limb] {
			if apart(p, joint) < apart(r.root, joint) {
				r.root = p
			}
			if apart(p, joint) > apart(r.end, joint) {
				r.end = p
			}
		}
	}
	return parts
}

func apart(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// inkAt returns which of the skin's colours a pixel of the part takes. What lies away from the light is shaded.
func (r region) inkAt(part Part, p image.Point) ink {
	size, in := part.Size(), p.Sub(r.box.Min)
	i := ink{dye: skinDye, part: part}
	if part <= Trunk {
		i.texel = (2*in.Y+1)*size.Y/(2*r.box.Dy())*size.X + in.X*size.X/r.box.Dx()
	} else {
		i.texel = int(min(1, apart(p, r.root)/apart(r.end, r.root)+0.1) * (float64(size.Y) - 0.5))
	}
	if part == BackArm || part == BackLeg || part <= Trunk && p.X == r.box.Max.X-1 || part == Trunk && in.Y == 0 {
		i.shade = -0.2
	}
	return i
}
