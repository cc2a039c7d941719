package content

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"lanternfall/assets"
)

const cellars = "biome-1-rootcellars.toml"

func loadEdited(t *testing.T, file, old, with string) (*Catalogue, error) {
	t.Helper()
	files := fstest.MapFS{}
	names, _ := fs.Glob(assets.Content(), "*.toml")
	rooms, _ := fs.Glob(assets.Content(), "rooms/*")
	names = append(names, rooms...)
	for _, name := range names {
		data, _ := fs.ReadFile(assets.Content(), name)
		if name == file {
			if !strings.Contains(string(data), old) {
				t.Fatalf("%s has no %q", file, old)
			}
			data = []byte(strings.ReplaceAll(string(data), old, with))
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	return Load(files)
}

func TestMistakesNameTheirFileAndEntry(t *testing.T) {
	for _, c := range []struct{ file, old, with, want string }{
		{"equipment.toml", "id = 13\n", "id = 12\n", "equipment.toml: Short sword: id 12"},
		{"consumables.toml", "execute = 202", "execute = 201", "consumables.toml: Moss balm: execute number 201"},
		{
			"consumables.toml", `rarity = "legendary"`, `rarity = "never"`,
			"consumables.toml: Wishbone: it can never drop",
		},
		{
			cellars, `species = "Filch", weight = 2`, `species = "Filch", weight = 2, from = 1 }, { species = "Flich"`,
			cellars + `: The Rootcellars: no content.Species is named "Flich"`,
		},
		{
			cellars, `species = "Puffcap", weight = 4`, `species = "Puffcap", weight = 0`,
			cellars + ": Puffcap: it lives in no biome",
		},
		{
			"skills.toml", `{ do = "dash", amount = 4 }`, `{ do = "attack", attack = "bash", body = "blow" }`,
			"skills.toml: Charge: script 103 has 2 attacks",
		},
		{
			"skills.toml", `attack = "cleave"`, `attack = "cleve"`,
			`skills.toml: Cleave: no content.Attack is named "cleve"`,
		},
		{"attacks.toml", `warn = "800ms"`, `warn = "300ms"`, "attacks.toml: bite: it must warn"},
		{"skills.toml", `do = "dash"`, `do = "dsah"`, `skills.toml: Charge: "dsah" is not a step`},
		{"skills.toml", `do = "dash"`, `do = "wound"`, `skills.toml: Charge: "wound" is not a step`},
		{"skills.toml", `do = "dash"`, `do = "set-pause"`, `skills.toml: Charge: "set-pause" is not a step`},
		{
			"skills.toml", `do = "dash"`, `do = "perish"`,
			`skills.toml: Charge: a hero's action cannot use the step "perish"`,
		},
		{
			"skills.toml", `do = "dash", amount = 4`, `do = "dash"`,
			`skills.toml: Charge: the step "dash" needs an amount`,
		},
		{"skills.toml", `do = "dash"`, `do = "ail"`, `skills.toml: Charge: the step "ail" needs an ailment`},
		{
			"skills.toml", `attack = "cleave", body = "whirl"`, `attack = "cleave"`,
			`skills.toml: Cleave: the step "attack" needs an attack and a body`,
		},
		{
			"consumables.toml", `{ do = "spend" }, `, ``,
			`consumables.toml: Moss balm: a consumable's first step must be "spend"`,
		},
		{
			"equipment.toml", "\ncooldown = ", "\n# ",
			"equipment.toml: Short sword: a weapon needs an attack and a cooldown",
		},
		{"jobs.toml", `fists = "Bare hands"`, `fists = "Moss balm"`, "jobs.toml: Warden: its fists"},
		{
			"scripts.toml", `name = "result", by = "owner"`, `name = "result", by = "host"`,
			"scripts.toml: result: the rules send no script",
		},
		{
			"equipment.toml", `cooldown = "1.5s"`, `cooldown = "100ms"`,
			"equipment.toml: Firefly jar: a rule needs a cooldown",
		},
		{
			"equipment.toml", `when = "hurt"`, `every = 2`,
			"equipment.toml: Frost lamp: only gear can be a rule, and it needs",
		},
		{
			"consumables.toml", "id = 2\n", "id = 2\nwhen = 'hurt'\n",
			"consumables.toml: Moss balm: only gear can be a rule",
		},
		{
			"relics.toml", `cooldown = "1s"`, `cooldown = "100ms"`,
			"relics.toml: Tinder thumb: a rule needs a cooldown of 500ms or more",
		},
		{"relics.toml", "rule.when = \"you strike\"\n", "", "relics.toml: Tinder thumb: a rule needs a `when`"},
		{"relics.toml", "rule.range = 7\n", "", "relics.toml: Kite string: it needs a range"},
		{
			"relics.toml", `having = ["Chilled"]`, `having = ["Soked"]`,
			`relics.toml: Long night: no content.Ailment is named "Soked"`,
		},
		{"relics.toml", `if = ["still"]`, `if = ["stil"]`, "relics.toml: line"},
		{"relics.toml", "id = 40\n", "id = 257\n", "relics.toml: Fellowship: id 257 does not fit a byte"},
		{"vows.toml", "id = 10\n", "id = 25\n", "vows.toml: Vow of fate: id 25 is over 24"},
		{"bodies.toml", "size = 2", "size = -2", "bodies.toml: reach: its size must be from 0"},
		{cellars, "health = 20\n", "\n", cellars + ": Gnawer: it needs health"},
		{cellars, "\ntraps = ", "\n# ", cellars + ": The Rootcellars: it has no traps"},
		{cellars, "from = 1", "from = 2", cellars + ": The Rootcellars: its first floor has no dweller"},
		{cellars, "@", ".", cellars + ": The Rootcellars: its camp has no @"},
		{"consumables.toml", `purpose = "heal"`, `purpose = "other"`, "the catalogue: items that heal: it has 0"},
		{
			"elites.toml", `prize = "Lodestone"`, `prize = "Loadstone"`,
			`elites.toml: Magnetic: no content.Item is named "Loadstone"`,
		},
		{"twists.toml", `covers = "water"`, `covers = "chasm"`, "twists.toml: Flooded: chasm cannot cover a floor"},
		{
			"events.toml", `takes = "equipment"`, ``,
			`events.toml: The cold forge: Work a piece: a shrine, or an option that takes no such item, ` +
				`cannot use the step "temper"`,
		},
		{
			"folk.toml", `affix = "Keen"`, `affix = "Kean"`,
			`folk.toml: Marl the smith: Make it keen: no content.Affix is named "Kean"`,
		},
		{cellars, "pack = 2", "pakc = 2", ": unknown key species.pakc"},
		{cellars, `gait = "kite"`, `gait = "fly"`, cellars + ": line"},
	} {
		if _, err := loadEdited(t, c.file, c.old, c.with); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave: %v", c.with, err)
		}
	}
}

func TestAnEmptyFolderIsRefused(t *testing.T) {
	for _, folder := range []fstest.MapFS{{}, {"empty.toml": {}}} {
		if _, err := Load(folder); err == nil {
			t.Errorf("%v loads", folder)
		}
	}
}

func TestTheGameSuppliesAnEngineScriptThatACatalogueLacks(t *testing.T) {
	older, err := loadEdited(t, "scripts.toml", "  { execute = 10,", "# { execute = 10,")
	if err != nil || older.Scripts[10].Steps[0].Do != "make-hero" {
		t.Fatal(err)
	}
}

func TestTheDigestFollowsTheContentButNotLineEnds(t *testing.T) {
	crlf, err := loadEdited(t, "consumables.toml", "\n", "\r\n")
	if err != nil || crlf.Digest != BuiltIn().Digest {
		t.Errorf("CRLF changed the digest: %v", err)
	}
	edited, err := loadEdited(t, cellars, "health = 20\n", "health = 21\n")
	if err != nil || edited.Digest == BuiltIn().Digest {
		t.Errorf("an edit left the digest as it was: %v", err)
	}
}

func TestTitlesCarryAffixes(t *testing.T) {
	piece, ok := BuiltIn().Piece(13, Affixes{1, 3})
	if !ok || piece.Title() != "Keen fleet short sword" || piece.Effect().Might != 15 || piece.Effect().Speed != 20 {
		t.Fatalf("%q, %+v", piece.Title(), piece.Effect())
	}
}
