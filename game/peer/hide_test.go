package peer

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/studio"
	"lanternfall/game/play"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
)

type intent = hide.Intent

func seenBy(p *Peer) hide.View { return mode.As[hide.View](p.Game(hide.ID).View()) }

// match has that many people go from a camp to the start of a round in the library. The first hunts.
func match(t *testing.T, people int, change func(*hide.Rules)) *party {
	t.Helper()
	p, ada := hostRoom(t, 0)
	for _, name := range []string{"Bo", "Cy", "Di", "Ed"}[:people-1] {
		p.join(name)
	}
	p.begin(ada, change)
	return p
}

func (p *party) begin(host *Peer, change func(*hide.Rules)) {
	rules := hide.Rules{
		Style: hide.Classic, HideTime: 20 * tick.Second, HuntTime: 40 * tick.Second, Rounds: 1, Stage: 1,
	}
	if change != nil {
		change(&rules)
	}
	host.Apply(input.Move{To: hide.ID})
	host.Apply(intent{Verb: hide.SetRules, Rules: rules})
	host.Apply(intent{Verb: hide.BeginMatch})
	p.run(time.Second / 2)
}

func (p *party) until(t *testing.T, who *Peer, phase hide.Phase, within time.Duration) {
	t.Helper()
	for end := p.Now() + within; seenBy(who).Phase != phase; p.run(tick.Length) {
		if p.Now() > end {
			t.Fatalf("after %v the phase is %d, and not %d", within, seenBy(who).Phase, phase)
		}
	}
	p.run(200 * time.Millisecond)
}

func (p *party) everyone(in intent) {
	for i, peer := range p.peers {
		if !p.nodes[i].Dead() {
			peer.Apply(in)
		}
	}
}

var ready = intent{Verb: hide.BeReady, On: true}

// lineUp stands the hiders on the carpet before the door, and starts the hunt.
func (p *party) lineUp(t *testing.T) {
	t.Helper()
	for i, peer := range p.peers {
		if seenBy(peer).Me.Hides {
			peer.Apply(intent{Verb: hide.WalkTo, To: stage.Vec{X: 8.5 + 0.75*float64(i), Z: 6}})
		}
	}
	p.run(4 * time.Second)
	p.everyone(ready)
	p.until(t, p.peers[0], hide.Hunt, time.Second)
}

func shotAt(hunter, hider *Peer) intent {
	v := seenBy(hunter)
	aim, _ := v.Body.Eyes().Project(seenBy(hider).Body.Doll.Middle())
	return intent{
		Verb: hide.Shoot, Aim: aim, Sight: stage.Sight{Scene: v.Scene, Camera: v.Body.Eyes(), Figures: v.Figures},
	}
}

var shotAtNothing = intent{Verb: hide.Shoot, Aim: stage.Aim{Y: 0.55}}

func fill(shade byte) intent {
	return intent{Verb: hide.Daub, Work: studio.Brushwork{Verb: studio.FillDoll, Colour: dotlog.Colour{shade}}}
}

func TestAHunterLearnsNothingWhileTheOthersHide(t *testing.T) {
	for _, style := range []hide.Style{hide.Classic, hide.Infection, hide.Double} {
		// Two rooms are alike but for what a hider does, so the hunter's views must be alike in all.
		var views [2]hide.View
		for i := range views {
			p := match(t, 3, func(r *hide.Rules) { r.Style = style })
			p.peers[1].Apply(fill(byte(i)))
			p.peers[1].Apply(intent{Verb: hide.WalkTo, To: stage.Vec{X: 20 * float64(i), Z: 9}})
			p.run(8 * time.Second)
			views[i] = seenBy(p.peers[0])
			views[i].Scene = nil
			if others := len(seenBy(p.peers[2]).Figures) - 1; others > 0 != (style == hide.Classic) {
				t.Errorf("%v: a hider sees %d others, though only in Classic will it never hunt them", style, others)
			}
		}
		if !reflect.DeepEqual(views[0], views[1]) {
			t.Errorf("%v: the hunter's view depends on the hider:\n%+v\n%+v", style, views[0], views[1])
		}
	}
}

