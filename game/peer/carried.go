package peer

import (
	"lanternfall/game/internal/dungeon"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// carried is a Peer as its room sees it: the [room.Game].
type carried Peer

func (c *carried) Arrival() []byte {
	return wire.Marshal(dungeon.Arrival{Hero: (*Peer)(c).Hero(), Rejoining: c.room.Self() != 0})
}

func (c *carried) Admit(m room.Member, data []byte) {
	arrival, err := wire.Unmarshal[dungeon.Arrival](data)
	if err != nil {
		c.config.Log.Warn("unreadable hero; making a new one", "peer", m.ID, "cause", err)
		arrival = dungeon.Arrival{Hero: play.Record{New: true}}
	}
	c.world.Admit(m, arrival)
}

func (c *carried) Snapshot() []byte { return c.world.Snapshot() }

func (c *carried) Restore(self room.PlayerID, snapshot []byte) error {
	// The hero may have earned a little more while it waited for the answer.
	if err := c.world.Restore(self, snapshot, (*Peer)(c).Hero()); err != nil {
		return err
	}
	if c.room.Self() != 0 {
		c.note("You are back with the others.")
	}
	c.world.SetAuto(c.config.Autoplay)
	clear(c.bots)
	c.chat = chat{}
	return nil
}

func (c *carried) RosterChanged(before room.Roster) {
	now := c.room.Roster()
	c.mostPlayers = max(c.mostPlayers, len(now.Members))
	c.world.RosterChanged()
	if len(before.Members) == 0 {
		return // this peer is the newcomer
	}
	for _, m := range before.Members {
		if !now.Has(m.ID) {
			c.note(c.name(m) + " has left.")
			delete(c.chat.spokenUntil, m.ID)
		}
	}
	for _, m := range now.Members {
		if !before.Has(m.ID) {
			c.note(c.name(m) + " joins.")
		}
	}
	if before.Host() != now.Host() {
		c.note(c.name(now.Members[0]) + " is the host now.")
	}
	if before.Locked != now.Locked {
		c.note(map[bool]string{true: "The room is locked.", false: "The room is open."}[now.Locked])
	}
}

func (c *carried) Apply(rec room.Record) error {
	if rec.Kind == kindChat {
		return (*Peer)(c).hear(rec)
	}
	return c.world.Apply(rec)
}

func (c *carried) Status(s room.Status) error { return c.world.TakeStatus(s) }

func (c *carried) note(text string) { c.cues = append(c.cues, play.Cue{Kind: play.Note, Text: text}) }

func (c *carried) name(m room.Member) string {
	name, _ := (*Peer)(c).identify(m)
	return name
}
