package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// momentTime is how much time a skill, an item or a wait takes, when time waits for the hero.
const momentTime = tick.Second / 3

// Do acts on what the player, or a bot, wants.
func (p *Pilot) Do(in play.Intent) {
	if handled := p.arrange(in); handled || p.wings.take(in) || !p.Seated() {
		return
	}
	if p.world.Ground.Waits {
		p.send(&event.AskPause{Hero: p.ID})
		return
	}
	if p.world.Ground.Begun && !p.world.Ground.Paused {
		p.world.Look()
		p.act(in)
	}
}

// arrange handles the intents that need neither a seat nor running time.
func (p *Pilot) arrange(in play.Intent) (handled bool) {
	switch in.Verb {
	case play.Halt:
		p.wings.halt()
		if p.legs.Order.Verb != play.Step { // a tap is not taken back
			p.legs.stop()
		}
	case play.Browse:
		p.Status.Browsing = in.On
	case play.SetTurns:
		*p.legs.turns = in.On
	case play.Pause:
		p.send(&event.AskPause{Hero: p.ID, On: in.On})
	case play.Sit:
		p.send(&event.AskSeat{Hero: p.ID, Sit: in.On})
	case play.Ping:
		p.ping(in.Pos)
	case play.TakeJob:
		p.takeJob(in.Job)
	case play.Wear:
		p.wear(in.Keepsakes)
	case play.Pick:
		p.pickTalent(in.Slot, in.On)
	case play.TakeRelic:
		p.takeRelic(in.Relic)
	case play.TakeBuild:
		p.takeBuild(in.Slot)
	case play.SetRules, play.MoveCamp, play.EndRun: // these are the host's
	default:
		return false
	}
	return true
}

// takeJob works at a camp, and once anywhere for a hero who came into the room new.
func (p *Pilot) takeJob(id content.ID) {
	s, job, camp := &p.Status, p.world.Catalogue.Jobs.ByID(id), p.world.Ground.Place.Camp
	if job == nil || !camp && !p.undecided {
		return
	}
	share := content.Percent(100)
	if !camp {
		share = content.Percent(100 * s.Health / p.figures().MaxHealth)
	}
	changed := s.Job != id
	s.Job, s.Picks, p.undecided = id, content.Picks{}, false
	if changed {
		p.bag.armFor(job)
	}
	if camp || p.Standing() {
		s.Health = max(1, share.Of(p.figures().MaxHealth))
	}
}

func (p *Pilot) pickTalent(choice int, second bool) {
	s, choices := &p.Status, p.figures().Job.Choices
	if choice < 0 || choice >= len(choices) || max(play.Level(s.XP), p.figures().Level) < choices[choice].Level {
		return
	}
	if s.Picks[choice] != 0 && !p.world.Ground.Place.Camp {
		return
	}
	s.Picks[choice] = 1
	if second {
		s.Picks[choice] = 2
	}
}

func (p *Pilot) act(in play.Intent) {
	switch in.Verb {
	case play.Step, play.Walk, play.GoTo, play.Explore, play.Follow, play.Attack, play.Ready:
		p.legs.takeOrder(in)
		p.legs.follow()
	case play.NextTarget:
		p.nextTarget()
	case play.Cast:
		p.cast(in.Slot)
	case play.UseLantern:
		p.handleLantern()
	case play.Quaff:
		p.bag.quaff()
	case play.Choose:
		p.bag.choose(in)
	case play.SellJunk:
		p.bag.sellJunk()
	case play.Trade:
		p.bag.trade(in.Object)
	default:
		p.bag.handle(in)
	}
}
