package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/attack"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// hurl has a guest use a thing on the first enemy, so that what follows is another peer's to decide.
func (t *table) hurl(name string) {
	guest := t.players[1]
	id := t.give(guest, name)
	t.run(1)
	guest.do(play.Intent{Verb: play.Use, Object: id})
	t.run(tick.Second / 2)
}

func (p *player) live(name string) (n int) {
	for _, o := range p.state.Attacks.Live {
		n += int(oneIf(o.Type.Name == name))
	}
	return n
}

func TestElementsActOnEachOtherAlikeOnEveryPeer(t *testing.T) {
	tile := func(x int, want floor.Tile) func(*player) bool {
		return func(p *player) bool { return p.Ground.Terrain.At(at(x, 0)) == want }
	}
	has := func(name string) func(*player) bool {
		return func(p *player) bool { return p.foe().Facts.Ailments&ailment(name) != 0 }
	}
	for name, c := range map[string]struct {
		arena string
		hurls []string
		shows func(*player) bool
	}{
		"fire melts ice":      {`1.2...Y//`, []string{"Fire flask"}, tile(7, floor.Water)},
		"frost freezes water": {`1.2...Y~~`, []string{"Frost flask"}, tile(7, floor.Ice)},
		"water puts out embers": {
			`1.2...Y;;`, []string{"Waterskin"},
			func(p *player) bool { return p.Ground.Terrain.At(at(7, 0)) != floor.Embers },
		},
		"fire races along oil":  {`1.2...Y%%%%%%%%%%%%`, []string{"Fire flask"}, tile(18, floor.Ash)},
		"the oiled burn":        {`1.2...Y`, []string{"Oil pot", "Fire flask"}, has("Burning")},
		"the soaked freeze":     {`1.2...Y`, []string{"Waterskin", "Frost flask"}, has("Frozen")},
		"fire thaws the frozen": {`1.2...Y`, []string{"Rime salt", "Fire flask"}, has("Soaked")},
		"water puts out a brazier": {
			`1.2...Y*`, []string{"Waterskin"}, func(p *player) bool { return p.Ground.Fixtures[0].Spent },
		},
		"and fire lights it again": {
			`1.2...Y*`, []string{"Waterskin", "Fire flask"}, func(p *player) bool { return len(p.ran(doSwitch)) == 2 },
		},
		"fire sets off gas": {
			`1.2...Y`, []string{"Stink bomb", "Fire flask"},
			func(p *player) bool { return p.live("gas blast") == 1 && p.live("stink") == 0 },
		},
		"water puts out the flames": {
			`1.2...Y"`, []string{"Fire flask", "Waterskin"},
			func(p *player) bool { return len(p.ran(doQuench)) == 1 && p.live("wildfire") == 0 },
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "Warden", "Warden", "Warden")
			tb.arena(c.arena)
			tb.players[2].place(at(0, 0))
			for _, item := range c.hurls {
				if c.shows(tb.players[2]) {
					t.Fatal("it holds too soon")
				}
				tb.hurl(item)
			}
			tb.until(name, func() bool {
				return !slices.ContainsFunc(tb.players, func(p *player) bool { return !c.shows(p) })
			})
			tb.agree()
		})
	}
}

func TestLightUndoesTheDark(t *testing.T) {
	shade := cat.Species.ByName("Shade")
	damage := func(arena, ailing string) int {
		tb := newTable(t, "Warden")
		tb.arena(arena)
		p := tb.host()
		p.host.Spawn(shade, at(3, 0))
		if ailing != "" {
			p.foe().Facts.Ailments = ailment(ailing)
		}
		return p.foe().Resolve(cat, enemy.Hit{Raw: 20}, p.state.FloorLight().Has(p.foe().Pos)).Damage
	}
	dark, brazier, burning := damage(`1.....`, ""), damage(`1....*`, ""), damage(`1.....`, "Burning")
	if dark != 9 || brazier != 20 || burning != 20 {
		t.Errorf("a blow of 20 does %d in the dark, %d by a brazier and %d alight", dark, brazier, burning)
	}
}

func TestIceSlidesButNeverIntoHarm(t *testing.T) {
	for arena, want := range map[string]int{`1/////`: 3, `1/....`: 2, `1/^...`: 1, `1//;..`: 2, `1/Y...`: 1} {
		tb := newTable(t, "Warden")
		tb.arena(arena)
		tb.host().do(play.Intent{Verb: play.Step, Dir: floor.East})
		tb.run(tick.Second)
		if tb.host().me().Status.Pos != at(want, 0) {
			t.Errorf("on %s a step ends at %v", arena, tb.host().me().Status.Pos.Sub(corner))
		}
	}
}

func TestEmbersBurnAndRoutesGoRoundThem(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`
		1;;;.
		.....`)
	p := tb.host()
	tb.run(1)
	p.do(play.Intent{Verb: play.GoTo, Pos: at(4, 0)})
	tb.until("it arrives", func() bool {
		if p.Ground.Terrain.At(p.me().Status.Pos) == floor.Embers {
			t.Fatal("the route crossed the embers")
		}
		return p.me().Status.Pos == at(4, 0)
	})
	p.do(play.Intent{Verb: play.Halt})
	p.place(at(2, 0))
	tb.until("it burns", func() bool {
		return len(p.view().Me.Recap) > 0 && p.view().Me.Recap[0].Cause.Ailment == "Burning"
	})
}

func TestAThrowGoesTwiceAsFarOnIce(t *testing.T) {
	for arena, want := range map[string]int{`.1......`: 3, `./1/////`: 6} {
		tb := newTable(t, "Warden")
		tb.arena(arena)
		p := tb.host()
		if want == 6 {
			p.Ground.Terrain.Set(at(2, 0), floor.Ice)
		}
		p.me().TouchedBy(&attack.Object{
			Spec: attack.Spec{Origin: at(0, 0), Aim: p.me().Status.Pos},
			Type: cat.Attacks.ByName("tusks"), Body: cat.Bodies[0],
		})
		if p.me().Status.Pos != at(want, 0) {
			t.Errorf("on %s it ends at %v", arena, p.me().Status.Pos.Sub(corner))
		}
	}
}
