package state

import (
	"errors"
	"maps"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// The two reasons for which an event is refused.
var (
	ErrNotTheirs = errors.New("not its sender's to send")
	ErrBadFields = errors.New("impossible fields")
)

// Call is an event as its steps see it.
type Call struct {
	content.Step // the one that is running
	Main, Target Object
	Stale        bool // it was sent on an earlier floor
	sender       room.PlayerID
	packed       messenger.Event
}

// NewCall finds the two objects that an event names.
func (s *State) NewCall(packed messenger.Event, sender room.PlayerID) *Call {
	return &Call{Main: s.Find(packed.Main), Target: s.Find(packed.Target), sender: sender, packed: packed}
}

// id is the number of the object that the event makes.
func (c *Call) id() play.Instance { return c.packed.Instance() }

// Allowed is the one-writer rule. Writers change only by events that every peer runs in the same order.
func (c *Call) Allowed(by content.Writer, host room.PlayerID) bool {
	playsMain := c.Main.Hero != nil && c.Main.Hero.Peer == c.sender
	switch by {
	case content.ByHost:
		return c.sender == host
	case content.ByOwner:
		return c.Main.Enemy != nil && c.Main.Enemy.Facts.Owner == c.sender
	case content.ByAttacker:
		return playsMain || c.packed.Main == 0
	default:
		return playsMain
	}
}

// CountCue notes that an enemy's move has got one cue further, if the script is its next.
func (c *Call) CountCue(script *content.Script) {
	e := c.Main.Enemy
	if e == nil {
		return
	}
	if move := e.Move(); move != nil && e.Facts.Cued < len(move.Beats) && script == &move.Beats[e.Facts.Cued].Script {
		e.Facts.Cued++
	}
}

// Step is what a verb does on every peer.
type Step struct {
	Run func(*State, *Call) error
	// Lasting steps outlive the floor, so they run even when the rest of their event is dropped.
	Lasting bool
}

// on makes a step of a function that takes its event by name.
func on[E any, P interface {
	*E
	event.Event
}](run func(*State, *Call, P) error) Step {
	return Step{Run: func(s *State, c *Call) error {
		e := P(new(E))
		if !event.Decode(c.packed, e) {
			return ErrBadFields
		}
		return run(s, c, e)
	}}
}

// Steps returns every step by its verb.
func Steps(idea IdeaStep) map[content.Verb]Step {
	steps := contentSteps()
	maps.Copy(steps, engineSteps(idea))
	return steps
}

// engineSteps are those that only scripts.toml names.
func engineSteps(idea IdeaStep) map[content.Verb]Step {
	return map[content.Verb]Step{
		"enter-floor":   on(enterFloor),
		"lay-terrain":   on(layTerrain),
		"begin-floor":   on(beginFloor),
		"make-fixture":  on(makeFixture),
		"set-fixture":   on(setFixture),
		"scorch":        on(scorch),
		"shift-tile":    on(shiftTile),
		"end-attack":    on(endAttack),
		"set-rules":     on(setRules),
		"request-pause": on(requestPause),
		"set-pause":     on(setPause),
		"set-countdown": on(setCountdown),

		"keep-part":           on(keepPart),
		"make-hero":           on(makeHero),
		"rename-hero":         on(renameHero),
		"request-weapon":      on(requestWeapon),
		"request-kit":         on(requestKit),
		"arrive":              on(arrive),
		"seat-hero":           on(seatHero),
		"forget-hero":         on(forgetHero),
		"request-seat":        on(requestSeat),
		"ping":                on(ping),
		"show-hurt":           on(showHurt),
		"raise-healer-threat": on(raiseHealerThreat),
		"show-relic":          on(showRelic),
		"note-theft":          on(noteTheft),

		"make-item":     on(makeItem),
		"request-move":  on(requestMove),
		"request-trade": on(requestTrade),
		"move-item":     on(moveItem),
		"remove-item":   on(removeItem),
		"deny-move":     on(denyMove),
		"pay":           on(pay),
		"clear-errand":  on(clearErrand),
		"clear-corpse":  on(clearCorpse),

		"request-option": on(requestOption),
		"note-answer":    on(noteAnswer),
		"temper-item":    on(temperItem),

		"make-enemy":      on(makeEnemy),
		"set-destination": on(setDestination),
		"set-animation":   on(setAnimation),
		"set-threat":      on(setThreat),
		"hand-over":       on(handOver),
		"take-enemy":      on(takeEnemy),
		"keep-hit":        on(keepHit),
		"settle-hit":      on(settleHit),
		"wound":           on(wound),
		"reward":          on(reward),
		"remove-enemy":    on(removeEnemy),

		"set-lantern":     on(setLantern),
		"request-lantern": on(requestLantern),
		"count-combo":     on(countCombo),
		"set-room":        on(setRoom),
		"make-arena":      on(makeArena),
		"set-fight":       on(idea.setFight),
		"ram":             on(ram),
		"make-mark":       on(makeMark),
		"pass-mark":       on(passMark),
	}
}

// EndBatch drops the parts of a fact that its batch did not finish.
func (s *State) EndBatch() { s.parts = nil }
