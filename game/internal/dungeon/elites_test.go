package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/tick"
)

// harmFrom returns what a blow of 20 does to the bout's enemy, which faces west, from so many tiles east of it.
func (b *bout) harmFrom(east int) int {
	p, e := b.user, b.foe
	p.emit(&event.Animate{Enemy: e.Facts.ID, Animation: enemy.Idle, At: e.Pos, Facing: floor.West})
	p.place(e.Pos.Shift(east, 0))
	e.Facts.Health = e.Facts.MaxHealth
	p.hit(e, enemy.Hit{Attacker: p.Own(), Raw: 20})
	b.settle()
	return e.Facts.MaxHealth - e.Facts.Health
}

func (b *bout) afflict(name string) {
	b.user.hit(b.foe, enemy.Hit{Ailments: ailment(name)})
	b.settle()
}

var elitesDo = map[string]func(*bout) bool{
	"Shielded": func(b *bout) bool { return b.harmFrom(-1) == 5 && b.harmFrom(1) == 20 },
	"Mirrored": func(b *bout) bool { return b.harmFrom(3) == 5 && b.harmFrom(2) == 20 },
	"Crusted": func(b *bout) bool {
		whole := b.harmFrom(1)
		b.afflict("Oiled")
		return whole == 5 && b.harmFrom(1) == 20
	},
	"Shadowed": func(b *bout) bool {
		b.user.host.Switch(b.user.state.FixtureAt(at(12, 0)), true, 0)
		dark := b.harmFrom(8) // too far for the Lantern
		b.afflict("Burning")
		return dark == 7 && b.harmFrom(8) == 20
	},
	"Volatile": func(b *bout) bool {
		b.user.place(b.foe.Pos.Shift(0, 2))
		b.wound(0)
		b.stand(2 * tick.Second)
		return b.saw["me:hurt"] && b.saw["ally"]
	},
	"Blinking": func(b *bout) bool {
		b.round(6)
		return b.saw["jumps"] && b.user.woundedBy("backstab")
	},
	"Molten": func(b *bout) bool {
		b.foe.StepIn = 0
		b.afflict("Snared") // so that all harm is the pool's
		b.round(6)
		return len(b.friend.ran(doHurt)) >= 2
	},
	"Bannered": func(b *bout) bool {
		b.round(4)
		return b.saw["ally:Guarded"] && b.saw["ally:Hasted"] && !b.saw["self:Guarded"]
	},
	"Verminous": func(b *bout) bool {
		b.round(4)
		return b.saw["calls:Gnawer"]
	},
	"Magnetic": func(b *bout) bool {
		b.round(4)
		return b.saw["me:moved"] && b.user.woundedBy("crush")
	},
}

func TestEveryElite(t *testing.T) {
	for _, elite := range cat.Elites {
		t.Run(elite.Name, func(t *testing.T) {
			t.Parallel()
			plain := cat.Species.ByName("Gnawer")
			b := newBout(t, elite.Promote(plain))
			seen := b.friend.state.Enemy(b.foe.Facts.ID)
			if seen.Species.Name != elite.Name+" gnawer" ||
				seen.Facts.MaxHealth <= b.user.state.Birth(plain, userAt).Health {
				t.Errorf("a friend sees %s, with %d health", seen.Species.Name, seen.Facts.MaxHealth)
			}
			if holds := elitesDo[elite.Name]; holds == nil || !holds(b) {
				t.Errorf("it is not so that: %s There was %s", elite.Description, b)
			}
			b.wound(0)
			for _, p := range b.players {
				if !slices.ContainsFunc(p.Ground.Store.Items,
					func(it *item.Item) bool { return it.For == p.Own() && it.Kind == elite.Prize.Get().ID }) {
					t.Errorf("player %d has no prize", p.id)
				}
			}
		})
	}
}

func TestAnEliteKeepsItsTraitForALateJoiner(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1....`)
	tb.host().host.Spawn(cat.Elites.ByName("Molten").Promote(cat.Species.ByName("Gnawer")), at(4, 0))
	tb.host().settle()
	late := tb.join(2, newcomer())
	if got := late.foe().Species; got.Name != "Molten gnawer" || got.XP != content.EliteReward.Of(4) {
		t.Errorf("it is a %s, worth %d", got.Name, got.XP)
	}
	tb.agree()
}
