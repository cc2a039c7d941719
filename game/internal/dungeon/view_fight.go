package dungeon

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/mark"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
)

// fight fills in the arena, its boss and the party marks. Marks show even in the dark.
func (r viewer) fight() {
	v, w := r.view, r.world
	v.Arena, v.Boss = w.Ground.Arena, play.BossBar{}
	if boss := w.Boss(); boss != nil && v.Arena.Act.Shut() {
		v.Boss = play.BossBar{
			Species: boss.Species, Health: boss.Facts.Health, MaxHealth: boss.Facts.MaxHealth,
			Move: boss.Move(), Hates: play.NoSeat, Hidden: boss.Hidden, FuryIn: max(0, play.FuryAfter-w.ActFor),
		}
		if h := w.Hero(boss.Facts.Target); h != nil {
			v.Boss.Hates = h.Seat
		}
	}
	v.PartyMarks, v.Exposed = v.PartyMarks[:0], floor.Mask{}
	if len(w.Marks) > 0 {
		scene := state.MarkScene(w)
		for _, m := range w.Marks {
			r.partyMark(scene, m)
		}
	}
}

func (r viewer) partyMark(scene *mark.Scene, m *mark.Mark) {
	v, kind := r.view, scene.KindOf(m)
	pos, to, ok := scene.Ends(m)
	if !ok {
		return
	}
	seen := play.PartyMark{
		ID: m.ID, Kind: kind, On: m.On, Other: m.Other, Pos: pos, To: to, Apart: m.Apart,
		Age: m.Age, Left: kind.Warn() - m.Age, Kept: scene.Kept(m, r.world.Hero(v.Me.ID)),
	}
	switch kind.Rule {
	case content.Pass:
		for _, h := range scene.Next(m) {
			seen.Next[h.Seat] = true
		}
	case content.Shadow:
		for p := range floor.Square(pos, kind.Radius) {
			if scene.Terrain.Walkable(p) && mark.Exposed(scene.Terrain, kind, pos, p) {
				v.Exposed.Add(p)
			}
		}
	default:
	}
	v.PartyMarks = append(v.PartyMarks, seen)
}

// apes returns the seat of the hero that an enemy passes for, or NoSeat.
func (r viewer) apes(e *enemy.Enemy) play.Seat {
	heroes := r.view.Heroes
	if !e.Species.Apes || len(heroes) == 0 {
		return play.NoSeat
	}
	return heroes[uint32(e.Facts.ID)%uint32(len(heroes))].Seat
}
