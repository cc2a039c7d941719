package app

import (
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"lanternfall/game/input"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/ending"
	"lanternfall/ui/internal/screens/settings"
)

// everyScreen has a line for each screen: a text that it shows at any size, and how to reach it from a host's camp.
var everyScreen = []struct {
	shows string
	open  func(r *rig)
}{
	{"Potion", func(*rig) {}},
	{"Sweeps the three", func(r *rig) { r.press("i") }},
	{"Heals half of your", func(r *rig) { r.press("b", "right") }},
	{"Stands in the doorway", func(r *rig) { r.open(almanac.Guide(r.env)) }},
	{"Wicks left", func(r *rig) { r.cue(play.Cue{Kind: play.Wiped}) }},
	{"None yet", func(r *rig) { r.open(almanac.BestRuns(r.env)) }},
	{"Level 5 talent: Rally", func(r *rig) { r.press("c") }},
	{"Candle crown", func(r *rig) { r.press("esc"); r.choose("Your hero"); r.choose("Hats and props") }},
	{"Lock the room", func(r *rig) { r.press("o") }},
	{"Save and leave", func(r *rig) { r.press("esc") }},
	{"Change your name", func(r *rig) { r.press("esc"); r.choose("Your hero") }},
	{"The last wick is out", func(r *rig) { r.cue(lostOn(12)) }},
	{"The gate lamp", func(r *rig) { r.open(ending.Board(r.env, &r.party().View)) }},
	{"the town", func(r *rig) { r.press("m") }},
	{"saves and quits.", func(r *rig) { r.press("?") }},
	{"about to be hit", func(r *rig) { r.send(tea.WindowSizeMsg{Width: 80, Height: 24}); r.press("?") }},
	{"Messages", func(r *rig) { r.party().HistoryEntry().Choose() }},
	{"Say:", func(r *rig) { r.press("t") }},
	{"Training dummy", func(r *rig) { r.press("v") }},
	{"LFHERO-", func(r *rig) { r.open(codes.ShowHero(r.env, r.party().Session.Hero())) }},
	{"Paste a hero", func(r *rig) { r.open(codes.AskForHero(r.env, nil)) }},
	{"Flashing and flicker", func(r *rig) { r.open(settings.New(r.env)) }},
	{"walk north", func(r *rig) { r.open(settings.New(r.env)); r.choose("Keys") }},
	{"Stands in the doorway", func(r *rig) { r.toTitle(""); r.choose("New run"); r.choose("New hero") }},
	{"Passphrase", func(r *rig) { r.toTitle(""); r.choose("With friends"); r.choose("Host a room") }},
	{"Address", func(r *rig) { r.toTitle(""); r.choose("With friends"); r.choose("Join a room") }},
	{"Daily run", func(r *rig) { r.toTitle(""); r.choose("More") }},
	{"Go on painting", func(r *rig) { r.open(r.game.studio()); r.press("esc") }},
	{"v ASCII", func(r *rig) { r.open(r.game.studio()) }},
	{"as you go.", func(r *rig) { r.open(r.game.studio()); r.press("?") }},
	{"Hue across", func(r *rig) { r.open(r.game.studio()); r.press("c") }},
	{"Your gallery", func(r *rig) { r.open(r.game.studio()); r.press("g") }},
	{"Write a PNG", func(r *rig) { r.open(r.game.studio()); r.press("g", "enter") }},
	{"Dress up", func(r *rig) { r.open(r.game.studio()); r.press("9", "right") }},
	{"u undo", func(r *rig) { r.open(r.game.studio()); r.press("0", "f", "3", "space", "left", "up", "space") }},
	{"becomes a stamp.", func(r *rig) { r.open(r.game.studio()); r.press("0", "?") }},
	{"Prompts by", func(r *rig) { r.party().Session.Send(input.Move{To: draw.ID}); r.refresh() }},
	{"fair to all", func(r *rig) { r.hideUntil(hide.Lobby, hide.Classic) }},
	{"only furniture", func(r *rig) { r.hideUntil(hide.Lobby, hide.Classic); r.press("?") }},
	{"fill yourself with it.", func(r *rig) { r.hideUntil(hide.Hiding, hide.Classic); r.press("space") }},
	{"or a click shoots.", func(r *rig) { r.hideUntil(hide.Hunt, hide.Double) }},
	{"After round 1 of 2", func(r *rig) { r.hideUntil(hide.Scores, hide.Double) }},
	{"Go on alone as Ada", func(r *rig) { r.toTitle("") }},
	{"Space pause", func(r *rig) { r.toTitle(""); r.choose("More"); r.choose("Jukebox") }},
	{"CurrentIndex 0", func(r *rig) { r.toTitle(""); r.choose("More"); r.choose("Jukebox"); r.press("tab") }},
	{"the song before", func(r *rig) { r.toTitle(""); r.choose("More"); r.choose("Jukebox"); r.press("?") }},
}

