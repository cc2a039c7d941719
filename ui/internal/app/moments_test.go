package app

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/photo"
	"lanternfall/ui/internal/reel"
)

func (r *rig) control(key rune) {
	r.clock = r.clock.Add(time.Second / 20)
	r.send(tea.KeyPressMsg{Code: key, Mod: tea.ModCtrl})
}

// film draws ten frames a second for a while.
func (r *rig) film(while time.Duration) {
	for range while / (time.Second / 10) {
		r.clock = r.clock.Add(time.Second / 10)
		r.game.moments.reel.Clip() // waits until the last frame is packed
		r.refresh()
	}
}

func TestTheLastSecondsAreSeenAgainAndSavedInEachLook(t *testing.T) {
	for look, cell := range map[string]image.Point{"pixels": {9, 18}, "truecolor": {}, "mono": {}} {
		r := newRig(t, live.Solo, "Ada", timeless)
		r.env.Terminal.Cell, r.env.LookName = cell, look
		r.env.Apply()
		r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		r.party().Note("Long ago.")
		r.film(time.Second)
		r.party().Note(strings.Repeat("Lately. ", 40))
		r.film(time.Second)
		r.control('r')
		if r.want("Replay"); strings.Contains(r.text(), "Lately") {
			t.Errorf("%s: it does not begin at the beginning:\n%s", look, r.text())
		}
		r.press("right")
		r.control('s')
		r.toTitle("") // at once
		_, file := r.exported(".gif")
		film, err := gif.DecodeAll(bytes.NewReader(file))
		if err != nil || len(film.Image) < 20 || film.Config.Width != 80*photo.Cell.X || len(file) > photo.LargestGIF {
			t.Errorf("%s: a GIF of %d bytes and %d frames: %v", look, len(file), len(film.Image), err)
		}
	}
}

func TestAWipeWaitsToBeSeenAgainAndAnEndingIsAPostcard(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", timeless)
	r.party().Note("Before the fall.")
	r.film(2 * time.Second)
	r.cue(play.Cue{Kind: play.BossSlain})
	r.film(reel.Length + 5*time.Second)
	if got := r.game.moments.reel.Clip().Length(); got > reel.Length+time.Second {
		t.Errorf("the reel is %v long", got)
	}
	r.control('r')
	r.want("Replay, - 4 s")
	r.press("esc")

	r.cue(lostOn(5))
	r.press("c")
	_, file := r.exported(".png")
	if card, err := png.Decode(bytes.NewReader(file)); err != nil || card.Bounds().Dx() < 700 {
		t.Errorf("the postcard: %v", err)
	}
}

func TestAGuestOverSSHIsOfferedNoFile(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", inStudio)
	r.env.Disk = disk.Disk{}
	for _, key := range []string{"g", "enter", "enter"} {
		if r.press(key); strings.Contains(strings.ToLower(r.text()), "write") {
			t.Errorf("it is offered:\n%s", r.text())
		}
	}
}
