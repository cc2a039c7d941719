package board

import (
	"image"
	"math"
	"slices"
)

// A path is points of a brush's grid, in the order that they are drawn.

// Line returns the path from one point to another.
func Line(from, to image.Point) []image.Point {
	way, path := to.Sub(from), []image.Point{from}
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for i := 1; i <= steps; i++ {
		part := func(whole int) int { return int(math.Round(float64(whole*i) / float64(steps))) }
		path = append(path, from.Add(image.Pt(part(way.X), part(way.Y))))
	}
	return path
}

// Box returns the path round the rectangle that has those corners.
func Box(a, c image.Point) []image.Point {
	b, d := image.Pt(c.X, a.Y), image.Pt(a.X, c.Y)
	return slices.Compact(slices.Concat(Line(a, b), Line(b, c), Line(c, d), Line(d, a)))
}

// Oval returns the path round the ellipse in that rectangle.
func Oval(a, c image.Point) (path []image.Point) {
	r := image.Rectangle{a, c}.Canon()
	// One quarter is worked out and the others mirror it, so that rounding cannot make it lopsided.
	var quarter []image.Point
	const steps = 200
	for i := range steps + 1 {
		sin, cos := math.Sincos(math.Pi / 2 * float64(i) / steps)
		inset := image.Pt(int(float64(r.Dx())/2*(1-cos)+0.49), int(float64(r.Dy())/2*(1-sin)+0.49))
		if n := len(quarter); n > 1 && touches(quarter[n-2], inset) && quarter[n-1] != inset && i < steps {
			quarter = quarter[:n-1] // or the line would be thick at each bend
		}
		quarter = slices.Compact(append(quarter, inset))
	}
	for _, place := range []func(image.Point) image.Point{
		func(p image.Point) image.Point { return r.Min.Add(p) },
		func(p image.Point) image.Point { return image.Pt(r.Max.X-p.X, r.Min.Y+p.Y) },
		func(p image.Point) image.Point { return r.Max.Sub(p) },
		func(p image.Point) image.Point { return image.Pt(r.Min.X+p.X, r.Max.Y-p.Y) },
	} {
		for _, p := range quarter {
			path = append(path, place(p))
		}
		slices.Reverse(quarter)
	}
	return slices.Compact(append(path, path[0]))
}

func touches(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-1, -1, 2, 2)) }

// squared adds a corner to each step that goes aslant.
func squared(path []image.Point) (steps []image.Point) {
	for i, p := range path {
		if i > 0 && p.X != path[i-1].X && p.Y != path[i-1].Y {
			steps = append(steps, image.Pt(p.X, path[i-1].Y))
		}
		steps = append(steps, p)
	}
	return steps
}

// ways are left, up, right and down.
var ways = [...]image.Point{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}

// patch returns the points that can be reached from one over those that pass.
func patch(from image.Point, within image.Rectangle, pass func(image.Point) bool) []image.Point {
	points, met := []image.Point{from}, map[image.Point]bool{from: true}
	for i := 0; i < len(points); i++ {
		for _, way := range ways {
			if p := points[i].Add(way); p.In(within) && !met[p] && pass(p) {
				points, met[p] = append(points, p), true
			}
		}
	}
	return points
}
