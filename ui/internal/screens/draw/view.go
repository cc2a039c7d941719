package draw

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/game/mode/draw"
	"lanternfall/game/pack"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screens/almanac"
	"lanternfall/ui/internal/screens/painter"
	"lanternfall/ui/internal/screens/wall"
	"lanternfall/ui/internal/slate"
	"lanternfall/ui/internal/theme"
)

// Draw implements screen.Model.
func (m *Model) Draw(f *panel.Frame) {
	f.Fill(f.Bounds(), ' ', theme.Text)
	if !m.view.Open {
		return
	}
	// There is a row of status above, and the journal, advice and tips below.
	whole := image.Rect(0, 1, f.Size().X, f.Size().Y-3)
	side, area := whole, whole
	area.Min.X = max(painter.ToolsWidth, min(whole.Dx()-board.Width-1, 40))
	side.Min.X, side.Max.X, side.Max.Y = 1, area.Min.X, side.Max.Y+1
	switch v := m.view; {
	case v.Phase == draw.Lobby:
		m.drawLobby(f, whole)
	case m.painting():
		area.Min.X = painter.ToolsWidth
		m.drawPainting(f, area)
	case v.Phase == draw.Album:
		m.drawAlbum(f, side, area)
	case v.Shown != nil || len(v.Entries) > 0:
		m.drawShow(f, side, area)
	default:
		f.Labels(f.Middle(60, 3), lipgloss.Center, panel.Wrap(60, panel.In(theme.Heading, m.interlude())))
	}
	m.drawStatus(f)
	m.drawReactions(f, area)
	m.party.Journal.Draw(f, image.Rect(area.Min.X+1, area.Max.Y, area.Max.X-1, area.Max.Y+1), m.env.Now())
	advice, tips := m.advice()
	row := panel.Pad(panel.Row(f.Bounds(), -2), 1)
	if row.Min.X = f.Label(row, lipgloss.Left, panel.Ink(theme.White, advice)).Max.X + 1; m.writing() {
		m.words.Draw(f, row, true)
	}
	m.party.DrawFoot(f, tips)
}

func (m *Model) drawStatus(f *panel.Frame) {
	const hurry = 10 * tick.Second
	v, row := m.view, panel.Pad(panel.Row(f.Bounds(), 0), 1)
	line := panel.Line{Lead: panel.In(theme.Heading, m.heading()), Text: panel.In(theme.Text, "")}
	if v.Phase == draw.Lobby {
		line.Value = panel.Ink(theme.Sky, fmt.Sprintf("%d here", len(v.Artists)))
		f.Line(row, line)
		return
	}
	clock := panel.In(theme.Heading, " "+almanac.Clock(v.Left().Seconds())+" ")
	if v.Left() <= hurry && v.Phase <= draw.Guessing {
		clock.Style = theme.Selected
	}
	row.Max.X = f.Label(row, lipgloss.Right, clock).Min.X - 1
	done := len(slices.DeleteFunc(slices.Clone(v.Artists), func(a draw.Artist) bool { return !a.Done }))
	line.Text.Text = fmt.Sprintf(" · round %d of %d", v.Round, v.Rules.Rounds)
	line.Value = panel.Ink(theme.Sky, fmt.Sprintf("%d of %d done", done, len(v.Artists)))
	f.Line(row, line)
}

func (m *Model) drawPainting(f *panel.Frame, area image.Rectangle) {
	v := m.view
	if v.Prompt.For == pack.ForDoll {
		m.doll.DrawDoll(f, area)
		m.doll.Draw(f, area.Min.Y, area.Max.Y+1)
	} else {
		m.board.Draw(f, area, area.Min.Y, area.Max.Y+1)
	}
	// The prompt shows large, until the first paint is on.
	if text := m.heading() + "!"; v.Elapsed < 4*tick.Second && len(v.Own.Dots) == 0 {
		width := min(canvas.Width(text)+8, area.Dx())
		corner := area.Min.Add(image.Pt((area.Dx()-width)/2, area.Dy()/4))
		inside := f.Box(image.Rectangle{corner, corner.Add(image.Pt(width, 3))}, panel.Box{Edge: theme.Flame})
		f.Label(inside, lipgloss.Center, panel.In(theme.Heading, text))
	}
}

