package dungeon

import (
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

var speciesDo = map[string]string{
	"Training dummy": "!me:hurt !walks !dies",
	"Gnawer":         "me:hurt walks",
	"Wick hexer":     "me:Burning",
	"Cellar ooze":    "me:Oiled calls:Droplet",
	"Droplet":        "me:hurt",
	"Filch":          "me:robbed",
	"Thorn hound":    "me:hurt jumps",
	"Moss tender":    "ally:healed",
	"Gloom moth":     "me:Blinded snuffs",
	"Mimic":          "unseen me:hurt",
	"Puffcap":        "me:Poisoned !walks",
	"Wickling":       "me:hurt",
	"Leech":          "me:Bleeding mends",
	"Sluice eel":     "me:hurt",
	"Pipe crab":      "me:hurt self:Exposed",
	"Gulper":         "me:moved me:hurt",
	"Drowned ringer": "ally:Hasted me:hurt",
	"Bilge spitter":  "me:Soaked lays:water",
	"Marsh light":    "jumps me:hurt",
	"Brood barnacle": "calls:Elver !walks",
	"Elver":          "me:hurt",
	"Lockkeeper":     "me:Soaked me:moved",
	"Frost wolf":     "me:Chilled",
	"Icicle bat":     "me:hurt",
	"Snow lurker":    "unseen me:Bleeding",
	"Rime witch":     "ally:Guarded me:Chilled",
	"Tusker":         "jumps me:moved self:Exposed",
	"Glass golem":    "me:hurt me:Bleeding",
	"Snowdrift":      "calls:Flurry me:Chilled",
	"Flurry":         "perishes me:Chilled lays:ice",
	"Hush owl":       "me:Blinded",
	"Oil slug":       "me:Oiled lays:oil",
	"Cinder imp":     "jumps me:Burning",
	"Fuse beetle":    "perishes me:hurt me:moved",
	"Bellows":        "me:moved me:Poisoned !walks",
	"Slag brute":     "self:Hasted lays:embers",
	"Riveter":        "me:hurt",
	"Tinker":         "calls:Turret ally:healed",
	"Turret":         "me:hurt !walks",
	"Salamander":     "lays:embers me:Burning",
	"Hookman":        "me:moved me:Bleeding",
	"Shade":          "shrouded me:Poisoned",
	"Snuffer":        "snuffs me:Blinded",
	"Hollow knight":  "me:hurt calls:Empty_helm",
	"Empty helm":     "calls:Hollow_knight perishes",
	"Mourner":        "ally:healed me:Poisoned",
	"Masquer":        "calls:Reflection jumps me:hurt",
	"Reflection":     "me:hurt",
	"Watcher":        "me:Exposed !walks",
	"Gloam hound":    "unseen jumps me:Bleeding",
	"Wick-sower":     "marks:Spread me:hurt",
	"Tallow usher":   "marks:Gather me:hurt",
	"Net-mender":     "marks:Tether me:hurt",
	"Pump foreman":   "marks:Post me:hurt",
	"Snowblind":      "marks:Shadow me:Chilled",
	"Fusewright":     "marks:Pass me:Bleeding",
	"Jester":         "me:robbed jumps",
}

// bout is a trial in which a species has its way with a hero who only stands there.
type bout struct {
	*trial
	foe *enemy.Enemy
}

func newBout(tb testing.TB, species *content.Species) *bout {
	tb.Helper()
	b := &bout{trial: newTrial(tb)}
	p := b.user
	b.friend.place(closetAt)
	b.fallen.place(closetAt)
	b.post("ally", at(12, 3))
	b.onPost("ally", func(e *enemy.Enemy) { e.Facts.Health = 100 })
	p.emit(&event.Fixture{Kind: play.Brazier, At: at(12, 0)})
	for _, each := range b.players {
		each.Ground.Terrain.Set(at(9, 8), floor.Plinth) // cover from a Shadow
	}
	p.host.Spawn(species, at(13, 5))
	b.settle()
	b.foe = p.state.EnemyAt(at(13, 5))
	p.me().Status.XP = play.XPFor(9)
	b.note("unseen", p.view().Enemy(b.foe.Facts.ID) == nil)
	return b
}

// round puts the hero at a distance from the enemy, with both back in the middle of the arena, and watches.
func (b *bout) round(distance int) {
	p, e := b.user, b.foe
	if p.state.Enemy(e.Facts.ID) == nil {
		return
	}
	if e.Move() == nil {
		p.emit(&event.Animate{Enemy: e.Facts.ID, Animation: enemy.Idle, At: at(12, 5), Facing: floor.West})
	}
	p.me().Status.Ailments, p.me().Status.Gold = 0, 100
	p.place(e.Pos.Shift(-distance, 0))
	if !p.Ground.Terrain.Walkable(p.me().Status.Pos) {
		p.place(userAt)
	}
	e.Mind.Threat.Raise(0, 1000)
	b.stand(3 * tick.Second)
}

func (b *bout) stand(ticks tick.Count) {
	p, e := b.user, b.foe
	b.before = b.observe()
	for range ticks {
		p.me().Status.Health = 100
		was, self := b.observe(), *e
		b.run(1)
		is := b.observe()
		b.noteHeroes(&was, &is)
		b.notePosts(&was, &is)
		b.noteFloor(&is)
		b.noteFoe(&self)
	}
}

func (b *bout) noteFoe(was *enemy.Enemy) {
	p, e := b.user, b.foe
	b.note("walks", floor.Steps(e.Pos, was.Pos) == 1)
	b.note("jumps", floor.Steps(e.Pos, was.Pos) > 1)
	b.note("mends", e.Facts.Health > was.Facts.Health)
	b.note("snuffs", p.state.FixtureAt(at(12, 0)).Spent)
	b.note("shrouded", e.Shrouded(cat, p.state.FloorLight().Has(e.Pos)))
	for a := range cat.Each(e.Facts.Ailments) {
		b.note("self:"+a.Name, true)
	}
	for _, m := range p.Marks {
		b.note("marks:"+cat.Marks.ByID(m.Kind).Name, true)
	}
	for _, o := range p.Enemies {
		if o != e && o.Facts.ID != b.posts["ally"] {
			b.note("calls:"+strings.ReplaceAll(o.Species.Name, " ", "_"), true)
			o.StepIn = 1 << 20 // so that all harm is the summoner's own
		}
	}
}

// wound takes the enemy down to a share of its health.
func (b *bout) wound(share content.Percent) {
	if e := b.user.state.Enemy(b.foe.Facts.ID); e != nil {
		b.user.emit(&event.Result{
			Enemy: e.Facts.ID, At: e.Pos,
			Result: enemy.Result{Damage: e.Facts.Health - max(share.Of(e.Facts.MaxHealth),
				int(oneIf(e.Species.Dummy)))},
		})
		b.settle()
	}
}

func TestEverySpecies(t *testing.T) {
	// Bosses and their copies need an arena, and are tested in one.
	plain := slices.DeleteFunc(slices.Clone(cat.Species), func(s *content.Species) bool { return s.Boss || s.Apes })
	forEach(t, plain, func(s *content.Species) string { return s.Name }, speciesDo, func(t *testing.T,
		species *content.Species, words string) {
		b := newBout(t, species)
		unplayed := func() []*content.Script {
			return slices.DeleteFunc(species.Scripts(), func(s *content.Script) bool {
				return s == species.OnDeath || len(b.friend.ran(s.Execute)) > 0
			})
		}
		b.round(3)
		b.wound(25) // into its last phase
		for i := 0; i < 3 || i < 16 && len(unplayed()) > 0; i++ {
			b.round([]int{1, 4, 2, 1}[i%4])
		}
		b.note("perishes", b.user.state.Enemy(b.foe.Facts.ID) == nil)
		b.user.place(b.foe.Pos.Shift(0, 1))
		b.wound(0)
		b.stand(2 * tick.Second)
		b.note("dies", b.friend.state.Enemy(b.foe.Facts.ID) == nil)
		b.agree()
		for _, script := range unplayed() {
			t.Errorf("%s never went off", script.Title)
		}
		for _, word := range strings.Fields(words) {
			if word, negated := strings.CutPrefix(word, "!"); b.saw[word] == negated {
				t.Errorf("%s is %v; there was %s", word, negated, b)
			}
		}
	})
}