func TestARoundsPaintLeavesThePortraitAndTheNextRoundAlone(t *testing.T) {
	p := match(t, 2, func(r *hide.Rules) { r.Style, r.Rounds = hide.Double, 2 })
	ada, bo := p.peers[0], p.peers[1]
	bo.Apply(stroke(9, 3))
	bo.Apply(fill(7))
	p.lineUp(t)
	painted := func() bool {
		return slices.ContainsFunc(seenBy(ada).Figures, func(f stage.Figure) bool {
			return slices.Contains(f.Paint.Dots, dotlog.Fill(dotlog.Colour{7}))
		})
	}
	if !painted() || len(bo.Doll().Dots) != 3 {
		t.Fatalf("the hunter sees the paint: %v; the portrait has %d dots", painted(), len(bo.Doll().Dots))
	}
	p.until(t, ada, hide.Hiding, 2*time.Minute)
	if p.lineUp(t); painted() {
		t.Error("the last round's paint is on this round's doll")
	}
}

func TestWhatWasAimedAtIsJudgedOnce(t *testing.T) {
	p := match(t, 3, func(r *hide.Rules) { r.Style = hide.Double })
	ada, bo, cy := p.peers[0], p.peers[1], p.peers[2]
	p.lineUp(t)
	// Bo fires into a picture that is two seconds old, and Ada at the same doll before that shot reaches her.
	old := shotAt(bo, cy)
	bo.Apply(intent{Verb: hide.Move, Motion: stage.Motion{Turn: 180}})
	p.run(2 * time.Second)
	bo.Apply(old)
	bo.Apply(shotAtNothing) // it is still reloading
	ada.Apply(shotAt(ada, cy))
	cy.Apply(shotAtNothing)
	p.run(2 * time.Second)
	cy.Apply(shotAt(cy, bo))
	p.run(time.Second)
	for _, peer := range p.peers {
		v := seenBy(peer)
		got := fmt.Sprint(v.Player(3).FoundBy, v.Player(2).FoundBy, v.Player(1).Finds, v.Player(2).Finds,
			v.Player(2).Shots, v.Player(3).Shots, v.Player(3).Misses)
		if want := "1 3 1 0 5 5 1"; got != want {
			t.Errorf("finders, finds and shots are %s, want %s", got, want)
		}
	}
}

func TestAShotIsOfThePictureThoughTheDollHasCreptOn(t *testing.T) {
	p := match(t, 2, nil)
	ada, bo := p.peers[0], p.peers[1]
	p.lineUp(t)
	old := shotAt(ada, bo)
	bo.Apply(intent{Verb: hide.WalkTo, To: stage.Vec{X: 11, Z: 6}})
	p.run(6 * time.Second)
	ada.Apply(intent{Verb: hide.Shoot, Aim: old.Aim})
	p.run(2 * time.Second)
	if ada.Apply(old); seenBy(ada).Me.Misses != 1 || seenBy(ada).Me.Finds != 1 {
		t.Errorf("the same aim must miss in the new picture and hit in the old: %+v", seenBy(ada).Me)
	}
}

func TestAShotOutlivesTheHost(t *testing.T) {
	p := match(t, 3, func(r *hide.Rules) { r.Style = hide.Double })
	bo, cy := p.peers[1], p.peers[2]
	p.lineUp(t)
	p.nodes[0].Kill()
	cy.Apply(shotAt(cy, bo))
	p.run(7 * time.Second)
	if v := seenBy(bo); !bo.Room().IsHost() || v.Me.FoundBy != 3 || v.Player(3).Finds != 1 ||
		bo.Game(hide.ID).Audit() != cy.Game(hide.ID).Audit() {
		t.Errorf("the new host has %+v", v.Players)
	}
}

