// Package state is one peer's copy of the dungeon: its facts, the questions that
// can be asked of them, and the steps by which events change them.
//
// Nothing here sends an event or rolls dice, so peers that run the same events
// have the same facts. When a step needs a role to act, it leaves a Notice or a Chore.
package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/fixture"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/mark"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// Ground is the host's facts, but for those of heroes.
type Ground struct {
	Epoch room.Epoch `json:"places"`
	Place play.Place `json:"place"`
	Seed  uint64     `json:"seed"`
	Rules play.Rules `json:"rules"`
	Burnt int        `json:"burnt"` // wicks
	// Begun is false while a floor is still arriving.
	Begun  bool `json:"begun"`
	Paused bool `json:"-" cbor:"paused"`
	// Waits is true while a run that has been taken up again is paused, until any player acts.
	Waits     bool               `json:"-" cbor:"waits"`
	Countdown play.Countdown     `json:"countdown"`
	Terrain   floor.Map          `json:"terrain"`
	Fixtures  []*fixture.Fixture `json:"fixtures"`
	Store     item.Store         `json:"store"`
	Lantern   play.Lantern       `json:"lantern"`
	Path      play.Path          `json:"path"`
	Arena     play.Arena         `json:"arena"`
	Room      play.RoomFacts     `json:"room"`
}

// Facts is all that a snapshot carries, but for the attack objects.
type Facts struct {
	Ground  Ground          `json:"ground"`
	Heroes  []*hero.Hero    `json:"heroes"`
	Enemies []*enemy.Enemy  `json:"enemies"`
	Slain   []play.Instance `json:"slain"` // on this floor

	// Work that waits for its writer. Every peer keeps it, in case it becomes that writer.
	Hits     []enemy.Hit     `json:"hits"`
	Requests []Request       `json:"requests"`
	Corpses  []Corpse        `json:"corpses"`
	Spent    []play.Instance `json:"spent"`
	Errands  []Errand        `json:"errands"`

	Receiver messenger.Receiver `json:"-" cbor:"receiver"`
	Deals    int                `json:"deals"` // logged so far, for all heroes
	LeavesIn tick.Count         `json:"leaves_in"`
	Seen     floor.Mask         `json:"seen"`
	Tally    play.Tally         `json:"tally"`
	CameAt   tick.Count         `json:"came_at"` // the tally's time when the party came to this floor
	Trail    play.Trail         `json:"trail"`
	Dealings Dealings           `json:"dealings"`

	Marks []*mark.Mark `json:"marks"`
	// How long the fight has been in its act, and the boss open or not.
	ActFor  tick.Count `json:"act_for"`
	OpenFor tick.Count `json:"open_for"`
}

// Request asks the host to move an item into a bag, or onto the ground if To is zero.
type Request struct {
	_     struct{}      `cbor:",toarray"`
	ID    play.Instance `json:"id"`
	Hero  play.Instance `json:"hero"`
	Item  play.Instance `json:"item"`
	To    play.Instance `json:"to"`
	Pos   floor.Point   `json:"pos"`
	Trade bool          `json:"trade"` // Item is a stall to buy from, or a thing to sell
	// Meeting, if set, is what the hero asks for an option of. Item is then what that takes.
	Meeting  play.Instance `json:"meeting"`
	Option   int           `json:"option"`
	WeaponOf content.ID    `json:"weapon_of"` // the job whose first weapon is asked for, or zero
	Kit      bool          `json:"kit"`
}

// Corpse is a death whose loot the host has yet to draw.
type Corpse struct {
	_       struct{}      `cbor:",toarray"`
	ID      play.Instance `json:"id"`
	Species content.ID    `json:"species"`
	Elite   content.ID    `json:"elite"`
	Pos     floor.Point   `json:"pos"`
}

// State is the facts, with what this peer has worked out from them.
type State struct {
	Facts
	Attacks attack.Pool

	Catalogue *content.Catalogue
	Roster    func() room.Roster
	Self      room.PlayerID
	Clock     tick.Count
	// Kills and Handovers count those that this peer has seen.
	Kills, Handovers int

	Sight    Sight // as at the last Look
	Finder   floor.Finder
	Crowd    floor.Mask // tiles with a body on them
	markPool mark.Pool
	census   census
	optics   optics
	stock    stock

	parts   []byte // of a fact that spans several events
	notices []Notice
	chores  []Chore
	cues    []play.Cue
	calls   []play.HeroCall
}

// New returns a state with nothing in it.
func New(cat *content.Catalogue, roster func() room.Roster) *State {
	s := &State{Catalogue: cat, Roster: roster}
	s.recount()
	s.terrainChanged()
	return s
}

// BeginTick moves the clocks on, and brings sight and the crowd up to date.
func (s *State) BeginTick() {
	s.Clock++
	if !s.Ground.Place.Camp {
		s.Tally.Time++
		partOf(s, s.Hero(s.Ground.Lantern.Bearer)).Bore++
	}
	if s.Ground.Countdown != play.NotCalled {
		s.LeavesIn.Down()
		if s.Ground.Countdown == play.Counting && !voteIsOpen(s) {
			s.LeavesIn = min(s.LeavesIn, CountdownTime)
		}
	}
	s.ActFor++
	s.OpenFor++
	ageMarks(s)
	s.Look()
	s.GatherCrowd()
	s.cueTime()
}

// Cue adds to what this peer's player is shown.
func (s *State) Cue(c play.Cue) { s.cues = append(s.cues, c) }

// Tell is Cue for what only a hero's own player is shown.
func (s *State) Tell(h *hero.Hero, c play.Cue) {
	if s.IsOwn(h) {
		s.Cue(c)
	}
}

// TakeCues returns the cues since the last call.
func (s *State) TakeCues() []play.Cue {
	cues := s.cues
	s.cues = nil
	return cues
}
