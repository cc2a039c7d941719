package studio

import (
	"cmp"
	"errors"
	"slices"

	"lanternfall/game/board"
	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
)

// The studio has one board, on which each painter has a log. A member has none until they first draw, and says so then.

// boardRound tells the board's paint from that of the portraits.
const boardRound = 1

// Boardwork is Brushwork on the room's board.
type Boardwork Brushwork

// IsInput lets a peer take it.
func (Boardwork) IsInput() {}

// Hang makes a board's log the player's banner in town. With none, it takes theirs down.
type Hang []dotlog.Dot

// IsInput lets a peer take it.
func (Hang) IsInput() {}

// Banner is a board that hangs in town.
type Banner struct {
	_    struct{} `cbor:",toarray"`
	By   room.PlayerID
	Dots []dotlog.Dot
}

// DrawOnBoard acts on this peer's own log.
func (g *Game) DrawOnBoard(work Boardwork) {
	g.joinBoard()
	g.board.Do(Brushwork(work))
}

func (g *Game) joinBoard() {
	if me, here := g.board.Room.Roster().Member(g.board.Room.Self()); here && g.castOnBoard(me) {
		g.board.Room.Send(topicBoard, nil)
	}
}

// castOnBoard gives a member a log, unless they have one.
func (g *Game) castOnBoard(m room.Member) (added bool) {
	if slices.ContainsFunc(g.board.stands, func(st *stand) bool { return st.isBy(m) }) {
		return false
	}
	g.board.Cast(boardRound, []Tag{{ID: m.ID, Pass: m.Pass, Name: play.CleanName(m.Name)}})
	return g.board.find(m.ID) != nil
}

// Board returns each painter's log, in an order that is the same on every peer.
func (g *Game) Board() []Doll {
	logs := g.board.All()
	for i, st := range g.board.stands {
		logs[i].Mine = st.owner == g.board.own.Owner
	}
	slices.SortFunc(logs, func(a, b Doll) int { return cmp.Compare(a.ID, b.ID) })
	return logs
}

// Banners returns those of the members.
func (g *Game) Banners() []Banner { return g.banners }

// Hang shows the player's banner to the room.
func (g *Game) Hang(dots Hang) {
	flat, _ := board.Merge(dots)
	g.banner = flat.Dots()
	packet, _ := dotlog.Packet{Dots: g.banner}.AppendBinary(nil) // a board's dots are valid
	g.board.Room.Send(topicBanner, packet)
	g.setBanner(g.board.Room.Self(), g.banner)
}

func (g *Game) takeBanner(msg mode.Message) error {
	var p dotlog.Packet
	if err := p.UnmarshalBinary(msg.Payload); err != nil || len(p.Dots) > board.Width*board.Height {
		return errors.Join(errors.New("an impossible banner"), err)
	}
	g.setBanner(msg.Sender, p.Dots)
	return nil
}

func (g *Game) setBanner(by room.PlayerID, dots []dotlog.Dot) {
	g.banners = slices.DeleteFunc(slices.Clone(g.banners), func(b Banner) bool { return b.By == by })
	if len(dots) > 0 {
		g.banners = append(g.banners, Banner{By: by, Dots: dots})
	}
	slices.SortFunc(g.banners, func(a, b Banner) int { return cmp.Compare(a.By, b.By) })
}

// followRoster takes down the banners of those who have left, and brings this peer's own work to a room that lacks it.
func (g *Game) followRoster() {
	roster, self := g.board.Room.Roster(), g.board.Room.Self()
	g.banners = slices.DeleteFunc(slices.Clone(g.banners), func(b Banner) bool { return !roster.Has(b.By) })
	if len(g.banner) > 0 && !slices.ContainsFunc(g.banners, func(b Banner) bool { return b.By == self }) {
		g.Hang(g.banner)
	}
	if len(g.board.Own().Dots) > 0 {
		g.joinBoard()
	}
}
