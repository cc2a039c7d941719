package sound

import (
	"slices"
	"time"

	"lanternfall/audio"
	"lanternfall/audio/bank"
	"lanternfall/game/content"
	"lanternfall/game/play"
)

// Place is somewhere with music of its own, by its folder among the assets.
type Place string

// Places, beside the biomes and their bosses.
const (
	Title  Place = "title"
	Camp   Place = "camp"
	Hide   Place = "hide"
	Hunt   Place = "hunt"
	Reveal Place = "reveal"
	Easel  Place = "easel"
	Won    Place = "won"
	Lost   Place = "lost"
)

var biomes = [...]Place{"biome1", "biome2", "biome3", "biome4", "biome5"}

// fights has what each biome's tune becomes while a pack is after the party.
var fights = [len(biomes)]Place{"fight1", "fight2", "fight3", "fight4", "fight5"}

// bosses has the fight at the end of each biome.
var bosses = [len(biomes)]Place{"boss1", "boss2", "boss3", "boss4", "boss5"}

func (p Place) name(cat *content.Catalogue) string {
	if i := slices.Index(bosses[:], p); i >= 0 {
		return cat.Biomes[i].Boss.Get().Name
	}
	if i := max(slices.Index(biomes[:], p), slices.Index(fights[:], p)); i >= 0 {
		return cat.Biome(1 + i*content.FloorsPerBiome).Name
	}
	return map[Place]string{
		Title: "The title", Camp: "The camp", Hide: "Hide-and-seek", Hunt: "Hide-and-seek", Reveal: "Hide-and-seek",
		Easel: "Draw it", Won: "The way home", Lost: "The way home",
	}[p]
}

// resumes reports whether the music goes on where it left off. The rest begins again with its occasion.
func (p Place) resumes() bool { return slices.Contains(biomes[:], p) || slices.Contains(fights[:], p) }

// A fight's music begins when so many chase the party, and lingers, so that it does not come and go with each of them.
const (
	packSize = 3
	linger   = 4 * time.Second
)

// alarm knows whether there is a fight on.
type alarm struct{ until time.Time }

func (a *alarm) sounds(v *play.View, now time.Time) bool {
	chasing := 0
	for i := range v.Enemies {
		if v.Enemies[i].After != play.NoSeat {
			chasing++
		}
	}
	if chasing >= packSize || chasing > 0 && now.Before(a.until) {
		a.until = now.Add(linger)
	}
	return now.Before(a.until)
}

func placeOf(v *play.View, fighting bool) Place {
	switch biome := (max(v.Depth, 1) - 1) / content.FloorsPerBiome % len(biomes); {
	case v.Camp:
		return Camp
	case v.Arena.Act.Shut():
		return bosses[biome]
	case fighting:
		return fights[biome]
	default:
		return biomes[biome]
	}
}

// deck is a bank of music: Shuffle with Continuous.
type deck struct {
	bank    *bank.Bank
	source  *audio.Source
	clips   []*audio.Clip
	title   string
	resumes bool
	// failures is how many clips in a row could not be read.
	failures int
}

func newDeck(mixer *audio.Mixer, clips []*audio.Clip) *deck {
	d := &deck{source: mixer.Source(audio.Music, clips), clips: clips}
	d.bank, _ = bank.New(bank.Config{ // these settings are valid
		Order: bank.Shuffle, Style: bank.Continuous, Source: d.source, Clips: len(clips),
		OnPlay: func(clip int) { d.title = songOf(clips[clip]).Title },
		OnStop: func() { d.title = "" },
	})
	return d
}

func (d *deck) leave() {
	if d.resumes {
		d.source.Rest(true)
	} else {
		d.bank.Stop()
	}
}

// keepPlaying moves on from a clip that has ended, and starts a new round where the bank would fall silent (A12).
func (d *deck) keepPlaying() {
	d.source.Rest(false)
	if d.source.Ended() {
		d.failures++
		if !d.source.Failed() {
			d.failures = 0
		}
		d.bank.Ended()
	}
	if !d.bank.Playing() {
		// Only a failed Play lets PlayNext begin at the top of the list (A5, A18).
		d.bank.Shuffle()
		_ = d.bank.Play(-1)
		_ = d.bank.PlayNext()
	}
}

// broken reports whether a whole round has failed, wherever in a round the failures began.
func (d *deck) broken() bool { return d.failures >= 2*len(d.clips) }
