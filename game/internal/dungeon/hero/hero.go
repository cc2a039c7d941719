// Package hero is a hero's state and the figures that follow from it.
package hero

import (
	"errors"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// Hero is one hero, whoever plays it.
type Hero struct {
	Facts
	Status Status `json:"status"`
	// SafeGold is what it came to this floor with, and keeps if all fall.
	SafeGold int      `json:"safe_gold"`
	Deals    deal.Log `json:"deals"`
	// Unpacking is true from its arrival until it is seated. The items made meanwhile are its own, and no deals.
	Unpacking bool `json:"-" cbor:"-"`
	// Cued is its status when cues were last made of that, in the epoch CuedIn.
	Cued   Status     `json:"-" cbor:"-"`
	CuedIn room.Epoch `json:"-" cbor:"-"`

	// The newest status seen, so that an older one is ignored.
	heardFrom room.PlayerID
	heardSeq  room.Seq

	basis   basis
	figures *Figures
}

// Facts are what the host's events say of a hero.
type Facts struct {
	ID       play.Instance `json:"id"`
	Name     string        `json:"name"`
	Key      room.Pass     `json:"pass"`          // finds the hero again when its player returns
	Peer     room.PlayerID `json:"-" cbor:"peer"` // who writes its status; the host, for a bot
	Seat     play.Seat     `json:"seat"`
	Bot      bool          `json:"bot"`
	Away     bool          `json:"away"`     // its player has left the room
	Watching bool          `json:"watching"` // by choice
	// LeftFallen is true until the next floor for one who left while fallen, and so shares in a wipe.
	LeftFallen bool `json:"left_fallen"`
}

// Status is what only the hero's own peer writes. It travels apart from events.
type Status struct {
	_         struct{}         `cbor:",toarray"`
	Hero      play.Instance    `json:"hero"`
	Job       content.ID       `json:"job"`
	Pos       floor.Point      `json:"pos"`
	Facing    floor.Dir        `json:"facing"`
	Health    int              `json:"health"`
	XP        int              `json:"xp"`
	Gold      int              `json:"gold"`
	Picks     content.Picks    `json:"picks"`
	Camp      int              `json:"camp"` // the floor after the deepest camp reached
	Ailments  content.Ailments `json:"ailments"`
	Hands     [2]Hand          `json:"hands"` // right, then left
	Worn      play.Instance    `json:"worn"`
	Rescue    content.Percent  `json:"rescue"` // how far a friend has got with helping it up
	Ready     bool             `json:"ready"`
	Browsing  bool             `json:"-" cbor:"browsing"`
	Auto      bool             `json:"-" cbor:"auto"` // the computer plays it
	Relics    content.Draft    `json:"relics"`        // taken in this run
	Folk      content.Set      `json:"folk"`          // freed, in any run
	Vows      content.Set      `json:"vows"`          // earned, in any run
	Light     content.Lumens   `json:"light"`         // brought home, from all runs
	Explores  bool             `json:"explores"`
	Moth      play.Moth        `json:"moth"`
	Keepsakes content.Set      `json:"keepsakes"` // worn
}

// Check refuses a status that the rules could not have made.
func (s *Status) Check(cat *content.Catalogue) error {
	known := cat.Jobs.ByID(s.Job) != nil && cat.Allows(s.Relics) && s.Picks.Valid()
	placed := floor.Inside(s.Pos) && floor.Inside(s.Moth.Pos) && s.Facing <= floor.North && s.Camp <= play.MaxDepth
	inRange := min(s.Health, s.XP, s.Gold, int(s.Light)) >= 0 &&
		max(s.Health, s.XP, s.Gold, int(s.Light)) <= play.MaxFigure
	if !known || !placed || !inRange || s.Rescue < 0 || s.Rescue > 100 {
		return errors.New("impossible player status")
	}
	return nil
}

// Hear takes a status unless a newer one from the same peer has been taken.
func (h *Hero) Hear(s Status, from room.PlayerID, seq room.Seq) {
	if from != h.heardFrom || seq > h.heardSeq {
		h.Status, h.heardFrom, h.heardSeq = s, from, seq
	}
}

// Seated reports whether the hero is in the dungeon.
func (h *Hero) Seated() bool { return h.Seat != play.NoSeat }

// Standing reports whether the hero is in the dungeon and has not fallen.
func (h *Hero) Standing() bool { return h.Seated() && h.Status.Health > 0 }

// FoundGold is what a wipe would take.
func (h *Hero) FoundGold() int { return max(0, h.Status.Gold-h.SafeGold) }

// Slot returns where the status names the item in a slot of equipment.
func (s *Status) Slot(slot content.Slot) *play.Instance {
	if slot == content.Worn {
		return &s.Worn
	}
	return &s.Hands[slot-content.RightHand].Item
}

// Equipment returns the items in the right hand, in the left, and on the body.
func (s *Status) Equipment() [3]play.Instance {
	return [3]play.Instance{s.Hands[0].Item, s.Hands[1].Item, s.Worn}
}

// HasOn reports whether an item is equipped. The status of one who was away at a wipe may still name an item that it
// took, whose id has since gone to one of another kind.
func (s *Status) HasOn(id play.Instance, kind *content.Item) bool {
	return kind.Slot != content.Consumable && *s.Slot(kind.Slot) == id
}

// Equip puts an item in its slot, in place of what was there.
func (s *Status) Equip(id play.Instance, kind *content.Item) {
	if kind.Slot == content.Worn {
		s.Worn = id
	} else {
		s.Hands[kind.Slot-content.RightHand] = grasp(id, kind)
	}
}
