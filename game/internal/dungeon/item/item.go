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
	_       struct{} `cbor:",toarray"`
	ID      play.Instance
	Kind    content.ID
	Affixes content.Affixes
	GUID    play.GUID
	Bag     play.Instance // the hero who has it, or zero on the ground
	Pos     floor.Point   // on the ground
	For     play.Instance // the one hero who may pick it up, or zero
	Found   bool          // since the last camp, and so lost if all fall
}

// Store is every item in the room, those of absent heroes included.
type Store struct {
	_     struct{} `cbor:",toarray"`
	Items []*Item
	// Gone stops a rejoining hero from bringing back what was used up or left behind.
	Gone []play.GUID
	// Revision rises at every change, on this peer.
	Revision int `cbor:"-"`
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

// Forget removes a hero's items without a trace, so that the hero may bring them again.
func (s *Store) Forget(hero play.Instance) {
	s.Revision++
	s.Items = slices.DeleteFunc(s.Items, func(it *Item) bool { return it.Bag == hero })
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
