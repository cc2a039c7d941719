package dungeon

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// Beside the words of try, +x and -x say that gauge x reads more or less with the thing than without it.
var equipmentDoes = map[string]string{
	"Bare hands":        "target !beside",
	"Short sword":       "target beside !beyond",
	"Boar spear":        "target beyond !beside",
	"Cooper's maul":     "target:Exposed",
	"Thorn dagger":      "target:Poisoned",
	"Wick wand":         "target !beyond",
	"Rime rod":          "target:Chilled",
	"Chandler's taper":  "target:Burning",
	"Paring knife":      "target +ambush",
	"Sling":             "target doubles:finishes",
	"Icicle wand":       "doubles:Chilled doubles:Frozen wet:lays:ice",
	"Hand bell":         "target beside back",
	"Felling axe":       "target:Bleeding",
	"Quarterstaff":      "target:thrown beside",
	"Boathook":          "target:pulled",
	"Pitch torch":       "target:Burning beside +light",
	"Carter's whip":     "target beyond +speed",
	"Crossbow":          "target beyond",
	"Blowpipe":          "target:Poisoned -threat",
	"Bilge pump":        "target:Soaked beyond:Soaked",
	"Oil can":           "target:Oiled beside lays:oil",
	"Reaper's scythe":   "beside doubles:finishes",
	"Leech-tooth":       "target me:healed",
	"Eelskin lash":      "beyond downstream doubles:Soaked",
	"Blunderbuss":       "target:thrown beside",
	"Prism rod":         "target:Exposed",
	"Glacier pick":      "target:Chilled doubles:Stunned doubles:Frozen",
	"Plague censer":     "target:Poisoned target:again",
	"Comet staff":       "target beside beyond",
	"Dawnblade":         "target:Exposed beyond me:healed +light",
	"Thunderhead maul":  "target:Exposed back downstream",
	"Tin lantern":       "+light",
	"Glowcap lamp":      "+light +regen",
	"Beacon lantern":    "+light +healing +threat",
	"Barrel-lid shield": "+guard +threat",
	"Miner's lamp":      "+light +greed",
	"Bullseye lantern":  "+senses",
	"Storm lantern":     "+light +wards:Blinded +wards:Soaked",
	"Coal lantern":      "+brands:Burning",
	"Dark lantern":      "+hides +ambush",
	"Sandglass lamp":    "+focus",
	"Firefly jar":       "when-fighting target",
	"Frost lamp":        "when-hurt target:Chilled back:Chilled",
	"Corpse candle":     "when-slaying me:healed",
	"Storm jar":         "when-casting target downstream",
	"Star in a jar":     "when-fighting target:Exposed afar:Exposed +light",
	"Phoenix lantern":   "when-low me:healed target:Burning",
	"Buckler":           "+guard +tempo",
	"Adder's pouch":     "+brands:Poisoned",
	"Sprung shield":     "when-hurt target:thrown +guard",
	"Parrying dagger":   "+tempo",
	"Prayer book":       "when-casting friend:healed +healing",
	"Tower shield":      "+guard +surefoot -speed",
	"Tambour":           "when-slaying readies",
	"Waxed coat":        "+guard",
	"Bramble mail":      "+guard +thorns",
	"Moth cloak":        "+hides +might -guard",
	"Padded jack":       "+health",
	"Runner's tunic":    "+speed +guard",
	"Oilskins":          "+wards:Soaked +wards:Oiled",
	"Smith's apron":     "+wards:Burning +wards:Burning",
	"Fur mantle":        "+wards:Chilled +wards:Frozen +health",
	"Leech's gown":      "+wards:Poisoned +wards:Bleeding +wards:Poisoned",
	"Hobnailed harness": "+surefoot +guard",
	"Scholar's robe":    "+focus",
	"Merchant's coat":   "+greed",
	"Boilerplate":       "+guard -speed +threat",
	"Bearskin":          "when-hurt me:Furious",
	"Lamprey leather":   "+leech",
	"Moss shawl":        "+regen +healing",
	"Smoke cape":        "when-low me:Veiled",
	"Eel mail":          "when-hurt target:Stunned back:Stunned",
	"Glass harness":     "+might -health",
	"Crown of wicks":    "when-slaying target:Burning",
	"Saint's shroud":    "when-low me:Undying",
}

