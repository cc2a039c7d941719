package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
)

// These tables say what each entry's text promises, in the words that try reads.

var consumablesDo = map[string]string{
	"Healing draught":   "me:healed !friend:healed !me:cured",
	"Moss balm":         "me:cured me:Mending me:healed",
	"Quickwater":        "me:Hasted",
	"Ironbark brew":     "me:Guarded target:taunted afar:taunted",
	"Lamp oil":          "me:Radiant",
	"Fire flask":        "target:Burning beyond beside",
	"Thunder pot":       "target:Stunned beside downstream:Stunned",
	"Bramble seed":      "target:Snared target:again beside",
	"Cellar map":        "maps",
	"Moth-wing charm":   "me:moved me:cured",
	"Waking salts":      "me:healed friend:healed raises",
	"Dawn cordial":      "me:whole me:cured",
	"Hearth loaf":       "me:healed friend:healed !raises",
	"Stone biscuit":     "me:healed me:Guarded",
	"Bitter root":       "me:cured me:Warded",
	"Pepper brandy":     "me:Furious",
	"Nightcap":          "me:Veiled",
	"Last-breath tonic": "me:Undying",
	"Nettle tea":        "me:Thorned",
	"Black coffee":      "readies",
	"Clearwater":        "me:Focused",
	"Red wine":          "me:Bloodthirsty",
	"Owl's-eye drops":   "me:Keen-eyed",
	"Pitch varnish":     "me:Flame-handed",
	"Devil's dram":      "me:hurt me:Hasted me:Furious readies",
	"Dragon pepper":     "target:Burning beside !back",
	"Winter mint":       "target:Chilled beside wet:lays:ice wet:target:Frozen",
	"Pail of water":     "me:Soaked friend:Soaked lays:water !me:hurt",
	"Frost flask":       "target:Chilled beside:Chilled wet:lays:ice wet:target:Frozen",
	"Waterskin":         "target:Soaked beside:Soaked lays:water",
	"Oil pot":           "target:Oiled lays:oil",
	"Stink bomb":        "target:Poisoned target:again beyond !me:hurt",
	"Flash powder":      "target:Stunned beside:Exposed",
	"Blasting keg":      "target:thrown me:hurt me:moved",
	"Lodestone":         "target beside:pulled",
	"Caltrops":          "target:Bleeding target:again",
	"Throwing knife":    "target !beyond doubles:finishes",
	"Acid vial":         "target:Exposed beside:Exposed",
	"Felt bell":         "target:Blinded beside:Blinded",
	"Grave dust":        "target:Poisoned beside",
	"Weighted net":      "target:Snared beside:Snared !target:again",
	"Harpoon":           "target:pulled target:Bleeding",
	"Glowcap spores":    "target:Exposed lays:glowcap",
	"Scuttle of coals":  "lays:embers beside:Burning !beyond",
	"Snow globe":        "target:Chilled target:again",
	"Bottled lightning": "target beyond downstream doubles:Soaked",
	"Wasp nest":         "target:Scared target:again",
	"Bottled comet":     "target:Burning beyond:Burning !me:hurt",
	"Rime salt":         "target:Frozen beside:Frozen lays:ice",
	"Jar of leeches":    "target beside me:healed",
	"Grass seed":        "lays:grass",
	"Dread mask":        "target:Scared afar:Scared",
	"Gale fan":          "target:thrown back:thrown",
	"Skeleton key":      "unlocks",
	"Tinderbox":         "lights target:Burning back:Burning",
	"Friendship knot":   "me:at-fallen me:Guarded",
	"Well rope":         "me:at-stairs",
	"Cat's whisker":     "me:behind me:Veiled",
	"Old purse":         "me:gold friend:gold",
	"Delver's diary":    "me:xp friend:xp",
	"War drum":          "me:Hasted friend:Hasted",
	"Holy water":        "me:cured friend:cured friend:Warded",
	"Spring stone":      "me:healed friend:healed",
	"Stopped watch":     "target:Frozen afar:Frozen readies",
	"Wishbone":          "treasure",
}

var skillsDo = map[string]string{
	"Cleave":       "target beside back !beyond",
	"Bash":         "target:Stunned !beside",
	"Challenge":    "target:taunted afar:taunted me:Guarded",
	"Charge":       "target:Exposed me:moved",
	"Flare":        "target:Burning beside:Burning !back",
	"Mend":         "me:healed friend:healed friend:cured !raises",
	"Sunbeam":      "target:Snared beyond:Snared !beside",
	"Flicker":      "me:moved target:Blinded back:Blinded",
	"Quake":        "target:Stunned back:Stunned",
	"Rally":        "friend:healed raises",
	"Wildfire":     "target:Burning beyond:Burning",
	"Thunderhead":  "target:Stunned downstream:Stunned",
	"Maelstrom":    "target back beyond !afar",
	"Last stand":   "target:taunted me:Guarded me:Undying",
	"Hearth":       "friend:healed friend:cured",
	"Backdraught":  "me:moved target:Burning back:Burning",
	"Frostbite":    "target:Chilled beside:Chilled wet:target:Frozen",
	"Breaker":      "target:Soaked target:thrown beside !back",
	"Ice lance":    "target beyond doubles:Frozen doubles:Stunned",
	"Rime coat":    "me:Guarded friend:Guarded",
	"Whiteout":     "target:Chilled target:again",
	"Ice wall":     "target:Frozen beside:Frozen !beyond lays:ice",
	"Hailstorm":    "target beside doubles:Chilled",
	"Gut":          "target:Bleeding doubles:finishes",
	"Shadowstep":   "me:behind target:Exposed",
	"Knife fan":    "target:Poisoned beside:Poisoned !back",
	"Smoke":        "me:Veiled target:Blinded back:Blinded",
	"Bloodlet":     "target me:healed",
	"Cosh":         "target:Stunned",
	"Encore":       "me:Veiled readies",
	"Deadeye":      "target beyond !beside",
	"Gin traps":    "target:Snared beside:Snared target:again",
	"Mark":         "target:Exposed target:Exposed !beyond",
	"Tumble":       "me:moved target:Bleeding target:again",
	"Volley":       "target beside beyond",
	"Fumigate":     "target:Poisoned target:again",
	"Pipe":         "target:Scared afar:Scared",
	"Toll":         "target:Blinded afar:Blinded",
	"Thunderbolt":  "target downstream doubles:Soaked",
	"Quick peal":   "me:Furious friend:Furious",
	"Matins":       "friend:healed raises",
	"Great bell":   "target:Stunned afar:Stunned",
	"Harvest peal": "me:Bloodthirsty friend:Bloodthirsty",
	"Sanctuary":    "raises friend:healed friend:Undying",
}

