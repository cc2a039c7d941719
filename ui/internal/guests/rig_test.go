package guests

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"io"
	"log/slog"
	"net"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"lanternfall/game/content"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/scene/scenetest"
)

// patience is how long a condition may take before the test fails. It is no measure of speed.
const patience = time.Minute

const ctrlC, ctrlY, ctrlZ = "\x03", "\x19", "\x1a"

// host is a room on loopback with its door open, and no screen.
type host struct {
	*testing.T
	*live.Session
	data  store.Store
	leave func() live.Report
}

func newHost(t *testing.T, data store.Store, change func(*live.Options)) *host {
	t.Helper()
	o := live.Options{
		Pack: packtest.BuiltIn(),
		Way:  live.Host, Listen: "127.0.0.1:0", SSH: true, Door: Door(data, scenetest.Art()),
		Log:  slog.New(slog.DiscardHandler),
		Slot: data.Adopt(play.NewHero("Hostess", content.BuiltIn().Jobs[0])),
	}
	change(&o)
	session, err := live.Start(context.Background(), o)
	if err != nil {
		t.Fatal(err)
	}
	h := &host{t, session, data, sync.OnceValue(session.Leave)}
	t.Cleanup(func() { h.leave() })
	return h
}

func usual(*live.Options) {}

func (h *host) must(err error) {
	h.Helper()
	if err != nil {
		h.Fatal(err)
	}
}

func (h *host) until(what func() string, holds func() bool) {
	h.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			h.Fatal("never happened: ", what())
		}
	}
}

// awaitMembers waits until the room has that many, and returns them.
func (h *host) awaitMembers(n int) (members []live.Member) {
	h.Helper()
	h.until(func() string { return fmt.Sprint(n, " members; there are ", members) }, func() bool {
		var f live.Frame
		h.Read(&f)
		members = f.Members
		return len(members) == n
	})
	return members
}

func (h *host) newKey() ssh.AuthMethod {
	_, private, _ := ed25519.GenerateKey(nil)
	key, err := ssh.NewSignerFromKey(private)
	h.must(err)
	return ssh.PublicKeys(key)
}

// link is a connection that can die without a word.
type link struct {
	net.Conn
	dead atomic.Bool
}

func (l *link) Write(p []byte) (int, error) {
	if l.dead.Load() {
		return len(p), nil
	}
	return l.Conn.Write(p)
}

// guest is an ssh client at an emulated terminal.
type guest struct {
	*host
	link    *link
	session *ssh.Session
	keys    io.Writer

	mu     sync.Mutex
	screen *vt.Emulator
}

func (g *guest) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.screen.Write(p)
}

func (h *host) connect(name string, methods ...ssh.AuthMethod) *guest {
	h.Helper()
	inv := h.Invitation()
	keyless := ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return []string{"sesame"}[:len(questions)], nil
	})
	conn, err := net.Dial("tcp", inv.Addresses[0])
	h.must(err)
	h.Cleanup(func() { _ = conn.Close() })
	g := &guest{host: h, link: &link{Conn: conn}, screen: vt.NewEmulator(100, 30)}
	secure, channels, requests, err := ssh.NewClientConn(g.link, inv.Addresses[0], &ssh.ClientConfig{
		User: name, Auth: append(methods, keyless), HostKeyCallback: fingerprinted(inv.Fingerprint),
	})
	h.must(err)
	client := ssh.NewClient(secure, channels, requests)
	g.session, err = client.NewSession()
	h.must(err)
	g.keys, err = g.session.StdinPipe()
	h.must(err)
	g.session.Stdout, g.session.Stderr = g, g
	go func() {
		// The emulator's answers are read to the end, since it waits for that.
		_, _ = io.Copy(g.keys, g.screen)
		_, _ = io.Copy(io.Discard, g.screen)
	}()
	h.must(g.session.RequestPty("xterm-256color", 30, 100, nil))
	h.must(g.session.Shell())
	return g
}

func (g *guest) text() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return ansi.Strip(g.screen.Render())
}

func (g *guest) expect(pattern string) (match []string) {
	g.Helper()
	g.until(func() string { return pattern + " in\n" + g.text() }, func() bool {
		match = regexp.MustCompile(pattern).FindStringSubmatch(g.text())
		return match != nil
	})
	return match
}

func (g *guest) send(keys string) { _, _ = io.WriteString(g.keys, keys) }

func (g *guest) paste(text string) { g.send("\x1b[200~" + text + "\x1b[201~") }

// click presses the button on the last line that has each text, in turn.
func (g *guest) click(texts ...string) {
	g.Helper()
	for _, text := range texts {
		before := g.expect(`(?s)^(.*)` + regexp.QuoteMeta(text))[1]
		x, y := ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
		g.send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%dm", x+1, y+1))
	}
}

func (g *guest) joinAsNew() *guest {
	g.Helper()
	g.click("Join the room", "Enter take this one", "Enter begin")
	g.expect("Enter ready")
	return g
}

// code waits for the stay to end, and returns the code that was printed.
func (g *guest) code() string {
	g.Helper()
	_ = g.session.Wait()
	return g.expect(`LFHERO[-0-9A-Z\s]+`)[0]
}

func fingerprinted(want string) ssh.HostKeyCallback {
	return func(_ string, _ net.Addr, key ssh.PublicKey) error {
		if got := ssh.FingerprintSHA256(key); got != want {
			return fmt.Errorf("the host shows %s, but its key is %s", want, got)
		}
		return nil
	}
}