func TestFiveMissesEndTheHuntAndTheHiderScores(t *testing.T) {
	p := match(t, 2, nil)
	ada, bo := p.peers[0], p.peers[1]
	p.lineUp(t)
	bo.Apply(intent{Verb: hide.Call})
	bo.Apply(intent{Verb: hide.Call})
	p.run(time.Second)
	if heard := seenBy(ada).Whistles; len(heard) != 1 || heard[0].Heading != 0 || len(seenBy(bo).Whistles) > 0 {
		t.Errorf("two whistles at once must be one, from ahead, for the hunter alone: %+v", heard)
	}
	for range hide.FullShots - 1 {
		ada.Apply(shotAtNothing)
		p.run(2 * time.Second)
	}
	if own, shown := seenBy(bo).Me.Points, seenBy(ada).Players[1].Points; own < 15 || shown != 0 {
		t.Errorf("still, in plain view, the hider has %d points, and the hunter is shown %d", own, shown)
	}
	ada.Apply(shotAtNothing)
	p.until(t, ada, hide.Reveal, time.Second)
	earned := seenBy(ada).Players[1].Points
	p.run(hide.VotesOpen.Duration())
	ada.Apply(intent{Verb: hide.VoteFor, Who: 2})
	p.everyone(ready)
	p.until(t, bo, hide.Podium, time.Second)
	if me := seenBy(bo).Me; earned < 65 || !me.Best || me.Total != earned+25 {
		t.Errorf("it had %d points at the reveal, and ends as %+v", earned, me)
	}
}

func TestAWhiteDollIsNotTheBestDisguiseByDefault(t *testing.T) {
	p := match(t, 2, nil)
	ada, bo := p.peers[0], p.peers[1]
	p.lineUp(t)
	for range hide.FullShots {
		ada.Apply(shotAtNothing)
		p.run(2 * time.Second)
	}
	p.until(t, ada, hide.Reveal, time.Second)
	p.everyone(ready)
	p.until(t, bo, hide.Podium, time.Minute)
	if me := seenBy(bo).Me; me.Points == 0 || me.Best {
		t.Errorf("with no paint and no vote, it ends as %+v", me)
	}
}

func TestInInfectionTheFoundHunt(t *testing.T) {
	p := match(t, 3, func(r *hide.Rules) { r.Style = hide.Infection })
	ada, bo, cy := p.peers[0], p.peers[1], p.peers[2]
	p.lineUp(t)
	ada.Apply(shotAt(ada, bo))
	p.run(4 * time.Second)
	bo.Apply(shotAt(bo, cy))
	if p.until(t, cy, hide.Reveal, 3*time.Second); seenBy(cy).Me.FoundBy != 2 {
		t.Errorf("%+v", seenBy(cy).Players)
	}
}

func TestALateJoinerWatchesAndThenEveryoneHuntsInTurn(t *testing.T) {
	p := match(t, 2, func(r *hide.Rules) { r.Rounds = 3 })
	p.peers[1].Apply(fill(7))
	p.lineUp(t)
	cy := p.join("Cy")
	if v := seenBy(cy); v.Me.Hides || v.Me.Hunts || len(v.Lookouts) != 1 ||
		len(v.Figures[1].Paint.Dots) != 1 || v.Figures[1].At.Z != 6 {
		t.Fatalf("the late joiner has %+v", v)
	}
	for _, hunter := range p.peers[1:] {
		p.until(t, cy, hide.Scores, 2*time.Minute)
		p.until(t, cy, hide.Hiding, time.Minute)
		for _, peer := range p.peers {
			if me := seenBy(peer).Me; me.Hunts != (peer == hunter) || me.Hides == me.Hunts {
				t.Fatalf("in round %d: %+v", seenBy(peer).Round, me)
			}
		}
	}
}

func TestNobodyWhoLeavesStallsARound(t *testing.T) {
	// With a guest as the hunter, the three are apart: the host hides, Bo hunts and Cy hides.
	for leaver, role := range []string{"the host", "the hunter", "a hider"} {
		for _, phase := range []hide.Phase{hide.Hiding, hide.Hunt, hide.Reveal} {
			t.Run(fmt.Sprint(role, " in phase ", phase), func(t *testing.T) {
				p := match(t, 3, func(r *hide.Rules) {
					r.Rounds, r.HideTime = 3, 10*tick.Second
					r.HuntTime = 10 * tick.Second
				})
				p.until(t, p.peers[0], hide.Scores, time.Minute)
				p.until(t, p.peers[0], phase, time.Minute)
				p.nodes[leaver].Kill()
				stay := slices.Delete(slices.Clone(p.peers), leaver, leaver+1)
				p.until(t, stay[0], hide.Scores, 42*time.Second)
				if stay[0].Report().HideRounds != 2 || stay[0].Game(hide.ID).Audit() != stay[1].Game(hide.ID).Audit() {
					t.Errorf("they have\n%+v\n%+v", seenBy(stay[0]).Players, seenBy(stay[1]).Players)
				}
			})
		}
	}
}

