package main

import "lanternfall/assets/internal/synth"

func section(chords, tune string) synth.Section { return synth.Section{Chords: chords, Tune: tune} }

var themes = []theme{
	{"title", "lanternfall a-light-to-carry", synth.Score{
		Tempo: 96, Lead: flute, Second: bell, Arp: harp, Bass: bass, Pad: viols, Room: 2.2,
		ArpLine: "02345432", BassLine: "0----2--", Drums: "k..hk.th",
		A: section("Dm Bb F C Dm Bb Gm A", `a4:2 d5:3 e5 f5:2 | f5:3 e5 d5:2 bb4:2 | a4:2 c5:2 f5:2 a5:2 | g5:6 r:2 |
			a5:3 g5 f5:2 d5:2 | f5:3 g5 f5:2 d5:2 | bb4:2 d5:2 g5:2 f5:2 | e5:4 c#5:3 r`),
		B: section("Bb C F A7", `d5 f5 bb5:4 a5:2 | g5:3 e5 c5:2 g5:2 | a5:3 g5 f5:2 c5:2 | e5:2 g5:2 e5:2 c#5:2`),
	}},
	{"camp", "boots-by-the-fire last-embers", synth.Score{
		Tempo: 88, Lead: flute, Second: lute, Arp: lute, Bass: bass, Pad: choir, Room: 1.2,
		ArpLine: "023432", BassLine: "0--2--", Drums: "t.hh.h",
		A: section("G C G D Em C D G", `b4:2 d5 g5:2 d5 | e5:2 g5 e5:2 c5 | d5:2 b4 g4 a4 b4 | a4:5 r |
			b4:2 e5 g5:2 f#5 | e5:2 c5 e5 f#5 g5 | a5:2 f#5 d5 e5 f#5 | g5:5 r`),
		B: section("C G Am D7", `g5:3 e5:2 c5 | d5:3 b4:2 g4 | a4 c5 e5 a5:2 g5 | f#5:2 d5 c5:2 a4`),
	}},
	{"biome1", "under-the-roots glowcap-light turnip-cellar a-draught-from-below small-feet", synth.Score{
		Tempo: 104, Lead: reed, Second: harp, Arp: marimba, Bass: bass, Pad: choir, Room: 1.6,
		ArpLine: "0.232.42", BassLine: "0--02-0.", Drums: "k.h.t.hh",
		A: section("Am Am D Am F G Em Am", `a4:2 r c5 e5:2 d5 c5 | b4 c5 a4:4 r:2 | a4:2 r d5 f#5:2 e5 d5 | e5:6 r:2 |
			f5:3 e5 c5:2 a4:2 | d5:3 c5 b4:2 g4:2 | b4:2 e5:2 d5 b4 g4:2 | a4:6 r:2`),
		B: section("C G F E", `g5:3 e5 c5 d5 e5:2 | d5:3 b4 g4 a4 b4:2 | c5:2 f5:2 a5:2 f5:2 | e5:3 b4 g#4:3 r`),
		C: section("Dm Am G C Dm Am E E",
			`f5:2 d5 f5 a5:2 g5 f5 | e5:3 c5 a4:2 c5:2 | b4 d5 g5:2 f5 e5 d5:2 | e5:4 g4:2 r:2 |
			a4 d5 f5:2 e5 d5 a5:2 | g5 e5 c5:2 e5:3 r | g#4:2 b4:2 e5:2 d5 b4 | e5:6 r:2`),
		D: section("Am G F Em F C Dm E",
			`e5 r e5 d5 c5:2 a4:2 | d5 r d5 c5 b4:2 g4:2 | a4 c5 f5:3 e5 c5:2 | b4:6 r:2 |
			c5 r f5 g5 a5:2 f5:2 | g5:3 e5 c5:2 e5:2 | f5 e5 d5:2 a4:2 d5:2 | b4:3 g#4 e4:3 r`),
	}},
	{"biome2", "still-water drip-by-drip the-drowned-stair rings-on-black-water what-the-well-heard", synth.Score{
		Tempo: 78, Lead: bell, Second: flute, Arp: harp, Bass: bass, Pad: choir, Room: 2.8,
		ArpLine: "024534", BassLine: "0-----", Drums: "t....h",
		A: section("Em C Am Bm Em G Am B7", `b5:3 g5:2 f#5 | e5:4 g5:2 | a5:2 e5 c5:2 e5 | f#5:5 r |
			g5:2 b5 e6:2 b5 | d6:3 b5:2 g5 | c6:2 a5 e5:2 g5 | f#5:3 d#5:3`),
		B: section("C D Bm Bsus", `e5 g5 c6 b5:2 g5 | a5:3 f#5:2 d5 | d5 f#5 b5 a5:2 f#5 | e5:3 f#5:3`),
		C: section("G D Em Bm C G Am B7",
			`d5:2 g5 b5:3 | a5:2 f#5 d5:3 | e5 f#5 g5 b5:2 g5 | f#5:5 r |
			e5:2 g5 c6:2 b5 | b5:2 g5 d5:3 | c5 e5 a5 g5:2 e5 | d#5:3 b4:3`),
		D: section("Am Em Am Em C D Em Em",
			`e6:3 c6:2 a5 | b5:5 r | a5 b5 c6 e6:2 c6 | b5:2 g5 e5:3 |
			g5:3 e5 g5 c6 | a5:3 d6:2 a5 | g5:2 f#5 e5:2 b4 | e5:5 r`),
	}},
	{"biome3", "halls-of-frost breath-on-glass tracks-in-the-rime blue-hour icicle-choir", synth.Score{
		Tempo: 92, Lead: flute, Second: bell, Arp: bell, Bass: bass, Pad: viols, Room: 2.8,
		ArpLine: "3.5.4.6.", BassLine: "0-----2-", Drums: "k...h.h.",
		A: section("Bm G D A Bm Em G F#", `f#5:4 b5:3 a5 | g5:2 d5:2 b4:4 | a4:2 d5:2 f#5:3 g5 | e5:6 r:2 |
			d5:2 f#5:2 b5:2 c#6 d6 | b5:4 g5:2 e5:2 | d5:3 e5 g5:2 b5:2 | a#5:4 f#5:3 r`),
		B: section("Em A D F#7", `g5 f#5 e5:2 b5:4 | a5 g5 e5:2 c#5:4 | f#5 e5 d5:2 a5:4 | a#5:2 f#5:2 e5:2 c#5:2`),
		C: section("G A F#m Bm G D Em F#",
			`b5:3 a5 g5:2 d5:2 | e5:3 f#5 a5:4 | c#6:2 a5:2 f#5:2 c#5:2 | d5:6 r:2 |
			d5 e5 g5:2 b5:2 d6:2 | a5:4 f#5:2 d5:2 | g5:2 b5:2 e5:3 g5 | f#5:6 r:2`),
		D: section("Bm F#m G D Em Bm G F#7",
			`b4:2 d5:2 f#5:4 | c#5:2 f#5:2 a5:4 | b5:2 a5 g5 d5:4 | f#5:6 r:2 |
			e5:2 g5:2 b5:3 a5 | f#5:2 d5:2 b4:4 | g5 f#5 e5 d5 b4:2 d5:2 | c#5:4 a#4:3 r`),
	}},
	{"biome4", "hammer-and-ember cooling-iron night-shift the-bellows-breathe slag-and-cinder", synth.Score{
		Tempo: 116, Lead: horn, Second: reed, Arp: lute, Bass: growl, Pad: viols, Room: 1.4,
		ArpLine: "0.20.302", BassLine: "0-.0-.2.", Drums: "k.hks.ht",
		A: section("Cm Db Cm Bbm Cm Ab Db G", `c4:3 g4:3 c5:2 | db5:3 c5 ab4:2 f4:2 | g4:3 eb4 g4 ab4 g4:2 | f4:6 r:2 |
			c5:3 eb5:3 g5:2 | eb5:3 c5 ab4:2 c5:2 | db5:2 f5:2 db5:2 ab4:2 | b4:3 d5 g4:3 r`),
		B: section("Fm Cm Ab G7",
			`f5:2 r f5 ab5:2 f5:2 | eb5:2 r eb5 g5:2 eb5:2 | c5 eb5 ab5:2 g5 eb5 c5:2 | d5:2 f5:2 d5:2 b4:2`),
		C: section("Ab Bb Cm Cm Ab Bb G G7",
			`c5:2 eb5 c5 ab4:2 eb5:2 | d5:2 f5 d5 bb4:2 f5:2 | g5:3 f5 eb5 d5 c5:2 | g4:6 r:2 |
			ab4 c5 eb5:2 ab5:3 g5 | f5:3 d5 bb4:2 d5:2 | g5:2 d5:2 b4:2 d5:2 | f5:3 d5 b4:3 r`),
		D: section("Cm Cm Fm Fm Db Cm Db G",
			`g4 r g4 r c5:3 bb4 | g4:2 eb4:2 g4:4 | ab4 r ab4 r f5:3 eb5 | c5:2 ab4:2 c5:4 |
			db5:3 f5:3 ab5:2 | g5:3 eb5:3 c5:2 | f5 eb5 db5:2 ab4:2 db5:2 | d5:4 b4:3 r`),
	}},
	{"biome5", "the-last-wick what-the-dark-keeps a-dance-for-nobody dust-on-the-throne the-long-gallery", synth.Score{
		Tempo: 90, Lead: horn, Second: bell, Arp: harp, Bass: growl, Pad: choir, Room: 2.6,
		ArpLine: "0-23-21-", BassLine: "0--0----", Drums: "kk....t.",
		// The title's opening, a third higher and gone astray.
		A: section("Fm Db Bbm C Fm Gb Db C",
			`c4:2 f4:3 g4 ab4:2 | ab4:3 g4 f4:2 db4:2 | f4:2 bb4:2 db5:3 c5 | g4:4 e4:2 r:2 |
			c5:3 bb4 ab4:2 f4:2 | bb4:3 db5 bb4:2 gb4:2 | ab4:2 f5:2 db5:2 ab4:2 | g4:4 c5:3 r`),
		B: section("Db Eb Bbm C7", `f5:4 ab5:2 f5:2 | g5:4 bb5:2 eb5:2 | db5:2 f5:2 bb5:3 ab5 | g5:2 e5:2 bb4:2 c5:2`),
		C: section("Bbm Fm C Fm Db Ab Bbm C",
			`db5:2 f5:2 bb5:3 ab5 | ab5:2 f5:2 c5:4 | e5:2 g5:2 c5:2 bb4:2 | ab4:6 r:2 |
			f5:3 eb5 db5:2 ab4:2 | c5:3 db5 eb5:4 | db5:2 bb4:2 f4:2 bb4:2 | c5:4 e4:3 r`),
		D: section("Fm Eb Db C Fm Ab Gb C7",
			`f5:4 c5:2 ab4:2 | g4:2 bb4:2 eb5:4 | f5:3 db5 ab4:2 f4:2 | e4:2 g4:2 c5:4 |
			ab4 bb4 c5:2 f5:3 g5 | ab5:4 eb5:2 c5:2 | db5:3 bb4 gb4:2 bb4:2 | g4:2 bb4:2 e5:3 r`),
	}},
	{"boss1", "hold-the-line no-way-round", synth.Score{
		Tempo: 152, Lead: horn, Second: reed, Arp: lute, Bass: growl, Pad: viols, Room: 1.1,
		ArpLine: "03230424", BassLine: "00300320", Drums: "khskkhst",
		A: section("Em Em C B Em F C B7",
			`e5:2 r e5 g5 f#5 e5 b4 | e5:3 g5:3 b5:2 | c6:2 b5 g5 e5:2 g5:2 | f#5:3 d#5:3 b4:2 |
			e5:2 r e5 g5 a5 b5:2 | c6:3 a5:3 f5:2 | g5 e5 c5 e5 g5:2 c6:2 | b5:2 a5:2 f#5:2 d#5:2`),
		B: section("Am Em F B", `a4:3 c5:3 e5:2 | g5:3 e5:3 b4:2 | a4 c5 f5 a5 f5 c5 f5 a5 | b5:4 f#5:2 d#5:2`),
	}},
	{"boss2", "sixty-years-of-rain undertow", synth.Score{
		Tempo: 138, Lead: reed, Second: bell, Arp: harp, Bass: growl, Pad: choir, Room: 1.8,
		ArpLine: "024342", BassLine: "0-02-0", Drums: "khhsht",
		A: section("Dm Dm Bb A Dm Gm Eb A7", `d5:2 f5 a5:2 f5 | g5 f5 e5 d5:3 | bb4:2 d5 f5:2 bb5 | a5:3 e5:2 c#5 |
			d5:2 a5 d6:2 a5 | bb5 a5 g5 d5:3 | eb5:2 g5 bb5:2 g5 | a5 g5 e5 c#5:3`),
		B: section("Gm Dm Eb A", `g5:3 bb5:2 g5 | f5:3 a5:2 f5 | eb5 g5 bb5 g5 eb5 bb4 | c#5:2 e5 a5:3`),
	}},
	{"boss3", "the-long-winter antlers-in-the-dark", synth.Score{
		Tempo: 160, Lead: horn, Second: flute, Arp: bell, Bass: growl, Pad: viols, Room: 1.6,
		ArpLine: "0.34.34.", BassLine: "0-00-002", Drums: "k.kks.kt",
		A: section("Bm Bm G F# Bm C Em F#7", `b4:3 f#5:3 b5:2 | a5 f#5 d5:2 f#5:4 | g5:3 d5:3 b4:2 | c#5:2 f#5:2 a#4:4 |
			b4 d5 f#5:2 b5:3 a5 | g5:3 e5:3 c5:2 | e5 g5 b5:2 g5:2 e5:2 | f#5:2 e5:2 c#5:2 a#4:2`),
		B: section("Em Bm C F#", `e5:4 b5:4 | d5:4 f#5:2 b4:2 | c5 e5 g5 c6 g5:2 e5:2 | f#5:6 r:2`),
	}},
	{"boss4", "the-quota until-relieved", synth.Score{
		Tempo: 144, Lead: horn, Second: marimba, Arp: lute, Bass: growl, Pad: viols, Room: 0.9,
		ArpLine: "00202030", BassLine: "0.0.0.02", Drums: "kskskkst",
		A: section("Cm Cm Db Cm Fm Db G G7",
			`c5 r c5 r eb5 c5 g5:2 | c5 r c5 r g5 f5 eb5:2 | db5 r db5 r f5 db5 ab5:2 | g5:3 eb5:3 c5:2 |
			f5 r f5 r ab5 f5 c6:2 | ab5:3 f5:3 db5:2 | d5 g5 b5 g5 d5 g5 b5:2 | f5:2 d5:2 b4:2 g4:2`),
		B: section("Ab Fm Db G", `ab4:2 c5:2 eb5:4 | f5:2 c5:2 ab4:4 | db5:2 f5:2 ab5:2 f5:2 | g5:4 d5:2 b4:2`),
	}},
	{"boss5", "before-the-first-fire every-light-that-went-out", synth.Score{
		Tempo: 134, Lead: horn, Second: bell, Arp: harp, Bass: growl, Pad: choir, Room: 2.2,
		ArpLine: "02343232", BassLine: "0--00-0-", Drums: "k.tks.tt",
		// The title's opening, at a run.
		A: section("Fm Db Ab Eb Fm Gb Bbm C",
			`c5:2 f5:3 g5 ab5:2 | ab5:3 g5 f5:2 db5:2 | c5:2 eb5:2 ab5:2 c6:2 | bb5:6 r:2 |
			c6:3 bb5 ab5:2 f5:2 | gb5:3 bb5 gb5:2 db5:2 | db5:2 f5:2 bb5:2 ab5:2 | g5:4 e5:3 r`),
		B: section("Db Bbm Gb C7",
			`f5 ab5 db6:4 ab5:2 | bb5:3 f5 db5:2 f5:2 | gb5:2 bb5:2 db6:2 bb5:2 | c6:2 g5:2 e5:2 c5:2`),
	}},
	{"hide", "tiptoe ready-or-not", synth.Score{
		Tempo: 124, Lead: marimba, Second: reed, Arp: lute, Bass: bass, Pad: choir, Room: 0.9,
		ArpLine: ".2.3.2.4", BassLine: "0.2.0.2.", Drums: "k.h.s.hh",
		A: section("Gm Gm Cm D Gm Eb D7 Gm",
			`g4 r bb4 r d5 c#5 d5:2 | g5 r d5 r bb4:2 r:2 | c5 r eb5 r g5 f#5 g5:2 | a5 r f#5 r d5:2 r:2 |
			bb5 a5 g5 r d5 r g5:2 | g5 f5 eb5 r bb4 r eb5:2 | d5 f#5 a5 c6 a5:2 f#5:2 | g5:2 d5 r g4:2 r:2`),
		B: section("Bb F Eb D",
			`f5:2 d5 f5 bb5:2 r:2 | a5:2 f5 a5 c6:2 r:2 | bb5 g5 eb5 g5 bb5:2 g5:2 | a5 r f#5 r d5 r c#5 d5`),
	}},
	{"hunt", "warmer-colder hold-your-breath", synth.Score{
		Tempo: 132, Lead: lute, Second: bell, Arp: marimba, Bass: bass, Pad: viols, Room: 1.4,
		ArpLine: "0...1..2", BassLine: "0..0....", Drums: "k..k...h",
		A: section("Gm Gm Ab Gm Cm Gm Ab D",
			`d5 r:3 eb5 r d5 r | bb4 r:5 g4 a4 | c5 r:3 eb5 r c5 r | d5:2 r:6 |
			g5 r:3 ab5 r g5 r | d5 r:3 bb4 r d5 r | eb5 r c5 r ab4 r c5 r | a4:2 r:2 f#4 r:3`),
		B: section("Eb D Eb D7", `g5 r g5 r bb5 r g5 r | f#5:2 r:6 | g5 r bb5 r eb6 r bb5 r | a5 r f#5 r d5 r c5 r`),
	}},
	{"reveal", "there-all-along", synth.Score{
		Tempo: 128, Lead: reed, Second: marimba, Arp: lute, Bass: bass, Pad: choir, Room: 0.9,
		ArpLine: ".2.3.2.4", BassLine: "0.2.0.2.", Drums: "k.hsk.hs",
		// Tiptoe, with the lights on.
		A: section("G G C D G Em D7 G",
			`g4 r b4 r d5 c#5 d5:2 | g5 r d5 r b4:2 r:2 | c5 r e5 r g5 f#5 g5:2 | a5 r f#5 r d5:2 r:2 |
			b5 a5 g5 r d5 r g5:2 | g5 f#5 e5 r b4 r e5:2 | d5 f#5 a5 c6 a5:2 f#5:2 | g5:2 d5 r g4:2 r:2`),
		B: section("C G Am D",
			`e5:2 g5 e5 c6:2 r:2 | d5:2 g5 d5 b5:2 r:2 | c6 a5 e5 a5 c6:2 a5:2 | a5 r f#5 r d5:2 r:2`),
	}},
	{"easel", "wet-paint a-steady-hand is-it-a-horse", synth.Score{
		Tempo: 108, Lead: flute, Second: marimba, Arp: lute, Bass: bass, Pad: choir, Room: 1,
		ArpLine: "0.23.2.3", BassLine: "0--2-.1.", Drums: "k.h.s.h.",
		A: section("F Dm Gm7 C7 F D7 Gm C",
			`a4 c5 f5:2 e5 f5 a5:2 | f5:3 d5 a4:2 r:2 | bb4 d5 f5:2 g5 f5 d5:2 | e5:3 g5 c5:2 r:2 |
			a5:2 g5 f5 c5:2 f5:2 | f#5:2 a5:2 d5:3 c5 | bb4:2 d5 g5 bb5:2 g5:2 | e5:2 g5:2 c5:2 r:2`),
		B: section("Bb Am Gm C7",
			`d5 f5 bb5:2 a5 g5 f5:2 | c5 e5 a5:2 g5 f5 e5:2 | d5:2 bb4 d5 g5:4 | e5 g5 bb5:2 g5:2 e5:2`),
		C: section("Dm A7 Dm G7 Bb F G7 C7",
			`d5 r f5 r a5:3 f5 | e5 r c#5 r a4:4 | d5 e5 f5 g5 a5:2 d6:2 | b5:3 g5 d5:2 r:2 |
			bb5:2 f5:2 d5 f5 bb5:2 | a5:2 f5:2 c5:4 | b4 d5 f5 g5 b5:2 g5:2 | c6:2 g5:2 e5:2 r:2`),
	}},
	{"won", "every-lamp-lit", synth.Score{
		Tempo: 112, Lead: horn, Second: bell, Arp: harp, Bass: bass, Pad: viols, Room: 2,
		ArpLine: "02345432", BassLine: "0--02---", Drums: "k.hks.th",
		// The title's opening, come home to the major.
		A: section("D G D A Bm G A D", `a4:2 d5:3 e5 f#5:2 | g5:3 f#5 d5:2 b4:2 | a4:2 d5:2 f#5:2 a5:2 | e5:6 r:2 |
			b5:3 a5 f#5:2 d5:2 | g5:3 a5 b5:2 g5:2 | a5:2 e5:2 c#5:2 e5:2 | d5:7 r`),
		B: section("G A Bm A7", `d5 g5 b5:4 a5:2 | a5:3 e5 c#5:2 a5:2 | b5:3 a5 f#5:2 d5:2 | e5:2 g5:2 e5:2 c#5:2`),
	}},
	{"lost", "one-more-wick", synth.Score{
		Tempo: 104, Lead: bell, Second: flute, Arp: harp, Bass: bass, Pad: choir, Room: 2.6,
		ArpLine: "0-2-3-", BassLine: "0-----", Drums: "......",
		A: section("Dm Bb Gm A Dm Gm A Dm", `a4:2 d5:3 e5 | f5:3 d5:3 | bb4:2 d5:2 g5:2 | e5:5 r |
			f5:2 e5 d5:3 | d5:2 bb4 g4:3 | a4:3 c#5:3 | d5:5 r`),
		B: section("Bb F Gm A", `f5:3 d5:3 | c5:3 a4:3 | bb4:2 d5 g5:3 | e5:3 c#5:3`),
	}},
}

// fightNames has a title for each biome's fight.
var fightNames = map[string]string{
	"biome1": "teeth-in-the-turnips", "biome2": "white-water", "biome3": "thin-ice", "biome4": "sparks-fly",
	"biome5": "the-guard-is-called",
}
