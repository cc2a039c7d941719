package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
)

// pacify stops heroes from striking, so that an enemy can be watched.
func (t *table) pacify() {
	for _, p := range t.players {
		p.me().StrikeIn, p.me().PoiseIn = 1<<20, 1<<20
	}
}

// strike sends a hit from a player's hero, as its weapon would.
func (p *player) strikeFoe(raw int, kind string) {
	attack := cat.Attacks.ByName(kind)
	p.hit(p.foe(), enemy.Hit{
		Attacker: p.Own(), Raw: raw, Ailments: attack.Ailments, Threat: (100 + attack.Threat).Of(raw),
	})
	p.settle()
}

func TestE19ASpeciesIsDataAlone(t *testing.T) {
	distance := func(glyph string) int {
		tb := newTable(t, "Warden")
		tb.arena("1..." + glyph + ".......")
		tb.pacify()
		tb.run(4 * tick.Second)
		return floor.Steps(tb.host().foe().Pos, at(0, 0))
	}
	if chaser, kiter, rooted := distance("r"), distance("t"), distance("P"); chaser != 1 || kiter < 4 || rooted != 4 {
		t.Fatalf("distances: chaser %d, kiter %d, rooted %d", chaser, kiter, rooted)
	}

	// The same code runs a species that exists only here.
	made := *cat.Species.ByName("Gnawer")
	made.Gait = content.Rooted
	tb := newTable(t, "Warden")
	tb.arena("1...r")
	tb.host().foe().Species = &made
	tb.run(4 * tick.Second)
	if e := tb.host().foe(); !e.Awake() || e.Pos != at(4, 0) {
		t.Fatalf("it went to %v", e.Pos)
	}
}

func TestE20EachPeerWalksAnEnemyToItsDestination(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1......r#2`)
	tb.pacify()
	guest := tb.players[1]
	guest.foe().Pos = at(4, 0) // drift, which the next destination must undo
	var path []floor.Point
	tb.until("it arrives", func() bool {
		if len(guest.ran(doWalk)) > 0 {
			path = append(path, guest.foe().Pos)
		}
		return guest.foe().Pos == at(1, 0)
	})
	walks := guest.ran(doWalk)
	want := []floor.Point{at(6, 0), at(5, 0), at(4, 0), at(3, 0), at(2, 0), at(1, 0)}
	if !slices.Equal(slices.Compact(path), want) {
		t.Errorf("it walked %v", slices.Compact(path))
	}
	from := at(7, 0)
	if len(walks) != 1 || walks[0].Ints != (ints{int32(from.X), int32(from.Y)}) ||
		walks[0].Vector != vector(at(1, 0)) ||
		walks[0].Target != tb.host().Own() || guest.foe().Facing != floor.West {
		t.Errorf("six steps took the events %+v", walks)
	}
}

func TestE21NearnessAttacksAndHealsRaiseThreat(t *testing.T) {
	tb := newTable(t, "Warden", "Lamplighter", "Warden")
	tb.arena(`
		..O.1.2.
		########
		3.......`)
	tb.pacify()
	host, healer, far := tb.host(), tb.players[1], tb.players[2]
	host.foe().Facts.Ailments, host.foe().Timers[5] = cat.Ailments.ByName("Snared").Flag(), 1<<20
	threat := func(seat int) int32 { return host.foe().Facts.Threat[seat] }
	tb.until("it notices", host.foe().Awake)
	if threat(0) <= threat(1) || threat(2) != 0 || host.foe().Facts.Target != host.Own() {
		t.Fatalf("nearness gave %v", host.foe().Facts.Threat)
	}
	host.me().Status.Health = 10
	healer.do(play.Intent{Verb: play.Cast, Slot: 1})
	tb.until("it turns on the healer", func() bool { return host.foe().Facts.Target == healer.Own() })
	far.strikeFoe(50, "challenge")
	tb.until("it turns on the attacker", func() bool { return host.foe().Facts.Target == far.Own() })
	if threat(2) <= threat(1) {
		t.Fatalf("it chases a lower figure: %v", host.foe().Facts.Threat)
	}
}

func TestE22TheTargetOwnsTheEnemy(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1#.O............2`)
	tb.pacify()
	host, guest := tb.host(), tb.players[1]
	tb.run(tick.Second)
	if f := guest.foe().Facts; f.Owner != host.id || f.Target != 0 {
		t.Fatalf("with no target: %+v", f)
	}
	guest.place(at(7, 0))
	tb.until("it changes hands", func() bool { return host.foe().Facts.Owner == guest.id })
	host.events = nil
	tb.run(5 * tick.Second)
	for _, e := range host.events {
		if e.Main == host.foe().Facts.ID && e.ID.Player() != guest.id {
			t.Fatalf("the former owner sent %+v", e)
		}
	}
	f := host.foe().Facts
	if f.Target != guest.Own() || f.Tenure != 2 || len(host.ran(doThreat)) < 4 || len(host.ran(doThreat)) > 5 {
		t.Fatalf("%d tables in 5 s for %+v", len(host.ran(doThreat)), f)
	}
	tb.leave(guest)
	if f := host.foe().Facts; f.Owner != host.id || f.Tenure != 3 {
		t.Fatalf("after its owner left: %+v", f)
	}
}

