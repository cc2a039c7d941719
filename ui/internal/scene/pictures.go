package scene

import (
	"image"

	"lanternfall/game/content"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/sprite"
)

// Hero draws a hero's body and its job's hat, and returns the pixels that they took.
func Hero(
	on *canvas.Bitmap, book *sprite.Book, job *content.Job, m sprite.Motion, away bool, foot image.Point,
	p sprite.Paint,
) image.Rectangle {
	const onHead = 2 // rows of the hat
	body := book.Hero().In(m)
	crown, _ := body.Joints(p)
	taken := body.Stand(on, foot, p)
	p.Frame = 0
	if away {
		p.Frame = 1
	}
	if p.Tinted < 1 {
		p.Bare = true // or its outline would cross the face
	}
	return taken.Union(book.Find(sprite.Jobs, job.Name).Stand(on, foot.Add(crown).Add(image.Pt(0, onHead)), p))
}

// HeroSize is the cells that a hero's Drawing needs.
var HeroSize = image.Pt(22, 12)

// Hero returns a hero who stands with its job's first weapon, for a menu.
func (a Art) Hero(job *content.Job, worn *likeness.Likeness) sprite.Drawing {
	return func(on *canvas.Bitmap, middle image.Point) {
		foot, paint := middle.Add(image.Pt(1, 11)), sprite.Paint{Skin: &worn.Front, Bare: true}
		_, hands := a.Sprites.Hero().Joints(paint)
		a.Item(job.Weapon())(on, foot.Add(hands[0]).Sub(image.Pt(1, 3)))
		Hero(on, a.Sprites, job, sprite.Stand, false, foot, paint)
	}
}

// Item returns an item, for a menu.
func (a Art) Item(kind *content.Item) sprite.Drawing {
	return a.Sprites.Item(kind).Drawing(sprite.Paint{Dye: kind.Colour, Bare: true})
}

// Card returns the picture of a relic, an ailment or an event, by its name.
func (a Art) Card(name string, dye canvas.Colour) sprite.Drawing {
	return a.Sprites.Find(sprite.Cards, name).Drawing(sprite.Paint{Dye: dye, Bare: true})
}
