// Package peertest sets games up for tests.
package peertest

import (
	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
)

// GalleryRun returns one that starts on a floor with the Gallery, for a party with no light.
func GalleryRun() play.Run {
	const depth = 4
	for seed := uint64(1); ; seed++ {
		if e := floorgen.ItineraryOf(content.BuiltIn().Stock(seed, 0), seed, depth).Encounter; e != nil && e.Gallery {
			return play.Run{Seed: seed, Place: play.Place{Depth: depth}}
		}
	}
}

// BringGallery moves the door of that run next to its lone hero, takes the enemies away, and returns the door.
func BringGallery(w *dungeon.World) (door play.Instance) {
	w.Enemies = nil
	for _, f := range w.Ground.Fixtures {
		if f.Kind == play.Encounter {
			door, f.Pos = f.ID, w.Heroes[0].Status.Pos.Shift(1, 0)
		}
	}
	return door
}
