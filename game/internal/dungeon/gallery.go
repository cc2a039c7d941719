package dungeon

import (
	"slices"

	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// OpenGallery returns the door of the Gallery while the party has gone through it, and otherwise 0.
// What happens behind it is a round of hide-and-seek, for which the dungeon waits.
func (w *World) OpenGallery() play.Instance {
	for _, answer := range w.Dealings.Answers {
		door := w.state.Find(answer.Meeting).Fixture
		if door != nil && door.Kind == play.Encounter && !door.Spent &&
			w.Catalogue.Encounters.ByID(door.Which).Gallery {
			return door.ID
		}
	}
	return 0
}

// ShutGallery has the host shut it for good, if it is open.
func (w *World) ShutGallery() {
	if door := w.OpenGallery(); door != 0 {
		w.host.Switch(w.state.Find(door).Fixture, true, 0)
		w.settle()
	}
}

// Stands reports whether a member has a hero on its feet.
func (w *World) Stands(member room.PlayerID) bool {
	return slices.ContainsFunc(w.Heroes, func(h *hero.Hero) bool { return h.Peer == member && !h.Bot && h.Standing() })
}
