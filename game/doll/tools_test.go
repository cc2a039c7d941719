package doll

import (
	"image"
	"math"
	"slices"
	"testing"

	"lanternfall/net/dotlog"
)

func under(t *testing.T, c Camera, s Spot) Hit {
	t.Helper()
	hit, ok := c.Lens().At(s)
	if !ok {
		t.Fatalf("there is no doll at %v", s)
	}
	return hit
}

func TestAFineBrushPaintsALineAsWideAsItself(t *testing.T) {
	for _, radius := range FineRadii() {
		var s Stroke
		lens, brush := Camera{}.Lens(), Brush{Colour: red, Radius: radius}
		skin := Baked(append(s.To(Spot{-0.05, 0.58}, lens, brush), s.To(Spot{0.05, 0.58}, lens, brush)...))
		for x := -0.05; x < 0.05; x += 0.001 {
			for off, want := range map[float64]dotlog.Colour{0: red, 0.6: red, -0.6: red, 1.3: White, -1.3: White} {
				if got := skin.At(under(t, Camera{}, Spot{x, 0.58 + off*radius}).Rest); got != want {
					t.Fatalf("radius %v: at x = %.3f, %v radii off the line, the skin is %v", radius, x, off, got)
				}
			}
		}
	}
}

func TestFillingAPartCoversItAndLittleElse(t *testing.T) {
	all := slices.Concat(seen(Camera{}), seen(Camera{Yaw: 180, Pitch: 40}), seen(Camera{Yaw: 90, Pitch: -40}))
	for i := 0; i < len(all); i += 37 {
		skin, own, spilt := Baked(Brush{Colour: red}.FillPart(all[i])), 0, 0
		if skin.At(all[i].Rest) != red {
			t.Fatalf("limb %d is white where it was filled, at %v", all[i].limb, all[i].Rest)
		}
		for _, hit := range all {
			if skin.At(hit.Rest) == red && hit.limb == all[i].limb {
				own++
			} else if skin.At(hit.Rest) == red {
				spilt++
			}
		}
		if spilt > len(all)/100 || own < 20 {
			t.Fatalf("filling at %v paints %d points of its limb, and %d of others", all[i].Rest, own, spilt)
		}
	}
	var whole []dotlog.Dot
	for _, s := range parts {
		whole = append(whole, Brush{Colour: red, Mirror: true}.cover(s)...)
	}
	for skin, i := Baked(whole), 0; i < len(all); i++ {
		if skin.At(all[i].Rest) != red {
			t.Fatalf("no part has %v", all[i].Rest)
		}
	}
}

func TestAShirtStopsAtTheWaistAndASleeveAtTheWrist(t *testing.T) {
	lens := Camera{}.Lens()
	at := func(x, y float64) Hit {
		hit, _ := lens.At(Spot{x, y - Pose(0).Height()/2})
		return hit
	}
	for _, pair := range [][2]Hit{
		{at(0, 1), at(0, 0.7)}, {at(0.38, 0.8), at(0.48, 0.6)}, {at(-0.14, 0.3), at(-0.2, 0.05)},
	} {
		for i := range pair {
			if Baked(Brush{Colour: red}.FillPart(pair[i])).At(pair[1-i].Rest) == red {
				t.Errorf("a fill at %v reaches %v", pair[i].Rest, pair[1-i].Rest)
			}
		}
	}
}

func TestPaintGoesThroughOrRoundALimb(t *testing.T) {
	belly := Spot{0, 0.15}
	for wrap, want := range [Wraps][3]dotlog.Colour{
		NearSide: {red, White, White}, Through: {red, White, red}, Round: {red, red, red},
	} {
		skin := Baked(new(Stroke).To(belly, Camera{}.Lens(), Brush{Colour: red, Radius: 0.01, Wrap: Wrap(wrap)}))
		for i, yaw := range []float64{0, 35, 180} {
			if got := skin.At(under(t, Camera{Yaw: yaw}, belly).Rest); got != want[i] {
				t.Errorf("%v: from %v° the belly is %v", Wrap(wrap), yaw, got)
			}
		}
	}
	var s Stroke
	brush := Brush{Colour: red, Radius: 0.02, Wrap: Round}
	if s.To(belly, Camera{}.Lens(), brush); len(s.To(Spot{0.1, 0.15}, Camera{}.Lens(), brush)) > 0 {
		t.Error("a stroke along a ring paints the ring again")
	}
}

func TestEveryGlyphComesThroughADotPacket(t *testing.T) {
	chest := under(t, Camera{}, Spot{0, 0.2})
	for r := ' '; r <= '~'; r++ {
		glyph, _ := GlyphOf(r)
		for _, radius := range append(FineRadii(), Radii()...) {
			sent := Brush{Colour: red, Radius: radius, Glyph: glyph}.dab(chest.Rest)
			data, _ := dotlog.Packet{Dots: sent}.AppendBinary(nil)
			var got dotlog.Packet
			err := got.UnmarshalBinary(data)
			if err != nil || Baked(got.Dots).PaintAt(chest.Rest) != (Paint{red, glyph}) {
				t.Fatalf("%q at radius %v is lost: %v", r, radius, err)
			}
			if math.Abs(float64(sent[0].Radius)-radius) > 1e-5 {
				t.Fatalf("%q changes a radius of %v to %v", r, radius, sent[0].Radius)
			}
		}
		if got := Baked(Brush{Colour: red, Glyph: glyph}.FillAll()).PaintAt(chest.Rest); got != (Paint{red, glyph}) {
			t.Fatalf("a fill with %q gives %v", r, got)
		}
	}
	for n := range 401 {
		if HasGlyph(dotlog.Dot{Radius: Centimetres(n)}) {
			t.Errorf("a plain dot of %d cm has a glyph", n)
		}
	}
}

