// Package mesh links peers over QUIC, on one UDP port each. It is the real
// [room.Network]: every link is streams of length-prefixed frames, each with a
// writer and a bounded queue of its own, so one slow peer stalls no other.
package mesh

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"lanternfall/net/room"
)

// DefaultPort is the UDP port of a room, unless its host picks another.
const DefaultPort = 47470

const (
	// maxHandshakes is how many inbound links may be proving themselves at once.
	maxHandshakes = 32
	handshakeTime = 4 * time.Second
	// lingerTime is how long a closing link may take to deliver what it has queued.
	lingerTime = 700 * time.Millisecond
	// packetOverhead is the IPv4 and UDP headers.
	packetOverhead = 28
	// packetSize is QUIC's least. With IPv6's headers it fits an MTU of 1,280, which many VPNs have.
	packetSize = 1200
)

// EventKind says what happened to a link.
type EventKind uint8

// Kinds of event. A link reports Up at most once, then frames and moves, then Down.
const (
	Up EventKind = iota
	Frame
	Down
	Moved // the far end has a new address
)

// Event is news of a link.
type Event struct {
	Kind   EventKind
	Link   room.Link
	Remote room.Remote // for Up; for Moved, only its address
	Frame  []byte
	Err    error // for Down
}

// Deliver passes the event to a room.
func (e Event) Deliver(r *room.Room) {
	switch e.Kind {
	case Up:
		r.LinkUp(e.Link, e.Remote)
	case Frame:
		r.Receive(e.Link, e.Frame)
	case Down:
		r.LinkDown(e.Link, e.Err)
	case Moved:
		r.LinkMoved(e.Link, e.Remote.Addr)
	}
}

// Mesh is one peer's socket and links. Its methods are safe for concurrent use.
type Mesh struct {
	transport  *quic.Transport
	tls        *tls.Config
	identity   room.Identity
	events     chan Event
	stopped    context.Context
	stop       context.CancelFunc
	running    sync.WaitGroup
	handshakes atomic.Int32
	echoes     *echoes

	passphrase      passphrase
	outdatedKey     func() []byte
	guesses, offers *throttle // of the links that come in, and of those that go out

	mu        sync.Mutex
	extra     []*quic.Transport // opened by AlsoListen
	links     map[room.Link]*link
	lastLink  room.Link
	pastBytes int // sent by links that have ended
}

// Listen opens the socket. With a loopback address, nothing is ever sent anywhere else.
func Listen(addr netip.AddrPort, c Credentials) (*Mesh, error) {
	tlsConfig, identity, err := newTLSConfig(c.Key)
	if err != nil {
		return nil, err
	}
	m := &Mesh{
		tls: tlsConfig, identity: identity, events: make(chan Event, 64), links: map[room.Link]*link{},
		passphrase: newPassphrase(c.Passphrase), guesses: newThrottle(1), offers: newThrottle(offersAtOnce),
		echoes: newEchoes(),
	}
	m.outdatedKey = sync.OnceValue(m.passphrase.outdatedKey)
	m.stopped, m.stop = context.WithCancel(context.Background())
	m.transport, err = m.listen(addr)
	if err != nil {
		return nil, err
	}
	return m, nil
}

// AlsoListen accepts links on another port too, at the address that Listen was given.
func (m *Mesh) AlsoListen(port uint16) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stopped.Err() != nil {
		return net.ErrClosed
	}
	transport, err := m.listen(netip.AddrPortFrom(m.Addr().Addr(), port))
	if err == nil {
		m.extra = append(m.extra, transport)
	}
	return err
}

func (m *Mesh) listen(addr netip.AddrPort) (*quic.Transport, error) {
	socket, err := net.ListenUDP("udp", net.UDPAddrFromAddrPort(addr))
	if err != nil {
		return nil, err
	}
	transport := &quic.Transport{Conn: newSocket(socket, m.echoes), ConnContext: m.countHandshake}
	listener, err := transport.Listen(m.tls, quicConfig())
	if err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	go m.accept(listener)
	return transport, nil
}

func quicConfig() *quic.Config {
	return &quic.Config{
		HandshakeIdleTimeout:       handshakeTime,
		MaxIdleTimeout:             3 * room.DropAfter, // the room gives up first
		MaxIncomingStreams:         1,
		MaxIncomingUniStreams:      1,
		MaxStreamReceiveWindow:     room.MaxFrame,
		MaxConnectionReceiveWindow: 2 * room.MaxFrame,
		InitialPacketSize:          packetSize,
		DisablePathMTUDiscovery:    true,
	}
}

