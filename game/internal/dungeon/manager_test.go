package dungeon

import (
	"errors"
	"log/slog"
	"math"
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/boss"
	"lanternfall/game/internal/dungeon/hero"
	"lanternfall/game/internal/dungeon/host"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const hall = `
	#############
	#...........#
	#.1.......2.#
	#...........#
	#############`

func TestE9ItemsHitsAndSpellsAreRegisteredScripts(t *testing.T) {
	steps := state.Steps(boss.Changed)
	for _, script := range cat.Scripts {
		for _, step := range script.Steps {
			if steps[step.Do].Run == nil {
				t.Errorf("%s: nothing runs %q", script.Title, step.Do)
			}
		}
	}
	for _, execute := range []messenger.Execute{
		cat.Items.ByName("Moss balm").Execute, doHit, cat.Skills.ByName("Flare").Execute,
	} {
		if script := cat.Scripts[execute]; script == nil || len(script.Steps) == 0 {
			t.Errorf("execute %d has no script", execute)
		}
	}
}

func TestE10StepsRunInOrderOnTheTwoObjects(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	p := tb.players[1]
	balm := tb.give(p, "Moss balm")
	var order []content.Verb
	for name, step := range p.steps {
		p.steps[name] = state.Step{Lasting: step.Lasting, Run: func(s *state.State, c *state.Call) error {
			if c.Main.Hero == p.me().Hero && c.Target.Item != nil && c.Target.Item.ID == balm {
				order = append(order, c.Do)
			}
			return step.Run(s, c)
		}}
	}
	p.do(play.Intent{Verb: play.Use, Object: balm})
	tb.run(tick.Second)
	if want := []content.Verb{"spend", "cure", "ail"}; !slices.Equal(order, want) {
		t.Fatalf("ran %v, want %v once", order, want)
	}
}

func TestE11ObjectsAreKeptByKind(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1.Y.=`)
	p := tb.host()
	p.do(play.Intent{Verb: play.Cast})
	h, e, it, a, f := p.Heroes[0], p.foe(), p.Ground.Store.Items[0], p.state.Attacks.Live[0], p.Ground.Fixtures[0]
	for n, want := range map[play.Instance]state.Object{
		h.ID: {Hero: h}, e.Facts.ID: {Enemy: e}, it.ID: {Item: it},
		a.ID: {Attack: a}, f.ID: {Fixture: f}, 0: {}, 77: {},
	} {
		if got := p.state.Find(n); got != want {
			t.Errorf("instance %d is %+v", n, got)
		}
	}
}

func TestE12AnObjectIsNamedByTheEventThatMadeIt(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	guest := tb.players[1]
	guest.do(play.Intent{Verb: play.Cast})
	tb.deliver()
	made := guest.ran(cat.Skills.ByName("Cleave").Execute)[0]
	for _, p := range tb.players {
		if got := p.state.Attacks.Live[0].ID; got != play.Instance(made.ID) || made.ID.Player() != guest.id {
			t.Errorf("player %d calls it %d, and its event is %d", p.id, got, made.ID)
		}
	}
}

func TestE12AfterAWrapLivingObjectsKeepTheirNumbers(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	host := tb.host()
	host.Witness, tb.players[1].Witness = nil, nil
	for range 100_100 {
		host.send(packed{Execute: doLooted})
	}
	host.settle()
	tb.arena(`1.r.r.2`)
	tb.join(3, Arrival{Hero: play.NewHero("Late", cat.Jobs[0])})
	numbers := map[play.Instance]bool{}
	for _, h := range host.Heroes {
		numbers[h.ID] = true
	}
	for _, it := range host.Ground.Store.Items {
		numbers[it.ID] = true
	}
	for _, e := range host.Enemies {
		numbers[e.Facts.ID] = true
	}
	if want := 3 + 9 + 2; len(numbers) != want {
		t.Fatalf("%d numbers for %d objects", len(numbers), want)
	}
	tb.run(3 * tick.Second)
	tb.agree()
}

func TestE13StatusTravelsApartAndTheNewestWins(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	host, guest, before := tb.host(), tb.players[1], len(tb.post)
	guest.do(play.Intent{Verb: play.Step, Dir: floor.West})
	for range hero.StepTime {
		guest.crew.Tick()
	}
	guest.do(play.Intent{Verb: play.Step, Dir: floor.West})
	sent := tb.post[before:]
	if len(sent) != 2 || sent[0].status == nil || sent[1].status == nil {
		t.Fatalf("two steps sent %+v", sent)
	}
	tb.must(errors.Join(sent[1].deliverTo(host.World), sent[0].deliverTo(host.World)))
	if got := host.state.Hero(guest.Own()).Status.Pos; got != at(8, 2) {
		t.Fatalf("the host has the guest at %v", got)
	}
}

func TestE13AFactOfSeveralEventsSharesABatch(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	const name = "灯灯灯灯灯灯灯灯灯灯灯灯"
	for range messenger.BatchEvents - 2 { // so that the parts would not fit
		tb.host().send(packed{Execute: doLooted})
	}
	tb.host().host.Welcome(room.Member{ID: 1, Pass: room.Pass{9}}, host.Comer{Record: play.NewHero(name, cat.Jobs[0])})
	tb.host().settle()
	tb.agree()
	if h := tb.players[1].Heroes[2]; h.Name != name || h.Key != (room.Pass{9}) {
		t.Fatalf("the guest made %+v", h.Facts)
	}
}

func TestE8FiveHundredEventsInOneTickArriveInOrder(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	guest := tb.players[1]
	for i := range int32(500) {
		guest.send(packed{Execute: doPing, Main: guest.Own(), Ints: ints{i}})
	}
	guest.Tick()
	tb.deliver()
	got := tb.host().ran(doPing)
	if len(got) != 500 || !slices.IsSortedFunc(got, func(a, b packed) int { return int(a.Ints[0] - b.Ints[0]) }) {
		t.Fatalf("the host ran %d, or ran them out of order", len(got))
	}
}

func TestE6ARepeatedBatchDoesNothing(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	batch := tb.players[1].forge(packed{Execute: doPing, Main: tb.players[1].Own()})
	tb.must(errors.Join(tb.host().Apply(batch), tb.host().Apply(batch)))
	if n := len(tb.host().ran(doPing)); n != 1 {
		t.Fatalf("it ran %d times", n)
	}
}

func TestWhatIsNotTheSendersIsRefused(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(`1........#r#........2`)
	host, guest := tb.host(), tb.players[1]
	potion := host.carried("Healing draught")
	before := host.Digest()
	for name, e := range map[string]packed{
		"the host's script":  {Execute: doPause, Ints: ints{1}},
		"another's enemy":    {Execute: doDeath, Main: host.foe().Facts.ID},
		"another's hero":     {Execute: doPing, Main: host.Own()},
		"another's hit":      {Execute: doHit, Main: host.Own(), Target: host.foe().Facts.ID, Ints: ints{5}},
		"another's potion":   {Execute: host.state.KindOf(potion).Execute, Main: guest.Own(), Target: potion.ID},
		"an unknown script":  {Execute: 65000},
		"a place off a map":  {Execute: doPing, Main: guest.Own(), Vector: messenger.Vector{X: 1e9}},
		"a place that's NaN": {Execute: doPing, Main: guest.Own(), Vector: messenger.Vector{Y: float32(math.NaN())}},
	} {
		if err := host.Apply(guest.forge(e)); err == nil || host.Digest() != before {
			t.Errorf("%s: %v", name, err)
		}
	}
	stolen := host.me().Status
	stolen.Health = 1
	err := host.TakeStatus(room.Status{
		Sender: guest.id, Seq: 99, Epoch: host.Ground.Epoch, Payload: wire.Marshal(stolen),
	})
	if !errors.Is(err, state.ErrNotTheirs) {
		t.Errorf("another's status: %v", err)
	}
	if err := host.Apply(guest.forge(packed{Execute: doPing, Main: guest.Own()})); err != nil {
		t.Errorf("the game did not go on: %v", err)
	}
}

func TestEventsOfTheOldFloorAreDroppedButAPotionStaysDrunk(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.arena(hall)
	host, guest := tb.host(), tb.players[1]
	potion := guest.carried("Healing draught")
	host.host.Travel(play.Place{Depth: 2})
	host.settle()
	guest.do(play.Intent{Verb: play.Cast})
	guest.do(play.Intent{Verb: play.Use, Object: potion.ID})
	tb.agree()
	if len(host.state.Attacks.Live) != 0 || guest.carried("Healing draught") != nil {
		t.Fatalf("%d attacks came down the stairs; potion: %v", len(host.state.Attacks.Live),
			guest.carried("Healing draught"))
	}
}

func TestANewHostFinishesAFloorThatWasHalfSent(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	sent := len(tb.post)
	tb.host().host.Travel(play.Place{Depth: 1})
	tb.post = tb.post[:sent+2]
	tb.leave(tb.host())
	v := tb.host().view()
	if v.Loading || v.Depth != 1 || !v.Terrain.Walkable(v.Me.Pos) || tb.host().state.Stairs() == nil {
		t.Fatalf("the guest is left at %v, loading: %v", v.Place, v.Loading)
	}
}

const brawl = `
	###############
	#.r..""""..h..#
	#.1..""""...2.#
	#.O.^~~~..d.t.#
	#.3..=..P...4.#
	#..r..h...m.f.#
	###############`

// fight has every hero attack and cast at random.
func (t *table) fight(ticks tick.Count) {
	for i := range ticks {
		for _, p := range t.players {
			if i%5 == 0 {
				p.do(play.Intent{Verb: play.Attack})
				p.do(play.Intent{Verb: play.Cast, Slot: int(p.Dice.Uint64() % content.SkillSlots)})
			}
		}
		t.run(1)
	}
}

func TestThereIsNoSideChannel(t *testing.T) {
	tb := newTable(t, "Warden", "Lamplighter", "Lamplighter", "Warden")
	tb.arena(brawl)
	tb.fight(2 * tick.Second)
	snapshot, from, kills := tb.host().Snapshot(), len(tb.post), tb.host().Stats().Kills
	tb.fight(8 * tick.Second)
	if s := tb.host().Stats(); s.Kills == kills || s.Handovers == 0 {
		t.Fatalf("too little happened: %+v", s)
	}

	// The onlooker never ticks, and gets nothing but the batches and the statuses.
	onlooker := (&table{TB: t, roster: tb.roster}).newPlayer(99)
	tb.must(onlooker.Restore(99, snapshot, play.Record{}))
	if onlooker.Digest() == tb.host().Digest() {
		t.Fatal("the digest does not tell the two moments apart")
	}
	for _, l := range tb.post[from:] {
		if l.status != nil || l.message.Kind == KindBatch {
			tb.must(l.deliverTo(onlooker.World))
		}
	}
	tb.players = append(tb.players, onlooker)
	onlooker.read = len(tb.post)
	tb.agree()
	for _, h := range tb.host().Heroes {
		if got := onlooker.state.Hero(h.ID).Status; got != h.Status {
			t.Errorf("%s is %+v, not %+v", h.Name, got, h.Status)
		}
	}
}

func TestPlantedCorruptionIsCaughtAndRepaired(t *testing.T) {
	for name, corrupt := range map[string]func(*player){
		"an enemy's health": func(p *player) { p.foe().Facts.Health-- },
		"a lost enemy": func(p *player) {
			p.Enemies = nil
			p.table.must(p.Restore(p.id, p.Snapshot(), play.Record{New: true}))
		},
		"a tile":          func(p *player) { p.Ground.Terrain.Set(at(1, 0), floor.Water) },
		"an item's place": func(p *player) { p.Ground.Store.Items[0].Bag = p.Own() },
		"a hero's name":   func(p *player) { p.Heroes[0].Name = "Imposter" },
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "Warden", "Warden")
			tb.arena(`1...2#r#`)
			guest := tb.players[1]
			corrupt(guest)
			tb.run(4 * tick.Second)
			if guest.Stats().Desyncs != 1 || tb.host().Stats().Desyncs != 0 || guest.Digest() != tb.host().Digest() {
				t.Fatalf("%d desyncs; repaired: %v", guest.Stats().Desyncs, guest.Digest() == tb.host().Digest())
			}
		})
	}
}

