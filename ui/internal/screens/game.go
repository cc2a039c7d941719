package screens

import (
	"errors"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/floor"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/scene"
)

// game is the dungeon screen.
type game struct {
	*app
	session    *live.Session
	invitation live.Invitation
	live.Frame
	scene    scene.Scene
	walker   keys.Walker
	log      journal
	coach    coach
	headline headline
	studio   *studio
	hide     *hideScreen
	mode     play.Mode // that the screens are showing
	browsing bool

	chat    *field       // nil unless a line is being typed
	cursor  *floor.Point // nil unless looking by keyboard
	pointer *image.Point // the mouse, while it is over the map
	watched int          // which hero a watcher follows
}

func (a *app) enterGame(session *live.Session) {
	g := &game{app: a, session: session, invitation: session.Invitation()}
	g.coach.shown = a.Store.HintsShown()
	g.studio, g.hide = newStudio(g), newHideScreen(g)
	a.game = g
	a.show(g)
	a.applySettings()
	g.refresh()
	a.background(g.await)
}

// leaveGame saves and says goodbye.
func (a *app) leaveGame() {
	if g := a.game; g != nil {
		a.game, a.report = nil, new(g.session.Leave())
	}
}

// await waits for the next thing to draw.
func (g *game) await() done {
	select {
	case <-g.session.Changed():
		return func() {
			if g.game == g {
				g.send(g.walker.Tick(g.now()))
				g.refresh()
				g.background(g.await)
			}
		}
	case <-g.session.Ended():
		return g.ended
	}
}

func (g *game) ended() {
	err := g.session.Err()
	switch {
	case g.game != g:
	case errors.Is(err, live.ErrCrashed):
		g.err = err
		g.quit()
	default:
		g.toTitle()
		g.open(&notice{app: g.app, title: "You are out of the room", text: sentence(err)})
	}
}

func (g *game) toTitle() {
	g.leaveGame()
	g.showTitle()
	if g.report.SaveErr != nil {
		code := g.heroCode(g.report.Hero)
		code.message = "Not saved, so keep this code. " + sentence(g.report.SaveErr)
		g.open(code)
	}
}

// refresh reads the session, and passes its cues on.
func (g *game) refresh() {
	g.session.Read(&g.Frame)
	g.hear()
	now := g.now()
	for _, cue := range g.Cues {
		g.scene.Take(cue, now)
		g.log.take(cue)
		g.headline.take(cue, now)
		g.reckon(cue)
	}
	if g.Mode != g.mode {
		g.mode = g.Mode
		if g.closeAll(); g.mode == play.Studio {
			g.open(g.studio)
		} else if g.mode == play.Hide {
			g.open(g.hide)
		}
	}
	if g.mode == play.Hide {
		g.hide.follow()
		return
	}
	if g.Settings.Hints && g.coach.advise(g, now) {
		shown := slices.Clone(g.coach.shown)
		g.background(func() done {
			_ = g.Store.SaveHintsShown(shown) // at worst a hint is shown again
			return nil
		})
	}
}

// closeAll puts away everything over the dungeon.
func (g *game) closeAll() {
	g.chat, g.cursor = nil, nil
	for len(g.stack) > 1 {
		g.close()
	}
}

func (g *game) do(in play.Intent) {
	g.session.Do(in)
	g.refresh()
}

// send passes on what the walker decided, if anything.
func (g *game) send(in play.Intent, ok bool) {
	if ok {
		g.session.Do(in)
	}
}

// browse tells the party that a menu is open, which alone stops time.
func (g *game) browse(on bool) {
	if on = on || g.cursor != nil || g.chat != nil; on != g.browsing {
		g.browsing = on
		g.send(g.walker.Stop())
		g.session.Do(play.Intent{Verb: play.Browse, On: on})
	}
}

func (g *game) typing() bool { return g.chat != nil }

func (g *game) paste(text string) { g.chat.paste(text) }

func (g *game) release(key string) {
	g.hide.release(key)
	if dir, ok := g.keymap.Action(key).Dir(); ok {
		g.send(g.walker.Release(dir))
	}
}

func (g *game) press(key string, msg tea.KeyPressMsg) {
	defer g.tellIfBrowsing()
	action := g.keymap.Action(key)
	dir, walks := action.Dir()
	switch {
	case g.chat != nil:
		g.pressInChat(key, msg)
	case g.cursor != nil:
		g.pressInLook(key, action)
	case key == "esc":
		g.openGameMenu()
	case walks && g.View.Watching(), action == keys.NextTarget && g.View.Watching():
		g.watched++
	case walks:
		g.pointer = nil
		g.send(g.walker.Press(dir, g.now()))
	case action == "" && keys.Foreign(key):
		g.log.take(play.Cue{Kind: play.Bad, Text: "Your keyboard types " + key + ". Switch to a Latin layout, or turn the IME off. The arrows and digits work as they are."})
	default:
		g.act(action)
	}
	if g.game == g {
		g.refresh()
	}
}

