package glyphs

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/scenetest"
	"lanternfall/ui/internal/theme"
)

// fields are the map's part of an 80×24 window, and of a 120×40 one.
var fields = []image.Rectangle{image.Rect(0, 0, 56, 17), image.Rect(0, 0, 90, 31)}

func lookNamed(name string) canvas.Look {
	return canvas.Look{Depth: canvas.TrueColour, UTF8: true}.Named(name)
}

// picture is a drawn frame, as a terminal shows it.
type picture struct {
	*Painter
	view *play.View
	rows [][]rune
}

func draw(painter *Painter, look canvas.Look, field image.Rectangle, g *scenetest.Game) picture {
	c := &canvas.Canvas{Look: look}
	c.Reset(field.Dx(), field.Dy(), theme.Void)
	painter.Draw(c, field, g.List(false))
	p := picture{Painter: painter, view: &g.View}
	for row := range strings.SplitSeq(ansi.Strip(c.String()), "\n") {
		p.rows = append(p.rows, []rune(row))
	}
	return p
}

func (p picture) String() string { return ansi.Strip(p.canvas.String()) }

func (p picture) glyph(cell image.Point) rune {
	if !cell.In(p.area) {
		return ' '
	}
	return p.rows[cell.Y][cell.X]
}

func (p picture) colours(cell image.Point) (fg, bg canvas.Colour) {
	return p.canvas.Look.Shown(p.canvas.StyleAt(cell.X, cell.Y))
}

func (p picture) tile(at floor.Point) string {
	cell, _ := p.CellOf(at)
	return string([]rune{p.glyph(cell), p.glyph(cell.Add(beside))})
}

func (p picture) threatened(at floor.Point) bool {
	return slices.ContainsFunc(p.view.Marks, func(m play.AttackTile) bool { return m.Pos == at && m.Threatens() })
}

func (p picture) cells(yield func(image.Point) bool) {
	for i := range p.area.Dx() * p.area.Dy() {
		if !yield(image.Pt(i%p.area.Dx(), i/p.area.Dx())) {
			return
		}
	}
}

func isRed(c canvas.Colour) bool {
	rgb := canvas.Split(c)
	hue, saturation, value := colorful.Color{R: float64(rgb[0]), G: float64(rgb[1]), B: float64(rgb[2])}.Hsv()
	return (hue < 20 || hue > 335) && saturation > 0.45 && value > 0.2
}

func isActor(glyph rune) bool {
	return glyph == '@' || glyph < unicode.MaxASCII && unicode.IsLetter(glyph)
}

