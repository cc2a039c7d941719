package bank

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// model is the rules written plainly. It is told the outcome of each draw and shuffle.
type model struct {
	Config
	list            []int
	index, sounding int
	off             bool
}

func (m *model) play(place int, failure string) string {
	m.index, m.sounding = place, -1
	if place < 0 || place >= m.Clips {
		m.index = -1
		return " " + failure + "(index out of range)"
	}
	if m.off {
		return ""
	}
	m.sounding = m.list[place]
	return fmt.Sprint(" Play", m.sounding)
}

func (m *model) next(drawn int, failure string) string {
	m.sounding = -1
	switch m.Order {
	case InOrderReversing:
		return "Stop Change " + failure + "(not implemented)"
	case Random:
		return "Stop Change" + m.play(max(0, drawn), failure)
	default:
		return "Stop Change" + m.play(m.index+1, failure)
	}
}

func (m *model) run(call string, b *Bank) string {
	if clip, err := strconv.Atoi(call); err == nil {
		return "Stop" + m.play(slices.Index(m.list, clip), "error")
	}
	switch {
	case call == "next":
		return m.next(b.CurrentIndex(), "error")
	case call == "end" && m.sounding >= 0 && m.Style == Continuous:
		return "Stop " + m.next(b.CurrentIndex(), "callback")
	case call == "stop", call == "end" && m.sounding >= 0:
		m.sounding = -1
		return "Stop"
	case call == "shuffle":
		m.list = b.Playlist()
	case call == "on":
		m.off = false
	case call == "off":
		m.off, m.sounding = true, -1
	}
	return ""
}

func TestRandomCallsFollowTheModel(t *testing.T) {
	calls := strings.Fields("next next next end end end stop shuffle on on off disable -1 0 1 2 3 5 6")
	rapid.Check(t, func(t *rapid.T) {
		c := Config{
			Order: Order(rapid.IntRange(0, 3).Draw(t, "order")), Style: Style(rapid.IntRange(0, 1).Draw(t, "style")),
			Clips: rapid.IntRange(0, 6).Draw(t, "clips"),
		}
		r := newRig(c)
		m := model{Config: c, list: r.Playlist(), index: max(0, slices.Index(r.Playlist(), 0)), sounding: -1}
		for _, call := range rapid.SliceOfN(rapid.SampledFrom(calls), 20, 100).Draw(t, "calls") {
			got := r.run(call)
			if want := m.run(call, r.Bank); got != want || r.CurrentIndex() != m.index || r.sounding != m.sounding ||
				r.Playing() != (m.sounding >= 0) || !slices.Equal(r.Playlist(), m.list) {
				t.Fatalf("%s fired %q at index %d; the model fired %q and is %+v", call, got, r.CurrentIndex(), want, m)
			}
			for clip := range c.Clips {
				if !slices.Contains(m.list, clip) {
					t.Fatalf("clip %d is lost from %v", clip, m.list)
				}
			}
		}
	})
}
