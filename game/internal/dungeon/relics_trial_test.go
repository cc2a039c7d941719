package dungeon

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/footwork"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ruleTrial is a trial in which a hero with a wand faces three enemies, of which the target is after it.
// Unless a circumstance says otherwise, both are a little hurt, nobody is close, and the friend has a middling Lantern.
type ruleTrial struct {
	*trial
	given []string
}

func (t ruleTrial) has(circumstance string) bool { return slices.Contains(t.given, circumstance) }

func (t ruleTrial) target() *enemy.Enemy { return t.user.state.Enemy(t.posts["target"]) }

func newRuleTrial(tb testing.TB, given []string) ruleTrial {
	tb.Helper()
	t := ruleTrial{newTrial(tb), given}
	t.user.do(play.Intent{Verb: play.Use, Object: t.give(t.user, "Wick wand")})
	t.give(t.user, "Healing draught")
	t.user.place(userAt.Shift(-1, 0)) // its last step comes just before the deed
	t.fallen.place(at(0, 9))
	t.fallen.fall()
	t.placeAll()
	t.prepareEnemies()
	t.prepareLantern()
	return t
}

func (t ruleTrial) placeAll() {
	target, friend := userAt.Shift(3, 0), userAt.Shift(-4, 3)
	switch {
	case t.has("close"):
		target = userAt.Shift(1, 0)
	case t.has("far"):
		target = userAt.Shift(5, 0)
	}
	switch {
	case t.has("together"):
		friend = userAt.Shift(-1, 1)
	case t.has("flanked"), t.has("across"):
		friend = target.Shift(2, 0)
	}
	t.friend.place(friend)
	t.post("target", target)
	if !t.has("lone") {
		t.post("beyond", target.Shift(1, 0))
		t.post("beside", target.Shift(0, -1))
	}
	if t.has("surrounded") {
		t.post("back", userAt.Shift(0, -1))
		t.post("left", userAt.Shift(0, 1))
		t.post("right", userAt.Shift(1, 1))
	}
}

func (t ruleTrial) prepareEnemies() {
	after := t.user
	if t.has("unwary") {
		after = t.friend
	}
	for _, e := range t.user.Enemies {
		after.hit(e, enemy.Hit{Attacker: after.Own(), Threat: 500})
	}
	t.settle()
	t.run(tick.Second / 2)
	t.onPost("target", func(e *enemy.Enemy) {
		switch {
		case t.has("dying"):
			e.Facts.Health = 900
		case !t.has("fresh"):
			e.Facts.Health = 2500
		}
		for _, word := range t.given {
			if a := cat.Ailments.ByName(word); a != nil && a.Name == word {
				e.Facts.Ailments |= a.Flag()
				e.Timers.Start(cat, a.Flag(), 1000)
			}
		}
	})
}

func (t ruleTrial) prepareLantern() {
	lantern := play.Lantern{Bearer: t.friend.Own(), Fuel: 40}
	switch {
	case t.has("bearing"):
		lantern.Bearer = t.user.Own()
	case t.has("set-down"):
		lantern.Bearer, lantern.Pos = 0, userAt.Shift(1, 0)
	}
	t.user.emit(&event.Lantern{Lantern: lantern})
	t.settle()
	t.run(1)
}

// prepareHero comes last, so that no rule has acted on the preparations.
func (t ruleTrial) prepareHero() {
	me := t.user.me()
	t.user.place(userAt)
	t.run(1)
	if t.has("running") {
		t.walk(4)
	}
	if t.has("still") {
		t.run(2 * tick.Second)
	}
	full := t.user.state.Figures(me.Hero).MaxHealth
	me.Status.Health, t.friend.me().Status.Health = full*2/3, 30
	me.Cooldowns[1], me.Target = 20*tick.Second, t.posts["target"]
	if t.has("late") {
		t.user.Tally.Time += 120 * tick.Second
	}
}

// walk steps west and back until it has gone that many tiles.
func (t ruleTrial) walk(tiles int) {
	for range tiles / 2 {
		for _, to := range []floor.Point{userAt.Shift(-1, 0), userAt} {
			t.user.place(to)
			t.run(1)
		}
	}
}

// windUp has the target begin a bite at the hero.
func (t ruleTrial) windUp() {
	bite, e := &cat.Species.ByName("Gnawer").Moves[0].Beats[0], t.target()
	owner := t.players[e.Facts.Owner-1]
	owner.emit(&event.EnemyAction{Execute: bite.Execute, Who: e.Facts.ID, Origin: e.Pos, Aim: userAt, Power: 5})
	t.settle()
}

func (t ruleTrial) harm(p *player, damage int) {
	p.me().Harm(event.Hurt{Damage: damage, By: t.posts["target"], Attack: cat.Attacks.ByName("bite").ID})
}

func (t ruleTrial) strike() {
	t.user.me().StrikeIn = 0
	t.user.me().Strike(t.target())
	t.pacify()
}

func (t ruleTrial) cast() {
	slot := 0
	if t.user.me().Status.Job == cat.Jobs.ByName("Warden").ID {
		slot = 2 // it draws enemies, and does next to nothing to them
	}
	t.user.me().Cooldowns[slot] = 0
	t.user.do(play.Intent{Verb: play.Cast, Slot: slot})
}

