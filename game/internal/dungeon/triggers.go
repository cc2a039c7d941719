package dungeon

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/enemy"
)

// slayingReach is how near a death must be to set off what a hero wears.
const slayingReach = 7

// trigger has a hero's equipment act, if this is what it waits for and it is ready.
func (w *World) trigger(p *pilot, when content.Trigger) {
	for slot, piece := range w.figures(p.Hero).Equipment {
		if piece.Item == nil || piece.When != when || p.charms[slot] > 0 || !p.Standing() {
			continue
		}
		aim := p.Status.Pos
		if piece.Range > 0 {
			e := w.victim(p, piece.Range, (*enemy.Enemy).Fighting)
			if e == nil {
				continue
			}
			aim = e.Pos
		}
		p.charms[slot] = piece.Cooldown
		w.later(func() {
			w.send(action(&piece.Script, p.ID, 0, p.Status.Pos, aim, w.figures(p.Hero).Power(piece.Purpose)))
		})
	}
}
