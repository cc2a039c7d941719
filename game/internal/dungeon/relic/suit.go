package relic

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// part is a weapon, a skill or a relic, as far as it bears on another.
type part struct {
	name               string
	inflicts, exploits content.Ailments
}

func partOf(name string, s *content.Script) part {
	if blow, _ := s.Blow(); blow != nil {
		return part{name, blow.Ailments, blow.Exploited}
	}
	return part{}
}

func partOfRelic(r *content.Relic) part {
	if r.Edge != nil {
		return part{name: r.Name, inflicts: r.Edge.Ailments}
	}
	return partOf(r.Name, &r.Rule.Script)
}

// Weigh says what a relic would do for a hero with those figures, who has taken that draft.
func Weigh(cat *content.Catalogue, r *content.Relic, taken content.Draft, f *hero.Figures) play.Offer {
	after := taken.With(r.ID)
	offer := play.Offer{
		Held: content.Held{Relic: r, Rank: min(content.TopRank, after.Rank(r))}, Crown: cat.CrownOf(after, r.Family),
		For: play.NoSeat, TakenBy: play.NoSeat,
	}
	offer.Kin, offer.Picks = cat.Kin(after, r.Family)
	offer.Crowns = offer.Crown.Rank > cat.CrownOf(taken, r.Family).Rank

	if slices.ContainsFunc(r.Suits, func(k content.Ref[content.WeaponKind]) bool {
		return k.Get() == f.Weapon.Kind.Get()
	}) {
		offer.Suits = append(offer.Suits, f.Weapon.Name)
	}
	parts, offered := []part{partOf(f.Weapon.Name, &f.Weapon.Script)}, partOfRelic(r)
	parts[0].inflicts |= f.Brands
	for _, skill := range f.Skills {
		parts = append(parts, partOf(skill.Name, &skill.Script))
	}
	for _, held := range cat.Holding(taken) {
		parts = append(parts, partOfRelic(held.Relic))
	}
	for _, p := range parts {
		if p.inflicts&offered.exploits|p.exploits&offered.inflicts != 0 && !slices.Contains(offer.Suits, p.name) {
			offer.Suits = append(offer.Suits, p.name)
		}
	}
	return offer
}
