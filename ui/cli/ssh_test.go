//go:build unix

package cli

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lanternfall/ui/internal/ptytest"
)

// hostSSH opens a room with ssh, and returns the address that its screen shows for that.
func (m machine) hostSSH(args ...string) (*ptytest.Terminal, string) {
	m.Helper()
	t, _ := m.host(append(args, "--ssh")...)
	line := t.Expect(`ssh -p (\d+) yourname@(127\.0\.0\.1)\s`)
	return t, net.JoinHostPort(line[2], line[1])
}

// sshCommand is OpenSSH's client with none of the user's own settings or keys.
// It has the machine's key, if one was made.
func (m machine) sshCommand(name, addr string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath("ssh"); err != nil {
		m.Skip("OpenSSH's client is not installed")
	}
	host, port, _ := net.SplitHostPort(addr)
	words := []string{"ssh", "-F", "none", "-p", port, "-i", filepath.Join(m.dir, "key")}
	for _, option := range []string{
		"IdentityAgent=none", "IdentitiesOnly=yes", "StrictHostKeyChecking=accept-new", "LogLevel=ERROR",
		"GlobalKnownHostsFile=none", "UserKnownHostsFile=" + filepath.Join(m.dir, "known_hosts"),
		"IgnoreUnknown=ObscureKeystrokeTiming", "ObscureKeystrokeTiming=no",
	} {
		words = append(words, "-o", option)
	}
	words = slices.Concat(m.prefix, words, []string{name + "@" + host}, args)
	return exec.CommandContext(m.Context(), words[0], words[1:]...)
}

func (m machine) withKey(passphrase string) machine {
	m.Helper()
	key := filepath.Join(m.dir, "key")
	keygen := exec.CommandContext(m.Context(), "ssh-keygen", "-q", "-t", "ed25519", "-N", passphrase, "-f", key)
	if out, err := keygen.CombinedOutput(); err != nil {
		m.Fatalf("%v: %s", err, out)
	}
	return m
}

func (m machine) ssh(name, addr string) *ptytest.Terminal {
	m.Helper()
	return ptytest.Start(m, m.sshCommand(name, addr), 120, 40)
}

func joinOverSSH(t *ptytest.Terminal) *ptytest.Terminal {
	click(t, "Join the room")
	begin(t)
	t.Expect("Enter ready")
	return t
}

func TestOpenSSHPlaysBesideANativePeer(t *testing.T) {
	t.Parallel()
	host, addr := newMachine(t).hostSSH("--name", "Ada", "--passphrase", "sesame")
	native := newMachine(t).play("--join", addr, "--name", "Bo", "--passphrase", "sesame")
	native.Expect("Ada")
	laptop := newMachine(t).withKey("")
	login := func(m machine, name string) *ptytest.Terminal {
		guest := m.ssh(name, addr)
		guest.Expect("passphrase:")
		guest.Type("sesame\r")
		return guest
	}

	cy := joinOverSSH(login(laptop, "cy"))
	say(cy, "hello from ssh")
	native.Expect("Cy: hello from ssh")
	say(native, "hello back")
	cy.Expect("Bo: hello back")
	click(cy, "Enter ready")
	cy.Expect("Waiting for Ada, Bo")
	cy.Resize(70, 20)
	cy.Expect("This window is 70x20")
	cy.Resize(120, 40)
	cy.Expect("Waiting for Ada, Bo")
	cy.Type("\x1a")
	cy.Expect("Ctrl.Z does nothing here")
	cy.Type("\x03")
	if cy.Expect(`(?s)Cy is saved here.*LFHERO-`); cy.Wait() != 0 || !cy.Restored() {
		t.Errorf("ssh left badly:\n%s", cy.Screen())
	}

	login(laptop, "someone").Expect("Meet the others as Cy")
	di := joinOverSSH(login(newMachine(t), "di"))
	native.Expect("Di")
	host.Type("\x1a")
	host.Expect("Ctrl.Z would stop them too")
	host.Type("\x03")
	di.Expect(`(?s)Di is not kept here.*LFHERO-`)
	native.Expect("Bo is the host now")
}

func TestOpenSSHComesBackAfterItsLinkDies(t *testing.T) {
	t.Parallel()
	for name, hasKey := range map[string]bool{"a key": true, "none": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			laptop := newMachine(t)
			if hasKey {
				laptop = laptop.withKey("")
			}
			host := newMachine(t).play("--host", "--listen", "127.0.0.1:0", "--ssh", "--mode", "studio")
			host.Expect("Doll studio")
			host.Type("o")
			addr := host.Expect(`--join (127\.0\.0\.1:\d+)\s`)[1]
			first := laptop.ssh("bo", addr)
			click(first, "Join the room")
			begin(first)
			first.Expect(`Dots: \d\d`)
			const ctrlZ, ctrlY = "\x1a", "\x19"
			for _, step := range [][2]string{{ctrlZ, "0"}, {"f", "1"}, {ctrlZ, "0"}, {ctrlY, "1"}} {
				first.Type(step[0])
				first.Expect("Dots: " + step[1] + " ")
			}
			if err := first.Cmd.Process.Signal(syscall.SIGSTOP); err != nil {
				t.Fatal(err)
			}
			second := laptop.ssh("bo", addr)
			second.Expect("Meet the others as Bo")
			click(second, "Join the room")
			second.Expect("Dots: 1 ")
			host.Type("\x03")
			second.Expect(`(?s)LFDOLL-.*LFHERO-`)
		})
	}
}