func TestE22ATieKeepsTheTarget(t *testing.T) {
	table := enemy.Threat{5, 9, 9, 0}
	for current, want := range map[play.Seat]play.Seat{play.NoSeat: 1, 0: 1, 1: 1, 2: 2} {
		if got := table.Highest(current); got != want {
			t.Errorf("from seat %d it turns to %d", current, got)
		}
	}
	if got := new(enemy.Threat).Highest(2); got != play.NoSeat {
		t.Errorf("with no threat it chases %d", got)
	}
}

func TestE23CuesGoOffAtSetTimesInAnAnimation(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`2....h...#1`)
	tb.pacify()
	host, hex := tb.host(), cat.Species.ByName("Wick hexer").Moves[0]
	tb.until("it starts its move", func() bool { return host.foe().Move() != nil })
	sent := host.ran(doAnimate)
	if host.foe().Facts.Animation != enemy.FirstMove || sent[len(sent)-1].Ints[0] != int32(enemy.FirstMove) {
		t.Fatalf("the animation is %d, after %+v", host.foe().Facts.Animation, sent)
	}
	tb.run(hex.Beats[0].At - 1)
	early := len(host.ran(hex.Beats[0].Execute))
	tb.run(1)
	onTime := len(host.ran(hex.Beats[0].Execute))
	tb.run(hex.Lasts)
	if late := len(host.ran(hex.Beats[0].Execute)); early != 0 || onTime != 1 || late != 1 || host.foe().Move() != nil {
		t.Fatalf("spells before, at and after the cue: %d, %d, %d", early, onTime, late)
	}
}

func TestE24DamageTakesThreeSteps(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena(`1#M#2#3`)
	host, attacker, onlooker := tb.host(), tb.players[1], tb.players[2]
	full, poison := host.foe().Facts.Health, cat.Ailments.ByName("Poisoned").Flag()
	attacker.strikeFoe(10, "sting")
	if attacker.foe().Facts.Health != full {
		t.Fatal("the attacker applied its own hit")
	}
	tb.agree()
	hit, result := onlooker.ran(doHit)[0], onlooker.ran(doResult)[0]
	// A mimic's guard stops a fifth.
	if hit.ID.Player() != attacker.id || hit.Ints[0] != 10 || hit.Ints[1] != int32(poison) ||
		result.ID.Player() != host.id || result.Ints != (ints{int32(hit.ID), 8, int32(poison)}) ||
		onlooker.foe().Facts.Health != full-8 || onlooker.foe().Facts.Ailments != poison {
		t.Fatalf("hit %+v, result %+v, enemy %+v", hit, result, onlooker.foe().Facts)
	}
	attacker.strikeFoe(1000, "slash")
	tb.agree()
	deaths := onlooker.ran(doDeath)
	if len(deaths) != 1 || deaths[0].ID.Player() != host.id || onlooker.foe() != nil || onlooker.me().Status.XP == 0 {
		t.Fatalf("deaths: %+v", deaths)
	}
}

func TestE24TheOwnerAppliesImmunities(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1#O`)
	tb.host().strikeFoe(1, "sting")
	if got := tb.host().foe().Facts.Ailments; got != 0 {
		t.Fatalf("an ooze has ailments %b", got)
	}
}

func TestAHitThatCrossesAHandOverCountsOnce(t *testing.T) {
	tb := newTable(t, "Warden", "Warden", "Warden")
	tb.arena(`1#O#2#3`)
	host, heir, attacker := tb.host(), tb.players[1], tb.players[2]
	full := host.foe().Facts.Health
	attacker.strikeFoe(7, "slash")
	host.foe().Mind.Threat[1] = 100
	host.owner.Report(host.foe())
	host.settle()
	tb.agree()
	results := attacker.ran(doResult)
	if len(results) != 1 || results[0].ID.Player() != heir.id ||
		host.foe().Facts.Health != full-7 || len(host.Hits) != 0 {
		t.Fatalf("results: %+v", results)
	}
}

