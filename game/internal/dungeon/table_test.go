package dungeon

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/enemy"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

var cat = content.BuiltIn()

// Some tests read or forge events field by field, without the event package.
type (
	packed = messenger.Event
	ints   = [4]int32
)

func oneIf(on bool) int32 {
	if on {
		return 1
	}
	return 0
}

func vector(p floor.Point) messenger.Vector {
	return messenger.Vector{X: float32(p.X), Y: float32(p.Y)}
}

const (
	doFixture messenger.Execute = 3
	doSpawn   messenger.Execute = 4
	doPause   messenger.Execute = 7
	doSwitch  messenger.Execute = 12
	doItem    messenger.Execute = 14
	doLooted  messenger.Execute = 19
	doShift   messenger.Execute = 21
	doQuench  messenger.Execute = 22
	askMove   messenger.Execute = 30
	doPing    messenger.Execute = 33
	doHurt    messenger.Execute = 34
	doWalk    messenger.Execute = 40
	doAnimate messenger.Execute = 41
	doThreat  messenger.Execute = 42
	doResult  messenger.Execute = 44
	doDeath   messenger.Execute = 45
	doHit     messenger.Execute = 50
)

// table is some worlds joined by a post that delivers only when told to, in the order of sending.
type table struct {
	testing.TB
	roster  room.Roster
	players []*player
	post    []letter
}

// letter is a record or a status.
type letter struct {
	from    room.PlayerID
	message *room.Message
	status  *room.Status
}

// player is one world, and the room as that world sees it.
type player struct {
	*World
	table  *table
	id     room.PlayerID
	read   int // letters of the post
	seq    room.Seq
	events []packed
	cues   []play.Cue // those that all has taken
}

func (p *player) Roster() room.Roster { return p.table.roster }

func (p *player) Broadcast(kind room.Kind, epoch room.Epoch, payload []byte) {
	p.table.post = append(p.table.post, letter{
		from: p.id, message: &room.Message{Kind: kind, Sender: p.id, Epoch: epoch, Payload: payload},
	})
}

func (p *player) SendStatus(epoch room.Epoch, payload []byte) {
	p.seq++
	p.table.post = append(p.table.post, letter{
		from: p.id, status: &room.Status{Sender: p.id, Seq: p.seq, Epoch: epoch, Payload: payload},
	})
}

func (t *table) newPlayer(id room.PlayerID) *player {
	p := &player{table: t, id: id}
	p.World = New(Config{
		Catalogue: cat, Room: p,
		Dice: rand.NewPCG(7, uint64(id)), GUIDs: rand.NewChaCha8([32]byte{byte(id)}),
		Log: slog.New(failOnError{TB: t}), Witness: func(e packed) { p.events = append(p.events, e) },
	})
	return p
}

// newTable seats a hero of each job at the first camp.
func newTable(tb testing.TB, jobs ...string) *table {
	tb.Helper()
	t := &table{TB: tb, roster: room.Roster{Next: 1}}
	for i, job := range jobs {
		t.join(byte(i+1), Arrival{Hero: play.NewHero(fmt.Sprint("Hero ", i+1), cat.Jobs.ByName(job))})
	}
	return t
}

func (t *table) join(seat byte, arrival Arrival) *player {
	t.Helper()
	t.deliver()
	member := room.Member{ID: t.roster.Next, Name: arrival.Hero.Name, Pass: room.Pass{seat}}
	t.roster.Next++
	t.roster.Members = append(t.roster.Members, member)
	p := t.newPlayer(member.ID)
	if len(t.players) == 0 {
		t.must(p.Found(member, arrival.Hero, play.Run{Seed: 1, Place: play.CampBefore(1)}, 0))
	} else {
		t.host().Admit(member, arrival)
		p.read = len(t.post)
		t.must(p.Restore(member.ID, t.host().Snapshot(), arrival.Hero))
		p.RosterChanged()
	}
	t.players = append(t.players, p)
	t.deliver()
	return p
}

// leave drops a player, all of whose letters have been delivered.
func (t *table) leave(p *player) {
	t.deliverFrom(p)
	t.players = slices.DeleteFunc(t.players, func(o *player) bool { return o == p })
	t.roster.Members = slices.DeleteFunc(slices.Clone(t.roster.Members),
		func(m room.Member) bool { return m.ID == p.id })
	for _, o := range t.players {
		o.RosterChanged()
	}
	t.deliver()
}

