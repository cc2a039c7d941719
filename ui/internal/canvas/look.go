package canvas

import (
	"io"
	"runtime"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/colorprofile"
)

// Depth is how many colours a terminal is sent.
type Depth uint8

// Depths.
const (
	Mono Depth = iota
	Colours16
	Colours256
	TrueColour
)

// Look is how the canvas is written out.
type Look struct {
	Depth Depth
	// ASCII replaces the game's own glyphs. What players typed is kept, if the terminal takes UTF8.
	ASCII, UTF8 bool
	// Palette, if not nil, changes every colour on its way out.
	Palette *Palette
	// Steady asks that nothing flash, blink or flicker. It is for whoever draws to honour.
	Steady bool
}

// LookNames are the choices of --look.
func LookNames() []string { return []string{"auto", "truecolor", "256", "16", "ascii", "mono"} }

// Detect returns the best look for a terminal.
func Detect(out io.Writer, env []string) Look {
	get := func(names ...string) string {
		for _, name := range names {
			if i := slices.IndexFunc(env, func(v string) bool { return strings.HasPrefix(v, name+"=") && v != name+"=" }); i >= 0 {
				return strings.ToLower(env[i][len(name)+1:])
			}
		}
		return ""
	}
	locale := get("LC_ALL", "LC_CTYPE", "LANG")
	look := Look{UTF8: strings.Contains(locale, "utf") || locale == "" && runtime.GOOS != "linux"}
	// A CJK terminal may draw lines and dots two cells wide.
	look.ASCII = !look.UTF8 || slices.Contains([]string{"ja", "ko", "zh"}, locale[:min(2, len(locale))])
	switch colours := get("COLORTERM"); {
	case get("NO_COLOR") != "":
		look.ASCII = true
	case colours == "truecolor" || colours == "24bit":
		look.Depth = TrueColour
	default:
		look.Depth = map[colorprofile.Profile]Depth{
			colorprofile.ANSI: Colours16, colorprofile.ANSI256: Colours256, colorprofile.TrueColor: TrueColour,
		}[colorprofile.Detect(out, env)]
		look.ASCII = look.ASCII || look.Depth == Mono
	}
	return look
}

// Named returns a look by its name, on a terminal whose best look is l.
func (l Look) Named(name string) Look {
	switch name {
	case "truecolor":
		l.Depth, l.ASCII = TrueColour, l.ASCII && (l.Depth != Mono || !l.UTF8)
	case "256":
		l.Depth, l.ASCII = Colours256, l.ASCII && (l.Depth != Mono || !l.UTF8)
	case "16":
		l.Depth, l.ASCII = Colours16, l.ASCII && (l.Depth != Mono || !l.UTF8)
	case "ascii":
		l.Depth, l.ASCII = max(l.Depth, Colours16), true
	case "mono":
		l.Depth, l.ASCII = Mono, true
	}
	return l
}

// Shaded reports whether the look has enough colours for light and shade.
func (l Look) Shaded() bool { return l.Depth >= Colours256 }

// fallbacks has an ASCII stand-in for each of the game's other glyphs.
var fallbacks = map[rune]rune{
	'·': '.', '¬': '-', '≈': '~', '°': 'o', '¤': '&', '¡': '!', '×': 'x', '…': '.', '█': '#', '░': ':', '▀': '"', '▄': ',', '⚑': 'P',
	'─': '-', '│': '|', '←': '<', '→': '>', '↑': '^', '↓': 'v', '►': '>', '◄': '<', '√': '+', 'Ω': '&', '–': '-',
}

func (l Look) glyph(r rune) rune {
	if l.ASCII && r > unicode.MaxASCII {
		if plain, ok := fallbacks[r]; ok {
			return plain
		}
	}
	return r
}