func (m *Model) drawLobby(f *panel.Frame, area image.Rectangle) {
	const width = 44
	var names []string
	for _, a := range m.view.Artists {
		names = append(names, a.Name)
	}
	text := strings.TrimSpace("Playing: " + strings.Join(names, ", ") + "\n" + m.party.Evening())
	rows, notes := len(m.lobbyEntries()), panel.Wrap(width, panel.Ink(theme.Ash, text))
	if addrs := m.party.Invitation.Addresses; len(addrs) > 0 {
		f.Label(panel.Row(area, 0), lipgloss.Center, panel.In(theme.Text, "Friends type: lanternfall --join "+addrs[0]))
	}
	if line := m.party.Invitation.SSH; line != "" {
		f.Label(panel.Row(area, 1), lipgloss.Center, panel.In(theme.Text, "Or: "+line))
	}
	inside := f.Dialog(width, rows+1+len(notes), panel.Box{Title: "The match"})
	m.lobby.DrawList(f, image.Rect(inside.Min.X, inside.Min.Y, inside.Max.X, inside.Min.Y+rows))
	inside.Min.Y += rows + 1
	f.Labels(inside, lipgloss.Left, notes)
}

// strokesTake is how long a picture that comes on show takes to be painted again.
const strokesTake = 5 * tick.Second / 2

// drawShow has one picture, and beside it what there is to say or choose.
func (m *Model) drawShow(f *panel.Frame, side, area image.Rectangle) {
	v, e := m.view, m.view.Shown
	if e == nil {
		e = &v.Entries[min(m.cursor, len(v.Entries)-1)]
	}
	if len(v.Entries) > 0 && area.Dy() >= board.Height+lineUpRows {
		area.Max.Y -= lineUpRows
		m.drawLineUp(f, image.Rect(area.Min.X, area.Max.Y, area.Max.X, area.Max.Y+lineUpRows))
	}
	log, camera := e.Picture, doll.Camera{Pose: e.Pose}
	if v.Phase == draw.Parade || v.Phase == draw.Titling {
		log = slate.SoFar(log, float64(v.Elapsed)/float64(strokesTake))
		// A doll then turns right round.
		turned := min(max(float64(v.Elapsed-strokesTake)/float64(strokesTake), 0), 1)
		camera.Yaw = 360 * turned * turned * (3 - 2*turned)
	}
	if m.works[idOf(e)] == nil {
		m.works[idOf(e)] = new(slate.Work)
	}
	if e.Prompt.For != pack.ForDoll && len(log.Dots) == 0 {
		slate.DrawSmall(&f.Canvas, area, new(board.Board))
	} else {
		m.works[idOf(e)].Draw(&f.Canvas, area, log, camera)
	}
	if blank(e) {
		f.Label(panel.Row(area, area.Dy()/2), lipgloss.Center, panel.In(theme.Dim, " Left blank "))
	}
	story := panel.Wrap(side.Dx()-1, m.story(e)...)
	f.Labels(side, lipgloss.Left, story)
	side.Min.Y += len(story)
	if side = m.drawChoices(f, side); v.Phase == draw.Verdict && m.truthIsOut() {
		side.Max.X--
		m.drawScores(f, side)
	}
}

const lineUpRows = 10

