package ending

import (
	"fmt"
	"image"
	"strings"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/content"
	"lanternfall/game/guide"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// skyline is the town from afar. Each o is a window, which shows one of the lamps.
var skyline = [...]string{
	`        _       /\           __        |        _        /\      ___      `,
	`  /\___| |_ ___/o \  /\____ /o \  ____/o\____ _| |___ __/ o\ ___/ o \ /\  `,
	`_| o| o  o | o |  o|_|o|  o|  o |_| o |   | o|  o  o |o |   | o |   |_|o|_`,
}

// drawSkyline lights so many windows, from the west.
func drawSkyline(f *panel.Frame, area image.Rectangle, lit int) {
	left := area.Min.X + (area.Dx()-len(skyline[0]))/2
	for x := range len(skyline[0]) {
		for y, row := range skyline {
			glyph, style := rune(row[x]), theme.Void.Ink(theme.Iron)
			switch {
			case glyph == 'o' && lit > 0:
				glyph, style, lit = '*', canvas.Style{Fg: 0xfff0b0, Bg: 0x8a5410, Attr: canvas.Bold}, lit-1
			case glyph == 'o':
				glyph = '.'
			}
			f.Set(left+x, area.Min.Y+y, glyph, style)
		}
	}
}

// NextLamp says which lamp is next, and how far off.
func NextLamp(cat *content.Catalogue, light content.Lumens) string {
	lit := len(cat.LampsLit(light))
	if lit == len(cat.Lamps) {
		return "Every lamp in town is lit."
	}
	next := cat.Lamps[lit]
	return fmt.Sprintf("%s needs %d more of your light.", next.Name, next.Light-light)
}

// Board returns the list of the town's lamps, with the cursor on the next.
func Board(env *screen.Env, v *play.View) screen.Model {
	cat := v.Catalogue
	own := len(cat.LampsLit(v.Me.Light))
	var entries []menu.Entry
	for i, lamp := range cat.Lamps {
		e := menu.Entry{Label: lamp.Name, Glyph: '*', Ink: theme.Flame, Value: "lit", About: lamp.Name}
		if i >= own {
			e.Glyph, e.Ink, e.Value = '.', theme.Ash, fmt.Sprint(lamp.Light-v.Me.Light, " more")
		}
		if i >= own && lamp.Light <= v.Light {
			e.Glyph, e.Value = '*', "a friend's"
		}
		e.Notes = []panel.Span{
			panel.Ink(theme.Paper, lamp.Description+"\n"),
			panel.Ink(theme.Sky, strings.Join(guide.Opens(cat, lamp), "\n")),
		}
		entries = append(entries, e)
	}
	return &menu.Model{
		Env: env, Title: fmt.Sprintf("The lamps of %s · you have %d light", cat.Town.Name, v.Me.Light), Width: 78,
		Aside: image.Pt(34, 18), Cursor: min(own, len(entries)-1), Tips: []key.Binding{},
		Entries: menu.Of(entries...),
		Intro: func() string {
			return fmt.Sprintf("A run brings home %d light a floor, %d for each wick that burns, and %d for a win. "+
				"Each lamp adds things to find.", play.LightOfFloor, play.LightOfWick, play.LightOfWin)
		},
	}
}
