// Package item records where each item is. Only the host's events change it.
package item

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// maxGone is how many items that no longer exist are remembered.
const maxGone = 1024

// Item is one item, on the ground or in a bag.
type Item struct {
	_       struct{}        `cbor:",toarray"`
	ID      play.Instance   `json:"id"`
	Kind    content.ID      `json:"kind"`
	Affixes content.Affixes `json:"affixes"`
	GUID    play.GUID       `json:"guid"`
	Bag     play.Instance   `json:"bag"`   // the hero who has it, or zero on the ground
	Pos     floor.Point     `json:"pos"`   // on the ground
	For     play.Instance   `json:"for"`   // the one hero who may pick it up, or zero
	Found   bool            `json:"found"` // on this floor, and so lost if all fall
}

// WaitsFor reports whether the item is a hero's own, which its bag had no room for. It goes along to each new floor.
func (it *Item) WaitsFor(hero play.Instance) bool { return hero != 0 && it.For == hero && !it.Found }

// Record returns the item as it is kept apart from any dungeon.
func (it *Item) Record() play.RecordItem {
	return play.RecordItem{GUID: it.GUID, Kind: it.Kind, Affixes: it.Affixes}
}

// Store is every item in the room, those of absent heroes included.
type Store struct {
	_     struct{} `cbor:",toarray"`
	Items []*Item  `json:"items"`
	// Gone stops a rejoining hero from bringing back what was used up or sold.
	Gone []play.GUID `json:"gone"`
	// Revision rises at every change, on this peer.
	Revision int `json:"-" cbor:"-"`
}

// Find returns an item by instance number, or nil.
func (s *Store) Find(id play.Instance) *Item {
	for _, it := range s.Items {
		if it.ID == id {
			return it
		}
	}
	return nil
}

// Add records a new item.
func (s *Store) Add(it *Item) {
	s.Revision++
	s.Items = append(s.Items, it)
	s.Gone = slices.DeleteFunc(s.Gone, func(g play.GUID) bool { return g == it.GUID })
}

// Move puts an item last in a bag, or on the ground if bag is zero.
func (s *Store) Move(it *Item, bag play.Instance, pos floor.Point) {
	s.Revision++
	it.Bag, it.Pos, it.For = bag, pos, 0
	s.Items = append(slices.DeleteFunc(s.Items, func(o *Item) bool { return o == it }), it)
}

// Destroy removes the items that pass the test, and remembers them as gone.
func (s *Store) Destroy(doomed func(*Item) bool) {
	s.Revision++
	for _, it := range slices.Clone(s.Items) {
		if !doomed(it) {
			continue
		}
		if s.Copies(it.GUID) == 1 {
			s.Gone = append(s.Gone[max(0, len(s.Gone)-maxGone+1):], it.GUID)
		}
		s.Items = slices.DeleteFunc(s.Items, func(o *Item) bool { return o == it })
	}
}

// Discard removes the items that pass the test without a trace, so that a hero who has one elsewhere may bring it.
func (s *Store) Discard(doomed func(*Item) bool) {
	s.Revision++
	s.Items = slices.DeleteFunc(s.Items, doomed)
}

// Forget discards what a hero carries, and what is kept for it.
func (s *Store) Forget(hero play.Instance) {
	s.Discard(func(it *Item) bool { return it.Bag == hero || it.For == hero })
}

// Copies counts the items with that GUID, wherever they are.
func (s *Store) Copies(guid play.GUID) (n int) {
	for _, it := range s.Items {
		if it.GUID == guid {
			n++
		}
	}
	return n
}

// Knows reports whether the room has a record of the GUID, living or gone.
func (s *Store) Knows(guid play.GUID) bool {
	return s.Copies(guid) > 0 || slices.Contains(s.Gone, guid)
}

// HasRoom reports whether a hero's bag can take one more item.
func (s *Store) HasRoom(hero play.Instance) bool {
	n := 0
	for _, it := range s.Items {
		if it.Bag == hero {
			n++
		}
	}
	return n < play.BagSize
}
