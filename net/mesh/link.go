package mesh

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"lanternfall/net/room"
)

// maxQueued is how many bytes may wait on one link before it is ended.
const maxQueued = 2 * room.MaxFrame

// Reasons that a link goes down.
var (
	ErrTooLarge   = errors.New("a frame is too large")
	ErrNotReading = errors.New("the peer has stopped reading")
	ErrClosed     = errors.New("the other end closed the link")
)

type link struct {
	mesh    *Mesh
	id      room.Link
	closing context.Context
	close   context.CancelFunc
	conn    atomic.Pointer[quic.Conn]

	mu     sync.Mutex
	queue  []byte // frames with their lengths, ready to write
	queued chan struct{}
}

func newLink(m *Mesh, id room.Link) *link {
	l := &link{mesh: m, id: id, queued: make(chan struct{}, 1)}
	l.closing, l.close = context.WithCancel(m.stopped)
	return l
}

func (l *link) stats() quic.ConnectionStats {
	if conn := l.conn.Load(); conn != nil {
		return conn.ConnectionStats()
	}
	return quic.ConnectionStats{}
}

func (l *link) bytesSent() int {
	s := l.stats()
	return int(s.BytesSent + packetOverhead*s.PacketsSent)
}

func (l *link) report(e Event) {
	if l.closing.Err() != nil {
		return
	}
	e.Link = l.id
	select {
	case l.mesh.events <- e:
	case <-l.closing.Done():
	}
}

// serve runs the link until it ends, and returns why.
func (l *link) serve(conn *quic.Conn, as role, proved func()) error {
	l.conn.Store(conn)
	defer hangUp(conn, codeClosed)
	stopLinger := context.AfterFunc(l.closing, func() {
		time.AfterFunc(lingerTime, func() { hangUp(conn, codeClosed) })
	})
	defer stopLinger()

	stream, err := l.mesh.secret.handshake(l.closing, conn, as)
	if err != nil {
		return err
	}
	proved()
	l.report(Event{Kind: Up, Addr: addrOf(conn.RemoteAddr())})
	go l.write(conn, stream)

	limit := room.MaxMemberFrame
	if as == dialler {
		limit = room.MaxFrame // the answer to a hello may hold a snapshot
	}
	for in := bufio.NewReader(stream); ; limit = room.MaxMemberFrame {
		frame, err := readFrame(in, limit)
		if err != nil {
			return err
		}
		l.report(Event{Kind: Frame, Frame: frame})
	}
}

func readFrame(in *bufio.Reader, limit int) ([]byte, error) {
	size, err := binary.ReadUvarint(in)
	if err != nil {
		return nil, err
	}
	if size > uint64(limit) {
		return nil, fmt.Errorf("%w: %d bytes", ErrTooLarge, size)
	}
	frame := make([]byte, size)
	_, err = io.ReadFull(in, frame)
	return frame, err
}

func (l *link) enqueue(frame []byte) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.queue)+len(frame) > maxQueued {
		if conn := l.conn.Load(); conn != nil {
			go hangUp(conn, codeNotReading)
		}
		return
	}
	l.queue = append(binary.AppendUvarint(l.queue, uint64(len(frame))), frame...)
	select {
	case l.queued <- struct{}{}:
	default:
	}
}

// write sends the queue as it fills. Closing ends only the stream: the other
// end hangs up when it has read to the end, so a goodbye is not cut off.
func (l *link) write(conn *quic.Conn, stream *quic.Stream) {
	var out []byte
	for last := false; !last; {
		select {
		case <-l.queued:
		case <-l.closing.Done():
			last = true
		case <-conn.Context().Done():
			return
		}
		l.mu.Lock()
		out, l.queue = l.queue, out[:0]
		l.mu.Unlock()
		if _, err := stream.Write(out); err != nil {
			return
		}
	}
	_ = stream.Close() // a failure shows up in the reader
}

// Codes with which a connection is closed.
const (
	codeClosed quic.ApplicationErrorCode = iota
	codeNotReading
	codeWrongPassphrase
	codeNeedPassphrase
	codeNoPassphrase
)

func hangUp(conn *quic.Conn, code quic.ApplicationErrorCode) {
	_ = conn.CloseWithError(code, "") // always nil
}

// explain turns QUIC's errors into ours, and never keeps text that a peer chose.
func explain(err error) error {
	if app, ok := errors.AsType[*quic.ApplicationError](err); ok {
		switch app.ErrorCode {
		case codeNotReading:
			return ErrNotReading
		case codeWrongPassphrase:
			return ErrWrongPassphrase
		case codeNeedPassphrase:
			return ErrNeedPassphrase
		case codeNoPassphrase:
			return ErrNoPassphrase
		}
		return ErrClosed
	}
	if _, ok := errors.AsType[*quic.TransportError](err); ok || errors.Is(err, io.EOF) {
		return ErrClosed
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return room.ErrNoAnswer
	}
	return err
}
