// Package owner thinks for the enemies that this peer owns, and settles the hits on them.
// An enemy belongs to the peer whose hero it is after, so that hero sees its moves with no delay.
package owner

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/pick"
	"lanternfall/game/tick"
)

const (
	dashRecovery    = tick.Second / 2
	thriving        = 3 // health a second, on floor 1
	dummyMendsAfter = 5 * tick.Second
)

// Owner is the role of one who owns enemies.
type Owner struct {
	world *state.State
	send  func(...event.ByOwner)
}

// New returns the role. An event that it sends has run by the time that send returns.
func New(world *state.State, send func(...event.ByOwner)) *Owner {
	return &Owner{world: world, send: send}
}

// Tick is an enemy's turn, if it is this peer's. Effect is what its ailments come to, and lasting those that go on.
func (o *Owner) Tick(e *enemy.Enemy, effect *content.Modifiers, lasting content.Ailments) {
	if !o.world.Owns(e) || o.world.Dormant(e) {
		return
	}
	if o.outlivesBoss(e) {
		o.sendResult(e, enemy.Hit{}, enemy.Result{Damage: e.Facts.Health})
	}
	o.suffer(e, effect, lasting)
	o.weighThreat(e)
	// Weighing threat may have handed it over.
	if o.world.Owns(e) && !effect.Stuns && e.Facts.Health > 0 {
		o.think(e, effect)
	}
}

// due reports whether it is an enemy's turn for something done at intervals.
// Enemies take turns, so that a full floor costs little.
func (o *Owner) due(e *enemy.Enemy, every tick.Count) bool {
	return (o.world.Clock+tick.Count(e.Facts.ID))%every == 0
}

// suffer sends what ailments, the ground and time do to an enemy, as results with no hit.
func (o *Owner) suffer(e *enemy.Enemy, effect *content.Modifiers, lasting content.Ailments) {
	var hit enemy.Hit
	if o.due(e, tick.Second) {
		regen, tile := effect.Regen, o.world.Ground.Terrain.At(e.Pos)
		if tile == e.Species.Thrives {
			regen += thriving
		}
		if tile == floor.Embers && e.Awake() {
			hit.Ailments = o.world.Catalogue.Underfoot(tile)
		}
		hit.Raw = -o.world.Scale().Of(regen)
	}
	e.Mind.Unhurt++
	if e.Species.Dummy && e.Mind.Unhurt == dummyMendsAfter {
		hit.Raw = -e.Facts.MaxHealth
	}
	over := e.Facts.Ailments &^ lasting
	if hit == (enemy.Hit{}) && over == 0 {
		return
	}
	result := o.withstand(e, hit)
	result.Ended |= over
	if result != (enemy.Result{}) {
		o.sendResult(e, hit, result)
	}
}

func (o *Owner) sendResult(e *enemy.Enemy, hit enemy.Hit, result enemy.Result) {
	o.send(&event.Result{Enemy: e.Facts.ID, Attacker: hit.Attacker, Hit: hit.ID, At: e.Pos, Result: result})
}

// SettleHits is the second step of damage, for every kept hit on an enemy that this peer owns now.
func (o *Owner) SettleHits() {
	for _, hit := range slices.Clone(o.world.Hits) {
		if e := o.world.Enemy(hit.Enemy); e != nil && o.world.Owns(e) && e.Facts.Health != 0 {
			o.settleHit(e, hit)
		}
	}
}

func (o *Owner) settleHit(e *enemy.Enemy, hit enemy.Hit) {
	attacker := o.world.Hero(hit.Attacker)
	if attacker != nil && hit.Raw > 0 && e.Turns(o.world.Catalogue, attacker.Status.Pos) {
		hit.Raw = max(1, (100 - content.ShieldGuard).Of(hit.Raw))
	}
	o.sendResult(e, hit, o.withstand(e, hit))
	if hit.Push != 0 && e.Facts.Health > 0 && e.Species.Yields() {
		o.throw(e, o.world.Shove(e.Pos, hit.From, hit.Push))
	}
	e.Mind.Unhurt = 0
	if attacker := o.world.Hero(hit.Attacker); attacker != nil && attacker.Seated() {
		if !e.Awake() || hit.Threat > int(slices.Max(e.Mind.Threat[:])) {
			e.Mind.ReportIn = 0 // a taunt should not wait for the next report
		}
		e.Mind.Threat.Raise(attacker.Seat, hit.Threat)
	}
}

// BuryDead sends the death of each of this peer's enemies that has no health left.
// An enemy's last act leaves chores that need it to be there still, so doChores is called before it goes.
func (o *Owner) BuryDead(doChores func()) {
	for {
		e := pick.First(o.world.Enemies, func(e *enemy.Enemy) bool { return e.Facts.Health <= 0 && o.world.Owns(e) })
		if e == nil {
			return
		}
		if last := e.Species.OnDeath; last != nil {
			o.send(&event.EnemyAction{
				Execute: last.Execute, Who: e.Facts.ID, Origin: e.Pos, Aim: e.Pos, Power: e.Facts.Power,
			})
			doChores()
		}
		o.send(&event.Death{Enemy: e.Facts.ID, At: e.Pos})
	}
}

// land puts an enemy down somewhere else, which ends its move and takes it a moment to get over.
func (o *Owner) land(e *enemy.Enemy, at floor.Point) { o.setDown(e, event.Animate{At: at}) }

// throw is land for an enemy that did not mean to go. Its warnings go with it.
func (o *Owner) throw(e *enemy.Enemy, to floor.Point) {
	o.setDown(e, event.Animate{At: to, Thrown: true})
}

func (o *Owner) setDown(e *enemy.Enemy, landing event.Animate) {
	o.world.Lift(e)
	o.world.Crowd.Add(landing.At)
	landing.Enemy, landing.Facing = e.Facts.ID, e.Facing
	o.send(&landing)
	e.Mind.RestFor = dashRecovery
}

func (o *Owner) animate(e *enemy.Enemy, a enemy.Animation, at floor.Point, facing floor.Dir) {
	o.send(&event.Animate{Enemy: e.Facts.ID, Animation: a, At: at, Facing: facing})
}
