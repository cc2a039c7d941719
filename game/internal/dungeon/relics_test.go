package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// ruleWords is what the description of each relic, talent and vow says, in the words of tryRule.
var ruleWords = map[string]string{
	"Tinder thumb":     "| strike×4 | target:Burning",
	"Pyre nail":        "Burning | slay | beside beyond:Burning",
	"Pocket bellows":   "Burning | strike | beyond beyond:Burning",
	"Leaky oilcan":     "| cast | target:Oiled",
	"Hand-warmer":      "Burning close | strike | me:healed",
	"Rain jar":         "still | wait | target:Soaked beside:Soaked",
	"Eelskin glove":    "Soaked | strike | target beside",
	"Heron's foot":     "wading | wait | target",
	"Copper comb":      "| walk×6 | target",
	"Frost thimble":    "| cast×3 | target:Chilled beside:Chilled",
	"Glass hammer":     "Chilled | strike | beside beyond",
	"Snow globe":       "Chilled | slay | beside beyond:Chilled",
	"Cold shoulder":    "close | hurt | target:Chilled beyond:Chilled",
	"Fish hook":        "fresh | strike | target:Bleeding",
	"Leech jar":        "Poisoned | slay | me:healed",
	"Butcher's tally":  "Bleeding | strike×3 | target",
	"Thorn ring":       "unhurt | cast | me:hurt target:Bleeding beyond:Bleeding",
	"Adder's tooth":    "unwary | strike | target:Poisoned",
	"Puffball":         "Poisoned | slay | beside:Poisoned",
	"Witch's pin":      "Poisoned | strike | target:Exposed",
	"Door knocker":     "winding | strike | target:Stunned me:healed",
	"Nutcracker":       "Snared | strike | target",
	"Bramble seed":     "far | strike | target:Snared",
	"Pry bar":          "Exposed | strike | beyond",
	"Rusty spur":       "running | strike | beside beyond",
	"Holed pocket":     "+close | step | target:Bleeding",
	"Dancing shoes":    "+close | shave | target target:Bleeding",
	"Cracked spyglass": "far | strike×3 | beyond",
	"Sharp elbows":     "surrounded | wait | back back:thrown left:thrown",
	"Hermit's bead":    "!together | strike | beyond",
	"Tuning fork":      "| break | target target:Exposed",
	"Empty hourglass":  "spent | strike | me:Furious",
	"Sexton's spade":   "close | slay | readies",
	"Tippler's cork":   "| drink | me:Hasted",
	"Brimming cup":     "| drink | target target:Exposed",
	"Cat's ninth":      "| maul | me:Undying me:moved",
	"Spiteful mirror":  "+far | hurt | target target:Exposed",
	"Cornered rat":     "wounded | strike | target me:healed",
	"Magpie's feather": "unhurt | slay | me:gold friend:gold",
	"Headsman's hood":  "dying | strike | target",
	"Cat's cradle":     "+across | cast | target target:Snared beyond:Snared",
	"Loving cup":       "| drink | friend:healed",
	"Tin whistle":      "+unwary | friend-hurt | target target:taunted",
	"Double buckle":    "together | hurt | me:Guarded friend:Guarded",
	"Mourning ring":    "+across | friend-falls | me:moved beyond:Stunned",
	"Hartshorn phial":  "| raise | me:Hasted",
	"Sugar tongs":      "flanked | strike | target:Exposed",
	"Nurse's watch":    "+across | heal-friend | beyond:Burning",
	"Last will":        "| fall | friend:healed",
	"Borrowed bow":     "+across | strike×4 | target beyond",
	"Moth's wing":      "bearing +close | hurt | target:Stunned",
	"Tallow stub":      "lit | slay | feeds",
	"Signal mirror":    "set-down | wait | target:Exposed beyond:Exposed",
	"Lamp chain":       "+across | cast | target:Burning beyond:Burning",
	"Juggler's glove":  "bearing +close | set-down | beside beside:thrown",
	"Soot mask":        "low | strike | target me:healed",
	"Pocket sundial":   "lit bright +unlit | wait | me:healed",
	"Wick scissors":    "bearing bright | cast | target:Burning starves",
	"Brass funnel":     "| feed | readies",
	"Flint and steel":  "| combo | target:Burning beside",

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

func TestEachRelicDoesWhatItSays(t *testing.T) {
	forEach(t, cat.Relics, func(r *content.Relic) string { return r.Name }, ruleWords, func(t *testing.T,
		r *content.Relic, words string) {
		tryRule(t, &r.Rule, words, func(t ruleTrial, has bool) {
			t.user.me().Status.Relics = content.RelicsOf(slices.Collect(setOf(r.ID, has).IDs())...)
		})
	})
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

func (p *player) takeRelics() {
	for me := p.view().Me; me.RelicsOwed > 0; me = p.view().Me {
		p.do(play.Intent{Verb: play.TakeRelic, Relic: me.Offers[0].ID})
	}
	p.table.deliver()
}

func TestEachFloorOwesARelicAndALateJoinerIsOwedThemAll(t *testing.T) {
	tb := newTable(t, "Warden")
	host := tb.host()
	for depth := 1; depth <= 4; depth++ {
		tb.descend(depth, nil)
		if me := host.view().Me; me.RelicsOwed != min(1, depth-1) || len(me.Offers) != 3*me.RelicsOwed {
			t.Fatalf("floor %d owes %d, and offers %d", depth, me.RelicsOwed, len(me.Offers))
		}
		host.takeRelics()
	}
	late := tb.join(2, Arrival{Hero: play.NewHero("Late", cat.Jobs[1])})
	me := late.view().Me
	unoffered := slices.IndexFunc(cat.Relics, func(r *content.Relic) bool {
		return !slices.ContainsFunc(me.Offers, func(o play.Offer) bool { return o.Relic == r })
	})
	late.do(play.Intent{Verb: play.TakeRelic, Relic: cat.Relics[unoffered].ID})
	if owed := late.view().Me.RelicsOwed; owed != 3 {
		t.Fatalf("the late joiner is owed %d", owed)
	}
	late.takeRelics()
	taken := late.me().Status.Relics
	if taken.Len() != 3 || !host.told(play.TookRelic, "Late") {
		t.Fatalf("it has %b", taken)
	}
	tb.leave(late)
	if back := tb.join(2, Arrival{Hero: play.NewHero("Late", cat.Jobs[1])}); back.me().Status.Relics != taken {
		t.Errorf("it came back with %b, and not %b", back.me().Status.Relics, taken)
	}
}

func TestRelicsLastThroughAWipeAndContinueButNotIntoANewRun(t *testing.T) {
	tb := newTable(t, "Warden")
	p := tb.host()
	tb.descend(5, nil)
	p.takeRelics()
	held := p.Relics()
	tb.wipe()
	record, _ := p.Record()
	again := tb.newPlayer(p.id)
	run, _ := p.Save()
	tb.must(again.Reopen(tb.roster.Members[0], record, run, 0, false))
	if got := again.me().Status.Relics; held.Len() != 4 || got != held {
		t.Fatalf("it had %b, and continues with %b", held, got)
	}
	again.do(play.Intent{Verb: play.EndRun})
	if got := again.Relics(); got.Len() != 0 {
		t.Errorf("a new run starts with %b", got)
	}
}

func TestAnOfferSaysWhatARelicGoesWith(t *testing.T) {
	tb := newTable(t, "Lamplighter")
	p := tb.host()
	tb.descend(9, nil)
	p.me().Status.Light = play.MaxFigure
	seen := map[string]play.Offer{}
	p.me().Status.Relics = content.RelicsOf(cat.Relics.ByName("Leaky oilcan").ID, cat.Relics.ByName("Rain jar").ID)
	for seed := range uint64(200) {
		p.Ground.Seed = seed
		for _, o := range p.view().Me.Offers {
			seen[o.Name] = o
			if o.NeedsFriend() || o.From > 4 {
				t.Fatalf("%s is the third relic of a hero alone", o.Name)
			}
		}
	}
	for name, want := range map[string][]string{
		"Pyre nail": {"Flare"}, "Eelskin glove": {"Rain jar"}, "Brimming cup": {"Mend"}, "Snow globe": nil,
	} {
		if o := seen[name]; !slices.Equal(o.Suits, want) || o.Idle != (want == nil) {
			t.Errorf("%s suits %q, and idle is %v", name, o.Suits, o.Idle)
		}
	}
}

func TestARelicIsCreditedWithWhatItDeals(t *testing.T) {
	fight := newRuleTrial(t, []string{"Snared"})
	me := fight.user.me()
	me.Status.Relics = content.RelicsOf(cat.Relics.ByName("Nutcracker").ID)
	fight.play("strike")
	want := play.Work{Acts: 1, Dealt: cat.Relics.ByName("Nutcracker").Power.Of(fight.user.view().Me.Power)}
	if got := fight.user.view().Me.Relics[0].Work; got.Acts != want.Acts || got.Dealt < want.Dealt {
		t.Errorf("it did %+v, and not %+v or more", got, want)
	}
}

func TestAllRelicsAtOnceActNoMoreThanFourTimesASecond(t *testing.T) {
	fight := newRuleTrial(t, []string{"close", "surrounded", "together", "bearing", "bright", "Bleeding"})
	me := fight.user.me()
	me.StrikeIn = 0
	for _, r := range cat.Relics {
		me.Status.Relics = me.Status.Relics.With(r.ID)
	}
	const seconds = 10
	for range seconds {
		fight.cast()
		me.Harm(event.Hurt{Damage: 1, Attack: 1, By: fight.posts["target"]})
		fight.run(tick.Second)
	}
	acts := 0
	for _, r := range cat.Relics {
		acts += len(fight.friend.ran(r.Execute))
	}
	if acts > (seconds+1)*pilot.MostActs || acts < seconds*pilot.MostActs/2 {
		t.Errorf("they acted %d times in %d s", acts, seconds)
	}
	fight.agree()
}
