package peer

import (
	"slices"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/play"
	"lanternfall/game/stage"
)

func TestEveryoneSeesWalkingSplatsAndToppling(t *testing.T) {
	p := match(t, 3, nil)
	ada, bo, cy := p.peers[0], p.peers[1], p.peers[2]
	p.lineUp(t)
	figure := func(name string) stage.Figure {
		figures := seenBy(cy).Figures
		return figures[slices.IndexFunc(figures, func(f stage.Figure) bool { return f.Name == name })]
	}
	ada.Apply(intent{Verb: hide.Move, Motion: stage.Motion{Ahead: 1}})
	ada.Apply(shotAtNothing)
	p.run(200 * time.Millisecond)
	if figure("Ada").Movement.Walked == 0 || len(seenBy(cy).Splats) != 1 {
		t.Errorf("the hunter is %+v, and the splats are %v", figure("Ada"), seenBy(cy).Splats)
	}
	p.run(2 * time.Second)
	ada.Apply(shotAt(ada, bo))
	p.run(time.Second)
	if figure("Ada").Movement.Walked != 0 || figure("Bo").Movement.Toppled != 1 || len(seenBy(cy).Splats) != 1 {
		t.Errorf("the hunter moves by %+v, and the found doll by %+v", figure("Ada").Movement, figure("Bo").Movement)
	}
}

func TestAHiderByAWallTurnsToTheRoomAndItsDollDoesNot(t *testing.T) {
	p := match(t, 2, nil)
	bo := p.peers[1]
	bo.Apply(intent{Verb: hide.WalkTo, To: stage.Vec{X: 10}, On: true})
	p.run(3 * time.Second)
	doll := seenBy(bo).Body.Doll
	p.everyone(ready)
	p.run(3 * time.Second)
	v := seenBy(bo)
	ahead := v.Scene.Meet(v.Body.Eyes(), stage.Aim{}).Distance
	if v.Phase != hide.Hunt || ahead < 4 || v.Body.Doll != doll {
		t.Errorf("it sees %.1f m, and its doll went from %+v to %+v", ahead, doll, v.Body.Doll)
	}
}

func TestThePoorestEyesHoldForTheWholeMatch(t *testing.T) {
	p := match(t, 2, func(r *hide.Rules) { r.Rounds = 2 })
	p.peers[0].Apply(intent{Verb: hide.SetEyes, Eyes: hide.Eyes{Sharpness: 200}})
	p.peers[1].Apply(intent{Verb: hide.SetEyes, Eyes: hide.Eyes{Look: stage.ASCII, Sharpness: 400}})
	p.lineUp(t)
	p.everyone(intent{Verb: hide.SetEyes, Eyes: hide.Eyes{Sharpness: 900}})
	for _, phase := range []hide.Phase{hide.Hunt, hide.Hiding, hide.Hunt} {
		p.until(t, p.peers[0], phase, 2*time.Minute)
		if got := seenBy(p.peers[1]).Eyes; got != (hide.Eyes{Look: stage.ASCII, Sharpness: 200}) {
			t.Errorf("in round %d they are %+v", seenBy(p.peers[1]).Round, got)
		}
	}
}

func TestADecoyCostsAShotAndGivesItsOwnerAway(t *testing.T) {
	p := match(t, 2, nil)
	ada, bo := p.peers[0], p.peers[1]
	p.lineUp(t)
	shot := shotAt(ada, bo)
	bo.Apply(intent{Verb: hide.LeaveDecoy})
	bo.Apply(intent{Verb: hide.WalkTo, To: stage.Vec{X: 11, Z: 6}})
	p.run(4 * time.Second)
	shot.Sight.Figures = seenBy(ada).Figures
	ada.Apply(shot)
	bo.Apply(intent{Verb: hide.Call})
	p.run(time.Second)
	hunter, hider := seenBy(ada), seenBy(bo).Me
	if hunter.Me.Shots != hide.FullShots-1 || len(hunter.Figures) != 1 || len(hunter.Whistles) != 2 || !hider.Hidden() {
		t.Errorf("the hunter has %+v, sees %d dolls and hears %v", hunter.Me, len(hunter.Figures), hunter.Whistles)
	}
	sum := 0
	for _, points := range hider.Earned {
		sum += points
	}
	if hider.Earned[hide.Decoying] != 25 || hider.Earned[hide.Taunting] != 12 || sum != hider.Points {
		t.Errorf("its %d points are for %v", hider.Points, hider.Earned)
	}
}