var ailmentsDo = map[string]string{
	"Burning":      "-regen +light",
	"Poisoned":     "-regen -might",
	"Stunned":      "-speed -tempo -focus",
	"Snared":       "-speed",
	"Blinded":      "-light",
	"Exposed":      "-guard +light",
	"Guarded":      "+guard",
	"Hasted":       "+speed +might",
	"Mending":      "+regen",
	"Radiant":      "+light +healing",
	"Chilled":      "-speed -tempo",
	"Frozen":       "-speed -tempo -guard",
	"Soaked":       "+wards:Burning",
	"Oiled":        "-speed",
	"Bleeding":     "-regen",
	"Scared":       "+fright",
	"Veiled":       "+hides +ambush",
	"Furious":      "+tempo +might",
	"Undying":      "+undying",
	"Thorned":      "+thorns",
	"Focused":      "+focus",
	"Bloodthirsty": "+leech",
	"Warded":       "+surefoot +wards:Poisoned +wards:Stunned",
	"Keen-eyed":    "+senses",
	"Emboldened":   "+might +guard",
	"Flame-handed": "+brands:Burning",
}

// lay has an attack touch a body at once.
func (p *player) lay(name string, maker play.Instance, power int) *attack.Object {
	return &attack.Object{
		Spec: attack.Spec{Maker: maker, Power: power}, Type: cat.Attacks.ByName(name), Body: cat.Bodies[0],
	}
}

// lastHit has the user strike the target with its weapon at ten times its power, and returns the event.
func (t *trial) lastHit(aware bool) packed {
	p, e := t.user, t.user.state.Enemy(t.posts["target"])
	if aware {
		e.Facts.Target = p.Own()
	}
	figures := p.state.Figures(p.me().Hero)
	strike, _ := figures.Weapon.Blow()
	p.crew.TouchEnemy(e, p.lay(strike.Name, p.Own(), 10*figures.Power(content.Harm)))
	return p.ran(doHit)[0]
}

// count returns how many events of a script there are in twelve seconds of trying.
func (t *trial) count(script *content.Script, in play.Intent) int {
	t.user.me().StrikeIn = 0
	for range 12 * tick.Second {
		t.user.do(in)
		t.user.Tick()
	}
	return len(t.user.ran(script.Execute))
}

func health(t *trial, after func(p *player)) int {
	t.user.me().Status.Health = 40
	after(t.user)
	return t.user.me().Status.Health
}

