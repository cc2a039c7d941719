package dungeon

import (
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// footworks has, for each kind of weapon, where an enemy that faces west stands from the hero, steps that end
// in a true strike, and steps that do not. A dot is a pause.
var footworks = map[string]struct {
	weapon       string
	foe          floor.Point
	right, wrong string
}{
	"Sword":  {"Short sword", floor.Point{X: 1}, "W.E", "N.S.E"},
	"Dagger": {"Paring knife", floor.Point{X: 1}, "N.E", "W.E"},
	"Spear":  {"Boar spear", floor.Point{X: 1}, "W", "N.E"},
	"Hammer": {"Cooper's maul", floor.Point{X: 1, Y: 4}, "S.S.E.S", "S.S.S.S"},
	"Flail":  {"Hand bell", floor.Point{X: 1}, "N.E", "N.S.N"},
	"Bow":    {"Sling", floor.Point{X: 4, Y: 1}, "S.", "SS.."},
	"Wand":   {"Wick wand", floor.Point{X: 3}, "N.S.N", "N.S...N"},
}

// duel walks a hero about an enemy at the pace of a slow hand, and returns the damage of each true strike.
func duel(t *testing.T, weapon string, foe floor.Point, steps string) (tr *trial, blows []int32) {
	t.Helper()
	tr = newTrial(t)
	tr.wakeTalents()
	if id := tr.give(tr.user, weapon); tr.user.me().Status.Hands[0].Item != id {
		tr.user.do(play.Intent{Verb: play.Use, Object: id})
	}
	tr.post("target", userAt.Add(foe))
	tr.user.hit(tr.user.Enemies[0], enemy.Hit{Attacker: tr.user.Own(), Threat: 500})
	tr.run(tick.Second / 2)
	tr.onPost("target", func(e *enemy.Enemy) { e.Facing = floor.West })
	tr.user.me().PoiseIn = 0
	for _, step := range steps {
		if dir := strings.IndexRune("ESWN", step); dir >= 0 {
			tr.user.do(play.Intent{Verb: play.Step, Dir: floor.Dir(dir)})
			tr.run(hero.StepTime)
		} else {
			tr.run(7 * tick.Second / 10)
		}
	}
	for _, e := range tr.friend.ran(cat.Items.ByName(weapon).Execute) {
		if e.Ints[3] != 0 {
			blows = append(blows, e.Ints[2])
		}
	}
	return tr, blows
}

func TestEachKindOfWeaponStrikesTrueByItsOwnFootworkAtASlowPace(t *testing.T) {
	for _, kind := range cat.Weapons {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			f := footworks[kind.Name]
			if cat.Items.ByName(f.weapon).Kind.Get() != kind {
				t.Fatal("it has no trial")
			}
			if _, blows := duel(t, f.weapon, f.foe, f.wrong); len(blows) > 0 {
				t.Errorf("%s strikes true", f.wrong)
			}
			tr, blows := duel(t, f.weapon, f.foe, f.right)
			if me := tr.user.view().Me; len(blows) != 1 || int(blows[0]) < 3*me.Power || me.Poised || !me.Opening {
				t.Errorf("%s strikes %v, with a power of %d", f.right, blows, me.Power)
			}
		})
	}
}

func TestFollowingTheSpotsLeadsToATrueStrike(t *testing.T) {
	for kind, f := range footworks {
		tr, _ := duel(t, f.weapon, f.foe, "")
		for range 20 {
			me := tr.user.view().Me
			if !me.Poised {
				break
			}
			to := userAt.Add(f.foe)
			if len(me.Spots) > 0 {
				to = me.Spots[0]
			}
			if to != me.Pos {
				tr.user.do(play.Intent{Verb: play.GoTo, Pos: to})
			}
			tr.run(tick.Second / 3)
		}
		if !tr.friend.told(play.StruckTrue, "") {
			t.Errorf("a %s never strikes true", kind)
		}
	}
}

func TestOnlyTheFirstHarmfulSkillAfterATrueStrikeIsDoubled(t *testing.T) {
	tr, _ := duel(t, "Short sword", floor.Point{X: 1}, "W.E")
	const challenge, cleave, bash = 2, 0, 1
	var powers []int32
	for _, slot := range []int{challenge, cleave, bash} {
		tr.user.do(play.Intent{Verb: play.Cast, Slot: slot})
		tr.settle()
		powers = append(powers, tr.friend.ran(tr.user.view().Me.Skills[slot].Execute)[0].Ints[2])
	}
	if powers[1] != 2*powers[0] || powers[2] != powers[0] {
		t.Errorf("their powers are %v", powers)
	}
}

func TestAThrownEnemysWarningGoesWithItAndHitsItsOwnSide(t *testing.T) {
	tr := newRuleTrial(t, []string{"lone", "far"})
	tr.prepareHero()
	tr.post("other", userAt.Shift(2, 0))
	tr.windUp()
	tr.run(tick.Second / 2)
	tr.user.hit(tr.target(), enemy.Hit{Attacker: tr.user.Own(), Push: 2, From: userAt})
	tr.settle()
	for _, p := range tr.players {
		if attacks := &p.state.Attacks; attacks.HazardAt(userAt) || !attacks.HazardAt(userAt.Shift(2, 0)) ||
			attacks.LandsWithin(userAt.Shift(2, 0), 7*tick.Second/10) {
			t.Fatal("the warning has not moved, or leaves no time")
		}
	}
	tr.watch(tick.Second, func() {})
	if other := tr.friend.state.Enemy(tr.posts["other"]).Facts; tr.saw["me:hurt"] ||
		other.Health != other.MaxHealth*4/5 {
		t.Errorf("the other has %d of %d, and there was %s", other.Health, other.MaxHealth, tr.trial)
	}
}

func TestAThrowThatIsStoppedShortSlams(t *testing.T) {
	dealt := func(given ...string) int {
		tr := newRuleTrial(t, given)
		tr.prepareHero()
		return 2500 + tr.play("slam")["target"]
	}
	if free, stopped := dealt("close", "lone"), dealt("close"); stopped != content.Percent(150).Of(free) {
		t.Errorf("it deals %d in the open, and %d against another", free, stopped)
	}
}
