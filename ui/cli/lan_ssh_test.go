//go:build linux && soak

package cli

import (
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

// hostSSHOnLAN opens a room on the first machine. Its passphrase lets all in with no knock.
func hostSSHOnLAN(l sealedLAN) (host *ptytest.Terminal, login func(m machine, name string) *ptytest.Terminal) {
	host = l.machine(1).play("--host", "--ssh", "--name", "Ada", "--passphrase", "sesame")
	host.Expect(`yourname@10\.77\.0\.1\s`)
	return host, func(m machine, name string) *ptytest.Terminal {
		guest := m.ssh(name, "10.77.0.1:47470")
		guest.Expect("passphrase:")
		guest.Type("sesame\r")
		return guest
	}
}

func TestLANGuestsOverSSHFollowAHostWhoWasCutOff(t *testing.T) {
	l := newLAN(t, 5)
	ada, login := hostSSHOnLAN(l)
	var friends []*ptytest.Terminal
	for i, name := range []string{"Bo", "Cy", "Di"} {
		friend := l.machine(2+i).play("--join", "10.77.0.1", "--name", name, "--passphrase", "sesame")
		friend.Expect("@ " + name)
		friends = append(friends, friend)
	}
	bo, ed := friends[0], login(l.machine(5), "ed")
	click(ed, "Join the room")
	begin(ed)
	bo.Expect("5 here")

	l.do("cut", "1")
	time.Sleep(8 * time.Second) // the length of the outage
	bo.Expect("Bo is the host now")
	l.do("heal", "1")
	ada.Expect("You are back with the others")
	ed.Expect("You are back with the others")
	bo.Expect("5 here")
	say(ed, "still here")
	bo.Expect("Ed: still here")

	flo := login(l.machine(5), "flo")
	click(flo, "Join the room")
	begin(flo)
	bo.Expect("6 here")
}

func TestLANADeadSSHLinkGivesUpItsSeatAndKeepsItsHero(t *testing.T) {
	l := newLAN(t, 3)
	ada, login := hostSSHOnLAN(l)
	joinOverSSH(login(l.machine(2), "bo"))
	ada.Expect("2 here")
	began := time.Now()
	l.do("cut", "2")
	took(t, "noticing a dead link", began, ada.Until("Bo goes", ada.Shows("Bo has left")), 35*time.Second)
	l.do("heal", "2")
	login(l.machine(3), "bo").Expect("Pick a name and a job")
	login(l.machine(2), "bo").Expect("Meet the others as Bo")
}
