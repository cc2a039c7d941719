package play

import (
	"iter"

	"lanternfall/game/floor"
)

// Station is something at a camp that opens a screen for whoever walks up to it. To the rules it is bare ground.
type Station rune

// Stations, by their marks in a camp's drawing.
const (
	JobRack  Station = 'J'
	Easel    Station = 'E'
	Wardrobe Station = 'H' // leads to hide-and-seek
	Board    Station = 'N' // of the town's lamps
	Pole     Station = 'P' // from which a player's banner hangs, if there is one; it has no name
	Plinth   Station = 'W' // on which stands what won Draw it
	Shop     Station = '$' // each of its stalls, which has its ware's look and no name
)

var stationNames = map[Station]string{
	JobRack: "job rack", Easel: "easel", Wardrobe: "wardrobe", Board: "board", Plinth: "plinth",
}

// Name returns what the station's look and sprite are called.
func (s Station) Name() string { return stationNames[s] }

// Stations yields those of the camp, if the party is at one.
func (v *View) Stations() iter.Seq2[floor.Point, Station] {
	return func(yield func(floor.Point, Station) bool) {
		if !v.Camp || v.Loading {
			return
		}
		for at, mark := range v.Catalogue.Camp(v.Depth).Drawing.Marks() {
			if s := Station(mark); s.Name() != "" && !yield(at, s) {
				return
			}
		}
	}
}

// InTown yields the places of one of the town's stations, if the party is there.
func (v *View) InTown(s Station) iter.Seq[floor.Point] {
	return func(yield func(floor.Point) bool) {
		for at, mark := range v.Catalogue.Town.Drawing.Marks() {
			if v.Place != Town || Station(mark) == s && !yield(at) {
				return
			}
		}
	}
}
