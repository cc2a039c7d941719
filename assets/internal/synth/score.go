package synth

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Section is a tune over chords, one chord to a bar.
//
// A chord is a root and perhaps m, 7, m7 or sus, such as F#m. The tune's bars are parted by |. A note is
// a name, an octave and a length in eighths, such as bb4:3. The length is 1 if left out, and r is a rest.
type Section struct{ Chords, Tune string }

// Pattern is a bar of accompaniment, with a character for each eighth. A digit plays that note of
// the chord, counting up from 0 through the octaves; - holds it, and . rests.
type Pattern string

// Score is a piece's material, and the band that plays it.
type Score struct {
	Tempo      float64 // quarter notes a minute
	A, B, C, D Section

	Lead, Second, Arp, Bass, Pad Instrument
	// ArpLine sets the length of a bar.
	ArpLine, BassLine Pattern
	// Drums has k for a kick, t for a tom, s for a snare and h for a shaker.
	Drums string
	Room  float64 // seconds of reverb
}

// Pass is how one section is played.
type Pass struct {
	Section Section
	Bars    int         // 0 for all
	Lead    *Instrument // nil leaves the tune out
	Under   *Instrument // a second voice, on the chord's notes below the tune
	Drums   bool
}

var (
	semitones  = map[string]int{"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
	accidental = map[string]int{"#": 1, "b": -1}
	qualities  = map[string][]int{
		"": {0, 4, 7}, "m": {0, 3, 7}, "7": {0, 4, 7, 10}, "m7": {0, 3, 7, 10}, "sus": {0, 5, 7},
	}

	notePattern  = regexp.MustCompile(`^(?:r|([a-g])([#b]?)(\d))(?::(\d))?$`)
	chordPattern = regexp.MustCompile(`^([A-G])([#b]?)(|m|7|m7|sus)$`)
)

func hertz(key int) float64 { return 440 * math.Exp2(float64(key-69)/12) }

// note has a MIDI key, or 0 for a rest.
type note struct{ key, eighths int }

func parseBar(text string, eighths int) (notes []note, err error) {
	for word := range strings.FieldsSeq(text) {
		m := notePattern.FindStringSubmatch(word)
		if m == nil {
			return nil, fmt.Errorf("%q is not a note", word)
		}
		n := note{eighths: 1}
		if length, err := strconv.Atoi(m[4]); err == nil {
			n.eighths = length
		}
		if octave, err := strconv.Atoi(m[3]); err == nil {
			n.key = 12*(octave+1) + semitones[m[1]] + accidental[m[2]]
		}
		notes, eighths = append(notes, n), eighths-n.eighths
	}
	if eighths != 0 {
		return nil, fmt.Errorf("the bar %q is out by %d eighths", text, -eighths)
	}
	return notes, nil
}

// chord has a root from E2 to D#3.
type chord struct {
	root  int
	steps []int
}

func parseChord(word string) (chord, error) {
	m := chordPattern.FindStringSubmatch(word)
	if m == nil {
		return chord{}, fmt.Errorf("%q is not a chord", word)
	}
	return chord{40 + (semitones[strings.ToLower(m[1])]+accidental[m[2]]+8)%12, qualities[m[3]]}, nil
}

func (c chord) key(n int) int { return c.root + 12*(n/len(c.steps)) + c.steps[n%len(c.steps)] }

// below returns the chord's highest note that is at least a third under the key.
func (c chord) below(key int) int {
	n := 0
	for c.key(n+1) <= key-3 {
		n++
	}
	return c.key(n)
}

func (s *Score) eighth() float64 { return 30 / s.Tempo }

// Render plays the passes one after another, and closes on the first chord of A.
func (s *Score) Render(passes ...Pass) (Wave, error) {
	var w Wave
	at, bar := 0.0, float64(len(s.ArpLine))*s.eighth()
	for _, p := range passes {
		chords, bars := strings.Fields(p.Section.Chords), strings.Split(p.Section.Tune, "|")
		if len(chords) != len(bars) {
			return nil, fmt.Errorf("%d chords go with %d bars", len(chords), len(bars))
		}
		if p.Bars > 0 {
			bars = bars[:p.Bars]
		}
		for i := range bars {
			c, err := parseChord(chords[i])
			if err != nil {
				return nil, err
			}
			notes, err := parseBar(bars[i], len(s.ArpLine))
			if err != nil {
				return nil, err
			}
			w.Add(at, 1, s.bar(p, c, notes))
			at += bar
		}
	}
	home, err := parseChord(strings.Fields(s.A.Chords)[0])
	if err != nil {
		return nil, err
	}
	w.Add(at, 0.5, s.Bass.Note(hertz(home.root), 1))
	for n := range 4 {
		w.Add(at+0.05*float64(n), 0.2, s.Arp.Note(hertz(home.key(n)+12), 1))
	}
	return w.Reverb(s.Room, 0.6), nil
}

func (s *Score) bar(p Pass, c chord, tune []note) (w Wave) {
	w.Add(0, 0.42, s.line(s.Bass, s.BassLine, c, 0))
	w.Add(0, 0.2, s.line(s.Arp, s.ArpLine, c, 12))
	for _, step := range c.steps {
		// Folded into one octave, the pad moves by small steps from chord to chord.
		w.Add(0, 0.075, s.Pad.Note(hertz(55+(c.root+step+5)%12), float64(len(s.ArpLine))*s.eighth()))
	}
	at := 0.0
	for _, n := range tune {
		length := float64(n.eighths) * s.eighth()
		if n.key != 0 && p.Lead != nil {
			w.Add(at, 0.42, p.Lead.Note(hertz(n.key), 0.92*length))
		}
		if n.key != 0 && p.Under != nil && n.eighths > 1 {
			w.Add(at, 0.18, p.Under.Note(hertz(c.below(n.key)), 0.92*length))
		}
		at += length
	}
	for i, hit := range s.Drums {
		if p.Drums && hit != '.' {
			w.Add(float64(i)*s.eighth(), 1, drum(hit))
		}
	}
	return w
}

func (s *Score) line(in Instrument, pattern Pattern, c chord, lift int) (w Wave) {
	for i, digit := range pattern {
		if digit < '0' {
			continue
		}
		after := string(pattern[i+1:])
		held := 1 + len(after) - len(strings.TrimLeft(after, "-"))
		accent := 1 - 0.2*float64(i%2)
		w.Add(float64(i)*s.eighth(), accent, in.Note(hertz(c.key(int(digit-'0'))+lift), 0.9*float64(held)*s.eighth()))
	}
	return w
}

func drum(hit rune) (w Wave) {
	skin := Instrument{Partials: []Partial{{1, 1, 16}, {1.6, 0.3, 30}}, Attack: 0.002, Release: 0.08}
	switch hit {
	case 'k':
		w.Add(0, 0.6, skin.Slide(115, 42, 0.14))
	case 't':
		w.Add(0, 0.35, skin.Slide(190, 120, 0.16))
	case 's':
		w.Add(0, 0.2, skin.Slide(240, 170, 0.06))
		w.Add(0, 0.3, Noise(2600, 1800, 0.002, 0.16))
	case 'h':
		w.Add(0, 0.08, Noise(6500, 7000, 0.006, 0.07))
	}
	return w
}
