package canvas

// Palette moves colours that some eyes confuse to ones that they can tell apart.
type Palette struct {
	// Swaps are for colours that carry a meaning. Shift is for all others.
	Swaps map[Colour]Colour
	Shift func(RGB) RGB
}

// Apply returns the colour that is shown for c. A nil palette changes none.
func (p *Palette) Apply(c Colour) Colour {
	if p == nil {
		return c
	}
	if swapped, ok := p.Swaps[c]; ok {
		return swapped
	}
	return p.Shift(Split(c)).Colour()
}
