package mesh

import (
	"errors"
	"net"
	"syscall"
	"time"
)

// lossySocket is a UDP socket on which a send that fails is a lost packet.
//
// quic-go ends a connection at any error from a send, and the system returns
// one whenever an interface is down for a moment, a route is being replaced or
// a buffer is full. Lost packets are sent again, and silence still ends a link.
type lossySocket struct {
	*net.UDPConn
	repeater *repeater
	echoes   *echoes
}

func newSocket(udp *net.UDPConn, e *echoes) lossySocket { return lossySocket{udp, newRepeater(udp), e} }

func (s lossySocket) WriteTo(packet []byte, to net.Addr) (int, error) {
	udp, _ := to.(*net.UDPAddr)
	n, _, err := s.WriteMsgUDP(packet, nil, udp)
	return n, err
}

func (s lossySocket) WriteMsgUDP(packet, control []byte, to *net.UDPAddr) (n, controlN int, err error) {
	s.repeater.note(packet, control, to.AddrPort())
	_, _, err = s.UDPConn.WriteMsgUDP(packet, control, to)
	// quic-go must see two errors: the socket is closed, or the driver cannot
	// split a batch of packets (EIO), so that they must go one by one.
	if errors.Is(err, net.ErrClosed) || errors.Is(err, syscall.EIO) {
		return 0, 0, err
	}
	for range s.echoes.copies(addrOf(to), len(packet), time.Now()) {
		_, _, _ = s.UDPConn.WriteMsgUDP(packet, control, to) // a failure is a lost packet
	}
	return len(packet), len(control), nil
}
