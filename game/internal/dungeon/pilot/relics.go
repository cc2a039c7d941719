package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/relic"
	"lanternfall/game/play"
)

// RelicsOwed returns how many relics the hero has yet to choose.
func (p *Pilot) RelicsOwed() int {
	if !p.Seated() {
		return 0
	}
	return relic.Owed(p.world.Ground.Place.Depth, p.Status.Relics)
}

func (p *Pilot) drafter() relic.Drafter { return relic.Drafter{Seat: p.Seat, Taken: p.Status.Relics} }

// Table returns the relics of the hero's next round, if it is owed one.
func (p *Pilot) Table() (offers []play.Offer) {
	if p.RelicsOwed() == 0 {
		return nil
	}
	w := p.world
	var party []relic.Drafter
	for seat := range play.Seat(play.Seats) {
		if h := w.InSeat(seat); h != nil {
			party = append(party, relic.Drafter{Seat: seat, Taken: h.Status.Relics})
		}
	}
	for _, place := range relic.Table(w.Stock(), w.Ground.Seed, party, p.drafter()) {
		offer := relic.Weigh(w.Catalogue, place.Relic, p.Status.Relics, p.figures())
		offer.For, offer.TakenBy, offer.Open = place.For, place.TakenBy, place.OpenTo(p.drafter())
		if offer.Open && w.Catalogue.Bans(w.Ground.Rules.Vows, content.BanChoice) {
			return []play.Offer{offer}
		}
		offers = append(offers, offer)
	}
	return offers
}

// Builds returns the ready ones, for a hero who is owed many relics.
func (p *Pilot) Builds() []play.Build {
	w := p.world
	if w.Catalogue.Bans(w.Ground.Rules.Vows, content.BanChoice) {
		return nil
	}
	return relic.Builds(w.Stock(), w.Ground.Seed, p.drafter(), p.figures(), p.RelicsOwed())
}

// takeBuild also picks the talents that the hero lacks.
func (p *Pilot) takeBuild(which int) {
	builds := p.Builds()
	if which < 0 || which >= len(builds) {
		return
	}
	p.catchUp()
	p.Status.Relics = builds[which].Draft
	for choice := range p.figures().Job.Choices {
		if p.Status.Picks[choice] == 0 {
			p.pickTalent(choice, false)
		}
	}
}

// catchUp asks for a kit, if the hero is about to begin on many rounds at once.
func (p *Pilot) catchUp() {
	if p.Status.Relics.Len() == 0 && p.RelicsOwed() >= relic.ReadyFrom {
		p.send(&event.AskKit{Hero: p.ID})
	}
}

// takeRelic names the relic and not its place, so that a table which has just changed gives no other.
func (p *Pilot) takeRelic(id content.ID) {
	offers := p.Table()
	i := slices.IndexFunc(offers, func(o play.Offer) bool { return o.ID == id && o.Open })
	if i < 0 {
		return
	}
	p.catchUp()
	p.Status.Relics = p.Status.Relics.With(id)
	p.send(&event.TookRelic{Hero: p.ID, Relic: id, Rank: offers[i].Rank})
	if crown := offers[i].Crown; offers[i].Crowns {
		p.send(&event.TookRelic{Hero: p.ID, Relic: crown.ID, Rank: crown.Rank})
	}
}

// earnVows gives the hero the next vows that it lacks.
func (p *Pilot) earnVows() {
	lacking := p.world.Catalogue.Vows.In(^p.Status.Vows)
	for _, vow := range lacking[:min(len(lacking), content.VowsPerWin)] {
		p.Status.Vows = p.Status.Vows.With(vow.ID)
		p.world.Tell(p.Hero, play.Cue{Kind: play.EarnedVow, Name: vow.Name})
	}
}

func (a actor) sworeOff(ban content.Ban) bool {
	return a.world.Catalogue.Bans(a.world.VowsBinding(), ban)
}

// rests reports whether the hero's vows let it recover any further by resting.
func (p *Pilot) rests() bool {
	return 2*p.Status.Health < p.figures().MaxHealth || !p.sworeOff(content.BanRest)
}

// forbids reports whether the hero's vows keep it from using a consumable now.
func (b *bag) forbids(kind *content.Item) bool {
	return kind.Purpose == content.Heal && b.sworeOff(content.BanPotions) && b.hunted()
}
