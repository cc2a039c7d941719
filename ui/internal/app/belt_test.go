package app

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/live"
)

// carrying gives the hero a bag, in which the first thing for each slot is worn.
func carrying(names ...string) func(*live.Options) {
	return func(o *live.Options) {
		hero, worn := &o.Slot.Hero, map[content.Slot]bool{content.Consumable: true}
		hero.New = false
		for i, name := range names {
			kind := content.BuiltIn().Items.ByName(name)
			item := play.RecordItem{GUID: play.GUID{byte(i + 1)}, Kind: kind.ID, Equipped: !worn[kind.Slot]}
			hero.Items = append(hero.Items, item)
			worn[kind.Slot] = true
		}
	}
}

func (r *rig) carries(name string) (count int) {
	for _, it := range r.party().View.Me.Bag {
		if it.Kind.Name == name {
			count++
		}
	}
	return count
}

func (r *rig) clickTile(at floor.Point) {
	cell, _ := r.game.dungeon.Glyphs.CellOf(at)
	r.send(tea.MouseClickMsg{X: cell.X, Y: cell.Y, Button: tea.MouseLeft})
}

func TestTheBeltShowsAnAreaFirstAndKeepsItsKeys(t *testing.T) {
	r := newRig(t, live.Host, "Ada", carrying("Frost flask", "Fire flask", "Frost flask"))
	r.wantWords("5 Fire flask 6 Frost flask ×2")
	r.press("5")
	if r.want("5 let fly"); r.game.dungeon.Scene.Aim == nil || r.carries("Fire flask") != 1 {
		t.Fatal("the first press must only aim")
	}
	r.press("esc", "5", "5")
	if r.wantWords("6 Frost flask ×2"); r.carries("Fire flask") != 0 || r.game.dungeon.Scene.Aim != nil {
		t.Fatal("the second press must throw")
	}

	r.clickOn("6 Frost")
	r.clickTile(r.party().View.Me.Pos.Shift(-9, 0))
	r.want("That is out of range of Frost flask.")
	r.clickTile(r.party().View.Me.Pos.Shift(-3, 0))
	if r.carries("Frost flask") != 1 {
		t.Fatal("a click must throw")
	}
}

func TestAFullBeltFitsASmallWindowAndRefillsOnlyAfterAMoment(t *testing.T) {
	seven := carrying("Bottled lightning", "Fire flask", "Frost flask",
		"Oil pot", "Stink bomb", "Thunder pot", "Waterskin")
	r := newRig(t, live.Host, "Ada", seven)
	r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	r.wantWords("5 Bottled li… 6 Fire flask 7 Frost flask")
	r.press("6", "6", "6")
	r.want("That place on your belt is empty.")
	r.press("tab", "tab", "tab")
	r.want("6 Oil pot")
}

func TestEveryConsumableIsUsedFromTheBag(t *testing.T) {
	var names []string
	for _, kind := range content.BuiltIn().Items {
		if kind.Slot == content.Consumable && kind.Rarity != content.Never {
			names = append(names, kind.Name)
		}
	}
	for bag := range slices.Chunk(names, play.BagSize) {
		r := newRig(t, live.Host, "Ada", carrying(bag...))
		r.send(tea.WindowSizeMsg{Width: 80, Height: 24})
		for left := len(bag); left > 0; left-- {
			r.until("the hero can act", func(v *play.View) bool {
				return !content.BuiltIn().Effect(v.Me.Ailments).Stuns
			})
			r.press("i", "enter")
			if r.game.dungeon.Scene.Aim != nil {
				r.press("space")
			}
			gear := func(it play.Carried) bool { return it.Kind.Slot != content.Consumable }
			if len(slices.DeleteFunc(slices.Clone(r.party().View.Me.Bag), gear)) != left-1 {
				t.Fatalf("nothing was used:\n%s", r.text())
			}
		}
	}
}

func TestTheBagIsSortedAndItsJunkSellsAtOnce(t *testing.T) {
	bag := carrying("Healing draught", "Buckler", "Buckler", "Fire flask", "Healing draught", "Short sword")
	r := newRig(t, live.Host, "Ada", bag)
	r.press("i")
	rest := r.text()
	lines := []string{
		"Bag: 6 of 20", "Short sword", "Buckler", "Healing draught ×2", "Fire flask", "key 5", "Buckler", "junk",
	}
	for _, line := range lines {
		var found bool
		if _, rest, found = strings.Cut(rest, line); !found {
			t.Fatalf("%q is missing, or out of order:\n%s", line, r.text())
		}
	}
	r.press("right", "tab", "enter", "esc")
	if r.want("You sell your junk for"); r.carries("Buckler") != 1 {
		t.Error("it must sell the spare, and only that")
	}
}

