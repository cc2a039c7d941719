package hide

import (
	"image"
	"slices"

	"lanternfall/game/internal/bot"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// gatherTime is how long a host that a bot plays waits, after the last arrival, to begin.
const gatherTime = 4 * tick.Second

func (g *Game) playBots() {
	if g.Autoplay && g.Phase == play.Lobby && g.Elapsed >= gatherTime {
		g.Do(play.HideIntent{Verb: play.BeginMatch})
	}
	// What one bot does may change the players, but never in place.
	for i, p := range g.Players {
		if id := p.ID; g.steers(id) && (id < 0 || g.Autoplay) && (g.clock+tick.Count(i))%bot.ContestEvery == 0 {
			g.playBot(id)
		}
	}
}

func (g *Game) playBot(id room.PlayerID) {
	if g.bots[id] == nil {
		g.bots[id] = bot.NewContestant(g.cast(g.Rules.Strength), g.Dice)
	}
	v := &g.glance
	g.view(id, v)
	// A bot knows its own doll, the found and the hunters for what they are, as a person would.
	figures := slices.DeleteFunc(v.Figures, func(f stage.Figure) bool { return f.Hunter || !v.Player(f.ID).Hidden() || f.ID == id })
	v.Figures, v.Lookouts = nil, nil
	look := func() *stage.Glimpse {
		g.eye.Glimpse(stage.Sight{Scene: g.scene, Camera: v.Body.Eyes(), Figures: figures}, g.botsWindow(), &g.glimpse)
		return &g.glimpse
	}
	for _, in := range g.bots[id].Decide(v, look) {
		g.do(id, in)
	}
	v.Figures = figures
}

// botsWindow is just wide enough for the match's cap, and has the shape of the smallest window's picture.
func (g *Game) botsWindow() stage.Format {
	columns := min(int(max(g.Cap, stage.LeastSharpness))/2, stage.MostColumns)
	window := stage.Format{Columns: columns, Rows: columns * 21 / 80}
	if g.inPixels {
		columns = int(min(max(g.Cap, stage.LeastSharpness).RasterWidth(), 320)) / 2
		return stage.Format{Columns: columns, Rows: columns * 21 / 80, Raster: image.Pt(2*columns, columns*21/80*4)}
	}
	if g.Rules.OneLook {
		window.Look = g.Rules.Look
	}
	window.Quadrants = window.Look.HasQuadrants()
	return window
}