func (t *table) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (t *table) host() *player { return t.players[0] }

func (l letter) deliverTo(w *World) error {
	if l.message != nil {
		return w.Apply(*l.message)
	}
	return w.TakeStatus(*l.status)
}

// catchUp has one player read all the post so far.
func (p *player) catchUp() {
	p.table.Helper()
	for ; p.read < len(p.table.post); p.read++ {
		if l := p.table.post[p.read]; l.from != p.id {
			p.table.must(l.deliverTo(p.World))
		}
	}
}

// deliverFrom has everyone else catch up, while one player hears nothing.
func (t *table) deliverFrom(deaf *player) {
	t.Helper()
	for slices.ContainsFunc(t.players, func(p *player) bool { return p != deaf && p.read < len(t.post) }) {
		for _, p := range t.players {
			if p != deaf {
				p.catchUp()
			}
		}
	}
}

func (t *table) deliver() { t.Helper(); t.deliverFrom(nil) }

func (t *table) run(ticks tick.Count) {
	t.Helper()
	for range ticks {
		for _, p := range t.players {
			p.Tick()
			t.deliver()
		}
	}
}

// until runs for up to a minute of game time.
func (t *table) until(what string, holds func() bool) {
	t.Helper()
	for range 60 * tick.Second {
		if holds() {
			return
		}
		t.run(1)
	}
	t.Fatalf("never happened: %s", what)
}

func (t *table) agree() {
	t.Helper()
	t.deliver()
	for _, p := range t.players {
		if p.Digest() != t.host().Digest() || p.Stats().Desyncs > 0 {
			t.Fatalf("player %d has another world than the host", p.id)
		}
	}
}

// corner is where the top left of a drawing lies on the floor.
var corner = floor.Point{X: 10, Y: 10}

func at(x, y int) floor.Point { return corner.Shift(x, y) }

// arena takes the party to floor 1 as drawn. Digits are the heroes, letters
// are species by their glyphs, ^ is the first trap, and $ a shrine that costs.
func (t *table) arena(drawing string) {
	t.Helper()
	plan, places := &floorgen.Plan{}, map[int]floor.Point{}
	for y, row := range strings.Fields(drawing) {
		for x, mark := range row {
			p := at(x, y)
			tile, drawn := map[rune]floor.Tile{
				'#': floor.Rock, '"': floor.Grass, '~': floor.Water, '+': floor.Door, '*': floor.Plinth,
				'/': floor.Ice, '%': floor.Oil, ';': floor.Embers, '|': floor.Gate,
			}[mark]
			if !drawn {
				tile = floor.Ground
			}
			plan.Terrain.Set(p, tile)
			if kind, ok := map[rune]play.FixtureKind{
				'+': play.Door, '=': play.Chest, '>': play.Stairs, '*': play.Brazier,
				'|': play.LockedGate, '-': play.Key, '&': play.Trove,
			}[mark]; ok {
				plan.Fixtures = append(plan.Fixtures, floorgen.Fixture{Kind: kind, Pos: p})
			} else if mark == '^' {
				plan.Fixtures = append(plan.Fixtures, floorgen.Fixture{Kind: play.Trap, Pos: p, Which: cat.Traps[0].ID})
			} else if mark == '$' {
				costly := pick.First(cat.Shrines, (*content.Shrine).Costs)
				plan.Fixtures = append(plan.Fixtures, floorgen.Fixture{Kind: play.Shrine, Pos: p, Which: costly.ID})
			} else if mark >= '1' && mark <= '9' {
				places[int(mark-'1')], plan.Start = p, p
			} else if species := pick.First(cat.Species,
				func(s *content.Species) bool { return rune(s.Glyph) == mark }); species != nil {
				plan.Enemies = append(plan.Enemies, floorgen.Enemy{Species: species, Pos: p})
			}
		}
	}
	t.host().host.Build(event.Enter{Place: play.Place{Depth: 1}}, plan)
	t.host().settle()
	t.deliver()
	for i, p := range t.players {
		if place, drawn := places[i]; drawn {
			p.place(place)
		}
	}
	for _, p := range t.players {
		p.events, p.cues = nil, nil
		p.TakeCues()
	}
}

