package pixels

import (
	"image"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// drawGear draws all that goes behind a hero: its light, what it holds, and its outline.
// That is white for the viewer, and in its seat's colour for a friend.
func (p *Painter) drawGear(a *actor) {
	paint, foot := p.pose(a)
	rim := a.Colour
	if a.Role == scene.Viewer {
		rim = theme.White
	}
	p.shadow(p.foot(a).Add(image.Pt(0, 1)), tile)
	if a.Role == scene.Viewer && p.fixed == nil {
		p.ring(p.foot(a), tile*3/4, tile/3, theme.White, 0.9)
	}
	if a.HasLantern && !a.Fallen {
		_, hands := p.art(a).Joints(paint)
		p.halo(foot.Add(hands[1]), 8+p.list.Lantern.Radius, 0xffe090, 0.4)
	}
	if p.fixed == nil {
		p.surround(a, foot, paint, rim)
	}
	if !a.Fallen {
		p.drawHands(a, foot, paint)
	}
	paint.Tint, paint.Tinted = outline, 1
	p.stand(a, foot, paint)
	if a.Overhead != "" {
		p.book.Find(sprite.Fixtures, a.Overhead).Stand(&p.bitmap, foot.Sub(image.Pt(0, heroHeight)), dyed(0))
	}
}

// heroHeight is with its hat.
const heroHeight = 22

func (p *Painter) drawHero(a *actor) {
	paint, foot := p.pose(a)
	paint.Bare = true // its outline is there already, and would cover a neighbour
	a.drawn = p.claim(p.stand(a, foot, paint))
}

func (p *Painter) drawHands(a *actor, foot image.Point, body sprite.Paint) {
	const east, south = 2, 4 // in eighths of a turn from north, as sprites point
	_, hands := p.art(a).Joints(body)
	for i, held := range a.Hands {
		at, out := foot.Add(hands[i]), a.back()*(2*i-1)
		if i == 1 && a.HasLantern {
			paint := sprite.Paint{Outline: outline, Frame: p.list.Lantern.Frame}
			p.book.Find(sprite.Fixtures, "carried Lantern").Centre(&p.bitmap, at.Add(image.Pt(3*out, 1)), paint)
			continue
		}
		if held.Kind == nil || held.Kind.Rarity == content.Never {
			continue
		}
		art, paint, turn := p.book.Item(held.Kind), dyed(held.Kind.Colour), 0
		switch {
		case i == 1 || !art.Turns:
		case a.Motion == sprite.Strike && a.Facing == floor.South:
			turn = south
		case a.Motion == sprite.Strike && a.Facing != floor.North:
			turn = 1 + body.Frame
		case a.Motion != sprite.WindUp && a.Motion != sprite.Strike:
			turn = 1
		}
		if art.Turns {
			paint.Frame = (8 + turn*out) % 8
			at = along(at, float64(paint.Frame-east)*eighth, 4)
		} else {
			at.X += 2 * out
		}
		art.Centre(&p.bitmap, at, paint)
	}
}
