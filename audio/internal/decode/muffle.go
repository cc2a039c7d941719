package decode

import "math"

const (
	// A frame is a blast if more than one sample in blastShare clips. Loud records stay well below that.
	blastShare = 20
	// blastFrames is how far the noise of one damaged frame spreads.
	blastFrames = 3
)

// muffler turns down a blast that comes out of quiet sound, which is how a frame with a
// damaged gain decodes. Sound that stays so loud is meant, and is let through after blastFrames.
type muffler struct {
	loudness float64 // the recent peak, from 0 to 1
	left     int     // frames that are still to be turned down
}

func (m *muffler) muffle(samples []Sample) {
	highest, clipped := 0, 0
	for _, s := range samples {
		size := max(int(s[0]), -int(s[0]), int(s[1]), -int(s[1]))
		highest = max(highest, size)
		if size >= math.MaxInt16 {
			clipped++
		}
	}
	peak := float64(highest) / math.MaxInt16
	if m.left == 0 && m.loudness < 0.5 && clipped > len(samples)/blastShare {
		m.left = blastFrames
	}
	if m.left > 0 {
		gain := min(1, max(m.loudness, 0.1)/peak)
		for i, s := range samples {
			samples[i] = Sample{int16(float64(s[0]) * gain), int16(float64(s[1]) * gain)}
		}
		m.left--
	}
	if m.left == 0 {
		m.loudness = max(peak, 0.99*m.loudness)
	}
}
