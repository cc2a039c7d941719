package pilot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/hero"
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

// Offer returns the relics of which the hero may now take one.
func (p *Pilot) Offer() []*content.Relic {
	if p.RelicsOwed() == 0 {
		return nil
	}
	return relic.Offer(p.world.Stock(), p.chooser())
}

func (p *Pilot) chooser() relic.Chooser {
	w := p.world
	return relic.Chooser{
		Seed: w.Ground.Seed, Seat: p.Seat, Held: p.Status.Relics, Alone: w.PartySize() == 1, Vows: w.Ground.Rules.Vows,
	}
}

// Weigh says how a relic would go with what the hero and its friends have.
func (p *Pilot) Weigh(r *content.Relic) play.Offer {
	var friends []*hero.Figures
	for h := range p.world.Party() {
		if h != p.Hero {
			friends = append(friends, p.world.Figures(h))
		}
	}
	return relic.Weigh(r, p.figures(), friends)
}

// Builds returns the ready ones, for a hero who is owed many relics.
func (p *Pilot) Builds() []play.Build {
	appeal := map[*content.Relic]int{}
	return relic.Builds(p.world.Stock(), p.chooser(), p.RelicsOwed(), func(r *content.Relic) int {
		if _, weighed := appeal[r]; !weighed {
			appeal[r] = p.Weigh(r).Appeal()
		}
		return appeal[r]
	})
}

// takeBuild also picks the talents that the hero lacks, and asks for a kit.
func (p *Pilot) takeBuild(which int) {
	builds := p.Builds()
	if which < 0 || which >= len(builds) {
		return
	}
	for _, r := range builds[which].Relics {
		p.Status.Relics = p.Status.Relics.With(r.ID)
	}
	for choice := range p.figures().Job.Choices {
		if p.Status.Picks[choice] == 0 {
			p.pickTalent(choice, false)
		}
	}
	p.send(&event.AskKit{Hero: p.ID})
}

// takeRelic names the relic and not its place, so that an offer which has just changed gives no other.
func (p *Pilot) takeRelic(id content.ID) {
	if slices.ContainsFunc(p.Offer(), func(r *content.Relic) bool { return r.ID == id }) {
		p.Status.Relics = p.Status.Relics.With(id)
		p.send(&event.TookRelic{Hero: p.ID, Relic: id})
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
