package stage

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
	"lanternfall/net/messenger"
)

var (
	small = Format{Columns: 80, Rows: 21}
	large = Format{Columns: 120, Rows: 37, Quadrants: true}
)

func filled(c Colour) dotlog.Picture { return dotlog.Picture{Dots: []dotlog.Dot{dotlog.Fill(c)}} }

// crowd stands dolls on the open floor, from two metres before the door.
func crowd(scene *Scene, dolls int) Sight {
	s := Sight{Scene: scene, Camera: Standing(scene.Door, 0, -7)}
	for share := 0.0; len(s.Figures) < dolls; share = math.Mod(share+0.137, 1) {
		p := Place{At: scene.Somewhere(share), Heading: 900 * share, Pose: doll.Pose(len(s.Figures)) % doll.Poses}
		if p.At.Z > scene.Door.Z+2 && scene.Shows(s.Camera, p) {
			s.Figures = append(s.Figures, Figure{
				ID: messenger.PlayerID(1 + len(s.Figures)), Place: p, Paint: filled(doll.Inks()[len(s.Figures)].Colour),
			})
		}
	}
	return s
}

func draw(s Sight, f Format) []Pixel { return new(Eye).finish(s, f) }

func (e *Eye) finish(s Sight, f Format) []Pixel {
	for drawn := false; !drawn; {
		drawn = e.Draw(s, f)
	}
	return e.Pixels
}

func TestEveryStageCanBeWalkedHoweverItsPropsLie(t *testing.T) {
	if len(builtIn().Stages) < 8 {
		t.Fatal("there are fewer than eight stages")
	}
	for _, s := range builtIn().Stages {
		dice := rand.New(rand.NewPCG(1, 1))
		for seed := range uint32(12) {
			scene := s.Arrange(seed)
			if area := float64(len(scene.plan().reachable)) * planCell * planCell; area < 0.45*s.Size.X*s.Size.Z {
				t.Fatalf("%s, seed %d: only %.0f m² can be reached", s.Name, seed, area)
			}
			at, goal := s.Door, scene.Somewhere(dice.Float64())
			for _, corner := range scene.Route(at, goal) {
				for steps := 0; math.Hypot(corner.X-at.X, corner.Z-at.Z) > 0.1; steps++ {
					if at = scene.Walk(at, Toward(HeadingOf(corner.Minus(at))).Times(0.1)); steps > 400 {
						t.Fatalf("%s, seed %d: stuck at %v on the way to %v", s.Name, seed, at, corner)
					}
				}
			}
		}
		if slices.Equal(s.Arrange(1).solids, s.Arrange(2).solids) ||
			!slices.Equal(s.Arrange(1).solids, s.Arrange(1).solids) {
			t.Errorf("%s: its props must move with the seed, and only with it", s.Name)
		}
	}
}

func TestAWalkerNeverGetsIntoAnythingOrOutOfReach(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, s := range builtIn().Stages {
		scene, at, climbed := s.Arrange(3), s.Door, false
		for range 150 {
			step := Toward(360 * dice.Float64()).Times(0.11).Plus(Vec{Y: 0.05 * float64(dice.IntN(3)-1)})
			for range 40 {
				if at = scene.Walk(at, step); scene.clearance(at) < girth || at.Y < 0 || at.Y > HighestClimb {
					t.Fatalf("%s: a walker got to %v", s.Name, at)
				}
				climbed = climbed || at.Y > 1
			}
		}
		if up := scene.Walk(s.Door, Vec{Y: 0.2}); !climbed || up.Y > 0.1 {
			t.Errorf("%s: a doll must climb by a wall (%v), and not in the open (%v)", s.Name, climbed, up)
		}
	}
}

func TestTilesLoseNothingThatARayWouldMeet(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for _, s := range builtIn().Stages {
		scene := s.Arrange(4)
		for range 4 {
			var e Eye
			camera := Standing(scene.Somewhere(dice.Float64()), 360*dice.Float64(), 100*dice.Float64()-50)
			e.Draw(Sight{Scene: scene, Camera: camera}, small)
			for i, got := range e.samples {
				want := scene.Cast(camera.Eye, camera.Through(e.tracer.aim(float64(i%80)+0.5, float64(i/80)+0.5)))
				if got.paint != want.Paint {
					t.Fatalf("%s from %+v: pixel %d is %v, and a lone ray finds %v",
						s.Name, camera, i, got.paint, want.Paint)
				}
			}
		}
	}
}

