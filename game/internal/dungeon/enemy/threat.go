package enemy

import (
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ReportEvery is how often an owner sends the threat table.
const ReportEvery = tick.Second

const maxThreat = 1 << 20

// Threat is how much an enemy wants each seat's hero.
type Threat [play.Seats]int32

// Raise adds to a seat's figure.
func (t *Threat) Raise(seat play.Seat, by int) {
	if seat != play.NoSeat {
		t[seat] = int32(min(max(0, int(t[seat])+by), maxThreat))
	}
}

// Highest returns the seat with the most threat, or NoSeat if none has any. A tie keeps the current one.
func (t *Threat) Highest(current play.Seat) play.Seat {
	best := current
	for seat := range play.Seat(play.Seats) {
		if best == play.NoSeat || t[seat] > t[best] {
			best = seat
		}
	}
	if t[best] <= 0 {
		return play.NoSeat
	}
	return best
}
