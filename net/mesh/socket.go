package mesh

import (
	"errors"
	"net"
	"syscall"
)

// lossySocket is a UDP socket on which a send that fails is a lost packet.
//
// quic-go ends a connection at any error from a send, and the system returns
// one whenever an interface is down for a moment, a route is being replaced or
// a buffer is full. Lost packets are sent again, and silence still ends a link.
type lossySocket struct{ *net.UDPConn }

func (s lossySocket) WriteTo(packet []byte, to net.Addr) (int, error) {
	_, err := s.UDPConn.WriteTo(packet, to)
	return len(packet), unlessLoss(err)
}

func (s lossySocket) WriteMsgUDP(packet, control []byte, to *net.UDPAddr) (n, controlN int, err error) {
	_, _, err = s.UDPConn.WriteMsgUDP(packet, control, to)
	return len(packet), len(control), unlessLoss(err)
}

// unlessLoss keeps the two errors that quic-go must see: the socket is closed,
// or the driver cannot split a batch of packets (EIO), so they must go one by one.
func unlessLoss(err error) error {
	if errors.Is(err, net.ErrClosed) || errors.Is(err, syscall.EIO) {
		return err
	}
	return nil
}
