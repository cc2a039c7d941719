package guide

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
)

var cat = content.BuiltIn()

func TestTheGuideHasEverythingWithFigures(t *testing.T) {
	least := map[string]int{
		"jobs": 6, "skills": 24, "consumables": 60, "equipment": 70, "species": 40,
		"bosses": 5, "ailments": 14, "traps": 8, "biomes": 5,
		"elites": 10, "twists": 10, "events": 16, "folk": 6, "relics": 30, "footwork": 6, "vows": 10,
	}
	for _, section := range Write(cat) {
		if len(section.Entries) < least[section.Topic] {
			t.Errorf("there are %d %s", len(section.Entries), section.Topic)
		}
		delete(least, section.Topic)
		for _, e := range section.Entries {
			if e.Description == "" || len(e.Figures) == 0 || strings.Contains(strings.Join(e.Figures, ""), "%!") {
				t.Errorf("%+v", e)
			}
		}
	}
	if len(least) > 0 {
		t.Errorf("it lacks %v", least)
	}
}

func TestNoTwoItemsDifferOnlyInTheirNumbers(t *testing.T) {
	numbers, seen := regexp.MustCompile(`[\d.]+`), map[string]string{}
	for _, it := range cat.Items {
		form := it.Slot.String() + ": " + numbers.ReplaceAllString(Figures(cat, content.Piece{Item: it}), "N")
		if it.Range > 2 {
			form += " from afar"
		}
		if twin, found := seen[form]; found {
			t.Errorf("%s and %s are both %q", twin, it.Name, form)
		}
		seen[form] = it.Name
	}
}

func TestFiguresComeFromTheData(t *testing.T) {
	flask := *cat.Items.ByName("Fire flask")
	flask.Range = 11
	got, want := Figures(cat, content.Piece{Item: &flask}), "280% fire damage, burning, disc 2, range 11"
	if got != want {
		t.Errorf("got %q", got)
	}
}

func TestAboutFindsSectionsAndNames(t *testing.T) {
	for topic, want := range map[string]string{
		"BOSS": "The Unlit King", "jobs": "Bellringer", " flask": "Frost flask", "no such thing": "",
	} {
		book, ok := Write(cat).About(topic)
		found := slices.DeleteFunc(book, func(s Section) bool { return len(s.Entries) == 0 })
		if ok != (want != "") || ok && (len(found) != 1 || found[0].Entries[len(found[0].Entries)-1].Name != want) {
			t.Errorf("%q finds %+v", topic, found)
		}
	}
}

func TestCompareSaysWhatIsGainedAndLost(t *testing.T) {
	piece := func(name string) content.Piece { return content.Piece{Item: cat.Items.ByName(name)} }
	want := []Change{
		{"guard +17%", true}, {"walking -15%", false}, {"threat +40%", false}, {"no longer sure-footed", false},
	}
	if got := Compare(cat, piece("Boilerplate"), piece("Hobnailed harness")); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	got := Compare(cat, piece("Boar spear"), piece("Short sword"))
	if !slices.Equal(got, []Change{{"damage +12% a second", true}, {"range +1", true}}) {
		t.Errorf("got %v", got)
	}
}
