package bot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// takeRelic takes the relic that does most for the bot, but never one that was laid for a friend.
func (b *Bot) takeRelic() choice {
	v := b.view
	if len(v.Me.Offers) == 0 || b.style.Relics == play.PickNone {
		return nil
	}
	offers := slices.DeleteFunc(slices.Clone(v.Me.Offers), func(o play.Offer) bool { return !o.Open })
	if len(offers) == 0 {
		return nil
	}
	taken := offers[int(b.whim(v.Clock+tick.Count(v.Seed%997)))%len(offers)]
	if b.style.Relics == play.PickSuited {
		taken = slices.MaxFunc(offers, func(x, y play.Offer) int { return b.appeal(x) - b.appeal(y) })
	}
	return &play.Intent{Verb: play.TakeRelic, Relic: taken.ID}
}

func (b *Bot) appeal(o play.Offer) int {
	if o.For != play.NoSeat && o.For != b.view.Me.Seat {
		return 0
	}
	return o.Appeal()
}

// holds reports whether any of the bot's relics has a rule that passes the test.
func (b *Bot) holds(pass func(*content.Rule) bool) bool {
	return slices.ContainsFunc(b.view.Me.Relics, func(r play.Relic) bool { return r.Rule != nil && pass(r.Rule) })
}
