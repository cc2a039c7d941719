// Package peer is one player's whole game: a room, the dungeon and the other modes in it, chat,
// and the bots that it runs. It is a pure state machine, which the real game
// and the simulator both drive: all that goes in is an [input.Input].
package peer

import (
	"cmp"
	"encoding/binary"
	"io"
	"log/slog"
	"math/rand/v2"
	"slices"
	"time"

	"lanternfall/game/internal/bot"
	"lanternfall/game/internal/dungeon"
	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/modes"
	"lanternfall/game/mode/studio"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// Config is who a peer is and what it runs on.
type Config struct {
	Pack    *pack.Pack
	Hero    play.Record
	Doll    []dotlog.Dot
	Token   room.Token
	Network room.Network
	// Identity, Door and Visitor are as in [room.Config].
	Identity room.Identity
	Door     room.Door
	Visitor  *room.Visitor
	// Seed feeds what this peer decides by chance.
	Seed uint64
	// Entropy names items and rooms. No two peers may read the same bytes.
	Entropy io.Reader
	// Autoplay has a bot play this peer's hero, in the given Style.
	Autoplay bool
	Style    bot.Style
	Log      *slog.Logger
	// Witness, if set, sees each event before it runs.
	Witness func(messenger.Event)
}

// Peer is one player's game. It is not safe for concurrent use.
type Peer struct {
	config  Config
	room    *room.Room
	world   *dungeon.World
	games   []mode.Game // by id
	mode    mode.ID     // the one that the room is playing
	inRun   bool        // the room has been in the dungeon during this stay
	studio  *studio.Game
	chat    chat
	evening evening
	act     play.Act // of the boss's fight, at the last tick
	bots    map[play.Instance]*bot.Bot
	glance  play.View // reused for every bot

	now, owed   time.Duration
	ticks       tick.Count
	mostPlayers int
	cues        []play.Cue
}

// New returns a peer that is in no room. Give it an input.Open or an input.Join.
func New(config Config) *Peer {
	config.Pack = new(*config.Pack) // its own, which it shares with its games, and changes for that of a room it joins
	p := &Peer{config: config, bots: map[play.Instance]*bot.Bot{}, owed: tick.Length / 2}
	p.room = room.New(room.Config{
		Name: config.Hero.Name, Token: config.Token, Version: version(config.Pack), NewKey: p.newKey,
		Identity: config.Identity, Door: config.Door, Visitor: config.Visitor, Played: p.played, Log: config.Log,
	}, config.Network, (*roomAdapter)(p))
	p.world = dungeon.New(dungeon.Config{
		Catalogue: config.Pack.Catalogue, Room: p.room, Log: config.Log, Witness: config.Witness,
		Dice: rand.NewPCG(config.Seed, 0), GUIDs: config.Entropy,
	})
	p.games = []mode.Game{mode.Dungeon: dungeonGame{peer: p}}
	for _, m := range modes.All[1:] {
		p.games = append(p.games, m.New(p.tableFor(mode.ID(len(p.games)))))
	}
	p.studio = p.games[studio.ID].(*studio.Game)
	return p
}

func version(p *pack.Pack) room.Version {
	return room.Version{Protocol: room.Protocol, Content: p.Catalogue.Revision, Digest: p.Digest()}
}

func (p *Peer) newKey() (key room.Key) {
	if err := binary.Read(p.config.Entropy, binary.LittleEndian, &key); err != nil {
		panic(err) // neither the system's source nor a seeded one can fail
	}
	return key
}

// played counts how far the run has got, so that of two equal sides of a split the one that played on stays.
func (p *Peer) played() int { return p.world.Tally.Kills + p.world.Tally.Deepest }

// Room is what may be read of a peer's room.
type Room interface {
	Self() room.PlayerID
	Roster() room.Roster
	IsHost() bool
	Asking() bool
	Knocking() (host string, waiting bool)
	Knocks() []room.Knock
	Err() error
}

// Room returns the room as it is now.
func (p *Peer) Room() Room { return p.room }

// Playing reports whether the peer is in a room.
func (p *Peer) Playing() bool { return p.room.Self() != 0 && p.room.Err() == nil }

// BrowseEvery is how often a host that MayHaveSplit should look on the LAN for other sides of its room.
const BrowseEvery = 10 * time.Second

// MayHaveSplit reports whether this peer hosts a room that has lost a member, now or earlier.
func (p *Peer) MayHaveSplit() bool {
	roster := p.room.Roster()
	return p.room.IsHost() && int(roster.Next)-1 > len(roster.Members)
}

// View fills v with what the player can see.
func (p *Peer) View(v *play.View) { p.world.View(p.world.Own(), v) }

// TakeCues returns what happened since the last call.
func (p *Peer) TakeCues() []play.Cue {
	cues := slices.Concat(p.cues, p.world.TakeCues())
	p.cues = nil
	return cues
}

// Hero returns the player's hero as it is now.
func (p *Peer) Hero() play.Record {
	if record, ok := p.world.Record(); ok {
		record.Name = p.config.Hero.Name // the room may have numbered it
		return record
	}
	return p.config.Hero
}

// Run returns where the party is, and what made the floor.
func (p *Peer) Run() play.Run { return p.world.Run() }

// Snapshot returns the whole game, as a newcomer would be sent it.
func (p *Peer) Snapshot() []byte { return (*roomAdapter)(p).Snapshot() }

// World opens the dungeon to the simulator's checks.
func (p *Peer) World() *dungeon.World { return p.world }

// Doll returns the log of the player's own doll.
func (p *Peer) Doll() dotlog.Picture { return p.studio.Portraits.Own() }

// Dolls returns the room's dolls.
func (p *Peer) Dolls() []studio.Doll {
	dolls := p.studio.Portraits.All()
	for i, doll := range dolls {
		if name, _ := p.world.HeroOf(doll.ID); name != "" {
			dolls[i].Name = name // the hero may have been renamed since its player joined
		}
	}
	return dolls
}

// Addons returns the packs that the room plays with.
func (p *Peer) Addons() []pack.Addon { return p.config.Pack.Addons }

// Board returns the logs of the studio's board.
func (p *Peer) Board() []studio.Doll { return p.studio.Board() }

// Banners returns those that hang in town.
func (p *Peer) Banners() []studio.Banner { return p.studio.Banners() }

// Member is a line of the roster.
type Member struct {
	room.Presence
	HeroSeat play.Seat
	Host     bool
	// Stars are its score for the evening.
	Stars int
}

// Members returns everyone in the room, with names that are safe to show.
func (p *Peer) Members() []Member {
	var members []Member
	for i, presence := range p.room.Presences() {
		m := Member{Presence: presence, Host: i == 0, Stars: p.evening.stars(presence.Pass)}
		m.Name, m.HeroSeat = p.identify(presence.Member)
		members = append(members, m)
	}
	return members
}

// identify returns what to call a member, and its hero's seat.
func (p *Peer) identify(m room.Member) (string, play.Seat) {
	name, seat := p.world.HeroOf(m.ID)
	return cmp.Or(name, play.CleanName(m.Name)), seat
}

// Report is a peer's counts.
type Report struct {
	Players        int `json:"players"`
	HostChanges    int `json:"host_changes"`
	Rejoins        int `json:"rejoins"`
	Floor          int `json:"floor"`
	Kills          int `json:"kills"`
	EventsSent     int `json:"events_sent"`
	EventsApplied  int `json:"events_applied"`
	EnemyHandovers int `json:"enemy_handovers"`
	Checks         int `json:"checks"`
	Desyncs        int `json:"desyncs"`
	DotsApplied    int `json:"dots_applied"`
	DotResends     int `json:"dot_resends"`
	HideRounds     int `json:"hide_rounds"`
	HidePlayed     int `json:"hide_played"`
	// HideScores is a digest of the scores of the last round.
	HideScores    wire.Digest `json:"hide_scores,string"`
	FramesRefused int         `json:"frames_refused"`
	PayloadBytes  int         `json:"payload_bytes"`
	// DrawRounds and DrawScores are for Draw it what HideRounds and HideScores are for hide-and-seek.
	DrawRounds int         `json:"draw_rounds"`
	DrawScores wire.Digest `json:"draw_scores,string"`
	Packs      []string    `json:"packs"`
}

// Report returns the counts so far.
func (p *Peer) Report() Report {
	r, w, s := p.room.Stats(), p.world.Stats(), p.studio.Portraits.Stats()
	hiding, drawing := p.games[hide.ID].Score(), p.games[draw.ID].Score()
	return Report{
		HideRounds: hiding.Rounds, HidePlayed: hiding.Played, HideScores: hiding.Last,
		DrawRounds: drawing.Rounds, DrawScores: drawing.Last, Packs: p.config.Pack.Names(),
		Players: p.mostPlayers, HostChanges: r.HostChanges, Rejoins: r.Rejoins, Floor: p.Run().Place.Depth,
		Kills:      w.Kills,
		EventsSent: w.EventsSent, EventsApplied: w.EventsApplied, EnemyHandovers: w.Handovers,
		Checks: w.Checks, Desyncs: w.Desyncs, DotsApplied: s.DotsApplied, DotResends: s.Resends,
		FramesRefused: r.Refused, PayloadBytes: r.PayloadBytes,
	}
}
