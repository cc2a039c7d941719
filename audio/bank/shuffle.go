package bank

import "slices"

// shuffler is SplitMix64 from seed 0. It is spelled out here because its orders
// must outlast any release of the standard library (A16).
type shuffler uint64

func (s *shuffler) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	z := uint64(*s)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// shuffle is Fisher-Yates, done again if it lands on the first order (A15).
func (s *shuffler) shuffle(list []int) {
	for len(list) > 1 {
		for i := len(list) - 1; i > 0; i-- {
			j := s.next() % uint64(i+1)
			list[i], list[j] = list[j], list[i]
		}
		if !slices.IsSorted(list) {
			return
		}
	}
}