func itemsInTheRoom(p *Peer) int { return len(p.World().Audit().Store.Items) }

func TestFivePeersGoFromACampToARoundAndBackWithTheirBags(t *testing.T) {
	p, ada := hostRoom(t, 0)
	for _, name := range []string{"Bo", "Cy", "Di", "Ed"} {
		p.join(name)
	}
	var heroes []play.Record
	for _, peer := range p.peers {
		heroes = append(heroes, peer.Hero())
	}
	run, items := ada.Run(), itemsInTheRoom(ada)
	for _, prizes := range []int{5, 5} { // a camp pays once
		p.begin(ada, nil)
		p.lineUp(t)
		ada.Apply(shotAt(ada, p.peers[2]))
		p.until(t, ada, hide.Podium, 2*time.Minute)
		p.everyone(ready)
		p.run(2 * time.Second)
		for i, peer := range p.peers {
			hero := peer.Hero()
			if len(hero.Items) == len(heroes[i].Items)+1 { // it has picked its prize up
				hero.Items, hero.Receipts = hero.Items[:len(hero.Items)-1], heroes[i].Receipts
			}
			if peer.Mode() != mode.Dungeon || peer.Run() != run ||
				len(hero.Items) == 0 || !reflect.DeepEqual(hero, heroes[i]) {
				t.Fatalf("peer %d is in %v with %+v, and had %+v", i+1, peer.Mode(), peer.Hero(), heroes[i])
			}
			if r := peer.Report(); itemsInTheRoom(peer) != items+prizes ||
				r.HideScores != ada.Report().HideScores || r.Desyncs+r.FramesRefused > 0 {
				t.Fatalf("peer %d sees %d prizes, and reports %+v", i+1, itemsInTheRoom(peer)-items, r)
			}
		}
	}
}

func TestEachPrizeIsGivenOnceWhereverTheHostIsLost(t *testing.T) {
	for frames := range 18 {
		p := match(t, 3, func(r *hide.Rules) { r.HideTime, r.HuntTime = mode.ShortestPhase, mode.ShortestPhase })
		ada, bo := p.peers[0], p.peers[1]
		kit := len(bo.Hero().Items)
		p.until(t, ada, hide.Reveal, time.Minute)
		bo.Apply(ready)
		p.peers[2].Apply(ready)
		p.run(time.Second)
		p.nodes[0].KillAfter(frames)
		ada.Apply(ready)
		p.nodes[0].Kill()
		p.run(30 * time.Second)
		for _, peer := range p.peers[1:] {
			prizes := len(peer.Hero().Items) - kit
			for _, it := range bo.World().Audit().Store.Items {
				if it.Bag == 0 && it.For == peer.World().Own() {
					prizes++
				}
			}
			if prizes != 1 || peer.Mode() != mode.Dungeon {
				t.Fatalf("with the host lost after %d frames, %s has %d prizes, in %v",
					frames, peer.Hero().Name, prizes, peer.Mode())
			}
		}
	}
}

func TestPracticeHasNoClockAndNoScores(t *testing.T) {
	p, ada := hostRoom(t, 0)
	ada.Apply(input.Move{To: hide.ID})
	ada.Apply(intent{Verb: hide.SetRules, Rules: hide.UsualRules()})
	ada.Apply(intent{Verb: hide.SetRules, Rules: hide.Rules{Bots: 99}})
	bo := p.join("Bo")
	bo.Apply(intent{Verb: hide.BeginMatch})
	ada.Apply(intent{Verb: hide.BeginMatch, On: true})
	for _, phase := range []hide.Phase{hide.Hiding, hide.Hunt} {
		for range 2 * hide.FullShots {
			ada.Apply(shotAtNothing)
			p.run(13 * time.Second)
		}
		if v := seenBy(ada); v.Phase != phase || v.Me.Shots != hide.FullShots || len(v.Players) != 2 {
			t.Fatalf("after two minutes: %+v", v)
		}
		p.everyone(ready)
		p.run(time.Second)
	}
	if p.until(t, bo, hide.Lobby, time.Minute); bo.Report().HideRounds != 0 {
		t.Error("a practice was scored")
	}
}
