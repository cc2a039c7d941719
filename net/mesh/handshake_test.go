package mesh

import (
	"bytes"
	"context"
	"crypto/elliptic"
	"crypto/sha256"
	"crypto/tls"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"math/big"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go"
	"github.com/schollz/pake/v3"

	"lanternfall/net/room"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// impostor is a peer whose handshakes a test plays by hand.
type impostor struct {
	*testing.T
	transport *quic.Transport
	listener  *quic.Listener
	tls       *tls.Config
}

func newImpostor(t *testing.T, protocol string) impostor {
	config, _, err := newTLSConfig(newKey())
	if err != nil {
		t.Fatal(err)
	}
	config.NextProtos = []string{protocol}
	transport := &quic.Transport{Conn: must(net.ListenUDP("udp", net.UDPAddrFromAddrPort(loopback)))}
	t.Cleanup(func() { _ = closeTransport(transport) })
	return impostor{t, transport, must(transport.Listen(config, quicConfig())), config}
}

func (i impostor) dial(host *Mesh) *handshake {
	conn := must(i.transport.Dial(i.Context(), net.UDPAddrFromAddrPort(host.Addr()), i.tls, quicConfig()))
	return must(openHandshake(i.Context(), conn, dialler))
}

func (i impostor) lure(guest *Mesh) *quic.Conn {
	guest.Dial(addrOf(i.listener.Addr()))
	return must(i.listener.Accept(i.Context()))
}

var dictionary = []passphrase{"fern", "moss", "moth"}

// keyFor returns the key that a false host arrives at by another guess, with the secret number that it has used.
// The library keeps that number, so it is moved to a fresh exchange: Z = number × (X − guess × U).
//
//nolint:staticcheck // only the deprecated calls add points, and the library uses them too
func keyFor(guess passphrase, used *pake.Pake, offer, session []byte) []byte {
	other := must(guess.exchange(acceptor, session))
	if err := other.Update(offer); err != nil {
		panic(err)
	}
	curve := elliptic.P256()
	x, y := curve.Add(other.Xᵤ, other.Xᵥ, other.Upwᵤ, new(big.Int).Sub(other.P, other.Upwᵥ))
	x, y = curve.ScalarMult(x, y, used.Aα)
	transcript := sha256.New()
	for _, field := range [][]byte{
		[]byte("github.com/schollz/pake/v3/identity-bound-session-key/v1"), other.Pw,
		slices.Concat([]byte("dialler"), session), slices.Concat([]byte("acceptor"), session), []byte("p256"),
		used.Xᵤ.Bytes(), used.Xᵥ.Bytes(), used.Yᵤ.Bytes(), used.Yᵥ.Bytes(), x.Bytes(), y.Bytes(),
	} {
		transcript.Write(append(binary.LittleEndian.AppendUint64(nil, uint64(len(field))), field...))
	}
	return transcript.Sum(nil)
}

func TestAFalseHostCanTestOnlyTheGuessThatItAnsweredWith(t *testing.T) {
	for _, played := range dictionary {
		guest := listen(t, "moss")
		h := must(openHandshake(t.Context(), newImpostor(t, protocolName).lure(guest), acceptor))
		offer, exchange := must(readFrame(h.in, maxStep)), must(played.exchange(acceptor, h.session))
		if err := exchange.Update(offer); err != nil {
			t.Fatal(err)
		}
		proof := must(h.ask(exchange.Bytes()))
		for _, guess := range dictionary {
			fits := bytes.Equal(proof, confirmation(keyFor(guess, exchange, offer, h.session), dialler, h.session))
			if fits != (played == "moss" && guess == "moss") {
				t.Errorf("having answered with %q, it finds that %q fits: %v", played, guess, fits)
			}
		}
		// The guest's own proof is no answer, and draws nothing more.
		if more, err := h.ask(proof); err == nil || !errors.Is(next(t, guest, Down).Err, ErrWrongPassphrase) {
			t.Errorf("it then got %x", more)
		}
	}
}

func TestAFalseGuestLearnsOnlyWhetherItsOneGuessWasRight(t *testing.T) {
	for _, played := range dictionary {
		host := listen(t, "moss")
		h := newImpostor(t, protocolName).dial(host)
		exchange := must(played.exchange(dialler, h.session))
		answer := must(h.ask(exchange.Bytes()))
		wantOnlyABlindedPoint(t, answer, host, h)
		if err := exchange.Update(answer); err != nil {
			t.Fatal(err)
		}
		if err := h.say(confirmation(exchange.K, dialler, h.session)); err != nil {
			t.Fatal(err)
		}
		got, err := readFrame(h.in, maxStep)
		if right := played == "moss"; right != (got != nil) || !right && !errors.Is(explain(err), ErrWrongPassphrase) {
			t.Errorf("for %q it got %x, %v", played, got, err)
		}
	}
}

// wantOnlyABlindedPoint checks that an answer has nothing made from the key, and a fresh Y, which fits every guess.
func wantOnlyABlindedPoint(t *testing.T, answer []byte, host *Mesh, h *handshake) {
	t.Helper()
	var sent pake.Pake
	if err := json.Unmarshal(answer, &sent); err != nil || !bytes.Equal(answer, sent.Bytes()) {
		t.Fatalf("the answer has more than public points: %s", answer)
	}
	twin := must(host.passphrase.exchange(acceptor, h.session))
	if err := twin.Update(must(json.Marshal(pake.Pake{Xᵤ: sent.Xᵤ, Xᵥ: sent.Xᵥ}))); err != nil {
		t.Fatal(err)
	}
	if twin.Yᵤ.Cmp(sent.Yᵤ) == 0 {
		t.Fatal("one who guesses the passphrase can make the same answer")
	}
}

func TestAGoBetweenCannotPassTheProofsOn(t *testing.T) {
	host, guest, between := listen(t, "moss"), listen(t, "moss"), newImpostor(t, protocolName)
	near, far := must(openHandshake(t.Context(), between.lure(guest), acceptor)), between.dial(host)
	proof := must(near.ask(must(far.ask(must(readFrame(near.in, maxStep))))))
	if _, err := far.ask(proof); !errors.Is(explain(err), ErrWrongPassphrase) {
		t.Fatalf("the host said: %v", err)
	}
	next(t, host, Down)
}

func TestALinkNamesTheKeysOfItsEnds(t *testing.T) {
	host, guest := listen(t, ""), listen(t, "")
	guest.Dial(host.Addr())
	ofHost, ofGuest := next(t, guest, Up).Remote, next(t, host, Up).Remote
	if ofHost.Identity != host.Identity() || ofGuest.Identity != guest.Identity() ||
		host.Identity() == guest.Identity() {
		t.Fatalf("the ends are %+v and %+v", ofHost, ofGuest)
	}
	if !ofGuest.Local || IsLocal(netip.MustParseAddr("203.0.113.9")) {
		t.Fatal("only this machine is local")
	}
}

func TestAFalseHostCannotUseTheCertificateThatItWasShown(t *testing.T) {
	host, friend, thief := listen(t, ""), listen(t, ""), newImpostor(t, protocolName)
	shown := thief.lure(friend).ConnectionState().TLS.PeerCertificates[0].Raw
	thief.tls = thief.tls.Clone()
	thief.tls.Certificates = []tls.Certificate{{Certificate: [][]byte{shown}, PrivateKey: newKey()}}
	conn, err := thief.transport.Dial(t.Context(), net.UDPAddrFromAddrPort(host.Addr()), thief.tls, quicConfig())
	if err == nil {
		_, err = conn.AcceptStream(t.Context()) // a dialler is done before its certificate is judged
	}
	if refusal, ok := errors.AsType[*quic.TransportError](err); !ok || !refusal.ErrorCode.IsCryptoError() {
		t.Fatalf("got %v", err)
	}
}

func TestAnOutdatedRoomIsToldApartAndSentNoProof(t *testing.T) {
	guest := listen(t, "moss")
	old := newImpostor(t, outdatedName)
	guest.Dial(addrOf(old.listener.Addr()))
	err := next(t, guest, Down).Err
	if refusal, ok := errors.AsType[*room.Refusal](err); !ok || !strings.Contains(refusal.Error(), "host must update") {
		t.Errorf("the guest says: %v", err)
	}
	// The guest may hang up before the listener has queued its call, and then there is nothing to accept.
	_ = old.listener.Close()
	if conn, err := old.listener.Accept(t.Context()); err == nil {
		if _, err := conn.AcceptStream(t.Context()); err == nil {
			t.Error("the guest wrote to it")
		}
	}
}

func TestAnOutdatedGuestIsAnsweredOnlyIfItIsRight(t *testing.T) {
	for _, played := range dictionary[:2] {
		h := newImpostor(t, outdatedName).dial(listen(t, "moss"))
		must(h.stream.Write(append([]byte{1}, confirmation(played.outdatedKey(), dialler, h.session)...)))
		if n, _ := io.ReadFull(h.in, make([]byte, 33)); (n > 0) != (played == "moss") {
			t.Errorf("for %q it got %d bytes", played, n)
		}
	}
}

// guess has many links from one address guess wrongly until ctx ends, and counts the guesses that are judged.
func guess(ctx context.Context, t *throttle, judged *atomic.Int32) (wait func()) {
	var guessers sync.WaitGroup
	for range 30 {
		guessers.Go(func() {
			for ctx.Err() == nil {
				_ = t.judge(ctx, netip.MustParseAddr("192.0.2.66"), func() error {
					judged.Add(1)
					return ErrWrongPassphrase
				})
			}
		})
	}
	return guessers.Wait
}

func TestWrongGuessesComeOneASecondAndFriendsStillGetIn(t *testing.T) {
	for _, atOnce := range []int{1, offersAtOnce} {
		synctest.Test(t, func(t *testing.T) {
			slow, judged := newThrottle(atOnce), new(atomic.Int32)
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute-time.Millisecond)
			defer cancel()
			wait := guess(ctx, slow, judged)
			synctest.Wait()
			friend := netip.MustParseAddr("192.0.2.1")
			for slow.queueOf(friend) == slow.queueOf(netip.MustParseAddr("192.0.2.66")) {
				friend = friend.Next()
			}
			if err := slow.judge(ctx, friend, func() error { return nil }); err != nil && atOnce == 1 {
				t.Errorf("a friend got: %v", err)
			}
			wait()
			if n := judged.Load(); n > 60 || n < 50 {
				t.Errorf("%d guesses were judged in a minute", n)
			}
		})
	}
}

