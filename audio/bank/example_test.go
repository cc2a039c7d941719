package bank_test

import (
	"fmt"
	"log"

	"lanternfall/audio/bank"
)

// titles is a source that only prints what it would play.
type titles []string

func (t titles) Start(clip int, _ float64) { fmt.Println("playing", t[clip]) }
func (titles) Silence()                    {}

// A continuous bank goes on to the next clip each time that it is told one has ended.
func Example() {
	clips := titles{"dawn", "noon", "dusk"}
	b, err := bank.New(bank.Config{Order: bank.InOrder, Style: bank.Continuous, Source: clips, Clips: len(clips)})
	if err != nil {
		log.Fatal(err)
	}
	if err := b.Play(0); err != nil {
		log.Fatal(err)
	}
	b.Ended()
	b.Ended()
	// Output:
	// playing dawn
	// playing noon
	// playing dusk
}
