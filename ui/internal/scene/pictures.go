package scene

import (
	"image"

	"lanternfall/game/content"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/sprite"
)

// Costume is all that a hero is drawn with, but for what it holds.
type Costume struct {
	Job      *content.Job
	Finery   content.Finery
	Likeness *likeness.Likeness
}

// Draw draws a hero's body, its hat and its prop, and returns the pixels that the first two took.
func (c Costume) Draw(
	on *canvas.Bitmap, book *sprite.Book, m sprite.Motion, away bool, foot image.Point, p sprite.Paint,
) image.Rectangle {
	const onHead = 2 // rows of the hat
	body, hat, breath := book.Hero().In(m), c.Job.Name, p.Frame
	crown, _ := body.Joints(p)
	crown = crown.Add(foot)
	if prop := c.Finery[content.Prop]; prop != nil && m != sprite.Die {
		behind := image.Pt(8, 11)
		if p.Flip {
			behind.X = -behind.X
		}
		book.Find(sprite.Jobs, prop.Name).Stand(on, crown.Add(behind), p)
	}
	taken := body.Stand(on, foot, p)
	p.Frame = 0
	if worn := c.Finery[content.Hat]; worn != nil {
		hat, p.Frame = worn.Name, breath
	} else if away {
		p.Frame = 1
	}
	if p.Tinted < 1 {
		p.Bare = true // or its outline would cross the face
	}
	return taken.Union(book.Find(sprite.Jobs, hat).Stand(on, crown.Add(image.Pt(0, onHead)), p))
}

// HeroSize is the cells that a hero's Drawing needs.
var HeroSize = image.Pt(22, 12)

// Hero returns a hero who stands with its job's first weapon, for a menu.
func (a Art) Hero(c Costume) sprite.Drawing {
	return func(on *canvas.Bitmap, middle image.Point) {
		foot, paint := middle.Add(image.Pt(1, 11)), sprite.Paint{Skin: &c.Likeness.Front, Bare: true}
		_, hands := a.Sprites.Hero().Joints(paint)
		a.Item(c.Job.Weapon())(on, foot.Add(hands[0]).Sub(image.Pt(1, 3)))
		c.Draw(on, a.Sprites, sprite.Stand, false, foot, paint)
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
