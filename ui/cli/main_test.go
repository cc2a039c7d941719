//go:build unix

package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lanternfall/audio/audiotest"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/ptytest"
)

// These tests run the real binary. Every room in them is on loopback, where nothing is announced.
var binary string

func TestMain(m *testing.M) {
	// The tests spend their time waiting on other processes, so all may run at once.
	_ = flag.Set("test.parallel", "8")
	dir, err := os.MkdirTemp("", "lanternfall-test-")
	if err == nil {
		binary = filepath.Join(dir, "lanternfall")
		build := exec.CommandContext(context.Background(), "go", "build", "-ldflags=-w", "-o", binary, "lanternfall")
		build.Stderr = os.Stderr
		err = build.Run()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "building the game:", err)
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	m.Run()
}

// machine is a data directory, and perhaps a network namespace to run in.
type machine struct {
	testing.TB
	dir     string
	program string // if it is not the native build
	prefix  []string
	env     []string
}

func newMachine(tb testing.TB) machine { return machine{TB: tb, dir: tb.TempDir()} }

func (m machine) command(args ...string) *exec.Cmd {
	words := append(append(append([]string{}, m.prefix...), cmp.Or(m.program, binary), "--data-dir", m.dir), args...)
	cmd := exec.CommandContext(m.Context(), words[0], words[1:]...)
	cmd.Env = append(os.Environ(), "LANTERNFALL_PASSPHRASE=", "LANTERNFALL_MUTE=true")
	cmd.Env = append(append(cmd.Env, audiotest.NoDevice()...), m.env...)
	return cmd
}

func (m machine) play(args ...string) *ptytest.Terminal {
	m.Helper()
	return ptytest.Start(m, m.command(args...), 120, 40)
}

// host opens a room on a free port, and returns the address that its screen shows.
func (m machine) host(args ...string) (*ptytest.Terminal, string) {
	m.Helper()
	t := m.play(append(args, "--host", "--listen", "127.0.0.1:0")...)
	return t, t.Expect(`Friends type: lanternfall --join (127\.0\.0\.1:\d+)\s`)[1]
}

func (m machine) run(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, problems bytes.Buffer
	cmd := m.command(args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &problems
	_ = cmd.Run()
	return out.String(), problems.String(), cmd.ProcessState.ExitCode()
}

func (m machine) output(args ...string) string {
	m.Helper()
	stdout, stderr, status := m.run("", args...)
	if status != 0 {
		m.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

func (m machine) reportPath() string { return filepath.Join(m.dir, "report.json") }

func (m machine) report() (r live.Report) {
	m.Helper()
	data, err := os.ReadFile(m.reportPath())
	if err == nil {
		err = json.Unmarshal(data, &r)
	}
	if err != nil {
		m.Fatal(err)
	}
	return r
}

// fieldWidth is the cells left of the sidebar, at 120 columns.
const fieldWidth = 90

func moves(t *ptytest.Terminal, glyphs string) func() bool {
	x, y := t.Find(glyphs, fieldWidth)
	return func() bool {
		nowX, nowY := t.Find(glyphs, fieldWidth)
		return nowX >= 0 && (nowX != x || nowY != y)
	}
}

func paste(t *ptytest.Terminal, text string) { t.Type("\x1b[200~" + text + "\x1b[201~") }

// click presses the left button on the first cell of some text.
func click(t *ptytest.Terminal, text string) {
	x, y := -1, -1
	t.Until(text, func() bool { x, y = t.Find(text, 1000); return x >= 0 })
	t.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%dm", x+1, y+1))
}

func say(t *ptytest.Terminal, text string) {
	click(t, "t chat")
	t.Expect("Say:")
	paste(t, text)
	t.Type("\r")
}

// begin takes the job and the name that a new hero is offered.
func begin(t *ptytest.Terminal) {
	click(t, "Enter take this one")
	click(t, "Enter begin")
}
