package dungeon

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// trial is a small arena in which one thing is used, and the words for all that came of it.
// What happens to enemies and the floor is read on the friend's peer, so it has crossed the wire.
type trial struct {
	*table
	user, friend, fallen *player
	posts                map[string]play.Instance
	saw                  map[string]bool
	before               observation
}

// Where things stand. The user faces east.
var (
	userAt    = at(8, 5)
	friendAt  = at(7, 6)
	fallenAt  = at(5, 5)
	brazierAt = at(8, 0)
	gateAt    = at(8, 9)
	stairsAt  = at(0, 0)
	closetAt  = at(24, 0)
)

func newTrial(tb testing.TB) *trial {
	tb.Helper()
	t := &trial{
		table: newTable(tb, "Warden", "Warden", "Warden"), posts: map[string]play.Instance{}, saw: map[string]bool{},
	}
	t.user, t.friend, t.fallen = t.players[0], t.players[1], t.players[2]
	plan := &floorgen.Plan{Start: userAt, Fixtures: []floorgen.Fixture{
		{Kind: play.Brazier, Pos: brazierAt}, {Kind: play.LockedGate, Pos: gateAt}, {Kind: play.Stairs, Pos: stairsAt},
	}}
	for i := range 22 * 10 {
		plan.Terrain.Set(at(i%22, i/22), floor.Ground)
	}
	plan.Terrain.Set(closetAt, floor.Ground)
	plan.Terrain.Set(brazierAt, floor.Plinth)
	plan.Terrain.Set(gateAt, floor.Gate)
	t.user.host.Build(event.Enter{Place: play.Place{Depth: 1}}, plan)
	t.user.host.Switch(t.user.state.FixtureAt(brazierAt), true, 0)
	t.settle()
	t.user.place(userAt)
	t.friend.place(friendAt)
	t.fallen.place(fallenAt)
	t.pacify()
	return t
}

func (t *trial) settle() {
	for _, p := range t.players {
		p.settle()
	}
	t.deliver()
}

// post stands up an enemy that has no immunities, does nothing, and takes a beating.
func (t *trial) post(name string, p floor.Point) {
	post := *cat.Species.ByName("Gnawer")
	spawn := &event.Spawn{Birth: t.user.state.Birth(&post, p)}
	spawn.Health = 3000
	t.user.emit(spawn)
	t.settle()
	post.Moves = slices.Clone(post.Moves)
	post.Moves[0].Range, post.Notice = 0, 0
	t.posts[name] = t.user.Enemies[len(t.user.Enemies)-1].Facts.ID
	t.onPost(name, func(e *enemy.Enemy) { e.Species, e.StepIn = &post, 1<<20 })
}

func (t *trial) onPost(name string, change func(*enemy.Enemy)) {
	for _, p := range t.players {
		change(p.state.Enemy(t.posts[name]))
	}
}

func (t *trial) pave(tile floor.Tile, from, to floor.Point) {
	for _, p := range append(slices.Collect(floor.Line(from, to)), from) {
		t.user.emit(&event.Shift{At: p, Tiles: 1, To: tile})
	}
	t.settle()
}

// wear leaves the party in need of everything.
func (t *trial) wear() {
	for _, p := range []*player{t.user, t.friend} {
		p.me().Status.Health = 40
		p.me().Afflict(ailment("Exposed"))
		p.me().Cooldowns[1] = 20 * tick.Second
	}
	t.fallen.fall()
	t.settle()
}

func ailment(name string) content.Ailments { return cat.Ailments.ByName(name).Flag() }

type observation struct {
	heroes   [3]play.Me
	posts    map[string]enemy.Enemy
	items    int
	terrain  floor.Map
	cooldown tick.Count
}

func (t *trial) observe() observation {
	o := observation{
		posts: map[string]enemy.Enemy{}, terrain: t.friend.Ground.Terrain, cooldown: t.user.me().Cooldowns[1],
	}
	for i, p := range t.players {
		var v play.View
		viewer{world: p.state, me: p.me(), view: &v}.own()
		o.heroes[i] = v.Me
	}
	for name, id := range t.posts {
		if e := t.friend.state.Enemy(id); e != nil {
			o.posts[name] = *e
		} else {
			o.posts[name] = enemy.Enemy{} // slain
		}
	}
	o.items = len(t.friend.ran(doItem))
	return o
}

func (t *trial) note(word string, holds bool) { t.saw[word] = t.saw[word] || holds }

// watch does something, and notes what changes in the time after it.
func (t *trial) watch(ticks tick.Count, do func()) {
	t.Helper()
	t.before = t.observe()
	do()
	t.settle()
	for was := t.before; ticks > 0; ticks-- {
		t.run(1)
		is := t.observe()
		t.noteHeroes(&was, &is)
		t.notePosts(&was, &is)
		t.noteFloor(&is)
		was = is
	}
	t.agree()
}

func (t *trial) noteHeroes(was, is *observation) {
	for i, who := range []string{"me", "friend"} {
		a, b := &was.heroes[i], &is.heroes[i]
		t.note(who+":healed", b.Health > a.Health && b.Level == a.Level)
		t.note(who+":hurt", b.Health < a.Health)
		t.note(who+":cured", a.Ailments&^b.Ailments&ailment("Exposed") != 0)
		t.note(who+":moved", b.Pos != a.Pos)
		t.note(who+":gold", b.Gold > a.Gold)
		t.note(who+":robbed", b.Gold < a.Gold)
		t.note(who+":xp", b.XP > a.XP)
		for gained := range cat.Each(b.Ailments &^ a.Ailments) {
			t.note(who+":"+gained.Name, true)
		}
	}
	me := &is.heroes[0]
	t.note("me:whole", me.Health == me.MaxHealth)
	t.note("me:at-stairs", floor.Steps(me.Pos, stairsAt) == 1)
	t.note("me:at-fallen", floor.Steps(me.Pos, fallenAt) == 1)
	t.note("readies", was.cooldown-is.cooldown > tick.Second)
	t.note("raises", was.heroes[2].Fallen() && !is.heroes[2].Fallen())
}

