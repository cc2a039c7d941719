package app

import (
	"time"

	"lanternfall/game/mode/studio"
	"lanternfall/ui/internal/reel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/replay"
)

// A moment that a screen has marked is kept with a little of what follows, and is then what the keys mean for a while.
const momentRunsOn, momentKeeps = 1500 * time.Millisecond, 30 * time.Second

// moments is what can be seen again.
type moments struct {
	reel     reel.Reel
	marked   reel.Clip
	markedAt time.Time
}

// record leaves out menus and dialogs, so that a moment waits while one is read.
func (a *app) record() {
	g := a.game
	m, now := &g.moments, a.env.Now()
	if top := a.top(); top == g.dungeon || top == g.showing || top == g.screens[studio.ID] {
		m.reel.Take(&a.frame.Canvas, now)
	}
	switch since := now.Sub(m.markedAt); {
	case since > momentKeeps:
		m.marked = nil
	case since > momentRunsOn && m.marked == nil:
		m.marked = m.reel.Clip()
	}
}

func (a *app) markMoment(of string) {
	if a.game != nil {
		a.game.moments.marked, a.game.moments.markedAt = nil, a.env.Now()
		a.game.party.Note("Ctrl+R shows " + of + " again.")
	}
}

// useGameKey takes the keys that mean the same on every screen of a game, and reports whether it was one.
func (a *app) useGameKey(name string) bool {
	if a.game == nil {
		return false
	}
	switch name {
	case replay.ShowKey, replay.SaveKey:
		a.useMoment(name == replay.SaveKey)
	case party.KeepPacksKey:
		a.game.party.KeepPacks()
	default:
		return false
	}
	return true
}

func (a *app) useMoment(save bool) {
	clip := a.game.moments.marked
	if clip == nil {
		clip = a.game.moments.reel.Clip()
	}
	replaying, isReplay := a.top().(*replay.Model)
	if isReplay {
		clip = replaying.Clip
	}
	switch {
	case len(clip) == 0:
		a.say("There is nothing to see again yet.")
	case save:
		a.export(screen.Export{Name: "Moment", Extension: ".gif", Make: clip.GIF})
	case !isReplay:
		a.game.moments.markedAt = time.Time{}
		a.open(replay.New(a.env, clip))
	}
}
