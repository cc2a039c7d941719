package sound

import (
	"slices"
	"testing"

	"lanternfall/game/play"
	"lanternfall/game/tick"
)

func inHunt() *play.HideView {
	me := play.Contestant{ID: 1, Hides: true, Hunts: true}
	return &play.HideView{Phase: play.Hunt, Length: 60 * tick.Second, Me: me, Players: []play.Contestant{me, {ID: 2, Hides: true}}}
}

// causeHideEffects checks that each change of a view makes its one sound, once, and returns the sounds.
func causeHideEffects(t *testing.T) (caused []Effect) {
	t.Helper()
	for want, change := range map[Effect]func(*play.HideView){
		"scatter":   func(v *play.HideView) { v.Phase = play.Hiding },
		"unveil":    func(v *play.HideView) { v.Phase = play.Reveal },
		"victory":   func(v *play.HideView) { v.Phase = play.Podium },
		"gong":      func(*play.HideView) {},
		"caught":    func(v *play.HideView) { v.Me.FoundBy, v.Players[0].FoundBy = 2, 2 },
		"found":     func(v *play.HideView) { v.Players[1].FoundBy = 1 },
		"shot":      func(v *play.HideView) { v.Reload = play.ReloadTime },
		"splat":     func(v *play.HideView) { v.Me.Misses++ },
		"ready":     func(v *play.HideView) { v.Me.Ready = true },
		"countdown": func(v *play.HideView) { v.Elapsed = v.Length - tick.Second },
		"step":      func(v *play.HideView) { v.Body.Feet.X, v.Clock = 1, stepEvery },
		"whistle":   func(v *play.HideView) { v.Whistles = []play.Whistle{{}} },
	} {
		was, v := inHunt(), inHunt()
		if change(v); want == "gong" {
			was.Phase = play.Hiding
		}
		if got := effectsOf(hearHide(was, v, nil)); !slices.Equal(got, []Effect{want}) || len(hearHide(v, v, nil)) > 0 {
			t.Errorf("heard %v, want %s once", got, want)
		}
		caused = append(caused, want)
	}
	return caused
}

func TestAWhistleComesFromItsSide(t *testing.T) {
	v := inHunt()
	v.Body.Heading, v.Whistles = 45, []play.Whistle{{Heading: 135, Near: true}, {Heading: -45}}
	heard := hearHide(inHunt(), v, nil)
	leftPan, near := heard[0].place()
	if rightPan, far := heard[1].place(); leftPan >= 0 || rightPan <= 0 || near <= far {
		t.Errorf("near on the left: %v, %v; far on the right: %v, %v", leftPan, near, rightPan, far)
	}
}
