package peer

import (
	"errors"

	"lanternfall/game/internal/hide"
	"lanternfall/game/internal/studio"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const kindMode = room.FirstGameKind + 17

// Mode returns what the room is playing. Outside the dungeon, the run waits.
func (p *Peer) Mode() play.Mode { return p.mode }

// SetMode moves the room, with nobody reconnecting. Only the host can.
func (p *Peer) SetMode(mode play.Mode) {
	if !p.room.IsHost() || mode == p.mode || mode >= play.Modes {
		return
	}
	if mode == play.Hide {
		p.hide.Begin(p.camp())
	} else if p.mode == play.Hide {
		p.hide.End()
	}
	p.announceMode(mode)
}

func (p *Peer) announceMode(mode play.Mode) {
	p.room.Broadcast(kindMode, 0, wire.Marshal(mode))
	p.enterMode(mode)
}

func (p *Peer) takeMode(rec room.Record) error {
	mode, err := wire.Unmarshal[play.Mode](rec.Payload)
	if err != nil || mode >= play.Modes || rec.Sender != p.room.Roster().Host() {
		return errors.Join(errors.New("an unknown mode, or not the host's"), err)
	}
	p.enterMode(mode)
	return nil
}

func (p *Peer) enterMode(mode play.Mode) {
	p.mode = mode
	p.cues = append(p.cues, play.Cue{Kind: play.Note, Text: "The room moves to " + mode.Title() + "."})
}

// Paint acts on the player's own doll, in any mode.
func (p *Peer) Paint(work play.Brushwork) {
	if errors.Is(p.studio.Do(work), dotlog.ErrFull) {
		p.cues = append(p.cues, play.Cue{Kind: play.Bad, Text: "The doll holds no more paint. Undo, or fill it to start afresh."})
	}
}

// Doll returns the log of the player's own doll.
func (p *Peer) Doll() dotlog.Picture { return p.studio.Own() }

// Dolls returns the room's dolls.
func (p *Peer) Dolls() []play.Doll { return p.studio.Dolls() }

// StopAutoplay takes the player's seat back from the bot.
func (p *Peer) StopAutoplay() {
	p.config.Autoplay, p.hide.Autoplay = false, false
	p.world.SetAuto(false)
}

// snapshot is all that a newcomer needs.
type snapshot struct {
	Mode    play.Mode
	Dungeon []byte
	Studio  studio.Snapshot
	Hide    hide.Snapshot
}
