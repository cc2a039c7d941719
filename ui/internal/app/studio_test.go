package app

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/ui/internal/easel"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/live"
)

func inStudio(o *live.Options) { o.Mode = studio.ID }

// bareStudio has taken off the outfit that a new hero's doll comes in.
func bareStudio(tb testing.TB, way live.Way) *rig {
	r := newRig(tb, way, "Ada", inStudio)
	r.press("u")
	return r
}

// exported waits for the one file with that ending.
func (r *rig) exported(extension string) (path string, data []byte) {
	r.Helper()
	r.exports.Wait()
	paths, _ := filepath.Glob(r.env.Store.Path("exports", "*"+extension))
	if len(paths) != 1 {
		r.Fatalf("%d files end in %s", len(paths), extension)
	}
	data, _ = os.ReadFile(paths[0])
	return paths[0], data
}

func (r *rig) openLoadBox() { r.press("g", "right", "right", "enter") }

func (r *rig) startAfresh() { r.press("g", "right", "enter") }

func (r *rig) dots() []dotlog.Dot { return r.party().Portrait().Dots }

// mouseAt returns the left button over a spot of the picture.
func (r *rig) mouseAt(x, y float64) tea.Mouse {
	cell := r.game.studio().Painter.Framing.CellOf(doll.Spot{X: x, Y: y})
	return tea.Mouse{X: cell.X, Y: cell.Y, Button: tea.MouseLeft}
}

// wantStripe requires unbroken paint down the doll's front, from the brow to the belly.
func (r *rig) wantStripe() {
	r.Helper()
	skin, lens := doll.Baked(r.dots()), doll.Camera{}.Lens()
	for y := 0.6; y > 0; y -= 0.01 {
		if hit, _ := lens.At(doll.Spot{Y: y}); skin.At(hit.Rest) == doll.White {
			r.Fatalf("a gap at %.2f, with %d dots", y, len(r.dots()))
		}
	}
}

func TestAStrokeLosesNoPaint(t *testing.T) {
	for name, drag := range map[string]func(*rig){
		"a fast one": func(r *rig) { r.send(tea.MouseMotionMsg(r.mouseAt(0, -0.05))) },
		"out of the window": func(r *rig) {
			r.send(tea.MouseMotionMsg{X: r.mouseAt(0, 0).X, Y: 60, Button: tea.MouseLeft})
		},
		"across a resize": func(r *rig) {
			r.send(tea.MouseMotionMsg(r.mouseAt(0, 0.4)))
			r.send(tea.WindowSizeMsg{Width: 40, Height: 10})
			r.send(tea.WindowSizeMsg{Width: 200, Height: 60})
			r.send(tea.MouseMotionMsg(r.mouseAt(0, -0.05)))
		},
		"a flood": func(r *rig) {
			for i := range 700 {
				r.send(tea.MouseMotionMsg(r.mouseAt(0, 0.65-float64(i)/1000)))
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := bareStudio(t, live.Solo)
			r.send(tea.MouseClickMsg(r.mouseAt(0, 0.65)))
			drag(r)
			r.wantStripe()
			// The release was never seen, but the button is up now.
			laid, hover := len(r.dots()), r.mouseAt(0.1, 0.1)
			hover.Button = tea.MouseNone
			r.send(tea.MouseMotionMsg(hover))
			if r.press("u"); len(r.dots()) != 0 || laid == 0 {
				t.Fatalf("one undo left %d of %d dots", len(r.dots()), laid)
			}
		})
	}
}

func TestEveryToolWorksByKeyboardAlone(t *testing.T) {
	r := bareStudio(t, live.Solo)
	s, repeat := r.game.studio().Painter, func(key string, n int) []string { return slices.Repeat([]string{key}, n) }
	r.press(slices.Concat([]string{"x"}, repeat("w", 28), []string{"x"})...)
	r.wantStripe()
	red, stripe := s.Brush.Colour, len(r.dots())

	r.press("c", "right", "down", "enter")
	mixed := s.Brush.Colour
	r.press("m", "6", "right", "right", "right", "space", "space")
	twins := r.dots()[stripe:]
	mirrored := len(twins) == 2 && twins[0].X == -twins[1].X
	if mixed == red || !mirrored || twins[0].Radius != 0.15 || twins[0].Colour != mixed {
		t.Fatalf("a mirrored dot laid %+v", twins)
	}
	if r.press(slices.Concat(repeat("a", 3), repeat("s", 24), []string{"e"})...); s.Brush.Colour != red {
		t.Errorf("the eyedropper took %v from the shaded red stripe", s.Brush.Colour)
	}
	if r.press("y"); s.Brush.Colour != mixed {
		t.Errorf("the recent colour is %v", s.Brush.Colour)
	}
	r.press(".", ".", ".", ".", "+", "p", "space", "space")
	if r.dots()[len(r.dots())-1].Z >= 0 || r.party().Portrait().Pose != 1 || s.Framing.Zoom != 2 {
		t.Errorf("from behind, it painted %+v", r.dots()[len(r.dots())-1])
	}
	all := r.dots()
	if r.press(append(repeat("d", 60), "f")...); !slices.Equal(r.dots(), []dotlog.Dot{dotlog.Fill(mixed)}) {
		t.Errorf("a fill left %d dots", len(r.dots()))
	}
	if r.press("u", "u", "r", "v"); !slices.Equal(r.dots(), all) || !r.frame.Look.ASCII {
		t.Errorf("two undos and a redo left %d dots of %d", len(r.dots()), len(all))
	}
}

