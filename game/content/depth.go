package content

import (
	"math/bits"

	"lanternfall/game/tick"
)

// DepthScale is how much stronger, and more rewarding, a floor is than the first.
func DepthScale(depth int) Percent { return Percent(100 + 15*(depth-1)) }

// Ferocity is how much harder a floor's enemies and party marks hit than DepthScale alone would have them.
func (c *Catalogue) Ferocity(depth int) Percent {
	down := min(depth, c.LastFloor()) - 1
	return Percent(100 + down + 3*down*down/10)
}

// toughness is how much more a floor's enemies can take than DepthScale alone would have them, since builds grow too.
func (c *Catalogue) toughness(depth int) Percent {
	relics := min(depth, c.LastFloor()) - 1
	return Percent(115 + 3*relics + 6*relics*relics/5)
}

// Strength is an enemy's figures.
type Strength struct{ Health, Power int }

// Strength returns a species' figures on a floor, for one hero.
// When the biomes come round again, each is first made a match for the last of them.
func (c *Catalogue) Strength(s *Species, depth int) Strength {
	own := Strength{
		c.toughness(depth).Of(DepthScale(depth).Of(s.Health)),
		DepthScale(depth).Of(c.Ferocity(depth).Of(100*s.Power)) / 100,
	}
	if depth <= c.LastFloor() {
		return own
	}
	here, last := c.Biome(depth).usual(s.Boss), c.Biome(c.LastFloor()).usual(s.Boss)
	return Strength{own.Health * last.Health / here.Health, own.Power * last.Power / max(1, here.Power)}
}

// usual returns the figures of the biome's boss, or in hundredths the mean of its dwellers'.
func (b *Biome) usual(boss bool) Strength {
	if boss {
		return Strength{b.Boss.Get().Health, b.Boss.Get().Power}
	}
	var sum Strength
	weights := 0
	for _, d := range b.Dwellers {
		sum.Health += d.Weight * d.Species.Get().Health
		sum.Power += d.Weight * d.Species.Get().Power
		weights += d.Weight
	}
	return Strength{100 * sum.Health / weights, 100 * sum.Power / weights}
}

// Hold is how much of its worth a floor lets gear have. It lets a veteran and a newcomer share that floor.
type Hold struct {
	Offence, Defence Percent
	// Strike is what is left of the weapon's own blow.
	Strike Percent
}

// HoldOn returns the hold that a floor has on what a hero of that job wears.
func HoldOn(depth int, job *Job, gear []Piece) Hold {
	var offence, defence, edge Percent
	for _, p := range gear {
		if p.Item == nil {
			continue
		}
		if p.Slot == RightHand {
			edge = max(0, 100*p.rate()/job.Weapon().rate()-100)
		}
		m := p.Effect()
		offence += p.offence()
		defence += 3*max(0, m.Guard)/2 + max(0, m.Vigour) + 4*m.Leech
	}
	offence += edge / 2 // skills do the other half
	mostOffence, mostDefence := Percent(7+5*depth), Percent(30+7*depth)
	h := Hold{Offence: min(100, 100*mostOffence/max(1, offence)), Defence: min(100, 100*mostDefence/max(1, defence))}
	h.Strike = 100 * (100 + h.Offence*edge/100) / (100 + edge)
	return h
}

// offence is roughly how much more damage a piece makes a hero do, apart from a weapon's own blow.
func (p Piece) offence() Percent {
	const aBrand, aRule = 12, 15
	m := p.Effect()
	sum := max(0, m.Might) + (m.Tempo+m.Focus+m.Ambush)/2 + m.Thorns/8
	sum += aBrand * Percent(bits.OnesCount64(uint64(m.Brands)))
	if blow, _ := p.Blow(); p.When != Untriggered && blow != nil && blow.Damage > 0 {
		sum += aRule
	}
	return sum
}

// rate is roughly a weapon's damage a second, as a share of its wielder's power.
func (i *Item) rate() Percent {
	const aWideBlow, anAilment = 50, 40
	blow, body := i.Blow()
	rate := blow.Damage * Percent(tick.Second+blow.Linger/2) / Percent(i.Cooldown)
	return rate*Percent(100+aWideBlow*min(body.Size, 2))/100 + anAilment*Percent(len(blow.Inflicts))
}

// Holds reports whether it takes anything away.
func (h Hold) Holds() bool { return min(h.Offence, h.Defence) < 100 }

// Apply returns what is left of a piece's modifiers. Its drawbacks stay whole.
func (h Hold) Apply(m Modifiers) Modifiers {
	hold := func(share Percent, figures ...*Percent) {
		for _, f := range figures {
			*f = min(*f, Percent(share.Of(int(*f))))
		}
	}
	hold(h.Offence, &m.Might, &m.Tempo, &m.Focus, &m.Ambush, &m.Thorns)
	hold(h.Defence, &m.Guard, &m.Vigour, &m.Leech)
	return m
}
