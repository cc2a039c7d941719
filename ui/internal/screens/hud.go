package screens

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// layout is where the parts of the dungeon screen go.
type layout struct{ top, field, log, side, foot image.Rectangle }

func layOut(size image.Point) layout {
	side, logRows := min(34, 24+(size.X-MinWidth)/6), min(8, 3+(size.Y-MinHeight)/6)
	left := (size.X - side) &^ 1
	return layout{
		top:   image.Rect(0, 0, left, 1),
		field: image.Rect(0, 1, left, size.Y-1-logRows),
		log:   image.Rect(0, size.Y-1-logRows, left, size.Y-1),
		side:  image.Rect(left, 0, size.X, size.Y-1),
		foot:  image.Rect(0, size.Y-1, size.X, size.Y),
	}
}

func (g *game) draw() {
	c, l, now := &g.canvas, layOut(g.size), g.now()
	c.Fill(c.Bounds(), ' ', theme.Text)
	g.scene.Draw(c, l.field, &g.View, g.focus(), now)
	g.drawTop(l.top)
	g.drawSide(l.side)
	g.log.draw(c, image.Rect(l.log.Min.X+1, l.log.Min.Y, l.log.Max.X-1, l.log.Max.Y))
	g.drawBanner(l.field, now)
	g.drawRecap(l.field)
	g.drawLook(l.field)
	if g.chat != nil {
		g.drawChat(l.foot)
	} else if len(g.stack) == 1 {
		g.drawTips(1, l.foot.Min.Y, l.foot.Dx()-2, g.tipsNow())
	}
}

func (g *game) drawChat(row image.Rectangle) {
	x := g.canvas.Text(1, row.Min.Y, row.Dx(), "Say: ", theme.Heading)
	g.chat.draw(&g.canvas, image.Rect(x, row.Min.Y, row.Max.X-1, row.Max.Y), true)
}

func (g *game) drawTop(row image.Rectangle) {
	v := &g.View
	name, place := v.Biome.Name, fmt.Sprint("floor ", v.Depth)
	if v.Camp {
		name, place = v.Biome.CampName, "camp"
	}
	x := g.canvas.Text(row.Min.X+1, row.Min.Y, row.Dx(), name, theme.Heading)
	x = g.canvas.Text(x, row.Min.Y, row.Dx(), " · "+place, theme.Text)
	status, style := "", theme.Dim
	switch silent := g.silent(); {
	case silent != "":
		status, style = silent+" is silent", theme.Bad.With(canvas.Bold)
	case v.HasKey:
		status, style = "key", theme.Heading
	case g.Locked:
		status = fmt.Sprintf("%d here · locked", len(g.Members))
	case len(g.invitation.Addresses) > 0:
		status = fmt.Sprintf("%d here", len(g.Members))
	}
	start := max(x+2, row.Max.X-1-canvas.Width(status))
	g.canvas.Text(start, row.Min.Y, row.Max.X-start, status, style)
	g.drawNowPlaying(image.Rectangle{image.Pt(x+2, row.Min.Y), image.Pt(start-min(2, len(status)), row.Max.Y)}, theme.Dim)
}

// tipsNow returns the keys that matter at this moment.
func (g *game) tipsNow() (tips []tip) {
	v, me := &g.View, &g.View.Me
	add := func(when bool, action keys.Action, does string) {
		if when {
			tips = append(tips, g.tip(action, does))
		}
	}
	if g.cursor != nil {
		return []tip{g.tip(keys.NextTarget, "next enemy"), g.tip(keys.Ping, "ping"), {"enter", "go there"}, {"esc", "stop looking"}}
	}
	playing, company := !v.Watching(), len(g.Members) > 1
	fighting := playing && len(v.Enemies) > 0 && !v.Camp
	stairs := slices.ContainsFunc(v.Fixtures, func(f play.Fixture) bool { return f.Kind == play.Stairs })
	add(v.Paused, keys.Pause, "resume")
	add(!playing, keys.NextTarget, "watch another")
	add(playing && me.OpenChoice() >= 0, keys.Hero, "pick a talent")
	add(playing && v.Camp && !me.Ready, keys.Stairs, "ready")
	add(playing && v.Camp && me.Ready, keys.Stairs, "not ready")
	add(playing && v.Camp, keys.Shop, "shop")
	add(playing && me.Health*2 < me.MaxHealth && !me.Fallen(), keys.Potion, "potion")
	add(fighting || playing && v.Camp, keys.Attack, "attack")
	add(fighting, keys.NextTarget, "target")
	add(playing && !fighting && !v.Camp, keys.Explore, "explore")
	add(playing && stairs && !v.Camp && !v.Sealed, keys.Stairs, "stairs")
	add(company, keys.Chat, "chat")
	add(playing && len(v.Heroes) > 1 && !v.Camp, keys.Follow, "follow")
	add(playing, keys.Bag, "bag")
	add(!v.Camp, keys.Overview, "map")
	add(true, keys.Look, "look")
	tips = append(tips, tip{"esc", "menu"})
	add(true, keys.Help, "help")
	return tips
}