func typed(t *testing.T, text string) (dots []dotlog.Dot) {
	t.Helper()
	const width = 0.03
	for i, r := range text {
		dots = append(dots,
			Letter{under(t, Camera{}, Spot{(float64(i) - 4) * width, 0.2}).Rest, Glyph(r), blue, width}.Dot())
	}
	return dots
}

// read returns what a row of cells of that width shows.
func read(dots []dotlog.Dot, c Camera, cell float64) (text string) {
	var next image.Point
	for _, p := range Typeset(Baked(dots).Letters(), func(l Letter) (Placing, bool) {
		at, ok := c.Lens().Find(l.At)
		return Placing{at.X / cell, -at.Y / cell / 2, l.Width / cell}, ok
	}) {
		for ; text != "" && next.Y == p.Cell.Y && next.X < p.Cell.X; next.X++ {
			text += " "
		}
		text, next = text+string(rune(p.Glyph)), p.Cell.Add(image.Pt(1, 0))
	}
	return text
}

func TestATypedWordReadsAtAnySizeAndOnlyFromItsSide(t *testing.T) {
	dots := typed(t, "HI THERE")
	for cell, want := range map[float64]string{
		0.03: "HI THERE", 0.022: "HI THERE", 0.07: "HI THERE", 0.015: "H I   T H E R E", 0.2: "",
	} {
		if got := read(dots, Camera{Pose: 1}, cell); got != want {
			t.Errorf("in cells of %v m it reads %q", cell, got)
		}
	}
	if got := read(dots, Camera{Yaw: 180}, 0.03); got != "" {
		t.Errorf("from behind it reads %q", got)
	}
}

func TestD3ALetterIsCoveredByLaterPaintAndLetters(t *testing.T) {
	dots := slices.Concat(typed(t, "CATS"), typed(t, "B"))
	dots = append(dots, Brush{Colour: red, Radius: 0.01}.dab(centre(dots[3]))...)
	if got := read(dots, Camera{}, 0.03); got != "BAT" {
		t.Errorf("it reads %q", got)
	}
}

func TestAMovingDollKeepsItsPaintAndItsFeetOnTheFloor(t *testing.T) {
	for pose := range Poses {
		for _, m := range []Movement{{Walked: 0.3}, {Toppled: 0.5}, {Toppled: 1}} {
			shape, lowest := pose.Shape(m), 1.0
			for _, l := range shape.limbs {
				lowest = min(lowest, l.from.Y-l.radius, l.to.Y-l.radius)
			}
			nose := Vec{0, 1.33, 0.16}
			skin := shape.Posed(nose)
			out := skin.Minus(shape.limbs[head].nearest(skin)).Unit()
			hit, _ := shape.Cast(skin.Plus(out.Times(0.001)), out.Times(-1), AllLimbs)
			if _, height := shape.Size(); *shape == figures[pose] || math.Abs(lowest) > 1e-9 ||
				!hit.Shows(nose) || m.Toppled == 1 && height > 1 {
				t.Errorf("%v, %+v: it is %.2f tall from %.2f, and its nose shows %v", pose, m, height, lowest, hit.Rest)
			}
		}
	}
}

func TestAFloodFillsItsPatchAndNoMore(t *testing.T) {
	red, blue, lens := dotlog.Colour{255}, dotlog.Colour{0, 0, 255}, Camera{}.Lens()
	var ring Stroke
	var dots []dotlog.Dot
	for _, at := range []Spot{{-0.1, 0}, {0.1, 0}, {0.1, 0.25}, {-0.1, 0.25}, {-0.1, 0}} {
		dots = append(dots, ring.To(at, lens, Brush{Colour: red, Radius: 0.01})...)
	}
	hit := func(at Spot) Hit {
		h, _ := lens.At(at)
		return h
	}
	for from, within := range map[Spot]bool{{Y: 0.1}: true, {Y: 0.6}: false} {
		flood, whole := Brush{Colour: blue}.Flood(Baked(dots), hit(from))
		skin := Baked(append(slices.Clone(dots), flood...))
		for at, inside := range map[Spot]bool{
			{Y: 0.1}: true, {0.07, 0.22}: true, {-0.07, 0.03}: true, {Y: 0.6}: false, {0.13, -0.5}: false,
			{Y: -0.04}: false,
		} {
			if filled := skin.At(hit(at).Rest) == blue; filled != (inside == within) || whole || len(flood) > 1000 {
				t.Errorf("from %v, in %d dots, %v is filled: %v", from, len(flood), at, filled)
			}
		}
		if edge := skin.At(hit(Spot{Y: 0.25}).Rest); edge != red {
			t.Errorf("from %v, the outline becomes %v", from, edge)
		}
	}
	if _, whole := (Brush{}).Flood(Baked(nil), hit(Spot{})); !whole {
		t.Error("a plain doll is one patch")
	}
}
