// Package dungeon is the screen on which the dungeon is played, and the menus that open from it.
package dungeon

import (
	"fmt"
	"image"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/scene/glyphs"
	"lanternfall/ui/internal/scene/pixels"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/screens/paths"
	"lanternfall/ui/internal/screens/relics"
)

// Studio is the screen that paints the hero's portrait.
type Studio interface {
	screen.Model
	DrawPortrait(*panel.Frame, image.Rectangle)
}

// Model is the dungeon screen. It is the first of the stack for as long as the game lasts.
type Model struct {
	Scene  *scene.Scene
	Glyphs glyphs.Painter
	pixels *pixels.Painter // nil until that look is used

	env    *screen.Env
	party  *party.Party
	view   *play.View // the party's
	studio Studio

	walker     keys.Walker
	coach      coach
	headline   headline
	lookout    lookout
	winner     likeness.Sitter // of the doll that won Draw it
	belt       belt
	throw      throw
	unnamed    bool // so the player is to be offered a name and a job
	holdsParty bool // by an open menu, and has been told so
	visit      visit
	covered    bool // by another screen, or by a window that is too small
	browsing   bool // as the party was last told
	usher      *paths.Usher
	choice     *relics.Choice
	offeredOn  uint32 // the stage on which the choice last opened by itself

	cursor    *floor.Point // nil unless looking by keyboard
	pointer   *image.Point // the mouse, while it is over the map and no key has been pressed since
	roomMetAt tick.Count
	watched   int // which hero a watcher follows
}

// New returns the screen of a game that has just begun.
func New(env *screen.Env, p *party.Party, portraits Studio) *Model {
	return &Model{
		Scene: scene.New(env.Pack.Catalogue, env.Art),
		env:   env, party: p, view: &p.View, studio: portraits, usher: paths.NewUsher(env, p),
		unnamed: p.Session.Unnamed(),
		choice:  relics.NewChoice(env, p), coach: coach{shown: env.Store.HintsShown()},
	}
}

// Traits implements screen.Model.
func (m *Model) Traits() screen.Traits { return screen.Traits{Fills: true, Typing: m.party.Chatting()} }

// Update implements screen.Model.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	defer m.tellIfBrowsing()
	if m.party.UpdateChat(msg) {
		return nil
	}
	switch msg := msg.(type) {
	case party.Refreshed:
		return m.follow()
	case screen.Focus:
		m.covered, m.cursor = !msg.On, nil
		if m.covered {
			m.putAway()
		}
		m.send(m.walker.Stop())
	case tea.BlurMsg:
		m.send(m.walker.Stop())
	case keys.Press:
		m.press(msg.Name)
	case keys.Release:
		if dir, walks := m.env.Keys.Action(msg.Name).Dir(); walks {
			m.send(m.walker.Release(dir))
		}
	case keys.Action:
		m.act(msg)
	case useItem:
		m.pointer = nil
		m.useItem(msg.kind)
	case tea.MouseClickMsg:
		m.click(msg)
	case tea.MouseMotionMsg:
		m.point(image.Pt(msg.X, msg.Y))
	}
	return nil
}

// follow passes on the cues of a new frame.
func (m *Model) follow() tea.Cmd {
	now := m.env.Now()
	m.send(m.walker.Tick(now))
	m.Scene.Likenesses, m.Scene.Statue = m.party.Likenesses, m.statue()
	defer m.offerName() // last, so that nothing opens over it
	var commands []tea.Cmd
	for _, cue := range m.party.Cues {
		m.Scene.Take(cue, now)
		m.headline.take(cue, now)
		commands = append(commands, m.reckon(cue))
	}
	if m.party.ModeView != nil {
		return tea.Batch(commands...) // its screen sounds what it shows
	}
	m.usher.Follow(!m.browsing && !m.choice.IsOpen())
	if !m.view.Room.Met {
		m.roomMetAt = m.view.Clock
	}
	m.offerRelic()
	m.followBelt(now)
	m.takeAim()
	if !m.view.Loading {
		m.markMoments(now)
		m.visitStation(now)
		m.warnIfHolding()
	}
	m.env.Speaker.Hear(m.view, m.party.Cues, m.listener(), now)
	if m.env.Settings.Hints && !m.browsing && m.usher.Story() == "" &&
		m.coach.advise(m.view, reader{Map: m.env.Keys, pixels: m.env.Look.HasPictures()}, now) {
		commands = append(commands, m.coach.save(m.env.Store))
	}
	return tea.Batch(commands...)
}

// warnIfHolding tells a player in a menu that the party waits, and puts the menu away when it waits no longer.
func (m *Model) warnIfHolding() {
	holds := m.covered && !m.view.Watching() && len(m.party.Members) > 1 && m.view.Countdown != play.NotCalled
	switch {
	case holds && m.holdsParty && m.view.Countdown == play.Counting:
		m.env.Send(screen.CloseOver{Screen: m})
	case holds && !m.holdsParty && m.view.Countdown == play.Waiting:
		m.env.Say(fmt.Sprintf("The party is waiting for you, and goes down in %d s.", m.view.LeavesIn.Seconds()))
	}
	m.holdsParty = holds && m.view.Countdown == play.Waiting
}

// listener is the tile that sounds are heard from.
func (m *Model) listener() floor.Point {
	if m.view.Watching() {
		return m.focus()
	}
	return m.view.Me.Pos
}

// tellIfBrowsing tells the party when a menu opens or shuts, since one stops time for a hero who is alone.
func (m *Model) tellIfBrowsing() {
	browsing := m.covered || m.cursor != nil || m.party.Chatting()
	if (m.usher.Showing() || m.choice.IsOpen()) && len(m.party.Members) > 1 {
		browsing = false // the stairs do not wait for one who is choosing
	}
	if browsing != m.browsing {
		m.browsing = browsing
		m.send(m.walker.Stop())
		m.party.Do(play.Intent{Verb: play.Browse, On: browsing})
	}
}

// send passes on what the walker decided, if anything.
func (m *Model) send(in play.Intent, ok bool) {
	if ok {
		m.party.Do(in)
	}
}

// focus is the tile that the camera keeps in sight.
func (m *Model) focus() floor.Point {
	switch v := m.view; {
	case m.cursor != nil:
		return *m.cursor
	case v.Me.Moth.Flies():
		return v.Me.Moth.Pos
	case !v.Watching() && v.Room.Waits() && v.Room.Near(v.Me.Pos, 0):
		const lean = 8 // tiles, so that the whole room shows and the hero does too
		size := v.Room.Drawn.Size()
		return floor.Clamp(v.Room.Corner.Shift(size.X/2, size.Y/2), v.Me.Pos, lean)
	case !v.Watching() || len(v.Heroes) == 0:
		return v.Me.Pos
	default:
		return v.Heroes[m.watched%len(v.Heroes)].Pos
	}
}

// interest is the tile that a look or a ping starts from: the target's, or the hero's own.
func (m *Model) interest() floor.Point {
	if e := m.view.Enemy(m.view.Me.Target); e != nil {
		return e.Pos
	}
	if m.view.Me.Fallen() || m.view.Watching() {
		return m.focus()
	}
	return m.view.Me.Pos
}
