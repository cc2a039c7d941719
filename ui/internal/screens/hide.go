package screens

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/net/room"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/vista"
)

// hideScreen is hide-and-seek, from its lobby to its scores.
type hideScreen struct {
	*game
	vista    vista.Vista
	easel    *studio
	lobby    *menu
	steering keys.Steering
	news     news

	// was is the last view, for telling what has changed.
	was     play.HideView
	resting bool
	// huntLook is kept for a whole hunt, since a doll that one look hides another may show.
	huntLook stage.Look

	// viewpoint is 0 for the player's own, and otherwise counts along viewpoints.
	viewpoint int
	preview   orbit
	// picked is the doll that the player turned to in the reveal, or 0 to follow the tour.
	picked room.PlayerID
	shot   shotMark
}

// orbit is where a hider stands to judge its own disguise.
type orbit struct{ heading, distance float64 }

const usualPreview, nearestPreview, furthestPreview = 4, 1.5, 10

type shotMark struct {
	cell  image.Point
	until time.Time
}

func newHideScreen(g *game) *hideScreen {
	h := &hideScreen{game: g, easel: newStudio(g)}
	h.easel.round, h.easel.brush.Radius, h.lobby = h, doll.Radii()[2], h.newLobby()
	return h
}

func (h *hideScreen) closed() { h.was, h.vista = play.HideView{}, vista.Vista{} }

func (h *hideScreen) intend(in play.HideIntent) { h.session.With(func(p *peer.Peer) { p.DoHide(in) }) }

// follow keeps the screen with the frame that has just been read.
func (h *hideScreen) follow() {
	v, now := &h.Hide, h.now()
	if v.Scene == nil {
		return
	}
	if v.Scene != h.was.Scene || v.Phase != h.was.Phase || v.InDoll() != h.was.InDoll() {
		h.viewpoint, h.picked, h.shot = 0, 0, shotMark{}
		h.steering.Stop()
	}
	if v.Phase == play.Hunt && h.was.InDoll() && v.Me.FoundBy != 0 && !v.Me.Hunts {
		h.viewpoint = 1 + slices.IndexFunc(v.Lookouts, func(l play.Lookout) bool { return l.ID == v.Me.FoundBy })
	}
	if v.Scene != h.was.Scene {
		h.easel.recent, h.easel.spot = nil, doll.Spot{}
	}
	if i := slices.Index(h.stack, screen(h.easel)); i >= 0 && (!v.InDoll() || v.Scene != h.was.Scene) {
		for len(h.stack) > i {
			h.close()
		}
	}
	if !v.Hunting() || !h.was.Hunting() {
		h.huntLook = vista.LookOf(h.canvas.Look)
	}
	h.announce(now)
	h.speaker.HearHide(&h.was, v, h.Cues, now)
	h.was = *v
	h.was.Players, h.was.Whistles = slices.Clone(v.Players), slices.Clone(v.Whistles) // the view's own will be reused

	if resting := h.top() != screen(h) && h.top() != screen(h.easel) || h.tooSmall(); resting != h.resting {
		h.resting = resting
		h.intend(play.HideIntent{Verb: play.Rest, On: resting})
	}
	if h.top() != screen(h) || h.chat != nil {
		h.steering.Stop()
	} else if m, held := h.steering.Tick(now); held && h.walks() {
		h.intend(play.HideIntent{Verb: play.Move, Motion: m})
	}
}

// look is the poorest of the terminal's, the host's choice and the one that the hunt began in.
func (h *hideScreen) look() stage.Look {
	look := vista.LookOf(h.canvas.Look)
	if h.Hide.Rules.OneLook {
		look = max(look, h.Hide.Rules.Look)
	}
	if h.Hide.Hunting() {
		look = max(look, h.huntLook)
	}
	return look
}

// viewpoints are the views that Tab leads through after the player's own: a hider's preview, then each hunter's.
func (h *hideScreen) viewpoints() (all []play.Lookout) {
	v := &h.Hide
	if v.InDoll() {
		all = append(all, play.Lookout{ID: v.Me.ID, Camera: v.Scene.Round(v.Body.Doll.Middle(), h.preview.heading, h.preview.distance, stage.EyeHeight)})
	}
	return append(all, v.Lookouts...)
}

// watching returns the view that the player has turned to, if it is not their own.
func (h *hideScreen) watching() (play.Lookout, bool) {
	if all := h.viewpoints(); h.viewpoint > 0 && h.viewpoint <= len(all) {
		return all[h.viewpoint-1], true
	}
	return play.Lookout{}, false
}

func (h *hideScreen) nextViewpoint() {
	if h.viewpoint = (h.viewpoint + 1) % (len(h.viewpoints()) + 1); h.viewpoint == 1 {
		h.preview = orbit{h.Hide.Body.Heading, usualPreview}
	}
}

// walks reports whether the keys that steer move the player.
func (h *hideScreen) walks() bool {
	_, elsewhere := h.watching()
	return !elsewhere && (h.Hide.Phase == play.Hiding || h.Hide.Phase == play.Hunt)
}

// motionOf returns which way a key steers.
func (h *hideScreen) motionOf(key string) (play.Motion, bool) {
	if m, ok := map[keys.Action]play.Motion{
		keys.Up: {Ahead: 1}, keys.Down: {Ahead: -1}, keys.Left: {Turn: 1}, keys.Right: {Turn: -1},
	}[h.keymap.Action(key)]; ok {
		return m, true
	}
	rise := play.Motion{Tilt: 1}
	if h.Hide.InDoll() {
		rise = play.Motion{Climb: 1}
	}
	sink := play.Motion{Tilt: -rise.Tilt, Climb: -rise.Climb}
	m, ok := map[string]play.Motion{
		",": {Right: -1}, "q": {Right: -1}, ".": {Right: 1}, "e": {Right: 1}, "r": rise, "pgup": rise, "f": sink, "pgdown": sink,
	}[key]
	return m, ok
}

