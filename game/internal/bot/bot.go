// Package bot is a computer player. It reads the view that a person's screen
// is drawn from, and answers with the intents that a keyboard sends.
package bot

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ThinkEvery is how often Decide should be called.
const ThinkEvery tick.Count = 3

const (
	fightRadius  = 8
	lootRadius   = 7
	escapeSteps  = 4
	lowHealth    = content.Percent(35)
	hurtHealth   = content.Percent(60)
	restedHealth = content.Percent(75)
	longestRest  = 20 * tick.Second // something unseen may be keeping it from healing
	usualReflex  = tick.Second / 3
	healingReach = 3
)

// Style is how well a bot plays. The zero value is a sound companion.
type Style struct {
	// Reaction is how long it takes to notice a marked tile, an enemy or its own wounds.
	Reaction tick.Count
	NoSkills bool
}

// Bot plays one hero.
type Bot struct {
	style  Style
	finder floor.Finder
	view   *play.View
	foes   []*play.Enemy
	// How long it has had enemies in sight, has been badly hurt, and has wanted a rest.
	alertFor, hurtFor, wearyFor tick.Count
}

// New returns a bot.
func New(style Style) *Bot {
	if style.Reaction == 0 {
		style.Reaction = usualReflex
	}
	return &Bot{style: style}
}

// choice is an intent, or nil if a rule has nothing to say.
type choice = *play.Intent

