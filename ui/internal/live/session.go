// Package live runs a peer in real time: the clock, the mesh, the room's
// announcement and the autosave. It draws nothing, so a headless game uses it too.
package live

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	mathrand "math/rand/v2"
	"net/netip"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/discovery"
	"lanternfall/net/dotlog"
	"lanternfall/net/mesh"
	"lanternfall/net/room"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/words"
)

// maxCues bounds those kept for a screen that is not taking them.
const maxCues = 1024

// pausedFrame is how often a paused game is drawn when no cue says that something happened.
const pausedFrame = 250 * time.Millisecond

// ErrCrashed wraps a panic in the game's own goroutine.
var ErrCrashed = errors.New("the game crashed")

// Way is how a game is entered.
type Way uint8

// Ways.
const (
	Solo Way = iota // with no socket
	Host
	Join
)

// Options describe a game.
type Options struct {
	Pack *pack.Pack
	Way  Way
	Slot *store.Slot
	// Run, if not nil, is the one of the hero's to go on with. Seed, if not nil, starts a new one beside them.
	Run  *store.Run
	Seed *uint64
	// Fresh starts a new one too, from any seed.
	Fresh    bool
	Mode     mode.ID // of a room that is opened
	Bots     int
	Autoplay bool
	// Unnamed says that the hero was made without asking the player for a name.
	Unnamed bool
	// Asked is what the flags ask of a mode.
	Asked map[mode.ID]mode.Options

	Address    string // of the room to join
	Listen     string // empty for the usual
	Passphrase string
	NoAnnounce bool
	Admission
	// SSH opens a host's Door at once. With no Door, there is no ssh.
	SSH  bool
	Door DoorOpener
	// onlyRoom is where the game listens whose door a guest over ssh came by.
	onlyRoom netip.AddrPort

	Log *slog.Logger
	// Since, if not nil, takes the place of time.Since as the game's clock.
	Since func(time.Time) time.Duration

	// A recording of the game uses these to see how the peer is made, and each input as it is applied.
	prepare func(*peer.Config)
	record  func(input.Input)
}

// Session is a game in progress. Its methods are safe for concurrent use.
type Session struct {
	options Options
	mesh    *mesh.Mesh // nil when alone
	saver   *saver
	began   time.Time
	changed chan struct{}
	entered chan struct{}
	ended   context.Context
	end     context.CancelCauseFunc
	running sync.WaitGroup
	doorway doorway
	knocked sync.Once
	// warnings are about the saves that the game was opened from.
	warnings []string

	mu   sync.Mutex
	peer *peer.Peer
	cues []play.Cue
	belt []content.ID
	// pausedAt is when a screen last read the game, if it was paused then.
	pausedAt time.Time
	// hostUntil is when a guest over ssh must have stopped being the host, if they are.
	hostUntil time.Duration
}

// Start opens or joins a room, and returns once the hero is in it.
func Start(ctx context.Context, o Options) (*Session, error) {
	o = o.confined()
	if o.Since == nil {
		o.Since = time.Since
	}
	s := &Session{options: o, began: time.Now(), changed: make(chan struct{}, 1), entered: make(chan struct{})}
	s.ended, s.end = context.WithCancelCause(context.Background())
	s.saver, s.belt = &saver{slot: o.Slot, due: make(chan struct{}, 1)}, o.Slot.Belt
	var err error
	if !o.OverSSH() {
		if s.saver.runs, err = newRunKeeper(o); err != nil {
			return nil, err
		}
	}
	target, err := s.connect(ctx)
	if err != nil {
		return nil, err
	}
	dots, dollErr := o.Slot.Doll()
	config := peer.Config{
		Pack: o.Pack, Hero: o.Slot.Hero, Token: o.Slot.Token, Doll: dots,
		Seed: mathrand.Uint64(), Entropy: rand.Reader, Autoplay: o.Autoplay, Log: o.Log,
	}
	if s.mesh != nil {
		config.Network, config.Identity, config.Door, config.Visitor = s.mesh, s.mesh.Identity(), o.whoEnters(),
			o.visitor
	}
	if o.prepare != nil {
		o.prepare(&config)
	}
	s.peer = peer.New(config)
	s.saver.lastDoll, s.saver.savedDoll = s.peer.Doll(), s.peer.Doll()
	if o.Way == Join {
		s.Send(input.Join{Addr: target})
	} else if err := s.open(); err != nil {
		s.end(err)
	}
	if o.SSH && o.Way == Host {
		if err := s.OpenDoor(); err != nil {
			s.end(err)
		}
	}
	s.running.Go(s.run)
	select {
	case <-s.entered:
	case <-ctx.Done():
		s.end(context.Cause(ctx))
	case <-s.ended.Done():
	}
	if err := s.Err(); err != nil {
		s.stop()
		return nil, explainJoin(err, target)
	}
	for _, warning := range []string{o.Slot.Warning, s.saver.runs.warning()} {
		if warning != "" {
			s.warnings = append(s.warnings, warning)
			s.warn(warning)
		}
	}
	s.running.Go(func() {
		defer s.endOnPanic()
		s.keepSaving(s.ended)
	})
	if s.mesh != nil && !o.NoAnnounce && !s.mesh.Addr().Addr().IsLoopback() {
		s.running.Go(func() { discovery.Announce(s.ended, s.mesh.Addr(), s.listing, o.Log) })
		s.running.Go(s.seekOtherSides)
	}
	if o.Way == Join {
		s.running.Go(func() { s.inheritPort(target) })
		s.rememberRoom()
	}
	if dollErr != nil {
		s.warn("Your doll cannot be read, so you have a white one: " + dollErr.Error())
	}
	return s, nil
}

