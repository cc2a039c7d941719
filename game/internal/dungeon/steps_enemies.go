package dungeon

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

const (
	maxEnemies = 2048
	maxHits    = 4096
	// Ailments are this much shorter on an enemy for each hero after the first, or a party would never let it move.
	shorterPerHero content.Percent = 15
)

// makeEnemy serves the host's spawns and an owner's summons. The sender owns what it makes.
func (w *World) makeEnemy(c *call) error {
	health := int(c.Ints[1])
	e := &enemy.Enemy{Pos: c.pos, Facing: facingOf(c.Rotation), Facts: enemy.Facts{
		ID: c.Instance(), Kind: idOf(c.Ints[0]), Owner: c.sender, Epoch: 1,
		Health: health, MaxHealth: health, Power: int(c.Ints[2]), From: c.pos, Dest: c.pos,
	}}
	if err := e.Link(w.Catalogue); err != nil || len(w.Enemies) >= maxEnemies {
		return errBadFields
	}
	w.addEnemy(e)
	return nil
}

// setDestination starts a walk. Its first step is taken at once, since the owner sends it when one is due.
func (w *World) setDestination(c *call) error {
	e, from := c.main.enemy, floor.Point{X: int(c.Ints[0]), Y: int(c.Ints[1])}
	if !floor.Inside(from) {
		return errBadFields
	}
	w.crowd.Remove(e.Pos)
	e.Animate(enemy.Walking, from)
	e.Facts.Dest, e.Facts.Target = c.pos, c.Target
	e.Route = w.finder.Path(from, c.pos, w.Ground.Terrain.Plain)
	w.advance(e)
	return nil
}

func (w *World) setAnimation(c *call) error {
	e, animation := c.main.enemy, enemy.Animation(c.Ints[0])
	if !e.HasAnimation(animation) {
		return errBadFields
	}
	e.Animate(animation, c.pos)
	e.Facing = facingOf(c.Rotation)
	return nil
}

func isCue(e *enemy.Enemy, script *content.Script) bool {
	move := e.Move()
	return move != nil && e.Facts.Cued < len(move.Cues) && script == &move.Cues[e.Facts.Cued].Script
}

func (w *World) setThreat(c *call) error {
	e := c.main.enemy
	if e.Disguised() && c.Target != 0 {
		w.say(play.Bad, "The chest has teeth!")
	}
	e.Facts.Threat, e.Facts.Target = c.Ints, c.Target
	return nil
}

// handOver follows the threat table in the same batch. Between them they hold all of the enemy's state.
func (w *World) handOver(c *call) error {
	e := c.main.enemy
	if err := w.takeEnemy(c); err != nil {
		return err
	}
	e.Facts.Health, e.Facts.Ailments = int(c.Ints[2]), content.Ailments(c.Ints[3])
	if e.Pos != c.pos {
		e.Pos, e.Route = c.pos, nil
		if e.Facts.Animation == enemy.Walking {
			e.Route = w.finder.Path(c.pos, e.Facts.Dest, w.Ground.Terrain.Plain)
		}
	}
	return nil
}

func (w *World) takeEnemy(c *call) error {
	e, epoch := c.main.enemy, enemy.Epoch(c.Ints[1])
	if e == nil || epoch <= e.Facts.Epoch {
		return errBadFields
	}
	e.Pass(room.PlayerID(c.Ints[0]), epoch)
	w.stats.Handovers++
	return nil
}

// keepHit is run by every peer, since the enemy may be changing hands. A hit on the dead is dropped.
func (w *World) keepHit(c *call) error {
	if push := c.Ints[3]; len(w.Hits) >= maxHits || push < -floor.Width || push > floor.Width {
		return errBadFields
	}
	if c.target.enemy != nil {
		w.Hits = append(w.Hits, enemy.Hit{
			ID: c.Instance(), Enemy: c.Target, Attacker: c.Main,
			Raw: int(c.Ints[0]), Ailments: content.Ailments(c.Ints[1]), Threat: int(c.Ints[2]), Push: int(c.Ints[3]), From: c.pos,
		})
	}
	return nil
}

