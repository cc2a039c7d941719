package sound

import (
	"slices"
	"time"

	"lanternfall/game/mode/draw"
	"lanternfall/game/play"
)

// HearDraw plays Draw it, from how a view differs from the last.
func (p *Player) HearDraw(was, v *draw.View, cues []play.Cue, now time.Time) {
	when := func(happened bool, effect Effect) {
		if happened {
			p.Play(effect, now)
		}
	}
	p.Enter(Easel)
	when(slices.ContainsFunc(cues, func(c play.Cue) bool { return c.Kind == play.Chat }), "chat")
	if v.Phase != was.Phase || v.Turn != was.Turn {
		effect, sounds := map[draw.Phase]Effect{
			draw.Painting: "gong", draw.Parade: "unveil", draw.Verdict: "found",
			draw.Titling: "unveil", draw.Guessing: "ping", draw.Album: "victory",
		}[v.Phase]
		when(sounds, effect)
		return
	}
	when(len(v.Reacting) > len(was.Reacting), "chat")
	when(v.Me.Done && !was.Me.Done || v.Choice != was.Choice, "ready")
	when(v.Phase == draw.Painting && v.Left() <= countFrom && v.Left().Seconds() < was.Left().Seconds(), "countdown")
}
