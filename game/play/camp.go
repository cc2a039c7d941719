package play

import (
	"iter"

	"lanternfall/game/floor"
)

// Station is something at a camp that opens a screen for the player who walks up to it. To the rules it is bare ground.
type Station rune

// Stations, by their marks in a camp's drawing.
const (
	JobRack  Station = 'J'
	Easel    Station = 'E'
	Wardrobe Station = 'H' // leads to hide-and-seek
)

// Stations yields those of the camp, if the party is at one.
func (v *View) Stations() iter.Seq2[floor.Point, Station] {
	return func(yield func(floor.Point, Station) bool) {
		if !v.Camp || v.Loading {
			return
		}
		for at, mark := range v.Biome.CampMarks() {
			if s := Station(mark); (s == JobRack || s == Easel || s == Wardrobe) && !yield(at, s) {
				return
			}
		}
	}
}
