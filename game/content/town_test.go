package content

import (
	"slices"
	"testing"
)

func supplies(stock *Catalogue) []*Item {
	return slices.DeleteFunc(slices.Clone(stock.Items), func(it *Item) bool { return it.Slot != Consumable })
}

func TestARunHasADozenSuppliesAndEveryItemIsInSomeRun(t *testing.T) {
	c := BuiltIn()
	allLit, met := c.Lamps[len(c.Lamps)-1].Light, map[*Item]bool{}
	for seed := range uint64(300) {
		for _, light := range []Lumens{0, allLit} {
			stock := c.Stock(seed, light)
			if n := len(supplies(stock)); n < 10 || n > 12 || stock.Potion() != c.Potion() {
				t.Fatalf("seed %d with %d light has %d", seed, light, n)
			}
			for _, it := range stock.Items {
				met[it] = true
			}
		}
	}
	if len(met) != len(c.Items) {
		t.Errorf("%d of %d items were in a run", len(met), len(c.Items))
	}
}

func TestEachLampOpensSomething(t *testing.T) {
	c := BuiltIn()
	size := func(light Lumens) int {
		s := c.Stock(1, light)
		return len(s.Items) - len(supplies(s)) + len(s.Relics) + len(s.Twists) + len(s.Encounters)
	}
	for _, lamp := range c.Lamps {
		if size(lamp.Light) <= size(lamp.Light-1) {
			t.Errorf("%s adds no gear, relic, twist or event", lamp.Name)
		}
	}
}

func TestEachAilmentHasItsOwnSignAndACombo(t *testing.T) {
	c, signs := BuiltIn(), map[Glyph]bool{'+': true}
	for _, a := range c.Ailments {
		if a.Boon {
			continue
		}
		if signs[a.Glyph] || !slices.ContainsFunc(c.Combos, func(combo *Combo) bool { return combo.Setup.Get() == a }) {
			t.Errorf("%s shares its sign, or sets up no combo", a.Name)
		}
		signs[a.Glyph] = true
	}
}
