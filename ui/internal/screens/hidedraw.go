package screens

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"lanternfall/game/doll"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/theme"
)

// The lines round a player's own doll, and round the one on show.
var ownLine, showLine = stage.Colour{255, 255, 255}, stage.Colour{255, 215, 40}

// field is the picture's place: all but a row of status above, and two of advice below.
func (h *hideScreen) field() image.Rectangle { return image.Rect(0, 1, h.size.X, h.size.Y-2) }

func (h *hideScreen) draw() {
	c, v, area := &h.canvas, &h.Hide, h.field()
	c.Fill(c.Bounds(), ' ', theme.Text)
	if v.Scene == nil {
		return
	}
	if !h.vista.Draw(c, area, h.sight(), h.look()) {
		c.Centre(area, area.Min.Y+area.Dy()/2, "The paint is drying…", theme.Void)
	}
	switch {
	case v.Phase == play.Lobby:
		h.drawLobby(area)
	case v.Phase >= play.Scores:
		h.drawScores(area)
	case v.Hunting() && h.walks():
		h.drawSights()
		h.drawWhistles(area)
	}
	advice, tips := h.advice()
	h.drawFrame(h, area, advice, tips)
}

// drawFrame draws all that is round the picture, and the news over it.
func (h *hideScreen) drawFrame(of screen, area image.Rectangle, advice string, tips []tip) {
	foot := h.size.Y - 1
	h.drawStatus()
	h.news.draw(&h.canvas, area, h.now())
	h.canvas.Text(1, foot-1, h.size.X-2, advice, theme.Text.Ink(theme.White))
	if h.chat != nil {
		h.drawChat(image.Rect(0, foot, h.size.X, foot+1))
	} else if h.top() == of {
		h.drawTips(1, foot, h.size.X-3, tips)
	}
}

func outlined(figures []stage.Figure, id room.PlayerID, line stage.Colour) []stage.Figure {
	figures = slices.Clone(figures)
	for i := range figures {
		if figures[i].ID == id && !figures[i].Hunter {
			figures[i].Outline = line
		}
	}
	return figures
}

func (h *hideScreen) sight() stage.Sight {
	const behind, above = 2.9, 1.6
	v := &h.Hide
	s := stage.Sight{Scene: v.Scene, Camera: v.Body.Eyes(), Figures: v.Figures}
	switch seen, elsewhere := h.watching(); {
	case v.Phase == play.Lobby:
		s.Camera = stage.Standing(v.Scene.Door, 14, 0)
	case v.Phase >= play.Reveal:
		return h.showSight()
	case elsewhere:
		s.Camera = seen.Camera
		s.Figures = slices.DeleteFunc(slices.Clone(s.Figures), func(f stage.Figure) bool { return f.Hunter && f.ID == seen.ID })
	case v.InDoll():
		s.Camera = v.Scene.Round(v.Body.Feet.Plus(stage.Vec{Y: 1.05}), v.Body.Heading, behind, v.Body.Feet.Y+above)
		s.Figures = outlined(s.Figures, v.Me.ID, ownLine)
	}
	return s
}

func (h *hideScreen) hiders() []play.Contestant {
	return slices.DeleteFunc(slices.Clone(h.Hide.Players), func(c play.Contestant) bool { return !c.Hides })
}

// tour returns the doll that the reveal has come to, and how much of its turn has gone.
func (h *hideScreen) tour() (c play.Contestant, share float64) {
	v, hiders := &h.Hide, h.hiders()
	if len(hiders) == 0 {
		return c, 1
	}
	if i := slices.IndexFunc(hiders, func(c play.Contestant) bool { return c.ID == h.picked || v.Phase > play.Reveal && c.Best }); i >= 0 {
		return hiders[i], 1
	}
	at := float64(v.Elapsed) / float64(max(1, v.Length-play.VotingTime)) * float64(len(hiders))
	if at >= float64(len(hiders)) || v.Phase > play.Reveal {
		return hiders[len(hiders)-1], 1
	}
	return hiders[int(at)], at - math.Floor(at)
}

func (h *hideScreen) onShow() play.Contestant {
	c, _ := h.tour()
	return c
}

// showSight first shows a hiding place as a hunter saw it, and then draws near and gives it away.
func (h *hideScreen) showSight() stage.Sight {
	const far, near, swing, puzzle = 4.5, 2.6, 14, 0.4
	v := &h.Hide
	who, share := h.tour()
	s := stage.Sight{Scene: v.Scene, Camera: stage.Standing(v.Scene.Door, 14, 0), Figures: v.Figures}
	i := slices.IndexFunc(v.Figures, func(f stage.Figure) bool { return f.ID == who.ID })
	if i < 0 {
		return s
	}
	place := v.Figures[i].Place
	closer := min(max((share-puzzle)/0.35, 0), 1)
	closer *= closer * (3 - 2*closer)
	s.Camera = v.Scene.Round(place.Middle(), v.Scene.BestSide(place, far)+swing*closer, far+(near-far)*closer, stage.EyeHeight)
	if share > puzzle {
		s.Figures = outlined(s.Figures, who.ID, showLine)
	}
	if v.Phase > play.Reveal { // beside the table of scores
		s.Camera.Shift = doll.Spot{X: -s.Camera.Spread * float64(scoresWidth) / float64(h.size.X)}
	}
	return s
}