// drawLineUp has the pictures of a vote side by side.
func (m *Model) drawLineUp(f *panel.Frame, area image.Rectangle) {
	m.album.Tiles, m.album.Cursor = m.album.Tiles[:0], m.cursor
	for i, c := range m.choices() {
		e := m.view.Entries[i]
		tile := wall.Tile{Caption: c.text, Pose: e.Pose, Sign: "blank", Choose: func() { m.control(clicked(i)) }}
		if len(e.Dots) > 0 {
			tile.Log = func() dotlog.Picture { return e.Picture }
		}
		m.album.Tiles = append(m.album.Tiles, tile)
	}
	m.album.Draw(f, area)
}

// story is what is known of a picture. In a chain, what was seen in it comes once it has been painted again.
func (m *Model) story(e *draw.Entry) []panel.Span {
	plain := func(text string) panel.Span { return panel.Ink(theme.Ash, text) }
	quote := func(text string) panel.Span { return panel.In(theme.Heading, `"`+text+`"`+"\n") }
	switch v := m.view; {
	case v.Style == draw.Telephone && v.Phase == draw.Parade:
		story := []panel.Span{plain("It began as"), quote(e.Began)}
		if e.Step > 0 {
			story = append(story, plain("and reached "+e.Name+" as"), quote(e.Prompt.Text))
		}
		story = append(story, plain(e.Name+" painted this.\n"))
		if e.Title != "" && v.Elapsed > strokesTake+tick.Second {
			story = append(story, plain(e.Describer+" saw"), quote(e.Title))
		}
		return story
	case v.Style == draw.Telephone && v.Phase > draw.Parade:
		return []panel.Span{quote(e.Prompt.Text)}
	case v.Style == draw.Bluff && v.Phase == draw.Titling && e.Mine:
		return []panel.Span{plain("This is your"), quote(e.Prompt.Text),
			plain("The others are making up titles for it.")}
	case v.Style == draw.Bluff && v.Phase == draw.Titling:
		return []panel.Span{plain("Make up a title that could be the true one."),
			plain("\nYou score for each friend who falls for it.")}
	case v.Phase == draw.Titling:
		return []panel.Span{plain("Say what you see. The next player paints your words.")}
	case v.Style == draw.Bluff && v.Phase == draw.Verdict:
		return []panel.Span{plain("By " + e.Name + "\n")}
	default:
		return nil
	}
}

func (m *Model) drawAlbum(f *panel.Frame, side, area image.Rectangle) {
	m.album.Tiles = m.album.Tiles[:0]
	for _, e := range m.view.Album {
		m.album.Tiles = append(m.album.Tiles, wall.Tile{
			Caption: captionOf(e), Pose: e.Pose, Log: func() dotlog.Picture { return e.Picture },
			Choose: func() { m.env.Open(wall.View(m.env, framed(e), doll.Camera{Pose: e.Pose})) },
		})
	}
	m.album.Draw(f, area)
	side.Max.X--
	m.drawScores(f, side)
	side.Min.Y += len(m.view.Artists) + 2
	f.Paragraph(side, panel.Ink(theme.Sky, m.party.Evening()))
}

var reactionInks = [draw.Reactions]canvas.Colour{theme.Flame, theme.Sky, theme.Violet, theme.Leaf}

// drawReactions lets each rise from the foot of the picture, in its player's own place.
func (m *Model) drawReactions(f *panel.Frame, area image.Rectangle) {
	const rise = 4 // rows
	artists := m.view.Artists
	for _, r := range m.view.Reacting {
		nth := slices.IndexFunc(artists, func(a draw.Artist) bool { return a.ID == r.By })
		if nth < 0 || m.painting() {
			continue
		}
		row := panel.Row(area, -1-rise*int(r.Age)/int(draw.ReactionLasts))
		across := lipgloss.Position(float64(nth+1) / float64(len(artists)+1))
		style := canvas.Style{Fg: theme.Night, Bg: reactionInks[r.Reaction], Attr: canvas.Solid | canvas.Bold}
		f.Label(row, across, panel.In(style, fmt.Sprintf(" %s: %s ", artists[nth].Name, r.Reaction)))
	}
}