func TestStoppingAtAStationOpensIt(t *testing.T) {
	r := newRig(t, live.Host, "Ada", usual)
	opens := map[play.Station]string{
		play.JobRack: "Change your name", play.Easel: "9 dress up", play.Wardrobe: "Go to hide-and-seek",
	}
	inTown := map[play.Station]string{play.Board: "The gate lamp", play.Plinth: "What wins Draw it"}
	for _, biome := range content.BuiltIn().Biomes {
		for station := range opens {
			if biome.Camp.Count(rune(station)) != 1 {
				t.Errorf("%s must have one %c", biome.CampName, station)
			}
		}
	}
	for at, station := range r.party().View.Stations() {
		r.party().Do(play.Intent{Verb: play.GoTo, Pos: at})
		r.until("the hero is there", func(v *play.View) bool { return v.Me.Pos == at })
		r.press("o", "esc") // a moment passes
		r.want(cmp.Or(opens[station], inTown[station]))
		r.closeOver(r.game.dungeon)
		r.refresh()
		if r.top() != r.game.dungeon {
			t.Fatal("it opened again")
		}
	}
}

func TestAJoinerWithNoHeroIsOfferedANameAndAJob(t *testing.T) {
	ada := newRig(t, live.Host, "Ada", usual)
	guest := newRig(t, live.Join, "Wanderer", func(o *live.Options) {
		o.Address, o.Unnamed = ada.party().Invitation.Addresses[0], true
	})
	ada.until("the guest is in already", func(v *play.View) bool { return len(v.Heroes) == 2 })
	guest.want("Pick a job")
	guest.press("right", "enter", "B", "o", "enter")
	job := content.BuiltIn().Jobs[1]
	ada.until("it is Bo, with the new job's weapon", func(v *play.View) bool {
		return v.Heroes[1].Name == "Bo" && v.Heroes[1].Job == job && v.Heroes[1].Hands[0].Kind == job.Weapon()
	})
	if name := guest.party().Session.Hero().Name; name != "Bo" {
		t.Errorf("it would be saved as %s", name)
	}

	guest.press("enter", "i")
	ada.press("enter")
	ada.until("the party waits", func(v *play.View) bool { return v.Countdown == play.Waiting })
	ada.want("In a menu: Bo.")
	guest.until("Bo hears of it", func(v *play.View) bool { return v.Countdown == play.Waiting })
	guest.want("The party is waiting for you")
}

func TestWordsFitWhereTheyStand(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	r.send(tea.WindowSizeMsg{Width: 200, Height: 50})
	hero := &r.party().View.Heroes[0]
	for _, a := range content.BuiltIn().Ailments[:8] {
		hero.Ailments |= a.Flag()
	}
	r.draw()
	r.wantWords("70/70 burning")
	hero.Ailments = content.BuiltIn().Ailments.ByName("Stunned").Flag()
	r.draw()
	r.wantWords("70/70 stunned")
	hero.Health = 0
	r.draw()
	if r.want("FALLEN"); strings.Contains(r.text(), "get help") {
		t.Errorf("a lone hero is told to get help:\n%s", r.text())
	}
}

func TestTheBearerIsShownTheKeyThatOpensTheChandler(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	v := &r.party().View
	v.Lantern.Bearer = v.Me.ID
	boss := content.BuiltIn().Biome(1).Boss.Get()
	v.Boss = play.BossBar{Species: boss, Health: 1, MaxHealth: 1, Hates: play.NoSeat, FuryIn: play.FuryAfter}
	r.draw()
	r.want("z set the Lantern down")
}

func TestTheFallenAreShownNoKeyThatTheyCannotUse(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	v := &r.party().View
	v.Camp, v.Enemies = false, nil
	for _, tip := range []string{"explore", "set the Lantern down"} {
		v.Me.Health = 1
		r.draw()
		r.want(tip)
		v.Me.Health = 0
		if r.draw(); strings.Contains(r.text(), tip) {
			t.Errorf("a fallen hero is offered %q:\n%s", tip, r.text())
		}
		v.Lantern.Bearer, v.Boss.Species = v.Me.ID, content.BuiltIn().Biome(1).Boss.Get()
		v.Boss.MaxHealth = 1
	}
}

func TestNobodyIsToldToHelpAFriendUpWhileABossIsFurious(t *testing.T) {
	r := newRig(t, live.Solo, "Ada", usual)
	v := &r.party().View
	v.Heroes = append(v.Heroes, v.Heroes[0])
	v.Heroes[1].ID, v.Heroes[1].Seat, v.Heroes[1].Health = v.Me.ID+1, 1, 0
	boss := content.BuiltIn().Biome(1).Boss.Get()
	v.Boss = play.BossBar{Species: boss, Health: 1, MaxHealth: 1, Hates: play.NoSeat, FuryIn: 1}
	r.draw()
	r.want("stand close")
	v.Boss.FuryIn = 0
	r.draw()
	if r.want("FURY"); strings.Contains(r.text(), "stand close") {
		t.Errorf("help is asked for that cannot be given:\n%s", r.text())
	}
}
