package bot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	potionsWanted = 4
	roomWanted    = 2 // places in the bag
	// mostKept is how many things it leaves a shop with.
	mostKept = 7
)

// merit is roughly how many percent stronger a piece makes the bot. It is zero for what does not suit it.
func (b *Bot) merit(piece content.Piece) int {
	m := piece.Effect()
	offence := m.Might + (m.Tempo+m.Focus)/2 + m.Thorns/8
	defence := 3*m.Guard/2 + m.Vigour + 4*m.Leech
	score := int(offence+defence+(m.Ambush+m.Healing+m.Speed)/4) + 15*m.Regen + 6*min(m.Light, 3)
	if piece.When != content.Untriggered {
		score += 18
	}
	if m.Brands != 0 {
		score += 12
	}
	if strike, body := piece.Blow(); piece.Slot == content.RightHand {
		if !b.view.Me.Job.Suits(piece.Item) {
			return 0
		}
		rate := int(strike.Damage) * int(tick.Second+strike.Linger/2) / int(piece.Cooldown)
		score += rate*(4+min(body.Size, 1))/10 + 5*len(strike.Inflicts) + int(strike.Drains)
	}
	return max(1, score)
}

// betters reports whether a piece is better than what the bot has in its slot.
func (b *Bot) betters(piece content.Piece) bool {
	bag := b.view.Me.Bag
	worn := slices.IndexFunc(bag, func(o play.Carried) bool { return o.Equipped && o.Kind.Slot == piece.Slot })
	return piece.Slot != content.Consumable && (worn < 0 || b.merit(piece) > b.merit(bag[worn].Kind))
}

// junk returns something in the bag that the bot will never use, or zero.
func (b *Bot) junk() play.Instance {
	for _, it := range b.view.Me.Bag {
		useless := it.Kind.Purpose == content.Other || it.Kind.Purpose == content.Escape
		if !it.Equipped && (it.Kind.Slot != content.Consumable || useless) {
			return it.ID
		}
	}
	return 0
}

// surplus returns a consumable that the bot would sell to make room, or zero.
func (b *Bot) surplus() play.Instance {
	bag := b.view.Me.Bag
	i := slices.IndexFunc(bag, func(it play.Carried) bool {
		return it.Kind.Slot == content.Consumable && (it.Kind.Purpose != content.Heal || b.potions() > potionsWanted)
	})
	if i < 0 || len(bag) <= mostKept {
		return 0
	}
	return bag[i].ID
}

// equip puts on what is better than what it wears, and makes room in a full bag.
func (b *Bot) equip() choice {
	me := &b.view.Me
	for _, it := range me.Bag {
		if !it.Equipped && b.betters(it.Kind) {
			return &play.Intent{Verb: play.Use, Object: it.ID}
		}
	}
	if junk := b.junk(); junk != 0 && len(me.Bag) == play.BagSize && !b.view.Camp {
		return &play.Intent{Verb: play.Drop, Object: junk}
	}
	return nil
}

func (b *Bot) potions() (n int) {
	for _, it := range b.view.Me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == content.Heal {
			n++
		}
	}
	return n
}

// shop sells junk, and buys potions and then better gear.
func (b *Bot) shop() choice {
	v, potions := b.view, b.potions()
	if !v.Trades() {
		return nil
	}
	if junk := cmp.Or(b.junk(), b.surplus()); junk != 0 {
		return &play.Intent{Verb: play.Trade, Object: junk}
	}
	for _, ware := range v.Wares {
		potion := ware.Kind.Slot == content.Consumable && ware.Kind.Purpose == content.Heal
		wanted := potion && potions < potionsWanted || b.betters(content.Piece{Item: ware.Kind})
		if wanted && ware.Price <= v.Me.Gold && len(v.Me.Bag) <= play.BagSize-roomWanted {
			return &play.Intent{Verb: play.Trade, Object: ware.Stall}
		}
	}
	return nil
}
