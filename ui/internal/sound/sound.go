// Package sound is what the game sounds like: it turns screens, views and cues into calls on banks.
package sound

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"lanternfall/audio"
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// FullVolume is the top of the scale of volumes.
const FullVolume = 100

// Options are the player's flags. The zero value is muted, and opens no device.
type Options struct {
	Aloud bool
	// NoSpeaker is for a player who is not at this machine. Nothing is ever played, whatever is pressed.
	NoSpeaker bool
	// Music is a folder of MP3s to play in place of the game's music.
	Music string
	// Skipped are files already found unplayable, for Update to name.
	Skipped []error
	// Log takes the problems, and what sound libraries print. Nil is the default logger.
	Log *slog.Logger
}

// Library is the player's own music.
type Library struct {
	clips   []*audio.Clip
	skipped []error
}

// Load reads the start of each file in the music folder, which may take a while.
func (o Options) Load() (l Library) {
	if o.Music == "" {
		return Library{skipped: o.Skipped}
	}
	l.clips, l.skipped = audio.Find(o.Music)
	if len(l.clips) == 0 {
		l.skipped = append(l.skipped,
			fmt.Errorf("%s has no MP3 that can be played, so this is the game's own music", o.Music))
	}
	return l
}

// Player is all the sound of one program. It is for one goroutine.
// Only one in a process can be aloud: it takes the device, and standard error until it is closed.
type Player struct {
	mixer          *audio.Mixer
	log            *slog.Logger
	restoreStderr  func() // nil unless it is diverted
	started        bool
	noSpeaker      bool
	muted, guest   bool
	music, effects int

	place     Place
	interlude Place // plays once in the place's stead, if it is not ""
	alarm     alarm
	decks     map[Place]*deck
	own       *deck // the player's music, which goes on from place to place
	playing   *deck
	loaded    bool
	jukebox   *Jukebox
	racks     map[Effect]*rack
	problems  []error
}

// New returns a player that does nothing until it is started.
func New(o Options) *Player {
	return &Player{
		mixer: audio.NewMixer(), log: cmp.Or(o.Log, slog.Default()), muted: !o.Aloud, noSpeaker: o.NoSpeaker,
		place: Title, decks: map[Place]*deck{}, racks: map[Effect]*rack{},
	}
}

// Start lets effects play, and opens the device in the background unless muted.
func (p *Player) Start() {
	p.started = !p.noSpeaker
	p.apply()
}

// StartMusic plays the library, or the game's music if it is empty.
func (p *Player) StartMusic(l Library) {
	p.loaded, p.problems = !p.noSpeaker, append(p.problems, l.skipped...)
	if len(l.clips) > 0 {
		p.own = newDeck(p.mixer, l.clips)
	}
	p.playMusic()
}

// Close ends all sound.
func (p *Player) Close() {
	p.mixer.Close()
	if p.restoreStderr != nil {
		p.restoreStderr()
	}
	p.started, p.restoreStderr = false, nil
}

// Changed gets a value when Update is due.
func (p *Player) Changed() <-chan struct{} { return p.mixer.Changed() }

// Update moves the music on, and returns what the player should be told, as plain lines.
func (p *Player) Update() (notices []string) {
	p.playMusic()
	for _, err := range append(p.problems, p.mixer.Problems()...) {
		p.log.Warn("sound", "problem", err)
		notices = append(notices, Describe(err))
	}
	p.problems = nil
	return notices
}

// Describe words a mixer's problem as one plain line.
func Describe(err error) string {
	if errors.Is(err, audio.ErrNoDevice) {
		return "there is no sound device, so play goes on in silence"
	}
	return play.Clean(err.Error(), longestProblem)
}

// SetVolumes takes them from 0 to FullVolume.
func (p *Player) SetVolumes(music, effects int) {
	p.music, p.effects = music, effects
	p.apply()
}

// SetGuest mutes the music of one who joins a room, since friends share a table.
func (p *Player) SetGuest(guest bool) {
	p.guest = guest
	p.apply()
}

// ToggleMute turns on whatever is muted, or else mutes everything.
func (p *Player) ToggleMute() {
	p.muted, p.guest = !p.muted && !p.guest || p.noSpeaker, false
	p.apply()
}

// HoldMusic stops the music where it is, or lets it go on. A jukebox has a pause of its own.
func (p *Player) HoldMusic(held bool) {
	if p.jukebox == nil {
		p.mixer.Hold(audio.Music, held)
	}
}

