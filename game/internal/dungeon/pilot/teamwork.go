package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	// A broken wind-up takes this much off the wait for each skill.
	// So does a close shave: a step out of a blow that lands within closeShave.
	breakReward, shaveReward = 3 * tick.Second, tick.Second
	closeShave               = tick.Second / 4
)

// handleLantern is the Lantern's one key. Its bearer throws it to a friend who asked, or else
// sets it down. Anyone else picks it up if it stands within reach, and otherwise asks for it.
func (p *Pilot) handleLantern() {
	lantern, at := p.world.Lantern(), p.Status.Pos
	switch {
	case !p.canAct():
	case lantern.Bearer == p.ID:
		p.Spending = momentTime
		p.send(&event.AskLantern{Hero: p.ID, To: p.catcher(), At: at})
	case lantern.SetDown() && floor.Within(at, lantern.Pos, play.LanternReach):
		p.Spending = momentTime
		p.send(&event.AskLantern{Hero: p.ID, To: p.ID, At: at})
	case p.world.Enemy(lantern.Bearer) != nil:
		p.tell(play.Cue{Kind: play.LanternGone})
	case lantern.SetDown() && p.world.PartySize() == 1:
		p.legs.takeOrder(play.Intent{Verb: play.GoTo, Pos: lantern.Pos})
	default:
		p.send(&event.Ping{Hero: p.ID, At: at, Shout: play.WantLantern})
	}
}

// catcher returns the friend in range who last asked for the Lantern, or zero.
func (p *Pilot) catcher() play.Instance {
	for _, call := range slices.Backward(p.world.Calls()) {
		asker := p.world.Hero(call.Hero)
		if call.Shout != play.WantLantern || asker == nil || !asker.Standing() {
			continue
		}
		if floor.Within(p.Status.Pos, asker.Status.Pos, play.LanternThrow) {
			return asker.ID
		}
	}
	return 0
}

// ping points at a tile. At an enemy that asks friends to fight it, and at the hero, if it is badly hurt, for help.
func (p *Pilot) ping(at floor.Point) {
	if !floor.Inside(at) || !p.world.Ground.Begun {
		return
	}
	p.world.Look()
	ping := &event.Ping{Hero: p.ID, At: at}
	switch e := p.world.EnemyAt(at); {
	case e != nil && p.world.Shows(e):
		ping.Shout = play.GetThat
	case p.Seated() && at == p.Status.Pos && 2*p.Status.Health < p.figures().MaxHealth:
		ping.Shout = play.NeedHelp
	}
	p.send(ping)
}

// finishCombo adds to a hit, and announces it, if the attack completes a combo on the enemy.
func (p *Pilot) finishCombo(hit *enemy.Hit, e *enemy.Enemy, kind *content.Attack) {
	combo := p.world.Catalogue.ComboOf(e.Facts.Ailments, kind)
	if combo == nil || e.ComboIn > 0 || !p.Seated() {
		return
	}
	partner := e.Causes[combo.Setup.Get().ID]
	if partner == p.Seat {
		partner = play.NoSeat
	}
	hit.Raw = (100 + combo.BonusFor(partner != play.NoSeat)).Of(hit.Raw)
	if gives := combo.Gives.Get(); gives != nil {
		hit.Ailments |= gives.Flag()
	}
	p.send(&event.Combo{Hero: p.ID, Enemy: e.Facts.ID, Combo: combo.ID, Partner: partner, At: e.Pos})
}
