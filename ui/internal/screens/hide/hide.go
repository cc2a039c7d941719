// Package hide is the screen of hide-and-seek.
package hide

import (
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/stage"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/vista"
)

// Model is hide-and-seek, from its lobby to its scores.
type Model struct {
	View    *hide.View
	Vista   vista.Vista
	Painter *painter.Model

	env      *screen.Env
	party    *party.Party
	lobby    menu.Model
	steering keys.Steering
	news     news

	// was is the last view, for telling what has changed.
	was      hide.View
	covered  bool
	painting bool
	// huntLook is kept for a whole hunt, since a doll that one look hides another may show.
	huntLook stage.Look

	// viewpoint is 0 for the player's own, and otherwise counts along viewpoints.
	viewpoint int
	preview   orbit
	// picked is the doll that the player turned to in the reveal, or 0 to follow the tour.
	picked room.PlayerID
	shot   shotMark
	// passedBy is the hunter who is right by the player's doll, or 0.
	passedBy room.PlayerID
	// pressedAt is when Space or a click last fired, or was taken for a shot that came too late.
	pressedAt time.Time
	// eyes are the window's, as the match was last told.
	eyes    hide.Eyes
	curator dotlog.Picture
}

// orbit is where a hider stands to judge its own disguise.
type orbit struct{ heading, distance float64 }

const usualPreview, nearestPreview, furthestPreview = 4, 1.5, 10

type shotMark struct {
	cell  image.Point
	until time.Time
}

// New returns the screen for all the matches of one game.
func New(env *screen.Env, p *party.Party) *Model {
	h := &Model{env: env, party: p, View: &hide.View{}}
	h.lobby = menu.Model{Env: env, Entries: h.lobbyEntries}
	h.Painter = painter.New(env, p, subject{h}, subject{h})
	h.Painter.Tools = []painter.Tool{{Key: "enter", Does: "stop painting", Use: h.stopPainting}}
	h.Painter.Note = "The eyedropper takes the room's colour, even through the doll."
	h.Painter.Brush.Radius = doll.Radii()[2]
	return h
}

// Traits implements screen.Model.
func (h *Model) Traits() screen.Traits {
	if h.painting {
		return h.Painter.Traits()
	}
	return screen.Traits{Fills: true, Typing: h.party.Chatting(), Cursor: h.lobby.Cursor, Repeats: h.repeats}
}

// Update implements screen.Model.
func (h *Model) Update(msg tea.Msg) tea.Cmd {
	if h.party.UpdateChat(msg) {
		return nil
	}
	switch msg := msg.(type) {
	case party.Refreshed:
		h.follow()
	case screen.Focus:
		h.rest(!msg.On)
	case screen.Closed:
		*h.View, h.was, h.Vista, h.painting = hide.View{}, hide.View{}, vista.Vista{}, false
	case tea.BlurMsg:
		h.steering.Stop()
	case keys.Release:
		h.release(msg.Name)
	default:
		h.control(msg)
	}
	return nil
}

func (h *Model) intend(in hide.Intent) { h.party.Session.Send(in) }

// rest tells the room when the player cannot see the stage.
func (h *Model) rest(covered bool) {
	if covered != h.covered {
		h.covered = covered
		h.intend(hide.Intent{Verb: hide.Rest, On: covered})
	}
}

