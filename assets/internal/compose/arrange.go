package main

import (
	"strings"

	"lanternfall/assets/internal/synth"
)

// theme is a place's material, and the names of its pieces: one for each arrangement, in their order.
type theme struct {
	place, names string
	synth.Score
}

// piece is one clip of music.
type piece struct {
	place, name string
	score       synth.Score
	passes      []synth.Pass
}

// pieces arranges a theme as often as it has names. The first two arrangements use only the sections A and B.
func (t *theme) pieces() (pieces []piece) {
	lead, second := &t.Lead, &t.Second
	arrangements := [][]synth.Pass{
		{
			{Section: t.A, Bars: 2},
			{Section: t.A, Lead: lead},
			{Section: t.B, Lead: second, Drums: true},
			{Section: t.A, Lead: lead, Under: second, Drums: true},
		},
		{{Section: t.B, Lead: lead, Drums: true}, {Section: t.A, Lead: second, Drums: t.Tempo > 130}},
		{{Section: t.C, Lead: second}, {Section: t.B}, {Section: t.C, Lead: lead, Under: second, Drums: true}},
		{{Section: t.D, Bars: 4}, {Section: t.D, Lead: lead}, {Section: t.D, Lead: &t.Arp, Under: lead, Drums: true}},
		{{Section: t.D, Lead: second, Drums: true}, {Section: t.C, Lead: &t.Arp}},
	}
	for i, name := range strings.Fields(t.names) {
		pieces = append(pieces, piece{t.place, name, t.Score, arrangements[i]})
	}
	if name, fights := fightNames[t.place]; fights {
		pieces = append(pieces, t.fight(name))
	}
	return pieces
}

// fight is a biome's own tunes at a run, over drums and a driving bass.
func (t *theme) fight(name string) piece {
	score := t.Score
	score.Tempo, score.Bass, score.Room = max(132, 1.4*t.Tempo), growl, t.Room/2
	score.BassLine, score.Drums = synth.Pattern("00200302"[:len(t.ArpLine)]), "khskhsst"[:len(t.ArpLine)]
	passes := []synth.Pass{{Section: t.B, Bars: 2, Drums: true}}
	for _, section := range []synth.Section{t.C, t.A, t.B, t.D} {
		passes = append(passes, synth.Pass{Section: section, Lead: &horn, Under: &t.Second, Drums: true})
	}
	return piece{strings.Replace(t.place, "biome", "fight", 1), name, score, passes}
}