// Decide returns what to do now: the choice of the first rule that makes one.
func (b *Bot) Decide(v *play.View) (in play.Intent, ok bool) {
	if v.Watching() || v.Loading || v.Paused {
		return in, false
	}
	b.observe(v)
	for _, rule := range []func() choice{b.crawl, b.dodge, b.survive, b.rescue, b.fight, b.equip, b.grow, b.makeCamp, b.travel} {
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
		if !e.Species.Dummy && floor.Within(v.Me.Pos, e.Pos, fightRadius) && (e.After != play.NoSeat || v.Terrain.InLine(v.Me.Pos, e.Pos)) {
			b.foes = append(b.foes, e)
		}
	}
	count := func(since *tick.Count, holds bool) {
		if *since += ThinkEvery; !holds {
			*since = 0
		}
	}
	if len(b.foes) > 0 {
		b.alertFor = min(b.alertFor+ThinkEvery, b.style.Reaction)
	} else {
		b.alertFor.Down() // slowly, or an enemy that flits in and out of sight is never noticed
	}
	count(&b.hurtFor, below(&v.Me.Hero, lowHealth))
	count(&b.wearyFor, b.weary())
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
		if floor.Within(at, e.Pos, radius) {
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

// dodge steps toward the nearest tile that is not marked.
func (b *Bot) dodge() choice {
	v := b.view
	var marked, bodies floor.Mask
	noticed := false
	for i := range v.Marks {
		if m := &v.Marks[i]; m.Threatens() && m.Age >= b.style.Reaction {
			marked.Add(m.Pos)
			noticed = noticed || m.Pos == v.Me.Pos
		}
	}
	if !noticed {
		return nil
	}
	for _, e := range v.Enemies {
		bodies.Add(e.Pos)
	}
	for _, f := range v.Fixtures {
		if f.Kind == play.Trap && !f.Spent {
			marked.Add(f.Pos)
		}
	}
	open := func(p floor.Point) bool { return v.Terrain.Walkable(p) && !bodies.Has(p) }
	var best choice
	least := escapeSteps
	for _, dir := range floor.Dirs() {
		if next := v.Me.Pos.Add(dir.Delta()); open(next) {
			for reach := range b.finder.Flood(next, open) {
				if reach.Steps >= least {
					break
				}
				if !marked.Has(reach.Point) {
					best, least = &play.Intent{Verb: play.Step, Dir: dir}, reach.Steps
				}
			}
		}
	}
	return best
}

func (b *Bot) survive() choice {
	me := &b.view.Me
	needy := b.friend(func(h *play.Hero) bool {
		return !h.Fallen() && below(h, hurtHealth) && floor.Within(me.Pos, h.Pos, healingReach)
	})
	if below(&me.Hero, hurtHealth) || needy != nil {
		if c := b.skill(content.Heal); c != nil {
			return c
		}
	}
	if b.hurtFor >= b.style.Reaction && len(b.foes) > 0 {
		return b.item(content.Heal)
	}
	return nil
}

func (b *Bot) rescue() choice {
	me := &b.view.Me
	fallen := b.friend((*play.Hero).Fallen)
	if fallen == nil {
		return nil
	}
	if c := b.item(content.Revive); c != nil && floor.Within(me.Pos, fallen.Pos, healingReach) {
		return c
	}
	if b.foesWithin(me.Pos, 1) > 0 && !floor.Within(me.Pos, fallen.Pos, 1) {
		return nil
	}
	return &play.Intent{Verb: play.Follow, Object: fallen.ID}
}

func (b *Bot) fight() choice {
	me := &b.view.Me
	if len(b.foes) == 0 || !slices.ContainsFunc(b.foes, func(e *play.Enemy) bool { return e.After != play.NoSeat }) && b.follows() {
		return nil // a companion lets its leader pick the fights
	}
	if b.alertFor < b.style.Reaction {
		return &play.Intent{Verb: play.Halt}
	}
	foe := slices.MinFunc(b.foes, func(x, y *play.Enemy) int { return b.urgency(x) - b.urgency(y) })
	lostSight := me.Doing == play.Attack && !slices.ContainsFunc(b.foes, func(e *play.Enemy) bool { return e.ID == me.Target })
	if lostSight && foe.After == play.NoSeat {
		return &play.Intent{Verb: play.Attack} // or it would dither between two round a corner
	}
	if foe.ID == me.Target {
		if c := b.strikeHard(foe); c != nil {
			return c
		}
	}
	return &play.Intent{Verb: play.Attack, Object: foe.ID}
}

// urgency is lower for the enemy to fight first.
func (b *Bot) urgency(e *play.Enemy) int {
	score := 2 * floor.Steps(b.view.Me.Pos, e.Pos)
	if e.ID == b.view.Me.Target {
		score -= 3
	}
	if e.Species.Boss {
		score += 6 // what it summons dies sooner
	}
	return score
}

func (b *Bot) strikeHard(foe *play.Enemy) choice {
	me := &b.view.Me
	beside := b.foesWithin(me.Pos, 1)
	chasesFriend := foe.After != play.NoSeat && foe.After != me.Seat
	switch {
	case beside > 0 && me.Weapon.Range > 2 && b.skill(content.Escape) != nil:
		return b.skill(content.Escape)
	case beside > 0 && (beside > 1 || chasesFriend || foe.Species.Boss) && b.skill(content.Protect) != nil:
		return b.skill(content.Protect)
	case b.skill(content.Harm) != nil:
		return b.skill(content.Harm)
	case foe.Species.Boss || b.foesWithin(foe.Pos, 2) >= 3:
		if c := b.item(content.Harm); c != nil {
			return c
		}
		return b.item(content.Protect)
	}
	return nil
}

// reaches reports whether an action would touch the target.
func (b *Bot) reaches(a *content.Action) bool {
	v := b.view
	target := v.Enemy(v.Me.Target)
	switch {
	case a.Purpose != content.Harm:
		return true
	case target == nil:
		return false
	case a.Range == 0:
		return floor.Within(v.Me.Pos, target.Pos, 1)
	default:
		return floor.Steps(v.Me.Pos, target.Pos) <= a.Range && v.Terrain.InLine(v.Me.Pos, target.Pos)
	}
}

func (b *Bot) skill(purpose content.Purpose) choice {
	me := &b.view.Me
	for slot, s := range me.Skills {
		if !b.style.NoSkills && s.Purpose == purpose && me.Cooldowns[slot] == 0 && b.reaches(&s.Action) {
			return &play.Intent{Verb: play.Cast, Slot: slot}
		}
	}
	return nil
}

func (b *Bot) item(purpose content.Purpose) choice {
	for _, it := range b.view.Me.Bag {
		if it.Kind.Slot == content.Consumable && it.Kind.Purpose == purpose && b.reaches(&it.Kind.Action) {
			return &play.Intent{Verb: play.Use, Object: it.ID}
		}
	}
	return nil
}
