package dungeon

import (
	"fmt"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/bot"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/state"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

var roomCorner = floor.Point{X: 20, Y: 10}

// enterRoom takes the party to a floor that is only a room, with a yard and stairs before it.
func (t *table) enterRoom(room *content.Room) {
	t.Helper()
	t.host().host.Build(event.Enter{Place: play.Place{Depth: 1}}, floorgen.Trial(room))
	t.host().settle()
	t.deliver()
}

func (p *player) solved() bool { return p.Ground.Room.Solved }

func (p *player) placeOn(mark byte) { p.place(p.state.Room().Find(mark)) }

func TestEachRoomYieldsToItsWayAndNotToWalkingStraightAtThePrize(t *testing.T) {
	for _, room := range cat.Rooms {
		for _, size := range []int{1, 2, 4} {
			if !room.Puzzle() {
				continue
			}
			t.Run(fmt.Sprint(room.Name, size), func(t *testing.T) {
				t.Parallel()
				b := newBand(t, size, bot.Style{Reaction: slowly.Reaction})
				b.enterRoom(room)
				if last := b.players[size-1]; !b.unhurt(100*tick.Second, last.solved) {
					t.Fatalf("it is not solved: %+v, with the party at %v", last.Ground.Room, b.places())
				}
				b.agree()

				straight := newBand(t, size, bot.Style{})
				straight.enterRoom(room)
				for range 8 {
					for _, p := range straight.players {
						p.do(play.Intent{Verb: play.GoTo, Pos: p.state.Room().Find(content.PrizeMark)})
					}
					if straight.run(tick.Second / 2); !straight.host().Ground.Room.Met {
						straight.host().placeOn(content.WayInMark)
					}
				}
				if straight.host().solved() || !straight.host().Ground.Room.Met {
					t.Error("walking straight at the prize takes it")
				}
			})
		}
	}
}

func (t *table) places() (all []floor.Point) {
	for _, p := range t.players {
		all = append(all, p.me().Status.Pos.Sub(roomCorner))
	}
	return all
}

func TestARoomOutlastsItsHostAndFitsWhoeverIsLeft(t *testing.T) {
	seen := map[string]bool{}
	for _, room := range cat.Rooms {
		if !room.Puzzle() || seen[room.Idea] {
			continue
		}
		seen[room.Idea] = true
		t.Run(room.Idea, func(t *testing.T) {
			t.Parallel()
			b := newBand(t, 2, bot.Style{})
			b.enterRoom(room)
			guest := b.players[1]
			b.unhurt(20*tick.Second, func() bool { return guest.Ground.Room.Met })
			b.unhurt(3*tick.Second/2, guest.solved)
			b.leave(b.host())
			if !b.unhurt(100*tick.Second, guest.solved) {
				t.Errorf("the guest is left at %v", b.places())
			}
		})
	}
}

func TestASavedRunKeepsItsRoom(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.enterRoom(cat.Rooms.ByName("The Skylight"))
	p := tb.host()
	p.placeOn(content.WayInMark)
	tb.run(3)
	p.placeOn('m')
	tb.run(3)
	record, _ := p.Record()
	run, _ := p.Save()
	again := tb.newPlayer(p.id)
	tb.must(again.Reopen(tb.roster.Members[0], record, run, 0, false))
	again.do(play.Intent{Verb: play.Pause})
	for range tick.Second {
		again.Tick()
	}
	if mirror := again.state.FixtureAt(again.me().Status.Pos); !mirror.Spent || again.Ground.Room != p.Ground.Room {
		t.Errorf("it goes on with %+v in %+v", mirror, again.Ground.Room)
	}
}

func TestNobodyAndNoLanternStaysShutIn(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.enterRoom(cat.Rooms.ByName("The Porter's Gate"))
	host, guest := tb.players[0], tb.players[1]
	room := host.state.Room()
	inside := room.Find(content.PrizeMark).Shift(0, 1)
	host.place(inside)
	guest.place(inside)
	host.do(play.Intent{Verb: play.UseLantern})
	guest.fall()
	if tb.run(3); !host.view().Me.ShutIn || guest.me().Status.Pos != room.Porch() {
		t.Fatalf("they are at %v", tb.places())
	}
	host.do(play.Intent{Verb: play.Explore})
	tb.run(2 * tick.Second)
	if host.me().Status.Pos != room.Porch() || guest.state.Lantern().Pos != room.Porch() {
		t.Errorf("they are at %v, and the Lantern at %v", tb.places(), guest.state.Lantern().Pos)
	}
}

func TestTheStairsWaitForAFriendInARoomButNotForEver(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.enterRoom(cat.Rooms.ByName("The Porter's Gate"))
	host, guest := tb.players[0], tb.players[1]
	guest.placeOn('a')
	host.place(host.state.Stairs().Pos)
	if tb.run(state.LongestHold / 2); guest.Ground.Countdown != play.Detained {
		t.Fatalf("the call is %v on floor %d", guest.Ground.Countdown, guest.Ground.Place.Depth)
	}
	if tb.run(state.LongestHold/2 + tick.Second); guest.Ground.Place.Depth != 2 {
		t.Error("it holds the party for ever")
	}
}

func TestExploringStopsAtARoomAndKeepsFriendsTogether(t *testing.T) {
	tb := newTable(t, "Warden", "Warden")
	tb.enterRoom(cat.Rooms.ByName("The Porter's Gate"))
	host, guest := tb.players[0], tb.players[1]
	host.do(play.Intent{Verb: play.Explore})
	if tb.run(5 * tick.Second); host.me().Status.Pos != host.state.Room().Porch() || !guest.told(play.RoomMet) {
		t.Fatalf("they are at %v", tb.places())
	}

	tb.arena(`.........................1.2.........................`)
	for range 20 {
		host.do(play.Intent{Verb: play.Explore})
		tb.run(2)
		guest.do(play.Intent{Verb: play.Explore})
		tb.run(tick.Second / 2)
		if apart := floor.Steps(host.me().Status.Pos, guest.me().Status.Pos); apart > 5 {
			t.Fatalf("they are %d tiles apart", apart)
		}
	}
}

func TestACompanionHoldsWhatItIsPingedToAndSolvesNothingAlone(t *testing.T) {
	c := newCompany(t, "Warden", "1..", at(1, 0))
	c.enterRoom(cat.Rooms.ByName("The Porter's Gate"))
	room := c.person.state.Room()
	gate := c.person.state.FixtureAt(room.Find('G'))
	c.person.place(room.Find('G').Shift(-1, 0))
	began := c.person.state.Clock
	c.until("time passes", func() bool { return gate.Spent || c.person.state.Clock > began+10*tick.Second })
	if gate.Spent || room.Holds(c.mate.Status.Pos) {
		t.Fatal("it goes ahead by itself")
	}
	c.person.do(play.Intent{Verb: play.Ping, Pos: room.Find('a')})
	began = c.person.state.Clock
	c.until("the call is long over", func() bool { return c.person.state.Clock > began+2*play.CallTime })
	if !gate.Spent {
		t.Errorf("it is at %v", c.mate.Status.Pos)
	}
}

func TestAMothLightsExposesAndFeedsButHurtsNothing(t *testing.T) {
	tr := newRuleTrial(t, []string{"lone", "far"})
	tr.user.host.Switch(tr.user.state.FixtureAt(brazierAt), false, 0)
	moth, body := tr.fallen, tr.fallen.me().Status.Pos
	fly := func(to floor.Point) {
		moth.do(play.Intent{Verb: play.GoTo, Pos: to})
		tr.run(4 * tick.Second)
	}
	fly(tr.target().Pos)
	if f := tr.target().Facts; !f.Ailments.Has(cat.Ailments.ByName("Exposed")) || f.Health != 2500 {
		t.Errorf("the enemy is %+v", f)
	}
	if v := tr.user.view(); len(v.Moths) != 1 || !v.Visible.Has(v.Moths[0].Pos) || moth.me().Status.Pos != body {
		t.Errorf("a friend sees %v", v.Moths)
	}
	fly(brazierAt)
	fuel := tr.user.Ground.Lantern.Fuel
	if fly(tr.user.state.Lantern().Pos); tr.user.Ground.Lantern.Fuel <= fuel {
		t.Error("its ember feeds nothing")
	}
	tr.agree()
}

func TestExploringGoesBackForTheLantern(t *testing.T) {
	tb := newTable(t, "Warden")
	tb.arena(`1......>`)
	p := tb.host()
	p.do(play.Intent{Verb: play.UseLantern})
	p.place(at(4, 0))
	p.do(play.Intent{Verb: play.Explore})
	tb.until("it has the Lantern", func() bool { return p.Ground.Lantern.Bearer == p.Own() })
}
