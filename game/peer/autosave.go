package peer

import (
	"time"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

const (
	lookEvery = 250 * time.Millisecond
	// saveEvery bounds the play that a crash or a power cut can cost.
	saveEvery = 10 * time.Second
)

// Autosave says when a game should be saved. The real game and the simulator share it, so a crash costs both as much.
type Autosave struct {
	lookedAt, savedAt time.Duration
	hero              play.Record
	standing          standing
	clock             tick.Count
}

// standing is what must be saved as soon as it changes, besides a hero's things.
type standing struct {
	place   play.Stamp
	players int // what lies on the ground is only in the copy of one who is alone
	relics  content.Draft
	inRun   bool
}

// Due reports whether to save now: soon after any change but in experience and found gold, and otherwise now and then.
func (a *Autosave) Due(p *Peer, now time.Duration) bool {
	if now-a.lookedAt < lookEvery && a.lookedAt > 0 {
		return false
	}
	a.lookedAt = now
	hero, clock := p.Hero(), p.world.Clock()
	is := standing{p.world.Trail.Here(), len(p.room.Roster().Members), p.world.Relics(), p.inRun}
	changed := is != a.standing || !hero.SameButForEarnings(a.hero) || hero.Gold < a.hero.Gold
	playedOn := clock != a.clock && now-a.savedAt >= saveEvery
	if !changed && !playedOn {
		a.hero.Gold = hero.Gold // so that spending is noticed
		return false
	}
	a.savedAt, a.hero, a.standing, a.clock = now, hero, is, clock
	return true
}

// SavedRun returns the player's copy of the run. A room that has played only other games has none.
func (p *Peer) SavedRun() (run play.SavedRun, ok bool) {
	if !p.inRun {
		return run, false
	}
	return p.world.Save()
}
