package app

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screen"
	hidescreen "lanternfall/ui/internal/screens/hide"
)

// hideUntil takes the room to hide-and-seek against one bot, in the library,
// and is ready for each phase until that one.
func (r *rig) hideUntil(phase hide.Phase, style hide.Style) {
	r.Helper()
	send := r.party().Session.Send
	rules := hide.Rules{Style: style, HideTime: 60 * tick.Second, HuntTime: mode.LongestPhase, Bots: 1, Stage: 1}
	send(input.Move{To: hide.ID})
	send(hide.Intent{Verb: hide.SetRules, Rules: rules})
	if phase > hide.Lobby {
		send(hide.Intent{Verb: hide.BeginMatch})
	}
	var f live.Frame
	for r.party().Session.Read(&f); mode.As[hide.View](f.ModeView).Phase < phase; r.party().Session.Read(&f) {
		if mode.As[hide.View](f.ModeView).Phase == hide.Hunt {
			send(hide.Intent{Verb: hide.Shoot, Aim: stage.Aim{Y: 0.6}})
		}
		if !mode.As[hide.View](f.ModeView).Me.Ready {
			send(hide.Intent{Verb: hide.BeReady, On: true})
		}
		r.tick()
	}
	r.refresh()
}

func TestTheTitleLeadsStraightToARoundAgainstBots(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", func(o *live.Options) { o.Mode = hide.ID })
	r.want("Playing: Ada, Moth, Wick, Tallow")
	r.press("enter")
	r.want("Hide! Walk up to a wall")
	r.toTitle("")
	r.send(tea.WindowSizeMsg{Width: screen.MinWidth, Height: screen.MinHeight})
	r.choose("Paint games")
	r.want("Hide-and-seek")
}

func TestTheKeyboardAloneWalksPosesAndPaintsInPlace(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Hiding, hide.Classic)
	v := r.game.hide().View
	start := v.Body.Doll
	r.press("w")
	r.pass(tick.Second)
	r.press("p", "x", "space", "e", "f", "space", "up", "up", "up", "up", "up", "up", "esc", "esc")
	framing := r.game.hide().Painter.Framing
	behind := v.Scene.Easel(v.Body.Doll, 0, 0).Behind(framing.SpotOf(framing.CellOf(framing.Centre)))
	d := v.Body.Doll
	if d.At.Z <= start.At.Z || d.Pose != 1 || d.Heading != 45 || len(v.Own.Dots) < 3 || v.Own.Dots[0].Colour != behind {
		t.Fatalf("the doll is %+v, with %+v on it", d, v.Own.Dots)
	}
	if portrait := r.party().Portrait(); len(portrait.Dots) > 0 || portrait.Pose != 0 {
		t.Errorf("the portrait became %+v", portrait)
	}
	r.press("tab")
	if r.want("This is what a hunter sees"); r.game.hide().Vista.Shown.Figures[0].Outline != (stage.Colour{}) {
		t.Error("the preview has an outline that no hunter would see")
	}
}

func TestAClickWalksADollRightUpToWhatItPointsAt(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Hiding, hide.Classic)
	v, shown, cell := r.game.hide().View, &r.game.hide().Vista, image.Pt(30, 12)
	target := v.Scene.Meet(shown.Shown.Camera, shown.AimAt(cell)).At
	r.send(tea.MouseClickMsg{X: cell.X, Y: cell.Y, Button: tea.MouseLeft})
	r.pass(10 * tick.Second)
	if target.Y = v.Body.Doll.At.Y; v.Moving || target.Minus(v.Body.Doll.At).Length() > 0.7 {
		t.Errorf("the doll is at %v, and the click was on %v", v.Body.Doll.At, target)
	}
}

