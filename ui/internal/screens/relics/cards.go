package relics

import (
	"fmt"
	"slices"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/cards"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/scene"
	"lanternfall/ui/internal/theme"
)

// card is one thing to choose.
type card struct {
	cards.Card
	details []panel.Span // paragraphs, shown while it is selected
	take    func()       // or nil if it cannot be taken
}

func faceOf(art scene.Art, r *content.Relic, name, note string) cards.Card {
	return cards.Card{
		Name: name, Note: note, Ink: inkOf(r), Picture: art.Card(r.Name, 0), Emblem: art.Looks.Emblems[r.Family],
	}
}

func says(v *play.View, r *content.Relic) string { return r.Says(v.Me.Skills[0].Name) }

func buildCard(art scene.Art, v *play.View, build play.Build, take func()) card {
	held := v.Catalogue.Holding(build.Draft)
	slices.SortStableFunc(held, func(a, b content.Held) int { return int(b.Rank) - int(a.Rank) })
	var titles []string
	for _, h := range held {
		titles = append(titles, h.Title())
	}
	return card{
		Card: faceOf(art, held[0].Relic, "Built on "+held[0].Name, families(held)), take: take,
		details: []panel.Span{
			panel.In(theme.Text, says(v, held[0].Relic)), panel.Ink(theme.Sky, strings.Join(titles, ", ")+"."),
		},
	}
}

func relicCard(art scene.Art, v *play.View, offer play.Offer) card {
	c := card{Card: faceOf(art, offer.Relic, offer.Title(), offer.Family)}
	switch c.Off = !offer.Open; {
	case offer.TakenBy != play.NoSeat:
		c.Note = "taken"
	case offer.Crowns:
		c.Note = "crown!"
	}
	c.details = []panel.Span{
		panel.In(theme.Heading, offer.Title()+" · "+standing(v, offer)),
		panel.In(theme.Text, says(v, offer.Relic)), panel.Ink(theme.Sky, worth(&v.Me, offer.Held)),
	}
	if len(offer.Suits) > 0 {
		c.details = append(c.details, panel.Ink(theme.Leaf, "Goes with your "+strings.Join(offer.Suits, ", ")+"."))
	}
	switch crown := offer.Crown; {
	case offer.Crowns:
		c.details = append(c.details, panel.Ink(theme.Flame, "You also gain "+crown.Title()+": "+says(v, crown.Relic)))
	case crown.Relic != nil && crown.Rank == 0:
		c.details = append(c.details, panel.Ink(theme.Ash, fmt.Sprintf("%d different relics of %s bring %s: %s",
			content.CrownAt, offer.Family, crown.Name, says(v, crown.Relic))))
	}
	return c
}

// standing says whose a relic is, or else how far it takes the hero with its family.
func standing(v *play.View, offer play.Offer) string {
	var note string
	for _, h := range v.Heroes {
		switch {
		case h.Seat == offer.TakenBy:
			return h.Name + " took it"
		case h.Seat == offer.For && h.ID != v.Me.ID:
			note = h.Name + " could use it · "
		}
	}
	switch {
	case !offer.Open:
		return "you have its top rank"
	case offer.Crowns:
		return note + offer.Family + ", brings " + offer.Crown.Title()
	case offer.Rank == 1 && offer.Kin > 1 && offer.Kin < content.CrownAt:
		return fmt.Sprintf("%s%s, %d of %d", note, offer.Family, offer.Kin, content.CrownAt)
	default:
		return note + offer.Family
	}
}

// worth gives a relic's figure for this hero, and that of the rank below.
func worth(me *play.Me, h content.Held) string {
	figure := func(h content.Held) string {
		switch rule := h.RankedRule(); {
		case rule == nil:
			return fmt.Sprintf("%v more damage", h.Bonus())
		case rule.Repeats != 0:
			return fmt.Sprintf("%v of its damage", rule.Power)
		case rule.Purpose == content.Heal:
			return fmt.Sprint(rule.Power.Of((100 + me.Modifiers.Healing).Of(me.Power)), " health")
		default:
			return fmt.Sprint(rule.Power.Of((100 + me.Modifiers.Might).Of(me.Power)), " damage")
		}
	}
	text := figure(h)
	if h.Rule != nil {
		if blow, _ := h.Rule.Blow(); blow != nil && blow.Linger > 0 {
			text += " a second"
		}
	}
	if h.Rank > 1 {
		was, _, _ := strings.Cut(figure(content.Held{Relic: h.Relic, Rank: h.Rank - 1}), " ")
		text += ", up from " + was
	}
	return text + "."
}