// rules each return how a picture breaks them, or "".
var rules = map[string]func(picture) string{
	"actors stand out": func(p picture) string {
		for cell := range p.cells {
			if contrast := canvas.Contrast(p.colours(cell)); isActor(p.glyph(cell)) && contrast < 4.5 {
				return fmt.Sprintf("%c at %v has a contrast of %.1f", p.glyph(cell), cell, contrast)
			}
		}
		return ""
	},
	"every hero shows": func(p picture) string {
		if shown := strings.Count(p.String(), "@"); shown != len(p.view.Heroes) {
			return fmt.Sprintf("%d of %d do", shown, len(p.view.Heroes))
		}
		return ""
	},
	"every enemy shows, and no other letter": func(p picture) string {
		want := 0
		for _, e := range p.view.Enemies {
			if _, onScreen := p.CellOf(e.Pos); onScreen && e.Pos != p.view.Me.Pos {
				want++
			}
		}
		if letters := len(regexp.MustCompile(`[A-Za-z]`).FindAllString(p.String(), -1)); letters != want {
			return fmt.Sprintf("%d letters for %d enemies", letters, want)
		}
		return ""
	},
	"the viewer is in the middle third, and knows if its tile is threatened": func(p picture) string {
		at, tile := p.view.Me.Pos.Sub(p.camera), p.tile(p.view.Me.Pos)
		middle := image.Rectangle{image.Point(p.size), image.Point(p.size.Mul(2))}
		if !image.Point(at.Mul(3)).In(middle) && !p.showsArena() {
			return fmt.Sprint("it is at ", at)
		}
		if tile[0] != '@' || tile == "@!" != p.threatened(p.view.Me.Pos) {
			return "its tile shows " + tile
		}
		return ""
	},
	"red and ! are for danger": func(p picture) string {
		for cell := range p.cells {
			at, _ := p.TileAt(cell)
			_, bg := p.colours(cell)
			second, actor := cell.X%2 == 1, p.glyph(cell) == '@'
			if (isRed(bg) || p.glyph(cell) == '!') && !p.threatened(at) {
				return fmt.Sprintf("%v is %c on %06x", cell, p.glyph(cell), bg)
			}
			if p.canvas.Look.Depth != canvas.Mono && second && !actor && !isRed(bg) && p.threatened(at) {
				return fmt.Sprintf("%v is threatened, and is %06x", cell, bg)
			}
		}
		return ""
	},
	"the floor shows beside the marks of a warning, but for one fuse": func(p picture) string {
		attacks, fuses := map[play.Instance]bool{}, 0
		for _, threat := range p.list.Threats {
			cell, onScreen := p.CellOf(threat.Pos)
			attacks[threat.ID] = true
			if onScreen && p.mono() && p.claimAt(cell) == byDanger && p.glyph(cell) != '!' {
				return fmt.Sprint(threat.Pos, " has no mark, and there is no colour")
			}
			if right := cell.Add(beside); p.claimAt(right) == byDanger && slices.Contains(fuse[1:], p.glyph(right)) {
				fuses++
			}
		}
		if fuses > len(attacks) && !p.mono() {
			return fmt.Sprintf("%d fuses for %d attacks", fuses, len(attacks))
		}
		return ""
	},
	"a number is one blow, apart from actors and other numbers": func(p picture) string {
		for _, text := range regexp.MustCompile(`\d+`).FindAllString(p.String(), -1) {
			if !slices.ContainsFunc(p.list.Numbers, func(n scene.Number) bool {
				return strings.Trim(n.Text, "-") == text
			}) {
				return text + " is no blow"
			}
		}
		for cell := range p.cells {
			for dx := -1; dx <= 1 && unicode.IsDigit(p.glyph(cell)); dx++ {
				if isActor(p.glyph(cell.Add(image.Pt(dx, 0)))) || unicode.IsDigit(p.glyph(cell.Add(image.Pt(dx, 1)))) {
					return fmt.Sprint("the one at ", cell, " touches")
				}
			}
		}
		return ""
	},
	"ground is calm": func(p picture) string {
		for cell := range p.cells {
			most := 2.5
			if p.canvas.Look.Depth == canvas.Colours256 { // few hues are dark
				most = 6
			}
			ground := p.glyph(cell) != ' ' && strings.ContainsRune(groundGlyphs, p.glyph(cell))
			if contrast := canvas.Contrast(p.colours(cell)); p.canvas.Look.Shaded() && ground && contrast > most {
				return fmt.Sprintf("%c at %v has a contrast of %.1f", p.glyph(cell), cell, contrast)
			}
		}
		return ""
	},
}

func TestCrowdedFightsKeepTheRulesOfReading(t *testing.T) {
	const pictures, ticksApart = 12, 13
	for i, biome := range content.BuiltIn().Biomes {
		t.Run(biome.Name, func(t *testing.T) {
			t.Parallel()
			g, painter := scenetest.New(), new(Painter)
			for seed, drawn := uint64(1), 0; drawn < pictures; seed++ {
				if seed > 20 {
					t.Fatal("the bots met too few crowds")
				}
				for range g.Watch(t, seed, (i+1)*content.FloorsPerBiome) {
					if g.View.Clock%ticksApart != 0 || !g.Crowded() {
						continue
					}
					checkEveryLook(t, painter, fields[drawn%len(fields)], g)
					drawn++
					if drawn == pictures {
						break
					}
				}
			}
		})
	}
}

func checkEveryLook(t *testing.T, painter *Painter, field image.Rectangle, g *scenetest.Game) {
	t.Helper()
	for _, name := range canvas.LookNames()[1:] {
		p := draw(painter, lookNamed(name), field, g)
		for rule, check := range rules {
			if broken := check(p); broken != "" {
				t.Fatalf("%s, in %s: %s\n%s", rule, name, broken, p)
			}
		}
	}
}