func (t *trial) notePosts(was, is *observation) {
	for name, b := range is.posts {
		a := was.posts[name]
		t.note(name+":again", t.saw[name] && b.Facts.Health < a.Facts.Health && len(t.hitsOn(b.Facts.ID)) > 1)
		t.note(name, b.Facts.Health < a.Facts.Health)
		t.note(name+":healed", b.Facts.Health > a.Facts.Health)
		t.note(name+":thrown", floor.Steps(b.Pos, userAt) > floor.Steps(a.Pos, userAt))
		t.note(name+":pulled", floor.Steps(b.Pos, userAt) < floor.Steps(a.Pos, userAt))
		t.note(name+":taunted", b.Facts.Threat[0] > 100)
		t.note("me:behind", name == "target" && is.heroes[0].Pos == b.Pos.Shift(1, 0))
		for gained := range cat.Each(b.Facts.Ailments &^ a.Facts.Ailments) {
			t.note(name+":"+gained.Name, true)
		}
	}
}

func (t *trial) hitsOn(id play.Instance) []packed {
	return slices.DeleteFunc(t.friend.ran(doHit), func(e packed) bool { return e.Target != id })
}

func (t *trial) noteFloor(is *observation) {
	if is.terrain != t.before.terrain {
		for i, tile := range is.terrain {
			t.note("lays:"+tile.String(), tile != t.before.terrain[i])
		}
	}
	t.note("treasure", is.items == t.before.items+len(t.players))
	t.note("maps", t.friend.Seen.Has(closetAt))
	t.note("lights", !t.friend.state.FixtureAt(brazierAt).Spent)
	t.note("unlocks", is.terrain.Walkable(gateAt))
}

// use is a way to set off a thing that has been made ready in a trial.
type use func(t *trial) (setOff func())

// scene returns the trial that a word needs, after the thing has been used in it. Most words share one.
func scene(tb testing.TB, word string, reach int, ready use) *trial {
	tb.Helper()
	t, kind := newTrial(tb), sceneOf(word)
	target := userAt.Shift(max(1, min(reach-1, 3)), 0)
	t.post("target", target)
	switch kind {
	case "crowd":
		t.post("beyond", target.Shift(1, 0))
		t.post("beside", target.Shift(0, -1))
		t.post("back", userAt.Shift(-1, 0))
		t.post("afar", userAt.Shift(0, -3))
	case "wet":
		t.pave(floor.Water, target, target.Shift(7, 0))
		t.post("downstream", target.Shift(7, 0))
	case "finishes":
		t.onPost("target", func(e *enemy.Enemy) { e.Facts.Health = 900 })
	case "alone":
	default:
		t.onPost("target", func(e *enemy.Enemy) {
			e.Facts.Ailments = ailment(kind)
			e.Timers.Start(cat, ailment(kind), 100)
		})
	}
	setOff := ready(t)
	t.run(1)
	t.user.me().Target = t.posts["target"]
	t.wear()
	t.watch(3*tick.Second/2, setOff)
	return t
}

func sceneOf(word string) string {
	switch who, what, _ := strings.Cut(word, ":"); who {
	case "beyond", "beside", "back", "afar":
		return "crowd"
	case "wet", "downstream":
		return "wet"
	case "doubles":
		return what
	default:
		return "alone"
	}
}

// try requires each of the words to come of using a thing:
//
//	target, beyond, beside, back, afar    that enemy is hurt; after a colon, what else befalls it
//	me:…, friend:…                        what befalls a hero
//	wet:…, downstream                     the target stands in a channel, with another enemy at its far end
//	doubles:X                             the first hit is twice as hard on a target that is X
//	!word                                 it must not happen
func try(tb testing.TB, words string, reach int, ready use) {
	tb.Helper()
	scenes := map[string]*trial{}
	in := func(word string) *trial {
		if scenes[sceneOf(word)] == nil {
			scenes[sceneOf(word)] = scene(tb, word, reach, ready)
		}
		return scenes[sceneOf(word)]
	}
	for _, word := range strings.Fields(words) {
		word, negated := strings.CutPrefix(word, "!")
		t := in(word)
		if strings.HasPrefix(word, "doubles:") {
			plain := in("target")
			t.note(word, t.hitsOn(t.posts["target"])[0].Ints[0] >= 2*plain.hitsOn(plain.posts["target"])[0].Ints[0]-1)
		}
		if t.saw[strings.TrimPrefix(word, "wet:")] == negated {
			tb.Errorf("%s is %v; there was %s", word, negated, t)
		}
	}
}

func (t *trial) String() string {
	var words []string
	for word, seen := range t.saw {
		if seen {
			words = append(words, word)
		}
	}
	slices.Sort(words)
	return fmt.Sprint(words)
}

// forEach runs a test for each entry of a list, which must have a line in the table.
func forEach[T any](
	t *testing.T, list []*T, name func(*T) string, table map[string]string,
	test func(t *testing.T, entry *T, words string),
) {
	t.Helper()
	for _, entry := range list {
		t.Run(name(entry), func(t *testing.T) {
			t.Parallel()
			if table[name(entry)] == "" {
				t.Fatal("the test does not say what it should do")
			}
			test(t, entry, table[name(entry)])
		})
	}
}
