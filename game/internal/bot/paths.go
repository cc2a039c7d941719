package bot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
)

// These are the rules for forks, events, secret doors and the folk.

// detour is a tile that the bot has set out for. It keeps to it, since the way there may lead out of sight of it.
type detour struct {
	to    floor.Point
	stage uint32
}

// worthAWalk reports whether a tile is the bot's detour, or is in plain sight and near enough to become it.
func (b *Bot) worthAWalk(to floor.Point) bool {
	v := b.view
	return b.detour == detour{to, v.Stage} || floor.Within(v.Me.Pos, to, lootRadius) && v.Terrain.InLine(v.Me.Pos, to)
}

func (b *Bot) setOut(to floor.Point) choice {
	b.detour = detour{to, b.view.Stage}
	return &play.Intent{Verb: play.GoTo, Pos: to}
}

func (b *Bot) leads() bool { return b.leader().ID == b.view.Me.ID }

// takeFork chooses a way once the floor is explored. Where a person plays, it leaves the vote to them.
func (b *Bot) takeFork() choice {
	v := b.view
	if v.Fork == nil || !v.Me.Explored || !b.leads() || b.personPlays() {
		return nil
	}
	way := slices.MaxFunc(v.Fork, func(x, y play.Way) int { return b.liking(x) - b.liking(y) })
	if way.Pos == v.Me.Pos {
		return &play.Intent{Verb: play.Halt}
	}
	return &play.Intent{Verb: play.GoTo, Pos: way.Pos}
}

func (b *Bot) personPlays() bool {
	return slices.ContainsFunc(b.view.Heroes, func(h play.Hero) bool { return !h.Bot })
}

// liking is higher for the way to take: home, a market with a full purse, and a risk only with potions to spare.
func (b *Bot) liking(way play.Way) int {
	const richPurse, potionsToSpare = 500, 4
	switch t := way.Twist; {
	case way.Home:
		return 1
	case t == nil:
		return 0
	case t.Stalls > 0 && b.view.Me.Gold >= content.DepthScale(b.view.Depth).Of(richPurse):
		return int(content.Deadly) + 1
	case b.potions() >= potionsToSpare:
		return int(t.Risk)
	default:
		return -int(t.Risk)
	}
}

// pry has a leader walk up to a crack in the wall.
func (b *Bot) pry() choice {
	v := b.view
	for _, f := range v.Fixtures {
		if f.Kind != play.SecretDoor || f.Spent || !b.leads() {
			continue
		}
		for _, porch := range floor.Around(f.Pos) {
			if v.Terrain.Walkable(porch) && b.worthAWalk(porch) {
				return b.setOut(porch)
			}
		}
	}
	return nil
}

// meet takes the most appealing option that it can, of an event nearby or of the folk.
// A companion waits until its leader has answered an event, and leaves a shared one to people.
func (b *Bot) meet() (best choice) {
	v, most := b.view, 0
	for i := range v.Meetings {
		m := &v.Meetings[i]
		near := floor.Within(v.Me.Pos, m.Pos, play.MeetingReach)
		mayAnswer := b.leads() && (!m.Shared || !b.personPlays()) || m.Answered
		if m.Folk == nil && (!mayAnswer || !b.worthAWalk(m.Pos)) {
			continue
		}
		for slot := range m.Options {
			option := &m.Options[slot]
			with, able := b.itemFor(option)
			if !able || m.Closed[slot] || option.Appeal <= most || option.Price(v.Depth) > v.Me.Gold {
				continue
			}
			best, most = &play.Intent{Verb: play.Choose, Object: m.Fixture, Slot: slot, Item: with}, option.Appeal
			if m.Folk == nil && !near {
				best = b.setOut(m.Pos)
			}
		}
	}
	return best
}

// itemFor picks what an option takes:
// for a smith something in use with room for an affix, and otherwise something spare.
func (b *Bot) itemFor(option *content.Option) (id play.Instance, able bool) {
	if option.Takes == content.NoItem {
		return 0, true
	}
	improves := option.Outcomes[0].Uses(verb.Temper)
	for _, it := range b.view.Me.Bag {
		fits := !it.Equipped && !b.betters(it.Kind)
		if improves {
			fits = it.Equipped && it.Kind.Affixes[1] == nil
		}
		if fits && option.Accepts(it.Kind) {
			return it.ID, true
		}
	}
	return 0, false
}