// exercise uses a world as a peer would, to find what bad bytes left behind.
func exercise(p *player) {
	p.RosterChanged()
	for range 8 {
		p.Tick()
		p.do(play.Intent{Verb: play.Explore})
		p.do(play.Intent{Verb: play.Cast})
	}
	p.view()
	p.Record()
}

func fuzzTable(tb testing.TB) *table {
	t := newTable(tb, "Warden", "Lamplighter")
	t.arena(`1.r.h."".^=.2>`)
	t.fight(tick.Second)
	for _, p := range t.players {
		p.Log = slog.New(slog.DiscardHandler)
	}
	return t
}

func FuzzRecord(f *testing.F) {
	for _, l := range fuzzTable(f).post {
		if l.message != nil {
			f.Add(byte(l.message.Kind), l.from == 1, l.message.Payload)
		}
	}
	f.Add(byte(kindFacts), true, wire.Marshal(fuzzTable(f).host().factsOf(1)))
	f.Add(byte(kindSwap), false, wire.Marshal(pilot.Swap{New: play.NewHero("Other", cat.Jobs[0])}))
	f.Add(byte(kindRename), false, wire.Marshal("Other"))
	f.Fuzz(func(t *testing.T, kind byte, fromHost bool, payload []byte) {
		tb := fuzzTable(t)
		from, to := tb.players[oneIf(!fromHost)], tb.players[oneIf(fromHost)]
		to.Receiver, to.checks.asked = messenger.Receiver{}, []room.PlayerID{from.id}
		_ = to.Apply(room.Message{Kind: room.Kind(kind), Sender: from.id, Epoch: to.Ground.Epoch, Payload: payload})
		exercise(to)
		if err := state.Check(cat, to.Facts); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzEvent(f *testing.F) {
	for execute := range cat.Scripts {
		f.Add(uint16(execute), execute < askMove, byte(execute), byte(1), int32(1),
			int32(2), int32(3), int32(0), float32(11), float32(10))
	}
	f.Fuzz(func(t *testing.T, execute uint16, fromHost bool, main, target byte, a, b, c, d int32, x, y float32) {
		tb := fuzzTable(t)
		from, to := tb.players[oneIf(!fromHost)], tb.players[oneIf(fromHost)]
		objects := []play.Instance{0, 5, from.Own(), to.Own(), to.Ground.Store.Items[0].ID, to.Ground.Fixtures[0].ID}
		for _, e := range to.Enemies {
			objects = append(objects, e.Facts.ID)
		}
		_ = to.Apply(from.forge(packed{
			Execute: messenger.Execute(execute), Main: objects[int(main)%len(objects)],
			Target: objects[int(target)%len(objects)],
			Floats: [2]float32{x, y}, Ints: ints{a, b, c, d}, Vector: messenger.Vector{X: x, Y: y},
		}))
		exercise(to)
		if err := state.Check(cat, to.Facts); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzStatus(f *testing.F) {
	f.Add(wire.Marshal(fuzzTable(f).players[1].me().Status))
	f.Add(wire.Marshal(hero.Status{}))
	f.Fuzz(func(t *testing.T, payload []byte) {
		host := fuzzTable(t).host()
		_ = host.TakeStatus(room.Status{Sender: 2, Seq: 1 << 40, Epoch: host.Ground.Epoch, Payload: payload})
		exercise(host)
		if err := state.Check(cat, host.Facts); err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzSnapshot(f *testing.F) {
	f.Add(fuzzTable(f).host().Snapshot())
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		guest := fuzzTable(t).players[1]
		before := guest.Digest()
		if err := guest.Restore(guest.id, snapshot, play.Record{New: true}); err != nil && guest.Digest() != before {
			t.Fatalf("a refused snapshot changed the world: %v", err)
		}
		exercise(guest)
	})
}

func FuzzArrival(f *testing.F) {
	record, _ := fuzzTable(f).host().Record()
	f.Add(wire.Marshal(Arrival{Hero: record}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if arrival, err := wire.Unmarshal[Arrival](data); err == nil {
			host := fuzzTable(t).host()
			host.Admit(room.Member{ID: 3, Pass: room.Pass{3}}, arrival)
			if err := state.Check(cat, host.Facts); err != nil || len(host.Heroes) != 3 {
				t.Fatalf("%d heroes, %v", len(host.Heroes), err)
			}
		}
	})
}
