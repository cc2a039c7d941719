package hide

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/game/stage"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
)

// control takes the keys and the mouse.
func (h *Model) control(msg tea.Msg) {
	if h.painting {
		escaped := h.Painter.Update(msg)
		if escaped {
			h.stopPainting()
		}
		return
	}
	switch msg := msg.(type) {
	case keys.Press:
		h.press(msg)
	case tea.MouseClickMsg:
		h.click(image.Pt(msg.X, msg.Y), msg.Button)
	case tea.MouseWheelMsg:
		h.wheel(menu.WheelSteps(msg))
	default:
		h.lobby.Update(msg) // what the mouse does to its entries
	}
}

func (h *Model) press(p keys.Press) {
	motion, steers := h.motionOf(p.Name)
	switch action := h.env.Keys.Action(p.Name); {
	case p.Name == "esc" && h.viewpoint > 0:
		h.viewpoint = 0
	case p.Name == "esc":
		h.env.Open(&menu.Model{Env: h.env, Title: "Hide-and-seek", Width: 56, Entries: h.menuEntries})
	case h.View.Scene == nil:
	case p.Name == "?":
		h.openHelp()
	case action == keys.Chat:
		h.party.OpenChat()
	case action == keys.Roster:
		h.party.OpenRoster()
	case p.Name == "v":
		h.switchLook()
	case h.View.Phase == hide.Lobby:
		h.lobby.Update(p)
	case steers:
		h.steer(p.Name, motion)
	case p.Event.Mod.Contains(tea.ModShift):
		h.use(p.Name, -1)
	default:
		h.use(p.Name, 1)
	}
}

func (h *Model) release(name string) {
	halt := h.steering.Release(name, h.env.Now())
	if halt {
		h.intend(hide.Intent{Verb: hide.StandFast})
	}
}

// repeats reports whether a key acts each time that it comes, however fast.
func (h *Model) repeats(name string) bool {
	_, steers := h.motionOf(name)
	return steers || name == "p" || name == "x" || name == "tab" ||
		name == "space" && (h.View.Hunting() || h.View.Phase == hide.Reveal)
}

// motionOf returns which way a key steers.
func (h *Model) motionOf(name string) (stage.Motion, bool) {
	if m, ok := map[keys.Action]stage.Motion{
		keys.Up: {Ahead: 1}, keys.Down: {Ahead: -1}, keys.Left: {Turn: 1}, keys.Right: {Turn: -1},
	}[h.env.Keys.Action(name)]; ok {
		return m, true
	}
	rise := stage.Motion{Tilt: 1}
	if h.View.InDoll() {
		rise = stage.Motion{Climb: 1}
	}
	sink := stage.Motion{Tilt: -rise.Tilt, Climb: -rise.Climb}
	m, ok := map[string]stage.Motion{
		",": {Right: -1}, "q": {Right: -1}, ".": {Right: 1}, "e": {Right: 1}, "r": rise,
		"pgup": rise, "f": sink, "pgdown": sink,
	}[name]
	return m, ok
}

func (h *Model) switchLook() {
	if h.View.Hunting() {
		h.party.Note("A hunter's look is fixed until the hunt is over.")
	} else {
		h.env.ToggleASCII()
	}
}

func (h *Model) steer(name string, m stage.Motion) {
	const orbitBy, dollyBy = 8, 0.4
	switch {
	case h.View.Phase == hide.Reveal && m.Turn != 0:
		if hiders := h.hiders(); len(hiders) > 0 {
			h.picked = menu.Cycle(hiders, h.onShow(), -int(m.Turn)).ID
		}
	case h.walks():
		h.steering.HasReleases = h.env.KeyReleases
		motion, moves := h.steering.Press(name, m, h.env.Now())
		if moves {
			h.intend(hide.Intent{Verb: hide.Move, Motion: motion})
		}
	default:
		h.preview = orbit{
			h.preview.heading - orbitBy*(m.Turn-m.Right),
			min(max(h.preview.distance-dollyBy*m.Ahead, nearestPreview), furthestPreview),
		}
	}
}

// use takes a key that does not steer. Those for the next of something go that many on.
func (h *Model) use(name string, by int) {
	const spinBy = 45
	switch v := h.View; {
	case name == "enter":
		h.intend(hide.Intent{Verb: hide.BeReady, On: !v.Me.Ready})
	case name == "tab":
		h.nextViewpoint(by)
	case name == "!":
		h.intend(hide.Intent{Verb: hide.Call})
	case name == "c" && v.Phase >= hide.Reveal:
		h.photograph()
	case name == "space" && v.Phase == hide.Reveal && !v.Gallery:
		h.vote()
	case name == "space" && v.Hunting():
		h.shoot(h.Vista.Middle())
	case !v.InDoll():
	case name == "space":
		h.startPainting()
	case name == "y" && v.Me.Decoy == hide.DecoyInHand:
		h.intend(hide.Intent{Verb: hide.LeaveDecoy})
		h.party.Note("Your twin stays here. Walk away, and hide for real.")
	case name == "p":
		h.intend(hide.Intent{
			Verb: hide.Daub,
			Work: studio.Brushwork{Verb: studio.Strike, Pose: menu.Round(v.Own.Pose, by, int(doll.CommonPoses))},
		})
	case name == "x":
		h.intend(hide.Intent{Verb: hide.Spin, Motion: stage.Motion{Turn: spinBy * float64(by)}})
	}
}

// shoot fires into the picture that is on the screen, though the room may have moved on since.
func (h *Model) shoot(cell image.Point) {
	const markShows = 600 * time.Millisecond
	h.pressedAt = h.env.Now()
	if h.Vista.Shown.Scene == nil || !h.walks() || h.View.Reload > 0 || h.View.Me.Shots == 0 {
		return
	}
	h.shot = shotMark{cell, h.env.Now().Add(markShows)}
	h.intend(hide.Intent{Verb: hide.Shoot, Aim: h.Vista.AimAt(cell), Sight: h.Vista.Shown})
}

// vote ignores a hunter who is still firing as the hunt ends, until the key has rested.
func (h *Model) vote() {
	const rest = 700 * time.Millisecond
	if now := h.env.Now(); h.View.Elapsed < hide.VotesOpen || now.Sub(h.pressedAt) < rest {
		h.pressedAt = now
		return
	}
	h.intend(hide.Intent{Verb: hide.VoteFor, Who: h.onShow().ID})
}

// wheel turns.
func (h *Model) wheel(by int) {
	const notch = 15
	if h.walks() {
		h.intend(hide.Intent{Verb: hide.Move, Motion: stage.Motion{Turn: -notch * float64(by)}})
	} else if h.View.Phase != hide.Lobby {
		h.steer("", stage.Motion{Turn: -float64(by)})
	}
}

// click shoots with a hunter's left button, and otherwise walks there.
func (h *Model) click(cell image.Point, button tea.MouseButton) {
	shown := h.Vista.Shown
	switch {
	case !cell.In(h.Vista.Area) || shown.Scene == nil || !h.walks():
	case button == tea.MouseLeft && h.View.Hunting():
		h.shoot(cell)
	default:
		met := shown.Scene.Meet(shown.Camera, h.Vista.AimAt(cell))
		standOff := 0.2
		if !h.View.InDoll() {
			standOff = 1.5 // to see it, and not to touch it
		}
		h.intend(hide.Intent{Verb: hide.WalkTo, To: met.At.Plus(met.Normal.Times(standOff)), On: h.View.InDoll()})
	}
}