// everyTerminal is what a terminal says of itself, the look asked for, and what it may then be sent.
var everyTerminal = []struct {
	env, look     string
	depth         canvas.Depth
	onlyASCIIFits bool
}{
	{"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor", "auto", canvas.TrueColour, false},
	{"LANG=C.UTF-8 TERM=tmux-256color", "auto", canvas.Colours256, false},
	{"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor", "16", canvas.Colours16, false},
	{"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor", "ascii", canvas.TrueColour, true},
	{"LANG=ja_JP.UTF-8 TERM=xterm COLORTERM=truecolor", "256", canvas.Colours256, true},
	{"LANG=C TERM=xterm", "auto", canvas.Colours16, true},
	{"LANG=C.UTF-8 TERM=xterm COLORTERM=truecolor NO_COLOR=no", "auto", canvas.Mono, true},
}

func TestEveryScreenInEveryTerminal(t *testing.T) {
	for _, s := range everyScreen {
		t.Run(s.shows, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, live.Host, "Ada", func(o *live.Options) { o.Bots = 3; timeless(o) })
			s.open(r)
			// One emulator is resized and changes look, with the screen open.
			emulator := vt.NewEmulator(1, 1)
			shown := newRenderer(emulator)
			emulator.SetScrollbackSize(1)
			for _, size := range []image.Point{{80, 24}, {240, 70}} {
				emulator.Resize(size.X, size.Y)
				for _, terminal := range everyTerminal {
					r.env.Terminal = canvas.Detect(io.Discard, strings.Fields("TTY_FORCE=1 "+terminal.env))
					r.env.LookName = terminal.look
					r.env.Apply()
					r.send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
					sent := shown.render(&r.frame.Canvas)
					name, text := fmt.Sprint(size, terminal), textOf(emulator)
					switch {
					case text != r.text() || !strings.Contains(text, s.shows):
						t.Fatalf("%s shows\n%s\nand was to show\n%s", name, text, r.text())
					case depthOf(sent) != terminal.depth:
						t.Errorf("%s was sent colours of depth %d", name, depthOf(sent))
					case terminal.onlyASCIIFits &&
						strings.ContainsFunc(sent, func(c rune) bool { return c > unicode.MaxASCII && c != 'é' }):
						t.Errorf("%s is not ASCII:\n%s", name, text)
					}
					if at, found := themed(emulator, terminal.depth); found {
						t.Errorf("%s: cell %v mixes our colours with the theme's, "+
							"and may not be legible on a light one",
							name, at)
					}
				}
			}
		})
	}
}

func textOf(e *vt.Emulator) string {
	var text strings.Builder
	for y := range e.Height() {
		for x := range e.Width() {
			text.WriteString(e.CellAt(x, y).Content)
		}
		text.WriteByte('\n')
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func depthOf(sent string) canvas.Depth {
	switch {
	case strings.Contains(sent, "48;2;"):
		return canvas.TrueColour
	case strings.Contains(sent, "48;5;"):
		return canvas.Colours256
	case strings.Contains(sent, "40m"):
		return canvas.Colours16
	default:
		return canvas.Mono
	}
}

// themed finds a cell that is not wholly in our colours or, with no colour, wholly in the terminal's.
func themed(e *vt.Emulator, depth canvas.Depth) (image.Point, bool) {
	for y := range e.Height() {
		for x := range e.Width() {
			cell, ours := e.CellAt(x, y), depth != canvas.Mono
			if cell.Style.Bg != nil != ours || cell.Content != " " && cell.Style.Fg != nil != ours {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func TestWithFlashingOffTheCampHoldsStill(t *testing.T) {
	for _, flashing := range []bool{true, false} {
		r := newRig(t, live.Host, "Ada", usual)
		r.env.Settings.Flashing = flashing
		r.env.Apply()
		g, frames := r.party(), map[string]bool{}
		r.game.dungeon.Scene.Take(play.Cue{Kind: play.Pinged, Pos: g.View.Enemies[0].Pos}, r.clock)
		for range 20 {
			g.View.Clock += 4
			r.clock = r.clock.Add(130 * time.Millisecond)
			r.draw()
			frames[r.frame.String()] = true
		}
		if len(frames) > 1 != flashing {
			t.Errorf("with flashing %v, there were %d different frames:\n%s",
				flashing, len(frames), ansi.Strip(r.frame.String()))
		}
		before := r.frame.String()
		r.game.dungeon.Scene.Take(play.Cue{Kind: play.HeroHurt, Pos: g.View.Me.Pos, Amount: 1}, r.clock)
		at, _ := r.game.dungeon.Glyphs.CellOf(g.View.Me.Pos)
		calm := r.frame.StyleAt(at.X, at.Y)
		if r.draw(); r.frame.StyleAt(at.X, at.Y) != calm != flashing || r.frame.String() == before {
			t.Errorf("with flashing %v, a hit must still show, and flash only then", flashing)
		}
	}
}
