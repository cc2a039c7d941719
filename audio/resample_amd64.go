package audio

// interpolate is interpolateInGo in SSE2, which every amd64 has. It takes all four taps in one multiplication.
// Out must not be empty.
//
//go:noescape
func interpolate(out []sample, from []int16, position, step offset, gain, slope sample)
