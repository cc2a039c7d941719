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
	taken := offers[0] // an offer comes in random order
	if b.style.Relics == play.PickSuited {
		taken = slices.MaxFunc(offers, func(a, b play.Offer) int { return appeal(a) - appeal(b) })
	}
	return &play.Intent{Verb: play.TakeRelic, Relic: taken.ID}
}

func appeal(o play.Offer) int {
	if o.Idle {
		return -1
	}
	return len(o.Suits)
}
