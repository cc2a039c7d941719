package theme

import "lanternfall/ui/internal/canvas"

// PaletteNames are the choices of the palette setting. They name the colours that are hard to tell apart.
func PaletteNames() []string { return []string{"standard", "red-green", "blue-yellow"} }

// Palette returns one by its name. The standard one is nil.
func Palette(name string) *canvas.Palette {
	return map[string]*canvas.Palette{"red-green": redGreen, "blue-yellow": blueYellow}[name]
}

// redGreen turns greens toward blue, and reds toward orange, which is also brighter to an eye with no red cones.
var redGreen = &canvas.Palette{
	Swaps: map[canvas.Colour]canvas.Colour{
		Seat(0): 0xfff04a, Seat(1): 0x4a90ff, Seat(2): 0xf4f4ff, Seat(3): 0xe06a30,
		Leaf: 0x62c4ff, Ember: 0xff6a1a, Flame: 0xffe08a,
	},
	Shift: func(c canvas.RGB) canvas.RGB {
		green, red := max(0, c[1]-max(c[0], c[2])), max(0, c[0]-max(c[1], c[2]))
		return canvas.RGB{c[0], c[1] + 0.25*red, c[2] + 1.5*green - 0.2*red}
	},
}

// blueYellow darkens blues and pales greens, which such an eye sees as one hue, and turns yellows toward red.
var blueYellow = &canvas.Palette{
	Swaps: map[canvas.Colour]canvas.Colour{
		Seat(0): 0xffffff, Seat(1): 0x20e8f0, Seat(2): 0xff5060, Seat(3): 0x9080b8,
		Leaf: 0x40f0d8, Ember: 0xff4848, Flame: 0xffc0a8,
	},
	Shift: func(c canvas.RGB) canvas.RGB {
		blue, green := max(0, c[2]-max(c[0], c[1])), max(0, c[1]-max(c[0], c[2]))
		yellow := max(0, min(c[0], c[1])-c[2])
		return canvas.RGB{c[0] + 0.6*green, c[1] - 0.5*blue - 0.25*yellow + 0.3*green, c[2]}
	},
}
