package hide

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// The Gallery is one short round in the middle of a floor. The heroes who are standing hide, and one bot hunts.

// Curator is that bot.
const Curator room.PlayerID = -1

const curatorName = "The Curator"

var galleryRules = Rules{
	Style: Classic, HideTime: 30 * tick.Second, HuntTime: 35 * tick.Second, Rounds: 1, Bots: 1, Strength: Fair,
}

func (m *match) inGallery() bool { return m.From.Gallery != 0 }

// rules are those in force. The room's own wait while it is in the Gallery.
func (m *match) rules() Rules {
	if m.inGallery() {
		return galleryRules
	}
	return m.Rules
}

// openGallery sets the round in the stage that is named for the floor's biome.
func (g *Game) openGallery(m *match) {
	biome := g.Pack.Catalogue.Biome(max(1, m.From.Depth))
	m.Stage = uint8(max(0, slices.IndexFunc(g.stages(), func(s *stage.Stage) bool { return s.Name == biome.Name })))
	m.seatBots()
	g.reseed(m)
	m.Style, m.Round, m.Rounds = Classic, 1, 1
	for i := range m.Players {
		p := &m.Players[i]
		p.Prized = false
		if p.Bot() {
			p.Name = curatorName
		}
		p.assign(!p.Bot() && g.Stands(p.ID), p.Bot())
	}
	m.enter(Hiding, galleryRules.HideTime)
}

// galleryPrize is for a doll that the Curator has missed.
func (m *match) galleryPrize(p *player) (content.Rarity, bool) {
	return content.Rare, m.Phase >= Reveal && p.Hidden()
}
