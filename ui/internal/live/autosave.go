package live

import (
	"context"
	"sync"
	"time"

	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/saves/store"
)

const (
	watchEvery = 250 * time.Millisecond
	// saveEvery bounds the experience and gold that a power cut can cost.
	saveEvery      = 30 * time.Second
	savePaintEvery = 2 * time.Second
)

// saver writes the hero in the background, so that a slow disk never stalls the game.
type saver struct {
	// These belong to whoever holds the session's lock.
	watchedAt, offeredAt time.Duration
	last                 progress

	due       chan struct{}
	mu        sync.Mutex
	next      *progress
	writing   sync.Mutex
	slot      *store.Slot
	savedDoll dotlog.Picture
	// start is where this player opened the room, or nil for a guest, whose own run is left alone.
	start *play.Run
}

type progress struct {
	hero play.Record
	run  play.Run
	left *play.Bookmark
	doll dotlog.Picture
}

func progressOf(p *peer.Peer) progress { return progress{p.Hero(), p.Run(), p.Bookmark(), p.Doll()} }

func samePicture(a, b dotlog.Picture) bool {
	return a.Revision == b.Revision && len(a.Dots) == len(b.Dots)
}

func newSaver(slot *store.Slot) *saver { return &saver{slot: slot, due: make(chan struct{}, 1)} }

func (s *saver) ownsRunFrom(run play.Run) { s.start = &run }

// watch saves at each floor and camp, whenever an item changes hands, and otherwise now and then.
func (s *saver) watch(p *peer.Peer, now time.Duration) {
	if now-s.watchedAt < watchEvery && s.watchedAt > 0 {
		return
	}
	s.watchedAt = now
	is, was, since := progressOf(p), s.last, now-s.offeredAt
	earned := (is.hero.XP != was.hero.XP || is.hero.Gold != was.hero.Gold) && since >= saveEvery
	painted := !samePicture(is.doll, was.doll) && since >= savePaintEvery
	if is.run != was.run || !is.hero.SameButForEarnings(was.hero) || earned || painted {
		s.last, s.offeredAt = is, now
		s.offer(is)
	}
}

func (s *saver) offer(p progress) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.next = &p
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
	if own := s.slot.Run; s.start != nil && (own == nil || own.Seed != next.run.Seed || next.run != *s.start || !next.run.Place.Camp) {
		s.slot.Run, s.slot.Bookmark = &next.run, next.left
	}
	err := s.slot.Write()
	if err == nil && !samePicture(next.doll, s.savedDoll) {
		if err = s.slot.SaveDoll(next.doll.Dots); err == nil {
			s.savedDoll = next.doll
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.next == next {
		s.next = nil
	}
	return err
}

// switchTo puts the old hero away. The new one takes over the token by which this room knows the player.
func (s *saver) switchTo(slot *store.Slot, old, next progress) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.slot.Token, slot.Token = slot.Token, s.slot.Token
	s.offer(old)
	_ = s.write() // a failing disk has been reported already
	s.slot.Release()
	s.slot, s.start = slot, nil
	s.offer(next)
}

func (s *saver) finish() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	defer s.slot.Release()
	return s.write()
}