func TestHeroesOnOneTileAllShowAndSoDoesItsDanger(t *testing.T) {
	g := scenetest.New()
	for range g.Watch(t, 1, 2) {
		if !g.Crowded() {
			continue
		}
		v, catalogue := &g.View, content.BuiltIn()
		for i := range v.Heroes {
			v.Heroes[i].Pos = v.Me.Pos
		}
		v.Marks = nil
		checkEveryLook(t, new(Painter), fields[0], g)
		hostile := catalogue.Attacks[slices.IndexFunc(catalogue.Attacks, (*content.Attack).Hostile)]
		v.Marks = []play.AttackTile{{Pos: v.Me.Pos, Attack: hostile, Body: catalogue.Bodies[0]}}
		checkEveryLook(t, new(Painter), fields[0], g)
		return
	}
	t.Fatal("the bots met no crowd")
}

// groundGlyphs are all that terrain may use, in either alphabet.
const groundGlyphs = " #·.,'\"`:;~≈_+()"

func TestTheGroundSharesNoGlyphWithAnActorOrASign(t *testing.T) {
	catalogue := content.BuiltIn()
	signs := map[string]string{"a warning": string(fuse), "a hero": `@†«*{}-\|/→←↑?`}
	for _, biome := range catalogue.Biomes {
		for _, surface := range biome.Surfaces {
			if odd := strings.Trim(strings.Join(surface.Glyphs, ""), groundGlyphs); odd != "" {
				t.Errorf("%s of %s uses %q, and ground has only %q", surface.Name, biome.Name, odd, groundGlyphs)
			}
		}
	}
	for name, piece := range scenetest.Art().Looks.Furniture {
		if strings.Trim(piece.Glyphs, groundGlyphs) != "" || canvas.Width(piece.Glyphs) != 2 {
			t.Errorf("%s is %q, and furniture is two of %q", name, piece.Glyphs, groundGlyphs)
		}
	}
	for name, look := range scenetest.Art().Looks.Things {
		signs[name] = look.Glyphs
	}
	for name, body := range scenetest.Art().Looks.Bodies {
		signs[name] = strings.Join(body[:], "")
	}
	for seat := range play.Seat(play.Seats) {
		signs["a badge"] += string(theme.Badge(seat))
	}
	for _, it := range catalogue.Items {
		signs[it.Name] = string(it.Glyph)
	}
	for _, body := range catalogue.Bodies {
		signs["the body "+body.Name] = string(body.Glyph)
	}
	for _, trap := range catalogue.Traps {
		signs[trap.Name] = string(trap.Glyph)
	}
	for _, shrine := range catalogue.Shrines {
		signs[shrine.Name] = string(shrine.Glyph)
	}
	for _, m := range catalogue.Marks {
		signs[m.Name] = string(m.Glyph)
	}
	for _, twist := range catalogue.Twists {
		signs[twist.Name] = string(twist.Glyph)
	}
	for _, elite := range catalogue.Elites {
		signs[elite.Name] = string(elite.Glyph)
	}
	for _, folk := range catalogue.Folk {
		signs[folk.Name] = string(folk.Glyph)
	}
	for name, glyphs := range signs {
		ascii := canvas.Canvas{Look: lookNamed("ascii")}
		ascii.Reset(canvas.Width(glyphs), 1, theme.Void)
		ascii.Text(0, 0, glyphs, theme.Void)
		for _, glyph := range glyphs + ansi.Strip(ascii.String()) {
			if strings.ContainsRune(groundGlyphs[1:], glyph) ||
				glyph != '@' && isActor(glyph) || unicode.IsDigit(glyph) {
				t.Errorf("%s uses %c, which is for the ground, enemies or damage", name, glyph)
			}
		}
	}
	for _, species := range catalogue.Species {
		if !isActor(rune(species.Glyph)) {
			t.Errorf("%s is %c, and enemies are letters", species.Name, species.Glyph)
		}
	}
}