// open founds a room.
func (s *Session) open() error {
	o := s.options
	open := s.saver.runs.opening(o)
	var err error
	if open.Bots, open.Rules, err = o.opening(); err != nil {
		return err
	}
	err = s.Try(open)
	s.read(func(p *peer.Peer) { o.Log.Info("opening a room", "run", fmt.Sprintf("%+v", p.Run())) })
	return err
}

// opening returns how many companions the dungeon gets, and the intent that sets the mode's rules, if it has any.
func (o Options) opening() (companions int, rules mode.Intent, err error) {
	m, asked := modes.All[o.Mode], o.Asked[o.Mode]
	asked.Alone = o.Way == Solo
	if bots := min(o.Bots, m.MostBots()); m.Bots > 0 {
		asked.Bots = bots
	} else {
		companions = bots
	}
	if m.Rules != nil {
		rules, err = m.Rules(asked)
	}
	return companions, rules, err
}

// endOnPanic ends this game, and no other in the process. It must be deferred.
func (s *Session) endOnPanic() {
	if cause := recover(); cause != nil {
		s.options.Log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
		s.end(fmt.Errorf("%w: %v", ErrCrashed, cause))
	}
}

func (s *Session) run() {
	defer s.endOnPanic()
	var events <-chan mesh.Event
	if s.mesh != nil {
		events = s.mesh.Events()
	}
	enter := sync.OnceFunc(func() { close(s.entered) })
	clock := time.NewTicker(tick.Length)
	defer clock.Stop()
	for {
		s.read(func(p *peer.Peer) {
			if p.Playing() {
				enter()
			}
		})
		if s.worthDrawing() {
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
		select {
		case <-s.ended.Done():
			return
		case e := <-events:
			s.Send(newsOf(e))
			s.noticeKnocking()
		case <-clock.C:
			s.advance()
		}
	}
}

func (s *Session) worthDrawing() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.cues) > 0 || time.Since(s.pausedAt) >= pausedFrame
}

func newsOf(e mesh.Event) input.Input {
	switch e.Kind {
	case mesh.Up:
		return input.LinkUp{Link: e.Link, Remote: e.Remote}
	case mesh.Moved:
		return input.LinkMoved{Link: e.Link, Addr: e.Remote.Addr}
	case mesh.Down:
		return input.LinkDown{Link: e.Link, Cause: e.Err}
	default:
		return input.Frame{Link: e.Link, Bytes: e.Frame}
	}
}

func (s *Session) advance() {
	now := s.options.Since(s.began)
	s.Send(input.Time(now))
	s.read(func(p *peer.Peer) {
		s.limitHosting(now)
		if p.Playing() {
			s.saver.watch(p, now)
		}
	})
}

// Send gives the peer an input, which it acts on at once.
func (s *Session) Send(in input.Input) { _ = s.Try(in) }

// Try is Send for a caller who wants to know why an input was refused.
func (s *Session) Try(in input.Input) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.apply(in)
}

// apply is the one place where the peer is changed. The caller holds the lock.
func (s *Session) apply(in input.Input) error {
	if s.options.record != nil {
		s.options.record(in)
	}
	refusal := s.peer.Try(in)
	if _, mayResume := in.(play.Intent); mayResume {
		s.pausedAt = time.Time{}
	}
	s.cues = append(s.cues, s.peer.TakeCues()...)
	s.cues = s.cues[max(0, len(s.cues)-maxCues):]
	if err := s.peer.Room().Err(); err != nil {
		s.end(err)
	}
	return refusal
}

// read runs look while nothing else touches the peer.
func (s *Session) read(look func(*peer.Peer)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	look(s.peer)
}

func (s *Session) warn(text string) {
	s.options.Log.Warn(text)
	s.read(func(*peer.Peer) { s.cues = append(s.cues, words.Warning(text)) })
}

// Warnings returns what was amiss with the saves, for a game that has no screen to show it.
func (s *Session) Warnings() []string { return s.warnings }

// Changed signals that there may be something new to draw.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Ended is closed when the game is over for this player. Err says why.
func (s *Session) Ended() <-chan struct{} { return s.ended.Done() }

