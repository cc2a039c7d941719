package mesh

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"time"

	"github.com/quic-go/quic-go"
	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// Ways in which the two ends' passphrases can disagree.
var (
	ErrWrongPassphrase = errors.New("wrong passphrase")
	ErrNeedPassphrase  = errors.New("the room needs a passphrase")
	ErrNoPassphrase    = errors.New("the room has no passphrase; join without one")
)

const protocolName = "lanternfall"

// newTLSConfig makes a throwaway certificate. Nobody checks it: the passphrase
// proof is tied to the TLS session, which is what keeps a go-between out.
func newTLSConfig() (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{}
	der, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	if err != nil {
		return nil, err
	}
	return &tls.Config{
		Certificates:       []tls.Certificate{{Certificate: [][]byte{der}, PrivateKey: private}},
		InsecureSkipVerify: true,
		NextProtos:         []string{protocolName},
		// Post-quantum key shares would spread the hello over two packets, which doubles what loss costs.
		CurvePreferences:       []tls.CurveID{tls.X25519},
		SessionTicketsDisabled: true,
	}, nil
}

type role string

const (
	dialler  role = "dialler"
	acceptor role = "acceptor"
)

// secret is the key that a passphrase gives, or empty for an open room.
type secret []byte

// newSecret composes accents first, since systems differ in how they type them.
func newSecret(passphrase string) secret {
	if passphrase == "" {
		return nil
	}
	const passes, kibibytes, threads, length = 3, 12 << 10, 1, 32
	return argon2.IDKey([]byte(norm.NFC.String(passphrase)), []byte(protocolName), passes, kibibytes, threads, length)
}

// proof is one byte that says whether there is a passphrase, then an HMAC.
type proof [1 + sha256.Size]byte

func (s secret) prove(session []byte, as role) (p proof) {
	if s != nil {
		p[0] = 1
	}
	mac := hmac.New(sha256.New, s)
	mac.Write([]byte(as))
	mac.Write(session)
	copy(p[1:], mac.Sum(nil))
	return p
}

// handshake opens the link's stream. The dialler proves the passphrase first,
// so a stranger gets nothing to guess against.
func (s secret) handshake(ctx context.Context, conn *quic.Conn, as role) (stream *quic.Stream, err error) {
	ctx, cancel := context.WithTimeout(ctx, handshakeTime)
	defer cancel()
	state := conn.ConnectionState().TLS
	session, err := state.ExportKeyingMaterial("EXPORTER-lanternfall", nil, 32)
	if err != nil {
		return nil, err
	}
	open, other := conn.AcceptStream, dialler
	if as == dialler {
		open, other = conn.OpenStreamSync, acceptor
	}
	if stream, err = open(ctx); err != nil {
		return nil, err
	}
	mine := s.prove(session, as)
	say := func() error { _, err := stream.Write(mine[:]); return err }
	hear := func() error { return expect(conn, stream, s.prove(session, other)) }
	steps := []func() error{hear, say}
	if as == dialler {
		steps = []func() error{say, hear}
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return stream, nil
}

func expect(conn *quic.Conn, stream *quic.Stream, want proof) error {
	if err := stream.SetReadDeadline(time.Now().Add(handshakeTime)); err != nil {
		return err
	}
	var got proof
	if _, err := io.ReadFull(stream, got[:]); err != nil {
		return err
	}
	switch {
	case hmac.Equal(got[:], want[:]):
		return stream.SetReadDeadline(time.Time{})
	case got[0] < want[0]:
		hangUp(conn, codeNeedPassphrase)
	case got[0] > want[0]:
		hangUp(conn, codeNoPassphrase)
	default:
		hangUp(conn, codeWrongPassphrase)
	}
	return ErrWrongPassphrase
}
