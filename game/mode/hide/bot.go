package hide

import (
	"image"
	"math/rand/v2"
	"slices"

	"lanternfall/game/mode"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// thinkEvery is how often a bot should be asked to decide.
const thinkEvery = tick.Second / 5

// knack is how well a bot plays hide-and-seek.
type knack struct {
	// Strokes is how many it paints over its first fill. With none it stays white.
	Strokes int
	// Choosiness is how many hiding places it weighs against its first.
	Choosiness int
	// Pallor is how many levels too light it mixes every colour.
	Pallor uint8
	// Sure is the suspicion at which it shoots. At two thirds of that it goes for a closer look.
	Sure     float64
	Reaction tick.Count
	// Rashness is the chance, at each look, that it shoots at nothing.
	Rashness float64
}

// knackOf returns the knack of a strength.
func knackOf(s Strength) knack {
	return [Strengths]knack{
		Sleepy: {Strokes: 5, Pallor: 30, Sure: 1.85, Reaction: 2 * tick.Second, Rashness: 0.012},
		Fair:   {Strokes: 18, Pallor: 14, Sure: 1.58, Reaction: tick.Second * 6 / 5, Rashness: 0.006},
		Sharp:  {Strokes: 45, Choosiness: 4, Sure: 1.3, Reaction: tick.Second * 4 / 5, Rashness: 0.003},
	}[s]
}

// bot plays one round of hide-and-seek.
type bot struct {
	hider  hider
	hunter hunter
}

func newBot(k knack, dice *rand.Rand) *bot {
	return &bot{hider{knack: k, dice: dice}, hunter{knack: k, dice: dice, arrived: true}}
}

// decide returns what to do now. The view must hold no figures: a bot learns of dolls only by looking.
func (b *bot) decide(v *View, look func() *stage.Glimpse) []Intent {
	switch {
	case v.InDoll():
		return b.hider.decide(v)
	case v.Hunting():
		return b.hunter.decide(v, look)
	case v.Me.Ready || v.Me.Bot() || v.Phase == Lobby || v.Phase == Hunt || v.Elapsed < mode.Linger:
		return nil
	}
	// It sits in a person's seat, so the room is waiting for it.
	intents := []Intent{{Verb: BeReady, On: true}}
	if v.Phase == Reveal {
		intents = append([]Intent{{Verb: VoteFor, Who: v.Players[b.hider.dice.IntN(len(v.Players))].ID}}, intents...)
	}
	return intents
}

func move(m stage.Motion) []Intent { return []Intent{{Verb: Move, Motion: m}} }

func walkTo(p stage.Vec) []Intent { return []Intent{{Verb: WalkTo, To: p}} }

func (g *Game) playBots() {
	if g.Autoplay() && g.Phase == Lobby && g.Elapsed >= mode.GatherTime {
		g.Do(Intent{Verb: BeginMatch})
	}
	// What one bot does may change the players, but never in place.
	for i, p := range g.Players {
		if id := p.ID; g.steers(id) && (id < 0 || g.Autoplay()) && (g.clock+tick.Count(i))%thinkEvery == 0 {
			g.playBot(id)
		}
	}
}

func (g *Game) playBot(id room.PlayerID) {
	if g.bots[id] == nil {
		g.bots[id] = newBot(g.cast(g.rules().Strength), g.Dice)
	}
	v := &g.glance
	g.view(id, v)
	// A bot knows its own doll, the found and the hunters for what they are, as a person would.
	figures := slices.DeleteFunc(v.Figures, func(f stage.Figure) bool {
		return f.Hunter || !v.Player(f.ID).Hidden() && g.ownerOfDecoy(f.ID) == nil || f.ID == id
	})
	v.Figures, v.Lookouts = nil, nil
	look := func() *stage.Glimpse {
		g.eye.Glimpse(stage.Sight{Scene: g.scene, Camera: v.Body.Eyes(), Figures: figures}, g.botsWindow(), &g.glimpse)
		return &g.glimpse
	}
	for _, in := range g.bots[id].decide(v, look) {
		g.do(id, in)
	}
	v.Figures = figures
}

// botsWindow is just wide enough for the match's cap, and has the shape of the smallest window's picture.
func (g *Game) botsWindow() stage.Format {
	columns := min(int(max(g.Eyes.Sharpness, stage.LeastSharpness))/2, stage.MostColumns)
	window := stage.Format{Columns: columns, Rows: columns * 21 / 80}
	if g.inPixels {
		columns = int(min(max(g.Eyes.Sharpness, stage.LeastSharpness).RasterWidth(), 320)) / 2
		return stage.Format{Columns: columns, Rows: columns * 21 / 80, Raster: image.Pt(2*columns, columns*21/80*4)}
	}
	window.Look = g.Eyes.Look
	window.Quadrants = window.Look.HasQuadrants()
	return window
}
