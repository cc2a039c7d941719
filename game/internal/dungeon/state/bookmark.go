package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
)

// Bookmark returns the floor as it is now, for a hero with a seat to go on from.
func Bookmark(s *State, h *hero.Hero) *play.Bookmark {
	b := &play.Bookmark{
		Terrain: s.Ground.Terrain, Seen: s.Seen, Feats: s.Tally.Feats, Burnt: 100 - s.Ground.Lantern.Fuel,
		Pos: h.Status.Pos, Health: h.Status.Health, Ailments: h.Status.Ailments &^ s.Catalogue.Boons(h.Status.Ailments), FoundGold: h.FoundGold(),
	}
	b.Arena, b.ActFor, b.OpenFor = s.Ground.Arena, s.ActFor, s.OpenFor
	b.Arena.Carrier = 0
	if !b.Terrain.Walkable(b.Pos) && b.Arena.Exists() { // the gate has just shut on it
		b.Pos = b.Arena.Entry
	}
	for _, f := range s.Ground.Fixtures {
		b.Fixtures = append(b.Fixtures, play.LeftFixture{Kind: f.Kind, Which: f.Which, Pos: f.Pos, Spent: f.Spent})
		if f.Kind == play.Encounter && Closed(s, f, h.ID, 0) {
			b.Answered = append(b.Answered, f.Pos)
		}
	}
	for _, e := range s.Enemies {
		if e.Species.Apes { // the party gets its Lantern back, and the boss must steal it again
			continue
		}
		wounds := content.Percent(100 * (e.Facts.MaxHealth - e.Facts.Health) / max(1, e.Facts.MaxHealth))
		b.Enemies = append(b.Enemies, play.LeftEnemy{Species: e.Facts.Kind, Elite: e.Facts.Elite, Pos: e.Pos, Wounds: wounds, Stolen: e.Stolen[h.Seat]})
	}
	for _, it := range s.Ground.Store.Items {
		switch {
		case it.Bag == 0 && (it.For == 0 || it.For == h.ID):
			b.Items = append(b.Items, play.LeftItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes, Pos: it.Pos})
		case it.Bag == h.ID && it.Found:
			b.Found = append(b.Found, it.GUID)
		}
	}
	for _, bond := range s.Dealings.Bonds {
		if bond.Hero == h.ID {
			b.Bonds = append(b.Bonds, play.LeftBond{Ailments: bond.Ailments, Until: bond.Until})
		}
	}
	b.Charted, b.Wager, b.Bounty = s.Dealings.Charted, slices.Contains(s.Dealings.Wagers, h.ID), slices.Contains(s.Dealings.Bounties, h.ID)
	return b
}

// Reopen brings a floor that was just built from a bookmark up to date with it. It needs no event, since a room's founder is alone.
func Reopen(s *State, b *play.Bookmark, h *hero.Hero) {
	s.Seen, s.Tally.Feats, s.Ground.Lantern.Fuel = b.Seen, b.Feats, 100-min(max(b.Burnt, 0), 100)
	for _, f := range s.Ground.Fixtures {
		f.Spent = slices.Contains(b.Fixtures, play.LeftFixture{Kind: f.Kind, Which: f.Which, Pos: f.Pos, Spent: true})
	}
	for i, e := range s.Enemies[:min(len(s.Enemies), len(b.Enemies))] { // they were made in this order
		e.Facts.Health = max(1, e.Facts.MaxHealth-b.Enemies[i].Wounds.Of(e.Facts.MaxHealth))
		e.Stolen[h.Seat] = b.Enemies[i].Stolen
	}
	for it := range s.Carried(h) {
		it.Found = slices.Contains(b.Found, it.GUID)
	}
	h.CampGold = max(0, h.Status.Gold-b.FoundGold)
	s.Ground.Arena, s.ActFor, s.OpenFor = b.Arena, b.ActFor, b.OpenFor
	s.Dealings = dealingsOf(s, b, h.ID)
	s.lightsChanged()
}

func dealingsOf(s *State, b *play.Bookmark, who play.Instance) Dealings {
	d := Dealings{Charted: b.Charted}
	for _, f := range s.Ground.Fixtures {
		if slices.Contains(b.Answered, f.Pos) {
			d.Answers = append(d.Answers, Answer{Meeting: f.ID, Hero: who})
		}
	}
	for _, bond := range b.Bonds {
		d.Bonds = append(d.Bonds, Bond{Hero: who, Ailments: bond.Ailments, Until: bond.Until})
	}
	if b.Wager {
		d.Wagers = []play.Instance{who}
	}
	if b.Bounty {
		d.Bounties = []play.Instance{who}
	}
	return d
}
