package pixels

import (
	"image"
	"iter"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// paintOn returns the paint of something on a tile. In sight, it has at least that share of full brightness.
func (p *Painter) paintOn(pos floor.Point, least float32) sprite.Paint {
	paint := sprite.Paint{Outline: outline, Light: p.light.at(scene.MiddleOf(pos))}
	if !p.list.Visible.Has(pos) {
		least, paint.Tint, paint.Tinted = least/2, 0x181c34, 0.3
	}
	for i, light := range paint.Light {
		paint.Light[i] = least + (1-least)*min(light, 1.1)
	}
	return paint
}

func (p *Painter) drawScenery() {
	var taken floor.Mask
	for i := range p.list.Props {
		if prop := &p.list.Props[i]; prop.Mounted {
			taken.Add(prop.Pos)
		}
	}
	for pos := range p.seenTiles(1) {
		if !taken.Has(pos) {
			p.furnish(pos)
		}
	}
}

// seenTiles yields those that have been seen and are on screen, or within a margin of it.
func (p *Painter) seenTiles(margin int) iter.Seq[floor.Point] {
	low, high := tileAt(p.camera), tileAt(p.camera.Add(p.bitmap.Size))
	return func(yield func(floor.Point) bool) {
		for y := low.Y - margin; y <= high.Y+margin; y++ {
			for x := low.X - margin; x <= high.X+margin; x++ {
				if pos := (floor.Point{X: x, Y: y}); p.list.Seen.Has(pos) && !yield(pos) {
					return
				}
			}
		}
	}
}

// furnish draws what belongs to a tile.
func (p *Painter) furnish(pos floor.Point) {
	style, luck := p.list.Style, hash(pos.Y, pos.X)
	put := func(name string, foot image.Point, frame int) {
		art, paint := p.book.Find(sprite.Scenery, name), p.paintOn(pos, 0.05)
		paint.Frame = frame
		if !art.Flat {
			p.shadow(foot, art.Size(0).X)
		}
		art.Stand(&p.bitmap, foot, paint)
	}
	switch t, foot, piece := p.list.Terrain.At(pos), p.footOf(pos), p.list.Furniture(pos); {
	case standsOn(style, t) != "":
		put(standsOn(style, t), foot.Add(image.Pt(0, 1)), 0)
	case t == floor.Grass:
		put(style.Tuft, foot.Add(image.Pt(luck%9-4, -luck/9%5)), luck/8)
	case piece != "" && t == floor.Ground:
		put(piece, foot.Sub(image.Pt(0, 4)), 0)
	case piece != "":
		put(piece, foot.Add(image.Pt(0, 2)), p.list.Beat(5)+luck%2)
	}
}

// standsOn names the sprite that is most of what a tile is, or is empty.
func standsOn(style *scene.Style, t floor.Tile) string {
	return [floor.TileKinds]string{
		floor.Plinth: style.Plinth, floor.Glowcap: style.Glows, floor.Door: "door",
		floor.Doorway: "doorway", floor.Gate: "bars",
	}[t]
}

func (p *Painter) drawProps() {
	for i := range p.list.Props {
		p.drawProp(&p.list.Props[i])
	}
}

func (p *Painter) drawProp(prop *scene.Prop) {
	art := p.book.Find(sprite.Fixtures, prop.Sprite, prop.Name)
	if prop.Card {
		art = p.book.Find(sprite.Cards, prop.Entry)
	}
	foot, paint := p.footOf(prop.Pos), p.paintOn(prop.Pos, prop.Bright)
	paint.Dye = prop.Colour
	if art.Flat || prop.Item != nil {
		foot.Y++
	} else {
		p.shadow(foot, art.Size(0).X)
	}
	if prop.Burns {
		paint.Frame = p.list.Beat(4) + prop.Pos.X
		p.halo(foot.Sub(image.Pt(0, 9)), 18, 0xffd070, 0.35)
	}
	if prop.Caged {
		p.book.Find(sprite.Fixtures, prop.Entry).Stand(&p.bitmap, foot.Add(image.Pt(1, -2)), paint)
		paint.Bare = true // or the outlines of the bars would hide them
	}
	art.Stand(&p.bitmap, foot, paint)
	p.put(prop.Sign, foot.Sub(image.Pt(0, tile-3+prop.Rise+p.list.Beat(12)%2)), dyed(prop.Colour))
	if prop.Over != "" {
		p.book.Find(sprite.Fixtures, prop.Over).Stand(&p.bitmap, foot, paint)
	}
	if prop.Item != nil {
		p.book.Item(prop.Item).Stand(&p.bitmap, foot.Sub(image.Pt(0, 5)), paint)
	}
	if prop.Statue != nil {
		paint.Skin = &prop.Statue.Front
		p.book.Hero().In(sprite.WindUp).Stand(&p.bitmap, foot.Sub(image.Pt(1, art.Size(0).Y-1)), paint)
	}
}

// drawLoot stands all but common items in a pool of their rarity's colour, and stars one that is kept for the viewer.
func (p *Painter) drawLoot() {
	for i := range p.list.Loot {
		it := &p.list.Loot[i]
		middle, paint, rarity := p.middleOf(it.Pos), p.paintOn(it.Pos, it.Bright), it.Item.Rarity
		if rarity > content.Common {
			p.halo(middle, 8+2*int(rarity), theme.Rarity(rarity), 0.6)
		}
		for up := 0; up < 24 && rarity >= content.Rare; up++ {
			p.bitmap.Tint(image.Rect(-2, -up-1, 2, -up).Add(middle), theme.Rarity(rarity), 0.5-float32(up)/48)
		}
		art := p.book.Item(it.Item)
		paint.Dye, paint.Frame = it.Colour, bit(art.Turns) // lying aslant
		p.shadow(middle.Add(image.Pt(0, 5)), 8)
		p.claim(art.Centre(&p.bitmap, middle.Sub(image.Pt(0, (p.list.Beat(12)+it.Pos.X)%2)), paint))
		if it.Mine {
			p.book.Find(sprite.Signs, "yours").Centre(&p.bitmap, middle.Add(image.Pt(5, -5)),
				dyed(theme.Rarity(rarity)))
		}
	}
}

// drawLantern shows it on the ground, or with a thief. A hero has it in hand.
func (p *Painter) drawLantern() {
	lantern := &p.list.Lantern
	foot, shown := p.footOf(lantern.Pos), lantern.SetDown
	if shown {
		p.shadow(foot, 10)
	}
	for _, a := range p.actors {
		if a.HasLantern && !a.Hero() {
			foot, shown = p.foot(&a).Add(image.Pt(8*a.back(), -9)), true
		}
	}
	if shown {
		p.halo(foot.Sub(image.Pt(0, 5)), 6+lantern.Radius, 0xffe090, 0.5)
		paint := sprite.Paint{Outline: outline, Frame: lantern.Frame}
		p.claim(p.book.Find(sprite.Fixtures, lantern.Name).Stand(&p.bitmap, foot, paint))
	}
}
