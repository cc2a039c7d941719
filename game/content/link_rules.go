package content

import (
	"slices"

	"lanternfall/game/internal/verb"
)

func (l *linker) relic(r *Relic) {
	l.rule(&r.Rule, r.Name)
	if r.ID > MaxInSet {
		l.failf("id %d is over %d", r.ID, MaxInSet)
	}
	if r.Family == "" || r.Description == "" {
		l.failf("it needs a family and a description")
	}
}

func (l *linker) vow(v *Vow) {
	l.traits(&v.Traits)
	if v.Rule != nil {
		l.rule(v.Rule, v.Name)
	}
	if v.ID > MaxVow {
		l.failf("id %d is over %d", v.ID, MaxVow)
	}
}

func (l *linker) rule(r *Rule, source string) {
	r.Source, r.Wants = source, l.flags(r.Having)
	l.action(&r.Action, verb.Hero)
	spots := []Spot{r.Origin, r.Aim}
	needsEnemy := r.When == WhenFighting || r.Having != nil || slices.ContainsFunc(r.If, Condition.OfEnemy) ||
		slices.Contains(spots, AtEnemy) || slices.Contains(spots, AtNextEnemy)
	switch {
	case r.When == Untriggered:
		l.failf("a rule needs a `when`")
	case r.Cooldown < LeastRuleCooldown:
		l.failf("a rule needs a cooldown of %v or more, so that no chain of them can loop", LeastRuleCooldown.Duration())
	case r.Every < 0 || r.Power < 0 || r.Power > mostAmount:
		l.failf("`every` cannot be negative, and `power` is from 0 to %d", mostAmount)
	case needsEnemy && !r.When.hasEnemy() && r.Range == 0:
		l.failf("it needs a range in which to find an enemy, since %q has none", r.When)
	}
}
