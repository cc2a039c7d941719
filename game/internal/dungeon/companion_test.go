package dungeon

import (
	"slices"
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/bot"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/dungeon/item"
	"lanternfall/game/internal/dungeon/pilot"
	"lanternfall/game/internal/pick"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// followDistance is how near a companion keeps.
const followDistance = 2

// company is a person and a computer companion.
type company struct {
	*table
	person *player
	mate   *pilot.Pilot
	brain  *bot.Bot
}

func newCompany(t *testing.T, job, arena string, mateAt floor.Point) *company {
	t.Helper()
	c := &company{table: newTable(t, "Warden"), brain: bot.New(bot.Style{Reaction: tick.Second / 3})}
	c.person = c.host()
	wanted := slices.Index(cat.Jobs, cat.Jobs.ByName(job))
	// A bot takes the job after its leader's.
	c.person.host.AddBots(1, cat.Jobs[(wanted+len(cat.Jobs)-1)%len(cat.Jobs)].ID)
	c.arena(arena)
	c.mate = c.person.crew.Of(c.person.state.InSeat(1))
	c.mate.Status.Pos = mateAt
	return c
}

func (c *company) until(what string, holds func() bool) {
	c.Helper()
	var v play.View
	c.table.until(what, func() bool {
		c.person.View(c.mate.ID, &v)
		if v.Clock%bot.ThinkEvery == 0 {
			if in, ok := c.brain.Decide(&v); ok {
				c.person.Do(c.mate.ID, in)
			}
		}
		return holds()
	})
}

func (c *company) wait(ticks tick.Count) {
	end := c.person.state.Clock + ticks
	c.until("time passes", func() bool { return c.person.state.Clock >= end })
}

func TestACompanionFollowsAndLeavesTheLoot(t *testing.T) {
	c := newCompany(t, "Lamplighter", `..........1....Y`, at(0, 0))
	c.person.host.Drop(cat.Items.ByName("Fire flask"), at(3, 0), 0)
	c.person.host.Drop(cat.Items.ByName("Lamp oil"), at(4, 0), c.mate.ID)
	c.wait(5 * tick.Second)
	v := c.person.view()
	if floor.Steps(c.mate.Status.Pos, v.Me.Pos) > followDistance ||
		len(v.Items) != 1 || len(c.person.Ground.Store.Items) != 8 ||
		pick.First(c.person.Ground.Store.Items, func(it *item.Item) bool { return it.For != 0 }) != nil {
		t.Fatalf("it is at %v, and left %+v", c.mate.Status.Pos, v.Items)
	}
}

func TestACompanionLetsItsLeaderPickTheFights(t *testing.T) {
	c := newCompany(t, "Ratcatcher", `1.......O`, at(1, 0))
	c.wait(3 * tick.Second)
	if c.person.foe().Awake() {
		t.Fatal("it woke the ooze")
	}
	c.person.strikeFoe(1, "slash")
	c.until("it joins in with a skill", func() bool {
		return len(c.person.ran(cat.Skills.ByName("Deadeye").Execute)) > 0
	})
}

func TestACompanionLeavesAFightThatIsFarFromItsLeader(t *testing.T) {
	c := newCompany(t, "Warden", `1..............P`, at(9, 0))
	c.person.strikeFoe(1, "slash")
	c.until("it comes back", func() bool { return floor.Steps(c.mate.Status.Pos, at(0, 0)) <= followDistance })
	if c.person.foe() == nil {
		t.Fatal("it stayed to fight")
	}
}

func TestACompanionDodgesDrinksAndHelpsUp(t *testing.T) {
	c := newCompany(t, "Cutpurse", `
		1#...
		.#...
		.....`, at(3, 1))
	c.person.emit(&event.HostAction{Execute: cat.Traps[0].Execute, Origin: at(0, 2), Aim: at(0, 2), Power: 10})
	c.mate.Status.Pos = at(0, 2)
	c.wait(2 * tick.Second)
	if len(c.person.ran(doHurt)) > 0 {
		t.Fatal("it stood on the spikes")
	}
	c.mate.Status.Pos, c.mate.Status.Health = at(4, 0), 15
	c.mate.Afflict(ailment("Poisoned"))
	c.until("it drinks", func() bool { return len(c.person.ran(cat.Items[0].Execute)) > 0 })
	c.person.fall()
	c.until("it helps", c.person.me().Standing)
}

func TestACompanionTakesTheOtherPlate(t *testing.T) {
	c := newCompany(t, "Warden", `_1..........._]&`, at(2, 0))
	for p := range floor.Points() {
		c.person.Seen.Add(p)
	}
	c.person.place(at(0, 0))
	c.until("the vault opens", func() bool { return c.person.Ground.Terrain.Walkable(at(14, 0)) })
}

func TestACompanionJoinsADeepRunFitForIt(t *testing.T) {
	tb := &table{TB: t, roster: room.Roster{Next: 2, Members: []room.Member{{ID: 1}}}}
	p, veteran := tb.newPlayer(1), play.Record{Name: "Ada", Job: 1, XP: play.XPFor(14), Camp: 10}
	tb.players = append(tb.players, p)
	tb.must(p.Found(tb.roster.Members[0], veteran, play.Run{Place: play.Place{Depth: 11}}, 1))
	tb.run(tick.Second)
	var v play.View
	p.View(p.Bots()[0], &v)
	if v.Me.Level != 14 || v.Me.Worn(content.Worn).Grade() < 2 || v.Me.Worn(content.RightHand).Grade() < 2 {
		t.Fatalf("it is level %d, with %d items", v.Me.Level, len(v.Me.Bag))
	}
}
