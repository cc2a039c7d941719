package play

import "lanternfall/game/content"

// Worn returns what the hero has in a slot, which has no Item if that is nothing.
func (m *Me) Worn(slot content.Slot) content.Piece {
	for _, it := range m.Bag {
		if it.Equipped && it.Kind.Slot == slot {
			return it.Kind
		}
	}
	return content.Piece{}
}

// IsJunk reports whether something in the bag is outclassed by what the hero wears.
func (m *Me) IsJunk(it Carried) bool { return !it.Equipped && m.Worn(it.Kind.Slot).Outclasses(it.Kind) }
