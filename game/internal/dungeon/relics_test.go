package dungeon

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// relicWords is what the description of each relic says, as "circumstances | deed | effects | a deed that is not
// enough".
var relicWords = map[string]string{
	"Tinder thumb":    "| true | target:Burning beside:Burning | strike",
	"Pitch pot":       "| first | target:Burning beside:Burning | cast",
	"Cinder soles":    "close | walk | target:Burning | step",
	"Pocket bellows":  "| true-skill | beside beyond | first",
	"Icicle tooth":    "| true | target:Chilled beyond:Chilled | strike",
	"Snow goose":      "| first | target:Chilled beside:Chilled | cast",
	"Heron's foot":    "still | wait | target beside",
	"Glass hammer":    "| true-skill | beside beyond | first",
	"Door knocker":    "lone | true | target:thrown | strike",
	"Horseshoe":       "lone | first | target:pulled | cast",
	"Hobnails":        "running | strike | beside beyond:thrown | wait",
	"Nutcracker":      "| true-skill | target | first",
	"Weathercock":     "| true | target | strike",
	"Sea shell":       "close | true | beside | strike",
	"Dancing shoes":   "close | dodge | target beyond | step",
	"Kite string":     "| walk×2 | target beyond | walk",
	"Copper comb":     "| true | beside beyond | strike",
	"Rain jar":        "| first | target:Soaked lays:water | cast",
	"Eelskin boots":   "close | walk | target beside | wait",
	"Storm glass":     "| cast | target beside | true",
	"Fish hook":       "| true | target:pulled target:Bleeding | strike",
	"Thorn ring":      "| first | me:hurt target:Bleeding beside:Bleeding | cast",
	"Holed pocket":    "close | dodge | target:Bleeding | step",
	"Headsman's hood": "| true-skill | target | first",
	"Burning glass":   "| true | target:Exposed | strike",
	"Signal mirror":   "set-down | strike×3 | target beyond | strike×2",
	"Lamp chain":      "set-down | first | target:Burning beyond:Burning | cast",
	"Moth's wing":     "set-down | dodge | target:Blinded | step",
	"Cat's cradle":    "across | true | target:Snared beyond:Snared | strike",
	"Borrowed bow":    "across | first | beyond | cast",
	"Loving cup":      "| true | friend:healed | strike",
	"Sugar tongs":     "flanked | strike | target | first",

	"Firestorm":  "Burning | slay | beside beyond:Burning | wait",
	"Long night": "Chilled close | first | target:Frozen beyond:Frozen | strike",
	"Landslide":  "close | slam | target:Stunned beyond:Stunned | strike",
	"Tailwind":   "| dodge | target readies | step",
	"Tempest":    "| true-skill | target beside | first",
	"Red feast":  "Bleeding | strike | target | first",
	"Lighthouse": "set-down | wait | target beyond",
	"Fellowship": "| true | friend:healed friend:Furious | strike",
}

// tryRelic plays a deed by a hero who holds one relic and nothing else, or at rank 0 none.
func tryRelic(t *testing.T, held content.Held, given, deed string) (outcome, play.Work) {
	t.Helper()
	trial := newRuleTrial(t, strings.Fields(given))
	trial.prepareHero()
	if held.Rank > 0 {
		trial.hold(held)
	}
	o := trial.play(strings.TrimSpace(deed))
	for _, r := range trial.user.view().Me.Relics {
		if r.ID == held.ID {
			return o, r.Work
		}
	}
	return o, play.Work{}
}

// hold gives the hero a relic at a rank. A crown is made an ordinary one, so that its family does not act too.
func (t ruleTrial) hold(held content.Held) {
	own, alone := *cat, *held.Relic
	alone.Crown = false
	own.Relics = slices.Clone(cat.Relics)
	own.Relics[slices.Index(cat.Relics, held.Relic)] = &alone
	for _, p := range t.players {
		p.Catalogue, p.state.Catalogue = &own, &own
	}
	t.user.me().Status.Relics = content.DraftOf(slices.Repeat([]content.ID{held.ID}, int(held.Rank))...)
}

func TestEachRelicDoesWhatItSaysAndMoreAtEachRank(t *testing.T) {
	name := func(r *content.Relic) string { return r.Name }
	forEach(t, cat.Relics, name, relicWords, func(t *testing.T, r *content.Relic, words string) {
		parts := strings.Split(words, "|")
		without, _ := tryRelic(t, content.Held{Relic: r}, parts[0], parts[1])
		below := without
		for rank := content.Rank(1); rank <= content.TopRank; rank++ {
			with, work := tryRelic(t, content.Held{Relic: r, Rank: rank}, parts[0], parts[1])
			for effect := range strings.FieldsSeq(parts[2]) {
				if with[effect] <= without[effect] {
					t.Errorf("%s is %d at rank %d, and %d without", effect, with[effect], rank, without[effect])
				}
			}
			if with.good() <= below.good() || work.Acts == 0 {
				t.Errorf("rank %d does %d in %+v, and the one below %d", rank, with.good(), work, below.good())
			}
			below = with
		}
		if len(parts) > 3 {
			if _, work := tryRelic(t, content.Held{Relic: r, Rank: 1}, parts[0], parts[3]); work.Acts > 0 {
				t.Errorf("it acts at%s", parts[3])
			}
		}
	})
}

// good adds up the harm to enemies and the health of the friend.
func (o outcome) good() int { return o["target"] + o["beside"] + o["beyond"] + o["friend:healed"] }

func TestARelicIsCreditedWithWhatItDeals(t *testing.T) {
	for _, name := range []string{"Tinder thumb", "Weathercock", "Sea shell"} {
		relic := cat.Relics.ByName(name)
		without, _ := tryRelic(t, content.Held{Relic: relic}, "lone close Soaked", "true")
		with, work := tryRelic(t, content.Held{Relic: relic, Rank: 2}, "lone close Soaked", "true")
		if dealt := with["target"] - without["target"]; work.Dealt != dealt {
			t.Errorf("%s dealt %d, and is credited with %d", name, dealt, work.Dealt)
		}
	}
}

func TestManyRelicsAtOnceActNoMoreOftenThanTheLimit(t *testing.T) {
	fight := newRuleTrial(t, []string{"close", "surrounded", "together", "bearing", "Bleeding"})
	me := fight.user.me()
	for _, r := range cat.Relics {
		if r.Rule != nil && r.Rewrites&(content.FirstSkill|content.TrueSkill|content.TrueStrike) != 0 {
			me.Status.Relics = me.Status.Relics.With(r.ID)
		}
	}
	const spans = 3
	for range spans * pilot.ActsTime / tick.Second {
		fight.doings()["true"]()
		fight.doings()["true-skill"]()
		fight.run(tick.Second)
	}
	acts := 0
	for _, r := range fight.user.view().Me.Relics {
		acts += r.Acts
	}
	if acts > (spans+1)*pilot.MostActs || acts < spans*pilot.MostActs/2 {
		t.Errorf("they acted %d times", acts)
	}
	fight.agree()
}
