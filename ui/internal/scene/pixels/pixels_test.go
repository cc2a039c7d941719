package pixels

import (
	"image"
	"slices"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/scenetest"
	"lanternfall/ui/internal/sprite"
	"lanternfall/ui/internal/theme"
)

// The map's cells in a window of 120×40 and of 80×24.
var large, small = image.Rect(0, 1, 90, 32), image.Rect(0, 1, 56, 18)

// viewer is a painter with a game to show.
type viewer struct {
	*Painter
	*scenetest.Game
	area   image.Rectangle
	screen canvas.Canvas
}

func newViewer(area image.Rectangle) *viewer {
	w := &viewer{Painter: New(scenetest.Sprites()), Game: scenetest.New(), area: area}
	w.screen.Look = canvas.Look{Depth: canvas.TrueColour, UTF8: true, Cell: image.Pt(8, 17)}
	return w
}

func (w *viewer) draw() {
	w.screen.Reset(w.area.Max.X, w.area.Max.Y+1, theme.Text)
	w.Draw(&w.screen, w.area, w.List(w.screen.Look.Steady))
}

// isRed takes hues up to 15° toward orange. Beyond that is brown.
func isRed(c canvas.Colour) bool {
	rgb := canvas.Split(c)
	return rgb[0] > 0.3 && rgb[0] > 1.45*max(rgb[1], rgb[2]) && rgb[1]-rgb[2] < 0.25*(rgb[0]-rgb[2])
}

func (w *viewer) count(r image.Rectangle, is func(canvas.Colour) bool) (n int) {
	r = r.Intersect(w.bitmap.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, c := range w.bitmap.Row(y)[r.Min.X:r.Max.X] {
			n += bit(is(c))
		}
	}
	return n
}

func exactly(want canvas.Colour) func(canvas.Colour) bool {
	return func(c canvas.Colour) bool { return c == want }
}

// changedBy draws a layer, and returns the pixels that it changed.
func (w *viewer) changedBy(layer func(*Painter)) (changed []image.Point) {
	before := slices.Clone(w.bitmap.Pix)
	layer(w.Painter)
	for i, c := range w.bitmap.Pix {
		if c != before[i] {
			changed = append(changed, image.Pt(i%w.bitmap.Size.X, i/w.bitmap.Size.X))
		}
	}
	return changed
}

func TestCrowdedFightsKeepTheRulesOfReading(t *testing.T) {
	for i, biome := range content.BuiltIn().Biomes {
		t.Run(biome.Name, func(t *testing.T) {
			t.Parallel()
			w, checked := newViewer([]image.Rectangle{large, small}[i%2]), 0
			for seed := range uint64(8) {
				for ticks := range w.Watch(t, seed+3, content.FloorsPerBiome*i+2) {
					if !w.Crowded() || ticks%7 != 0 {
						continue
					}
					w.draw()
					w.checkRed(t)
					w.checkHeroes(t)
					w.checkNumbers(t)
					w.checkFloorShows(t)
					checked++
					if checked == 20 || t.Failed() {
						return
					}
				}
			}
			t.Errorf("only %d frames were crowded", checked)
		})
	}
}

func (w *viewer) checkRed(t *testing.T) {
	for p := range w.seenTiles(-1) {
		r := w.rectOf(p)
		if slices.ContainsFunc(w.claimed, r.Overlaps) {
			continue // creatures may be red, and may stand in it
		}
		switch reds := w.count(r, isRed); {
		case w.list.Dangerous(p) && reds < tile*tile/3:
			t.Errorf("%v is about to be hit, and has only %d red pixels", p, reds)
		case !w.list.Dangerous(p) && reds > tile*tile/6:
			t.Errorf("%v is safe, and has %d red pixels", p, reds)
		}
	}
}

