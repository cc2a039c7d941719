package app

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/screen"
)

func (a *app) top() screen.Model { return a.stack[len(a.stack)-1] }

func (a *app) deliver(to screen.Model, msg tea.Msg) { a.run(to.Update(msg)) }

func (a *app) broadcast(msg tea.Msg) {
	for _, s := range a.stack {
		a.deliver(s, msg)
	}
}

func (a *app) open(s screen.Model) {
	a.stack = append(a.stack, s)
	a.switches++
	a.deliver(s, screen.Opened{})
}

// closeTo takes screens off until that many are left.
func (a *app) closeTo(depth int) {
	for len(a.stack) > depth {
		top := a.top()
		a.stack = a.stack[:len(a.stack)-1]
		a.switches++
		if a.focused == top {
			a.focused = nil
		}
		a.deliver(top, screen.Closed{Replaced: depth == 0})
	}
}

func (a *app) closeTop() {
	if len(a.stack) == 1 {
		a.quit(nil)
	} else {
		a.closeTo(len(a.stack) - 1)
	}
}

// closeOver takes off all screens above one, or above the first if that one is not there.
func (a *app) closeOver(s screen.Model) { a.closeTo(max(0, slices.Index(a.stack, s)) + 1) }

// show replaces all screens with one.
func (a *app) show(s screen.Model) {
	a.closeTo(0)
	a.open(s)
}

// moveFocus tells the screens which of them the player now has.
func (a *app) moveFocus() {
	now := a.top()
	if a.tooSmall() && a.size != (image.Point{}) {
		now = nil
	}
	if now == a.focused {
		return
	}
	for _, s := range a.stack {
		a.deliver(s, screen.Focus{On: s == now})
	}
	a.focused = now
}
