package canvas

import (
	"image"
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
	// PaintsBlanks is for a terminal that erases to its own background colour, and not to the one in use.
	PaintsBlanks bool
	Joins        Joining
	// Cell is the size of a cell in pixels, in a look that has pictures. In any other it is zero.
	Cell image.Point
}

// Joining is which characters a terminal draws in the cell of the letter before them. Accents always are.
type Joining uint8

// Joinings.
const (
	JoinsAccents  Joining = iota
	JoinsMarks            // the vowel signs of Indian scripts too
	JoinsClusters         // all of a grapheme cluster
)

func (j Joining) takesNoCell(joined rune) bool {
	return j == JoinsClusters || j == JoinsMarks && unicode.IsMark(joined)
}

// LookNames are the choices of --look.
func LookNames() []string {
	return []string{"auto", "pixels", "truecolor", "256", "16", "ascii", "mono"}
}

// Detect returns what a terminal can show. Named makes a look of it.
func Detect(out io.Writer, env []string) Look {
	get := func(names ...string) string {
		for _, name := range names {
			i := slices.IndexFunc(env, func(v string) bool { return strings.HasPrefix(v, name+"=") && v != name+"=" })
			if i >= 0 {
				return strings.ToLower(env[i][len(name)+1:])
			}
		}
		return ""
	}
	locale := get("LC_ALL", "LC_CTYPE", "LANG")
	look := Look{UTF8: strings.Contains(locale, "utf") || locale == "" && runtime.GOOS != "linux"}
	// A CJK terminal may draw lines and dots two cells wide.
	look.ASCII = !look.UTF8 || slices.Contains([]string{"ja", "ko", "zh"}, locale[:min(2, len(locale))])
	if get("NO_COLOR") == "" { // colorprofile takes only some values of it
		look.Depth = map[colorprofile.Profile]Depth{
			colorprofile.ANSI: Colours16, colorprofile.ANSI256: Colours256, colorprofile.TrueColor: TrueColour,
		}[colorprofile.Detect(out, env)]
	}
	look.PaintsBlanks = strings.HasPrefix(get("TERM"), "screen")
	if get("TERM") == "xterm-kitty" {
		look.Joins = JoinsMarks
	}
	return look
}

// Named returns a look by its name, on a terminal whose best look is l.
func (l Look) Named(name string) Look {
	switch name {
	case "pixels":
		if l.HasPictures() {
			l.Depth = max(l.Depth, Colours256)
		}
	case "truecolor":
		l.Depth = TrueColour
	case "256":
		l.Depth = Colours256
	case "16":
		l.Depth = Colours16
	case "ascii":
		l.Depth, l.ASCII = max(l.Depth, Colours16), true
	case "mono":
		l.Depth = Mono
	}
	if name != "auto" && name != "pixels" || l.Depth == Mono {
		l.Cell = image.Point{}
	}
	l.ASCII = l.ASCII || l.Depth == Mono // half blocks need two colours
	return l
}

// Shaded reports whether the look has enough colours for light and shade.
func (l Look) Shaded() bool { return l.Depth >= Colours256 }

// fallbacks has an ASCII stand-in for each of the game's other glyphs.
var fallbacks = map[rune]rune{
	'·': '.', '¬': '-', '≈': '~', '°': 'o', '¤': '&', '¡': '!', '×': 'x', '…': '.',
	'█': '#', '░': ':', '▀': '"', '▄': ',', '⚑': 'P',
	'─': '-', '│': '|', '←': '<', '→': '>', '↑': '^', '↓': 'v', '►': '>',
	'◄': '<', '√': '+', 'Ω': '&', 'Φ': '&', '–': '-',
	'▂': '-', '▅': '=', '«': '<', '†': '?', '♦': '^', '♣': '%', '♠': '&', '♥': '=',
	'▒': '%', '▓': '8', '┌': '+', '┐': '+', '└': '+', '┘': '+', '├': '+', '┤': '+', '┬': '+', '┴': '+', '┼': '+',
	'▌': '[', '▐': ']', '■': '=',
	'╭': '+', '╮': '+', '╰': '+', '╯': '+',
}

func (l Look) glyph(r rune) rune {
	if l.ASCII && r > unicode.MaxASCII {
		if plain, ok := fallbacks[r]; ok {
			return plain
		}
	}
	return r
}
