// Package sim plays whole games between bots on a virtual clock and network,
// with faults if asked, and checks all along that the peers keep the rules.
// A seed replays a run exactly.
package sim

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/internal/bot"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/pack"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
	"lanternfall/net/virtual"
	"lanternfall/net/wire"
)

const (
	// longestRun is when a run with no time limit counts as stuck.
	longestRun = 150 * time.Minute
	// quietWithin is how long a calm network may take to bring everyone together.
	quietWithin = time.Minute
)

// Options describe a run.
type Options struct {
	Pack    *pack.Pack
	Seed    uint64
	Mode    mode.ID
	Players int
	// Heroes, if set, are those of the first players. The rest are new.
	Heroes []play.Record
	// Job is everyone's, or nil for each job in turn.
	Job *content.Job
	// Limit ends the run after that much game time. With zero it goes on until the party wins or burns its last wick.
	// A run of one boss or a few floors ends at its first wipe.
	Limit time.Duration
	// From, if set, starts the heroes at the camp before that floor. They are new, unless there are faults.
	From int
	// Floors, if set, counts leaving that floor as the win.
	Floors int
	Faults bool
	// Delay, if set, is how long each frame takes from one peer to another.
	Delay time.Duration
	// Reaction and NoSkills make the bots play worse.
	Reaction time.Duration
	NoSkills bool
	// Relics is how they choose their relics, and Vows what the party swears to.
	Relics play.Picking
	Vows   content.Set
	// Log, if set, gets every peer's log.
	Log slog.Handler
	// Boss, if set, plays only the fight with the boss of that biome, from 1, with heroes who are fit for it.
	Boss int
	// Gallery makes it the event of every floor that has one in the open.
	Gallery bool
	// Heedless bots only dodge red and attack.
	Heedless bool
	// Difficulty is normal unless it is set.
	Difficulty play.Difficulty
}

// Result is how a run went.
type Result struct {
	Seed  uint64
	Err   error // the rule that was broken
	Won   bool
	Floor int
	Wipes int
	// FloorWipes are those on floors with no boss, the last wick included, of AllWipes.
	FloorWipes, AllWipes int
	Rooms                Rooms
	Galleries            int // that the lead player went into
	Endings              int // that the lead player saw
	Played               time.Duration
	Faults               map[Fault]int
	Digest               wire.Digest
	Rounds               int // of the mode that were scored
	Gold                 Gold
	Damage               Damage
	// Reports has one for each process that took part.
	Reports    []peer.Report
	BossFights []BossFight
}

// Rooms counts those with a puzzle.
type Rooms struct {
	Met    int `json:"met"`
	Solved int `json:"solved"`
}

// player is a person at the table, whose game may die and be started again.
type player struct {
	index    int
	token    room.Token
	node     *virtual.Node
	peer     *peer.Peer // nil while their game is not running
	joinsAt  time.Duration
	books    books
	purse    purse
	save     save
	autosave peer.Autosave
	account  account
	now      func() time.Duration
}

func (p *player) running() bool { return p.peer != nil && !p.node.Dead() && p.peer.Room().Err() == nil }

func (p *player) playing() bool { return p.running() && p.peer.Playing() }

// stay names the player's present stay in a room.
func (p *player) stay() room.Key {
	me, _ := p.peer.Room().Roster().Member(p.peer.Room().Self())
	return me.Key
}

type run struct {
	Options
	Result
	dice              *rand.Rand
	network           *virtual.Network
	players           []*player
	started           int // processes so far
	faultAt, browseAt time.Duration
	early             earlyLeaver
	fightBegan        time.Duration // zero unless a boss is being fought
	bottom            play.Stamp    // of the first coming to the deepest floor
	glance            play.View
	scores            map[scoring]wire.Digest
	keepsLedger       bool
	goesHome          bool // after a win, before the run is over
	// Items that any room has seen used or sold; that did not fit a bag; and that a newcomer brought while a copy was
	// there.
	usedUp, hasWaited, hasTwin map[play.GUID]bool
	// onBothSides lay about while the room was split, so each side could take its own.
	onBothSides map[play.GUID]bool

	// The golden traces use these to change a peer before it starts, and to hear it after each tick.
	prepare func(*player, *peer.Config)
	listen  func(*player, []play.Cue)
}

