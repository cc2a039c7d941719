package dungeon

import (
	"fmt"
	"image"
	"slices"

	"charm.land/bubbles/v2/key"
	"charm.land/lipgloss/v2"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// layout is where the parts of the dungeon screen go. Nothing is ever drawn over the field.
type layout struct{ top, field, bar, notes, side image.Rectangle }

func layOut(size image.Point, camp bool) layout {
	const barRows, campRows, wideEnough = 2, 2, 72
	side, noteRows := min(42, 24+(size.X-screen.MinWidth)/6), min(8, 3+(size.Y-screen.MinHeight)/8)
	if camp {
		noteRows += campRows
	}
	left, notes := (size.X-side)&^1, size.Y-1-noteRows
	l := layout{
		top:   image.Rect(0, 0, left, 1),
		field: image.Rect(0, 1, left, notes-barRows),
		bar:   image.Rect(0, notes-barRows, left, notes),
		notes: image.Rect(0, notes, size.X, size.Y-1),
		side:  image.Rect(left, 0, size.X, notes),
	}
	if left >= wideEnough { // for the notes, so the sidebar can have their rows
		l.notes.Max.X, l.side.Max.Y = left, l.notes.Max.Y
	}
	return l
}

// Field returns the part of a window that the map has, at a camp or on a floor.
func Field(window image.Point, camp bool) image.Rectangle { return layOut(window, camp).field }

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	l, now := layOut(f.Size(), m.view.Camp), m.env.Now()
	f.Fill(f.Bounds(), ' ', theme.Text)
	m.field().Draw(&f.Canvas, l.field, m.Scene.Compose(m.view, m.focus(), f.Look.Steady, now))
	m.drawExhibits(f, l.field)
	if m.view.Boss.Species != nil {
		m.drawBossBar(f, l.top)
	} else {
		m.drawTop(f, panel.Pad(l.top, 1))
	}
	m.drawSide(f, l.side)
	m.drawBar(f, l.bar)
	m.drawNotes(f, l, now)
	m.party.DrawFoot(f, m.tipsNow())
}

// drawTop names the place on the left. The state of the room is on the right, and the music's in any room that is left.
func (m *Model) drawTop(f *panel.Frame, row image.Rectangle) {
	const gap = 2
	name, place := m.view.Biome.Name, fmt.Sprint("floor ", m.view.Depth)
	if m.view.Camp {
		name, place = m.view.Catalogue.Camp(m.view.Depth).Name, "camp"
	}
	if m.view.Place == play.Town {
		place = "town"
	}
	if m.view.Twist != nil {
		place += " · " + m.view.Twist.Name
	}
	row.Min.X = f.Label(row, lipgloss.Left, panel.In(theme.Heading, name)).Max.X
	row.Min.X = f.Label(row, lipgloss.Left, panel.In(theme.Text, " · "+place)).Max.X + gap
	if status := m.roomStatus(); status.Text != "" {
		row.Max.X = f.Label(row, lipgloss.Right, status).Min.X - gap
	}
	f.Label(row, lipgloss.Right, panel.In(theme.Dim, m.env.SoundStatus()))
}

func (m *Model) roomStatus() panel.Span {
	switch p, silent := m.party, m.party.Silent(); {
	case silent != "":
		return panel.In(theme.Bad.With(canvas.Bold), silent+" is silent")
	case m.view.HasKey:
		return panel.In(theme.Heading, "key")
	case p.Locked:
		return panel.In(theme.Dim, fmt.Sprintf("%d here · locked", len(p.Members)))
	case len(p.Invitation.Addresses) > 0 || len(p.Members) > 1:
		return panel.In(theme.Dim, fmt.Sprintf("%d here", len(p.Members)))
	default:
		return panel.Span{}
	}
}

// tipsNow returns the keys that matter at this moment.
func (m *Model) tipsNow() (tips []key.Binding) {
	v, me := m.view, &m.view.Me
	add := func(when bool, action keys.Action, does string) {
		if when {
			tips = append(tips, m.env.Tip(action, does))
		}
	}
	if m.cursor != nil {
		return []key.Binding{
			m.env.Tip(keys.NextTarget, "next enemy"), m.env.Tip(keys.Ping, "ping"),
			panel.Tip("enter", "go there"), panel.Tip("esc", "stop looking"),
		}
	}
	if m.throw.kind != nil {
		add(true, m.throwKey(), "let fly")
		add(m.throw.kind.Range > 0, keys.NextTarget, "aim at another")
		return append(tips, panel.Tip("esc", "put away"))
	}
	playing, company := !v.Watching(), len(m.party.Members) > 1
	fighting := playing && !me.Fallen() && len(v.Enemies) > 0 && !v.Camp
	stairs := slices.ContainsFunc(v.Fixtures, func(f play.Fixture) bool { return f.Kind == play.Stairs })
	add(v.Paused, keys.Pause, "resume")
	add(lanternTip(v) != "", keys.Lantern, lanternTip(v))
	add(!playing, keys.NextTarget, "watch another")
	add(playing && me.RelicsOwed > 0, keys.Hero, "choose a relic")
	add(playing && me.RelicsOwed == 0 && me.OpenChoice() >= 0, keys.Hero, "pick a talent")
	add(playing && v.Camp && !me.Ready, keys.Stairs, "ready")
	add(playing && v.Camp && me.Ready, keys.Stairs, "not ready")
	add(playing && v.Trades(), keys.Bag, "bag and shop")
	add(playing && me.Health*2 < me.MaxHealth && !me.Fallen() && potions(me) > 0, keys.Potion, "potion")
	add(fighting || playing && v.Camp, keys.Attack, "attack")
	add(fighting, keys.NextTarget, "target")
	add(playing && !me.Fallen() && !fighting && !v.Camp, keys.Explore, "explore")
	add(playing && stairs && !v.Camp && !v.Sealed, keys.Stairs, "stairs")
	add(company, keys.Chat, "chat")
	add(playing && len(v.Heroes) > 1 && !v.Camp, keys.Follow, "follow")
	add(len(v.Heroes) > 1 && !v.Camp, keys.Ping, "ping")
	add(playing && !v.Trades(), keys.Bag, "bag")
	add(!v.Camp, keys.Overview, "map")
	add(true, keys.Look, "look")
	add(m.env.Look.HasPictures(), keys.Zoom, "zoom")
	tips = append(tips, panel.Tip("esc", "menu"))
	add(true, keys.Help, "help")
	return tips
}

// look shows the look cursor or the mouse on the map, and describes what is under it. It may return "".
func (m *Model) look(f *panel.Frame) string {
	at := m.focus()
	if m.cursor == nil {
		if m.pointer == nil || f.Covered || m.throw.kind != nil {
			return ""
		}
		at, _ = m.field().TileAt(*m.pointer)
	}
	m.field().Highlight(at)
	switch name, text := m.Scene.Describe(m.view, at); {
	case name != "":
		return name + ". " + text
	case m.cursor != nil:
		return "Darkness. No lantern has been here yet."
	default:
		return ""
	}
}
