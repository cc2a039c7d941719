package pilot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/mark"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// holdTime is how long a Pass stays with a hero at the least, so that everyone sees it go round.
	holdTime = tick.Second
	// A tether that is kept cuts the enemies on its line, and a Pass bursts on the enemy that gets it,
	// for these shares of the hero's power.
	tetherCut, passBurst content.Percent = 300, 800
	ladenSlowness        content.Percent = 25
)

// JudgeMarks judges the party marks for this peer's heroes, by where it sees everyone.
func (c *Crew) JudgeMarks() {
	if len(c.world.Marks) == 0 {
		return
	}
	scene := state.MarkScene(c.world)
	for _, p := range c.pilots {
		if p.Standing() {
			p.faceMarks(scene)
		}
	}
}

// faceMarks takes only the worst toll of those that strike together.
func (p *Pilot) faceMarks(scene *mark.Scene) {
	var worst content.Percent
	var cause *mark.Mark
	for _, m := range slices.Clone(p.world.Marks) {
		kind := scene.KindOf(m)
		if m.Age < kind.Warn() {
			if kind.Rule == content.Pass && m.On == p.ID && m.Age >= holdTime {
				p.handOn(scene, m)
			}
			continue
		}
		if toll := scene.Toll(m, p.Hero); toll > worst {
			worst, cause = toll, m
		}
		if from, to, ok := scene.Ends(m); ok && kind.Rule == content.Tether && m.On == p.ID && scene.Kept(m, p.Hero) {
			p.cut(from, to)
		}
	}
	if cause != nil {
		p.Harm(event.Hurt{
			Damage: max(1, worst.Of(p.figures().MaxHealth)), By: cause.Maker,
			Attack: scene.KindOf(cause).Attack.Get().ID,
		})
	}
}

// handOn gives a Pass to a friend beside the hero who has not held it. Once it has been round, it goes to an enemy.
func (p *Pilot) handOn(scene *mark.Scene, m *mark.Mark) {
	at, takers := p.Status.Pos, scene.Next(m)
	pass := &event.Pass{
		Hero: p.ID, Mark: m.ID, Kind: m.Kind, Share: m.Share, Maker: m.Maker,
		Heroes: m.Heroes - 1, Held: m.Held | 1<<p.Seat,
	}
	friend := pick.First(takers, func(h *hero.Hero) bool { return floor.Within(at, h.Status.Pos, 1) })
	if friend != nil {
		pass.To = friend.ID
		p.send(pass)
	}
	foe := pick.First(p.world.Enemies, func(e *enemy.Enemy) bool {
		return !e.Hidden && floor.Within(at, e.Nearest(at), 1)
	})
	if len(takers) == 0 && foe != nil {
		pass.To = foe.Facts.ID
		p.send(pass)
		p.hitWith(foe, passBurst)
	}
}

func (p *Pilot) cut(from, to floor.Point) {
	line := slices.Collect(floor.Line(from, to))
	for _, e := range p.world.Enemies {
		if slices.ContainsFunc(line, e.Covers) {
			p.hitWith(e, tetherCut)
		}
	}
}

func (p *Pilot) hitWith(e *enemy.Enemy, share content.Percent) {
	damage := share.Of(p.figures().BasePower)
	p.send(&event.Hit{Hit: enemy.Hit{Enemy: e.Facts.ID, Attacker: p.ID, Raw: damage, Threat: damage}})
}

// keepFooting brings the hero into an arena that has shut it out, and out from under a large enemy or a pillar.
func (l *legs) keepFooting() {
	w, arena := l.world, &l.world.Ground.Arena
	if arena.Act.Shut() && !arena.Holds(l.Status.Pos) {
		l.stop()
		l.moveTo(arena.Entry)
		w.Tell(l.Hero, play.Cue{Kind: play.BroughtIn, Pos: arena.Entry})
	}
	at := l.Status.Pos
	if !arena.Holds(at) {
		return
	}
	if e := w.EnemyAt(at); w.Ground.Terrain.Walkable(at) && (e == nil || e.Species.Size == 0) {
		return
	}
	for reach := range w.Finder.Flood(at, w.Ground.Terrain.Walkable) {
		if w.Ground.Terrain.Walkable(reach.Point) && w.EnemyAt(reach.Point) == nil {
			l.moveTo(reach.Point)
			return
		}
	}
}

// lastToExplore returns the way to a boss. A person is led only as far as its gate, and goes in by choice.
func (l *legs) lastToExplore(boss *enemy.Enemy) (floor.Point, bool) {
	w, arena := l.world, &l.world.Ground.Arena
	gate := w.Floor().Find(play.ArenaGate, false)
	switch {
	case arena.Act == play.Fighting:
		return boss.Pos, !boss.Hidden
	case arena.Holds(l.Status.Pos):
		return floor.Point{}, false
	case gate != nil && l.Status.Pos != gate.Pos:
		return gate.Pos, true
	default:
		ahead := risk{Kind: play.BossAhead, Name: boss.Species.Name}
		return cmp.Or(arena.Entry, boss.Pos), l.dares(ahead)
	}
}
