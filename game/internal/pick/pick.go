// Package pick finds one thing in a list of pointers.
package pick

import "lanternfall/game/floor"

// First returns the first that passes the test, or nil.
func First[T any](list []*T, pass func(*T) bool) *T {
	for _, x := range list {
		if pass(x) {
			return x
		}
	}
	return nil
}

// Nearest returns the one closest to a tile, of those for which at gives a place, or nil.
func Nearest[T any](list []*T, to floor.Point, at func(*T) (floor.Point, bool)) (best *T) {
	least := 0
	for _, x := range list {
		if p, ok := at(x); ok && (best == nil || floor.Steps(p, to) < least) {
			best, least = x, floor.Steps(p, to)
		}
	}
	return best
}
