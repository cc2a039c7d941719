package live

import (
	"context"
	"slices"
	"sync"
	"time"

	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/saves/store"
)

const (
	watchEvery = 250 * time.Millisecond
	// saveEvery bounds the experience and gold that a power cut can cost.
	saveEvery = 30 * time.Second
)

// saver writes the hero in the background, so that a slow disk never stalls the game.
type saver struct {
	// These belong to whoever holds the session's lock.
	watchedAt, offeredAt time.Duration
	last                 progress

	due     chan struct{}
	mu      sync.Mutex
	next    *progress
	writing sync.Mutex
	slot    *store.Slot
	// start is where this player opened the room, or nil for a guest, whose own run is left alone.
	start *play.Run
}

type progress struct {
	hero play.Record
	run  play.Run
}

func newSaver(slot *store.Slot) *saver { return &saver{slot: slot, due: make(chan struct{}, 1)} }

func (s *saver) ownsRunFrom(run play.Run) { s.start = &run }

// watch saves at each floor and camp, whenever an item changes hands, and otherwise now and then.
func (s *saver) watch(p *peer.Peer, now time.Duration) {
	if now-s.watchedAt < watchEvery && s.watchedAt > 0 {
		return
	}
	s.watchedAt = now
	hero, run := p.Hero(), p.Run()
	earned := hero.XP != s.last.hero.XP || hero.Gold != s.last.hero.Gold
	if run != s.last.run || !slices.Equal(hero.Items, s.last.hero.Items) || earned && now-s.offeredAt >= saveEvery {
		s.last, s.offeredAt = progress{hero, run}, now
		s.offer(hero, run)
	}
}

func (s *saver) offer(hero play.Record, run play.Run) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next = &progress{hero, run}
	select {
	case s.due <- struct{}{}:
	default:
	}
}

func (s *saver) run(ctx context.Context, warn func(string)) {
	for failing := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-s.due:
		}
		s.writing.Lock()
		err := s.write()
		s.writing.Unlock()
		if err != nil && !failing {
			warn("Your hero cannot be saved (" + err.Error() + "). Keep the code that the menu shows.")
		}
		failing = err != nil
	}
}

// write saves what was last offered. After a failure it is tried again by the next call.
func (s *saver) write() error {
	s.mu.Lock()
	next := s.next
	s.mu.Unlock()
	if next == nil {
		return nil
	}
	s.slot.Hero = next.hero
	// A host who never leaves the lobby keeps the floor that the run had reached.
	if own := s.slot.Run; s.start != nil && (own == nil || own.Seed != next.run.Seed || next.run != *s.start) {
		s.slot.Run = &next.run
	}
	err := s.slot.Write()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.next == next {
		s.next = nil
	}
	return err
}

// switchTo puts the old hero away. The new one takes over the token by which this room knows the player.
func (s *saver) switchTo(slot *store.Slot, old play.Record, run play.Run) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.slot.Token, slot.Token = slot.Token, s.slot.Token
	s.offer(old, run)
	_ = s.write() // a failing disk has been reported already
	s.slot.Release()
	s.slot, s.start = slot, nil
	s.offer(slot.Hero, run)
}

func (s *saver) finish() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	defer s.slot.Release()
	return s.write()
}
