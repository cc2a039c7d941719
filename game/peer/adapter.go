package peer

import (
	"errors"
	"fmt"

	"lanternfall/game/internal/dungeon"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// roomAdapter is a Peer as its room sees it: the [room.Game].
type roomAdapter Peer

func (a *roomAdapter) Arrival() []byte {
	return wire.Marshal(a.world.Knock((*Peer)(a).Hero()))
}

func (a *roomAdapter) Admit(m room.Member, data []byte) {
	arrival, err := wire.Unmarshal[dungeon.Arrival](data)
	if err != nil {
		a.config.Log.Warn("unreadable hero; making a new one", "peer", m.ID, "cause", err)
		arrival = dungeon.Arrival{Hero: play.Record{New: true}}
	}
	a.world.Admit(m, arrival)
}

// snapshot is all that a newcomer needs.
type snapshot struct {
	Mode    mode.ID
	Games   [][]byte // by id
	Evening evening
	Addons  []pack.Addon
}

func (a *roomAdapter) Snapshot() []byte {
	snap := snapshot{Mode: a.mode, Evening: a.evening, Addons: a.config.Pack.Addons}
	for _, game := range a.games {
		snap.Games = append(snap.Games, game.Snapshot())
	}
	return wire.Marshal(snap)
}

func (a *roomAdapter) Restore(self room.PlayerID, data []byte) error {
	snap, err := wire.Unmarshal[snapshot](data)
	if err != nil || !modes.Has(snap.Mode) || len(snap.Games) != len(a.games) {
		return errors.Join(errors.New("its mode cannot be read"), err)
	}
	theirs, err := a.config.Pack.With(snap.Addons...)
	if err != nil {
		return fmt.Errorf("its packs cannot be played: %w", err)
	}
	a.world.SetCatalogue(theirs.Catalogue)
	// The hero may have earned a little more while it waited for the answer.
	if err := a.world.Restore(self, snap.Games[mode.Dungeon], (*Peer)(a).Hero()); err != nil {
		a.world.SetCatalogue(a.config.Pack.Catalogue)
		return err
	}
	*a.config.Pack = *theirs
	if a.room.Self() != 0 {
		a.note(play.Rejoined, "")
	}
	a.world.SetAuto(a.config.Autoplay)
	clear(a.bots)
	a.chat, a.mode, a.evening = chat{}, snap.Mode, snap.Evening
	for id, game := range a.games {
		err = errors.Join(err, game.Restore(snap.Games[id]))
	}
	return err
}

func (a *roomAdapter) RosterChanged(before room.Roster) {
	now := a.room.Roster()
	a.mostPlayers = max(a.mostPlayers, len(now.Members))
	for _, game := range a.games {
		game.RosterChanged()
	}
	if len(before.Members) == 0 {
		return // this peer is the newcomer
	}
	for _, m := range before.Members {
		if !now.Has(m.ID) {
			a.note(play.Left, a.name(m))
			delete(a.chat.spokenUntil, m.ID)
		}
	}
	for _, m := range now.Members {
		if !before.Has(m.ID) {
			a.note(play.Joined, a.name(m))
		}
	}
	if before.Host() != now.Host() {
		a.note(play.HostChanged, a.name(now.Members[0]))
	}
	if now.Locked && !before.Locked {
		a.note(play.Locked, "")
	} else if before.Locked && !now.Locked {
		a.note(play.Unlocked, "")
	}
}

func (a *roomAdapter) note(kind play.CueKind, name string) {
	a.cues = append(a.cues, play.Cue{Kind: kind, Name: name})
}

func (a *roomAdapter) name(m room.Member) string {
	name, _ := (*Peer)(a).identify(m)
	return name
}
