package content

import (
	"cmp"
	"reflect"
	"slices"

	"lanternfall/game/internal/verb"
)

func (l *linker) vow(v *Vow) {
	l.traits(&v.Traits)
	if v.Rule != nil {
		l.rule(v.Rule, v.Name)
	}
	if v.ID > MaxVow {
		l.failf("id %d is over %d", v.ID, MaxVow)
	}
}

func (l *linker) item(i *Item) {
	l.traits(&i.Traits)
	switch {
	case i.Slot != Consumable && i.When != Untriggered:
		i.Gear = i.Slot
		l.rule(&i.Rule, i.Name)
	case !reflect.DeepEqual(i.Rule, Rule{Action: i.Action}):
		l.failf("only gear can be a rule, and it needs a `when`")
	case i.Slot == Consumable:
		l.action(&i.Action, verb.Consumable)
	case i.Slot == RightHand:
		l.action(&i.Action, verb.Hero)
		require(l, &i.Kind, l.Weapons)
	}
	if i.Slot == Consumable && len(i.Steps) > 0 && i.Steps[0].Do != verb.Spend {
		l.failf("a consumable's first step must be %q", verb.Spend)
	}
	if blow, _ := i.Blow(); i.Slot == RightHand && (blow == nil || i.Cooldown <= 0) {
		l.failf("a weapon needs an attack and a cooldown")
	}
}

func (l *linker) rule(r *Rule, source string) {
	r.Source, r.Wants = source, l.flags(r.Having)
	switch r.Repeats {
	case 0:
		l.action(&r.Action, verb.Hero)
	case FirstSkill:
	default:
		l.failf("only the first skill can be repeated")
	}
	if r.Gear != 0 && r.Range > 0 {
		r.Aim = cmp.Or(r.Aim, AtVictim)
	}
	r.Origin, r.Aim = cmp.Or(r.Origin, AtHero), cmp.Or(r.Aim, AtHero)
	names := func(spot Spot) bool { return r.Origin == spot || r.Aim == spot }
	asksOfEnemy := r.Having != nil || slices.ContainsFunc(r.If, Condition.OfEnemy)
	needsEnemy := r.When == WhenFighting || asksOfEnemy || names(AtEnemy) || names(AtNextEnemy)
	switch {
	case r.When == Untriggered:
		l.failf("a rule needs a `when`")
	case r.Cooldown < LeastRuleCooldown:
		l.failf("a rule needs a cooldown of %v or more, so that no chain of them can loop",
			LeastRuleCooldown.Duration())
	case r.Every < 0 || r.Power < 0 || r.Power > mostAmount:
		l.failf("`every` cannot be negative, and `power` is from 0 to %d", mostAmount)
	case r.Range == 0 && names(AtVictim):
		l.failf("it needs a range in which to find its target")
	case r.Range == 0 && needsEnemy && !r.When.hasEnemy():
		l.failf("it needs a range in which to find an enemy, since %q has none", r.When)
	}
}
