package pixels

import (
	"cmp"
	"image"
	"math"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

const windUpRim, armourRim canvas.Colour = 0xff4838, 0xa8b4cc

// actor is a figure as it is placed in the picture.
type actor struct {
	*scene.Figure
	aside image.Point // makes room for others
	drawn image.Rectangle
}

// each returns a layer that draws the actors with some roles.
func each(draw func(*Painter, *actor), roles ...scene.Role) func(*Painter) {
	return func(p *Painter) {
		for i := range p.actors {
			if slices.Contains(roles, p.actors[i].Role) {
				draw(p, &p.actors[i])
			}
		}
	}
}

// lineUp puts enemies behind friends, and those behind the viewer. Then each makes room for those before it.
func (p *Painter) lineUp() {
	p.actors = p.actors[:0]
	for i := range p.list.Figures {
		p.actors = append(p.actors, actor{Figure: &p.list.Figures[i]})
	}
	slices.SortFunc(p.actors, func(a, b actor) int {
		rank := cmp.Compare(max(a.Role, scene.Boss), max(b.Role, scene.Boss))
		return cmp.Or(rank, a.Pos.Y-b.Pos.Y, int(a.ID)-int(b.ID))
	})
	for i := len(p.actors) - 2; i >= 0; i-- {
		if a := &p.actors[i]; a.Role == scene.Friend || a.Role == scene.Enemy {
			a.aside = roomFor(a, p.actors[i+1:])
		}
	}
}

// roomFor returns the least move that takes an actor clear of others. A hero has room for all of itself.
// An enemy moves only if it shares a tile, or it would seem to stand on another.
func roomFor(a *actor, others []actor) (best image.Point) {
	room := image.Pt(15, 20)
	if !a.Hero() {
		room = image.Pt(8, 8)
	}
	clashes := func(move image.Point) bool {
		return slices.ContainsFunc(others, func(o actor) bool {
			way := a.At.Add(move).Sub(o.At.Add(o.aside))
			return o.Role != scene.Slain && o.Role != scene.Boss && max(way.X, -way.X) < room.X &&
				max(way.Y, -way.Y) < room.Y
		})
	}
	for far := range 3 * tile {
		for _, way := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if !clashes(way.Mul(far)) {
				return way.Mul(far)
			}
		}
	}
	return best
}

// on returns whoever stands foremost on a tile, or nil.
func (p *Painter) on(pos floor.Point) *actor {
	for i, a := range slices.Backward(p.actors) {
		if a.Pos == pos && a.Role != scene.Slain {
			return &p.actors[i]
		}
	}
	return nil
}

// back is a step across the picture, away from where the actor faces.
func (a *actor) back() int { return 1 - 2*bit(a.Eastward) }

// away reports whether a hero has its back to the player.
func (a *actor) away() bool { return a.Hero() && a.Facing == floor.North && a.Motion != sprite.Die }

func (p *Painter) art(a *actor) *sprite.Sprite {
	if a.Job != nil {
		return p.book.Hero().In(a.Motion)
	}
	return p.book.Species(a.Species).In(a.Motion)
}

// stand draws an actor's body, and returns the pixels that it took.
func (p *Painter) stand(a *actor, foot image.Point, paint sprite.Paint) image.Rectangle {
	if a.Job != nil {
		return a.Draw(&p.bitmap, p.book, a.Motion, a.away(), foot, paint)
	}
	return p.art(a).Stand(&p.bitmap, foot, paint)
}

// surround draws a second outline, for the actor itself to be drawn in.
func (p *Painter) surround(a *actor, foot image.Point, paint sprite.Paint, colour canvas.Colour) {
	paint.Outline, paint.Tint, paint.Tinted, paint.Skin, paint.Light = colour, colour, 1, nil, canvas.RGB{}
	for _, d := range [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
		p.stand(a, foot.Add(d), paint)
	}
}

// foot returns where an actor stands, in the bitmap. A large one stands at the foot of its body.
func (p *Painter) foot(a *actor) image.Point {
	foot := a.At.Add(a.aside).Add(image.Pt(0, tile/2-2)).Sub(p.camera)
	if a.Species != nil {
		foot.Y += tile * a.Species.Size
	}
	return foot
}

// pose returns how an actor is painted, and where. It keeps its own colours in any light, and flinches.
func (p *Painter) pose(a *actor) (sprite.Paint, image.Point) {
	paint, foot := sprite.Paint{Outline: outline, Flip: a.Eastward, Frame: p.art(a).FrameAt(a.Phase)}, p.foot(a)
	if a.away() {
		paint.Skin = &a.Likeness.Back
	} else if a.Likeness != nil {
		paint.Skin = &a.Likeness.Front
	}
	for i, light := range p.light.at(a.At) {
		paint.Light[i] = 0.92 + 0.1*min(light, 1.1)
	}
	if a.Tinge != 0 && !a.Hero() {
		paint.Tint, paint.Tinted = a.Tinge, 0.16
	}
	if a.Flinching {
		foot.X += a.back()
		if !p.canvas.Look.Steady {
			paint.Tint, paint.Tinted = theme.White, 0.35
		}
	}
	return paint, foot
}

// drawBoss shows faintly through it the danger that it hides.
func (p *Painter) drawBoss(a *actor) {
	p.drawEnemy(a)
	for _, threat := range p.list.Threats {
		if r := p.rectOf(threat.Pos); r.Overlaps(a.drawn.Inset(tile / 4)) {
			p.bitmap.Tint(r, dangerNear, 0.22)
			p.rim(threat.Pos, dangerRim, p.list.Dangerous)
		}
	}
}

// drawSlain lets an enemy fall, and then fade.
func (p *Painter) drawSlain(a *actor) {
	paint, foot := p.pose(a)
	paint.Faded, paint.Tint, paint.Tinted = max(0, a.Phase-1), outline, 0.25
	p.stand(a, foot, paint)
}

func (p *Painter) drawEnemy(a *actor) {
	paint, foot := p.pose(a)
	switch {
	case a.Armoured:
		paint.Tint, paint.Tinted = theme.Iron, 0.3
	case a.Shrouded && paint.Tinted == 0:
		paint.Tint, paint.Tinted = theme.Ash, 0.2
	}
	p.shadow(p.foot(a).Add(image.Pt(0, 1)), min(p.art(a).Size(0).X, 12+26*a.Species.Size))
	switch {
	case a.Motion == sprite.WindUp:
		p.surround(a, foot, paint, windUpRim)
	case a.Species.Elite != nil:
		p.surround(a, foot, paint, theme.Flame)
	case a.Armoured:
		p.surround(a, foot, paint, armourRim)
	}
	a.drawn = p.claim(p.stand(a, foot, paint))
	if a.Motion == sprite.WindUp && a.Gathers != 0 {
		p.drawGathering(a)
	}
}

// drawGathering has motes of the coming attack's colour close in on an enemy.
func (p *Painter) drawGathering(a *actor) {
	const motes = 5
	middle := a.drawn.Min.Add(a.drawn.Max).Div(2)
	for i := range motes {
		_, way := math.Modf(float64(2*a.Phase) + float64(i)/motes)
		at := along(middle, float64(i)*2.4, float64(a.drawn.Dy())*(1.1-0.6*way))
		p.fill(image.Rect(0, 0, 2, 2).Add(at), scene.Harmless(a.Gathers))
	}
}