func (w *viewer) checkHeroes(t *testing.T) {
	me := w.on(w.View.Me.Pos)
	at, third := me.At.Sub(w.camera), w.bitmap.Size.Div(3)
	if !w.list.Shot.Shut && !at.In(image.Rectangle{third, third.Mul(2)}.Inset(-2)) {
		t.Errorf("the hero is at %v of %v", at, w.bitmap.Size)
	}
	if white := w.count(me.drawn.Inset(-1), exactly(theme.White)); white < 16 {
		t.Errorf("the hero has %d pixels of white outline", white)
	}
	// Its tile is told by the red round its feet, and by the sign over its head unless a friend stands there.
	over := image.Rect(-4, -heroHeight-12, 4, -heroHeight-4).Add(w.foot(me))
	bare := !slices.ContainsFunc(w.actors, func(a actor) bool { return a.Hero() && a.drawn.Overlaps(over) })
	if warned := w.count(over, exactly(dangerNear)) > 20; bare && warned != w.list.Dangerous(me.Pos) {
		t.Errorf("the warning over the hero is %v", warned)
	}
	w.checkWhole(t)
}

// checkWhole draws each hero alone, and finds nine tenths of its pixels in the picture.
func (w *viewer) checkWhole(t *testing.T) {
	const nothing = 1
	picture := slices.Clone(w.bitmap.Pix)
	defer copy(w.bitmap.Pix, picture)
	for i := range w.actors {
		if a := w.actors[i]; a.Hero() {
			w.bitmap.Tint(w.bitmap.Bounds(), nothing, 1)
			w.drawHero(&a)
			own, shown := 0, 0
			for k, c := range w.bitmap.Pix {
				own, shown = own+bit(c != nothing), shown+bit(c != nothing && c == picture[k])
			}
			if 10*shown < 9*own {
				t.Errorf("%d of hero %d's %d pixels show", shown, a.ID, own)
			}
		}
	}
}

// checkFloorShows finds the floor's pattern in each warning: what was lighter is still lighter.
func (w *viewer) checkFloorShows(t *testing.T) {
	w.drawGround()
	ground := slices.Clone(w.bitmap.Pix)
	w.drawDanger()
	steps, kept := 0, 0
	for _, threat := range w.list.Threats {
		r := w.rectOf(threat.Pos).Inset(2).Intersect(w.bitmap.Bounds().Inset(1))
		for i := range r.Dx() * r.Dy() {
			at := (r.Min.Y+i/r.Dx())*w.bitmap.Size.X + r.Min.X + i%r.Dx()
			step := func(pix []canvas.Colour) float32 {
				return canvas.Split(pix[at+1]).Luma() - canvas.Split(pix[at]).Luma()
			}
			if step(ground) > 0.03 && canvas.Split(ground[at]).Luma() < 0.5 {
				steps, kept = steps+1, kept+bit(step(w.bitmap.Pix) > 0)
			}
		}
	}
	if 10*kept < 8*steps-10 {
		t.Errorf("%d of %d edges in the floor show through the warnings", kept, steps)
	}
}

func (w *viewer) checkNumbers(t *testing.T) {
	numbers := w.list.Numbers
	w.claimed = w.claimed[:0]
	for _, layer := range layers[:len(layers)-2] {
		layer(w.Painter)
	}
	var drawn []image.Rectangle
	for i := range numbers {
		w.list.Numbers = numbers[i : i+1]
		var r image.Rectangle
		for _, p := range w.changedBy((*Painter).drawNumbers) {
			r = r.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
		}
		onActor := slices.ContainsFunc(w.actors, func(a actor) bool {
			return a.Role != scene.Slain && a.drawn.Overlaps(r)
		})
		if onActor || !r.Empty() && slices.ContainsFunc(drawn, r.Inset(-1).Overlaps) {
			t.Errorf("%s covers an actor or touches a number", numbers[i].Text)
		}
		drawn = append(drawn, r)
	}
}

// room returns a viewer of one hero in a wide lit room.
func room(area image.Rectangle) *viewer {
	w, catalogue := newViewer(area), content.BuiltIn()
	v := &w.View
	v.Biome = catalogue.Biomes[0]
	for p := range floor.Points() {
		v.Terrain.Set(p, floor.Ground)
		v.Seen.Add(p)
	}
	v.Visible = v.Seen
	v.Heroes = []play.Hero{{ID: 1, Job: catalogue.Jobs[0], Pos: floor.Point{X: 30, Y: 18}, Health: 9, MaxHealth: 9}}
	v.Me.Hero = v.Heroes[0]
	return w
}