func (p *player) me() *pilot.Pilot { return p.crew.Own() }

func (p *player) place(to floor.Point) {
	p.me().Status.Pos = to
	p.settle()
	p.table.deliver()
}

func (p *player) do(in play.Intent) { p.Do(p.Own(), in) }

func (p *player) view() *play.View {
	v := new(play.View)
	p.View(p.Own(), v)
	return v
}

// foe returns this player's copy of the first enemy, or nil.
func (p *player) foe() *enemy.Enemy {
	return pick.First(p.Enemies, func(*enemy.Enemy) bool { return true })
}

// give has the host make an item in a player's bag.
func (t *table) give(p *player, name string) play.Instance {
	h := t.host()
	h.emit(&event.Item{
		GUID: uuid.Must(uuid.NewRandomFromReader(h.GUIDs)), Kind: cat.Items.ByName(name).ID, Bag: p.Own(),
	})
	h.settle()
	t.deliver()
	return h.Ground.Store.Items[len(h.Ground.Store.Items)-1].ID
}

func (p *player) carried(name string) *item.Item {
	return pick.First(p.Ground.Store.Items, func(it *item.Item) bool {
		return it.Bag == p.Own() && p.state.KindOf(it).Name == name
	})
}

// ran returns the events of one script that the player has run.
func (p *player) ran(execute messenger.Execute) []packed {
	return slices.DeleteFunc(slices.Clone(p.events), func(e packed) bool { return e.Execute != execute })
}

// all returns the player's cues of one kind.
func (p *player) all(kind play.CueKind) (cues []play.Cue) {
	p.cues = append(p.cues, p.TakeCues()...)
	for _, c := range p.cues {
		if c.Kind == kind {
			cues = append(cues, c)
		}
	}
	return cues
}

// last returns the newest of them, or the zero cue.
func (p *player) last(kind play.CueKind) (newest play.Cue) {
	for _, c := range p.all(kind) {
		newest = c
	}
	return newest
}

// told reports whether one of them has all these among its names and its quotation.
func (p *player) told(kind play.CueKind, parts ...string) bool {
	return slices.ContainsFunc(p.all(kind), func(c play.Cue) bool {
		has := c.Name + c.Other + c.Quote + c.Cause.Attack
		if c.Item.Item != nil {
			has += c.Item.Title()
		}
		if c.Combo != nil {
			has += c.Combo.Name
		}
		return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(has, part) })
	})
}

// emit sends an event, whichever role's it is.
func (p *player) emit(e event.Event) { p.send(event.Encode(e)) }

func (p *player) hit(e *enemy.Enemy, hit enemy.Hit) {
	hit.Enemy = e.Facts.ID
	p.emit(&event.Hit{Hit: hit})
}

// forge returns a batch as a player would send it, without that player running it.
func (p *player) forge(events ...packed) room.Message {
	batch := messenger.Batch{
		Header: messenger.Header{Owner: p.id, Newest: p.table.host().Receiver.Last[p.id]}, Events: events,
	}
	for i := range events {
		batch.Newest = max(batch.Newest, messenger.EventID(p.id)*100_000) + 1
		events[i].ID = batch.Newest
	}
	data, err := batch.MarshalBinary()
	p.table.must(err)
	return room.Message{Kind: KindBatch, Sender: p.id, Epoch: p.Ground.Epoch, Payload: data}
}

// failOnError fails the test when a world refuses an event of its own.
type failOnError struct {
	testing.TB
	slog.Handler
}

func (failOnError) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelError }

func (f failOnError) Handle(_ context.Context, line slog.Record) error {
	if !strings.HasPrefix(line.Message, "desync") {
		line.Attrs(func(a slog.Attr) bool { f.Error(line.Message, a); return true })
	}
	return nil
}

// woundedBy reports whether an attack of that name has hurt the player's hero.
func (p *player) woundedBy(attack string) bool {
	return slices.ContainsFunc(p.events, func(e packed) bool {
		hurt, ok := event.As[event.Hurt](e)
		return ok && hurt.Hero == p.Own() && hurt.Attack == cat.Attacks.ByName(attack).ID
	})
}
