package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
)

const (
	// tumbleShare of what is left of its health is what a drop costs a hero, so it never fells.
	tumbleShare content.Percent = 15
	// burdenSlowness is for a room's burden, with no friend to share it.
	burdenSlowness content.Percent = 55
)

// mindTheDrop puts a hero back at the room's doorway who has fallen down a hole, or lies where no friend can come.
func (p *Pilot) mindTheDrop() {
	w, at, room := p.world, p.Status.Pos, p.world.Room()
	if !room.Engages(at) {
		return
	}
	f := w.FixtureAt(at)
	switch drops := w.Ground.Terrain.At(at) == floor.Chasm || f != nil && f.Kind == play.Pit; {
	case drops && p.Standing():
		p.tell(play.Cue{Kind: play.Tumbled, Pos: at})
		p.Harm(event.Hurt{Damage: min(tumbleShare.Of(p.Status.Health), p.Status.Health-1)})
	case p.Standing() || !drops && !w.CutOff(at):
		return
	}
	p.legs.stop()
	p.legs.moveTo(room.Porch())
}

// load returns how much what the hero carries slows it.
func (l *legs) load() content.Percent {
	room := l.world.Room()
	switch friend := l.arms.rules.friendNear(l.Status.Pos, 1); {
	case !l.laden():
		return 0
	case room.Carrier == l.ID && room.Drawn.Has(content.Burden) != nil && friend == nil:
		return burdenSlowness
	default:
		return ladenSlowness
	}
}

// nextWithParty is where exploring goes when no enemy is in sight: out of a room, to a friend, or else on.
// One who is shut in climbs out, so no room can hold a hero.
func (l *legs) nextWithParty() (floor.Point, bool) {
	w, at, room := l.world, l.Status.Pos, l.world.Room()
	if w.CutOff(at) {
		l.tell(play.Cue{Kind: play.ClimbedOut})
		l.moveTo(room.Porch())
		return at, false
	}
	if room.Engages(at) {
		l.Visited.Add(room.Porch())
		return room.Porch(), true
	}
	friend := l.guide()
	switch {
	case friend == nil:
		return l.nextToExplore()
	case room.Engages(friend.Status.Pos):
		return room.Porch(), at != room.Porch()
	case floor.Steps(at, friend.Status.Pos) <= followDistance:
		return at, true
	default:
		return friend.Status.Pos, true
	}
}

// guide returns the friend whom an exploring person keeps to: one in a fight or a room, or else the first who explores.
func (l *legs) guide() *hero.Hero {
	if l.Status.Auto {
		return nil
	}
	return pick.First(l.world.Heroes, func(h *hero.Hero) bool {
		leads := h.Status.Explores && h.Seat < l.Seat
		return h != l.Hero && h.Standing() && !h.Status.Auto && (leads || l.world.Busy(h))
	})
}