func TestEveryBiomeHasItsArt(t *testing.T) {
	book := scenetest.Sprites()
	for _, biome := range content.BuiltIn().Biomes {
		s := scenetest.Art().Looks.Biomes[biome.Name]
		if s == nil || patterns[s.Paving] == nil || patterns[s.Masonry] == nil {
			t.Fatalf("%s has no style in looks.toml, or one with a pattern that is unknown", biome.Name)
		}
		names := []string{s.Tuft, s.Sconce}
		for _, room := range s.Rooms {
			names = slices.Concat(names, room.Walls, room.Floor)
		}
		for kind := range floor.Tile(floor.TileKinds) {
			names = append(names, standsOn(s, kind))
			patched := slices.ContainsFunc(patches, func(p patch) bool { return p.tile == kind })
			if kind != floor.Rock && kind != floor.Ground && standsOn(s, kind) == "" && !patched {
				t.Errorf("%v looks like bare floor", kind)
			}
		}
		for _, name := range names {
			if name != "" && book.Find(sprite.Scenery, name) == book.Unknown() {
				t.Errorf("%s: there is no %q", biome.Name, name)
			}
		}
	}
}

func TestHeroesOnOneTileAllShow(t *testing.T) {
	w := room(large)
	for seat := play.Seat(1); seat < play.Seats; seat++ {
		friend := w.View.Me.Hero
		friend.ID, friend.Seat, friend.Job = play.Instance(1+seat), seat, content.BuiltIn().Jobs[seat]
		w.View.Heroes = append(w.View.Heroes, friend)
		w.draw()
		w.checkWhole(t)
	}
}

func TestAMarkShowsHowLongIsLeft(t *testing.T) {
	w, at, last := room(large), floor.Point{X: 33, Y: 18}, -1
	attacks := content.BuiltIn().Attacks
	blow := attacks[slices.IndexFunc(attacks, (*content.Attack).Hostile)]
	for _, progress := range []content.Percent{0, 30, 60, 90} {
		w.View.Marks = []play.AttackTile{{Pos: at, Attack: blow, Body: content.BuiltIn().Bodies[0], Progress: progress}}
		w.View.Marks[0].Aim = at
		w.draw()
		bright := w.count(w.rectOf(at), func(c canvas.Colour) bool { return isRed(c) && c>>16 >= 150 })
		if bright <= last {
			t.Errorf("at %v there are %d bright pixels, after %d", progress, bright, last)
		}
		last = bright
	}
}

func TestAnAttackerOutOfViewIsPointedOut(t *testing.T) {
	w, species := room(large), content.BuiltIn().Species[2]
	below := floor.Point{X: 30, Y: 30}
	w.View.Enemies = []play.Enemy{
		{ID: 9, Species: species, Pos: below, Health: 1, MaxHealth: 1, Move: &species.Moves[0], After: play.NoSeat},
	}
	w.draw()
	foot := image.Rect(0, w.bitmap.Size.Y-tile, w.bitmap.Size.X, w.bitmap.Size.Y)
	if w.count(foot, exactly(dangerNear)) < 20 {
		t.Error("there is no arrow at the foot of the picture")
	}
}

func TestTheMouseFindsEveryTileAtEveryZoom(t *testing.T) {
	for _, area := range []image.Rectangle{large, small} {
		w, scales := room(area), map[int]bool{}
		w.screen.Look.Cell = image.Pt(8, 16)
		for range 3 {
			w.draw()
			scales[w.scale] = true
			for p := range w.seenTiles(-1) {
				cell, onScreen := w.CellOf(p)
				if back, ok := w.TileAt(cell); !onScreen || !ok || back != p {
					t.Fatalf("scale %d: %v is in cell %v, which is over %v", w.scale, p, cell, back)
				}
			}
			w.Zoom()
		}
		if len(scales) < 2 {
			t.Errorf("%v has only the scales %v", area, scales)
		}
	}
}

