package audio

import "math"

// The pitches that a Source plays. Others are brought within them.
const (
	MinPitch = 0.1
	MaxPitch = 8.0
)

// Source is a bank.Source: it plays one of its clips at a time on a Mixer. It is for one goroutine.
type Source struct {
	mixer *Mixer
	bus   Bus
	clips []*Clip
	place sample
	voice *voice
}

// Source returns a new source, in the middle and at full loudness.
func (m *Mixer) Source(bus Bus, clips []*Clip) *Source {
	return &Source{mixer: m, bus: bus, clips: clips, place: sample{1, 1}}
}

// Place sets how the next clips sound: pan from -1 (left) to 1, and loudness from 0 to 1.
func (s *Source) Place(pan, loudness float64) {
	s.place = sample{float32(loudness * unit(1-pan)), float32(loudness * unit(1+pan))}
}

func unit(x float64) float64 { return max(0, min(1, x)) }

// Start plays a clip in place of the last. It never waits for a file or the device.
// A clip that cannot be read ends there, and is named in the mixer's Problems.
func (s *Source) Start(clip int, pitch float64) {
	s.Silence()
	if math.IsNaN(pitch) {
		pitch = 1
	}
	s.voice = &voice{clip: s.clips[clip], bus: s.bus, pitch: max(MinPitch, min(MaxPitch, pitch)), place: s.place}
	if s.bus == Music {
		s.voice.meter = &meter{}
	}
	s.mixer.add(s.voice)
}

// Silence fades the clip out within a moment.
func (s *Source) Silence() {
	if s.voice != nil {
		s.voice.silenced.Store(true)
		s.voice = nil
	}
}

// Rest fades the clip out and keeps its place, or lets it go on.
func (s *Source) Rest(resting bool) {
	if s.voice != nil {
		s.voice.resting.Store(resting)
	}
}

// Ended reports whether the last clip has played to its end, and not been silenced since.
func (s *Source) Ended() bool { return s.voice != nil && s.voice.ended.Load() }

// Failed reports whether it ended because it could not be read.
func (s *Source) Failed() bool { return s.Ended() && s.voice.failed }
