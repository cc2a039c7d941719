package discovery

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"time"

	dns "golang.org/x/net/dns/dnsmessage"
)

const (
	// eagerRounds are the first, in which a browser asks at every beat. That is
	// enough questions to hear of every room on a network that loses a third of them.
	eagerRounds = 2
	// A room that says no goodbye is taken off the list once it has missed this many rounds.
	missedRounds = 6
	maxRooms     = 64
)

// Find returns the rooms in reach, once it has heard of one and given any other
// the time to answer. If ctx ends first, it returns those that it has.
func Find(ctx context.Context) (found []Room, err error) {
	rounds := 0
	err = Browse(ctx, func(rooms []Room) bool {
		found = rooms
		rounds++
		return len(found) == 0 || rounds < eagerRounds
	})
	return found, err
}

// Browse calls show with the rooms in reach after each round, until show returns false or ctx ends.
func Browse(ctx context.Context, show func([]Room) bool) error {
	s, err := open(multicastNICs())
	if err != nil {
		return err
	}
	defer s.close()
	list, beats := directory{}, time.Tick(beat)
	for round := 0; ; round++ {
		for i := range beatsPerRound {
			if i == 0 || round < eagerRounds {
				s.send(func(netip.Addr) dns.Message { return question() })
			}
			select {
			case <-ctx.Done():
				return nil
			case <-beats:
			}
			for len(s.heard) > 0 {
				list.note(<-s.heard)
			}
		}
		if !show(list.endRound()) {
			return nil
		}
	}
}

// directory is the rooms heard of lately, by the names of their instances.
type directory map[string]sighting

type sighting struct {
	Room
	missed int
}

func (d directory) note(m dns.Message) {
	for _, n := range readNews(m) {
		_, known := d[n.instance]
		switch {
		case n.closed:
			delete(d, n.instance)
		case known || len(d) < maxRooms:
			d[n.instance] = sighting{Room: n.room}
		}
	}
}

// endRound forgets the rooms that have stopped answering, and returns the others.
func (d directory) endRound() (rooms []Room) {
	for instance, s := range d {
		s.missed++
		if s.missed > missedRounds {
			delete(d, instance)
			continue
		}
		d[instance] = s
		rooms = append(rooms, s.Room)
	}
	slices.SortFunc(rooms, func(a, b Room) int { return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Side, b.Side)) })
	return rooms
}
