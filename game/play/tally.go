package play

import "lanternfall/game/tick"

// Feats are the figures of a run that outlast a sitting.
type Feats struct {
	Time    tick.Count `json:"ticks"` // below ground, camps apart
	Kills   int        `json:"kills"`
	Falls   int        `json:"falls"`
	From    int        `json:"from_floor"` // the floor that the run began on
	Deepest int        `json:"deepest_floor"`
	Won     bool       `json:"won"`
}

// Tally is the party's figures for the run, as this peer counted them.
type Tally struct {
	Feats
	Wipes       int         `json:"wipes"`
	RoomsMet    int         `json:"rooms_met"`
	RoomsSolved int         `json:"rooms_solved"`
	Parts       [Seats]Part `json:"parts"`
}

// Part is what the hero in one seat has done.
type Part struct {
	Dealt   int        `json:"dealt"`
	Taken   int        `json:"taken"`
	Healed  int        `json:"healed"`
	Kills   int        `json:"kills"`
	Combos  int        `json:"combos"`
	Breaks  int        `json:"breaks"`
	Falls   int        `json:"falls"`
	Raised  int        `json:"raised"`  // friends
	Used    int        `json:"used"`    // consumables
	Grabbed int        `json:"grabbed"` // things that anyone could have had
	Pings   int        `json:"pings"`
	Bore    tick.Count `json:"bore"` // the Lantern
}

// RecapLength is how many of a hero's last wounds are kept.
const RecapLength = 5

// Wound is harm that a hero took, for the recap of a fall.
type Wound struct {
	Cause  Cause      `json:"cause"`
	Damage int        `json:"damage"`
	At     tick.Count `json:"at"` // on the view's clock
}

// Cause names what hurt a hero: an attack and perhaps its maker, or else an ailment.
type Cause struct {
	By      string `json:"by"`
	Attack  string `json:"attack"`
	Ailment string `json:"ailment"`
}
