package content

import (
	"iter"
	"math/bits"
)

// Set is a set of entries of one kind, such as folk or vows, whose ids are at most MaxInSet.
type Set uint64

// MaxInSet is the highest id that a Set can hold.
const MaxInSet ID = 64

// SetOf returns the set of those ids. It leaves out any that a set cannot hold.
func SetOf(ids ...ID) (s Set) {
	for _, id := range ids {
		s |= 1 << (id - 1)
	}
	return s
}

// Has reports whether the id is in the set.
func (s Set) Has(id ID) bool { return s&SetOf(id) != 0 }

// With returns the set with one more id.
func (s Set) With(id ID) Set { return s | SetOf(id) }

// Len returns how many ids the set has.
func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

// IDs yields the set's ids, the lowest first.
func (s Set) IDs() iter.Seq[ID] {
	return func(yield func(ID) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(ID(bits.TrailingZeros64(uint64(rest)) + 1)) {
				return
			}
		}
	}
}

// Knows reports whether every id of a set is that of an entry.
func (l List[T, P]) Knows(s Set) bool {
	for id := range s.IDs() {
		if l.ByID(id) == nil {
			return false
		}
	}
	return true
}

// In returns the entries whose ids are in a set.
func (l List[T, P]) In(s Set) (entries List[T, P]) {
	for id := range s.IDs() {
		if e := l.ByID(id); e != nil {
			entries = append(entries, e)
		}
	}
	return entries
}