func TestHidingWellScoresAsMuchAsHuntingWell(t *testing.T) {
	hunted, hid := match(t, 2, nil), match(t, 2, nil)
	hunted.lineUp(t)
	hunted.peers[0].Apply(shotAt(hunted.peers[0], hunted.peers[1]))
	hunted.until(t, hunted.peers[0], hide.Reveal, time.Minute)
	hid.lineUp(t)
	hid.peers[0].Apply(intent{Verb: hide.Move, Motion: stage.Motion{Turn: 180}})
	hid.until(t, hid.peers[0], hide.Reveal, time.Minute)
	hunter, hider := seenBy(hunted.peers[0]).Me.Points, seenBy(hid.peers[1]).Me.Points
	if hider < 150 || hunter < 150 || max(hider, hunter) > 175 {
		t.Errorf("a find at once earns %d, and never being found %d", hunter, hider)
	}
}

func TestPracticeHasNoScores(t *testing.T) {
	p, ada := hostRoom(t, 0)
	p.join("Bo")
	ada.Apply(input.Move{To: hide.ID})
	ada.Apply(intent{
		Verb: hide.SetRules, Rules: hide.Rules{HideTime: mode.LongestPhase, HuntTime: mode.LongestPhase, Stage: 1},
	})
	ada.Apply(intent{Verb: hide.BeginMatch, On: true})
	p.run(time.Second)
	p.lineUp(t)
	p.everyone(intent{Verb: hide.Call})
	ada.Apply(shotAt(ada, p.peers[1]))
	p.run(6 * time.Second)
	p.everyone(ready)
	p.until(t, ada, hide.Reveal, time.Second)
	v := seenBy(ada)
	if v.Me.Finds != 1 || slices.ContainsFunc(v.Players, func(c hide.Contestant) bool { return c.Points != 0 }) {
		t.Errorf("the practice ended with %+v", v.Players)
	}
}

func TestAPrizeSaysThatItWasWon(t *testing.T) {
	p := match(t, 2, nil)
	bo := p.peers[1]
	p.until(t, bo, hide.Podium, 2*time.Minute)
	told := slices.ContainsFunc(bo.TakeCues(), func(c play.Cue) bool {
		return c.Kind == hide.WonPrize && c.Rarity == content.Rare
	})
	if prize := seenBy(bo).Prize; prize == nil || !told {
		t.Errorf("the prize is %v; its winner was told: %v", prize, told)
	}
}

// A replay hands a peer the intents that another has recorded, with that one's copy of the stage in them.
func TestAShotCountsInAnyCopyOfItsRoundsScene(t *testing.T) {
	p := match(t, 3, nil)
	ada, bo := p.peers[0], p.peers[1]
	p.lineUp(t)
	shot := shotAt(ada, bo)
	scene := shot.Sight.Scene
	shot.Sight.Scene = scene.Arrange(scene.Seed + 1)
	ada.Apply(shot)
	if me := seenBy(ada).Me; me.Finds+me.Misses > 0 {
		t.Errorf("a shot in another round's picture has counted: %+v", me)
	}
	shot.Sight.Scene = scene.Arrange(scene.Seed)
	ada.Apply(shot)
	if me := seenBy(ada).Me; me.Finds != 1 {
		t.Errorf("the hunter is %+v", me)
	}
}
