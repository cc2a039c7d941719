package canvas

// Palette moves colours that some eyes confuse to ones that they can tell apart.
type Palette struct {
	// Swaps are for colours that carry a meaning. Shift is for all others.
	Swaps map[Colour]Colour
	Shift func(RGB) RGB
}

func (p *Palette) apply(c Colour) Colour {
	if p == nil {
		return c
	}
	if swapped, ok := p.Swaps[c]; ok {
		return swapped
	}
	return p.Shift(Split(c)).Colour()
}
