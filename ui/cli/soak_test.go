//go:build linux && soak

package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

// sealedLAN is network namespaces on a bridge that is joined to nothing else. Host i is 10.77.0.i.
type sealedLAN struct {
	testing.TB
	name string
}

func newLAN(tb testing.TB, hosts int) sealedLAN {
	l := sealedLAN{tb, fmt.Sprintf("soak%d-%d", os.Getpid(), time.Now().UnixNano()%1e6)}
	l.do("up", strconv.Itoa(hosts))
	tb.Cleanup(func() { l.do("down") })
	return l
}

func (l sealedLAN) words(args ...string) []string {
	return append([]string{"env", "LAN_PREFIX=" + l.name, "bash", "testdata/lan"}, args...)
}

func (l sealedLAN) do(args ...string) {
	l.Helper()
	words := l.words(args...)
	if out, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		l.Fatalf("lan %v: %v: %s", args, err, out)
	}
}

func (l sealedLAN) machine(i int) machine {
	m := newMachine(l.TB)
	m.prefix = l.words("exec", strconv.Itoa(i))
	return m
}

// took logs how long something took, and fails if it was over the promise.
func took(t *testing.T, what string, began, ended time.Time, promised time.Duration) {
	t.Helper()
	t.Logf("%s: %v", what, ended.Sub(began).Round(time.Millisecond))
	if ended.Sub(began) > promised {
		t.Errorf("%s took more than %v", what, promised)
	}
}

// gather has the first host open a room, and the others find it with a bare --join.
func gather(t *testing.T, l sealedLAN, names ...string) (games []*ptytest.Terminal) {
	games = append(games, l.machine(1).play("--host", "--open", "--name", names[0]))
	games[0].Expect(`--join 10\.77\.0\.1\s`)
	for i, name := range names[1:] {
		began := time.Now()
		game := l.machine(i+2).play("--join", "--name", name)
		took(t, "a bare --join", began, game.Until("the camp", game.Shows("@ "+name)), 2*time.Second)
		games = append(games, game)
	}
	return games
}

func TestLANTheRoomAndItsAnnouncementOutliveTheHost(t *testing.T) {
	l := newLAN(t, 5)
	games := gather(t, l, "Ada", "Bo", "Cy", "Di")
	di := games[3]
	di.Expect("4 here")

	began := time.Now()
	_ = games[0].Cmd.Process.Signal(syscall.SIGKILL)
	took(t, "a new host after kill -9", began, di.Until("a new host", di.Shows("Bo is the host now")), 6*time.Second)
	began = time.Now()
	games[1].Type("\x03")
	took(t, "a new host after a quit", began, di.Until("a new host", di.Shows("Cy is the host now")), time.Second)

	late := l.machine(5).play()
	click(late, "With friends")
	click(late, "Join a room")
	begin(late)
	late.Expect(`Cy's room +dungeon · 2 here · floor 1`)
	games[2].Type("\x03")
	late.Expect(`Di's room +dungeon · 1 here`)
	late.Until("the old listing expires", func() bool { return !late.Shows("Cy's room")() })
	click(late, "Di's room")
	di.Expect("knocks")
	di.Type(letIn)
	late.Expect("2 here")
}

func TestLANAPlayerComesBackFromLostWiFiAndFromACrash(t *testing.T) {
	l := newLAN(t, 3)
	ada := gather(t, l, "Ada", "Bo")[0]
	m := l.machine(3)
	cy := m.play("--join", "--name", "Cy")
	click(cy, "i bag")
	click(cy, "x drop")
	cy.Expect("Bag: 2 of 20")

	l.do("cut", "3")
	ada.Expect("Cy is silent")
	ada.Expect("Cy has left")
	l.do("heal", "3")
	cy.Expect("(?s)3 here.*Bag: 2 of 20")

	_ = cy.Cmd.Process.Signal(syscall.SIGKILL)
	cy.Wait()
	cy = m.play("--join")
	cy.Expect("(?s)3 here.*@ Cy")
	click(cy, "i bag")
	cy.Expect("Bag: 2 of 20")
}

func TestLANWithNoRoomTheMessageSaysWhatToTry(t *testing.T) {
	began := time.Now()
	game := newLAN(t, 1).machine(1).play("--join")
	advised := game.Shows(`(?s)no room was found.*--join 192.*47470`)
	took(t, "giving up", began, game.Until("the advice", advised), 5*time.Second)
}

// leavingTime is more than lies between the first peer's leaving and the last's.
const leavingTime = 5 * time.Second

// logLines returns the lines of the machine's one log that match, of those written within so long of its first.
func (m machine) logLines(pattern string, within time.Duration) (found []string) {
	m.Helper()
	logs, _ := filepath.Glob(filepath.Join(m.dir, "logs", "*.log"))
	text, err := os.ReadFile(logs[0])
	if err != nil {
		m.Fatal(err)
	}
	var began time.Time
	for line := range strings.Lines(string(text)) {
		at, _ := time.Parse(time.RFC3339, strings.TrimPrefix(strings.Fields(line)[0], "time="))
		began = cmp.Or(began, at)
		if matches, _ := regexp.MatchString(pattern, line); matches && at.Sub(began) < within {
			found = append(found, line)
		}
	}
	return found
}

func playHeadless(t *testing.T, l sealedLAN, players int, length time.Duration, meanwhile func()) {
	machines := []machine{l.machine(1)}
	host, addr := headlessHost(machines[0], "--seed", "4", "--for", length.String())
	peers := []*exec.Cmd{host}
	for i := 2; i <= players; i++ {
		m := l.machine(i)
		job := []string{"lamplighter", "warden"}[i%2]
		peer := m.command("--join", addr, "--headless", "--for", length.String(),
			"--report", m.reportPath(), "--job", job)
		if peer.Stderr = os.Stderr; peer.Start() != nil {
			t.Fatal("a peer did not start")
		}
		machines, peers = append(machines, m), append(peers, peer)
	}
	meanwhile()
	payload, wire := 0, 0
	for i, m := range machines {
		if err := peers[i].Wait(); err != nil {
			t.Fatal(err)
		}
		r := m.report()
		t.Logf("peer %d: %+v", i+1, r.Report)
		if r.Players != players || r.Desyncs+r.FramesRefused > 0 || r.Kills == 0 || r.Checks < int(length.Seconds()) {
			t.Errorf("peer %d did not play in step with all the others", i+1)
		}
		if lost := m.logLines("giving up", length-leavingTime); r.Rejoins > 0 || len(lost) > 0 {
			t.Errorf("peer %d lost touch: %q", i+1, lost)
		}
		payload, wire = payload+r.PayloadBytes, wire+r.WireBytes
	}
	t.Logf("together: %.0f payload and %.0f wire bytes a second",
		float64(payload)/length.Seconds(), float64(wire)/length.Seconds())
}

func TestLANFourPlayAMinuteOnCleanLinks(t *testing.T) {
	playHeadless(t, newLAN(t, 4), 4, time.Minute, func() {})
}

func TestLANSixteenShareARoom(t *testing.T) {
	playHeadless(t, newLAN(t, 16), 16, 30*time.Second, func() {})
}

func BenchmarkLANKeyToFriendAtFivePercentLoss(b *testing.B) {
	l := newLAN(b, 2)
	ada := l.machine(1).play("--host", "--open", "--look", "mono")
	ada.Expect("Friends type")
	bo := l.machine(2).play("--join", "10.77.0.1", "--name", "Bo")
	ada.Expect("@%")
	l.do("loss", "5")
	timeSteps(b, bo, ada, "@%", func() {})
}