func TestAShotHitsTheDollThatItsPixelShows(t *testing.T) {
	sight, e, hits := crowd(builtIn().Stages[0].Arrange(1), 6), Eye{}, 0
	e.finish(sight, small)
	for i, s := range e.samples {
		if s.figure == 0 && i/80 > 5 { // the top rows are far from any doll
			continue
		}
		hits += min(int(s.figure), 1)
		if sight.Aimed(e.tracer.aim(float64(i%80)+0.5, float64(i/80)+0.5)) != messenger.PlayerID(s.figure) {
			t.Fatalf("a shot at pixel %d, which shows doll %d, is judged otherwise", i, s.figure)
		}
	}
	if hits < 50 {
		t.Errorf("only %d pixels show a doll", hits)
	}
}

func TestAGlimpseIsOfThePicturesThatAPlayerWouldSee(t *testing.T) {
	sight := crowd(builtIn().Stages[3].Arrange(1), 3)
	for look := range Look(Looks) {
		var g Glimpse
		var e, memory Eye
		f := Format{Look: look, Columns: 80, Rows: 21, Quadrants: true}
		e.Glimpse(sight, f, &g)
		memory.Draw(Sight{Scene: sight.Scene, Camera: sight.Camera}, f)
		noticed := 0
		for i, p := range draw(sight, f) {
			at := f.Pixels()
			at.X, at.Y = i%at.X, i/at.X
			want := memory.strangeness(p, at, f.haze())
			// A doll may only graze a pixel, in one of the rays that smooth it.
			if got := g.Change[i]; got != want && (at.In(g.Area) && got != 0 || want == 1 && !look.smoothed()) {
				t.Fatalf("%v: pixel %v has changed by %v, and the glimpse says %v", look, at, want, got)
			}
			noticed += int(g.Change[i])
		}
		if noticed == 0 {
			t.Errorf("%v: three dolls changed nothing", look)
		}
	}
}

func TestAStillSceneCastsNoRays(t *testing.T) {
	sight, e := crowd(builtIn().Stages[1].Arrange(1), 2), Eye{}
	redrawn := func() bool {
		clear(e.Pixels)
		return e.Draw(sight, small) && e.Pixels[0] != Pixel{}
	}
	if !redrawn() || redrawn() {
		t.Fatal("the picture must be made once")
	}
	for _, change := range []func(){
		func() { sight.Camera.Heading++ }, func() { sight.Figures[0].Pose++ },
		func() { sight.Figures = sight.Figures[:1] },
		func() { sight.Figures[0].Paint.Dots = append(sight.Figures[0].Paint.Dots, dotlog.Dot{}) },
	} {
		if change(); !redrawn() || redrawn() {
			t.Fatal("each change must make it once more")
		}
	}
}

func TestADollIsNeverShownHalfPainted(t *testing.T) {
	sight, e := crowd(builtIn().Stages[0].Arrange(1), 1), Eye{}
	sight.Figures[0].Paint.Dots = append(slices.Repeat([]dotlog.Dot{{Radius: 0.02}}, 2*doll.BakeDots),
		dotlog.Fill(Colour{200}))
	if e.Draw(sight, small) {
		t.Fatal("it was drawn before its last dot was baked")
	}
	e.finish(sight, small)
	if sight.Figures[0].Paint = filled(Colour{200}); !slices.Equal(e.Pixels, draw(sight, small)) {
		t.Error("the first picture is not of the finished doll")
	}
}

