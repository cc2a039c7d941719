package pixels

import (
	"image"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// enemyHealth is amber, since red is for danger.
const enemyHealth canvas.Colour = 0xff9c30

func dyed(colour canvas.Colour) sprite.Paint {
	return sprite.Paint{Dye: colour, Outline: outline}
}

// put stands a sign at a pixel of the bitmap, and keeps numbers off it. With no name there is none.
func (p *Painter) put(name string, foot image.Point, paint sprite.Paint) {
	if name != "" {
		p.claim(p.book.Find(sprite.Signs, name).Stand(&p.bitmap, foot, paint))
	}
}

func (p *Painter) onScreen(a *actor) bool { return a.At.Sub(p.camera).In(p.bitmap.Bounds()) }

// drawPointer shows the way to a friend who is out of view, or to an enemy there that threatens.
func (p *Painter) drawPointer(a *actor) {
	switch {
	case p.onScreen(a):
	case a.Hero():
		p.pointTo(a.Pos, a.Colour)
	case a.Motion == sprite.WindUp:
		p.pointTo(a.Pos, dangerNear)
	case a.AfterViewer:
		p.pointTo(a.Pos, enemyHealth)
	}
}

// signZones shows under each how long is left.
func (p *Painter) signZones() {
	for _, z := range p.list.Zones {
		foot := p.footOf(z.Pos)
		p.put(z.Held.Sprite, foot.Sub(image.Pt(10, 9)), dyed(z.Held.Colour))
		p.gauge(image.Rect(-9, 4, 9, 6).Add(foot), z.Left, z.Lasts, z.Mark.Ink)
	}
}

func (p *Painter) signEffects() {
	for _, e := range p.list.Effects {
		switch foot := p.footOf(e.Pos); {
		case e.Kind == scene.Heal && p.list.Visible.Has(e.Pos):
			p.put("healed", foot.Add(image.Pt(8, -8)), dyed(e.Colour))
		case e.Kind != scene.Ping:
		case foot.In(p.bitmap.Bounds()):
			p.brackets(p.rectOf(e.Pos).Inset(-1-p.list.Beat(8)%2), e.Colour)
			p.put("ping", foot.Sub(image.Pt(0, tile+4)), dyed(e.Colour))
		default:
			p.put("ping", p.pointTo(e.Pos, e.Colour), dyed(e.Colour))
		}
	}
}

// signEnemy gives one that is hurt a bar, and one sign at most.
func (p *Painter) signEnemy(a *actor) {
	if !p.onScreen(a) {
		return
	}
	size := p.book.Species(a.Species).Size(0)
	over := p.foot(a).Sub(image.Pt(0, size.Y+2))
	if a.Targeted && a.Role != scene.Boss {
		p.brackets(p.rectOf(a.Pos).Add(a.At.Sub(scene.MiddleOf(a.Pos))).Inset(-1), theme.White)
	}
	if a.Health < a.MaxHealth && a.Role != scene.Boss {
		p.gauge(image.Rect(-5, -1, 5, 0).Add(over), a.Health, a.MaxHealth, enemyHealth)
		over.Y -= 5
	}
	switch {
	case a.Stunned:
		p.put("stunned", over, sprite.Paint{Outline: outline, Frame: p.list.Beat(6)})
	case a.Crest.Sprite != "":
		p.put(a.Crest.Sprite, over, dyed(a.Crest.Colour))
	case a.Targeted:
		p.signAilment(a, over)
	}
}

// signAilment shows the last of an actor's ailments that is no boon.
func (p *Painter) signAilment(a *actor, foot image.Point) {
	for _, ailment := range slices.Backward(a.Ailments) {
		if !ailment.Boon {
			p.claim(p.book.Find(sprite.Cards, ailment.Name).Stand(&p.bitmap, foot, dyed(ailment.Colour)))
			return
		}
	}
}

// signHero keeps a hero's health under its feet, and has one sign at most over its head.
func (p *Painter) signHero(a *actor) {
	if !p.onScreen(a) {
		return
	}
	bar, over := image.Rect(-6, 3, 6, 4).Add(p.foot(a)), p.foot(a).Sub(image.Pt(0, heroHeight+2))
	switch {
	case a.Fallen:
		p.gauge(bar, int(a.Rescue), 100, theme.Sky)
	case 4*a.Health < 3*a.MaxHealth:
		p.gauge(bar, a.Health, a.MaxHealth, theme.Leaf)
	}
	switch {
	case a.Role == scene.Viewer && p.list.Dangerous(a.Pos):
		p.put("you in danger", over, dyed(dangerNear))
	case a.Fallen:
		p.put("help", over.Add(image.Pt(0, 10-p.list.Beat(10)%2)), dyed(a.Colour))
	case a.Role == scene.Viewer:
		p.signAilment(a, over)
	}
}

// pointTo puts an arrow at the edge of the picture, toward a tile beyond it. It returns a place for a sign beside it.
func (p *Painter) pointTo(pos floor.Point, colour canvas.Colour) image.Point {
	target := p.middleOf(pos)
	within := func(margin int) image.Point {
		r := p.bitmap.Bounds().Inset(margin)
		return image.Pt(min(max(target.X, r.Min.X), r.Max.X), min(max(target.Y, r.Min.Y), r.Max.Y))
	}
	paint := dyed(colour)
	paint.Frame = heading(target.Sub(within(6)))
	p.claim(p.book.Find(sprite.Signs, "pointer").Centre(&p.bitmap, within(6), paint))
	return within(tile).Add(image.Pt(0, 4))
}
