package screens

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"lanternfall/game/play"
	"lanternfall/net/discovery"
	"lanternfall/net/mesh"
	"lanternfall/ui/internal/live"
)

const maxTyped = 200

// releaseHero is for backing out of a menu that was about to play a hero.
func (a *app) releaseHero() {
	if a.game == nil && a.Options.Slot != nil {
		a.Options.Slot.Release()
	}
}

func (a *app) openHosting() {
	o := a.Options
	o.Bots = min(o.Bots, o.Mode.MostBots())
	passphrase := newField(o.Passphrase, maxTyped)
	a.open(&menu{app: a, title: "Host a room", width: 60, onClose: a.releaseHero, entries: func() []entry {
		return []entry{
			{label: "Open the room", about: "You wait at the camp as " + describeHero(o.Slot.Hero) + ". Friends can come at any time.", choose: func() {
				o.Passphrase = passphrase.text()
				a.connect(o)
			}},
			{
				label: "Bots", value: strconv.Itoa(o.Bots), about: "Computer companions. A bot gives up its seat to a friend.",
				turn: func(by int) { o.Bots = round(o.Bots, by, o.Mode.MostBots()+1) },
			},
			{label: "Start in", value: o.Mode.String(), about: "You can move the room later, with nobody reconnecting.", turn: func(by int) {
				o.Mode = cycle([]play.Mode{play.Dungeon, play.Hide, play.Studio}, o.Mode, by)
				o.Bots = min(o.Bots, o.Mode.MostBots())
			}},
			{label: "Passphrase", field: passphrase, about: "Leave it empty, and anyone on this network can join."},
		}
	}})
}

// openRooms lists the rooms on the LAN, and keeps the list fresh while it is open.
func (a *app) openRooms() {
	ctx, stop := context.WithCancel(a.ctx)
	address, status := newField("", maxTyped), "Looking for rooms on this network…"
	join := func(addr string) {
		o := a.Options
		o.Way, o.Address = live.Join, addr
		a.connect(o)
	}
	m := &menu{app: a, title: "Join a room", width: 72, onClose: func() { stop(); a.releaseHero() }}
	m.intro = func() string {
		if len(a.Rooms) > 0 {
			return "Rooms on this network:"
		}
		return status + " If none appears, " + live.NoRoomAdvice + "."
	}
	m.entries = func() (entries []entry) {
		for _, room := range a.Rooms {
			entries = append(entries, entry{
				label: play.CleanName(room.Host) + "'s room", value: describeRoom(room.Listing),
				about: "At " + room.Addr.String() + ".", choose: func() { join(room.Addr.String()) },
			})
		}
		return append(entries, entry{label: "Address", field: address, about: "Type the address that the host's screen shows.", choose: func() {
			if strings.TrimSpace(address.text()) != "" {
				join(address.text())
			}
		}})
	}
	a.open(m)

	news := make(chan done)
	var listen func() done
	listen = func() done {
		select {
		case apply := <-news:
			return func() { apply(); a.background(listen) }
		case <-ctx.Done():
			return nil
		}
	}
	tell := func(apply done) {
		select {
		case news <- apply:
		case <-ctx.Done():
		}
	}
	a.background(listen)
	a.background(func() done {
		err := discovery.Browse(ctx, func(rooms []discovery.Room) bool {
			tell(func() {
				if m.typing() && address.text() != "" {
					m.cursor = len(rooms) // stay with what is being typed
				}
				a.Rooms = rooms
			})
			return true
		})
		return func() {
			if err != nil {
				status = sentence(err)
			}
		}
	})
}

func describeRoom(l discovery.Listing) string {
	facts := []string{play.Clean(l.Mode, play.MaxName), fmt.Sprintf("%d here", l.Players), fmt.Sprint("floor ", l.Floor)}
	if l.Passphrase {
		facts = []string{"passphrase"}
	}
	if l.Locked {
		facts = append(facts, "locked")
	}
	return strings.Join(facts, " · ")
}

func (a *app) askPassphrase(o live.Options, problem string) {
	passphrase := newField("", maxTyped)
	passphrase.secret = true
	a.open(&menu{app: a, title: "This room has a passphrase", width: 56, message: problem, failed: true, entries: func() []entry {
		return []entry{{label: "Passphrase", field: passphrase, about: "Ask the host for it.", choose: func() {
			o.Passphrase = passphrase.text()
			a.close()
			a.connect(o)
		}}}
	}})
}

// connect starts a game in the background. Esc gives up.
func (a *app) connect(o live.Options) {
	ctx, giveUp := context.WithCancel(a.ctx)
	a.open(&notice{app: a, title: "One moment", text: "Lighting the lantern…", onClose: giveUp})
	a.background(func() done {
		session, err := live.Start(ctx, o)
		return func() {
			if ctx.Err() != nil {
				if err == nil {
					session.Leave()
				}
				return
			}
			a.close()
			switch {
			case err == nil:
				a.enterGame(session)
			case errors.Is(err, mesh.ErrNeedPassphrase):
				a.askPassphrase(o, "")
			case errors.Is(err, mesh.ErrWrongPassphrase):
				a.askPassphrase(o, sentence(err))
			default:
				a.open(&notice{app: a, title: "That did not work", text: sentence(err)})
			}
		}
	})
}
