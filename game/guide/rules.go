package guide

import (
	"cmp"
	"fmt"
	"strings"

	"lanternfall/game/content"
)

// Rule says in numbers what a relic, a talent or a vow does when it acts.
func Rule(cat *content.Catalogue, r *content.Rule) string { return writer{cat}.rule(r) }

// Vows names a set of vows, as in "the vows of embers, thirst".
func Vows(cat *content.Catalogue, set content.Set) string {
	list := strings.ReplaceAll(strings.Join(cat.Vows.In(set).Names(), ", "), "Vow of ", "")
	if set.Len() == 1 {
		return "the vow of " + list
	}
	return "the vows of " + list
}

// Relic says in numbers what a relic does at a rank.
func Relic(cat *content.Catalogue, h content.Held) string { return writer{cat}.held(h) }

func (w writer) held(h content.Held) string {
	if h.Edge == nil {
		return w.rule(h.RankedRule())
	}
	p := phrases{fmt.Sprintf("%v more damage", h.Bonus())}
	p.add(true, w.ailments(h.Edge.Ailments))
	return strings.Join(p, ", ")
}

func (w writer) relic(r *content.Relic) Entry {
	kind := "Family: " + r.Family
	switch {
	case r.Crown:
		kind += fmt.Sprintf(". Comes with %d different relics of it", content.CrownAt)
	case r.NeedsFriend():
		kind += ". Offered in a party"
	}
	e := entry(r.Entry, content.Symbol{Glyph: '*', Colour: 0xd0a8ff}, kind)
	e.Description = r.Says("Your first skill")
	for rank := range content.TopRank {
		e.Figures = append(e.Figures,
			fmt.Sprintf("Rank %d: %s", rank+1, w.held(content.Held{Relic: r, Rank: rank + 1})))
	}
	return e
}

func (w writer) weaponKind(k *content.WeaponKind) Entry {
	var weapons []string
	for _, it := range w.Items {
		if it.Kind.Get() == k {
			weapons = append(weapons, it.Name)
		}
	}
	return entry(k.Entry, content.Symbol{Glyph: '/', Colour: 0xffd040}, strings.Join(weapons, ", "))
}

func (w writer) vow(v *content.Vow) Entry {
	e := entry(v.Entry, content.Symbol{Glyph: '!', Colour: 0xff6a5a},
		fmt.Sprint("Earned by win number ", (int(v.ID)-1)/content.VowsPerWin+1), w.modifiers(&v.Modifiers))
	if v.Rule != nil {
		e.Figures = append(e.Figures, w.rule(v.Rule))
	}
	return e
}

// rule leaves the moment and its conditions to the description.
func (w writer) rule(r *content.Rule) string {
	var p phrases
	share := cmp.Or(r.Power, 100)
	p.add(r.Repeats != 0, fmt.Sprintf("%v of the skill's damage", share))
	for _, step := range r.Steps {
		if step.Attack.Get() == nil {
			p.add(true, w.steps(&content.Script{Steps: []content.Step{step}}))
			continue
		}
		scaled := *step.Attack.Get()
		scaled.Damage = content.Percent(share.Of(int(scaled.Damage)))
		scaled.Heal = content.Percent(share.Of(int(scaled.Heal)))
		p = append(p, w.attack(&scaled, step.Body.Get())...)
	}
	p.add(r.Range > 0, fmt.Sprint("with an enemy within ", r.Range))
	p.add(true, "at most every "+seconds(r.Cooldown))
	return strings.Join(p, ", ")
}
