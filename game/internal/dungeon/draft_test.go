package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

func (p *player) openOffers() []play.Offer {
	return slices.DeleteFunc(p.view().Me.Offers, func(o play.Offer) bool { return !o.Open })
}

func draftOf(names ...string) (d content.Draft) {
	for _, name := range names {
		d = d.With(cat.Relics.ByName(name).ID)
	}
	return d
}

func (p *player) takeRelics() {
	for me := p.view().Me; me.RelicsOwed > 0; me = p.view().Me {
		p.do(play.Intent{Verb: play.TakeRelic, Relic: p.openOffers()[0].ID})
	}
	p.table.deliver()
}

func TestEachFloorOwesARelicAndALateJoinerIsOwedThemAll(t *testing.T) {
	tb := newTable(t, "Warden")
	host := tb.host()
	for depth := 1; depth <= 4; depth++ {
		tb.descend(depth, nil)
		if me := host.view().Me; me.RelicsOwed != min(1, depth-1) || len(me.Offers) != 4*me.RelicsOwed {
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
		t.Fatalf("it has %v", taken)
	}
	tb.leave(late)
	if back := tb.join(2, Arrival{Hero: play.NewHero("Late", cat.Jobs[1])}); back.me().Status.Relics != taken {
		t.Errorf("it came back with %v, and not %v", back.me().Status.Relics, taken)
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
		t.Fatalf("it had %v, and continues with %v", held, got)
	}
	again.do(play.Intent{Verb: play.EndRun})
	if got := again.Relics(); got.Len() != 0 {
		t.Errorf("a new run starts with %v", got)
	}
}

func TestThePartyDraftsFromOneTableAndNobodyWaitsOrGoesWithout(t *testing.T) {
	tb := newTable(t, "Warden", "Lamplighter", "Cutpurse", "Rimecaller")
	tb.descend(2, nil)
	slow := tb.players[0]
	table := slow.view().Me.Offers
	for i, p := range tb.players[1:] {
		if open := p.openOffers(); len(open) != len(table)-i || open[0].Relic != table[i].Relic {
			t.Fatalf("player %d can take %v of %v", i+2, open, table)
		}
		p.takeRelics()
	}
	slow.do(play.Intent{Verb: play.TakeRelic, Relic: table[0].ID})
	if me := slow.view().Me; me.RelicsOwed != 1 || me.Offers[0].TakenBy != 1 {
		t.Fatalf("it took what a friend had taken: %+v", me.Offers[0])
	}

	tb.descend(cat.LastFloor(), nil)
	for _, p := range tb.players[1:] {
		p.takeRelics()
	}
	for slow.view().Me.RelicsOwed > 0 {
		open := slow.openOffers()
		if len(open) < 2 {
			t.Fatalf("the slowest has %d to choose from", len(open))
		}
		slow.do(play.Intent{Verb: play.TakeRelic, Relic: open[0].ID})
	}
	if !cat.Allows(slow.Relics()) || slow.Relics().Len() != content.MostPicks {
		t.Errorf("it has %v", slow.Relics())
	}
}

func TestAnOfferSaysWhatItWouldDoForThisHero(t *testing.T) {
	tb := newTable(t, "Lamplighter")
	p := tb.host()
	tb.descend(9, nil)
	p.me().Status.Light, p.me().Status.Relics = play.MaxFigure, draftOf("Rain jar", "Copper comb")
	seen := map[string]play.Offer{}
	for seed := range uint64(100) {
		p.Ground.Seed = seed
		offers := p.view().Me.Offers
		if offers[0].Family != "storm" || offers[0].For != 0 {
			t.Fatalf("%s is laid for a hero of storm", offers[0].Name)
		}
		for _, o := range offers {
			if seen[o.Name] = o; o.NeedsFriend() || o.Relic.Crown {
				t.Fatalf("%s is offered to a hero alone", o.Name)
			}
		}
	}
	for name, want := range map[string][]string{
		"Pocket bellows": {"Flare"}, "Storm glass": {"Rain jar"}, "Kite string": {"Wick wand"}, "Snow goose": nil,
	} {
		if o := seen[name]; !slices.Equal(o.Suits, want) || o.Crowns != (name == "Storm glass") {
			t.Errorf("%s suits %q, and crowns is %v", name, o.Suits, o.Crowns)
		}
	}
	if again := seen["Rain jar"]; again.Rank != 2 || again.Crowns {
		t.Errorf("one that it has is offered as %+v", again)
	}
}

func TestACrownNeedsThreeDifferentRelicsAndGrowsWithTheirRanks(t *testing.T) {
	const a, b, c = "Tinder thumb", "Pitch pot", "Cinder soles"
	for want, names := range [][]string{
		{a, a, a, b, b, b}, {a, b, c}, {a, b, c, a, b, c}, {a, a, a, b, b, b, c, c, c},
	} {
		if got := cat.CrownOf(draftOf(names...), "fire").Rank; int(got) != want {
			t.Errorf("%v earns rank %d", names, got)
		}
	}
	if cat.Allows(draftOf(a, a, a, a)) || cat.Allows(draftOf("Firestorm")) {
		t.Error("a fourth rank, or a crown, can be drafted")
	}
}
