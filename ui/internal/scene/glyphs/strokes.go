package glyphs

import (
	"image"
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

// drawStrokes draws each attack as light that runs over the ground. Only its leading edge has glyphs,
// which lie along the motion, and fade.
func (p *Painter) drawStrokes() {
	for i := range p.list.Strokes {
		s := &p.list.Strokes[i]
		fill := canvas.Mix(s.Colour, 0, 0.4)
		if p.canvas.Look.Depth == canvas.Colours256 {
			fill = canvas.Split(s.Colour).Hue(0.38).Colour()
		}
		for _, t := range s.Tiles {
			if t.Phase == scene.Warning || !p.list.Visible.Has(t.Pos) {
				continue
			}
			glow, marks := p.sparkOf(s, t)
			if glow > 0.1 {
				p.tint(t.Pos, fill, 0.6*glow, false)
			}
			if marks != "" && p.free(t.Pos) {
				ink, glyphs := canvas.Mix(fill, s.Colour, min(1, glow+0.2)), []rune(marks)
				p.stand(t.Pos, scene.Bold(glyphs[0], ink), scene.Bold(glyphs[1], ink))
			}
		}
	}
}

// lying returns a tile's glyphs for a line at a heading.
func lying(heading float64) string {
	return [...]string{"──", `\ `, "│ ", " /"}[int(math.Round(heading/(math.Pi/4))+8)%4]
}

// sparkOf returns how brightly an attack lights one of its tiles, from 0 to 1, and any glyphs that it has there.
func (p *Painter) sparkOf(s *scene.Stroke, t scene.Attack) (glow float32, marks string) {
	way, left := scene.MiddleOf(t.Pos).Sub(s.From), 1-s.Progress
	switch s.Form {
	case scene.Slash:
		return 0.7 * left, whileYoung(left, lying(scene.Heading(way)+math.Pi/2))
	case scene.Spin:
		behind := math.Mod(2*math.Pi*float64(t.Age)/8-scene.Heading(way)+2*math.Pi, math.Pi)
		glow = left * float32(1-behind/math.Pi)
		return 0.7 * glow, whileYoung(glow-0.3, "* ")
	case scene.Burst, scene.Fan:
		behind := (s.Front() - scene.Length(way)) / scene.Tile
		if behind < -0.5 {
			return 0, ""
		} else if behind < 0.5 && way != (image.Point{}) && s.Reach < 4*scene.Tile {
			return 0.3 + 0.6*left, whileYoung(left-0.3, "* ")
		}
		return 0.6 * left * left, ""
	case scene.Ray, scene.Bolt:
		return p.sparkOfLine(s, t)
	default:
		return p.sparkOfField(s, t)
	}
}

func whileYoung(left float32, marks string) string {
	if left < 0.4 {
		return ""
	}
	return marks
}

func (p *Painter) sparkOfLine(s *scene.Stroke, t scene.Attack) (glow float32, marks string) {
	way, glow := scene.MiddleOf(t.Pos).Sub(s.From), float32(1)
	if t.Phase == scene.Fading {
		glow -= float32(t.Progress) / 100
	}
	heading := s.Heading()
	if t.Body.Shape == content.Cross || t.Body.Shape == content.Wall {
		if way != (image.Point{}) &&
			floor.Toward(floor.Point{}, floor.Point(way)) != floor.Toward(floor.Point(s.From), floor.Point(s.To)) {
			return 0, "" // it is on another arm
		}
	}
	switch {
	case s.Form == scene.Bolt && scene.MiddleOf(t.Pos) == s.To:
		return glow, whileYoung(glow, "* ")
	case s.Form == scene.Bolt:
		return glow * glow / 2, whileYoung(glow-0.25, lying(heading))
	case s.Element == content.Shock:
		return 0.7 * glow, whileYoung(glow, `/\`)
	default:
		return 0.7 * glow, whileYoung(glow-0.3, lying(heading))
	}
}

// sparkOfField has a glyph come and go on a few of the tiles. Without shades, that is all that shows of them.
func (p *Painter) sparkOfField(s *scene.Stroke, t scene.Attack) (glow float32, marks string) {
	luck, oneIn := noise(t.Pos, p.flicker()/2), uint32(4)
	glow = 0.4 + 0.06*float32(noise(t.Pos, 1)%3)
	if t.Phase == scene.Fading {
		return glow * (1 - float32(t.Progress)/100), ""
	}
	if !p.canvas.Look.Shaded() {
		oneIn = 2
	}
	if len(s.Tiles) == 1 || luck%oneIn == 0 {
		marks = string(s.Glyph) + " "
	}
	return glow, marks
}
