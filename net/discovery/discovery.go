// Package discovery finds rooms on the LAN by mDNS, and announces them.
package discovery

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"
)

const (
	service = "_lanternfall._udp"
	// round is how often a browser asks, and a host looks for changes.
	round = 400 * time.Millisecond
	// mDNS reports no removals, so a room that misses this many rounds is taken off the list.
	missedRounds = 6
	maxRooms     = 64
)

// ErrNoNetwork means that this machine has no interface on which to look.
var ErrNoNetwork = errors.New("this machine is on no network")

// Listing is what a room says of itself. Host and Mode come from a stranger: clean them before showing them.
type Listing struct {
	Room       string // the same after a change of host
	Side       string // tells apart the hosts of a room that has split
	Host       string
	Mode       string
	Players    int
	Floor      int
	Locked     bool
	Passphrase bool
}

// Room is a room that was found.
type Room struct {
	Listing
	Addr netip.AddrPort
}

func (l Listing) text() []mdns.TXTEntry {
	if l.Passphrase {
		l.Mode, l.Players, l.Floor = "", 0, 0 // the game is for those who know it
	}
	return []mdns.TXTEntry{
		mdns.NewTXTString("room", l.Room), mdns.NewTXTString("side", l.Side),
		mdns.NewTXTString("host", l.Host), mdns.NewTXTString("mode", l.Mode),
		mdns.NewTXTString("players", strconv.Itoa(l.Players)), mdns.NewTXTString("floor", strconv.Itoa(l.Floor)),
		mdns.NewTXTString("locked", strconv.FormatBool(l.Locked)), mdns.NewTXTString("passphrase", strconv.FormatBool(l.Passphrase)),
	}
}

func readListing(text []mdns.TXTEntry) Listing {
	values := map[string]string{}
	for _, entry := range text {
		values[entry.Key] = string(entry.Value)
	}
	number := func(key string) int {
		n, _ := strconv.ParseUint(values[key], 10, 16) // a bad one reads as zero, or as the most
		return int(n)
	}
	return Listing{
		Room: values["room"], Side: values["side"], Host: values["host"], Mode: values["mode"], Players: number("players"), Floor: number("floor"),
		Locked: values["locked"] == "true", Passphrase: values["passphrase"] == "true",
	}
}

// open starts mDNS on every LAN interface.
func open(options ...mdns.ServerOption) (*mdns.Conn, error) {
	interfaces := multicastInterfaces()
	if len(interfaces) == 0 {
		return nil, ErrNoNetwork
	}
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.MustParseAddrPort(mdns.DefaultAddressIPv4)))
	if err != nil {
		return nil, err
	}
	// Loopback lets a second game on this machine hear the first.
	conn, err := mdns.NewServer(ipv4.NewPacketConn(socket), nil, append(options,
		mdns.WithInterfaces(interfaces...), mdns.WithIncludeLoopback(true), mdns.WithCacheRefresh(false),
		mdns.WithLoggerFactory(&logging.DefaultLoggerFactory{DefaultLogLevel: logging.LogLevelDisabled}),
	)...)
	if err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	return conn, nil
}

// Announce answers for a room on that port until ctx ends. It calls current
// each round, and is silent while that reports false, as it does on a guest.
func Announce(ctx context.Context, port uint16, current func() (Listing, bool), log *slog.Logger) {
	a := announcer{name: "lanternfall-" + rand.Text()[:10], port: port}
	defer a.stop()
	var failed error
	for rounds := time.Tick(round); ; {
		listing, on := current()
		if !on {
			a.stop()
		} else if err := a.update(listing); err != nil && failed == nil {
			failed = err
			log.Warn("the room cannot be announced", "cause", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-rounds:
		}
	}
}

type announcer struct {
	name      string
	port      uint16
	conn      *mdns.Conn
	listing   Listing
	addresses []netip.Addr
}

func (a *announcer) stop() {
	if a.conn != nil {
		_ = a.conn.Close() // nothing more can be done for it
		a.conn = nil
	}
}

func (a *announcer) update(listing Listing) (err error) {
	if now := Addresses(); !slices.Equal(now, a.addresses) {
		a.addresses = now // Wi-Fi came or went
		a.stop()
	}
	switch {
	case a.conn == nil:
		a.conn, err = open(mdns.WithLocalNames(a.name+".local"), mdns.WithResponseTTL(5),
			mdns.WithService(mdns.ServiceInstance{Instance: a.name, Service: service, Port: a.port, Text: listing.text()}))
	case listing != a.listing:
		err = a.conn.UpdateTXT(a.name, service, listing.text())
	}
	a.listing = listing
	return err
}

// Browse calls show with the rooms in reach after each round, until show returns false or ctx ends.
func Browse(ctx context.Context, show func([]Room) bool) error {
	conn, err := open()
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // the rooms were found all the same
	answers := make(chan Room, maxRooms)
	conn.OnServiceDiscovered(func(e mdns.ServiceEvent) {
		select {
		case answers <- Room{readListing(e.Instance.Text), netip.AddrPortFrom(e.Addr.Unmap(), e.Instance.Port)}:
		default:
		}
	})
	for list := (directory{}); ctx.Err() == nil; {
		// A browse reports each room once, so every round is a new one.
		asking, stop := context.WithTimeout(ctx, round)
		err := conn.Browse(asking, service)
		<-asking.Done()
		stop()
		if err != nil {
			return fmt.Errorf("asking for rooms: %w", err)
		}
		var heard []Room
		for len(answers) > 0 {
			heard = append(heard, <-answers)
		}
		if !show(list.update(heard)) {
			break
		}
	}
	return nil
}

// directory is the rooms heard of lately, by their Side.
type directory map[string]sighting

type sighting struct {
	Room
	missed int
}

func (d directory) update(heard []Room) (rooms []Room) {
	for _, room := range heard {
		if _, known := d[room.Side]; known || len(d) < maxRooms {
			d[room.Side] = sighting{Room: room}
		}
	}
	for key, s := range d {
		if s.missed++; s.missed > missedRounds {
			delete(d, key)
		} else {
			d[key], rooms = s, append(rooms, s.Room)
		}
	}
	slices.SortFunc(rooms, func(a, b Room) int { return cmp.Or(cmp.Compare(a.Host, b.Host), cmp.Compare(a.Side, b.Side)) })
	return rooms
}