func TestEveryKindOfHandshakeWaitsItsTurn(t *testing.T) {
	t.Parallel()
	busyHost, busyGuest, guest := listen(t, "moss"), listen(t, "moss"), listen(t, "moss")
	busyHost.guesses.turns <- struct{}{}
	for range offersAtOnce {
		busyGuest.offers.turns <- struct{}{}
	}
	guest.Dial(busyHost.Addr())
	busyGuest.Dial(listen(t, "moss").Addr())
	old := newImpostor(t, outdatedName).dial(busyHost)
	must(old.stream.Write(append([]byte{1}, confirmation(busyHost.outdatedKey(), dialler, old.session)...)))
	_, oldErr := old.in.ReadByte()
	for _, err := range []error{next(t, guest, Down).Err, next(t, busyGuest, Down).Err, explain(oldErr)} {
		// A machine that stalls for a second lets the handshake's own time run out first.
		if !errors.Is(err, ErrTooManyGuesses) && !errors.Is(err, room.ErrNoAnswer) {
			t.Errorf("got %v", err)
		}
	}
}

// FuzzExchange checks that the library refuses what is no point of the curve, and never panics.
func FuzzExchange(f *testing.F) {
	session, curve := []byte("session"), elliptic.P256().Params()
	honest := must(passphrase("moss").exchange(dialler, session))
	for _, point := range [][2]*big.Int{
		{honest.Xᵤ, honest.Xᵥ}, {honest.Upwᵤ, honest.Upwᵥ}, {honest.Vpwᵤ, honest.Vpwᵥ}, {new(big.Int), new(big.Int)},
		{curve.Gx, nil}, {curve.Gx, curve.Gx}, {curve.Gx, new(big.Int).Neg(curve.Gy)},
		{new(big.Int).Add(curve.Gx, curve.P), curve.Gy}, {new(big.Int).Lsh(curve.Gx, 900), curve.Gy},
	} {
		f.Add(must(json.Marshal(pake.Pake{Role: 7, Xᵤ: point[0], Xᵥ: point[1], Yᵤ: point[0], Yᵥ: point[1]})))
	}
	for _, text := range []string{"", "null", "{}", `{"Role":1}`, `{"Role":7,"Xᵤ":1e999,"K":"AA=="}`} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, step []byte) {
		for _, as := range []role{dialler, acceptor} {
			p := must(passphrase("moss").exchange(as, session))
			//nolint:staticcheck // nothing newer takes a point as the library gives it
			sound := func() bool { return curve.IsOnCurve(p.Xᵤ, p.Xᵥ) && curve.IsOnCurve(p.Yᵤ, p.Yᵥ) }
			if p.Update(step) == nil && (!sound() || len(p.K) != 32) {
				t.Fatalf("the %v took %s", as, step)
			}
		}
	})
}