func TestADollGoesOutAndComesBack(t *testing.T) {
	r := bareStudio(t, live.Solo)
	r.press("f", "x", "w", "w", "w", "x")
	want := r.dots()
	r.env.Terminal.Cell = image.Pt(8, 16) // text is written as text, even in pixels
	r.env.Apply()
	r.press("g", "enter", "enter")
	code := r.text()
	r.press("esc", "down", "enter", "down", "enter", "down", "enter", "down", "enter", "esc", "esc")
	_, picture := r.exported(".png")
	_, ansi := r.exported(".ans")
	_, film := r.exported(".gif")
	file, _ := r.exported(".dots")
	decoded, err := png.Decode(bytes.NewReader(picture))
	strokes, filmErr := gif.DecodeAll(bytes.NewReader(film))
	if err != nil || filmErr != nil || len(strokes.Image) < 10 {
		t.Fatal(err, filmErr)
	}
	if red, green, _, _ := decoded.At(256, 256).RGBA(); red < 3*green || !strings.Contains(string(ansi), "▀") {
		t.Errorf("the PNG's middle is %v; or the ANSI text is blank", decoded.At(256, 256))
	}
	for _, load := range []func(){
		func() { r.press("g"); r.clickOn(".dots"); r.choose("Paint on a copy") },
		func() { r.openLoadBox(); r.send(tea.PasteMsg{Content: code}) },
		func() { r.openLoadBox(); r.send(tea.PasteMsg{Content: "'" + file + "' "}) },
	} {
		if r.startAfresh(); !slices.Equal(r.dots(), []dotlog.Dot{dotlog.Fill(doll.White)}) {
			t.Fatal("a new doll is not white")
		}
		if load(); !slices.Equal(r.dots(), want) {
			t.Fatalf("it did not come back:\n%s", r.text())
		}
	}
	r.openLoadBox()
	r.send(tea.PasteMsg{Content: saves.EncodeHero(r.party().Session.Hero())})
	r.want("it is a hero's")

	r.leaveGame()
	heroes, _ := r.env.Store.Heroes()
	if saved, err := heroes[0].Doll(); err != nil || !slices.Equal(saved, want) {
		t.Fatalf("the hero's portrait has %d dots, %v", len(saved), err)
	}
}

func TestALargeDollOffersTheFile(t *testing.T) {
	r := bareStudio(t, live.Solo)
	r.party().Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: scribble(1000)})
	r.refresh()
	r.press("g", "enter", "enter")
	r.want("too much paint")
	r.want("Write a .dots file")
}

// scribble returns that many dots, all over the doll's front.
func scribble(dots int) (log []dotlog.Dot) {
	for i := 0; len(log) < dots; i++ {
		brush := doll.Brush{Colour: doll.Inks()[i%16].Colour, Radius: doll.Radii()[i%3]}
		at := doll.Spot{X: float64(i*37%100-50) / 100, Y: float64(i*11%151-75) / 100}
		log = append(log, new(doll.Stroke).To(at, doll.Camera{}.Lens(), brush)...)
	}
	return log
}

// studioOf returns the host of a studio, with that many friends who each have a doll of that many dots.
func studioOf(tb testing.TB, friends, dots int) *rig {
	host := bareStudio(tb, live.Host)
	host.party().Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: scribble(dots)})
	everyone := []*rig{host}
	for i := range friends {
		friend := host.newFriend(fmt.Sprint("Friend ", i))
		everyone = append(everyone, friend)
		friend.party().Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: scribble(dots)})
	}
	for _, r := range everyone {
		r.refresh()
		r.until("the dolls arrive", func(*play.View) bool { return r.hasDots((friends + 1) * dots) })
	}
	return host
}

