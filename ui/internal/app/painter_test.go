package app

import (
	"image"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/ui/internal/live"
)

func smallStudio(t *testing.T, way live.Way) *rig {
	r := bareStudio(t, way)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

func (r *rig) drag(from, to image.Point) {
	r.send(tea.MouseClickMsg{X: from.X, Y: from.Y, Button: tea.MouseLeft})
	r.send(tea.MouseMotionMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
	r.send(tea.MouseReleaseMsg{X: to.X, Y: to.Y, Button: tea.MouseLeft})
}

// pointAt moves the mouse to a spot, with no button down.
func (r *rig) pointAt(x, y float64) {
	at := r.mouseAt(x, y)
	r.send(tea.MouseMotionMsg{X: at.X, Y: at.Y})
}

// paintedPixels counts the doll's pixels that have paint on them.
func (r *rig) paintedPixels() (painted int) {
	f, skin := r.game.studio().Painter.Framing, doll.Baked(r.dots())
	for i := range f.Area.Dx() * 2 * f.Area.Dy() {
		hit, ok := f.Lens().At(f.SpotAt(image.Pt(i%f.Area.Dx(), i/f.Area.Dx())))
		if ok && skin.At(hit.Rest) != doll.White {
			painted++
		}
	}
	return painted
}

func TestTheFinestBrushPaintsWhatThePainterSees(t *testing.T) {
	r := smallStudio(t, live.Solo)
	r.press("1", "up", "space", "space")
	pixel := r.game.studio().Painter.Framing.Pixel()
	if painted := r.paintedPixels(); painted != 1 || float64(r.dots()[0].Radius) < pixel/2 {
		t.Fatalf("one dot by keyboard painted %d pixels, with %v", painted, r.dots())
	}
	r.press("up", "space", "space", "up", "space", "space")
	if painted := r.paintedPixels(); painted != 3 {
		t.Fatalf("three dots, one above another, painted %d pixels", painted)
	}
	for _, cell := range []image.Point{{}, {8, 16}} {
		r.env.Terminal.Cell = cell
		r.env.Apply()
		r.party().Session.Send(studio.Brushwork{Verb: studio.Replace})
		at := r.mouseAt(0, 0.15)
		r.drag(image.Pt(at.X, at.Y), image.Pt(at.X, at.Y))
		if len(r.dots()) != 1 {
			t.Errorf("with cells of %v, a click lays %v", cell, r.dots())
		}
		r.drag(image.Pt(at.X-2, at.Y), image.Pt(at.X+2, at.Y))
		strays := func(d dotlog.Dot) bool { return math.Abs(float64(d.Y-r.dots()[0].Y)) > 0.003 }
		if slices.ContainsFunc(r.dots(), strays) {
			t.Errorf("with cells of %v, a drag is not one line: %v", cell, r.dots())
		}
	}
}

func TestAnASCIIDollComesBackFromItsCodeAndFileAndShowsOnAFriendsScreen(t *testing.T) {
	r := smallStudio(t, live.Host)
	r.press("#", "%", "f", "tab")
	r.pointAt(-0.08, 0.2)
	r.press("i", "H", "e", "l", "p", "backspace", "l", "o", "é", "esc")
	r.want("only ASCII")
	r.want("%Hello")
	r.env.Terminal.Cell = image.Pt(8, 16)
	r.env.Apply()
	r.refresh()
	r.want("Hello") // as text, over the pixels

	code, err := saves.EncodeDoll(r.dots())
	fromCode, _ := saves.DecodeDoll([]byte(code))
	file, _ := saves.EncodeDots(r.dots())
	fromFile, _ := saves.ReadDoll(file)
	if !slices.Equal(fromCode, r.dots()) || !slices.Equal(fromFile, r.dots()) {
		t.Fatalf("the doll changed on the way: %v", err)
	}

	friend := r.newFriend("Bo")
	friend.until("the doll arrives", func(*play.View) bool { return friend.hasDots(len(r.dots())) })
	friend.want("Hello")
	friend.press("@")
	friend.want("Ada's doll")
	friend.want("%%%%%%%%")
	friend.press(slices.Repeat([]string{"right"}, 12)...)
	if strings.Contains(friend.text(), "H") {
		t.Errorf("the word shows from behind:\n%s", friend.text())
	}
}

func TestAPartIsFilledAloneAndPaintGoesThrough(t *testing.T) {
	r := smallStudio(t, live.Solo)
	colourAt := func(yaw, y float64) dotlog.Colour {
		hit, _ := doll.Camera{Yaw: yaw}.Lens().At(doll.Spot{Y: y})
		return doll.Baked(r.dots()).At(hit.Rest)
	}
	r.pointAt(0, 0.6)
	r.press("/")
	if colourAt(180, 0.6) == doll.White || colourAt(0, 0.15) != doll.White {
		t.Error("the fill is not of the whole head and nothing else")
	}
	r.pointAt(0, 0.15)
	r.press(";", "space", "space")
	if colourAt(180, 0.15) == doll.White {
		t.Error("the dot did not come out at the back")
	}
}

func TestThePickerTakesSaturationAndHex(t *testing.T) {
	r := smallStudio(t, live.Solo)
	brush := &r.game.studio().Painter.Brush
	r.press(slices.Concat([]string{"c"}, slices.Repeat([]string{"-"}, 12), []string{"enter"})...)
	if c := brush.Colour; c[0] != c[1] || c[1] != c[2] {
		t.Errorf("with no saturation the colour is %v", c)
	}
	for typed, want := range map[string]dotlog.Colour{"#12AB9f": {0x12, 0xab, 0x9f}, "f80": {0xff, 0x88, 0}} {
		r.press(slices.Concat([]string{"c", "#"}, strings.Split(typed, ""), []string{"enter"})...)
		if brush.Colour != want {
			t.Errorf("%s gave %v", typed, brush.Colour)
		}
	}
	r.press("c", "#", "1", "2", "3", "4", "5", "enter")
	r.want("six hex digits")
}

func TestQuickTapsAllCountAndShiftGoesBack(t *testing.T) {
	r := smallStudio(t, live.Solo)
	p := r.game.studio().Painter
	r.keys(60*time.Millisecond, "tab", "tab", "tab", "tab", "shift+tab", "p", "p", "p", "space", "space")
	r.send(tea.KeyPressMsg{Code: 'p', Text: "P", Mod: tea.ModShift})
	if p.Brush.Colour != doll.Inks()[7].Colour || r.party().Portrait().Pose != 2 || p.PenDown() {
		t.Errorf("the ink is %v, the pose %v, and the pen down: %v",
			p.Brush.Colour, r.party().Portrait().Pose, p.PenDown())
	}
	r.press("f")
	r.keys(40*time.Millisecond, slices.Repeat([]string{"left", "space", "right", "space"}, 20)...)
	if r.press(slices.Repeat([]string{"u"}, 19)...); len(r.dots()) == 1 || p.PenDown() {
		t.Errorf("of 20 strokes in a hurry, some were lost")
	}
	r.keys(30*time.Millisecond, slices.Repeat([]string{"space"}, 10)...)
	if !p.PenDown() {
		t.Error("a Space that is held lifted the pen again")
	}
}

func TestTheWheelZoomsOnWhatIsUnderTheMouse(t *testing.T) {
	r := smallStudio(t, live.Solo)
	f, at := &r.game.studio().Painter.Framing, r.mouseAt(0.1, 0.6)
	before := f.SpotOf(image.Pt(at.X, at.Y))
	for range 4 {
		r.send(tea.MouseWheelMsg{X: at.X, Y: at.Y, Button: tea.MouseWheelUp})
	}
	if r.want("×4"); f.CellOf(before) != image.Pt(at.X, at.Y) {
		t.Errorf("what was at %v is at %v", at, f.CellOf(before))
	}
	r.want("╰─") // the frame of the whole doll
}

func TestTheLoadBoxTakesAPathAsItIsTypedOrDropped(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("these are a Unix shell's ways")
	}
	home, want := t.TempDir(), []dotlog.Dot{dotlog.Fill(doll.Inks()[5].Colour)}
	t.Setenv("HOME", home)
	path := filepath.Join(home, "Bo's doll (2).dots")
	file, _ := saves.EncodeDots(want)
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	r := smallStudio(t, live.Solo)
	for _, text := range []string{
		path, "~/Bo's doll (2).dots", `~/Bo\'s\ doll\ \(2\).dots `, `"$HOME/Bo's doll (2).dots"`,
		"'" + home + `/Bo'\''s doll (2).dots' `, (&url.URL{Scheme: "file", Path: path}).String() + "\r\n",
	} {
		r.startAfresh()
		r.openLoadBox()
		r.send(tea.PasteMsg{Content: text})
		if !slices.Equal(r.dots(), want) {
			t.Fatalf("%q:\n%s", text, r.text())
		}
	}
	r.openLoadBox()
	r.send(tea.PasteMsg{Content: "~/gone.dots"})
	r.want("there is no such file")
}