// repeats reports whether a key that is held down should go on acting.
func (h *hideScreen) repeats(key string) bool {
	_, steers := h.motionOf(key)
	return steers
}

func (h *hideScreen) release(key string) {
	if h.steering.Release(key, h.now()) && h.Mode == play.Hide {
		h.intend(play.HideIntent{Verb: play.StandFast})
	}
}

func (h *hideScreen) press(key string, msg tea.KeyPressMsg) {
	m, steers := h.motionOf(key)
	action := h.keymap.Action(key)
	switch {
	case h.chat != nil:
		h.pressInChat(key, msg)
	case key == "esc" && h.viewpoint > 0:
		h.viewpoint = 0
	case key == "esc":
		h.openHideMenu()
	case h.Hide.Scene == nil:
	case key == "?":
		h.open(hideHelp{h})
	case action == keys.Chat || action == keys.Roster:
		h.act(action)
	case key == "v":
		h.switchLook()
	case h.Hide.Phase == play.Lobby:
		h.lobby.press(key, msg)
	case steers:
		h.steer(key, m)
	default:
		h.use(key)
	}
	if h.app.game == h.game {
		h.refresh()
	}
}

func (h *hideScreen) switchLook() {
	if h.Hide.Hunting() {
		h.news.take(play.Cue{Kind: play.Note, Text: "A hunter's look is fixed until the hunt is over."}, h.now())
	} else {
		h.studio.toggleASCII()
	}
}

func (h *hideScreen) steer(key string, m play.Motion) {
	const orbitBy, dollyBy = 8, 0.4
	switch {
	case h.Hide.Phase == play.Reveal && m.Turn != 0:
		if hiders := h.hiders(); len(hiders) > 0 {
			h.picked = cycle(hiders, h.onShow(), -int(m.Turn)).ID
		}
	case h.walks():
		if m, ok := h.steering.Press(key, m, h.now()); ok {
			h.intend(play.HideIntent{Verb: play.Move, Motion: m})
		}
	default:
		h.preview = orbit{h.preview.heading - orbitBy*(m.Turn-m.Right), min(max(h.preview.distance-dollyBy*m.Ahead, nearestPreview), furthestPreview)}
	}
}

func (h *hideScreen) use(key string) {
	const spinBy = 45
	switch v := &h.Hide; {
	case key == "enter":
		h.intend(play.HideIntent{Verb: play.BeReady, On: !v.Me.Ready})
	case key == "tab":
		h.nextViewpoint()
	case key == "g":
		h.intend(play.HideIntent{Verb: play.Call})
	case key == "space" && v.Phase == play.Reveal:
		h.intend(play.HideIntent{Verb: play.VoteFor, Who: h.onShow().ID})
	case key == "space" && v.Hunting():
		h.shoot(h.vista.Middle())
	case !v.InDoll():
	case key == "space":
		h.openEasel()
	case key == "p":
		h.intend(play.HideIntent{Verb: play.Daub, Work: play.Brushwork{Verb: play.Strike, Pose: (v.Own.Pose + 1) % doll.Poses}})
	case key == "x":
		h.intend(play.HideIntent{Verb: play.Spin, Motion: play.Motion{Turn: spinBy}})
	}
}

// openEasel paints the doll from the side that it was being seen from.
func (h *hideScreen) openEasel() {
	h.intend(play.HideIntent{Verb: play.StandFast})
	if seen, ok := h.watching(); !ok || seen.ID != h.Hide.Me.ID {
		h.preview.heading = h.Hide.Body.Heading
	}
	h.viewpoint, h.easel.framing.Yaw, h.easel.framing.Pitch = 0, 0, 0
	h.open(h.easel)
}

// shoot fires into the picture that is on the screen, though the room may have moved on since.
func (h *hideScreen) shoot(cell image.Point) {
	const markShows = 600 * time.Millisecond
	if h.vista.Shown.Scene == nil || !h.walks() || h.Hide.Reload > 0 || h.Hide.Me.Shots == 0 {
		return
	}
	h.shot = shotMark{cell, h.now().Add(markShows)}
	h.intend(play.HideIntent{Verb: play.Shoot, Aim: h.vista.AimAt(cell), Sight: &h.vista.Shown})
}

// point is the mouse. A hunter's left click shoots, and any other click walks there.
func (h *hideScreen) point(cell image.Point, clicked bool, button tea.MouseButton) {
	shown := &h.vista.Shown
	switch {
	case !clicked || !cell.In(h.vista.Area) || shown.Scene == nil || !h.walks():
		return
	case button == tea.MouseLeft && h.Hide.Hunting():
		h.shoot(cell)
	default:
		met := shown.Scene.Cast(shown.Camera.Eye, shown.Camera.Through(h.vista.AimAt(cell)))
		standOff := 0.2
		if !h.Hide.InDoll() {
			standOff = 1.5 // to see it, and not to touch it
		}
		h.intend(play.HideIntent{Verb: play.WalkTo, To: met.At.Plus(met.Normal.Times(standOff)), On: h.Hide.InDoll()})
	}
	h.refresh()
}

// wheel turns.
func (h *hideScreen) wheel(by int) {
	const notch = 15
	if h.walks() {
		h.intend(play.HideIntent{Verb: play.Move, Motion: play.Motion{Turn: -notch * float64(by)}})
	} else if h.Hide.Phase != play.Lobby {
		h.steer("", play.Motion{Turn: -float64(by)})
	}
}
