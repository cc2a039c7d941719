//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"lanternfall/ui/internal/ptytest"
)

func TestTwoFriendsFightInOneDungeon(t *testing.T) {
	t.Parallel()
	// In mono a friend is drawn as @ and its seat's badge.
	ada, addr := newMachine(t).host("--name", "Ada", "--seed", "4", "--look", "mono")
	bo := newMachine(t).play("--join", addr, "--name", "Bo", "--job", "lamplighter", "--look", "mono")
	ada.Expect(`(?s)% Bo.*@%`)
	bo.Expect(`(?s)\^ Ada.*@\^`)

	boSeesIt, adaSeesIt := moves(bo, "@^"), moves(ada, "@%")
	ada.Pressing("s", "Bo sees Ada move", boSeesIt)
	bo.Pressing("\x1b[C", "Ada sees Bo move", adaSeesIt)

	say(ada, "ready, 灯り?")
	bo.Expect(`Ada: ready, 灯り\?`)
	say(bo, "right behind you")
	ada.Expect("Bo: right behind you")

	click(ada, "Enter ready")
	click(bo, "Enter ready")
	ada.Expect("Rootcellars . floor 1")
	bo.Expect("Rootcellars . floor 1")

	click(bo, "follow")
	ada.Pressing("x", "Bo sees an enemy", bo.Shows(`\| [a-zA-Z] +(Gnawer|Wick hexer|Cellar ooze|Puffcap|Filch)`))
	const rewarded = `[1-9]\d*/60 xp`
	ada.Pressing(" ", "it dies on Ada's screen", ada.Shows(rewarded))
	bo.Expect(rewarded)

	ada.Type("\x03")
	bo.Expect("Bo is the host now")
}

// headlessHost starts a room with no screen, and returns the address that it prints.
func headlessHost(m machine, args ...string) (*exec.Cmd, string) {
	m.Helper()
	cmd := m.command(append(args, "--host", "--headless", "--report", m.reportPath())...)
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		m.Fatal(err)
	}
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		m.Fatal(err)
	}
	return cmd, line[strings.LastIndex(line, " ")+1 : len(line)-1]
}

func TestFourHeadlessPeersPlayForHalfAMinute(t *testing.T) {
	t.Parallel()
	machines := []machine{newMachine(t), newMachine(t), newMachine(t), newMachine(t)}
	host, addr := headlessHost(machines[0], "--listen", "127.0.0.1:0", "--seed", "4", "--for", "30s")
	peers := []*exec.Cmd{host}
	for i, m := range machines[1:] {
		job := []string{"lamplighter", "warden"}[i%2]
		peers = append(peers, m.command("--join", addr, "--headless", "--for", "30s", "--report", m.reportPath(),
			"--job", job))
		if err := peers[i+1].Start(); err != nil {
			t.Fatal(err)
		}
	}
	for i, m := range machines {
		if err := peers[i].Wait(); err != nil {
			t.Fatal(err)
		}
		r := m.report()
		if r.Players != 4 || r.Kills == 0 || r.EnemyHandovers == 0 || r.Checks < 20 || r.Desyncs+r.FramesRefused > 0 ||
			r.EventsSent == 0 || r.EventsApplied <= r.EventsSent || r.WireBytes <= r.PayloadBytes ||
			!strings.HasPrefix(r.SaveCode, "LFHERO-") {
			t.Errorf("peer %d reports %+v", i+1, r)
		}
	}
}

func TestTheTerminalIsRestoredAndTheHeroSavedOnEveryWayOut(t *testing.T) {
	t.Parallel()
	signal := func(s os.Signal) func(*ptytest.Terminal) {
		return func(game *ptytest.Terminal) { _ = game.Cmd.Process.Signal(s) }
	}
	for name, leave := range map[string]func(*ptytest.Terminal){
		"the menu": func(game *ptytest.Terminal) {
			click(game, "Esc menu")
			click(game, "Save and leave")
			click(game, "Quit")
		},
		"Ctrl+C":  func(game *ptytest.Terminal) { game.Type("\x03") },
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
	} {
		m := newMachine(t)
		game, _ := m.host("--name", "Ada")
		// A change of job sets off no save of its own, so only leaving can keep it.
		game.Type("c")
		click(game, "◄ Warden ►")
		click(game, "Esc back")
		game.Expect("Flare")
		if game.Restored() {
			t.Fatal("the check passes while the game runs")
		}
		leave(game)
		status := game.Wait()
		game.Until(name+" restores the terminal", game.Restored)
		game.Expect("(?s)Ada is saved.*LFHERO-")
		shown := m.output("code", "show", m.output("code", "export"))
		if status != 0 || !strings.Contains(shown, "Ada, level 1 Lamplighter") {
			t.Errorf("%s: status %d, and the save holds: %s", name, status, shown)
		}
	}
}