// Err returns why the game ended, or nil while it goes on.
func (s *Session) Err() error { return context.Cause(s.ended) }

func (s *Session) crashed() bool { return errors.Is(s.Err(), ErrCrashed) }

// Crash ends the game after a panic outside its own goroutine, which may have come of the game's state.
func (s *Session) Crash(cause error) { s.end(cause) }

// Member is a line of the roster.
type Member = peer.Member

// Frame is all that a screen shows.
type Frame struct {
	View     play.View
	Mode     mode.ID
	ModeView mode.View // nil in the dungeon and the studio
	Dolls    []studio.Doll
	Board    []studio.Doll
	Banners  []studio.Banner
	Addons   []pack.Addon
	Members  []Member
	Host     bool
	Locked   bool
	Knocks   []room.Knock
	Removed  []room.Removal
	Cues     []play.Cue // since the last Frame
}

// Paused reports whether the dungeon is showing, and stands still.
func (f *Frame) Paused() bool { return f.Mode == mode.Dungeon && f.View.Paused }

// Read fills f, reusing its memory.
func (s *Session) Read(f *Frame) {
	s.read(func(p *peer.Peer) {
		p.View(&f.View)
		f.Members, f.Host, f.Locked = p.Members(), p.Room().IsHost() && !s.OverSSH(), p.Room().Roster().Locked
		f.Mode, f.ModeView, f.Dolls = p.Mode(), p.ModeView(), p.Dolls()
		f.Board, f.Banners, f.Addons = p.Board(), p.Banners(), p.Addons()
		f.Knocks, f.Removed = p.Room().Knocks(), p.Room().Roster().Removed
		f.Cues, s.cues = s.cues, nil
		if s.pausedAt = (time.Time{}); f.Paused() {
			s.pausedAt = time.Now()
		}
	})
}

// Hero returns the player's hero as it is now.
func (s *Session) Hero() (hero play.Record) {
	s.read(func(p *peer.Peer) { hero = p.Hero() })
	return hero
}

// Swap saves the hero in play and goes on with another, in the same room.
func (s *Session) Swap(next *store.Slot) error {
	dots, _ := next.Doll() // one that cannot be read is set aside, and the hero gets a white one
	s.saver.writing.Lock()
	defer s.saver.writing.Unlock()
	s.mu.Lock()
	old := s.progress()
	if err := s.apply(input.Swap{Hero: next.Hero}); err != nil {
		s.mu.Unlock()
		return err
	}
	err := s.apply(studio.Brushwork{Verb: studio.Replace, Dots: dots})
	s.belt = next.Belt
	now := s.progress()
	s.mu.Unlock()
	s.saver.switchTo(next, old)
	_ = s.saver.write(now) // the next autosave reports a failing disk
	return err
}

// Hosted reports whether the game is in a room that friends can join.
func (s *Session) Hosted() bool { return s.options.Way != Solo }

// Unnamed is as in Options.
func (s *Session) Unnamed() bool { return s.options.Unnamed }

func (s *Session) listing() (l discovery.Listing, host bool) {
	s.read(func(p *peer.Peer) {
		roster := p.Room().Roster()
		host = p.Room().IsHost()
		l = discovery.Listing{
			Room: strconv.FormatUint(uint64(roster.Room), 16),
			Side: strconv.FormatUint(uint64(roster.Members[0].Key), 16), Host: p.Hero().Name,
			Mode:    modes.All[p.Mode()].Name,
			Players: len(roster.Members), Floor: p.Run().Place.Depth, Locked: roster.Locked,
			Passphrase: s.options.Passphrase != "",
		}
	})
	return l, host
}

// Report is a game's counts, as --report writes them.
type Report struct {
	peer.Report
	WireBytes int    `json:"wire_bytes"`
	SaveCode  string `json:"save_code"`

	Hero    play.Record  `json:"-"`
	Doll    []dotlog.Dot `json:"-"`
	SaveErr error        `json:"-"`
}

// Leave says goodbye, saves the hero and ends the game.
func (s *Session) Leave() (r Report) {
	s.CloseDoor() // first, so that the room is not handed to a guest who is leaving too
	s.Send(input.Leave{})
	s.read(func(p *peer.Peer) { r.Report, r.Hero, r.Doll = p.Report(), p.Hero(), p.Doll().Dots })
	r.SaveCode, r.SaveErr = saves.EncodeHero(r.Hero), s.finish()
	s.stop()
	if s.mesh != nil {
		r.WireBytes = s.mesh.WireBytes()
	}
	s.options.Log.Info("left", "counts", fmt.Sprintf("%+v", r.Report))
	return r
}

func (s *Session) stop() {
	s.CloseDoor()
	s.end(room.ErrLeft)
	s.running.Wait()
	if s.mesh != nil {
		if err := s.mesh.Shutdown(); err != nil {
			s.options.Log.Warn("closing the socket", "cause", err)
		}
	}
}
