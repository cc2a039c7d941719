package hide

import (
	"lanternfall/game/stage"
	"lanternfall/net/room"
)

// A hider may leave one twin of their doll. It scores if a hunter wastes a shot on it, but its owner then whistles.

// Decoy is how far a hider has got with theirs.
type Decoy uint8

// Its states.
const (
	DecoyInHand Decoy = iota
	DecoyOut
	DecoyShot
)

// decoyIDs parts the ids of decoys from those of their owners.
const decoyIDs room.PlayerID = 1 << 24

// DecoyOf returns the id of the figure that is a contestant's decoy.
func DecoyOf(owner room.PlayerID) room.PlayerID { return owner + decoyIDs }

func (m *match) judgeDecoy(p *player, at place) {
	if p.Hidden() && p.Decoy == DecoyInHand && (m.Phase == Hiding || m.Phase == Hunt && !p.Hunts) {
		p.Decoy, p.DecoyAt = DecoyOut, at
	}
}

// ownerOfDecoy returns the player whose decoy a figure is, while that stands.
func (m *match) ownerOfDecoy(figure room.PlayerID) *player {
	if p := m.find(figure - decoyIDs); p != nil && p.Hides && p.Decoy == DecoyOut {
		return p
	}
	return nil
}

func (m *match) springDecoy(owner *player) {
	owner.Decoy = DecoyShot
	if owner.Hidden() {
		owner.Whistles++
		m.earn(owner, Decoying, decoyPoints)
	}
}

// decoyOf returns the twin of a doll that is in the picture.
func (g *Game) decoyOf(p *player, doll stage.Figure) stage.Figure {
	return stage.Figure{ID: DecoyOf(p.ID), Place: g.placeOfDoll(p.DecoyAt), Paint: doll.Paint}
}