func TestAHuntersPictureIsOfTheEmptyRoomWhileOthersHide(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Scores, hide.Classic)
	r.press("enter")
	r.want("You hunt next")
	shown, v := &r.game.hide().Vista, r.game.hide().View
	r.press("tab", "space")
	var empty stage.Eye
	empty.Draw(stage.Sight{Scene: v.Scene, Camera: v.Body.Eyes(), Seconds: shown.Shown.Seconds}, shown.Eye.Format)
	for i, p := range empty.Pixels {
		if shown.Eye.Pixels[i] != p {
			t.Fatalf("pixel %d is not the empty room's", i)
		}
	}
	if strings.Contains(r.text(), "Moth") {
		t.Errorf("the screen speaks of the hider:\n%s", r.text())
	}
}

func TestAHuntersPictureIsCappedAndItsLookFixed(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Hunt, hide.Double)
	r.press("v")
	r.want("look is fixed")
	h := r.game.hide()
	for _, size := range []image.Point{{80, 24}, {120, 41}, {121, 70}, {240, 30}, {240, 70}} {
		r.send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		f := h.Vista.Eye.Format
		if f.Look != stage.TrueColour || f.Cap != r.game.hide().View.Eyes.Sharpness || f.Cap > 240 ||
			f.Pixels().X != 2*size.X {
			t.Errorf("at %v the picture is %+v, over %v", size, f, h.Vista.Area)
		}
	}
}

func TestWithNoFlashingAStillSceneLeavesTheCanvasAlone(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.env.Settings.Flashing = false
	r.env.Apply()
	r.hideUntil(hide.Lobby, hide.Classic)
	r.clock = r.clock.Add(time.Minute)
	r.refresh()
	before, clock := r.frame.String(), r.game.hide().View.Now
	r.clock = r.clock.Add(time.Minute)
	r.pass(5)
	if r.game.hide().View.Now == clock || r.frame.String() != before {
		t.Error("the canvas changed")
	}
}

func TestACampsMenuLeadsToHideAndSeekAndBack(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	r.press("esc")
	r.choose("The party")
	r.choose("Go to hide-and-seek")
	r.want("Everyone wins an item")
	r.press("esc")
	r.choose("Go to town")
	r.want("Potion")
}

// tick moves the game's clock on by hand.
func (r *rig) tick() {
	r.played += tick.Length
	r.party().Session.Send(input.Time(r.played))
}

// pass lets so many ticks of a timeless game go by at once.
func (r *rig) pass(ticks tick.Count) {
	for range ticks {
		r.tick()
	}
	r.refresh()
}

func TestAHiderIsToldWhereTheHunterIs(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Hunt, hide.Classic)
	r.clock = r.clock.Add(time.Minute) // the banner goes
	r.pass(2 * tick.Second)
	r.want("Moth")
}

func TestAShotThatComesLateIsNoVoteAndADisguiseCanBeSaved(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.hideUntil(hide.Reveal, hide.Double)
	v := r.game.hide().View
	r.press("right")
	for range 8 {
		r.keys(400*time.Millisecond, "space")
		r.pass(tick.Second / 2)
	}
	if v.Me.Vote != 0 {
		t.Fatal("a key that never rested has voted")
	}
	if r.press("space"); v.Me.Vote != -1 {
		t.Fatalf("the vote is for %d", v.Me.Vote)
	}
	r.commands = nil
	r.press("c")
	r.finishCommands()
	paths, _ := filepath.Glob(r.env.Store.Path("exports", "Moth-disguise-*.png"))
	if len(paths) != 1 {
		t.Fatalf("%d pictures were written:\n%s", len(paths), r.text())
	}
	file, _ := os.ReadFile(paths[0])
	if _, err := png.Decode(strings.NewReader(string(file))); err != nil {
		t.Error(err)
	}
	r.press("enter")
	figures := r.game.hide().Vista.Shown.Figures
	if r.game.hide().Vista.Shown.Scene != r.env.Pack.Stages.Podium.Scene ||
		!slices.ContainsFunc(figures, func(f stage.Figure) bool { return f.Name == "Ada" }) {
		t.Errorf("the scores have no podium with Ada on it:\n%s", r.text())
	}
}

func (g *game) hide() *hidescreen.Model { return g.screens[hide.ID].(*hidescreen.Model) }
