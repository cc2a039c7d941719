package peer

import (
	"errors"

	"lanternfall/game/internal/dungeon"
	"lanternfall/game/internal/hide"
	"lanternfall/game/internal/studio"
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

func (c *carried) Snapshot() []byte {
	return wire.Marshal(snapshot{Mode: c.mode, Dungeon: c.world.Snapshot(), Studio: c.studio.Snapshot(), Hide: c.hide.Snapshot()})
}

func (c *carried) Restore(self room.PlayerID, data []byte) error {
	snap, err := wire.Unmarshal[snapshot](data)
	if err != nil || snap.Mode >= play.Modes {
		return errors.Join(errors.New("its mode cannot be read"), err)
	}
	// The hero may have earned a little more while it waited for the answer.
	if err := c.world.Restore(self, snap.Dungeon, (*Peer)(c).Hero()); err != nil {
		return err
	}
	if c.room.Self() != 0 {
		c.note("You are back with the others.")
	}
	c.world.SetAuto(c.config.Autoplay)
	clear(c.bots)
	c.chat, c.mode = chat{}, snap.Mode
	c.studio.Restore(snap.Studio)
	return c.hide.Restore(snap.Hide)
}

func (c *carried) RosterChanged(before room.Roster) {
	now := c.room.Roster()
	c.mostPlayers = max(c.mostPlayers, len(now.Members))
	c.world.RosterChanged()
	c.studio.RosterChanged()
	c.hide.RosterChanged()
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
	switch rec.Kind {
	case kindChat:
		return (*Peer)(c).hear(rec)
	case kindMode:
		return (*Peer)(c).takeMode(rec)
	case studio.KindPose:
		return c.studio.TakePose(rec)
	case hide.KindMatch, hide.KindAsk:
		return c.hide.Apply(rec)
	default:
		c.hide.NoteDungeonRecord(rec.Sender)
		return c.world.Apply(rec)
	}
}

func (c *carried) Bulk(sender room.PlayerID, payload []byte) error {
	if hide.IsPaint(payload) {
		return c.hide.TakePaint(sender, payload)
	}
	return c.studio.Take(sender, payload)
}

func (c *carried) Status(s room.Status) error {
	if s.Stage == hide.StatusStage {
		return c.hide.TakeStatus(s)
	}
	return c.world.TakeStatus(s)
}

func (c *carried) note(text string) { c.cues = append(c.cues, play.Cue{Kind: play.Note, Text: text}) }

func (c *carried) name(m room.Member) string {
	name, _ := (*Peer)(c).identify(m)
	return name
}
