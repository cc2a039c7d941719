package owner

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/mark"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/tick"
)

const (
	mostGathered = 3 // so that one of a full party may be elsewhere
	mostPosts    = 3
	mostHolders  = 3
	// A post, or the stake of a short tether, stands at least postSteps from its hero. Posts are postGap apart.
	postSteps, postGap = 5, 4
	coverSteps         = 10
	markRange          = 14
)

// players returns the heroes who can be asked to take part in a mark.
func (o *Owner) players() (players []*hero.Hero) {
	for h := range o.world.Party() {
		if h.Standing() && !h.Status.Browsing {
			players = append(players, h)
		}
	}
	return players
}

// pattern lays a party mark out for the heroes that are there.
type pattern struct {
	world  *state.State
	send   func(...event.ByOwner)
	kind   *content.PartyMark
	base   event.Mark
	heroes []*hero.Hero
}

func (o *Owner) layMark(e *enemy.Enemy, d state.Deed) {
	w := o.world
	heroes := slices.DeleteFunc(o.players(), func(h *hero.Hero) bool {
		return !w.Ground.Arena.Act.Shut() && !floor.Within(e.Pos, h.Status.Pos, markRange)
	})
	if len(heroes) == 0 {
		return
	}
	// Whom it falls on first changes from one time to the next.
	turn := int(w.Clock/tick.Second) % len(heroes)
	share := w.Ground.Rules.Difficulty.Strength().Of((state.PartyMight(w) + w.Fury()).Of(d.Amount))
	share = w.Catalogue.Ferocity(w.Ground.Place.Depth).Of(share)
	p := pattern{
		world: w, send: o.send, kind: d.Mark.Get(), heroes: slices.Concat(heroes[turn:], heroes[:turn]),
		base: event.Mark{
			Enemy: e.Facts.ID, Kind: d.Mark.Get().ID, Share: content.Percent(share), At: e.Pos, Apart: d.Apart,
		},
	}
	switch p.kind.Rule {
	case content.Spread:
		for _, h := range p.heroes {
			p.lay(func(m *event.Mark) { m.On = h.ID })
		}
	case content.Gather:
		p.lay(func(m *event.Mark) { m.On, m.Heroes = p.heroes[0].ID, min(len(p.heroes), mostGathered) })
	case content.Pass:
		p.lay(func(m *event.Mark) { m.On, m.Heroes = p.heroes[0].ID, min(len(p.heroes), mostHolders) })
	case content.Tether:
		p.tethers()
	case content.Post:
		p.posts()
	case content.Shadow:
		if !slices.ContainsFunc(p.heroes, p.lacksCover) {
			p.lay(func(*event.Mark) {})
		}
	}
}

func (p pattern) lay(shape func(*event.Mark)) {
	m := p.base
	shape(&m)
	p.send(&m)
}

// tethers ties the heroes in pairs, and one who is left over to a stake.
func (p pattern) tethers() {
	for pair := range slices.Chunk(p.heroes, 2) {
		at := pair[0].Status.Pos
		farEnough := func(q floor.Point) bool { return !floor.Within(at, q, p.kind.Reach(true)) }
		if p.base.Apart && !p.canWalkTo(at, farEnough) {
			continue
		}
		p.lay(func(m *event.Mark) {
			m.On, m.At = pair[0].ID, at
			if len(pair) == 2 {
				m.Other = pair[1].ID
			} else if !m.Apart {
				m.At, _ = p.spot(at, nil)
			}
		})
	}
}

// posts sets one near each hero. A lone hero gets two, one after the other.
func (p pattern) posts() {
	var posts []floor.Point
	add := func(near floor.Point, delay tick.Count) {
		if at, ok := p.spot(near, posts); ok {
			posts = append(posts, at)
			p.lay(func(m *event.Mark) { m.At, m.Delay = at, delay })
		}
	}
	for _, h := range p.heroes[:min(len(p.heroes), mostPosts)] {
		add(h.Status.Pos, 0)
	}
	if len(p.heroes) == 1 && len(posts) == 1 {
		add(posts[0], p.kind.Warn()+1)
	}
}

// spot returns a safe tile a short walk from a place, and clear of others. With none it returns the place.
func (p pattern) spot(near floor.Point, others []floor.Point) (floor.Point, bool) {
	const choices = 24
	w := p.world
	spots := slices.DeleteFunc(w.FreeNear(near, postSteps, choices), func(at floor.Point) bool {
		return w.FixtureAt(at) != nil || w.Ground.Terrain.At(at) == floor.Embers ||
			slices.ContainsFunc(others, func(other floor.Point) bool { return floor.Within(at, other, postGap) })
	})
	if len(spots) == 0 {
		return near, false
	}
	return spots[int(w.Clock)%len(spots)], true
}

func (p pattern) lacksCover(h *hero.Hero) bool {
	return !p.canWalkTo(h.Status.Pos, func(at floor.Point) bool {
		return !mark.Exposed(&p.world.Ground.Terrain, p.kind, p.base.At, at)
	})
}

func (p pattern) canWalkTo(from floor.Point, fits func(floor.Point) bool) bool {
	for reach := range p.world.Finder.Flood(from, p.world.Ground.Terrain.Walkable) {
		if reach.Steps > coverSteps {
			break
		}
		if fits(reach.Point) {
			return true
		}
	}
	return false
}