func (t ruleTrial) strikeTrue() {
	me := t.user.me()
	me.PoiseIn, me.Feet = 0, footwork.Feet{Count: 3}
	t.run(1)
	t.pacify()
}

func (t ruleTrial) castFirst(opening tick.Count) {
	t.user.me().Cooldowns[0], t.user.me().OpenFor = 0, opening
	t.user.do(play.Intent{Verb: play.Cast})
}

func (t ruleTrial) slay() {
	e := t.target()
	delete(t.posts, "target")
	t.user.hit(e, enemy.Hit{Raw: 9000})
}

func (t ruleTrial) dodge() {
	t.windUp()
	t.user.do(play.Intent{Verb: play.Step, Dir: floor.South})
}

// slam throws the target at the enemy beyond it.
func (t ruleTrial) slam() {
	t.user.emit(&event.HeroAction{
		Execute: cat.Items.ByName("Quarterstaff").Execute, Who: t.user.Own(), Origin: userAt, Aim: t.target().Pos,
		Power: 10,
	})
}

// doings are the things that can be done in a rule's trial.
func (t ruleTrial) doings() map[string]func() {
	return map[string]func(){
		"wait": func() {}, "strike": t.strike, "true": t.strikeTrue, "cast": t.cast, "slay": t.slay,
		"dodge": t.dodge, "slam": t.slam,
		"first":      func() { t.castFirst(0) },
		"true-skill": func() { t.castFirst(play.OpeningTime) },
		"walk":       func() { t.walk(2) },
		"step":       func() { t.user.place(userAt.Shift(0, 1)) },
		"drink":      func() { t.user.do(play.Intent{Verb: play.Use, Object: t.user.carried("Healing draught").ID}) },
		"hurt":       func() { t.harm(t.user, 3) },
		"maul":       func() { t.harm(t.user, t.user.me().Status.Health-10) },
	}
}

// outcome is how much there was of each thing that the trial has a word for.
type outcome map[string]int

// play does a deed, such as "strike" or "strike×4", and returns what came of it.
func (t ruleTrial) play(deed string) outcome {
	t.Helper()
	deed, count, _ := strings.Cut(deed, "×")
	times, _ := strconv.Atoi(count)
	t.watch(3*tick.Second/2, func() {
		for range max(1, times) {
			t.doings()[deed]()
			t.settle()
		}
	})
	o, end := outcome{}, t.observe()
	for word, seen := range t.saw {
		o[word] = int(oneIf(seen))
	}
	for name, e := range end.posts {
		o[name] = -e.Facts.Health
		for a := range cat.Each(e.Facts.Ailments) {
			o[name+":"+a.Name] = 1
		}
		o[name+":taunted"] = int(e.Facts.Threat[0])
	}
	for i, who := range []string{"me", "friend"} {
		h := &end.heroes[i]
		o[who+":healed"], o[who+":hurt"], o[who+":gold"] = h.Health, -h.Health, h.Gold
		for a := range cat.Each(h.Ailments) {
			o[who+":"+a.Name] = 1
		}
	}
	o["readies"] = -int(end.cooldown)
	return o
}

// tryRule reads "circumstances | deed | effects". Each effect must be greater than it is without the rule.
// The rule must not act if a circumstance is lacking or a counted deed is done once too few.
// A circumstance with + only sets the stage, and one with ! must keep the rule from acting.
func tryRule(tb *testing.T, rule *content.Rule, words string, bestow func(t ruleTrial, has bool)) {
	tb.Helper()
	parts := strings.Split(words, "|")
	all, deed := strings.Fields(parts[0]), strings.TrimSpace(parts[1])
	run := func(has bool, deed, flipped string) (o outcome, acts int) {
		var given []string
		for _, word := range all {
			if strings.HasPrefix(word, "!") == (word == flipped) {
				given = append(given, strings.TrimLeft(word, "+!"))
			}
		}
		t := newRuleTrial(tb, given)
		bestow(t, false)
		t.prepareHero()
		bestow(t, has)
		o = t.play(deed)
		return o, len(slices.DeleteFunc(t.friend.ran(rule.Execute), func(e packed) bool {
			return e.Main != t.user.Own()
		}))
	}
	with, _ := run(true, deed, "")
	without, _ := run(false, deed, "")
	for _, effect := range strings.Fields(parts[2]) {
		if with[effect] <= without[effect] {
			tb.Errorf("%s is %d with it, and %d without", effect, with[effect], without[effect])
		}
	}
	for _, word := range all {
		if strings.HasPrefix(word, "+") {
			continue
		}
		if _, acts := run(true, deed, word); acts > 0 {
			tb.Errorf("it acts in spite of %q", word)
		}
	}
	if once, count, counted := strings.Cut(deed, "×"); counted {
		times, _ := strconv.Atoi(count)
		if _, acts := run(true, once+"×"+strconv.Itoa(times-1), ""); acts > 0 {
			tb.Errorf("it acts before %s", deed)
		}
	}
}
