// Package bot is a computer player. It reads the view that a person's screen
// is drawn from, and answers with the intents that a keyboard sends.
package bot

import (
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ThinkEvery is how often Decide should be called.
const ThinkEvery tick.Count = 3

const (
	fightRadius   = 8
	alarmRadius   = 11 // for an enemy that is awake
	lootRadius    = 7
	lowHealth     = content.Percent(35)
	hurtHealth    = content.Percent(60)
	restedHealth  = content.Percent(75)
	longestRest   = 20 * tick.Second // something unseen may be keeping it from healing
	longestStall  = 30 * tick.Second
	longestDither = 8 * tick.Second
	usualReflex   = tick.Second / 3
	healingReach  = 3
)

// Style is how well a bot plays. The zero value is a sound companion.
type Style struct {
	// Reaction is how long it takes to notice a marked tile, an enemy or its own wounds.
	// With zero it is usually quick, and now and then late.
	Reaction tick.Count
	NoSkills bool
	// Heedless bots only dodge red and attack. They use skills as those come,
	// and ignore footwork, the Lantern, party marks and the ideas of bosses.
	Heedless bool
	Relics   play.Picking
}

// Bot plays one hero.
type Bot struct {
	style    Style
	fallible bool // its reflex varies
	finder   floor.Finder
	view     *play.View
	foes     []*play.Enemy

	// How long it has had enemies in sight, has been badly hurt, and has wanted a rest.
	alertFor, hurtFor, wearyFor tick.Count
	poisedFor                   tick.Count // in a fight
	// stalledFor is how long the party has neither hurt an enemy nor seen new ground.
	stalledFor tick.Count
	progress   progress
	quarry     play.Instance // the enemy that it last went for, while that is known to live
	visit      visit
	detour     detour
	suppliesAt tick.Count // when it may next use up an item in attack
	feeding    bool       // the Lantern
	asksAt     tick.Count // when it may next ask for the Lantern
}

type progress struct {
	seen         floor.Mask
	stage        uint32
	dealt, kills int
}

// New returns a bot.
func New(style Style) *Bot {
	if style.Reaction == 0 {
		style.Reaction = usualReflex
		return &Bot{style: style, fallible: true}
	}
	return &Bot{style: style}
}

// View returns what the bot is deciding by.
func (b *Bot) View() *play.View { return b.view }

// Reaction returns how long it takes to notice something.
func (b *Bot) Reaction() tick.Count { return b.style.Reaction }

// choice is an intent, or nil if a rule has nothing to say.
type choice = *play.Intent

// Decide returns what to do now: the choice of the first rule that makes one.
func (b *Bot) Decide(v *play.View) (in play.Intent, ok bool) {
	if v.Loading || v.Paused {
		return in, false
	}
	if v.Watching() {
		return flit(v), !v.Camp && len(v.Heroes) > 0
	}
	b.observe(v)
	for _, rule := range []func() choice{
		b.crawl, b.dodge, b.survive, b.heedMarks, b.takeRelic, b.takePost, b.answerCalls, b.rescue,
		b.openBoss, b.fight, b.equip, b.grow, b.shop, b.meet, b.makeCamp,
		b.workRoom, b.tendLantern, b.pry, b.takeFork, b.travel,
	} {
		if c := rule(); c != nil {
			return *c, true
		}
	}
	return in, false
}

func (b *Bot) observe(v *play.View) {
	b.view, b.foes = v, b.foes[:0]
	for i := range v.Enemies {
		e := &v.Enemies[i]
		if e.Species.Boss && v.Arena.Exists() && v.Arena.Act != play.Fighting {
			continue
		}
		shutIn := v.Arena.ShutsIn(e.Pos)
		near := floor.Within(v.Me.Pos, e.Pos, fightRadius) && v.Terrain.InLine(v.Me.Pos, e.Pos)
		// A companion does not chase a runaway off into the dark.
		strays := b.follows() && !floor.Within(b.leader().Pos, e.Pos, alarmRadius) && !floor.Within(v.Me.Pos, e.Pos, 2)
		hunts := e.After != play.NoSeat && floor.Within(v.Me.Pos, e.Pos, alarmRadius)
		if hunts && !near && b.gatedOff(e) {
			b.spare(e)
			continue
		}
		threatens := !e.Species.Dummy && (near || hunts)
		if shutIn || threatens && !strays {
			b.foes = append(b.foes, e)
		}
	}
	count := func(since *tick.Count, holds bool) {
		*since += ThinkEvery
		if !holds {
			*since = 0
		}
	}
	if len(b.foes) > 0 {
		b.alertFor = min(b.alertFor+ThinkEvery, b.style.Reaction)
	} else {
		b.alertFor.Down() // slowly, or an enemy that flits in and out of sight is never noticed
	}
	count(&b.hurtFor, below(&v.Me.Hero, lowHealth))
	count(&b.poisedFor, v.Me.Poised && len(b.foes) > 0)
	count(&b.wearyFor, b.weary())
	now := progress{seen: v.Seen, kills: v.Tally.Kills, stage: v.Stage}
	for _, part := range v.Tally.Parts {
		now.dealt += part.Dealt
	}
	count(&b.stalledFor, now == b.progress && !b.follows() && !v.Arena.Act.Shut() && !b.atRoom())
	b.watchRoom()
	if now.kills != b.progress.kills || now.stage != b.progress.stage {
		b.quarry, b.wearyFor = 0, 0
	}
	b.progress = now
}

// spare stops going for an enemy.
func (b *Bot) spare(e *play.Enemy) {
	if b.quarry == e.ID {
		b.quarry = 0
	}
}

func below(h *play.Hero, share content.Percent) bool { return h.Health < share.Of(h.MaxHealth) }

// friend returns the nearest other hero that passes the test, or nil.
func (b *Bot) friend(pass func(*play.Hero) bool) (best *play.Hero) {
	me := &b.view.Me
	for i := range b.view.Heroes {
		h := &b.view.Heroes[i]
		if h.ID != me.ID && pass(h) && (best == nil || floor.Steps(me.Pos, h.Pos) < floor.Steps(me.Pos, best.Pos)) {
			best = h
		}
	}
	return best
}

func (b *Bot) foesWithin(at floor.Point, radius int) (n int) {
	for _, e := range b.foes {
		if floor.Within(at, e.Nearest(at), radius) {
			n++
		}
	}
	return n
}

func (b *Bot) crawl() choice {
	if !b.view.Me.Fallen() {
		return nil
	}
	if h := b.friend(func(h *play.Hero) bool { return !h.Fallen() }); h != nil {
		return &play.Intent{Verb: play.Follow, Object: h.ID}
	}
	return &play.Intent{Verb: play.Halt}
}