// gauges measure a quality by playing, and not by reading the modifier.
// The argument is an ailment, for those that take one.
var gauges = map[string]func(t *trial, arg string) int{
	"might": func(t *trial, _ string) int { return int(t.lastHit(true).Ints[0]) },
	"ambush": func(t *trial, _ string) int {
		return 100 * int(t.lastHit(false).Ints[0]) / int(t.lastHitAgain().Ints[0])
	},
	"threat": func(t *trial, _ string) int { hit := t.lastHit(true); return int(10 * hit.Ints[2] / hit.Ints[0]) },
	"brands": func(t *trial, arg string) int { return int(content.Ailments(t.lastHit(true).Ints[1]) & ailment(arg)) },
	"leech":  func(t *trial, _ string) int { return health(t, func(*player) { t.lastHit(true) }) },
	"guard": func(t *trial, _ string) int {
		return health(t, func(p *player) { p.me().TouchedBy(p.lay("bite", 0, 25)) })
	},
	"undying": func(t *trial, _ string) int {
		return health(t, func(p *player) { p.me().TouchedBy(p.lay("bite", 0, 900)) })
	},
	"regen": func(t *trial, _ string) int { return health(t, func(*player) { t.run(2 * tick.Second) }) },
	"healing": func(t *trial, _ string) int {
		return health(t, func(p *player) {
			p.me().TouchedBy(p.lay("hearth loaf", 0, p.state.Figures(p.me().Hero).Power(content.Heal)/2))
		})
	},
	"thorns": func(t *trial, _ string) int {
		t.user.me().TouchedBy(t.user.lay("bite", t.posts["target"], 1))
		return len(t.user.ran(doHit))
	},
	"wards": func(t *trial, arg string) int {
		t.user.me().Afflict(ailment(arg))
		return int(oneIf(t.user.me().Status.Ailments&ailment(arg) == 0))
	},
	"health": func(t *trial, _ string) int { return t.user.view().Me.MaxHealth },
	"greed":  func(t *trial, _ string) int { t.user.me().Earn(0, 100); return t.user.me().Status.Gold },
	"speed": func(t *trial, _ string) int {
		t.user.place(at(0, 1))
		t.user.do(play.Intent{Verb: play.Walk, Dir: floor.East})
		t.run(7 * tick.Second / 5)
		return t.user.me().Status.Pos.X
	},
	"tempo": func(t *trial, _ string) int {
		return t.count(&t.user.view().Me.Weapon.Script, play.Intent{Verb: play.Attack, Object: t.posts["target"]})
	},
	"focus": func(t *trial, _ string) int {
		t.user.do(play.Intent{Verb: play.Cast})
		if wait := t.user.me().Cooldowns[0]; wait > 0 {
			return 1000 - int(wait)
		}
		return 0
	},
	"light": func(t *trial, _ string) (farthest int) {
		t.friend.place(closetAt)
		t.fallen.place(closetAt)
		t.user.emit(&event.Lantern{Lantern: play.Lantern{Bearer: t.friend.Own()}})
		for v := t.user.view(); v.Visible.Has(userAt.Shift(farthest, 0)); {
			farthest++
		}
		return farthest
	},
	"senses": func(t *trial, _ string) int {
		t.user.place(at(21, 0))
		t.post("hidden", closetAt)
		return int(oneIf(t.user.view().Enemy(t.posts["hidden"]) != nil))
	},
	"hides": func(t *trial, _ string) int {
		return int(oneIf(!t.user.owner.CanSee(&enemy.Enemy{
			Pos: userAt.Shift(5, 0), Species: cat.Species.ByName("Gnawer"),
		}, t.user.me().Hero)))
	},
	"surefoot": func(t *trial, _ string) int {
		t.watch(tick.Second, underfoot(play.Trap, 1)(t))
		return int(oneIf(!t.saw["me:hurt"]))
	},
	"fright": func(t *trial, _ string) int {
		e := t.user.state.Enemy(t.posts["target"])
		e.StepIn = 0
		t.user.hit(e, enemy.Hit{Attacker: t.user.Own(), Ailments: t.user.me().Status.Ailments, Threat: 50})
		t.run(2 * tick.Second)
		return floor.Steps(e.Pos, userAt)
	},
}

func (t *trial) lastHitAgain() packed {
	t.user.events = nil
	return t.lastHit(true)
}

// gauge checks the + and - words, and returns the others.
func gauge(t *testing.T, words string, outfit func(*trial)) (others string) {
	t.Helper()
	for _, word := range strings.Fields(words) {
		name, arg, _ := strings.Cut(word[1:], ":")
		if word[0] != '+' && word[0] != '-' {
			others += " " + word
			continue
		}
		read := func(outfit func(*trial)) int {
			tr := newTrial(t)
			tr.post("target", userAt.Shift(1, 0))
			tr.user.me().Status.Hands[1].Item = 0
			outfit(tr)
			tr.settle()
			return gauges[name](tr, arg)
		}
		if with, without := read(outfit), read(func(*trial) {}); with == without || with > without != (word[0] == '+') {
			t.Errorf("%s: the gauge reads %d with it, and %d without", word, with, without)
		}
	}
	return others
}