func TestOpenSSHAsksForTheKeysPassphraseAndThenTheRooms(t *testing.T) {
	t.Parallel()
	_, addr := newMachine(t).hostSSH("--passphrase", "sesame")
	for _, own := range []string{"my own", ""} {
		guest := newMachine(t).withKey("my own").ssh("bo", addr)
		guest.Expect("Enter passphrase for key")
		guest.Type(own + "\r")
		guest.Expect("The room's passphrase:")
		guest.Type("sesame\r")
		guest.Expect("Join the room")
	}
}

func TestTheNextStartClearsWhatAKilledHostLent(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	host, addr := m.hostSSH()
	joinOverSSH(newMachine(t).ssh("bo", addr))
	lent := func() int { found, _ := filepath.Glob(filepath.Join(m.dir, "ssh", "lent", "*")); return len(found) }
	_ = host.Cmd.Process.Kill()
	host.Wait()
	left := lent()
	m.output("--solo", "--headless", "--for", "10ms")
	if left == 0 || lent() > 0 {
		t.Errorf("%d files were left, and now there are %d", left, lent())
	}
}

func TestOpenSSHCarriesPixels(t *testing.T) {
	for name, protocol := range protocols {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			_, addr := newMachine(t).hostSSH()
			guest := joinOverSSH(ptytest.StartWithPictures(t, protocol, newMachine(t).sshCommand("bo", addr), 80, 24))
			guest.Until("the map", pictured(guest, 500, 1200))
			guest.Type("\x03")
			guest.Expect("LFHERO-")
			guest.Until("no picture", pictured(guest, 0, 0))
		})
	}
}

func TestOpenSSHRunsNoCommand(t *testing.T) {
	t.Parallel()
	_, addr := newMachine(t).hostSSH()
	out, err := newMachine(t).sshCommand("eve", addr, "echo", "hello").CombinedOutput()
	if err == nil || strings.Contains(string(out), "hello") || !strings.Contains(string(out), "runs no command") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestAGuestCannotReachTheHostsClipboard(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	clipboard := filepath.Join(m.dir, "clipboard")
	script := fmt.Sprintf("#!/bin/sh\ncase \"$0 $*\" in *pbcopy*|*' -in'*) cat >%q;; *) cat %[1]q;; esac\n", clipboard)
	files := map[string]string{"clipboard": "secret", "xclip": script, "pbcopy": script, "pbpaste": script}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(m.dir, name), []byte(text), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	m.env = []string{"PATH=" + m.dir + ":" + os.Getenv("PATH"), "WAYLAND_DISPLAY="}
	host, addr := m.hostSSH()
	copyCode := func(game *ptytest.Terminal) {
		for _, text := range []string{"Esc menu", "Your hero", "Your hero's code", "c copy"} {
			click(game, text)
		}
	}

	eve := joinOverSSH(newMachine(t).ssh("eve", addr))
	click(eve, "t chat")
	eve.Expect("Say:")
	eve.Type("<\x16") // Ctrl+V
	eve.Expect("Say: <")
	eve.Type(">\r")
	host.Expect("Eve: <>")
	copyCode(eve)
	eve.Expect("Sent to the terminal")
	if held, _ := os.ReadFile(clipboard); string(held) != "secret" || strings.Contains(eve.Output(), "secret") {
		t.Errorf("the host's clipboard has %q, or the guest has seen it", held)
	}
	copyCode(host)
	host.Expect("Copied")
}

func TestSSHGoesWithHosting(t *testing.T) {
	t.Parallel()
	_, stderr, status := newMachine(t).run("", "--solo", "--ssh")
	if status != exitUsage || !strings.Contains(stderr, "goes with --host") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

// BenchmarkKeyOverSSH steps in the camp, through OpenSSH's client on loopback.
func BenchmarkKeyOverSSH(b *testing.B) {
	_, addr := newMachine(b).hostSSH()
	guest := joinOverSSH(newMachine(b).ssh("bo", addr))
	// The guest steps north first, to be the hero that is found on the screen.
	stepped := moves(guest, "@")
	guest.Type("w")
	guest.Until("the step", stepped)
	timeSteps(b, guest, guest, "@", func() {})
}
