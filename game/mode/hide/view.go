package hide

import (
	"math"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

const (
	// foundShows is how long a found doll stays in the room, with a line round it.
	foundShows = 4 * tick.Second
	toppleTime = tick.Second * 2 / 3
	// whistleLasts is how long a whistle's direction stays in view.
	whistleLasts = 4 * tick.Second
	whistleNear  = 6 // metres
	// elbowRoom is how near another hunter can be and still be drawn. Nearer, it would only block the view.
	elbowRoom = 1
)

var foundLine = stage.Colour{255, 215, 40}

// splatColours are loud, and in no room.
var splatColours = [...]stage.Colour{{255, 40, 200}, {0, 235, 255}, {170, 255, 0}, {255, 110, 0}}

// Contestant is a person or a bot in a match.
type Contestant struct {
	_    struct{}      `cbor:",toarray"`
	ID   room.PlayerID // negative for a bot
	Name string
	// One who neither hides nor hunts watches this round.
	Hides, Hunts bool
	Gone, Ready  bool
	FoundBy      room.PlayerID
	Lasted       tick.Count // before being found
	Shots        int
	Finds        int
	Misses       int
	Vote         room.PlayerID
	// Points are this round's, and Total the whole match's once a round has been scored.
	Points, Total int
	Earned        [Deeds]int
	Decoy         Decoy
	Best          bool // voted the best disguise
}

// Bot reports whether the host plays it.
func (c Contestant) Bot() bool { return c.ID < 0 }

// Hidden reports whether its doll is still to be found.
func (c Contestant) Hidden() bool { return c.Hides && c.FoundBy == 0 }

// Body is where a contestant is. In Double its doll stays behind while it hunts.
type Body struct {
	Doll           stage.Place
	Feet           stage.Vec
	Heading, Pitch float64
}

// Eyes returns its view in the first person.
func (b Body) Eyes() stage.Camera { return stage.Standing(b.Feet, b.Heading, b.Pitch) }

// Lookout is a hunter whose view can be watched.
type Lookout struct {
	ID room.PlayerID
	stage.Camera
	Eyes Eyes
}

// Whistle is one that a hunter heard.
type Whistle struct {
	// Heading is only the nearest of eight.
	Heading float64
	Near    bool
	At      tick.Count // on the view's Now
}

// View is what one contestant may know.
type View struct {
	Rules         Rules
	Style         Style // of this round
	Phase         Phase
	Round, Rounds int
	mode.Clock
	Practice           bool
	FromCamp, ForPrize bool
	Gallery            bool
	// Stages are all that can be chosen.
	Stages []*stage.Stage
	// Now counts this peer's ticks in hide-and-seek.
	Now tick.Count
	// Eyes are the best that a hunter has in this match.
	Eyes Eyes
	// Prize is what the contestant has won in this match, or nil.
	Prize *content.Rarity

	Me      Contestant
	Players []Contestant
	Body    Body
	Own     studio.Doll
	// Moving is true until the last Move or walk has been carried out.
	Moving            bool
	Reload, WhistleIn tick.Count

	// Scene is another for each round, and nil for the moment in which the room moves to another mode.
	Scene    *stage.Scene
	Figures  []stage.Figure
	Splats   []stage.Splat
	Lookouts []Lookout
	Whistles []Whistle
}

// Hunting reports whether the contestant is hunting now.
func (v *View) Hunting() bool { return v.Phase == Hunt && v.Me.Hunts }

// InDoll reports whether the contestant is a doll now, which walks, poses and takes paint.
func (v *View) InDoll() bool {
	return v.Me.Hidden() && (v.Phase == Hiding || v.Phase == Hunt && !v.Me.Hunts)
}

// Plays implements mode.View.
func (v *View) Plays(id room.PlayerID) bool {
	c := v.Player(id)
	return c.Hides || c.Hunts || v.Phase == Lobby
}

// Player finds a contestant, or returns the zero one.
func (v *View) Player(id room.PlayerID) (c Contestant) {
	if i := slices.IndexFunc(v.Players, func(c Contestant) bool { return c.ID == id }); i >= 0 {
		return v.Players[i]
	}
	return c
}

// View returns what this peer's player may know.
func (g *Game) View() mode.View {
	v := &View{}
	g.view(g.Room.Self(), v)
	return v
}

func (g *Game) view(id room.PlayerID, v *View) {
	me, b := player{Contestant: Contestant{ID: id}}, &body{}
	if !g.Open {
		*v = View{}
		return
	}
	if p := g.find(id); p != nil {
		me, b = *p, g.body(id)
	}
	me.Shots = g.shotsLeft(me.Contestant)
	*v = View{
		Rules: g.Rules, Style: g.Style, Phase: g.Phase, Round: g.Round, Rounds: g.Rounds, Clock: g.Clock,
		Practice: g.Practice, FromCamp: g.From != mode.Origin{}, ForPrize: g.forPrize(),
		Now: g.clock, Eyes: g.Eyes, Gallery: g.inGallery(), Stages: g.stages(), Splats: v.Splats[:0],
		Me: me.Contestant, Body: b.Body,
		Own:    studio.Doll{ID: id, Pose: b.Doll.Pose, Picture: g.dolls.Picture(me.Doll), Mine: true},
		Moving: b.moving(), Reload: max(0, b.loadedAt-g.clock), WhistleIn: max(0, me.MayWhistleAt-g.Elapsed),
		Scene: g.scene, Figures: g.figures(me.Contestant, v.Figures[:0]), Players: v.Players[:0],
		Lookouts: v.Lookouts[:0], Whistles: v.Whistles[:0],
	}
	if me.Prized {
		v.Prize = new(me.Prize)
	}
	for _, s := range g.Splats {
		v.Splats = append(v.Splats,
			stage.Splat{At: inBox(s.At, g.scene.Size), Colour: splatColours[uint(s.By)%uint(len(splatColours))]})
	}
	for _, p := range g.Players {
		if g.Phase < Reveal && p.ID != id {
			p.Points, p.Earned = 0, [Deeds]int{} // they would rise whenever a hunter looked the right way
		}
		if !p.Gone {
			v.Players = append(v.Players, p.Contestant)
		}
		if g.Phase == Hunt && p.Hunts && p.ID != id && (!me.Hunts || me.Shots == 0) {
			v.Lookouts = append(v.Lookouts, Lookout{ID: p.ID, Camera: g.body(p.ID).Eyes(), Eyes: p.Eyes.poorer(g.Eyes)})
		}
	}
	for _, w := range b.heard {
		if g.Phase == Hunt && g.clock-w.At < whistleLasts {
			v.Whistles = append(v.Whistles, w)
		}
	}
}

// figures adds those that a contestant may see. While others hide, that is none for anyone who may come to hunt them.
func (g *Game) figures(me Contestant, figures []stage.Figure) []stage.Figure {
	for _, p := range g.Players {
		if figure, shown := g.dollOf(p.Contestant, me); shown {
			figures = append(figures, figure)
			if p.Decoy == DecoyOut {
				figures = append(figures, g.decoyOf(&p, figure))
			}
		}
		if g.Phase != Hunt || !p.Hunts || p.ID == me.ID {
			continue
		}
		if b := g.body(p.ID); !me.Hunts || b.Feet.Minus(g.body(me.ID).Feet).Length() > elbowRoom {
			figures = append(figures, stage.Figure{
				ID: p.ID, Name: p.Name, Hunter: true, Place: stage.Place{At: b.Feet, Heading: b.Heading},
				Movement: doll.Movement{Walked: b.gait.walked},
			})
		}
	}
	return figures
}

// dollOf returns a contestant's doll, if another may see it now.
func (g *Game) dollOf(c, seenBy Contestant) (_ stage.Figure, shown bool) {
	if !c.Hides || g.Phase == Hiding && c.ID != seenBy.ID && (!seenBy.Hides || g.Style != Classic) {
		return stage.Figure{}, false
	}
	b := g.body(c.ID)
	figure := stage.Figure{ID: c.ID, Place: b.Doll, Paint: g.dolls.Picture(g.dollID(c.ID))}
	if g.inDoll(c) {
		figure.Movement.Walked = b.gait.walked
	}
	if g.Phase != Hunt || c.FoundBy == 0 {
		return figure, true
	}
	fallen := min(max(float64(g.Elapsed-c.Lasted)/float64(toppleTime), 0), 1)
	figure.Name, figure.Outline, figure.Movement.Toppled = c.Name, foundLine, fallen*fallen
	return figure, g.Elapsed < c.Lasted+foundShows
}

// hearWhistle gives each hunter here a rough direction, and nobody the place itself.
func (g *Game) hearWhistle(from room.PlayerID) {
	if from == g.Room.Self() {
		g.Tell(play.Cue{Kind: Whistled})
	}
	for _, p := range g.Players {
		if !p.Hunts || p.ID == from || !g.steers(p.ID) {
			continue
		}
		b := g.body(p.ID)
		way := g.body(from).Doll.At.Minus(b.Feet)
		b.heard = append(slices.DeleteFunc(b.heard, func(w Whistle) bool { return g.clock-w.At >= whistleLasts }),
			Whistle{Heading: 45 * math.Round(stage.HeadingOf(way)/45), Near: way.Length() < whistleNear, At: g.clock})
	}
}
