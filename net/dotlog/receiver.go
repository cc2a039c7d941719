package dotlog

import (
	"maps"
	"slices"
	"time"
)

// AskEvery bounds how often a receiver asks for a resend.
const AskEvery = 500 * time.Millisecond

// Receiver stores another peer's log. The zero value has no generation and no dots.
type Receiver struct {
	generation    Generation
	hasGeneration bool
	dots          []Dot       // the unbroken run from dot 0
	held          map[int]Dot // past a gap, by place
	announced     int         // the longest that this generation is known to be
	gapTo         int         // how far a gap has shown the log to be short
	askAt         time.Duration

	revision int
	old      *Picture // shown while a history is fetched again
}

// NewReceiver returns a receiver with no generation, as after joining or a change of
// owner. It shows the given dots until it has the owner's own.
func NewReceiver(showing []Dot) *Receiver { return &Receiver{dots: slices.Clip(showing)} }

// Log returns the applied dots and their generation, from which a new owner can go on.
func (r *Receiver) Log() ([]Dot, Generation) { return slices.Clip(r.dots), r.generation }

// Picture returns what to show.
func (r *Receiver) Picture() Picture {
	if r.old != nil {
		return *r.old
	}
	return Picture{slices.Clip(r.dots), r.revision}
}

// Whole reports whether the receiver holds all that it has been told of.
func (r *Receiver) Whole() bool { return r.hasGeneration && len(r.dots) >= r.announced }

// Take stores a packet of the log's current owner, and returns how many dots that applied.
func (r *Receiver) Take(p Packet) (applied int) {
	switch {
	case r.hasGeneration && p.Generation == r.generation:
	case r.hasGeneration && !p.Generation.NewerThan(r.generation):
		return 0
	case r.hasGeneration && p.Generation == r.generation+1 && p.Kind == Clear && len(p.Dots) == 0:
		r.cut(p.Start)
	default:
		r.old = new(r.Picture())
		r.cut(0)
	}
	r.generation, r.hasGeneration = p.Generation, true

	before, end := len(r.dots), p.Start+len(p.Dots)
	r.announced = max(r.announced, end)
	if p.Start > before && p.Kind != ResendStart && p.Kind != ResendEnd {
		r.gapTo = max(r.gapTo, end)
	}
	for i, d := range p.Dots {
		r.put(p.Start+i, d)
	}
	if r.Whole() {
		r.old = nil
	}
	return len(r.dots) - before
}

func (r *Receiver) cut(length int) {
	r.dots = slices.Clip(r.dots[:min(length, len(r.dots))])
	maps.DeleteFunc(r.held, func(place int, _ Dot) bool { return place >= length })
	r.announced, r.gapTo = length, 0
	r.revision++
}

func (r *Receiver) put(place int, d Dot) {
	if place > len(r.dots) {
		if r.held == nil {
			r.held = map[int]Dot{}
		}
		r.held[place] = d
	}
	for ok := place == len(r.dots); ok; d, ok = r.held[len(r.dots)] {
		delete(r.held, len(r.dots))
		r.dots = append(r.dots, d)
	}
}

// ShouldAsk reports whether to ask the owner for a resend now.
func (r *Receiver) ShouldAsk(now time.Duration) bool {
	if r.hasGeneration && len(r.dots) >= r.gapTo || now < r.askAt {
		return false
	}
	r.askAt = now + AskEvery
	return true
}
