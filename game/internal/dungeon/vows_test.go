package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ruleWords is what the description of each talent and vow says, in the words of tryRule.
var ruleWords = map[string]string{
	"Bulwark":        "close | hurt | me:Guarded",
	"Second wind":    "close | slay | me:healed",
	"Long wick":      "still +together | wait | me:healed friend:healed",
	"Short fuse":     "!far | cast | target",
	"Quick match":    "Burning | slay | readies",
	"Deep winter":    "Chilled | strike | beyond:Chilled",
	"Meltwater":      "Soaked | strike | me:healed",
	"Clear mind":     "still | wait | readies",
	"Low blow":       "unwary | strike | target",
	"Flurry":         "+close | strike×4 | beside",
	"Cut-throat":     "Bleeding dying | strike | target",
	"Quick hands":    "running | strike | target",
	"Trophy hunter":  "Exposed | slay | me:Furious",
	"Sweet tone":     "+together | cast | me:healed friend:healed",
	"Change-ringing": "| cast×3 | readies",
	"Heavy clapper":  "+close | strike×3 | beyond beside:taunted",

	"Vow of embers":   "+close | slay | me:hurt me:Burning",
	"Vow of the dark": "| hurt | me:Blinded",
	"Vow of unrest":   "still | wait | me:hurt",
	"Vow of blood":    "| cast | me:hurt",
	"Vow of glass":    "| hurt | me:Exposed",
	"Vow of solitude": "together | wait | me:hurt friend:hurt",
	"Vow of haste":    "late | step | me:hurt",
}

func setOf(id content.ID, has bool) content.Set {
	if has {
		return content.SetOf(id)
	}
	return 0
}

func (t *table) swear(vows content.Set) {
	for _, p := range t.players {
		p.Ground.Rules.Vows = vows
	}
}

func TestEachTalentsRuleDoesWhatItSays(t *testing.T) {
	for _, job := range cat.Jobs {
		for i, choice := range job.Choices {
			for k, talent := range choice.Talents {
				if talent.Rule == nil {
					continue
				}
				t.Run(talent.Name, func(t *testing.T) {
					t.Parallel()
					tryRule(t, talent.Rule, ruleWords[talent.Name], func(t ruleTrial, has bool) {
						t.wakeTalents()
						s := &t.user.me().Status
						s.Job, s.XP, s.Picks[i] = job.ID, play.XPFor(choice.Level), uint8(k+1)*uint8(oneIf(has))
					})
				})
			}
		}
	}
}

func TestNoTalentIsOnlyAPercentage(t *testing.T) {
	for _, job := range cat.Jobs {
		for _, choice := range job.Choices {
			for _, talent := range choice.Talents {
				m := talent.Modifiers
				if talent.Rule == nil && talent.Replaces == 0 && m.Wards|m.Brands == 0 &&
					m.Thorns+content.Percent(m.Senses) == 0 && !m.Surefoot {
					t.Errorf("%s: %s", job.Name, talent.Name)
				}
			}
		}
	}
}

func TestEachVowsRuleDoesWhatItSays(t *testing.T) {
	withRules := slices.DeleteFunc(slices.Clone(cat.Vows), func(v *content.Vow) bool { return v.Rule == nil })
	forEach(t, withRules, func(v *content.Vow) string { return v.Name }, ruleWords, func(t *testing.T,
		v *content.Vow, words string) {
		tryRule(t, v.Rule, words, func(t ruleTrial, has bool) { t.swear(setOf(v.ID, has)) })
	})
}

func vow(name string) content.Set { return content.SetOf(cat.Vows.ByName("Vow of " + name).ID) }

func TestVowsThatTakeSomethingAway(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena("1....")
	p := tb.host()
	light := p.state.Figures(p.me().Hero).LightRadius()
	tb.swear(vow("the vigil") | vow("the dark"))
	p.me().Status.Health = 1
	tb.run(30 * tick.Second)
	if me := p.view().Me; me.Health < me.MaxHealth/2 || me.Health > me.MaxHealth*3/5 {
		t.Errorf("the vigil left %d of %d health after a long rest", me.Health, me.MaxHealth)
	}
	if dark := p.state.Figures(p.me().Hero).LightRadius(); dark != light-3 {
		t.Errorf("the dark took the light from %d to %d", light, dark)
	}

	for given, drinks := range map[string]bool{"unwary": true, "": false} {
		fight := newRuleTrial(t, []string{given})
		fight.prepareHero()
		fight.swear(vow("thirst"))
		fight.play("drink")
		if fight.user.told(play.UsedItem, "Healing draught") != drinks {
			t.Errorf("under thirst, with enemies that are %q, drinking is not %v", given, drinks)
		}
	}

	tb.descend(2, nil)
	tb.swear(vow("fate"))
	if offers := p.view().Me.Offers; len(offers) != 1 {
		t.Errorf("fate offers %d relics", len(offers))
	}
}

func TestAWinEarnsVowsThatTheHostCanSwearBeforeTheFirstKill(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	host, guest := tb.players[0], tb.players[1]
	swear := func(p *player, vows content.Set) content.Set {
		p.do(play.Intent{Verb: play.SetRules, Rules: play.Rules{Vows: vows}})
		tb.agree()
		return guest.view().Vows
	}
	if swear(host, content.SetOf(1)) != 0 {
		t.Fatal("a vow that nobody has earned was sworn")
	}
	guest.me().Status.Vows = content.SetOf(1, 2, 3)
	guest.settle()
	tb.deliver()
	if swear(guest, content.SetOf(1)) != 0 || swear(host, content.SetOf(1, 3)) != content.SetOf(1, 3) {
		t.Fatal("the host, and only the host, can swear a guest's vows")
	}
	tb.descend(cat.LastFloor(), nil)
	host.place(host.Ground.Arena.Entry)
	tb.until("the fight begins", func() bool { return host.Ground.Arena.Act == play.Fighting })
	host.hit(host.state.Boss(), enemy.Hit{Attacker: host.Own(), Raw: 1 << 20})
	tb.until("the run is won", func() bool { return guest.Tally.Won })
	first, _ := host.Record()
	second, _ := guest.Record()
	if first.Vows != content.SetOf(1, 2, 3) || second.Vows != content.SetOf(1, 2, 3, 4, 5, 6) {
		t.Errorf("after a win they have earned %b and %b", first.Vows, second.Vows)
	}
	if swear(host, content.SetOf(3)) != content.SetOf(3) || swear(host, content.SetOf(1, 3)) != content.SetOf(3) {
		t.Error("in a run that has begun, a vow can be given up, and not sworn")
	}
}
