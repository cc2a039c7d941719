// Package tty takes over the terminal, and shows canvases on it. Bubble Tea's own
// renderer would parse each frame back into cells, and hold it for its next tick.
package tty

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strconv"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"

	"lanternfall/ui/internal/canvas"
)

// With no wrapping, the last cell can be painted, and a character that is wider than expected spoils only its own row.
var (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste + ansi.SetModeFocusEvent +
		ansi.SetModifyOtherKeys2 + ansi.PushKittyKeyboard(ansi.KittyDisambiguateEscapeCodes|ansi.KittyReportEventTypes) + ansi.SetWindowTitle("Lanternfall")
	leaveModes = mouseOff + ansi.SetWindowTitle("") + ansi.PopKittyKeyboard(1) + ansi.ResetModifyOtherKeys + ansi.ResetModeFocusEvent +
		ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ResetStyle + ansi.EraseEntireScreen + ansi.ResetModeAltScreenSaveCursor + ansi.ShowCursor
)

const (
	mouseOn  = ansi.SetModeMouseAnyEvent + ansi.SetModeMouseExtSgr
	mouseOff = ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseExtSgr
)

// Terminal is the process's terminal while the game has it. It is for one goroutine, but for Settle and Watch.
type Terminal struct {
	in, out *os.File
	keys    io.Reader
	opened  []io.Closer
	restore func() error
	line    *line
	screen  canvas.Screen
	mouse   bool
	resumed bool   // by Suspend, whose signal is still to come through Watch
	next    []byte // to go with the next frame
}

// Open takes over the terminal. Ready is called, on another goroutine, when it has stopped being Busy.
func Open(ready func()) (*Terminal, error) {
	t := &Terminal{in: os.Stdin, out: os.Stdout}
	if !term.IsTerminal(t.in.Fd()) {
		in, out, err := uv.OpenTTY()
		if err != nil {
			return nil, fmt.Errorf("opening the terminal: %w", err)
		}
		t.in, t.opened = in, []io.Closer{in, out}
	}
	t.keys = t.in
	if polled := reopenPolled(t.in); polled != nil {
		t.keys, t.opened = struct{ io.Reader }{polled}, append(t.opened, polled)
	}
	t.line = newLine(t.out, ready)
	if err := t.enter(); err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return t, nil
}

func (t *Terminal) enter() error {
	cooked, err := term.MakeRaw(t.in.Fd())
	if err != nil {
		return fmt.Errorf("setting up the terminal: %w", err)
	}
	restoreOutput, err := allowSequences(t.out)
	t.restore = func() error { return errors.Join(restoreOutput(), term.Restore(t.in.Fd(), cooked)) }
	t.screen, t.mouse = canvas.Screen{}, false
	if err == nil {
		_, err = t.out.WriteString(enterModes)
	}
	return err
}

func (t *Terminal) leave() error {
	if t.restore == nil {
		return nil
	}
	t.line.flush()
	_, err := t.out.WriteString(leaveModes)
	err, t.restore = errors.Join(err, t.restore()), nil
	return err
}

// Close leaves the terminal as it was found.
func (t *Terminal) Close() error {
	err := t.leave()
	t.line.close()
	for _, file := range t.opened {
		_ = file.Close() // nothing was written to it
	}
	return err
}

// Keys is the terminal's input.
func (t *Terminal) Keys() io.Reader { return t.keys }

// Size returns the window's size in cells. A serial line reports none.
func (t *Terminal) Size() image.Point {
	width, height, _ := term.GetSize(t.out.Fd())
	or := func(size int, variable string, usual int) int {
		if size > 0 {
			return size
		}
		if size, _ = strconv.Atoi(os.Getenv(variable)); size > 0 {
			return size
		}
		return usual
	}
	const largest = 2000 // some report 65535 for unknown
	return image.Pt(min(largest, or(width, "COLUMNS", 80)), min(largest, or(height, "LINES", 24)))
}

// Busy reports whether the terminal is still taking earlier frames. A frame made now would only be late.
func (t *Terminal) Busy() bool { return t.line.busy() }

// Show sends what differs from the last canvas, and does not wait. With the mouse let go, text can be selected.
func (t *Terminal) Show(c *canvas.Canvas, mouse bool) {
	if mouse != t.mouse {
		t.mouse, t.next = mouse, append(t.next, map[bool]string{true: mouseOn, false: mouseOff}[mouse]...)
	}
	t.next = t.screen.Update(t.next, c)
	t.line.send(t.next)
	t.next = t.next[:0]
}

// Forget makes the next frame a whole one, for when the terminal may have lost what it showed.
func (t *Terminal) Forget() { t.screen = canvas.Screen{} }

// Copy asks the terminal, with the next frame, to put text on the clipboard.
func (t *Terminal) Copy(text string) { t.next = append(t.next, ansi.SetSystemClipboard(text)...) }

// Answered must be called for each report of its attributes that the terminal sends.
func (t *Terminal) Answered() { t.line.answered() }

// Settle waits a little for answers that are owed, which would otherwise be typed at the shell.
func (t *Terminal) Settle() { t.line.settle() }
