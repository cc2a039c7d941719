package bot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	roomMargin = 6
	// A bot gives a room up after this long without a fight, and a heedless one far sooner.
	longestVisit, heedlessVisit = 75 * tick.Second, 6 * tick.Second
)

// visit is what a bot keeps in mind about the floor's room.
type visit struct {
	stage uint32
	spent tick.Count
	pits  floor.Mask  // that it has been shown
	post  floor.Point // that a person has sent it to, or zero

	onSince tick.Count // when it came onto a switch or a mirror

	from content.Situation
	deed content.Deed // that follows from that
}

func (b *Bot) watchRoom() {
	v := b.view
	if b.visit.stage != v.Stage {
		b.visit = visit{stage: v.Stage}
	}
	if !b.atRoom() {
		return
	}
	if len(b.foes) == 0 || b.view.Clock%(4*ThinkEvery) < ThinkEvery {
		b.visit.spent += ThinkEvery
	}
	for _, f := range v.Fixtures {
		if f.Kind == play.Pit && f.Spent {
			b.visit.pits.Add(f.Pos)
		}
	}
}

// atRoom reports whether the bot is at a room that it has yet to solve or give up.
func (b *Bot) atRoom() bool {
	room, patience := b.view.Room, longestVisit
	if b.style.Heedless {
		patience = heedlessVisit
	}
	return room.Waits() && room.Near(b.view.Me.Pos, roomMargin) && (b.visit.spent < patience || b.follows())
}

// gatedOff reports whether an enemy is in the room, and no way leads to it now.
func (b *Bot) gatedOff(e *play.Enemy) bool {
	v := b.view
	return v.Room.Waits() && v.Room.Holds(e.Pos) && len(b.finder.Path(v.Me.Pos, e.Pos, func(p floor.Point) int {
		if v.Terrain.Walkable(p) {
			return 1
		}
		return floor.Blocked
	})) == 0
}

// takePost has a companion go to where a person has pinged in a room, and stay there.
func (b *Bot) takePost() choice {
	v, call := b.view, b.called(play.ComeHere)
	switch {
	case !b.follows() || !v.Room.Waits() || !v.Room.Near(b.leader().Pos, 1):
		b.visit.post = floor.Point{}
		return nil
	case call == nil || !v.Room.Holds(call.Pos):
		return nil
	case b.freest(call.Pos):
		b.visit.post = call.Pos
	}
	if len(b.foes) > 0 {
		return nil
	}
	return b.accompany()
}

// freest reports whether the bot is the one to answer a ping: the nearest that is holding nothing, if there is one.
func (b *Bot) freest(at floor.Point) bool {
	v := b.view
	cost := func(h play.Hero) int {
		steps := floor.Steps(h.Pos, at)
		if f := b.fixtureAt(h.Pos); f != nil && f.Device != nil && steps > 0 {
			steps += floor.Width
		}
		return steps
	}
	bots := slices.DeleteFunc(slices.Clone(v.Heroes), func(h play.Hero) bool { return !h.Bot || h.Fallen() })
	return len(bots) > 0 && slices.MinFunc(bots, func(x, y play.Hero) int { return cost(x) - cost(y) }).ID == v.Me.ID
}

// accompany keeps a companion at its post, or else at the doorway, so that it solves nothing and sets nothing off.
func (b *Bot) accompany() choice {
	if b.visit.post != (floor.Point{}) {
		return b.walkTo(b.visit.post)
	}
	return b.walkTo(b.view.Room.Porch().Shift(-1, 0))
}

func (b *Bot) workRoom() choice {
	v := b.view
	switch {
	case b.follows() && v.Room.Engages(b.leader().Pos):
		return b.accompany()
	case b.follows() && v.Room.Engages(v.Me.Pos), !b.atRoom() && v.Room.Engages(v.Me.Pos):
		return &play.Intent{Verb: play.Explore}
	case b.follows() || !b.atRoom():
		return nil
	case b.style.Heedless:
		return &play.Intent{Verb: play.GoTo, Pos: v.Room.Find(content.PrizeMark)}
	case !v.Room.Near(v.Me.Pos, 1) || v.Me.Pos.X >= v.Room.Corner.X && !v.Room.Near(v.Me.Pos, 0):
		return &play.Intent{Verb: play.GoTo, Pos: v.Room.Porch()}
	default:
		return b.solve()
	}
}

func (b *Bot) fixtureAt(p floor.Point) *play.Fixture {
	if i := slices.IndexFunc(b.view.Fixtures, func(f play.Fixture) bool { return f.Pos == p }); i >= 0 {
		return &b.view.Fixtures[i]
	}
	return nil
}

// walkTo takes a step toward a tile, round what should not be trodden on. It waits at a shut gate, and at harm.
func (b *Bot) walkTo(goal floor.Point) choice {
	const shutCost, shunnedCost = 40, 200
	v := b.view
	var shut, shunned floor.Mask
	for _, f := range v.Fixtures {
		switch f.Kind {
		case play.Gate, play.Bridge:
			shut.Add(f.Pos)
		case play.Bones, play.Mirror, play.Switch, play.Trap:
			shunned.Add(f.Pos)
		default:
		}
	}
	for _, e := range v.Enemies {
		shunned.Add(e.Pos)
	}
	path := b.finder.Path(v.Me.Pos, goal, func(p floor.Point) int {
		switch {
		case p != goal && (shunned.Has(p) || b.visit.pits.Has(p)):
			return shunnedCost
		case v.Terrain.Walkable(p):
			return 1
		case shut.Has(p):
			return shutCost
		default:
			return floor.Blocked
		}
	})
	if len(path) == 0 || !v.Terrain.Walkable(path[0]) ||
		slices.ContainsFunc(v.Marks, func(m play.AttackTile) bool { return m.Pos == path[0] && m.Threatens() }) {
		return &play.Intent{Verb: play.Halt}
	}
	return &play.Intent{Verb: play.Step, Dir: floor.Toward(v.Me.Pos, path[0])}
}
