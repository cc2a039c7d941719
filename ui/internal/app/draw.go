package app

import (
	"fmt"
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/theme"
)

// largest bounds the window, in cells. Some terminals report 65535 for unknown.
const largest = 2000

const toastTime = 4 * time.Second

// toast is a line that shows over every screen for a moment.
type toast struct {
	text  string
	until time.Time
}

// toastOver has the screen drawn again without it.
type toastOver struct{}

func (a *app) say(text string) {
	a.toast = toast{text, a.env.Now().Add(toastTime)}
	a.run(tea.Tick(toastTime, func(time.Time) tea.Msg { return toastOver{} }))
}

func (a *app) tooSmall() bool { return a.size.X < screen.MinWidth || a.size.Y < screen.MinHeight }

// draw makes the frame: the top screen, over the last one that fills the window.
func (a *app) draw() {
	f := &a.frame
	f.Begin(a.size, a.env.Look)
	if a.tooSmall() {
		drawTooSmall(f)
		return
	}
	behind := len(a.stack) - 1
	for behind > 0 && !a.stack[behind].Traits().Fills {
		behind--
	}
	if behind < len(a.stack)-1 {
		f.Covered = true
		a.stack[behind].Draw(f)
		f.Cover()
	}
	a.top().Draw(f)
	if a.game != nil {
		a.record()
		a.game.party.DrawKnock(f)
	}
	if a.env.Now().Before(a.toast.until) {
		lines := panel.Wrap(a.size.X-2, panel.In(theme.Selected, a.toast.text))
		area := image.Rect(0, 0, a.size.X, len(lines))
		f.Fill(area, ' ', theme.Selected)
		f.Labels(area, lipgloss.Center, lines)
	}
}

// drawTooSmall uses the longest wording that fits.
func drawTooSmall(f *panel.Frame) {
	size, needs := f.Size(), fmt.Sprintf("%dx%d", screen.MinWidth, screen.MinHeight)
	text := needs
	for _, longer := range []string{
		"Too small: need " + needs,
		fmt.Sprintf("This window is %dx%d. Lanternfall needs %s: make it larger, or the font smaller.",
			size.X, size.Y, needs),
	} {
		if size.X >= 12 && len(canvas.Wrap(longer, size.X)) <= size.Y {
			text = longer
		}
	}
	f.Paragraph(f.Bounds(), panel.In(theme.Void, text))
}

// learnWidths follows Bubble Tea, which has a terminal measure text by whole clusters if it says that it can.
func (a *app) learnWidths(report tea.ModeReportMsg) {
	if report.Mode == ansi.ModeUnicodeCore && !report.Value.IsNotRecognized() && !report.Value.IsPermanentlyReset() {
		a.env.Terminal.Joins = canvas.JoinsClusters
		a.env.Apply()
	}
}
