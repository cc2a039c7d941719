package play

import "lanternfall/game/content"

// Wicks is how many wipes end a run. On gentle none burns.
const Wicks = 3

// The light that a run brings home: for each floor behind the party, for each wick that burnt, and for the last boss.
const (
	LightOfFloor content.Lumens = 1
	LightOfWick  content.Lumens = 3
	LightOfWin   content.Lumens = 5
)

// Outcome is how a run ended.
type Outcome uint8

// Outcomes. A run whose last boss was slain is won, however it ended.
const (
	GivenUp Outcome = iota
	Lost
	Victory
)

// Ending is a run that is over.
type Ending struct {
	Run
	Tally   Tally
	Outcome Outcome
	Floors  int // that the party left behind it
	Burnt   int // wicks
	Party   []Finisher
}

// Finisher is a hero who saw a run to its end.
type Finisher struct {
	ID     Instance
	Name   string
	Job    *content.Job
	Finery content.Finery
	Seat   Seat
	// Had is its light before this run's.
	Had content.Lumens
}

// Light returns what each hero brings home.
func (e *Ending) Light() content.Lumens {
	light := LightOfFloor*content.Lumens(e.Floors) + LightOfWick*content.Lumens(e.Burnt)
	if e.Outcome == Victory {
		light += LightOfWin
	}
	return light
}
