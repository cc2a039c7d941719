package mesh

import (
	"bufio"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"lanternfall/net/room"
)

// Reasons that a link goes down.
var (
	ErrTooLarge   = errors.New("a frame is too large")
	ErrNotReading = errors.New("the peer has stopped reading")
	ErrClosed     = errors.New("the other end closed the link")
)

type link struct {
	mesh       *Mesh
	id         room.Link
	closing    context.Context
	close      context.CancelFunc
	conn       atomic.Pointer[quic.Conn]
	main, bulk lane
}

func newLink(m *Mesh, id room.Link) *link {
	l := &link{mesh: m, id: id}
	l.main.queued, l.bulk.queued = make(chan struct{}, 1), make(chan struct{}, 1)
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

	h, err := l.mesh.shakeHands(l.closing, conn, as)
	if err != nil {
		hangUp(conn, codeFor(err))
		return err
	}
	proved()
	l.report(Event{Kind: Up, Remote: remoteOf(conn)})
	go l.write(conn, h.stream)
	go l.carryBulk(conn)
	if as == dialler {
		return l.read(h.in, room.MaxFrame) // the answer to a hello may hold a snapshot
	}
	return l.read(h.in, room.MaxMemberFrame)
}

// read reports a stream's frames until it fails. The limit is for the first of them.
func (l *link) read(in *bufio.Reader, limit int) error {
	conn := l.conn.Load()
	from := addrOf(conn.RemoteAddr())
	defer func() { l.mesh.echoes.forget(from) }()
	for ; ; limit = room.MaxMemberFrame {
		frame, err := readFrame(in, limit)
		if err != nil {
			return err
		}
		if now := addrOf(conn.RemoteAddr()); now != from {
			l.mesh.echoes.forget(from)
			from = now
			l.report(Event{Kind: Moved, Remote: room.Remote{Addr: now}})
		}
		l.mesh.echoes.hear(from, time.Now())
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

func (l *link) enqueue(onto *lane, frame []byte) {
	if conn := l.conn.Load(); !onto.add(frame) && conn != nil {
		go hangUp(conn, codeNotReading)
	}
}

// write sends the main stream. Closing ends only the stream: the other end
// hangs up when it has read to the end, so a goodbye is not cut off.
func (l *link) write(conn *quic.Conn, stream *quic.Stream) {
	l.main.drain(stream, l.closing.Done(), conn.Context().Done())
	_ = stream.Close() // a failure shows up in the reader
}

// carryBulk runs the second stream of each direction.
func (l *link) carryBulk(conn *quic.Conn) {
	if out, err := conn.OpenUniStream(); err == nil {
		go l.bulk.drain(out, l.closing.Done(), conn.Context().Done())
	}
	in, err := conn.AcceptUniStream(l.closing)
	if err == nil && errors.Is(l.read(bufio.NewReader(in), room.MaxMemberFrame), ErrTooLarge) {
		hangUp(conn, codeClosed)
	}
}

// Codes with which a connection is closed.
const (
	codeClosed quic.ApplicationErrorCode = iota
	codeNotReading
	codeWrongPassphrase
	codeNeedPassphrase
	codeNoPassphrase
	codeTooManyGuesses
)

// causes are what the codes mean.
var causes = map[quic.ApplicationErrorCode]error{
	codeNotReading:      ErrNotReading,
	codeWrongPassphrase: ErrWrongPassphrase,
	codeNeedPassphrase:  ErrNeedPassphrase,
	codeNoPassphrase:    ErrNoPassphrase,
	codeTooManyGuesses:  ErrTooManyGuesses,
}

func codeFor(err error) quic.ApplicationErrorCode {
	for code, cause := range causes {
		if errors.Is(err, cause) {
			return code
		}
	}
	return codeClosed
}

func hangUp(conn *quic.Conn, code quic.ApplicationErrorCode) {
	_ = conn.CloseWithError(code, "") // always nil
}

// explain turns QUIC's errors into ours, and never keeps text that a peer chose.
func explain(err error) error {
	if app, ok := errors.AsType[*quic.ApplicationError](err); ok {
		return cmp.Or(causes[app.ErrorCode], ErrClosed)
	}
	if _, ok := errors.AsType[*quic.TransportError](err); ok || errors.Is(err, io.EOF) {
		return ErrClosed
	}
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return room.ErrNoAnswer
	}
	return err
}
