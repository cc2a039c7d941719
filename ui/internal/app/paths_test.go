package app

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
)

func smallRig(t *testing.T, way live.Way, change func(*live.Options)) *rig {
	t.Helper()
	r := newRig(t, way, "Ada", change)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	return r
}

// wantWhole requires all of a text in the open box, however its lines break.
func (r *rig) wantWhole(text string) {
	r.Helper()
	var inside []string
	for line := range strings.SplitSeq(r.text(), "\n") {
		if parts := strings.Split(line, "│"); len(parts) > 2 {
			inside = append(inside, strings.Fields(parts[len(parts)-2])...)
		}
	}
	if !strings.Contains(strings.Join(inside, " "), text) {
		r.Fatalf("the box lacks some of %q:\n%s", text, r.text())
	}
}

func TestANewHeroIsToldWhyAtTheCampOrOnTheFirstFloor(t *testing.T) {
	for _, way := range []live.Way{live.Host, live.Solo} {
		r := smallRig(t, way, usual)
		r.refresh()
		r.refresh()
		for _, line := range content.BuiltIn().Story.Opening {
			r.wantWords(line)
		}
	}
}

func TestTheSmithByKeysAndMouse(t *testing.T) {
	r := smallRig(t, live.Host, func(o *live.Options) {
		h := &o.Slot.Hero
		h.New, h.XP, h.Gold, h.Folk = false, 1, 300, content.SetOf(content.BuiltIn().Folk.ByName("Marl the smith").ID)
		h.Items = []play.RecordItem{
			{GUID: play.GUID{1}, Kind: content.BuiltIn().Items.ByName("Buckler").ID, Equipped: true},
		}
	})
	r.until("the smith comes", func(v *play.View) bool { return len(v.Meetings) == 1 })
	r.party().Do(play.Intent{Verb: play.GoTo, Pos: r.party().View.Meetings[0].Pos})
	r.until("the hero is there", func(v *play.View) bool { return v.Me.Pos == v.Meetings[0].Pos })
	r.clock = r.clock.Add(time.Second)
	r.refresh()
	r.want("Marl the smith · you have 300 gold")
	r.press("enter", "esc") // back from the list of pieces, and not out
	r.clickOn("Make it stout")
	r.clickOn("Buckler")
	r.want("you have 80 gold")
	r.want("Hit it with anything you like.")
	r.press("up")
	r.wantWhole("You need 140 more gold.")
	r.press("esc", "i")
	r.want("Stout buckler")
}

func TestEveryChoiceCanBeReadWholeInTheSmallestWindow(t *testing.T) {
	cat, r := content.BuiltIn(), smallRig(t, live.Host, usual)
	v := &r.party().View
	// Each key reads the real game again, so the cursor is moved by the wheel, which does not.
	next := func() { r.broadcast(tea.MouseWheelMsg{Button: tea.MouseWheelDown}); r.draw() }
	read := func(m play.Meeting, intro string) {
		m.Pos, m.Fixture = v.Me.Pos, 1
		r.clock = r.clock.Add(time.Second)
		v.Meetings = []play.Meeting{m}
		r.cue(play.Cue{})
		r.wantWhole(intro)
		for _, option := range m.Options {
			r.wantWhole(option.Description)
			next()
		}
		r.press("esc")
	}
	for _, e := range cat.Encounters {
		read(play.Meeting{Meeting: &e.Meeting}, e.Description)
	}
	for _, f := range cat.Folk {
		read(play.Meeting{Meeting: &f.Meeting, Folk: f}, f.Lines[0])
	}
	for _, twist := range cat.Twists {
		v.Fork, v.Me.Explored = []play.Way{{Twist: twist}, {Twist: twist}}, true
		r.cue(play.Cue{})
		r.wantWhole(twist.Description + " Prize: " + twist.Prize)
		r.press("esc")
	}
}

func TestAChoiceGoesAwayWithItsFloor(t *testing.T) {
	r := smallRig(t, live.Host, usual)
	v, well := &r.party().View, content.BuiltIn().Encounters[0]
	v.Meetings = []play.Meeting{{Meeting: &well.Meeting, Fixture: 1, Pos: v.Me.Pos}}
	r.cue(play.Cue{})
	r.want("Walk on")
	v.Stage, v.Meetings = v.Stage+1, nil
	r.cue(play.Cue{})
	if strings.Contains(r.text(), "Walk on") {
		t.Errorf("it is still open:\n%s", r.text())
	}
}
