package bot

import (
	"slices"

	"lanternfall/game/play"
)

// takeRelic takes the relic that suits most of what the bot has.
func (b *Bot) takeRelic() choice {
	offers := b.view.Me.Offers
	if len(offers) == 0 || b.style.Relics == play.PickNone {
		return nil
	}
	if len(b.view.Me.Builds) > 0 && b.view.Camp && b.style.Relics == play.PickSuited {
		return &play.Intent{Verb: play.TakeBuild}
	}
	taken := offers[0] // an offer comes in random order
	if b.style.Relics == play.PickSuited {
		taken = slices.MaxFunc(offers, func(a, b play.Offer) int { return a.Appeal() - b.Appeal() })
	}
	return &play.Intent{Verb: play.TakeRelic, Relic: taken.ID}
}