// banner returns the one thing that most needs saying over the map.
func (g *game) banner(now time.Time) (text string, ink canvas.Colour) {
	v, key := &g.View, g.keymap.Label
	switch {
	case v.Paused:
		return "Paused. Anyone can resume with " + key(keys.Pause) + ".", theme.Sky
	case v.Countdown == play.Counting:
		return fmt.Sprintf("Going down in %d…", max(1, v.LeavesIn.Seconds())), theme.Flame
	case v.Countdown == play.Waiting:
		return "The stairs wait for an open menu.", theme.Flame
	case !v.Watching() && v.Me.Fallen() && slices.ContainsFunc(v.Heroes, func(h play.Hero) bool { return !h.Fallen() }):
		return "You have fallen. Crawl to a friend to be helped up.", theme.Ember
	case !v.Watching() && v.Me.Fallen():
		return "The last lantern is down…", theme.Ember
	case g.headline.showing(now):
		return g.headline.text, g.headline.ink
	case v.Watching() && v.Me.WantsSeat:
		return "You are watching. A free seat is yours at the next camp.", theme.Sky
	case v.Watching():
		return "You are watching. The menu (Esc) asks for a seat.", theme.Sky
	case g.stallUnderfoot() >= 0:
		ware := v.Wares[g.stallUnderfoot()]
		return fmt.Sprintf("%s, %d gold. Press %s to shop.", ware.Kind.Name, ware.Price, key(keys.Shop)), theme.Flame
	case v.Camp:
		return g.campBanner(), theme.Paper
	case g.coach.showing(now):
		return g.coach.text, theme.Leaf
	default:
		return "", 0
	}
}

func (g *game) campBanner() string {
	text := "Press " + g.keymap.Label(keys.Stairs) + " when you are ready to go down."
	if g.View.Me.Ready {
		var late []string
		for _, h := range g.View.Heroes {
			if !h.Ready && !h.Bot {
				late = append(late, h.Name)
			}
		}
		text = "Ready. Waiting for " + strings.Join(late, ", ") + "."
	}
	if addrs := g.invitation.Addresses; g.Host && len(addrs) > 0 {
		text = "Friends type: lanternfall --join " + addrs[0] + "\n" + text
	}
	return text
}

// drawBanner keeps to the edge of the map that is farther from the hero.
func (g *game) drawBanner(field image.Rectangle, now time.Time) {
	text, ink := g.banner(now)
	if text == "" {
		return
	}
	lines := canvas.Wrap(text, field.Dx()-2)
	y := field.Min.Y
	if at, _ := g.scene.CellOf(g.focus()); at.Y < y+len(lines)+2 {
		y = field.Max.Y - len(lines)
	}
	style := canvas.Style{Fg: ink, Bg: 0x1e1c2c, Attr: canvas.Bold}
	for i, line := range lines {
		g.canvas.Fill(image.Rect(field.Min.X, y+i, field.Max.X, y+i+1), ' ', style)
		g.canvas.Centre(field, y+i, line, style)
	}
}

// drawLook describes what is under the look cursor or the mouse.
func (g *game) drawLook(field image.Rectangle) {
	at := g.focus()
	if g.cursor == nil {
		if g.pointer == nil || len(g.stack) > 1 {
			return
		}
		at, _ = g.scene.TileAt(*g.pointer)
	}
	g.scene.Highlight(at)
	title, text := scene.Describe(&g.View, at)
	if title == "" {
		if g.cursor == nil {
			return
		}
		title, text = "Darkness", "No lantern has been here yet."
	}
	width := min(field.Dx(), 56)
	box := image.Rect(0, 0, width, len(canvas.Wrap(text, width-4))+2).Add(field.Min)
	if cell, _ := g.scene.CellOf(at); cell.Y < field.Max.Y-box.Dy()-1 {
		box = box.Add(image.Pt(0, field.Dy()-box.Dy()))
	}
	g.canvas.Paragraph(g.canvas.Box(box, title, theme.Frame, theme.Heading), text, theme.Text)
}
