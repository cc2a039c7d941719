// Package studio is the mode in which players paint their portraits side by side. Portraits travel in every mode.
// It also has what the other painting games are made of: brushwork, a round's dolls, and a bot that paints.
package studio

import (
	"errors"
	"time"

	"lanternfall/game/mode"
	"lanternfall/game/tick"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

// ID is the studio's place in the list of modes.
const ID mode.ID = 1

// Mode is the studio.
var Mode = mode.Mode{Name: "studio", Title: "the studio", New: newGame, SimFor: 2 * time.Minute}

// Game is one peer's studio.
type Game struct {
	mode.Defaults
	// Portraits has a doll for each member.
	Portraits *Dolls
	board     *Dolls
	banners   []Banner
	banner    []dotlog.Dot // the player's own
	bot       *Bot
	clock     tick.Count
}

func newGame(table mode.Table) mode.Game {
	g := &Game{Portraits: newDolls(table, table.Portrait), board: NewCast(table), bot: NewBot(table.Dice)}
	g.board.Cast(boardRound, nil)
	return g
}

// Carry sends the paint that is due. It is called at each tick, whichever mode is on.
func (g *Game) Carry(now time.Duration) {
	g.Portraits.Tick(now)
	g.board.Tick(now)
	g.followRoster()
}

// Tick lets a bot paint, if one plays.
func (g *Game) Tick(time.Duration) {
	g.clock++
	switch {
	case !g.Portraits.Autoplay() || g.clock%PaintEvery != 0:
	case g.clock/boardSpell%2 == 1:
		g.DrawOnBoard(Boardwork(g.bot.Sketch(g.board.Own().Dots)))
	default:
		for _, work := range g.bot.Paint(len(g.Portraits.Own().Dots)) {
			g.Portraits.Do(work)
		}
	}
}

// boardSpell is how long a bot paints its doll, and then the board.
const boardSpell = 30 * tick.Second

// RosterChanged implements mode.Game.
func (g *Game) RosterChanged() {
	g.Portraits.RosterChanged()
	g.board.RosterChanged()
}

// Take applies a member's pose or banner, or gives them a log on the board.
func (g *Game) Take(msg mode.Message) error {
	switch msg.Topic {
	case topicBanner:
		return g.takeBanner(msg)
	case topicBoard:
		if m, here := g.board.Room.Roster().Member(msg.Sender); here {
			g.castOnBoard(m)
		}
		return nil
	default:
		return g.Portraits.takePose(msg)
	}
}

// TakePaint implements mode.Game.
func (g *Game) TakePaint(from room.PlayerID, paint mode.Paint) error {
	return errors.Join(g.Portraits.TakePaint(from, paint), g.board.TakePaint(from, paint))
}

type gameSnapshot struct {
	Portraits, Board snapshot
	Banners          []Banner
}

// Snapshot implements mode.Game.
func (g *Game) Snapshot() []byte {
	return wire.Marshal(gameSnapshot{g.Portraits.snapshot(), g.board.snapshot(), g.banners})
}

// Restore implements mode.Game.
func (g *Game) Restore(data []byte) error {
	snap, err := wire.Unmarshal[gameSnapshot](data)
	if err == nil {
		g.Portraits.restore(snap.Portraits)
		g.board.restore(snap.Board)
		g.banners = snap.Banners
	}
	return err
}

// Audit implements mode.Game.
func (g *Game) Audit() mode.Audit {
	digests := []wire.Digest{g.Portraits.Digest(), g.board.Digest(), wire.Sum(append([]Banner{}, g.banners...))}
	return mode.Audit{Digest: wire.Sum(digests), Settled: true}
}
