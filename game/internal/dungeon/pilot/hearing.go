package pilot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/verb"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// slayingReach is how near a death must be to set off a hero's rules.
const slayingReach = 7

// hear takes note of what a step did, if it concerns this hero.
func (p *Pilot) hear(notice state.Notice) {
	switch n := notice.(type) {
	case state.HeroDeed:
		if n.Hero == p.Hero {
			p.doDeed(n.Deed)
		}
	case state.Paid:
		if n.Hero == p.Hero {
			p.Status.Gold = min(max(0, p.Status.Gold+n.Gold), play.MaxFigure)
		}
	case state.Gained:
		if n.Hero == p.Hero {
			p.bag.equipIfBare(n.Item)
		}
	case state.Lost:
		if n.Hero == p.Hero && p.bag.unequip(n.Item) && n.Wiped {
			p.bag.replace(n.Item)
		}
	case state.Dealt:
		if n.Hero == p.Hero {
			p.receipts = deal.Log{n.Deal}.Sign(p.receipts)
		}
	case state.Wounded:
		if n.Hero == p.Hero {
			p.remember(n.Wound)
		}
	case state.WindUpBroken:
		if n.Hero == p.Hero {
			p.refresh(breakReward)
		}
	case state.Freed:
		p.Status.Folk = p.Status.Folk.With(n.Folk)
	case state.Earned:
		p.Earn(n.XP, n.Gold)
	case state.Slain:
		p.shareKill(n.Enemy)
	case state.RunWon:
		p.earnVows()
	case state.RunEnded:
		p.rules.Uses, p.Cooldowns = nil, [content.SkillSlots]tick.Count{}
	case state.AttackLaunched:
		p.flinch()
	case state.FloorLeft:
		p.leaveFloor()
	}
}

// doChore carries out a chore, if it is this hero's.
func (p *Pilot) doChore(chore state.Chore) {
	switch c := chore.(type) {
	case state.Healing:
		if c.Hero == p.Hero {
			p.heal(c.Share.Of(p.figures().MaxHealth), 0)
		}
	case state.Occasion:
		if c.Hero == p.Hero {
			p.rules.react(moment{when: c.When, foe: c.Enemy})
		}
	case state.RuleDue:
		if c.Hero == p.Hero {
			p.rules.act(c)
		}
	}
}

// doDeed carries out a step that changes only the hero's status.
func (p *Pilot) doDeed(d state.Deed) {
	s := &p.Status
	switch d.Do {
	case verb.Ail:
		p.Afflict(d.Ailment.Get().Flag())
	case verb.Cure:
		s.Ailments = p.world.Catalogue.Boons(s.Ailments)
	case verb.Bleed: // a share of what is left, so it never fells
		s.Health -= min(content.Percent(d.Amount).Of(s.Health), max(0, s.Health-1))
	case verb.Refresh:
		p.refresh(tick.Count(d.Amount) * tick.Second)
	case verb.Dash:
		p.world.GatherCrowd()
		p.legs.moveTo(p.world.Slide(s.Pos, d.Aim, d.Amount))
	case verb.Retreat:
		p.legs.moveTo(p.world.Farthest(s.Pos, d.Aim, d.Amount, p.world.Ground.Terrain.Walkable, safeTiles(p.world)))
	case verb.Blink:
		p.legs.jumpBeside(d.Aim)
	case verb.Join:
		if friend := p.weakestFriend(); friend != nil {
			p.legs.jumpBeside(friend.Status.Pos)
		}
	case verb.Descend:
		if stairs := p.world.Stairs(); stairs != nil {
			p.legs.jumpBeside(stairs.Pos)
		}
	}
}

func (p *Pilot) weakestFriend() (weakest *hero.Hero) {
	for h := range p.world.Party() {
		if h != p.Hero && (weakest == nil || h.Status.Health < weakest.Status.Health) {
			weakest = h
		}
	}
	return weakest
}

// shareKill gives the hero its experience and gold for a death, wherever it stands, and what was stolen from it.
func (p *Pilot) shareKill(e *enemy.Enemy) {
	if !p.Seated() {
		return
	}
	scale := p.world.Scale()
	p.Earn(scale.Of(e.Species.XP), scale.Of(e.Species.Gold))
	p.Status.Gold = min(p.Status.Gold+e.Stolen[p.Seat], play.MaxFigure)
	if floor.Within(p.Status.Pos, e.Pos, slayingReach) {
		p.world.Later(state.Occasion{Hero: p.Hero, When: content.WhenSlaying, Enemy: e})
	}
}

// flinch stops time at once for a mark underfoot, when time waits for the hero:
// no slow blow may cost the chance to dodge.
func (p *Pilot) flinch() {
	if !p.Bot && p.legs.timeWaits() && p.world.Attacks.HazardAt(p.Status.Pos) {
		p.legs.stop()
		p.Spending = 0
	}
}
