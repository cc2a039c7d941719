//go:build linux && soak

package cli

import (
	"os/exec"
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

const (
	letIn    = "\x1bOQ" // F2
	turnAway = "\x1bOS" // F4
	waiting  = "waiting for Ada to let"
)

// remove has the host put out its only guest.
func remove(host *ptytest.Terminal) {
	host.Expect("2 here")
	host.Type("o")
	click(host, " ms")
	click(host, "Yes, remove them")
	host.Expect("removed")
}

func TestLANAStrangerKnocksOnceAndIsAFriendFromThenOn(t *testing.T) {
	l := newLAN(t, 3)
	adas, bos := l.machine(1), l.machine(2)
	ada := adas.play("--host", "--name", "Ada", "--no-announce")
	ada.Expect("Friends type")
	cy := l.machine(3).play("--join", "10.77.0.1", "--name", "Cy")
	ada.Expect(`Cy knocks, from 10\.77\.0\.3`)
	ada.Type(turnAway)
	cy.Expect("the host turned you away")

	bo := bos.play("--join", "10.77.0.1", "--name", "Bo")
	bo.Expect(waiting)
	ada.Expect("Bo knocks")
	ada.Type(letIn)
	bo.Expect("2 here")
	for _, game := range []*ptytest.Terminal{bo, ada} {
		game.Type("\x03")
		game.Wait()
	}

	// The next evening no search finds the room, as over a VPN.
	ada = adas.play("--host", "--no-announce")
	ada.Expect("Friends type")
	bo = bos.play()
	click(bo, "With friends")
	click(bo, "Join a room")
	click(bo, "last at 10.77.0.1")
	remove(ada)
	bo.Expect("removed you")
	bo.Type("\x03")
	bo.Wait()
	bos.play("--join", "10.77.0.1", "--new").Expect("removed you")
	l.machine(2).play("--join", "10.77.0.1").Expect("removed someone at your address")
}

func TestLANTheDoorHoldsForOpenSSH(t *testing.T) {
	l := newLAN(t, 5)
	ada := l.machine(1).play("--host", "--ssh", "--name", "Ada")
	ada.Expect("yourname@")
	knockAgain := func(m machine, name string) *ptytest.Terminal {
		guest := m.ssh(name, "10.77.0.1:47470")
		click(guest, "Join the room")
		return guest
	}
	knock := func(m machine, name string) *ptytest.Terminal {
		guest := knockAgain(m, name)
		begin(guest)
		return guest
	}
	cy := knock(l.machine(3), "cy")
	cy.Expect(waiting)
	ada.Expect(`Cy knocks, from 10\.77\.0\.3`)
	ada.Type(turnAway)
	cy.Expect("turned you away")
	knock(l.machine(3), "di").Expect("turned you away")

	bos := l.machine(2).withKey("")
	bo := knock(bos, "bo")
	ada.Expect("Bo knocks")
	ada.Type(letIn)
	bo.Expect("2 here")
	bo.Type("\x03")
	bo.Wait()
	ada.Expect("1 here")
	knockAgain(bos, "bo").Expect("2 here")

	remove(ada)
	knockAgain(bos, "bo").Expect("removed you")
	knock(l.machine(2), "eve").Expect("removed someone at your")
	click(ada, "Lock the room")
	ada.Expect("is locked")
	l.machine(4).ssh("flo", "10.77.0.1:47470").Expect("is locked")
}

func TestLANAPassphraseLetsInAtOnce(t *testing.T) {
	l := newLAN(t, 2)
	l.machine(1).play("--host", "--passphrase", "sesame").Expect("Friends type")
	l.machine(2).play("--join", "10.77.0.1", "--passphrase", "barley").Expect("wrong passphrase")
	l.machine(2).play("--join", "10.77.0.1", "--name", "Bo", "--passphrase", "sesame").Expect("@ Bo")
}

// BenchmarkLANJoinWithAPassphrase times a new process until its hero is on its screen.
func BenchmarkLANJoinWithAPassphrase(b *testing.B) {
	l := newLAN(b, 2)
	l.machine(1).play("--host", "--passphrase", "sesame").Expect("Friends type")
	bos := l.machine(2)
	var took timings
	for b.Loop() {
		began := time.Now()
		bo := bos.play("--join", "10.77.0.1", "--name", "Bo", "--passphrase", "sesame")
		took = append(took, bo.Until("the camp", bo.Shows("@ Bo")).Sub(began))
		bo.Type("\x03")
		bo.Wait()
	}
	took.report(b)
}

func TestLANARoomIsFoundAtTheAddressThatItListensOn(t *testing.T) {
	l := newLAN(t, 2)
	words := l.words("exec", "1", "ip", "address", "add", "10.77.0.50/24", "dev", "eth0")
	if out, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	l.machine(1).play("--host", "--open", "--listen", "10.77.0.50").Expect(`--join 10\.77\.0\.50`)
	l.machine(2).play("--join", "--name", "Bo").Expect("2 here")
}