func (r *rig) newFriend(name string) *rig {
	friend := newRig(r.TB, live.Join, name, func(o *live.Options) { o.Address = r.party().Invitation.Addresses[0] })
	friend.party().Session.Send(studio.Brushwork{Verb: studio.Undo})
	return friend
}

func (r *rig) hasDots(total int) bool {
	for _, d := range r.party().Dolls {
		total -= len(d.Dots)
	}
	return total == 0
}

func TestSixteenDollsFitTheSmallestWindow(t *testing.T) {
	r := studioOf(t, 15, 1)
	for _, size := range []image.Point{{80, 24}, {120, 40}} {
		r.send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		if got := len(r.game.studio().Friends); got != 15 || strings.Count(r.text(), "Frie") < 15 {
			t.Fatalf("%d dolls are drawn:\n%s", got, r.text())
		}
	}
}

// BenchmarkStudioFrame is a frame at 120×40 while one dot a frame is laid on a log of that length.
func BenchmarkStudioFrame(b *testing.B) {
	for _, dots := range []int{2000, dotlog.MaxDots} {
		b.Run(fmt.Sprint(dots), func(b *testing.B) {
			const spare = 500
			r, log := studioOf(b, 0, 0), scribble(dots)
			for i := 0; b.Loop(); i++ {
				if i%spare == 0 {
					b.StopTimer()
					r.party().Session.Send(studio.Brushwork{Verb: studio.Replace, Dots: log[:dots-spare]})
					r.refresh()
					for !r.game.studio().Painter.Picture.Skin.Bake(r.party().Portrait().Picture) {
						r.draw()
					}
					b.StartTimer()
				}
				r.party().Session.Send(studio.Brushwork{Verb: studio.GoOn, Dots: log[dots-spare+i%spare:][:1]})
				r.refresh()
			}
		})
	}
}

// BenchmarkLateJoiner is from starting to join, over QUIC on loopback, to ten dolls of 2,000 dots baked and drawn.
func BenchmarkLateJoiner(b *testing.B) {
	host := studioOf(b, 9, 2000)
	var slowest time.Duration
	for b.Loop() {
		late := host.newFriend("Late")
		for baked := false; !baked; {
			<-late.party().Session.Changed()
			began := time.Now()
			late.refresh()
			slowest, baked = max(slowest, time.Since(began)), late.hasDots(10*2000)
			for _, d := range late.party().Dolls {
				baked = baked && (d.Mine || late.game.studio().Friends[d.ID].Skin.Bake(d.Picture))
			}
		}
		b.StopTimer()
		late.leaveGame()
		b.StartTimer()
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest-frame")
}

func TestANewDollComesDressedAndChangesItsOutfitInThreeKeys(t *testing.T) {
	r, wardrobe := newRig(t, live.Solo, "Ada", inStudio), packtest.BuiltIn().Wardrobe
	if !slices.Equal(r.dots(), wardrobe.Dressed("Warden")) {
		t.Fatalf("it has %d dots", len(r.dots()))
	}
	if strings.Contains(r.text(), "Tallowgate") {
		t.Errorf("the studio tells of the dungeon:\n%s", r.text())
	}
	r.press("9", "left", "enter")
	last := wardrobe.Outfits[len(wardrobe.Outfits)-1]
	got, want := likeness.Of(doll.Baked(r.dots())), likeness.Of(doll.Baked(wardrobe.Dressed(last.Name)))
	if !reflect.DeepEqual(got, want) {
		t.Errorf("it does not look like the %s", last.Name)
	}
}

func TestAFilledPartReachesTheHero(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.env.Open(r.game.studio())
	r.refresh()
	r.pointAt(0, 0.15)
	r.press("/")
	if r.refresh(); r.party().Likenesses[0].Coat != easel.Colour(r.game.studio().Painter.Brush.Colour) {
		t.Errorf("its coat is %06x", r.party().Likenesses[0].Coat)
	}
}

func TestBareHandsHaveTheSkinOfTheFace(t *testing.T) {
	wardrobe := packtest.BuiltIn().Wardrobe
	lamplighter := wardrobe.Outfits[1]
	for _, face := range wardrobe.Faces {
		skin := face.With(doll.Outfit{})[0].Colour
		if hand := doll.Baked(lamplighter.With(face)).At(doll.WholeArm.Point(0, 0.97)); hand != skin {
			t.Errorf("%s has skin of %v, and hands of %v", face.Name, skin, hand)
		}
	}
}