// provocations are what equipment waits for.
var provocations = map[string]func(*trial){
	"": func(t *trial) {
		t.user.me().StrikeIn = 0
		t.user.me().Strike(t.user.state.Enemy(t.posts["target"]))
		t.pacify()
	},
	"when-hurt":     func(t *trial) { t.user.me().Harm(event.Hurt{Damage: 1, Attack: 1}) },
	"when-low":      func(t *trial) { t.user.me().Harm(event.Hurt{Damage: 20, Attack: 1}) },
	"when-fighting": func(*trial) {},
	"when-casting":  func(t *trial) { t.user.me().Status.Job = 6; t.user.do(play.Intent{Verb: play.Cast, Slot: 2}) },
	"when-slaying": func(t *trial) {
		t.user.host.Spawn(cat.Species.ByName("Wickling"), at(8, 8))
		t.user.hit(t.user.state.EnemyAt(at(8, 8)), enemy.Hit{Raw: 999})
	},
}

func TestEveryPieceOfEquipment(t *testing.T) {
	list := items(func(it *content.Item) bool { return it.Slot != content.Consumable })
	forEach(t, list, itemName, equipmentDoes, func(t *testing.T, kind *content.Item, words string) {
		outfit := func(tr *trial) {
			if id := tr.give(tr.user, kind.Name); *tr.user.me().Status.Slot(kind.Slot) != id {
				tr.user.do(play.Intent{Verb: play.Use, Object: id})
			}
		}
		when := ""
		if strings.HasPrefix(words, "when-") {
			when, words, _ = strings.Cut(words, " ")
		}
		try(t, gauge(t, words, outfit), kind.Range, func(tr *trial) func() {
			tr.wakeTalents() // deep enough for gear to have its worth
			outfit(tr)
			return func() {
				if kind.Range > 0 && when != "" { // it aims only at an enemy that is awake
					tr.user.state.Enemy(tr.posts["target"]).Mind.Threat.Raise(0, 50)
					tr.user.owner.Report(tr.user.state.Enemy(tr.posts["target"]))
				}
				provocations[when](tr)
			}
		})
	})
}

func TestEveryAilment(t *testing.T) {
	forEach(t, cat.Ailments, func(a *content.Ailment) string { return a.Name }, ailmentsDo, func(t *testing.T,
		a *content.Ailment, words string) {
		gauge(t, words, func(tr *trial) { tr.user.me().Afflict(a.Flag()) })
	})
}

// momentsOf names, for each `when`, the circumstances and the deed of a trial that bring it about.
var momentsOf = map[string]string{
	"hurt": "| hurt", "badly hurt": "| maul", "an enemy dies nearby": "| slay", "you use a skill": "| cast",
	"fighting": "| wait", "you strike": "| strike", "you hit": "| strike", "you walk": "| walk",
	"you dodge": "close | dodge", "you slam an enemy": "close | slam",
}

func TestGearActsAtEveryMoment(t *testing.T) {
	var all []*content.Trigger
	for when := content.Untriggered + 1; when < content.Triggers; when++ {
		all = append(all, &when)
	}
	forEach(t, all, (*content.Trigger).String, momentsOf, func(t *testing.T, when *content.Trigger, words string) {
		given, deed, _ := strings.Cut(words, "| ")
		jar := *cat.Items.ByName("Firefly jar")
		jar.When = *when
		own := *cat
		own.Items = slices.Clone(cat.Items)
		own.Items[slices.Index(cat.Items, cat.Items.ByID(jar.ID))] = &jar

		trial := newRuleTrial(t, strings.Fields(given))
		trial.user.state.Catalogue = &own
		trial.prepareHero()
		trial.user.me().Status.Equip(trial.give(trial.user, jar.Name), &jar)
		trial.doings()[deed]()
		trial.run(tick.Second)
		if len(trial.friend.ran(jar.Execute)) == 0 {
			t.Error("it never acts")
		}
	})
}