func (w *World) settleHit(c *call) error {
	w.Hits = slices.DeleteFunc(w.Hits, func(h enemy.Hit) bool { return h.ID == play.Instance(c.Ints[0]) })
	return nil
}

// wound is the third step of damage.
func (w *World) wound(c *call) error {
	e, damage := c.main.enemy, int(c.Ints[1])
	inflicted, ended := content.Ailments(c.Ints[2]), content.Ailments(c.Ints[3])
	phase := e.Phase()
	e.Facts.Health = min(max(0, e.Facts.Health-damage), e.Facts.MaxHealth)
	e.Facts.Ailments = e.Facts.Ailments&^ended | inflicted
	e.Timers.Start(w.Catalogue, inflicted, w.ailmentShare(e))
	if w.Catalogue.Effect(inflicted).Stuns {
		e.Animate(enemy.Idle, c.pos)
		w.breakAttacks(e)
	}
	switch {
	case damage > 0:
		w.cue(play.Cue{Kind: play.EnemyHurt, Pos: e.Pos, Amount: damage})
		if part := w.partOf(c.target.hero); !e.Species.Dummy {
			part.Dealt, part.Kills = part.Dealt+damage, part.Kills+int(flag(e.Facts.Health == 0))
		}
	case damage < 0:
		w.cue(play.Cue{Kind: play.Healed, Pos: e.Pos, Amount: -damage})
	}
	if now := e.Phase(); now > phase && e.Facts.Health > 0 && e.Species.Boss {
		w.cue(play.Cue{Kind: play.Speech, Name: e.Species.Name, Text: e.Species.Phases[now-2].Says})
	}
	return nil
}

// ailmentShare is how much of their usual time ailments last on an enemy.
func (w *World) ailmentShare(e *enemy.Enemy) content.Percent {
	share := 100 - shorterPerHero*content.Percent(max(0, w.partySize()-1))
	if e.Species.Boss {
		return share / 2
	}
	return share
}

func (w *World) breakAttacks(e *enemy.Enemy) {
	w.attacks.End(func(o *attack.Object) bool { return o.Maker == e.Facts.ID && o.Breakable && o.Pending() })
}

// reward gives experience and gold to every hero that this peer plays, wherever it stands.
func (w *World) reward(c *call) error {
	e, scale := c.main.enemy, w.scale()
	w.stats.Kills++
	w.Tally.Kills++
	w.cue(play.Cue{Kind: play.Slain, Pos: e.Pos, Look: e.Species.Look, Text: e.Species.Name + " is slain."})
	for _, p := range w.pilots {
		if p.Seated() {
			w.earn(p, scale.Of(e.Species.XP), scale.Of(e.Species.Gold))
			p.Status.Gold = min(p.Status.Gold+e.Stolen[p.Seat], play.MaxFigure)
			if floor.Within(p.Status.Pos, e.Pos, slayingReach) {
				w.later(func() { w.trigger(p, content.WhenSlaying) })
			}
		}
	}
	if e.Species.Boss {
		if w.Ground.Place.Depth == w.Catalogue.LastFloor() {
			w.Tally.Won = true
			w.say(play.Won, e.Species.Epitaph)
		} else {
			w.say(play.Good, e.Species.Epitaph)
		}
		w.say(play.Good, "The seal on the stairs melts away.")
	}
	return nil
}

func (w *World) removeEnemy(c *call) error {
	e := c.main.enemy
	w.breakAttacks(e)
	w.crowd.Remove(e.Pos)
	w.Enemies = slices.DeleteFunc(w.Enemies, func(o *enemy.Enemy) bool { return o == e })
	delete(w.census.byID, c.Main)
	w.Hits = slices.DeleteFunc(w.Hits, func(h enemy.Hit) bool { return h.Enemy == c.Main })
	w.Slain = append(w.Slain, c.Main)
	w.Corpses = append(w.Corpses, corpse{ID: c.Main, Species: e.Facts.Kind, Pos: c.pos})
	return nil
}
