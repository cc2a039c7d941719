package bot

import (
	"cmp"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/boss"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// A bot starts to feed the Lantern at thirsty, and stops at full.
	thirsty, full content.Percent = 45, 95
	errandRadius                  = 9
)

func (b *Bot) bearsLantern() bool { return b.view.Lantern.Bearer == b.view.Me.ID }

// called returns the newest call of a kind by another hero, or nil.
func (b *Bot) called(shout play.Shout) *play.HeroCall {
	for i, call := range slices.Backward(b.view.Calls) {
		if call.Shout == shout && call.Hero != b.view.Me.ID {
			return &b.view.Calls[i]
		}
	}
	return nil
}

// NearestTo reports whether no other bot that stands is nearer to a tile.
func (b *Bot) NearestTo(p floor.Point) bool {
	me := &b.view.Me
	return !slices.ContainsFunc(b.view.Heroes, func(h play.Hero) bool {
		lead := floor.Steps(me.Pos, p) - floor.Steps(h.Pos, p)
		return h.Bot && !h.Fallen() && (lead > 0 || lead == 0 && h.Seat < me.Seat)
	})
}

// answerCalls does what a friend has shouted for.
func (b *Bot) answerCalls() choice {
	v := b.view
	if call := b.called(play.WantLantern); call != nil {
		switch asker := v.Hero(call.Hero); {
		case asker == nil || asker.Fallen():
		case b.bearsLantern() && floor.Within(v.Me.Pos, asker.Pos, play.LanternThrow):
			return &play.Intent{Verb: play.UseLantern}
		case b.bearsLantern():
			return &play.Intent{Verb: play.Follow, Object: asker.ID}
		case v.Lantern.SetDown() && b.NearestTo(v.Lantern.Pos):
			return b.FetchLantern()
		}
	}
	if call := b.called(play.ComeHere); call != nil && !floor.Within(v.Me.Pos, call.Pos, 1) {
		return &play.Intent{Verb: play.GoTo, Pos: call.Pos}
	}
	if call := b.called(play.NeedHelp); call != nil {
		if friend := v.Hero(call.Hero); friend != nil && !floor.Within(v.Me.Pos, friend.Pos, healingReach) {
			return &play.Intent{Verb: play.Follow, Object: friend.ID}
		}
		return cmp.Or(b.skill(content.Heal), b.skill(content.Protect))
	}
	return nil
}

// FetchLantern walks to the Lantern, and takes it.
func (b *Bot) FetchLantern() *play.Intent {
	if v := b.view; !floor.Within(v.Me.Pos, v.Lantern.Pos, play.LanternReach) {
		return &play.Intent{Verb: play.GoTo, Pos: v.Lantern.Pos}
	}
	return &play.Intent{Verb: play.UseLantern}
}

// AskForLantern calls out now and then, while a person has it.
func (b *Bot) AskForLantern() *play.Intent {
	const askEvery = 12 * tick.Second
	v := b.view
	if bearer := v.Hero(v.Lantern.Bearer); bearer == nil || bearer.Bot || v.Clock < b.asksAt {
		return nil
	}
	b.asksAt = v.Clock + askEvery
	return &play.Intent{Verb: play.UseLantern}
}

// openBoss does the bot's part in making a boss drop its armour.
func (b *Bot) openBoss() choice {
	if b.style.Heedless {
		return nil
	}
	return boss.Hint(b)
}

// tendLantern picks the Lantern up when all is calm, unless a person is beside it,
// and feeds it when it passes a brazier.
func (b *Bot) tendLantern() choice {
	v := b.view
	if b.style.Heedless || v.Camp || b.stalledFor > longestDither {
		return nil
	}
	minded := slices.ContainsFunc(v.Heroes, func(h play.Hero) bool {
		return !h.Bot && floor.Within(h.Pos, v.Lantern.Pos, healingReach)
	})
	if v.Lantern.SetDown() && !minded && floor.Within(v.Me.Pos, v.Lantern.Pos, errandRadius) &&
		b.NearestTo(v.Lantern.Pos) {
		return b.FetchLantern()
	}
	b.feeding = b.bearsLantern() && (v.Lantern.Fuel <= thirsty || b.feeding && v.Lantern.Fuel < full)
	if !b.feeding {
		return nil
	}
	for _, f := range v.Fixtures {
		if f.Kind != play.Brazier || !floor.Within(v.Me.Pos, f.Pos, errandRadius) ||
			!v.Terrain.InLine(v.Me.Pos, f.Pos) {
			continue
		}
		if floor.Within(v.Me.Pos, f.Pos, 1) {
			return &play.Intent{Verb: play.Halt}
		}
		if c := b.goNear(func(p floor.Point) bool { return floor.Within(p, f.Pos, 1) }, errandRadius+2); c != nil {
			return c
		}
	}
	return nil
}

// goNear heads for the nearest tile that passes the test, if one lies within so many steps.
func (b *Bot) goNear(fits func(floor.Point) bool, steps int) choice {
	v := b.view
	open := func(p floor.Point) bool { return v.Terrain.Walkable(p) && v.EnemyAt(p) == nil }
	for reach := range b.finder.Flood(v.Me.Pos, open) {
		if reach.Steps > steps {
			break
		}
		if fits(reach.Point) {
			return &play.Intent{Verb: play.GoTo, Pos: reach.Point}
		}
	}
	return nil
}
