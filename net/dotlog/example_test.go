package dotlog_test

import (
	"fmt"
	"log"

	"lanternfall/net/dotlog"
)

// A friend misses the first packet, notices, and is sent the whole log again.
func Example() {
	painter, friend := dotlog.NewOwner(nil, 0), dotlog.NewReceiver(nil)
	paint := func(x float32, deliver func(dotlog.Packet) error) {
		if err := painter.Add(dotlog.Dot{X: x, Radius: 0.05, Colour: dotlog.Colour{255, 0, 0}}); err != nil {
			log.Fatal(err)
		}
		if err := painter.Flush(0, deliver); err != nil {
			log.Fatal(err)
		}
	}
	paint(0.1, func(dotlog.Packet) error { return nil }) // lost on the way
	paint(0.2, func(p dotlog.Packet) error { friend.Take(p); return nil })
	fmt.Println("whole:", friend.Whole())

	if friend.ShouldAsk(dotlog.AskEvery) {
		resend := painter.Resend()
		for p, more := resend.Next(); more; p, more = resend.Next() {
			friend.Take(p)
		}
	}
	fmt.Println("whole:", friend.Whole(), "with", len(friend.Picture().Dots), "dots")
	// Output:
	// whole: false
	// whole: true with 2 dots
}
