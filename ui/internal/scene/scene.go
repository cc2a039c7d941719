// Package scene turns a view of the dungeon, and its cues, into one List of things to draw.
// It decides what shows, as what, and for how long. Packages glyphs and pixels paint that list, and never see the view.
//
// From loudest to quietest, a picture holds the viewer's hero, danger, friends, enemies, loot and ground.
package scene

import (
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
)

// Scene remembers, from frame to frame, the effects that still show and where everyone was.
type Scene struct {
	List
	// Likenesses are what the hero in each seat wears. One that is nil wears its job's outfit.
	Likenesses [play.Seats]*likeness.Likeness
	// Statue, if set, is the doll that stands on the town's plinth.
	Statue *likeness.Likeness

	catalogue *content.Catalogue
	art       Art
	looks     *Looks
	view      *play.View
	steady    bool
	blows     []blow
	before    []Figure // of the last frame
}

// New returns a scene with nothing in it.
func New(catalogue *content.Catalogue, art Art) *Scene {
	return &Scene{catalogue: catalogue, art: art, looks: art.Looks}
}

// List is all that there is to draw at one moment. Each part is in the order that it is painted in.
type List struct {
	Now time.Time
	// Loading says that there is no floor to draw. The rest is then left from the last one.
	Loading bool
	Shot    Shot

	Biome         *content.Biome
	Style         *Style
	Terrain       floor.Map
	Seen, Visible floor.Mask
	Lights        []play.Light

	Props   []Prop // fixtures, a camp's stations, and wares
	Loot    []Prop
	Lantern Lantern
	Spots   []floor.Point // that lead to a true strike
	Zones   []Zone
	Aim     *Aim     // set by whoever aims, and kept until they clear it
	Threats []Threat // the worst on each tile
	Strokes []Stroke
	Figures []Figure
	Effects []Effect
	Numbers []Number
	Labels  []Label

	clock     tick.Count
	threats   [floor.Height][floor.Width]int16 // in Threats, from 1
	furniture map[string]*Piece
	eye       floor.Eye
	shadows   map[beam]*floor.Mask
}

// Shot is what a camera is to show.
type Shot struct {
	// Floor changes whenever the floor does. A camera then cuts, and does not pan.
	Floor uint32
	Focus Glide
	Camp  bool
	Boss  *Figure // if one is in sight
	// Fight is the middle of those who are after the party, or else the focus.
	Fight floor.Point
	// Shut says that a boss's fight is on, in the arena from Min to Max.
	Shut     bool
	Min, Max floor.Point
}

// Mark is a glyph and how it is inked.
type Mark struct {
	Glyph rune
	Ink   canvas.Colour
	Attr  canvas.Attr
}

// Blank is no mark.
var Blank = Mark{Glyph: ' '}

// Bold returns a mark in bold.
func Bold(glyph rune, ink canvas.Colour) Mark { return Mark{glyph, ink, canvas.Bold} }

// Sign is a sprite of the sheet of signs, in a colour. With no name it is none.
type Sign struct {
	Sprite string
	Colour canvas.Colour
}

// LongestGap is the time between two frames after which nothing glides or fades from the one to the other.
const LongestGap = time.Second

// Compose returns the list for a view, which holds until either changes. If steady, nothing in it flashes or flickers.
func (s *Scene) Compose(v *play.View, focus floor.Point, steady bool, now time.Time) *List {
	s.Loading = v.Loading
	if v.Loading {
		return &s.List
	}
	glide := s.Shot.Focus
	if s.Shot.Floor != v.Stage || now.Sub(s.Now) > LongestGap {
		s.Figures, glide = nil, restingOn(focus)
	}
	glide.goTo(focus, now)
	s.view, s.steady, s.Now, s.clock = v, steady, now, v.Clock
	if steady {
		s.clock = 0
	}
	s.Shot = Shot{
		Floor: v.Stage, Focus: glide, Camp: v.Camp, Shut: v.Arena.Act.Shut(), Min: v.Arena.Min, Max: v.Arena.Max,
	}
	s.listGround()
	s.listProps()
	s.listAttacks()
	s.listZones()
	s.Spots = v.Me.Spots
	s.ageEffects()
	s.listFigures()
	s.Shot.Fight = s.middleOfFight()
	s.listNumbers()
	s.listLabels()
	return &s.List
}

func (s *Scene) middleOfFight() floor.Point {
	const near = 10 // steps
	sum, count := s.Shot.Focus.Pos, 1
	for i := range s.Figures {
		if f := &s.Figures[i]; f.Chasing && floor.Steps(f.Pos, s.Shot.Focus.Pos) <= near {
			sum, count = sum.Add(f.Pos), count+1
		}
	}
	return sum.Div(count)
}

// Beat counts the changes of whatever moves by itself every so many ticks. In a steady list it stays at 0.
func (l *List) Beat(every tick.Count) int { return int(l.clock / every) }

func (s *Scene) listGround() {
	const maxShadows = 512
	v := s.view
	if s.shadows == nil || s.Terrain != v.Terrain || len(s.shadows) > maxShadows {
		s.Terrain, s.shadows = v.Terrain, map[beam]*floor.Mask{}
	}
	s.Biome, s.Style, s.Seen, s.Visible, s.Lights = v.Biome, s.looks.style(v.Biome), v.Seen, v.Visible, s.Lights[:0]
	s.furniture = s.looks.Furniture
	for _, light := range v.Lights {
		if v.Seen.Has(light.Pos) {
			s.Lights = append(s.Lights, light)
		}
	}
}

type beam struct {
	from   floor.Point
	radius int
}

// Reach returns the tiles that a light falls on. It is for show: what can be seen is Visible.
func (l *List) Reach(from floor.Point, radius int) *floor.Mask {
	b := beam{from, radius}
	if l.shadows[b] == nil {
		l.shadows[b] = new(l.eye.Sees(&l.Terrain, from, radius))
	}
	return l.shadows[b]
}