func TestTheSmallestWindowShowsAsMuchAsGlyphsDo(t *testing.T) {
	w := room(small)
	w.draw()
	if tiles := w.bitmap.Size.Div(tile); tiles.X < small.Dx()/2 || tiles.Y < small.Dy() {
		t.Errorf("%v tiles", tiles)
	}
}

func TestAHeroWearsTheDollFrontAndBackInEveryMotion(t *testing.T) {
	w := room(large)
	dots := []dotlog.Dot{dotlog.Fill(dotlog.Colour{0, 0, 255}),
		{Y: 0.8, Z: -3, Radius: 3, Colour: dotlog.Colour{0, 255, 0}}}
	w.Scene.Likenesses[0] = likeness.Of(doll.Baked(dots))
	w.draw()
	me := w.on(w.View.Me.Pos)
	for motion := range sprite.Motion(sprite.Motions) {
		for _, facing := range []floor.Dir{floor.South, floor.North} {
			for _, me.Phase = range []float32{0, 0.3, 0.6, 0.9} {
				me.Motion, me.Facing = motion, facing
				w.bitmap.Tint(w.bitmap.Bounds(), 0, 1)
				w.drawHero(me)
				blue := w.count(me.drawn, func(c canvas.Colour) bool { return c&255 > 150 && c>>8&255 < 50 })
				green := w.count(me.drawn,
					func(c canvas.Colour) bool { return c&255 < 50 && c>>8&255 > 150 && c>>16 < 50 })
				if max(blue, green) < 110 || green > blue != me.away() {
					t.Errorf("in motion %d, facing %v, it has %d of its front and %d of its back", motion, facing, blue,
						green)
				}
			}
		}
	}
}

func TestAHeroHoldsItsWeaponAhead(t *testing.T) {
	w, me, wand := room(large), floor.Point{X: 30, Y: 18}, content.BuiltIn().Items.ByName("Wick wand")
	w.View.Heroes[0].Hands[0] = play.Held{Kind: wand}
	for _, facing := range []floor.Dir{floor.East, floor.West} {
		w.View.Heroes[0].Facing = facing
		w.draw()
		ahead := w.count(w.rectOf(me.Add(facing.Delta())), exactly(wand.Colour))
		behind := w.count(w.rectOf(me.Sub(facing.Delta())), exactly(wand.Colour))
		if ahead == 0 || behind > 0 {
			t.Errorf("facing %v, the wand's tip has %d pixels ahead and %d behind", facing, ahead, behind)
		}
	}
}

func TestWithoutFlashingNothingMovesByItself(t *testing.T) {
	for _, steady := range []bool{false, true} {
		w := room(large)
		w.screen.Look.Steady = steady
		for x, kind := range []floor.Tile{floor.Water, floor.Embers} {
			w.View.Terrain.Set(floor.Point{X: 28 + x, Y: 16}, kind)
		}
		fire := floor.Point{X: 33, Y: 18}
		w.View.Fixtures = []play.Fixture{{Kind: play.Campfire, Pos: fire}}
		w.View.Lights = []play.Light{{Pos: fire, Radius: 5, Colour: theme.Flame, Flickers: true}}
		w.Scene.Celebrate(fire, theme.Flame, 4, w.Now)
		w.draw()
		first := slices.Clone(w.bitmap.Pix)
		w.View.Clock, w.Now = 14, w.Now.Add(time.Second/2)
		w.draw()
		if slices.Equal(first, w.bitmap.Pix) != steady {
			t.Errorf("steady is %v, and the picture disagrees", steady)
		}
	}
}

func TestLootIsNamedInItsRaritysColour(t *testing.T) {
	w, prize := room(large), content.BuiltIn().Items.ByName("Dawnblade")
	w.View.Items = []play.Item{{Kind: content.Piece{Item: prize}, Pos: floor.Point{X: 34, Y: 20}}}
	w.draw()
	over := w.rectOf(floor.Point{X: 34, Y: 19}).Inset(-tile)
	if n := w.count(over, exactly(theme.Rarity(prize.Rarity))); n < 5*len(prize.Name) {
		t.Errorf("its name has %d pixels in that colour", n)
	}
}
