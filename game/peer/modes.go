package peer

import (
	"errors"
	"math/rand/v2"

	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/modes"
	"lanternfall/game/play"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const kindMode = room.FirstGameKind + 17

func (p *Peer) tableFor(id mode.ID) mode.Table {
	return mode.Table{
		Room: modeRoom{p.room, id}, Dice: rand.New(rand.NewPCG(p.config.Seed, uint64(id))), Portrait: p.config.Doll,
		Pack: p.config.Pack, Name: (*roomAdapter)(p).name, Award: p.world.Award,
		Stands: p.world.Stands, Rank: p.rank,
		Autoplay: func() bool { return p.config.Autoplay },
		Tell:     func(c play.Cue) { p.cues = append(p.cues, c) },
	}
}

// Mode returns what the room is playing. Outside the dungeon, the run waits.
func (p *Peer) Mode() mode.ID { return p.mode }

// ModeView returns what the player may know of that mode. It is nil in the dungeon and the studio.
func (p *Peer) ModeView() mode.View { return p.games[p.mode].View() }

// Game opens a mode to the simulator's checks.
func (p *Peer) Game(id mode.ID) mode.Game { return p.games[id] }

// camp returns the one that the party is resting at, if it is.
func (p *Peer) camp() mode.Origin {
	if run := p.Run(); p.mode == mode.Dungeon && run.Place.Camp {
		return mode.Origin{Seed: run.Seed, Depth: run.Place.Depth}
	}
	return mode.Origin{}
}

// moveOn has the host take the room back from a game that has finished, or into the Gallery.
func (p *Peer) moveOn() {
	if p.games[p.mode].Finished() {
		p.move(mode.Dungeon, mode.Origin{})
	} else if door := p.world.OpenGallery(); door != 0 && p.mode == mode.Dungeon {
		p.move(hide.ID, mode.Origin{Seed: p.Run().Seed, Depth: p.Run().Place.Depth, Gallery: door})
	}
}

func (p *Peer) move(to mode.ID, from mode.Origin) {
	if !p.room.IsHost() || to == p.mode || !modes.Has(to) {
		return
	}
	if p.mode == hide.ID {
		p.world.ShutGallery() // before its prizes, so that no new host opens it again
	}
	p.games[p.mode].End()
	p.games[to].Begin(from)
	p.room.Broadcast(kindMode, 0, wire.Marshal(to))
	p.enterMode(to)
}

func (p *Peer) takeMode(msg room.Message) error {
	id, err := wire.Unmarshal[mode.ID](msg.Payload)
	if err != nil || !modes.Has(id) || msg.Sender != p.room.Roster().Host() {
		return errors.Join(errors.New("an unknown mode, or not the host's"), err)
	}
	p.enterMode(id)
	return nil
}

func (p *Peer) enterMode(id mode.ID) {
	p.mode = id
	title := modes.All[id].Title
	switch {
	case id == mode.Dungeon:
		title = p.Run().Place.Title()
	case id == hide.ID && p.world.OpenGallery() != 0:
		title = "the Gallery"
	}
	p.cues = append(p.cues, play.Cue{Kind: play.ModeChanged, Name: title})
}
