package state

import (
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/mark"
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
func makeEnemy(s *State, c *Call, e *event.Spawn) error {
	born := &enemy.Enemy{Pos: e.At, Facing: e.Facing, MadeFor: s.PartySize(), Facts: enemy.Facts{
		ID: c.id(), Kind: e.Species, Elite: e.Elite, Owner: c.sender, Tenure: 1,
		Health: e.Health, MaxHealth: e.Health, Power: e.Power, From: e.At, Dest: e.At,
	}}
	if born.Link(s.Catalogue) != nil || len(s.Enemies) >= maxEnemies {
		return ErrBadFields
	}
	s.addEnemy(born)
	return nil
}

// setDestination starts a walk. Its first step is taken at once, since the owner sends it when one is due.
func setDestination(s *State, c *Call, e *event.Walk) error {
	if !floor.Inside(e.From) {
		return ErrBadFields
	}
	walker := c.Main.Enemy
	s.Lift(walker)
	walker.Animate(enemy.Walking, e.From)
	walker.Facts.Dest = e.To
	s.setTarget(walker, e.Target)
	walker.Route = s.Finder.Path(e.From, e.To, s.Way(walker))
	advance(s, walker)
	return nil
}

func setAnimation(s *State, c *Call, e *event.Animate) error {
	foe := c.Main.Enemy
	if !foe.HasAnimation(e.Animation) {
		return ErrBadFields
	}
	foe.Animate(e.Animation, e.At)
	foe.Facing = e.Facing
	if e.Thrown {
		s.Attacks.Carry(&s.Ground.Terrain, e.Enemy, e.At)
	}
	return nil
}

func setThreat(s *State, c *Call, e *event.Threat) error {
	foe := c.Main.Enemy
	if foe.Disguised() && e.Target != 0 {
		s.Cue(play.Cue{Kind: play.MimicWoke, Pos: foe.Pos})
	}
	foe.Facts.Threat = e.Table
	s.setTarget(foe, e.Target)
	return nil
}

func handOver(s *State, c *Call, e *event.HandOver) error {
	foe := c.Main.Enemy
	if err := changeOwner(s, foe, e.Owner, e.Tenure); err != nil {
		return err
	}
	foe.Facts.Health, foe.Facts.Ailments = e.Health, e.Ailments
	if foe.Pos != e.At {
		foe.Pos, foe.Route = e.At, nil
		if foe.Facts.Animation == enemy.Walking {
			foe.Route = s.Finder.Path(e.At, foe.Facts.Dest, s.Way(foe))
		}
	}
	return nil
}

func takeEnemy(s *State, c *Call, e *event.Take) error {
	return changeOwner(s, c.Main.Enemy, e.Owner, e.Tenure)
}

func changeOwner(s *State, foe *enemy.Enemy, to room.PlayerID, tenure enemy.Tenure) error {
	if foe == nil || tenure <= foe.Facts.Tenure {
		return ErrBadFields
	}
	foe.HandTo(to, tenure)
	s.Handovers++
	return nil
}

// keepHit is run by every peer, since the enemy may be changing hands. A hit on the dead is dropped.
func keepHit(s *State, c *Call, e *event.Hit) error {
	if len(s.Hits) >= maxHits || e.Push < -floor.Width || e.Push > floor.Width {
		return ErrBadFields
	}
	if c.Target.Enemy != nil {
		e.ID = c.id()
		s.Hits = append(s.Hits, e.Hit)
	}
	return nil
}

func settleHit(s *State, _ *Call, e *event.Result) error {
	s.Hits = slices.DeleteFunc(s.Hits, func(h enemy.Hit) bool { return h.ID == e.Hit })
	return nil
}

// wound is the third step of damage.
func wound(s *State, c *Call, e *event.Result) error {
	foe := c.Main.Enemy
	f, phase := &foe.Facts, foe.Phase()
	f.Health = min(max(0, f.Health-e.Damage), f.MaxHealth)
	f.Ailments = f.Ailments&^e.Ended | e.Gained
	foe.Timers.Start(s.Catalogue, e.Gained, ailmentShare(s, foe))
	noteCauses(s.Catalogue, foe, e.Gained, c.Target.Hero)
	if s.Catalogue.Effect(e.Gained).Stuns {
		stun(s, foe, e.At, c.Target.Hero)
	}
	switch {
	case e.Damage > 0:
		s.Cue(play.Cue{Kind: play.EnemyHurt, Who: f.ID, Pos: foe.Pos, Amount: e.Damage})
		countDamage(partOf(s, c.Target.Hero), foe, e.Damage)
	case e.Damage < 0:
		s.Cue(play.Cue{Kind: play.Healed, Who: f.ID, Pos: foe.Pos, Amount: -e.Damage})
	}
	if now := foe.Phase(); now > phase && f.Health > 0 && foe.Species.Boss {
		s.Cue(play.Cue{Kind: play.Speech, Name: foe.Species.Name, Quote: foe.Species.Phases[now-2].Says})
	}
	return nil
}

func countDamage(part *play.Part, foe *enemy.Enemy, damage int) {
	if foe.Species.Dummy {
		return
	}
	part.Dealt += damage
	if foe.Facts.Health == 0 {
		part.Kills++
	}
}

// ailmentShare is how much of their usual time ailments last on an enemy.
func ailmentShare(s *State, foe *enemy.Enemy) content.Percent {
	share := 100 - shorterPerHero*content.Percent(max(0, s.PartySize()-1))
	if foe.Species.Boss {
		return share / 2
	}
	return share
}

// breakAttacks ends those of an enemy that have yet to strike.
func breakAttacks(s *State, foe *enemy.Enemy) {
	s.Attacks.End(func(o *attack.Object) bool { return o.Maker == foe.Facts.ID && o.Breakable && o.Pending() })
}

// reward has each peer reward the heroes that it plays.
func reward(s *State, c *Call, _ *event.Death) error {
	foe := c.Main.Enemy
	s.Kills++
	s.Tally.Kills++
	s.Cue(cueOf(play.Slain, foe))
	s.notify(Slain{Enemy: foe})
	return nil
}

func removeEnemy(s *State, c *Call, e *event.Death) error {
	foe := c.Main.Enemy
	breakAttacks(s, foe)
	s.Lift(foe)
	s.Enemies = slices.DeleteFunc(s.Enemies, func(o *enemy.Enemy) bool { return o == foe })
	delete(s.census.byID, e.Enemy)
	s.Hits = slices.DeleteFunc(s.Hits, func(h enemy.Hit) bool { return h.Enemy == e.Enemy })
	s.Marks = s.markPool.End(s.Marks, func(m *mark.Mark) bool { return m.Maker == e.Enemy })
	s.Slain = append(s.Slain, e.Enemy)
	s.Corpses = append(s.Corpses, Corpse{ID: e.Enemy, Species: foe.Facts.Kind, Elite: foe.Facts.Elite, Pos: e.At})
	if foe.Species.Boss {
		s.Cue(cueOf(play.BossSlain, foe))
		endBossFight(s, foe.Species)
	}
	return nil
}

func endBossFight(s *State, boss *content.Species) {
	if s.Ground.Place.Depth == s.Catalogue.LastFloor() {
		s.Tally.Won = true
		s.notify(RunWon{})
		s.Cue(play.Cue{Kind: play.Won, Quote: boss.Epitaph})
	} else {
		s.Cue(play.Cue{Kind: play.Epitaph, Quote: boss.Epitaph})
	}
	s.Cue(play.Cue{Kind: play.StairsOpened})
}
