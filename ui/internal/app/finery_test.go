package app

import (
	"image"
	"slices"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/live"
)

// veteran has got past the first boss, and has lit the first lamp.
func veteran(t *testing.T) *rig {
	return newRig(t, live.Host, "Ada", func(o *live.Options) {
		hero := o.Slot.Hero
		hero.Camp, hero.Light = 4, 5
		o.Slot = store.Open(t.TempDir()).Adopt(hero)
	})
}

func TestAFriendSeesTheHatAndThePropThatAHeroHasEarnedAndItsCodeKeepsThem(t *testing.T) {
	ada, all := veteran(t), content.BuiltIn().Keepsakes
	bo := ada.newFriend("Bo")
	ada.press("esc")
	ada.choose("Your hero")
	ada.choose("Hats and props")
	ada.want("bow, too")
	ada.choose("Candle crown")
	ada.choose("Red balloon")
	withUnearned := ada.party().View.Me.Finery.Set().With(all.ByName("Halo").ID)
	ada.party().Do(play.Intent{Verb: play.Wear, Keepsakes: withUnearned})

	want := content.Finery{content.Hat: all.ByName("Candle crown"), content.Prop: all.ByName("Red balloon")}
	bo.until("Ada wears both", func(v *play.View) bool { return v.Heroes[0].Finery == want })
	if worn := ada.party().Session.Hero().Keepsakes; worn != want.Set() {
		t.Errorf("her record has %v", all.In(worn).Names())
	}
}

func TestABossTeachesOnePose(t *testing.T) {
	r := veteran(t)
	r.open(r.game.studio())
	r.press(slices.Repeat([]string{"p"}, int(doll.CommonPoses))...)
	if pose := r.party().Portrait().Pose; pose.String() != "bow" {
		t.Errorf("after the common poses comes %v", pose)
	}
	r.press("p")
	if pose := r.party().Portrait().Pose; pose != 0 {
		t.Errorf("then comes %v", pose)
	}
}

// showsFace reports whether the small bust of a likeness is in a part of the screen.
func (r *rig) showsFace(face *likeness.Likeness, area image.Rectangle) bool {
	want := canvas.Canvas{Look: r.frame.Look}
	want.Reset(face.Busts[1].Size.X, face.Busts[1].Size.Y, canvas.Style{})
	face.PrintFace(&want, image.Point{}, 1, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			same := true
			for i := range face.Busts[1].Size.X {
				same = same && r.frame.StyleAt(x+i, y) == want.StyleAt(i, 1) // the row of the eyes
			}
			if same {
				return true
			}
		}
	}
	return false
}

func TestAFaceIsBesideItsWordsWhileTheyAreNews(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.clock = r.clock.Add(time.Minute)
	face, notes := r.env.Art.Outfit(r.party().View.Me.Job), image.Rect(0, 20, 4, 23)
	r.press("t", "h", "i", "enter")
	if r.want("Ada: hi"); !r.showsFace(face, notes) {
		t.Errorf("there is no face:\n%s", r.text())
	}
	r.clock = r.clock.Add(time.Minute)
	r.draw()
	if r.draw(); r.showsFace(face, notes) {
		t.Error("the face stays")
	}
}

func TestTheDollThatWinsDrawItStandsInTown(t *testing.T) {
	r := newRig(t, live.Host, "Ada", timeless)
	pirate, rules := r.env.Pack.Wardrobe.Dressed("Pirate"), draw.UsualRules()
	rules.Rounds = 1
	r.party().Session.Send(input.Move{To: draw.ID})
	r.party().Session.Send(draw.Intent{Verb: draw.SetRules, Rules: rules})
	r.party().Session.Send(draw.Intent{Verb: draw.BeginMatch})
	work := studio.Brushwork{Verb: studio.BeginStroke, Dots: pirate}
	r.party().Session.Send(draw.Intent{Verb: draw.PaintEntry, Work: work})
	for mode.As[draw.View](r.party().ModeView).Phase != draw.Album {
		r.party().Session.Send(draw.Intent{Verb: draw.BeDone, On: true})
		if r.pass(tick.Second); r.played > time.Hour {
			t.Fatalf("the match never ends:\n%s", r.text())
		}
	}
	r.party().Session.Send(input.Move{To: mode.Dungeon})
	r.pass(tick.Second)
	if !r.showsFace(likeness.Of(doll.Baked(pirate)), image.Rect(0, 0, 80, 30)) {
		t.Errorf("no pirate stands there:\n%s", r.text())
	}
}