// Run plays one game.
func Run(o Options) Result {
	r := newRun(o)
	r.Err = r.play()
	if r.network.BulkDropped > 0 {
		r.Result.Faults[DropDots], r.Result.Faults[ReorderDots] = r.network.BulkDropped, r.network.BulkReordered
	}
	for _, p := range r.players {
		r.Gold.add(p.purse.atCamp)
		r.stop(p)
	}
	return r.Result
}

// onlyGallery returns a pack that has no other event.
func onlyGallery(p pack.Pack) *pack.Pack {
	p.Catalogue = new(*p.Catalogue)
	p.Catalogue.Encounters = slices.DeleteFunc(slices.Clone(p.Catalogue.Encounters), func(e *content.Encounter) bool {
		return !e.Gallery
	})
	return &p
}

func newRun(o Options) *run {
	if o.Gallery {
		o.Pack = onlyGallery(*o.Pack)
	}
	r := &run{
		Options: o, Result: Result{Seed: o.Seed, Faults: map[Fault]int{}},
		dice: rand.New(rand.NewPCG(o.Seed, 2)), network: virtual.New(o.Seed), scores: map[scoring]wire.Digest{},
		keepsLedger: o.Faults, usedUp: map[play.GUID]bool{}, onBothSides: map[play.GUID]bool{},
		hasWaited: map[play.GUID]bool{}, hasTwin: map[play.GUID]bool{},
		prepare: func(*player, *peer.Config) {}, listen: func(*player, []play.Cue) {},
	}
	if o.Mode != mode.Dungeon {
		r.Limit = cmp.Or(o.Limit, modes.All[o.Mode].SimFor)
		if o.Faults {
			r.network.BulkTrouble = paintTrouble
		}
	}
	r.network.Delay = cmp.Or(o.Delay, r.network.Delay)
	if o.Log == nil {
		r.Log = slog.DiscardHandler
	}
	for i := range o.Players {
		p := &player{index: i, token: room.Token{byte(i + 1)}, now: r.network.Now, save: save{hero: r.firstHero(i)}}
		if o.Faults && i > 1 && r.dice.IntN(3) == 0 {
			p.joinsAt = r.upTo(40 * time.Second)
			r.Result.Faults[LateJoin]++
		}
		r.players = append(r.players, p)
	}
	return r
}

func (r *run) upTo(most time.Duration) time.Duration {
	return time.Duration(r.dice.Int64N(int64(most)))
}

func (r *run) play() error {
	for !r.over() {
		if r.Options.Faults {
			r.misbehave()
		}
		if err := r.step(); err != nil {
			return err
		}
		if r.Limit == 0 && r.network.Now() >= longestRun {
			return fmt.Errorf("the run is stuck on floor %d", r.Floor)
		}
	}
	r.Played = r.network.Now()
	return r.agree()
}

func (r *run) over() bool {
	if lead := r.lead(); lead != nil {
		r.followFight(lead)
		r.Damage.follow(lead)
		tally := lead.peer.World().Audit().Tally
		r.Floor = max(r.Floor, lead.peer.Run().Place.Depth)
		r.Won = r.Won || tally.Won || r.Floors > 0 && r.Floor > r.Floors || r.leftTheBottom(lead)
	}
	if r.Pack.Catalogue.OnTrial != nil && (r.Rooms.Solved > 0 || r.Floor > 1) {
		return true
	}
	if r.Limit > 0 {
		return r.network.Now() >= r.Limit
	}
	return r.Won && !r.goesHome || r.Endings > 0 || r.Wipes > 0 && (r.Boss > 0 || r.Floors > 0)
}