// HasSpeaker reports whether there is any sound to turn on.
func (p *Player) HasSpeaker() bool { return !p.noSpeaker }

// Muted reports whether all sound is off, and whether the music is.
func (p *Player) Muted() (all, music bool) { return p.muted, p.muted || p.guest }

func (p *Player) apply() {
	gain := func(volume int, off bool) float64 {
		if off {
			return 0
		}
		return float64(volume*volume) / (FullVolume * FullVolume) // so that equal steps sound about equal
	}
	all, music := p.Muted()
	p.mixer.SetVolume(audio.Music, gain(p.music, music))
	p.mixer.SetVolume(audio.Effects, gain(p.effects, all))
	if !p.started {
		return
	}
	if !p.muted && p.restoreStderr == nil {
		_, p.restoreStderr = DivertStderr(p.log)
	}
	p.mixer.Start(!p.muted)
}

// NowPlaying is the title of the music, as its bank's triggers last gave it, or "".
func (p *Player) NowPlaying() string {
	if p.playing == nil {
		return ""
	}
	return p.playing.title
}

// Enter plays the music of a place outside the dungeon.
func (p *Player) Enter(place Place) {
	p.place, p.interlude = place, ""
	p.playMusic()
}

// Hear plays the dungeon, as it sounds from a tile.
func (p *Player) Hear(v *play.View, cues []play.Cue, at floor.Point, now time.Time) {
	for _, cue := range cues {
		switch {
		case cue.Kind == play.Ended && cue.Ending.Outcome == play.Victory:
			p.interlude = Won
		case cue.Kind == play.Ended:
			p.interlude = Lost
		case cue.Kind == play.Arrived && !cue.Place.Camp:
			p.interlude = ""
		}
	}
	if !v.Loading {
		p.place = placeOf(v, p.alarm.sounds(v, now))
		p.playMusic()
	}
	for _, n := range hear(v, cues, at) {
		p.sound(n, now)
	}
}

// Play sounds an effect that has no place on the map.
func (p *Player) Play(effect Effect, now time.Time) { p.sound(noise{effect: effect}, now) }

func (p *Player) sound(n noise, now time.Time) {
	if !p.started || p.muted {
		return
	}
	if p.racks[n.effect] == nil {
		p.racks[n.effect] = newRack(p.mixer, n.effect)
	}
	p.racks[n.effect].play(n, now)
}

func (p *Player) playMusic() {
	if p.own != nil && p.own.broken() {
		p.own, p.problems = nil, append(p.problems,
			errors.New("your music can no longer be read, so this is the game's own"))
	}
	due := p.due()
	if was := p.playing; was != nil && was != due {
		was.leave()
	}
	p.playing = due
	if due != nil {
		due.keepPlaying()
	}
	if p.jukebox != nil {
		p.jukebox.Settle()
	}
}

// due returns the deck that should be playing, or nil.
func (p *Player) due() *deck {
	switch {
	case p.jukebox != nil || !p.loaded:
		return nil
	case p.own != nil:
		return p.own
	}
	if d := p.decks[p.interlude]; d != nil && d.source.Ended() {
		p.interlude = ""
	}
	place := cmp.Or(p.interlude, p.place)
	if p.decks[place] == nil {
		p.decks[place] = newDeck(p.mixer, musicOf(place))
		p.decks[place].resumes = place.resumes()
	}
	return p.decks[place]
}

// Music returns what the game plays: the player's own clips, or else all of its own.
func (p *Player) Music(cat *content.Catalogue) []*audio.Clip {
	if p.own != nil {
		return p.own.clips
	}
	return AllMusic(cat)
}

// OpenJukebox plays a jukebox in place of the music, or of another jukebox. Update then handles its clips' ends.
func (p *Player) OpenJukebox(s JukeboxSettings) (*Jukebox, error) {
	j, err := NewJukebox(p.mixer, s, nil)
	if err != nil {
		return nil, err
	}
	p.swapJukebox(j)
	return j, nil
}

// CloseJukebox brings the music back.
func (p *Player) CloseJukebox() { p.swapJukebox(nil) }

func (p *Player) swapJukebox(j *Jukebox) {
	if p.jukebox != nil {
		p.jukebox.SetActive(false)
	}
	p.jukebox = j
	p.mixer.Hold(audio.Music, false)
	p.playMusic()
}
