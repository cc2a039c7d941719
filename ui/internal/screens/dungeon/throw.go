package dungeon

import (
	"slices"
	"strings"

	"lanternfall/game/aim"
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// throw is a consumable that is in hand, with its area on show. The hero goes on walking and fighting meanwhile.
type throw struct {
	kind  *content.Item // nil unless one is
	enemy play.Instance // that the player has picked to aim at, if any
	sight aim.Sight
}

// useItem uses a consumable at once if it has no area. Otherwise it shows the area, and the second time throws.
func (m *Model) useItem(kind *content.Item) {
	s, carried := m.belt.find(kind)
	switch {
	case !carried:
		m.party.Note("That place on your belt is empty.")
	case m.throw.kind == kind:
		m.release()
	case aim.Needed(&kind.Action):
		m.throw.kind, m.throw.enemy = kind, 0
		m.takeAim()
		m.send(m.walker.Interrupt(m.env.Now()))
	default:
		m.doOnTheRun(play.Intent{Verb: play.Use, Object: s.ID})
	}
}

// takeAim follows the mouse, or else the enemy that the player picked, or else the best throw as the fight moves.
func (m *Model) takeAim() {
	t, v := &m.throw, m.view
	if _, carried := m.belt.find(t.kind); !carried || v.Me.Fallen() || v.Loading {
		m.putAway()
		return
	}
	action := &t.kind.Action
	at, pointed := m.pointedTile()
	switch e := v.Enemy(t.enemy); {
	case pointed && aim.Reaches(v, action, at):
	case e != nil && aim.Reaches(v, action, e.Pos):
		at = e.Pos
	default:
		at = t.sight.Best(v, action)
	}
	m.Scene.Aim = &scene.Aim{At: at, Tiles: t.sight.Area(v, action, at)}
}

func (m *Model) putAway() { m.throw.kind, m.Scene.Aim = nil, nil }

// release throws at the aim that the player last saw.
func (m *Model) release() {
	s, _ := m.belt.find(m.throw.kind)
	m.doOnTheRun(play.Intent{Verb: play.Use, Object: s.ID, On: true, Pos: m.Scene.Aim.At})
	m.putAway()
}

// pressInThrow reports whether the key was the throw's.
func (m *Model) pressInThrow(name string, action keys.Action) bool {
	switch {
	case name == "esc":
		m.putAway()
	case name == "enter" || action == keys.Attack:
		m.release()
	case action == keys.NextTarget:
		m.aimAtNext()
	default:
		return false
	}
	return true
}

func (m *Model) aimAtNext() {
	t := &m.throw
	inRange := slices.DeleteFunc(slices.Clone(m.view.Enemies), func(e play.Enemy) bool {
		return !aim.Reaches(m.view, &t.kind.Action, e.Pos)
	})
	if len(inRange) > 0 {
		current := slices.IndexFunc(inRange, func(e play.Enemy) bool { return e.Pos == m.Scene.Aim.At })
		t.enemy = inRange[(current+1)%len(inRange)].ID
	}
}

// clickInThrow throws at a tile in range, and keeps the thing in hand for one that is not.
func (m *Model) clickInThrow(at floor.Point) {
	if kind := m.throw.kind; kind.Range > 0 && !aim.Reaches(m.view, &kind.Action, at) {
		m.party.Note("That is out of range of " + kind.Name + ".")
		return
	}
	m.takeAim()
	m.release()
}

func (m *Model) throwBanner() (string, canvas.Colour) {
	kind := m.throw.kind
	var names []string
	for _, h := range aim.Endangered(m.view, &kind.Action, m.Scene.Aim.Tiles) {
		if h.ID == m.view.Me.ID {
			h.Name = "you"
		}
		names = append(names, h.Name)
	}
	if len(names) > 0 {
		return kind.Name + " would catch " + strings.Join(names, " and ") + " too.", theme.Ember
	}
	return kind.Name + ": " + kind.Description, theme.Sky
}

// throwKey returns the key to name for letting go: the belt's own, if the thing is on it.
func (m *Model) throwKey() keys.Action {
	if slot := slices.Index(m.belt.slots[:], m.throw.kind); slot >= 0 {
		return keys.Belt()[slot]
	}
	return keys.Attack
}