// hall is an empty room of plain oak, with a table by its far wall.
func hall(t *testing.T) *Scene {
	t.Helper()
	common, _ := fs.ReadFile(ownFiles, commonFile)
	const text = "name = 'Hall'\nsize = [12, 4, 12]\ndoor = [6, 1]\nfloor = 'oak'\nwalls = 'oak'\nceiling = 'oak'\n" +
		"ambient = [1, 1, 1]\nparts = ['box oak 10 0 9 3 0.8 3']"
	set, err := Read(fstest.MapFS{commonFile: {Data: common}, "hall.toml": {Data: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return set.Stages[0].Arrange(0)
}

func TestInGlyphsADollIsOutlinedWhereItIsNearOrItsPaintIsWrong(t *testing.T) {
	scene, at := hall(t), Vec{X: 4, Z: 11.75}
	outlined := func(paint string, metres float64) bool {
		figure := Figure{ID: 1, Place: Place{At: at}, Paint: filled(scene.palette.named[paint])}
		sight := Sight{Scene: scene, Camera: Standing(at.Minus(Vec{Z: metres}), 0, 0), Figures: []Figure{figure}}
		return slices.ContainsFunc(draw(sight, Format{Look: Mono, Columns: 80, Rows: 21}), func(p Pixel) bool {
			return p.Glyph == '('
		})
	}
	if !outlined("oak", 2) || outlined("oak", 4.5) || !outlined("navy", 4.5) {
		t.Errorf("matching at 2 m: %v, and at 4.5 m: %v; wrong at 4.5 m: %v",
			outlined("oak", 2), outlined("oak", 4.5), outlined("navy", 4.5))
	}
}

func TestAVantageIsWhereAHunterCouldStandAndSeeTheDoll(t *testing.T) {
	scene := hall(t)
	for _, at := range []Vec{{X: 4, Z: 11.75}, {X: 0.25, Z: 0.25}, {X: 10, Z: 10.9}} {
		for heading := 0.0; heading < 360; heading += 30 {
			place := Place{At: at, Pose: 2}
			c := scene.Vantage(place, heading, 3)
			feet := c.Eye.Minus(Vec{Y: EyeHeight})
			if feet.Y != 0 || scene.clearance(feet) < girth || c.Near != 0 || !scene.Shows(c, place) {
				t.Errorf("a doll at %v is seen along %v° from %+v", at, heading, c)
			}
		}
	}
}

func TestAWalkerSlidesAlongAWallAndRoundATable(t *testing.T) {
	scene, at := hall(t), Vec{X: 9, Z: 7}
	for range 100 {
		at = scene.Walk(at, Toward(-20).Times(0.1))
	}
	if at.Z < 11.7 || at.X > 7.5 {
		t.Errorf("the walker stopped at %v", at)
	}
}

func TestEveryStageMovesWithTheClock(t *testing.T) {
	for _, s := range builtIn().Stages {
		scene, moves := s.Arrange(1), false
		for heading := 0.0; heading < 360 && !moves; heading += 72 {
			sight := Sight{Scene: scene, Camera: Standing(scene.Somewhere(0.4), heading, -7), Seconds: 1}
			before := draw(sight, small)
			sight.Seconds += 0.5
			moves = !slices.Equal(before, draw(sight, small))
		}
		if !moves {
			t.Errorf("nothing moves in %s", s.Name)
		}
	}
}

func TestADollCastsAShadowAndASplatShows(t *testing.T) {
	sight, e := Sight{Scene: hall(t), Camera: Standing(Vec{X: 4, Z: 2}, 0, -20)}, Eye{}
	empty := draw(sight, small)
	sight.Figures = []Figure{{ID: 1, Place: Place{At: Vec{X: 4, Z: 5}}}}
	sight.Splats = []Splat{{Vec{X: 3, Z: 5}, Colour{0, 0, 255}}}
	shaded, splashed := 0, 0
	for i, p := range e.finish(sight, small) {
		if p.Colour[2] > 2*p.Colour[0] {
			splashed++
		} else if e.samples[i].figure == 0 && luma(p.Colour) < luma(empty[i].Colour)*9/10 {
			shaded++
		}
	}
	if shaded < 10 || splashed < 10 {
		t.Errorf("%d pixels are in shadow, and %d splashed", shaded, splashed)
	}
}

func TestACapLeavesALargeWindowNoMoreRaysThanASmallOne(t *testing.T) {
	var e Eye
	e.finish(crowd(builtIn().Stages[0].Arrange(1), 1),
		Format{Columns: 240, Rows: 63, Quadrants: true, Cap: LeastSharpness})
	row := e.samples[len(e.samples)-e.tracer.size.X:]
	distinct := len(slices.Compact(slices.Clone(row)))
	if len(row) != 480 || distinct > int(LeastSharpness) || distinct < 150 {
		t.Errorf("a row of %d has %d rays", len(row), distinct)
	}
}

func TestEachPaintKeepsItsOwnInkAndColours(t *testing.T) {
	s := builtIn().Stages[0]
	for name, paint := range s.palette.named {
		if got := s.Ink(paint).Name; got != name {
			t.Errorf("%s is taken for %s", name, got)
		}
		for _, shaded := range []bool{false, true} {
			if tone := s.palette.twoTone(paint, shaded); s.show(Colours256, tone, paint).Colour != tone {
				t.Errorf("%s has the tone %v, which does not survive 256 colours", name, tone)
			}
		}
	}
}

func TestAMistakeInAStageIsNamed(t *testing.T) {
	common, _ := fs.ReadFile(ownFiles, commonFile)
	const room = "name = 'A'\nsize = [5, 3, 5]\ndoor = [1, 1]\nambient = [1, 1, 1]\nfloor = 'oak'\nwalls = 'oak'\n"
	for text, want := range map[string]string{
		"name = 'A'":                               "2 to 30 m",
		room + "colour = 1":                        "unknown key colour",
		room + "ceiling = 'tin'":                   `no material or paint "tin"`,
		room + "parts = ['box oak 1 2']":           `box oak 1 2: its form is SHAPE`,
		room + "parts = ['box oak 0 0 0 1 0 1']":   "with a size",
		room + "parts = ['box oak 0 0 0 1 NaN 1']": "NaN is not a number",
		room + "places = ['barrel 1 1 45']":        "must be 0, 90",
		room + "props = ['barrel']":                "1, but only 0 spots",
		room + "[materials]\nx = { pattern = 'picture', paints = 'oak gold', art = '01 2' }": "x: its art",
	} {
		_, err := Read(fstest.MapFS{commonFile: {Data: common}, "a.toml": {Data: []byte(text)}})
		if err == nil || !strings.HasPrefix(err.Error(), "a.toml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkStageFrame is a hunter at the door, swaying, with 16 dolls in view in the quadrants of a window of 120×40.
func BenchmarkStageFrame(b *testing.B) {
	for _, s := range builtIn().Stages {
		b.Run(s.Name[strings.LastIndex(s.Name, " ")+1:], func(b *testing.B) {
			sight, e := crowd(s.Arrange(1), 16), Eye{}
			e.finish(sight, large)
			for i := 0; b.Loop(); i++ {
				sight.Camera.Heading = float64(i%9 - 4)
				e.Draw(sight, large)
			}
		})
	}
}

var ownFiles = os.DirFS("../../assets/stages")

var builtIn = sync.OnceValue(func() *Set {
	set, err := Read(ownFiles)
	if err != nil {
		panic(err)
	}
	return set
})

func TestAHidersCameraStaysInTheRoomAtEveryPlace(t *testing.T) {
	for _, s := range builtIn().Stages {
		scene := s.Arrange(1)
		plan := scene.plan()
		for _, i := range plan.reachable {
			for heading := 1.0; heading < 360; heading += 45 {
				feet := plan.point(i)
				if scene.clearance(feet) < 3*girth { // it backs right up to what is there, and climbs it
					feet = scene.Walk(scene.Walk(feet, Toward(heading).Times(-girth)), Toward(heading).Times(-girth))
					feet = scene.Walk(feet, Vec{Y: float64(i % 2)})
				}
				c, _ := scene.OverShoulder(feet, heading)
				inside := min(c.Eye.X, c.Eye.Y, c.Eye.Z, s.Size.X-c.Eye.X, s.Size.Y-c.Eye.Y, s.Size.Z-c.Eye.Z) > 0
				if shoulder := feet.Plus(Vec{Y: 1.15}); !inside || c.Near != 0 || c.Eye != shoulder &&
					!scene.Clear(shoulder, c.Eye) {
					t.Fatalf("%s: at %v, facing %v, the eye is at %v", s.Name, feet, heading, c.Eye)
				}
			}
		}
	}
}
