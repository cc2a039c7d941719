package sound

import (
	"slices"
	"time"

	"lanternfall/game/play"
)

// HearDraw plays Draw it, from how a view differs from the last.
func (p *Player) HearDraw(was, v *play.DrawView, cues []play.Cue, now time.Time) {
	when := func(happened bool, effect Effect) {
		if happened {
			p.Play(effect, now)
		}
	}
	p.Enter(Hide)
	when(slices.ContainsFunc(cues, func(c play.Cue) bool { return c.Kind == play.Chat }), "chat")
	if v.Phase != was.Phase {
		effect, sounds := map[play.DrawPhase]Effect{play.Painting: "gong", play.Parade: "unveil", play.Verdict: "victory"}[v.Phase]
		when(sounds, effect)
		return
	}
	when(v.Me.Done && !was.Me.Done || v.Vote != was.Vote, "ready")
	when(v.Phase == play.Painting && v.Left() <= countFrom && v.Left().Seconds() < was.Left().Seconds(), "countdown")
}
