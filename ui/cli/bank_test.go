//go:build linux

package cli

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/audio/audiotest"
)

const (
	tone440 = "../../audio/testdata/440-stereo-44k.mp3"
	tone550 = "../../audio/testdata/550-mono-22k.mp3"
)

// aloud is a machine that is not muted. With no more environment, it has no sound device.
func aloud(tb testing.TB, env ...string) machine {
	m := newMachine(tb)
	m.env = append([]string{"LANTERNFALL_MUTE=false"}, env...)
	return m
}

func TestPipedBank(t *testing.T) {
	t.Parallel()
	const failed = "error: index out of range;"
	for _, c := range []struct{ flags, calls, want string }{
		{"", "next;next;next;state",
			"OnStop;OnChange;OnPlay 1;OnStop;OnChange;" + failed +
				"OnStop;OnChange;OnPlay 0;state index=0 playlist=0,1;"},
		{"--style=continuous", "wait;play 0;wait;wait;wait",
			"OnStop;OnPlay 0;OnStop;OnStop;OnChange;OnPlay 1;OnStop;OnStop;OnChange;" + failed},
		{"--order=shuffle", "state;enabled off; play  1 \r;;active off;wait;next",
			"state index=1 playlist=1,0;OnStop;OnPlay 1;OnStop;OnChange;"},
		{"--order=inorder-reversing", "next;play 99999999999999999999",
			"OnStop;OnChange;error: not implemented;OnStop;" + failed},
		{"", "play \x1bx;stop", `error: "play x" is not a call; there are ` + calls + ";OnStop;"},
	} {
		args := append([]string{"bank", tone440, tone550}, strings.Fields(c.flags)...)
		stdout, stderr, status := newMachine(t).run(strings.ReplaceAll(c.calls, ";", "\n"), args...)
		if got := strings.ReplaceAll(stdout, "\n", ";"); got != c.want || stderr != "" || status != 0 {
			t.Errorf("%q gave %q and %q, status %d", c.calls, got, stderr, status)
		}
	}
}

func TestBankRefusesBadInput(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"bank --order up": "is not one of inorder", "bank --pitch 2:1": "is not a range",
		"bank --pitch NaN:1": "is not a range",
		"bank bank.go":       "skipped bank.go: it is not an MP3", "--music nowhere": "nowhere",
	} {
		_, stderr, status := newMachine(t).run("", strings.Fields(args)...)
		if status == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", args, status, stderr)
		}
	}
}

func TestAnUnfinishedDownloadIsRefused(t *testing.T) {
	t.Parallel()
	name := filepath.Join(t.TempDir(), "a.mp3")
	if err := errors.Join(os.WriteFile(name, nil, 0o600), os.Truncate(name, 1<<30)); err != nil {
		t.Fatal(err)
	}
	_, stderr, status := newMachine(t).run("", "bank", name)
	if status == 0 || !strings.Contains(stderr, "a.mp3: it is not an MP3") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestPipedBankWithNoDevice(t *testing.T) {
	t.Parallel()
	stdout, stderr, _ := aloud(t).run("play 0\nwait\n", "bank", tone440)
	saidOnce := strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, "no sound device")
	if stdout != "OnStop\nOnPlay 0\nOnStop\n" || saidOnce {
		t.Errorf("got %q and %q", stdout, stderr)
	}
}

func TestPipedBankIsHeard(t *testing.T) {
	t.Parallel()
	d := audiotest.Listen(t)
	aloud(t, d.Env...).run("play 1\nwait\nplay 0\nwait\n", "bank", "--pitch", "2:2", tone440, tone550)
	want := []audiotest.Tone{{Hertz: 1100, Seconds: 0.25}, {Hertz: 880, Seconds: 0.25}}
	if got := audiotest.Tones(d.Recording()); !slices.EqualFunc(got, want, audiotest.Tone.Near) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func TestTheGameOutlivesItsSoundDevice(t *testing.T) {
	t.Parallel()
	d := audiotest.Listen(t)
	game := aloud(t, d.Env...).play("--solo")
	game.Expect("Now playing: [A-Z]")
	d.AwaitSound(time.Time{})
	d.Unplug()
	game.Expect(`There is no sound device, so play goes on in silence\.  `)
	game.Pressing("x", "the hero walks on", moves(game, "@"))
	if game.Type("\x03"); game.Wait() != 0 || strings.Contains(game.Output(), "ALSA") {
		t.Errorf("it ended badly:\n%s", game.Screen())
	}
}

func TestOwnMusicAndTheJukebox(t *testing.T) {
	t.Parallel()
	m, dir := newMachine(t), t.TempDir()
	tone, err := os.ReadFile(tone440)
	for name, data := range map[string][]byte{"my\x1b]0;x\a.MP3": tone, "void.mp3": nil} {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o600)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	game := m.play("--music", dir)
	game.Expect(`Skipped(?s:.*)empty`)
	click(game, "More")
	click(game, "Jukebox  ") // and not the name of this test, in the warning
	click(game, "Tab bank")
	game.Expect(`(?s)The clip ends.*OnStop fires twice.*The list does not loop.*PlayNext.*OnPlay 0`)
	click(game, "Esc back")
	game.Expect(`Muted \(n\)`)
	game.Type("n")
	game.Expect(`Now playing: my\]0;x`)
}

func TestAJoinersMusicStartsMuted(t *testing.T) {
	t.Parallel()
	_, addr := newMachine(t).host()
	guest := aloud(t).play("--join", addr, "--name", "Bo")
	guest.Expect(`(?s)Music off \(n\).*share a table\. n turns it on`)
	guest.Type("n")
	guest.Expect("Now playing: (Boots by the fire|Last embers)")
}