// follow keeps the screen with the frame that has just been read.
func (h *Model) follow() {
	*h.View = mode.As[hide.View](h.party.ModeView)
	v, now := h.View, h.env.Now()
	if v.Scene == nil {
		return
	}
	if v.Scene != h.was.Scene || v.Phase != h.was.Phase || v.InDoll() != h.was.InDoll() {
		h.viewpoint, h.picked, h.shot = 0, 0, shotMark{}
		h.steering.Stop()
	}
	if v.Phase == hide.Hunt && h.was.InDoll() && v.Me.FoundBy != 0 && !v.Me.Hunts {
		h.viewpoint = 1 + slices.IndexFunc(v.Lookouts, func(l hide.Lookout) bool { return l.ID == v.Me.FoundBy })
	}
	if v.Scene != h.was.Scene {
		h.Painter.Reset()
	}
	if h.painting && (!v.InDoll() || v.Scene != h.was.Scene) {
		h.stopPainting()
		h.env.Send(screen.CloseOver{Screen: h})
	}
	if !v.Hunting() || !h.was.Hunting() {
		h.huntLook = vista.LookOf(h.env.Look)
	}
	if v.Gallery && h.curator.Dots == nil {
		h.curator.Dots = h.env.Pack.Wardrobe.Dressed("Curator")
	}
	h.announce(now)
	h.markMoments()
	h.env.Speaker.HearHide(&h.was, v, h.party.Cues, now)
	h.was = *v
	h.was.Players, h.was.Whistles = slices.Clone(v.Players), slices.Clone(v.Whistles) // the view's own will be reused

	if h.covered || h.painting || h.party.Chatting() {
		h.steering.Stop()
	} else if m, held := h.steering.Tick(now); held && h.walks() {
		h.intend(hide.Intent{Verb: hide.Move, Motion: m})
	}
}

// look is the poorest of the terminal's, the match's and the one that the hunt began in.
func (h *Model) look() stage.Look {
	look := vista.LookOf(h.env.Look)
	if phase := h.View.Phase; phase == hide.Hiding || phase == hide.Hunt {
		look = max(look, h.View.Eyes.Look)
	}
	if h.View.Hunting() {
		look = max(look, h.huntLook)
	}
	return look
}

// limit is the best picture that the player may have. Through a hunter's eyes, it is that hunter's.
func (h *Model) limit() vista.Limit {
	limit := vista.Limit{Look: h.look()}
	if seen, elsewhere := h.watching(); elsewhere {
		limit.Look, limit.Cap = max(limit.Look, seen.Eyes.Look), seen.Eyes.Sharpness
	} else if h.View.Hunting() {
		limit.Cap = h.View.Eyes.Sharpness
	}
	return limit
}

// tellEyes lets the match know what the window can show, from which it chooses what is fair.
func (h *Model) tellEyes(eyes hide.Eyes) {
	if eyes != h.eyes {
		h.eyes = eyes
		h.intend(hide.Intent{Verb: hide.SetEyes, Eyes: eyes})
	}
}

// viewpoints are the views that Tab leads through after the player's own: a hider's preview, then each hunter's.
func (h *Model) viewpoints() (all []hide.Lookout) {
	v := h.View
	if v.InDoll() {
		all = append(all, hide.Lookout{
			ID: v.Me.ID, Camera: v.Scene.Vantage(v.Body.Doll, h.preview.heading, h.preview.distance), Eyes: v.Eyes,
		})
	}
	return append(all, v.Lookouts...)
}

// watching returns the view that the player has turned to, if it is not their own.
func (h *Model) watching() (hide.Lookout, bool) {
	if all := h.viewpoints(); h.viewpoint > 0 && h.viewpoint <= len(all) {
		return all[h.viewpoint-1], true
	}
	return hide.Lookout{}, false
}

func (h *Model) nextViewpoint(by int) {
	h.viewpoint = menu.Round(h.viewpoint, by, len(h.viewpoints())+1)
	if h.viewpoint == 1 {
		h.preview = orbit{h.openSide(), usualPreview}
	}
}

// openSide is the heading along which the player would judge their doll:
// the one that they have, unless that is from inside a wall.
func (h *Model) openSide() float64 {
	return h.View.Scene.OpenSide(h.View.Body.Doll, h.View.Body.Heading)
}

// walks reports whether the keys that steer move the player.
func (h *Model) walks() bool {
	_, elsewhere := h.watching()
	return !elsewhere && (h.View.Phase == hide.Hiding || h.View.Phase == hide.Hunt)
}