func TestBadInputGetsOneClearLine(t *testing.T) {
	t.Parallel()
	silent, err := new(net.ListenConfig).ListenPacket(t.Context(), "udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = silent.Close() })
	taken := silent.LocalAddr().String()
	_, secret := newMachine(t).host("--passphrase", "moss")
	for args, want := range map[string]string{
		"--headless --join " + taken:                    "no room answers at " + taken,
		"--headless --join=127.0.0.1:moss":              "is not a port",
		"--headless --host --listen " + taken:           "is in use",
		"--headless --join --listen 127.0.0.1:0":        "give --join an address",
		"--headless --join " + secret:                   "needs a passphrase",
		"--headless --passphrase moth --join " + secret: "wrong passphrase",
		"--hots":                                 `did you mean one of "--host"`,
		"--job wizard":                           "pick one of warden, lamplighter",
		"--solo --host":                          "can't be used together",
		"--new --hero Ada":                       "can't be used together",
		"--join 127.0.0.1 --bots 2":              "the host's to choose",
		"--bots 4":                               "0 to 3",
		"--look sepia":                           "--look must be one of",
		"--solo":                                 "needs a terminal",
		"--headless --hero Nobody":               "no hero is saved",
		"--headless --load missing.txt":          "nor is it a file",
		"--headless --load LFHERO-104K0D-0P8R80": "cut short",
		"sim --players 17":                       "1 to 16",
	} {
		stdout, stderr, status := newMachine(t).run("", strings.Fields(args)...)
		if status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, stdout %q, stderr %q", args, status, stdout, stderr)
		}
	}
}

func TestAPassphraseIsAskedForAndAKickIsTold(t *testing.T) {
	t.Parallel()
	ada, addr := newMachine(t).host("--passphrase", "moss")
	bo := newMachine(t).play("--join", addr, "--name", "Bo")
	attempts := []struct{ prompt, answer string }{{"Ask the host for it", "moth"}, {"Wrong passphrase", "moss"}}
	for _, attempt := range attempts {
		bo.Expect(attempt.prompt)
		paste(bo, attempt.answer)
		bo.Type("\r")
	}
	ada.Expect("Bo joins")
	ada.Type("o")
	ada.Expect(`Bo +playing · \d+ ms`)
	click(ada, " ms ")
	click(ada, "Yes, remove them")
	bo.Expect("The host removed you")
}

func TestFromTheTitleToTheDungeonInASmallWindow(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	game := ptytest.Start(t, m.command(), 60, 20)
	game.Expect("needs 80x24")
	game.Resize(80, 24)
	click(game, "New run")
	click(game, "Enter take this one")
	game.Expect("called")
	game.Type("Ada\r")
	game.Expect("(?s)floor 1.*@ Ada")
	game.Resize(20, 2)
	game.Expect(`Too small: need\s+80x24`)
	game.Resize(120, 40)
	game.Expect("(?s)floor 1.*@ Ada.*help")
}

func TestAHeroTravelsAsACode(t *testing.T) {
	t.Parallel()
	home, away := newMachine(t), newMachine(t)
	home.output("--headless", "--name", "Ada", "--seed", "4", "--for", "6s", "--report", home.reportPath())
	code := home.output("code", "export")
	want := home.output("code", "show", "--json", code)
	if strings.TrimSpace(code) != home.report().SaveCode || strings.Contains(want, `"xp": 0,`) {
		t.Fatalf("the export is not the report's code, or the hero did nothing:\n%s", want)
	}
	fromStdin, _, _ := away.run("> "+strings.ToLower(code), "code", "show", "-", "--json")
	words := strings.Fields(strings.Replace(code, "-", " -", 3))
	fromWords := away.output(append([]string{"code", "show", "--json"}, words...)...)

	// Inside a friend's room, by the paste box.
	friend, addr := newMachine(t).host()
	game := away.play("--join", addr, "--name", "Bo")
	click(game, "Esc menu")
	click(game, "Your hero")
	click(game, "Load a code")
	game.Expect("Paste a hero's code")
	paste(game, "here you go:\r\n```\r\n"+code+"```")
	friend.Expect("♣ Ada")
	game.Expect(`(?s)@ Ada.*Warden.*Enter ready`) // the tips move as the new hero takes its seat
	click(game, "Esc menu")
	click(game, "Your hero")
	click(game, "Your hero's code")
	click(game, "f write to a file")
	file := game.Expect(`Written to\s+(\S+\.txt)`)[1]
	game.Type("\x03")
	game.Wait()
	for how, got := range map[string]string{
		"stdin": fromStdin, "words": fromWords, "file": away.output("code", "show", "--json", file),
		"save": away.output("code", "show", "--json", away.output("code", "export", "--hero", "ada")),
	} {
		if got != want {
			t.Errorf("by %s it became:\n%s\nfrom:\n%s", how, got, want)
		}
	}
	away.output("code", "export", "--hero", "Bo")
}

func TestADiskThatCannotBeWrittenStillShowsTheCode(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.dir = binary // a file, so that even root cannot make folders in it
	stdout, stderr, status := m.run("", "--headless", "--for", "100ms")
	if status == 0 || !strings.Contains(stderr, "could not be saved") || !strings.HasPrefix(stdout, "LFHERO-") {
		t.Fatalf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}

func TestAnInterruptEndsALongSim(t *testing.T) {
	t.Parallel()
	game := newMachine(t).play("sim", "--runs", "100000", "--verbose")
	game.Expect("msg=joined")
	game.Type("\x03")
	if game.Wait() == 0 {
		t.Error("it claims to have finished")
	}
}

func TestSimGivesTheSameDigestTwice(t *testing.T) {
	t.Parallel()
	run := func(seed int) string {
		return newMachine(t).output("sim", "--json", "--minutes", "0.5", "--seed", fmt.Sprint(seed))
	}
	if first := run(7); first != run(7) || first == run(8) || !strings.Contains(first, `"failed": []`) {
		t.Fatal(first)
	}
}