// leftTheBottom reports whether the party has taken the stairs of the deepest floor, which lead to that floor again.
func (r *run) leftTheBottom(lead *player) bool {
	if lead.peer.Run().Place != (play.Place{Depth: play.MaxDepth}) {
		return false
	}
	here := lead.peer.World().Trail.Here()
	r.bottom = cmp.Or(r.bottom, here)
	return r.Floors == play.MaxDepth && here != r.bottom
}

// lead returns a player in the largest room, or nil if nobody plays.
func (r *run) lead() (lead *player) {
	size := func(p *player) int { return len(p.peer.Room().Roster().Members) }
	for _, p := range r.players {
		if p.playing() && (lead == nil || size(p) > size(lead)) {
			lead = p
		}
	}
	return lead
}

// hostOf returns the host of a player's room, or nil if that game has ended or moved.
func (r *run) hostOf(p *player) *player {
	for _, host := range r.players {
		if host.playing() && host.stay() == p.peer.Room().Roster().Members[0].Key {
			return host
		}
	}
	return nil
}

// step plays one tick. Peers take turns through it, since real clocks are not in step.
func (r *run) step() error {
	begin := r.network.Now()
	for i, p := range r.players {
		r.network.RunUntil(begin + tick.Length*time.Duration(i+1)/time.Duration(len(r.players)))
		if p.peer != nil && !p.running() {
			r.stop(p)
			p.joinsAt = r.network.Now() + time.Second + r.upTo(12*time.Second)
		}
		if p.peer == nil && r.network.Now() >= p.joinsAt {
			if err := r.start(p); err != nil {
				return err
			}
		}
		if p.running() && p.node.Awake() {
			r.advance(p)
		}
	}
	if r.network.Now() >= r.browseAt {
		r.browse()
	}
	if err := r.check(); err != nil {
		return fmt.Errorf("at %v: %w", r.network.Now().Round(time.Millisecond), err)
	}
	return nil
}

func (r *run) advance(p *player) {
	p.peer.Apply(input.Time(r.network.Now()))
	cues := p.peer.TakeCues()
	r.listen(p, cues)
	r.noteCues(p, cues)
	p.purse.note(p.peer.World().Gold(), p.peer.Run().Place.Camp)
	if p.playing() && r.keepsLedger {
		p.book().fail(p.account.checkTold(cues))
		if p.autosave.Due(p.peer, r.network.Now()) {
			r.writeSave(p)
		}
	}
}

func (r *run) noteCues(p *player, cues []play.Cue) {
	for _, cue := range cues {
		switch leads := func() bool { return p == r.lead() }; {
		case cue.Kind == play.Wiped && leads():
			r.Wipes++
			r.noteWipe()
		case cue.Kind == play.Ended && leads():
			if r.Endings++; cue.Ending.Outcome == play.Lost {
				r.noteWipe()
			}
		case cue.Kind == play.ModeChanged && p.peer.World().OpenGallery() != 0 && leads():
			r.Galleries++
		case cue.Kind == play.RoomMet && leads():
			r.Rooms.Met++
		case cue.Kind == play.RoomSolved && leads():
			r.Rooms.Solved++
		}
	}
}

func (r *run) noteWipe() {
	if r.AllWipes++; r.Floor%content.FloorsPerBiome != 0 {
		r.FloorWipes++
	}
}

// entropy returns a random stream that no other process of the run has.
func (r *run) entropy() io.Reader {
	r.started++
	var seed [32]byte
	binary.LittleEndian.PutUint64(seed[:], r.Options.Seed)
	binary.LittleEndian.PutUint64(seed[8:], uint64(r.started))
	return rand.NewChaCha8(seed)
}