func TestAStunBreaksAnAttackThatIsWindingUp(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1O`)
	tb.pacify()
	p := tb.host()
	tb.until("it winds up", func() bool { return len(p.view().Marks) > 0 })
	p.do(play.Intent{Verb: play.Cast, Slot: 1})
	tb.run(tick.Second + tick.Second/3)
	if len(p.ran(doHurt)) != 0 {
		t.Fatal("the attack landed")
	}
}

func TestSpeciesActDifferently(t *testing.T) {
	count := func(p *player, name string) (n int) {
		for _, e := range p.Enemies {
			n += int(oneIf(e.Species.Name == name))
		}
		return n
	}
	for name, c := range map[string]struct {
		arena string
		setUp func(*player)
		shows func(*player) bool
	}{
		"an ooze splits": {
			`1...O..`, func(p *player) { p.strikeFoe(99, "slash") },
			func(p *player) bool { return count(p, "Droplet") == 2 },
		},
		"a filch steals and flees": {`1f.........`, func(p *player) { p.me().Status.Gold = 40 }, func(p *player) bool {
			return p.me().Status.Gold == 20 && p.foe().Pos.X > at(6, 0).X
		}},
		"a hound gets behind": {"....... ..1...d .......", func(p *player) {
			p.me().Status.Facing = floor.East
		}, func(p *player) bool {
			return p.foe().Pos.X < at(2, 1).X
		}},
		"a tender heals": {
			`1...Pt`, func(p *player) { p.strikeFoe(20, "slash") },
			func(p *player) bool { return p.foe().Facts.Health > 8 },
		},
		"a moth puts out lights": {`1....m.*`, func(*player) {}, func(p *player) bool {
			return p.Ground.Fixtures[0].Spent && p.me().Status.Ailments.Has(cat.Ailments.ByName("Blinded"))
		}},
		"a mimic passes for a chest": {`1..M`, func(p *player) {
			if v := p.view(); len(v.Enemies) > 0 || v.Fixtures[0].Kind != play.Chest {
				t.Error("the mimic shows")
			}
			p.place(at(2, 0))
		}, func(p *player) bool { return len(p.view().Enemies) == 1 }},
		"a puffcap bursts": {
			`1#P.`, func(p *player) { p.strikeFoe(99, "slash") },
			func(p *player) bool { return p.foe() == nil && len(p.state.Attacks.Live) == 1 },
		},
		"a hexer lights grass": {
			`"1"""h`, func(*player) {}, func(p *player) bool { return p.Ground.Terrain.At(at(3, 0)) == floor.Ash },
		},
		"the boss summons in its second phase": {`........... 1.....C.... ...........`, func(p *player) {
			p.strikeFoe(1800, "slash")
		}, func(p *player) bool {
			return count(p, "Wickling") == 2 && p.told(play.Speech, "little wicks")
		}},
	} {
		tb := newTable(t, "Warden")
		tb.arena(c.arena)
		tb.pacify()
		c.setUp(tb.host())
		tb.until(name, func() bool { return c.shows(tb.host()) })
	}
}

func TestE25EveryHitAreaIsAnAttackObject(t *testing.T) {
	tb := newTable(t, "Lamplighter", "Warden")
	tb.arena(`1^.2r`)
	tb.pacify()
	host, guest := tb.host(), tb.players[1]
	seen := map[string]bool{}
	host.do(play.Intent{Verb: play.Step, Dir: floor.East})
	tb.until("both are hurt", func() bool {
		for _, o := range guest.state.Attacks.Live {
			seen[o.Type.Name] = true
		}
		return len(guest.ran(doHurt)) == 2
	})
	hurt := guest.me().Status.Health
	host.do(play.Intent{Verb: play.Cast, Slot: 1})
	tb.deliver()
	seen[guest.state.Attacks.Live[len(guest.state.Attacks.Live)-1].Type.Name] = true
	tb.run(4)
	if !seen["spikes"] || !seen["bite"] || !seen["mend"] || guest.me().Status.Health <= hurt {
		t.Fatalf("attack objects: %v", seen)
	}
}

func TestE26BodiesComeFromAPoolAndGoBack(t *testing.T) {
	tb := newTable(t, "Lamplighter")
	tb.arena(`1..Y`)
	tb.pacify()
	p := tb.host()
	tb.run(1)
	p.do(play.Intent{Verb: play.Cast})
	body := p.state.Attacks.Live[0]
	if body.Type.Name != "flare" || body.Body.Name != "burst" {
		t.Fatalf("it joined %s to %s", body.Type.Name, body.Body.Name)
	}
	tb.until("it ends", func() bool { return len(p.state.Attacks.Live) == 0 })
	p.do(play.Intent{Verb: play.Cast, Slot: 1})
	if again := p.state.Attacks.Live[0]; again != body || again.Type.Name != "mend" {
		t.Fatal("the body was not used again")
	}
}

func TestE27WhatYouDodgedOnYourScreenYouDodged(t *testing.T) {
	for _, dodges := range []bool{true, false} {
		tb := newTable(t, "Warden", "Warden")
		tb.arena(`1#.2^.`)
		host, guest := tb.host(), tb.players[1]
		guest.place(at(4, 0))
		if dodges {
			guest.do(play.Intent{Verb: play.Step, Dir: floor.East})
		} else {
			host.state.Hero(guest.Own()).Status.Pos = at(5, 0)
		}
		// The host hears nothing more, so its picture of the guest is wrong both times.
		for range tick.Second {
			host.Tick()
			guest.Tick()
		}
		tb.deliver()
		hurts := host.ran(doHurt)
		if dodged := len(hurts) == 0; dodged != dodges || !dodged && hurts[0].ID.Player() != messenger.PlayerID(2) {
			t.Errorf("dodges %v, and yet: %+v", dodges, hurts)
		}
	}
}

func TestWhatCannotChaseForgetsAHeroOutOfSight(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`P...1#.`)
	tb.pacify()
	p := tb.host()
	tb.until("it notices", p.foe().Awake)
	p.place(at(6, 0))
	p.me().Status.Health = 10
	tb.until("the hero can rest", func() bool { return p.me().Status.Health > 10 })
}