func clockFace(t tick.Count) string { return fmt.Sprintf("%d:%02d", t.Seconds()/60, t.Seconds()%60) }

func (h *hideScreen) count(pass func(play.Contestant) bool) (n int) {
	for _, c := range h.Hide.Players {
		if pass(c) {
			n++
		}
	}
	return n
}

// hurry is how much of a phase is left when its clock stands out.
const hurry = 10 * tick.Second

func (h *hideScreen) drawStatus() {
	c, v := &h.canvas, &h.Hide
	title, detail := "Hide-and-seek", v.Scene.Name
	var facts []string
	switch v.Phase {
	case play.Lobby:
		facts = append(facts, fmt.Sprintf("%d here", len(h.Members)))
	case play.Hiding:
		title = "Hiding"
		facts = append(facts, fmt.Sprintf("%d of %d ready", h.count(func(c play.Contestant) bool { return c.Hides && c.Ready }), len(h.hiders())))
	case play.Hunt:
		title = "The hunt"
		facts = append(facts, fmt.Sprintf("%d hidden", h.count(func(c play.Contestant) bool { return c.Hidden() && (c.ID != v.Me.ID || !c.Hunts) })))
		if v.Me.Hunts {
			facts = append(facts, "shots "+strings.Repeat("*", v.Me.Shots)+strings.Repeat("·", play.FullShots-v.Me.Shots))
		}
		if v.Me.Hides || v.Me.Hunts {
			facts = append(facts, fmt.Sprintf("%d pts", v.Me.Points))
		}
	case play.Reveal:
		title = "The reveal"
	default:
		title = "Scores"
	}
	if v.Practice {
		detail = "practice"
	} else if v.Phase != play.Lobby {
		detail = fmt.Sprintf("round %d of %d · %s", v.Round, v.Rounds, v.Style)
	}
	if name := h.silent(); name != "" {
		detail = name + " is silent"
	}
	right := h.size.X - 1
	if v.Length > 0 {
		style := theme.Heading
		if v.Left() <= hurry && v.Phase <= play.Hunt {
			style = theme.Selected
		}
		c.Right(h.size.X, 0, " "+clockFace(v.Left())+" ", style)
		right -= 6
	}
	text := strings.Join(facts, "   ")
	c.Right(right, 0, text, theme.Text.Ink(theme.Sky))
	x := c.Text(1, 0, h.size.X, title, theme.Heading)
	c.Text(x, 0, right-canvas.Width(text)-x-1, " · "+detail, theme.Text)
}

// advice says in one line what to do now, and with which keys.
func (h *hideScreen) advice() (string, []tip) {
	v := &h.Hide
	ready := tip{"enter", "ready"}
	if v.Me.Ready {
		ready.does = "not ready"
	}
	skip := tip{"enter", map[bool]string{false: "skip, once only bots are left", true: "do not skip"}[v.Me.Ready]}
	with := func(tips ...tip) []tip {
		return append(tips, h.tip(keys.Chat, "chat"), tip{"esc", "menu"}, tip{"?", "help"})
	}
	switch seen, elsewhere := h.watching(); {
	case v.Phase == play.Lobby:
		return h.lobbyAdvice(), with(tip{"enter", "choose"})
	case v.Phase == play.Reveal:
		return h.describeHider(h.onShow()), with(tip{"space", "vote: best disguise"}, tip{"right", "next doll"}, ready)
	case v.Phase > play.Reveal:
		return h.scoresAdvice(), with(ready)
	case elsewhere && seen.ID == v.Me.ID:
		return "This is what a hunter sees. The arrows go round your doll, near and far.", with(tip{"space", "paint this side"}, tip{"tab", "next view"}, ready, tip{"p", "pose"})
	case elsewhere && !v.InDoll():
		return "You see through " + v.Player(seen.ID).Name + "'s eyes.", with(tip{"tab", "next view"}, skip)
	case elsewhere:
		return "You see through " + v.Player(seen.ID).Name + "'s eyes.", with(tip{"tab", "next view"})
	case v.InDoll() && v.Phase == play.Hunt:
		return h.huntedAdvice(), with(h.whistleTip(), tip{"tab", "watch"}, tip{"space", "paint"}, tip{"p", "pose"})
	case v.InDoll():
		return h.hidingAdvice(), with(tip{"space", "paint"}, tip{"p", "pose"}, tip{"tab", "preview"}, ready, tip{"x", "spin"}, tip{"r", "climb"})
	case v.Hunting() && v.Me.Shots == 0:
		return "You are out of shots. Watch the rest of the hunt.", with(tip{"tab", "watch"}, skip)
	case v.Hunting() && v.Practice:
		return "Shoot the dolls with Space or a click. Enter ends the practice.", with(tip{"space", "shoot"}, tip{"r", "look up"}, tip{"f", "down"}, ready)
	case v.Hunting():
		return "Find the painted dolls. Arrows walk, and Space or a click shoots.", with(tip{"space", "shoot"}, tip{"r", "look up"}, tip{"f", "down"}, tip{",", "left"}, tip{".", "right"})
	case v.Me.Hunts && v.Me.Ready:
		return "The hunt begins as soon as the others are hidden.", with(ready)
	case v.Me.Hunts:
		return "You hunt next. Walk with the arrows, and learn the room while it is empty.", with(ready, tip{"r", "look up"}, tip{"f", "down"})
	case v.Me.FoundBy != 0:
		return "You were found. Roam unseen, or press Tab to see through a hunter's eyes.", with(tip{"tab", "watch"}, skip)
	default:
		return "You play from the next round. Until then roam unseen, or watch with Tab.", with(tip{"tab", "watch"})
	}
}