var trapsDo = map[string]string{
	"Spike plate":    "me:hurt !target",
	"Flame vent":     "me:hurt me:Burning back:Burning",
	"Gas bladder":    "me:Poisoned beyond:Poisoned",
	"Flood valve":    "me:Soaked lays:water",
	"Eel pot":        "me:Stunned back:Stunned",
	"Frost rune":     "me:Chilled lays:ice",
	"Deadfall":       "me:hurt back:thrown",
	"Oil sump":       "me:Oiled lays:oil !me:hurt",
	"Snare":          "me:Snared !target",
	"Snuffing sigil": "me:Blinded back",
}

var shrinesDo = map[string]string{
	"Shrine of the Hearth": "me:whole friend:cured raises",
	"Shrine of Courage":    "me:Emboldened friend:Emboldened",
	"Shrine of the Owl":    "maps friend:Keen-eyed",
	"Shrine of Thorns":     "me:hurt !friend:hurt treasure",
	"Shrine of Memory":     "me:xp friend:xp",
}

func items(pass func(*content.Item) bool) []*content.Item {
	return slices.DeleteFunc(slices.Clone(cat.Items), func(it *content.Item) bool { return !pass(it) })
}

func itemName(it *content.Item) string { return it.Name }

func TestEveryConsumable(t *testing.T) {
	list := items(func(it *content.Item) bool { return it.Slot == content.Consumable })
	forEach(t, list, itemName, consumablesDo, func(t *testing.T, kind *content.Item, words string) {
		try(t, words, kind.Range, func(tr *trial) func() {
			id := tr.give(tr.user, kind.Name)
			return func() {
				tr.user.do(play.Intent{Verb: play.Use, Object: id})
				if tr.user.Ground.Store.Find(id) != nil {
					t.Error("it was not used up")
				}
			}
		})
	})
}

// wakeTalents makes the floor the first on which a hero has them all.
func (t *table) wakeTalents() {
	for _, p := range t.players {
		p.Ground.Place.Depth = 7
	}
}

// learn makes the hero one of the job and the talent that have a skill, and returns its slot.
func (p *player) learn(skill *content.Skill) (slot int) {
	s := &p.me().Status
	s.XP = play.XPFor(20)
	p.table.wakeTalents()
	for _, job := range cat.Jobs {
		for pick := range 1 + 2*len(job.Choices) {
			s.Job, s.Picks = job.ID, (content.Picks{})
			if pick > 0 {
				s.Picks[(pick-1)/2] = uint8(1 + pick%2)
			}
			slot = slices.Index(p.state.Figures(p.me().Hero).Skills[:], skill)
			if slot >= 0 {
				return slot
			}
		}
	}
	return -1
}

func TestEverySkill(t *testing.T) {
	forEach(t, cat.Skills, func(s *content.Skill) string { return s.Name }, skillsDo, func(t *testing.T,
		skill *content.Skill, words string) {
		try(t, words, skill.Range, func(tr *trial) func() {
			slot := tr.user.learn(skill)
			return func() {
				tr.user.me().Cooldowns[slot] = 0
				tr.user.do(play.Intent{Verb: play.Cast, Slot: slot})
				if tr.user.me().Cooldowns[slot] == 0 {
					t.Error("it did not begin to cool down")
				}
			}
		})
	})
}

// underfoot puts a fixture where the user stands.
func underfoot(kind play.FixtureKind, which content.ID) use {
	return func(tr *trial) func() {
		return func() {
			tr.user.emit(&event.Fixture{Kind: kind, Which: which, At: userAt})
		}
	}
}

func TestEveryTrap(t *testing.T) {
	forEach(t, cat.Traps, func(trap *content.Trap) string { return trap.Name }, trapsDo, func(t *testing.T,
		trap *content.Trap, words string) {
		try(t, words, 1, underfoot(play.Trap, trap.ID))
	})
}

func TestEveryShrine(t *testing.T) {
	forEach(t, cat.Shrines, func(s *content.Shrine) string { return s.Name }, shrinesDo, func(t *testing.T,
		shrine *content.Shrine, words string) {
		try(t, words, 1, underfoot(play.Shrine, shrine.ID))
	})
}

func TestWithNothingUsedNothingHappens(t *testing.T) {
	for _, word := range []string{"target", "beside", "downstream"} {
		if tr := scene(t, word, 1, func(*trial) func() { return func() {} }); tr.String() != "[]" {
			t.Errorf("there was %s", tr)
		}
	}
}
