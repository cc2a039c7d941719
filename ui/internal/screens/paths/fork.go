package paths

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// fork shows both ways on, and walks the hero to the one chosen.
type fork struct{ box }

// OpenFork opens the choice of ways, and reports false if there is none to make.
func (u *Usher) OpenFork() bool {
	v := &u.party.View
	if v.Fork == nil || v.Watching() {
		return false
	}
	f := &fork{newBox(u, "The stairs fork")}
	f.Intro, f.Entries, f.ClosedBy = f.intro, f.entries, keys.Stairs
	u.show(f)
	return true
}

func (f *fork) intro() string {
	text := "Each way has its own twist, and a prize for getting through."
	if slices.ContainsFunc(f.view.Fork, func(w play.Way) bool { return w.Home }) {
		text = "The run is won, whichever way you take."
	}
	if len(f.usher.party.Members) > 1 {
		text += " The party takes the stairs that most of you stand on."
	}
	return text
}

func (f *fork) entries() (entries []menu.Entry) {
	for _, way := range f.view.Fork {
		e := wayEntry(way)
		if way.Votes > 0 {
			e.Value = fmt.Sprintf("%d waiting · %s", way.Votes, e.Value)
		}
		e.Choose = func() {
			f.close()
			f.usher.party.Do(play.Intent{Verb: play.GoTo, Pos: way.Pos})
		}
		entries = append(entries, e)
	}
	return entries
}

func wayEntry(way play.Way) menu.Entry {
	switch t := way.Twist; {
	case way.Home:
		return menu.Entry{
			Glyph: '<', Ink: theme.Flame, Label: "Climb home", Value: "safe", About: "End the run, and light the town.",
		}
	case t == nil:
		return menu.Entry{
			Glyph: '>', Ink: theme.Sky, Label: "Go deeper", Value: "deadly",
			About: "Each floor is harder than the last, and adds to your light. You keep the wicks that you have.",
		}
	default:
		return menu.Entry{
			Glyph: rune(t.Glyph), Ink: t.Colour, Label: t.Name, Value: t.Risk.String(),
			About: t.Description, Notes: []panel.Span{panel.Ink(theme.Flame, "Prize: "+t.Prize+".")},
		}
	}
}

// Vote returns how the vote at a fork stands, to follow the countdown, or "" if there is no fork.
func Vote(v *play.View, stairsKey string) string {
	if len(v.Fork) < 2 {
		return ""
	}
	a, b := v.Fork[0], v.Fork[1]
	text := fmt.Sprintf("\n%s %d · %s %d", wayEntry(a).Label, a.Votes, wayEntry(b).Label, b.Votes)
	if !slices.ContainsFunc(v.Fork, func(w play.Way) bool { return w.Pos == v.Me.Pos }) && !v.Watching() {
		text += ". Press " + stairsKey + " to choose."
	}
	return text
}

// Taken lists the twists that the party has come through, or returns "" if there are none.
func Taken(v *play.View) string {
	var names []string
	for depth := max(1, v.Tally.From, v.Tally.Deepest-len(v.Path)+1); depth <= v.Tally.Deepest; depth++ {
		if twist := v.Catalogue.Twists.ByID(v.Path.At(depth)); twist != nil {
			names = append(names, twist.Name)
		}
	}
	if names == nil {
		return ""
	}
	return "Your way: " + strings.Join(names, ", ")
}