func (h *hideScreen) whistleTip() tip {
	if wait := h.Hide.WhistleIn; wait > 0 {
		return tip{"g", fmt.Sprintf("whistle in %d s", wait.Seconds())}
	}
	return tip{"g", "whistle, for points"}
}

func (h *hideScreen) hidingAdvice() string {
	switch v := &h.Hide; {
	case v.Me.Ready:
		return "You are ready. The hunt begins when everyone is."
	case len(v.Own.Dots) == 0:
		return "Hide! Walk up to a wall with the arrows, then press Space to paint yourself."
	default:
		return "Tab shows you as a hunter will see you. Press Enter when you are ready."
	}
}

func (h *hideScreen) huntedAdvice() string {
	if h.Hide.Me.Points > h.news.pointsBefore+1 {
		return "A hunter is looking right at you. Hold still: every second scores."
	}
	return "Keep still, or creep. You score while a hunter looks and does not see."
}

func (h *hideScreen) describeHider(c play.Contestant) string {
	v := &h.Hide
	if c.ID == 0 {
		return "Nobody was left to find."
	}
	hiders := h.hiders()
	text := fmt.Sprintf("%d of %d: %s was never found.", slices.Index(hiders, c)+1, len(hiders), c.Name)
	if c.FoundBy != 0 {
		text = fmt.Sprintf("%d of %d: %s lasted %s.", slices.Index(hiders, c)+1, len(hiders), c.Name, clockFace(c.Lasted))
	}
	switch c.ID {
	case v.Me.ID:
		return text + " This is your own doll."
	case v.Me.Vote:
		return text + " √ It has your vote."
	default:
		return text + " The best disguise? Space votes for it."
	}
}

func (h *hideScreen) drawSights() {
	c, at := &h.canvas, h.vista.Middle()
	mark := func(cell image.Point, glyph rune, ink canvas.Colour) {
		style := canvas.Style{Fg: ink, Bg: theme.Night, Attr: canvas.Bold}
		if h.look().Glyphs() {
			style = theme.Selected
		}
		c.Set(cell.X, cell.Y, glyph, style)
	}
	left, right, ink := '>', '<', theme.White
	if h.Hide.Reload > 0 || h.Hide.Me.Shots == 0 {
		left, right, ink = '-', '-', theme.Ash
	}
	mark(at.Sub(image.Pt(2, 0)), left, ink)
	mark(at.Add(image.Pt(2, 0)), right, ink)
	if h.now().Before(h.shot.until) {
		mark(h.shot.cell, '×', theme.Flame)
	}
}

// drawWhistles points to each from the edge of the picture, and follows it as the hunter turns.
func (h *hideScreen) drawWhistles(area image.Rectangle) {
	const ahead, behind = 40, 140
	for i, w := range h.Hide.Whistles {
		text, off := map[bool]string{true: "whistle, near", false: "whistle, far"}[w.Near], stage.Turn(h.Hide.Body.Heading, w.Heading)
		x, y := area.Dx()/2, area.Min.Y+area.Dy()/3+i
		switch {
		case math.Abs(off) < ahead:
			text, x, y = "↑ "+text, x-int(off/ahead*float64(x)), area.Min.Y+i
		case math.Abs(off) > behind:
			text, y = "↓ "+text+", behind you", area.Max.Y-1-i
		case off > 0:
			text, x = "← "+text, 0
		default:
			text, x = text+" →", area.Max.X
		}
		width := canvas.Width(text) + 2
		h.canvas.Text(min(max(x-width/2, 0), area.Max.X-width), y, width, " "+text+" ", theme.Selected)
	}
}