// browse stands in for mDNS: now and then, each host hears of the others.
func (r *run) browse() {
	r.browseAt = r.network.Now() + peer.BrowseEvery
	hosts := r.those(func(p *player) bool { return p.playing() && p.node.Awake() && p.peer.Room().IsHost() })
	for _, a := range hosts {
		for _, b := range hosts {
			if a != b && a.peer.MayHaveSplit() {
				a.peer.Apply(input.Meet{Addr: b.node.Addr})
			}
		}
	}
}

// start runs a player's game, which joins anyone who is playing or else opens the room.
func (r *run) start(p *player) error {
	former := p.node
	if former != nil && r.Options.Faults && r.dice.IntN(3) == 0 {
		if err := r.playElsewhere(p); err != nil {
			return err
		}
	}
	p.node, p.books, p.autosave = r.network.Add(), books{}, peer.Autosave{}
	if former != nil {
		p.node.Identity = former.Identity
	}
	if former != nil && r.dice.IntN(2) == 0 {
		p.node.Addr = former.Addr // the usual port was free again
	}
	config := peer.Config{
		Pack: r.Pack, Hero: p.save.hero, Token: p.token, Network: p.node,
		Identity: p.node.Identity, Door: room.Door{Open: true},
		Seed: r.Options.Seed + uint64(p.index)<<32, Entropy: r.entropy(),
		Autoplay: true, Style: bot.Style{
			Reaction: tick.Of(r.Reaction), NoSkills: r.NoSkills, Heedless: r.Heedless, Relics: r.Relics,
		},
		Log:     slog.New(timed{r.Log, r.network}).With("player", p.save.hero.Name),
		Witness: func(e messenger.Event) { r.witness(p, e) },
	}
	r.prepare(p, &config)
	p.peer = peer.New(config)
	p.node.Listener = door{peer.Links(p.peer.Apply), r, p}
	p.peer.Apply(input.Time(r.network.Now()))
	if others := r.those((*player).playing); len(others) > 0 {
		p.peer.Apply(input.Join{Addr: others[r.dice.IntN(len(others))].node.Addr})
		return nil
	}
	// Anyone still knocking at the old room's door gives up on it.
	for _, other := range r.players {
		if other != p {
			r.stop(other)
		}
	}
	bots, place := 0, play.CampBefore(max(1, r.From))
	if r.Options.Faults {
		bots = r.dice.IntN(2)
		place.Camp = r.Mode != mode.Dungeon || r.dice.IntN(3) == 0 // at a camp, bots soon sell what fills their bags
	}
	if r.Boss > 0 {
		place = r.bossFloor()
	}
	rules := play.Rules{Difficulty: r.Difficulty, Vows: r.Vows, Lessons: p.save.hero.New && r.Floors == 0}
	open := input.Open{Run: play.Run{Seed: r.Options.Seed, Place: place, Rules: rules}, Bots: bots, Mode: r.Mode}
	if roll := modes.All[r.Mode].SimRules; roll != nil {
		open.Rules = roll(r.dice)
	}
	if p.save.run != nil {
		return r.hostOn(p, open)
	}
	return p.peer.Try(open)
}

func (r *run) stop(p *player) {
	if p.peer != nil {
		r.Reports = append(r.Reports, p.peer.Report())
		p.noteGold()
		if entered := p.peer.World().Own() != 0; entered && !p.node.Dead() {
			r.writeSave(p)
		}
		p.account.crashed()
		p.node.Kill()
		p.peer = nil
	}
}

func (r *run) those(pass func(*player) bool) []*player {
	return slices.DeleteFunc(slices.Clone(r.players), func(p *player) bool { return !pass(p) })
}

// timed stamps log lines with the virtual clock.
type timed struct {
	slog.Handler
	network *virtual.Network
}

func (t timed) Handle(ctx context.Context, line slog.Record) error {
	line.Time = time.Unix(0, 0).UTC().Add(t.network.Now())
	return t.Handler.Handle(ctx, line)
}

func (t timed) WithAttrs(attrs []slog.Attr) slog.Handler {
	return timed{t.Handler.WithAttrs(attrs), t.network}
}