// Addr returns the address of the socket.
func (m *Mesh) Addr() netip.AddrPort { return addrOf(m.transport.Conn.LocalAddr()) }

// Identity returns how others know this peer.
func (m *Mesh) Identity() room.Identity { return m.identity }

// Events returns the news of all links. A link is read no faster than this is.
func (m *Mesh) Events() <-chan Event { return m.events }

// Dial starts a link, which then reports Up or Down.
func (m *Mesh) Dial(addr netip.AddrPort) room.Link {
	return m.start(func(l *link) error {
		if m.Addr().Addr().IsLoopback() && !addr.Addr().IsLoopback() {
			return fmt.Errorf("%s cannot be reached from a loopback address", addr)
		}
		conn, err := m.transport.Dial(l.closing, net.UDPAddrFromAddrPort(addr), m.tls, quicConfig())
		if err != nil {
			return err
		}
		return l.serve(conn, dialler, func() {})
	})
}

type releaseKey struct{}

// countHandshake holds one of a limited number of places from a link's first
// packet until it has proved the passphrase or ended.
func (m *Mesh) countHandshake(ctx context.Context, _ *quic.ClientInfo) (context.Context, error) {
	release := sync.OnceFunc(func() { m.handshakes.Add(-1) })
	if m.handshakes.Add(1) > maxHandshakes {
		release()
		return nil, errors.New("too many handshakes")
	}
	context.AfterFunc(ctx, release)
	return context.WithValue(ctx, releaseKey{}, release), nil
}

func (m *Mesh) accept(listener *quic.Listener) {
	for {
		conn, err := listener.Accept(m.stopped)
		if err != nil {
			return
		}
		release, _ := conn.Context().Value(releaseKey{}).(func())
		m.start(func(l *link) error { return l.serve(conn, acceptor, release) })
	}
}

func (m *Mesh) start(run func(*link) error) room.Link {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.lastLink++
	l := newLink(m, m.lastLink)
	if m.stopped.Err() != nil {
		return l.id
	}
	m.links[l.id] = l
	m.running.Go(func() {
		err := run(l)
		l.report(Event{Kind: Down, Err: explain(err)})
		l.close()
		m.mu.Lock()
		defer m.mu.Unlock()
		m.pastBytes += l.bytesSent()
		delete(m.links, l.id)
	})
	return l.id
}

func (m *Mesh) link(id room.Link) *link {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.links[id]
}

// Send queues a frame, and ends the link if its queue is full.
func (m *Mesh) Send(id room.Link, frame []byte) {
	if l := m.link(id); l != nil {
		l.enqueue(&l.main, frame)
	}
}

// SendBulk is Send on the link's second stream.
func (m *Mesh) SendBulk(id room.Link, frame []byte) {
	if l := m.link(id); l != nil {
		l.enqueue(&l.bulk, frame)
	}
}

// Close ends a link once its queue has been sent.
func (m *Mesh) Close(id room.Link) {
	if l := m.link(id); l != nil {
		l.close()
	}
}

// RoundTrip returns QUIC's smoothed estimate.
func (m *Mesh) RoundTrip(id room.Link) time.Duration {
	if l := m.link(id); l != nil {
		return l.stats().SmoothedRTT
	}
	return 0
}

// WireBytes returns all that was sent, with resends and IP headers.
func (m *Mesh) WireBytes() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	total := m.pastBytes
	for _, l := range m.links {
		total += l.bytesSent()
	}
	return total
}

// Shutdown closes every link, gives goodbyes a moment to arrive, and closes the socket.
func (m *Mesh) Shutdown() error {
	m.mu.Lock()
	m.stop()
	m.mu.Unlock()
	m.running.Wait()
	err := closeTransport(m.transport)
	for _, t := range m.extra {
		err = errors.Join(err, closeTransport(t))
	}
	return err
}

func closeTransport(t *quic.Transport) error { return errors.Join(t.Close(), t.Conn.Close()) }

func addrOf(addr net.Addr) netip.AddrPort {
	udp, _ := addr.(*net.UDPAddr)
	ap := udp.AddrPort()
	return netip.AddrPortFrom(ap.Addr().Unmap(), ap.Port())
}