func (g *game) act(action keys.Action) {
	// These leave the feet alone, so a hero who was fleeing goes on.
	onTheRun := map[keys.Action]play.Intent{keys.Potion: {Verb: play.Quaff}, keys.NextTarget: {Verb: play.NextTarget}}
	for slot, skill := range keys.Skills() {
		onTheRun[skill] = play.Intent{Verb: play.Cast, Slot: slot}
	}
	if in, ok := onTheRun[action]; ok {
		g.session.Do(in)
		g.send(g.walker.Interrupt(g.now()))
		return
	}
	if in, ok := map[keys.Action]play.Intent{
		keys.Run: {Verb: play.Sprint, Dir: g.View.Me.Facing}, keys.Explore: {Verb: play.Explore}, keys.Follow: {Verb: play.Follow},
		keys.Stairs: {Verb: play.Ready}, keys.Attack: {Verb: play.Attack},
		keys.Ping: {Verb: play.Ping, Pos: g.interest()}, keys.Pause: {Verb: play.Pause, On: !g.View.Paused},
	}[action]; ok {
		g.send(g.walker.Stop())
		g.session.Do(in)
		return
	}
	if open := map[keys.Action]func(){
		keys.Bag: g.openBag, keys.Shop: g.openShop, keys.Hero: g.openHero, keys.Roster: g.openRoster,
		keys.Overview: func() { g.open(overview{g}) }, keys.Help: func() { g.open(help{g.app}) },
		keys.Chat: func() { g.chat = newField("", play.MaxChat) }, keys.Look: func() { g.cursor = new(g.interest()) },
	}[action]; open != nil {
		open()
	}
}

// focus is the tile that the camera keeps in sight.
func (g *game) focus() floor.Point {
	switch v := &g.View; {
	case g.cursor != nil:
		return *g.cursor
	case !v.Watching() || len(v.Heroes) == 0:
		return v.Me.Pos
	default:
		return v.Heroes[g.watched%len(v.Heroes)].Pos
	}
}

// interest is the tile that a look or a ping starts from: the target's, or the hero's own.
func (g *game) interest() floor.Point {
	if e := g.View.Enemy(g.View.Me.Target); e != nil {
		return e.Pos
	}
	return g.focus()
}

func (g *game) pressInChat(key string, msg tea.KeyPressMsg) {
	switch key {
	case "enter":
		said := false
		g.session.With(func(p *peer.Peer) { said = p.Say(g.chat.text()) })
		if !said {
			g.log.take(play.Cue{Kind: play.Note, Text: "Not so fast. Press Enter again in a moment."})
			return
		}
		fallthrough
	case "esc":
		g.chat = nil
	default:
		g.chat.press(msg)
	}
}

func (g *game) pressInLook(key string, action keys.Action) {
	dir, walks := action.Dir()
	switch at := *g.cursor; {
	case walks && floor.Inside(at.Add(dir.Delta())):
		*g.cursor = at.Add(dir.Delta())
	case action == keys.NextTarget && len(g.View.Enemies) > 0:
		i := slices.IndexFunc(g.View.Enemies, func(e play.Enemy) bool { return e.Pos == at })
		*g.cursor = g.View.Enemies[(i+1)%len(g.View.Enemies)].Pos
	case action == keys.Ping:
		g.session.Do(play.Intent{Verb: play.Ping, Pos: at})
	case key == "enter":
		g.cursor = nil
		g.goTo(at)
	case key == "esc" || action == keys.Look:
		g.cursor = nil
	}
}

// point is the mouse over the map. A left click walks, attacks or picks up, and a right click pings.
func (g *game) point(cell image.Point, clicked bool, button tea.MouseButton) {
	at, onMap := g.scene.TileAt(cell)
	if g.pointer = nil; !onMap {
		return
	}
	switch g.pointer = &cell; {
	case clicked && button == tea.MouseLeft:
		g.goTo(at)
	case clicked:
		g.do(play.Intent{Verb: play.Ping, Pos: at})
	}
}

func (g *game) goTo(at floor.Point) {
	in := play.Intent{Verb: play.GoTo, Pos: at}
	if i := slices.IndexFunc(g.View.Enemies, func(e play.Enemy) bool { return e.Pos == at }); i >= 0 {
		in = play.Intent{Verb: play.Attack, Object: g.View.Enemies[i].ID}
	}
	g.do(in)
}

// silent returns the name of a member who has stopped answering, or "".
func (g *game) silent() string {
	if i := slices.IndexFunc(g.Members, func(m peer.Member) bool { return m.Route == room.Silent }); i >= 0 {
		return g.Members[i].Name
	}
	return ""
}
