package scene

import (
	"maps"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/sprite"
)

// showroom returns a camp with each kind of fixture in it, new and spent, and with each entry that one can have.
func showroom() *play.View {
	catalogue := content.BuiltIn()
	v := &play.View{Place: play.Place{Camp: true, Depth: 4}, Biome: catalogue.Biomes[0], Catalogue: catalogue}
	add := func(f play.Fixture) {
		spent := f
		spent.Spent = true
		v.Fixtures = append(v.Fixtures, f, spent)
	}
	for kind := range play.FixtureKinds {
		if kind != play.Trap && kind != play.Captive && kind != play.Resident && kind != play.Encounter {
			add(play.Fixture{Kind: kind})
		}
	}
	for _, trap := range catalogue.Traps {
		add(play.Fixture{Kind: play.Trap, Trap: trap})
	}
	for _, twist := range catalogue.Twists {
		add(play.Fixture{Kind: play.Stairs, Twist: twist})
	}
	for _, event := range catalogue.Encounters {
		add(play.Fixture{Kind: play.Encounter, Meeting: &event.Meeting})
	}
	for _, folk := range catalogue.Folk {
		add(play.Fixture{Kind: play.Captive, Meeting: &folk.Meeting})
		add(play.Fixture{Kind: play.Resident, Meeting: &folk.Meeting})
	}
	v.Wares = []play.Ware{{Kind: catalogue.Items[0]}}
	return v
}

func compose(looks *Looks, v *play.View) *List {
	return New(content.BuiltIn(), Art{Looks: looks}).Compose(v, floor.Point{}, false, time.Unix(0, 0))
}

func TestEveryThingOnTheMapHasItsLookAndItsSprites(t *testing.T) {
	looks, v := ownArt(t).Looks, showroom()
	book := ownArt(t).Sprites
	for kind := range play.FixtureKinds {
		if looks.Things[kind.Name()] == nil {
			t.Errorf("fixture %d, %q, has no look in assets/sprites/looks.toml", kind, kind.Name())
		}
	}
	for _, v.Sealed = range []bool{false, true} {
		for _, p := range compose(looks, v).Props {
			fixture := func(names ...string) bool { return book.Find(sprite.Fixtures, names...) != book.Unknown() }
			drawn := fixture(p.Sprite, p.Name) || p.Card && book.Find(sprite.Cards, p.Entry) != book.Unknown()
			if !drawn || p.Over != "" && !fixture(p.Over) || p.Caged && !fixture(p.Entry) {
				t.Errorf("%s %s lacks a sprite in assets/sprites/fixtures.txt", p.Name, p.Entry)
			}
			if p.Sign != "" && book.Find(sprite.Signs, p.Sign) == book.Unknown() {
				t.Errorf("%s %s lacks the sign %q", p.Name, p.Entry, p.Sign)
			}
			if looks.Things[p.Name] == nil {
				t.Errorf("%s has no look in assets/sprites/looks.toml", p.Name)
			}
		}
	}
	for _, s := range content.BuiltIn().Species {
		if s.Size > 0 && looks.Bodies[s.Name] == nil {
			t.Errorf("%s has no body in assets/sprites/looks.toml", s.Name)
		}
	}
}

func TestEveryLookFitsItsCells(t *testing.T) {
	for name, look := range ownArt(t).Looks.Things {
		if look.Glyphs != "" && canvas.Width(look.Glyphs) != 2 {
			t.Errorf("%s is %q, and a tile has two cells", name, look.Glyphs)
		}
	}
	for name, body := range ownArt(t).Looks.Bodies {
		for _, row := range body {
			if canvas.Width(row) != 6 {
				t.Errorf("%s has the row %q, and a body is six cells wide", name, row)
			}
		}
	}
}

func TestWhatHasNoLookIsStillShown(t *testing.T) {
	looks := *ownArt(t).Looks
	looks.Things = maps.Clone(looks.Things)
	delete(looks.Things, "chest")
	boss := *content.BuiltIn().Biomes[0].Boss.Get()
	boss.Name, boss.Size = "The Undrawn", 2
	list := compose(&looks, &play.View{
		Biome:    &content.Biome{},
		Fixtures: []play.Fixture{{Kind: play.Chest}, {Kind: play.Chest, Spent: true}, {Kind: play.FixtureKinds}},
		Enemies:  []play.Enemy{{Species: &boss, After: play.NoSeat}},
	})
	if len(list.Props) != 3 || list.Props[1].Marks[0].Glyph != '?' {
		t.Errorf("the fixtures are %+v", list.Props)
	}
	if list.Shot.Boss.Body != looks.Bodies[Unknown] || list.Style == nil {
		t.Errorf("the boss is %v, in the style %v", list.Shot.Boss.Body, list.Style)
	}
}

func TestBlowsThatComeTogetherAddUpAndThenPass(t *testing.T) {
	s, began := New(content.BuiltIn(), ownArt(t)), time.Unix(0, 0)
	v := &play.View{Biome: content.BuiltIn().Biomes[0]}
	for i, amount := range []int{3, 4, 5} {
		s.Take(play.Cue{Kind: play.HeroHurt, Amount: amount}, began.Add(time.Duration(i)*mergeTime/2))
	}
	for after, want := range []string{"-7-5", "-5", ""} {
		shown := ""
		for _, n := range s.Compose(v, floor.Point{}, false, began.Add(time.Duration(after+1)*mergeTime)).Numbers {
			shown += n.Text
		}
		if shown != want {
			t.Errorf("after %d beats the numbers are %q, want %q", after+1, shown, want)
		}
	}
}

func ownArt(t *testing.T) Art {
	art, err := ReadArt(packtest.BuiltIn())
	if err != nil {
		t.Fatal(err)
	}
	return art
}
