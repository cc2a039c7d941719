package bot

import (
	"slices"

	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// These are the rules for when nothing is attacking.

// grow takes talents by a whim that differs from hero to hero.
func (b *Bot) grow() choice {
	me := &b.view.Me
	if open := me.OpenChoice(); open >= 0 && !b.style.NoSkills {
		return &play.Intent{Verb: play.Pick, Slot: open, On: (me.XP+open)%2 == 1}
	}
	return nil
}

func (b *Bot) makeCamp() choice {
	if v := b.view; v.Camp && !v.Me.Ready {
		return &play.Intent{Verb: play.Ready}
	}
	return nil
}

// leader is the first person who stands, or with none the first bot.
func (b *Bot) leader() *play.Hero {
	var leader *play.Hero
	for i := range b.view.Heroes {
		if h := &b.view.Heroes[i]; !h.Fallen() && (leader == nil || leader.Bot && !h.Bot) {
			leader = h
		}
	}
	return leader
}

// follows reports whether a person leads.
func (b *Bot) follows() bool {
	leader := b.leader()
	return leader != nil && !leader.Bot
}

func (b *Bot) travel() choice {
	v, leader := b.view, b.leader()
	switch {
	case v.Camp:
		return nil
	case leader.ID == v.Me.ID && b.wearyFor > 0 && b.wearyFor < longestRest:
		return &play.Intent{Verb: play.Halt}
	case leader.ID == v.Me.ID:
		return &play.Intent{Verb: play.Explore}
	}
	for _, it := range v.Items {
		if it.Wanted && floor.Steps(v.Me.Pos, it.Pos) <= lootRadius && (it.Mine || v.Terrain.InLine(v.Me.Pos, it.Pos)) {
			return &play.Intent{Verb: play.GoTo, Pos: it.Pos}
		}
	}
	return &play.Intent{Verb: play.Follow, Object: leader.ID}
}

// weary reports whether the bot, or a friend close by, could do with a rest.
func (b *Bot) weary() bool {
	v := b.view
	return slices.ContainsFunc(v.Heroes, func(h play.Hero) bool {
		return !h.Fallen() && below(&h, restedHealth) && floor.Within(v.Me.Pos, h.Pos, healingReach)
	})
}
