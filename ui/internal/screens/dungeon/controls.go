package dungeon

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
)

func (m *Model) press(name string) {
	m.pointer = nil
	action := m.env.Keys.Action(name)
	dir, walks := action.Dir()
	if m.throw.kind != nil && m.cursor == nil {
		if taken := m.pressInThrow(name, action); taken {
			return
		}
	}
	switch {
	case m.cursor != nil:
		m.pressInLook(name, action)
	case name == "esc":
		m.openMenu()
	case m.view.Watching() && action == keys.NextTarget:
		m.watched++
	case walks:
		m.walker.HasReleases = m.env.KeyReleases
		m.send(m.walker.Press(dir, m.env.Now()))
	default:
		m.act(action)
	}
}

func (m *Model) act(action keys.Action) {
	if slot := slices.Index(keys.Belt(), action); slot >= 0 {
		m.useItem(m.belt.slots[slot])
	}
	switch action {
	case keys.Lantern:
		m.doOnTheRun(play.Intent{Verb: play.UseLantern})
	case keys.Skill1, keys.Skill2, keys.Skill3, keys.Skill4:
		m.doOnTheRun(play.Intent{Verb: play.Cast, Slot: slices.Index(keys.Skills(), action)})
	case keys.Potion:
		m.doOnTheRun(play.Intent{Verb: play.Quaff})
	case keys.NextTarget:
		m.doOnTheRun(play.Intent{Verb: play.NextTarget})
	case keys.Explore:
		m.stopAndDo(play.Intent{Verb: play.Explore})
	case keys.Follow:
		m.stopAndDo(play.Intent{Verb: play.Follow})
	case keys.Stairs:
		if opened := m.usher.OpenFork(); !opened {
			m.stopAndDo(play.Intent{Verb: play.Ready})
		}
	case keys.Attack:
		m.stopAndDo(play.Intent{Verb: play.Attack})
	case keys.Ping:
		m.doOnTheRun(play.Intent{Verb: play.Ping, Pos: m.pingTile()})
	case keys.Pause:
		m.stopAndDo(play.Intent{Verb: play.Pause, On: !m.view.Paused})
	case keys.Bag:
		m.env.Open(newBag(m))
	case keys.Hero:
		m.openBuild()
	case keys.Roster:
		m.party.OpenRoster()
	case keys.Overview:
		m.env.Open(overview{m})
	case keys.Zoom:
		m.zoom()
	case keys.Help:
		m.env.Open(newHelp(m.env))
	case keys.Chat:
		m.party.OpenChat()
	case keys.Look:
		m.cursor = new(m.interest())
	}
}

// doOnTheRun leaves the feet alone, so a hero who was fleeing goes on.
func (m *Model) doOnTheRun(in play.Intent) {
	m.party.Do(in)
	m.send(m.walker.Interrupt(m.env.Now()))
}

func (m *Model) stopAndDo(in play.Intent) {
	m.send(m.walker.Stop())
	m.party.Do(in)
}

func (m *Model) pressInLook(name string, action keys.Action) {
	dir, walks := action.Dir()
	switch at := *m.cursor; {
	case walks && floor.Inside(at.Add(dir.Delta())):
		*m.cursor = at.Add(dir.Delta())
	case action == keys.NextTarget && len(m.view.Enemies) > 0:
		i := slices.IndexFunc(m.view.Enemies, func(e play.Enemy) bool { return e.Covers(at) })
		*m.cursor = m.view.Enemies[(i+1)%len(m.view.Enemies)].Pos
	case action == keys.Ping:
		m.party.Do(play.Intent{Verb: play.Ping, Pos: at})
	case name == "enter":
		m.cursor = nil
		m.goTo(at)
	case name == "esc" || action == keys.Look:
		m.cursor = nil
	}
}

// point follows the mouse, and returns the tile under it.
func (m *Model) point(cell image.Point) (at floor.Point, onMap bool) {
	at, onMap = m.field().TileAt(cell)
	m.pointer = nil
	if onMap {
		m.pointer = &cell
	}
	return at, onMap
}

// pointedTile returns the tile under the mouse, if the mouse is in use.
func (m *Model) pointedTile() (floor.Point, bool) {
	if m.pointer == nil {
		return floor.Point{}, false
	}
	return m.field().TileAt(*m.pointer)
}

// click walks, attacks or picks up with the left button, and pings with another.
func (m *Model) click(msg tea.MouseClickMsg) {
	at, onMap := m.point(image.Pt(msg.X, msg.Y))
	switch {
	case m.throw.kind != nil && msg.Button != tea.MouseLeft:
		m.putAway()
	case m.throw.kind != nil && onMap:
		m.clickInThrow(at)
	case onMap && msg.Button == tea.MouseLeft:
		m.goTo(at)
	case onMap:
		m.party.Do(play.Intent{Verb: play.Ping, Pos: at})
	}
}

func (m *Model) goTo(at floor.Point) {
	in := play.Intent{Verb: play.GoTo, Pos: at}
	if i := slices.IndexFunc(m.view.Enemies, func(e play.Enemy) bool { return e.Covers(at) }); i >= 0 {
		in = play.Intent{Verb: play.Attack, Object: m.view.Enemies[i].ID}
	}
	m.party.Do(in)
}

// pingTile is what the ping key points at: the target, unless the hero is in more need of help.
func (m *Model) pingTile() floor.Point {
	if me := &m.view.Me; !m.view.Watching() && 3*me.Health < me.MaxHealth {
		return me.Pos
	}
	return m.interest()
}
