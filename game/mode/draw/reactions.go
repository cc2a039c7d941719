package draw

import (
	"errors"
	"slices"

	"lanternfall/game/tick"
	"lanternfall/net/room"
)

// Reaction is what a key says about the picture on show. It is only seen, so no match holds it.
type Reaction uint8

// Reactions is how many there are.
const Reactions = 4

func (r Reaction) String() string { return [Reactions]string{"ha ha!", "wow!", "what?!", "aww"}[r] }

// ReactionLasts is how long one shows. A player has one at a time.
const ReactionLasts = 2 * tick.Second

// Reacting is a reaction that shows now.
type Reacting struct {
	Reaction
	By  room.PlayerID
	Age tick.Count
}

func (g *Game) react(r Reaction) {
	const rest = tick.Second / 3
	hasty := func(o Reacting) bool { return o.By == g.Room.Self() && o.Age < rest }
	if r < Reactions && !slices.ContainsFunc(g.reacting, hasty) {
		g.Room.Send(topicReaction, []byte{byte(r)})
		g.showReaction(g.Room.Self(), r)
	}
}

func (g *Game) takeReaction(from room.PlayerID, payload []byte) error {
	if len(payload) != 1 || payload[0] >= Reactions {
		return errors.New("an impossible reaction")
	}
	g.showReaction(from, Reaction(payload[0]))
	return nil
}

func (g *Game) showReaction(by room.PlayerID, r Reaction) {
	g.reacting = slices.DeleteFunc(g.reacting, func(o Reacting) bool { return o.By == by })
	g.reacting = append(g.reacting, Reacting{Reaction: r, By: by})
}

func (g *Game) ageReactions() {
	for i := range g.reacting {
		g.reacting[i].Age++
	}
	g.reacting = slices.DeleteFunc(g.reacting, func(o Reacting) bool { return o.Age >= ReactionLasts })
}
