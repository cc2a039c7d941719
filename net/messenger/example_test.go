package messenger_test

import (
	"fmt"
	"log"

	"lanternfall/net/messenger"
)

// One player appends an event. It runs at once for them, and once for a friend, though the batch comes twice.
func Example() {
	const ada, wave = 1, 7
	own := messenger.New(func(e messenger.Event) { fmt.Println("Ada runs", e.ID) })
	if err := own.SetOwner(ada); err != nil {
		log.Fatal(err)
	}
	if _, err := own.Append(ada, messenger.Event{Execute: wave}); err != nil {
		log.Fatal(err)
	}

	var sent []byte
	if _, err := own.Send(func(b messenger.Batch) (err error) {
		sent, err = b.MarshalBinary()
		return err
	}); err != nil {
		log.Fatal(err)
	}

	var friend messenger.Receiver
	for range 2 {
		var batch messenger.Batch
		if err := batch.UnmarshalBinary(sent); err != nil {
			log.Fatal(err)
		}
		if fresh := friend.Accept(batch); fresh {
			fmt.Println("her friend runs", batch.Events[0].ID)
		}
	}
	// Output:
	// Ada runs 100001
	// her friend runs 100001
}
