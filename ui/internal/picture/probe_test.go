package picture

import (
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

func TestWhatEachTerminalIsAskedAndFoundToShow(t *testing.T) {
	plain, withSixel, cell := []int{62, 22}, []int{62, 4, 22}, image.Pt(8, 17)
	sized, named := uv.CellSizeEvent{Width: 8, Height: 17}, func(name string) tea.Msg { return tea.TerminalVersionMsg{Name: name} }
	for name, c := range map[string]struct {
		term       string
		attributes []int
		window     image.Point
		says       []tea.Msg
		want       Support
	}{
		"Terminal.app":     {attributes: []int{1, 2}, want: Support{WhyNot: whyNone}},
		"a VT132":          {attributes: []int{4, 6}, want: Support{WhyNot: whyNone}},
		"kitty":            {attributes: plain, says: []tea.Msg{named("kitty(0.26.5)"), uv.KittyGraphicsEvent{Payload: []byte("OK")}, sized}, want: Support{Protocol: Kitty, Cell: cell}},
		"kitty, refusing":  {attributes: plain, says: []tea.Msg{named("ghostty 1.2"), sized}, want: Support{WhyNot: whyNone}},
		"WezTerm":          {attributes: withSixel, says: []tea.Msg{named("WezTerm 2024"), sized}, want: Support{Protocol: Sixel, Cell: cell}},
		"Debian's xterm":   {attributes: withSixel, window: image.Pt(644, 412), want: Support{Protocol: Sixel, Cell: cell}},
		"xterm, far off":   {attributes: withSixel, says: []tea.Msg{uv.UnknownCsiEvent("\x1b[?2;0;640;408S")}, want: Support{Protocol: Sixel, Cell: cell}},
		"xterm, at limit":  {attributes: withSixel, says: []tea.Msg{uv.UnknownCsiEvent("\x1b[?2;0;1000;408S")}, want: Support{WhyNot: whyNoSize}},
		"a VT340's inks":   {attributes: withSixel, says: []tea.Msg{uv.UnknownCsiEvent("\x1b[?1;0;16S"), sized}, want: Support{WhyNot: whyFewInks}},
		"an absurd font":   {attributes: withSixel, says: []tea.Msg{uv.CellSizeEvent{Width: 9000, Height: 9000}}, want: Support{WhyNot: whyNoSize}},
		"a vast window":    {attributes: withSixel, says: []tea.Msg{uv.CellSizeEvent{Width: 120, Height: 120}}, want: Support{WhyNot: whyTooLarge}},
		"tmux":             {term: "tmux-256color", attributes: withSixel, says: []tea.Msg{sized}, want: Support{WhyNot: whyMultiplexed}},
		"tmux in disguise": {attributes: withSixel, says: []tea.Msg{named("tmux 3.5"), sized}, want: Support{WhyNot: whyMultiplexed}},
		"screen":           {term: "screen.xterm-256color", attributes: withSixel, want: Support{WhyNot: whyMultiplexed}},
		"silent":           {want: Support{WhyNot: whySilent}},
	} {
		p := Probe{Env: []string{"TERM=" + c.term}, Window: func() image.Point { return c.window }}
		asked := p.Resized(image.Pt(80, 24)) + p.Start()
		for p.Waiting() && c.attributes != nil {
			for _, msg := range c.says {
				p.Hear(msg)
			}
			asked += p.EndRound(c.attributes)
		}
		if got := p.Support(); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
		if more := strings.TrimPrefix(asked, ansi.RequestNameVersion); more != "" && p.protocol == None {
			t.Errorf("%s promised no pictures, and was asked %q", name, more)
		}
	}
}

func TestOnlyATerminalThatStaysBehindIsSlow(t *testing.T) {
	for name, c := range map[string]struct {
		gap  func(frame int) time.Duration
		held bool
		slow bool
	}{
		"ten a second":   {func(int) time.Duration { return time.Second / 10 }, true, true},
		"in pairs":       {func(n int) time.Duration { return time.Duration(30+n%2*170) * time.Millisecond }, true, true},
		"fifteen":        {func(int) time.Duration { return time.Second / 15 }, true, false},
		"little to draw": {func(int) time.Duration { return time.Second }, false, false},
		"one long stall": {func(n int) time.Duration { return usualFrame + time.Duration(n/150%2*(1-min(1, n%150)))*time.Minute }, true, false},
	} {
		var pace Pace
		now, slow := time.Now(), false
		for frame := range 200 {
			now = now.Add(c.gap(frame))
			if c.held {
				pace.Held()
			}
			slow = pace.Sent(now) || slow
		}
		if slow != c.slow {
			t.Errorf("%s: slow is %v", name, slow)
		}
	}
}
