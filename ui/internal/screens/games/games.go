// Package games lists the screen of each mode, in the order in which the title offers them.
package games

import (
	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screen"
	drawscreen "lanternfall/ui/internal/screens/draw"
	hidescreen "lanternfall/ui/internal/screens/hide"
	"lanternfall/ui/internal/screens/party"
	studioscreen "lanternfall/ui/internal/screens/studio"
)

// Game is a mode as a player meets it.
type Game struct {
	Mode mode.ID
	// Label and About are its line on the title, which starts it in that Way.
	Label, About string
	Way          live.Way
	Screen       func(*screen.Env, *party.Party) screen.Model
	// Lasts keeps its screen, and so its brush, from one visit to the next.
	Lasts bool
}

// All has every mode but the dungeon, whose screen lies under the others.
var All = []Game{
	{
		Mode: hide.ID, Screen: anyScreen(hidescreen.New), Lasts: true, Way: live.Solo,
		Label: "Hide-and-seek", About: "Paint yourself into a room, and hunt the bots who have.",
	},
	{
		Mode: draw.ID, Screen: anyScreen(drawscreen.New), Way: live.Host,
		Label: "Draw it", About: "Open a room where friends paint to a prompt, and vote or bluff.",
	},
	{
		Mode: studio.ID, Screen: anyScreen(studioscreen.New), Lasts: true, Way: live.Solo,
		Label: "Doll studio", About: "Paint the doll that your hero wears, or draw ASCII art.",
	},
}

func anyScreen[M screen.Model](build func(*screen.Env, *party.Party) M) func(*screen.Env, *party.Party) screen.Model {
	return func(env *screen.Env, p *party.Party) screen.Model { return build(env, p) }
}
