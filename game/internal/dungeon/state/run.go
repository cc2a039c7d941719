package state

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// RunEnded is the notice that the party has come home, and is in a new run.
type RunEnded struct{ notice }

// Light returns the most that anyone here has brought home. The party plays with all that it opens.
func (s *State) Light() (most content.Lumens) {
	for _, h := range s.Heroes {
		if !h.Away {
			most = max(most, h.Status.Light)
		}
	}
	return most
}

// stock is the last catalogue that Stock made, and what from.
type stock struct {
	*content.Catalogue
	seed  uint64
	light content.Lumens
}

// Stock returns what this run draws its loot, relics, twists and events from.
func (s *State) Stock() *content.Catalogue {
	if seed, light := s.Ground.Seed, s.Light(); s.stock.Catalogue == nil || seed != s.stock.seed ||
		light != s.stock.light {
		s.stock = stock{s.Catalogue.Stock(seed, light), seed, light}
	}
	return s.stock.Catalogue
}

// OnLastWick reports whether a wipe would end the run.
func (g *Ground) OnLastWick() bool {
	return g.Rules.Difficulty != play.Gentle && g.Burnt >= play.Wicks-1
}

func burnWick(s *State) {
	s.Tally.Wipes++
	if s.Ground.Rules.Difficulty != play.Gentle {
		s.Ground.Burnt++
	}
}

// sharesFate reports whether what befalls the party befalls a hero. Leaving while fallen is no escape.
func sharesFate(h *hero.Hero) bool { return h.Seated() || h.LeftFallen }

// payOut tells how a run has ended, and gives its heroes their light.
func payOut(s *State) {
	g := &s.Ground
	end := &play.Ending{
		Run:   play.Run{Seed: g.Seed, Place: g.Place, Rules: g.Rules},
		Tally: s.Tally, Floors: max(0, g.Place.Depth-s.Tally.From), Burnt: g.Burnt,
	}
	switch {
	case s.Tally.Won:
		end.Outcome = play.Victory
	case g.Burnt >= play.Wicks:
		end.Outcome = play.Lost
	}
	for h := range s.Party() {
		end.Party = append(end.Party, play.Finisher{
			ID: h.ID, Name: h.Name, Job: s.Figures(h).Job, Seat: h.Seat, Had: h.Status.Light,
			Finery: s.Catalogue.Finery(h.Status.Keepsakes),
		})
	}
	for _, h := range s.Heroes {
		if sharesFate(h) && !h.Bot {
			h.Status.Light = min(h.Status.Light+end.Light(), play.MaxFigure)
		}
	}
	s.Cue(play.Cue{Kind: play.Ended, Ending: end})
}

// endRun forgets all that belongs to one run. One that never went down has no ending.
func endRun(s *State) {
	after := s.Trail.After
	if s.Tally.Deepest > 0 {
		payOut(s)
		after = s.Trail.First
	}
	s.Tally, s.Trail = play.Tally{}, play.Trail{After: after}
	s.Ground.Burnt, s.Ground.Path = 0, play.Path{}
	for _, h := range s.Heroes {
		h.Status.Relics, h.Status.Ailments = content.Draft{}, 0
	}
	s.notify(RunEnded{})
}
