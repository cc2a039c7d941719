package state

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/deal"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/play"
)

// Notice is news from a step, which the roles hear before the next step runs.
// A role may change what it alone keeps, such as its heroes' statuses, but sends nothing until the batch has run.
type Notice interface{ isNotice() }

// Chore is work that may send events, and so waits until the whole batch has run.
type Chore interface{ isChore() }

type (
	notice struct{}
	chore  struct{}
)

func (notice) isNotice() {}
func (chore) isChore()   {}

// Deed is a step of the catalogue that one peer carries out for everyone.
type Deed struct {
	content.Step
	Origin, Aim floor.Point
}

// The notices.
type (
	// HeroDeed is a deed that changes only a hero's status.
	HeroDeed struct {
		notice
		Hero *hero.Hero
		Deed
	}
	// Earned is experience and gold for every hero with a seat.
	Earned struct {
		notice
		XP, Gold int
	}
	// Slain is an enemy's death, for which the heroes are rewarded.
	Slain struct {
		notice
		Enemy *enemy.Enemy
	}
	// Paid is the gold of a trade.
	Paid struct {
		notice
		Hero *hero.Hero
		Gold int
	}
	// Gained is an item that has come into a bag.
	Gained struct {
		notice
		Hero *hero.Hero
		Item *item.Item
	}
	// Lost is an item that has left a bag.
	Lost struct {
		notice
		Hero *hero.Hero
		Item *item.Item
		// Wiped is true if a wipe took it.
		Wiped bool
	}
	// Dealt is any change that a host has made to a person's things.
	Dealt struct {
		notice
		Hero *hero.Hero
		Deal deal.Deal
	}
	// Wounded is harm that a hero took.
	Wounded struct {
		notice
		Hero  *hero.Hero
		Wound play.Wound
	}
	// HealerNoticed is a heal, which draws enemies to whoever gave it.
	HealerNoticed struct {
		notice
		Seat   play.Seat
		Amount int
	}
	// AttackLaunched is a new attack object.
	AttackLaunched struct{ notice }
	// SeatsChanged is a change in who plays which hero.
	SeatsChanged struct{ notice }
	// FloorLeft is the start of another floor.
	FloorLeft struct{ notice }
)

// The chores.
type (
	// HostDeed is a deed that changes the floor.
	HostDeed struct {
		chore
		Deed
		Hero   *hero.Hero // whom it acts on, or nil
		Target play.Instance
	}
	// EnemyDeed is a deed of an enemy, for its owner.
	EnemyDeed struct {
		chore
		Enemy play.Instance
		Deed
	}
	// Healing restores a share of a hero's full health.
	Healing struct {
		chore
		Hero  *hero.Hero
		Share content.Percent
	}
	// Occasion is a moment that a hero's rules may be waiting for.
	Occasion struct {
		chore
		Hero  *hero.Hero
		When  content.Trigger
		Enemy *enemy.Enemy
	}
	// PauseAsked is a hero's wish to stop or start time.
	PauseAsked struct {
		chore
		Hero play.Instance
		On   bool
	}
	// SeatAsked is a hero's wish to play or to watch.
	SeatAsked struct {
		chore
		Hero *hero.Hero
		Sit  bool
	}
)

func (s *State) notify(n Notice) { s.notices = append(s.notices, n) }

// NextNotice takes the oldest notice, or returns nil.
func (s *State) NextNotice() Notice { return shift(&s.notices) }

// Later adds a chore.
func (s *State) Later(c Chore) { s.chores = append(s.chores, c) }

// NextChore takes the oldest chore, or returns nil.
func (s *State) NextChore() Chore { return shift(&s.chores) }

// HasChores reports whether any chore waits.
func (s *State) HasChores() bool { return len(s.chores) > 0 }

func shift[T any](queue *[]T) (head T) {
	if len(*queue) > 0 {
		head, *queue = (*queue)[0], (*queue)[1:]
	}
	return head
}
