package dungeon

import (
	"fmt"
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

// lantern draws how much fuel it has, in words that no bar of health could be taken for, and its wicks.
// A click uses it.
func (s *sidebar) lantern() {
	v, lantern := s.view, s.view.Lantern
	fuel := panel.Ink(theme.Paper, "fading")
	switch {
	case lantern.Bright():
		fuel = panel.Ink(theme.Flame, "bright")
	case lantern.Low():
		fuel = panel.In(theme.Bad.With(canvas.Bold), "LOW")
	}
	row := s.column.Next()
	s.frame.Line(row, panel.Line{
		Lead: panel.In(theme.Heading, s.keys.Label(keys.Lantern)+" "), Text: panel.In(theme.Text, "Lantern"),
		Value: fuel,
	})
	s.frame.Offer(panel.Hotspot{Area: row, Click: keys.Lantern})

	where := "set down"
	switch bearer := v.Hero(lantern.Bearer); {
	case lantern.Bearer == v.Me.ID:
		where = ""
	case bearer != nil:
		where = bearer.Name
	case !lantern.SetDown():
		where = "STOLEN"
	}
	s.line(panel.Line{Lead: panel.Ink(theme.Flame, "  "+wicks(v)+" "), Value: panel.In(theme.Dim, where)})
}

func wicks(v *play.View) string {
	switch left := play.Wicks - v.Burnt; {
	case v.Difficulty == play.Gentle:
		return "many wicks"
	case left == 1:
		return "last wick"
	default:
		return fmt.Sprint(left, " wicks")
	}
}

// lanternTip says what the Lantern's key would do, when that is worth a tip.
func lanternTip(v *play.View) string {
	asked := slices.ContainsFunc(v.Calls, func(c play.HeroCall) bool { return c.Shout == play.WantLantern })
	switch {
	case v.Watching() || v.Me.Fallen():
		return ""
	case v.Lantern.Bearer == v.Me.ID && asked:
		return "throw the Lantern"
	case v.Lantern.Bearer == v.Me.ID && v.Boss.Species != nil && v.Boss.Species.ByLantern && !v.Arena.Open:
		return "set the Lantern down"
	case v.Lantern.SetDown() && floor.Within(v.Me.Pos, v.Lantern.Pos, play.LanternReach):
		return "take the Lantern"
	default:
		return ""
	}
}
