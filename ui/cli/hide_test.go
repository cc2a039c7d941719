//go:build unix

package cli

import (
	"bytes"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/creack/pty"

	"lanternfall/saves/store"
	"lanternfall/ui/internal/ptytest"
)

func clickCell(t *ptytest.Terminal, x, y int) {
	t.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%dm", x+1, y+1))
}

func TestTwoPlayARoundFromPaintingToTheScores(t *testing.T) {
	t.Parallel()
	machines := []machine{newMachine(t), newMachine(t)}
	ada, addr := machines[0].host("--mode", "hide", "--style", "classic", "--rounds", "1",
		"--name", "Ada", "--look", "mono", "--report", machines[0].reportPath())
	bo := machines[1].play("--join", addr, "--name", "Bo", "--report", machines[1].reportPath())
	bo.Expect("Waiting for Ada")
	click(ada, "Stage")
	bo.Expect("Stage +Sunken Library")
	click(ada, "Start")
	ada.Expect("You hunt next")

	// Bo fills the doll with a glyph that no room has, and walks up the carpet.
	click(bo, "Space paint")
	bo.Expect("Colour: red")
	x, y := bo.Find("Colour:", 20)
	clickCell(bo, x+10, y+3)
	bo.Expect("Colour: pink")
	click(bo, "# glyph")
	bo.Expect("Type the glyph")
	bo.Type("Q")
	bo.Expect("glyph +Q")
	click(bo, "f fill")
	bo.Expect(`Dots: 2\b`)
	click(bo, "Esc done")
	bo.Expect("Tab preview")
	clickCell(bo, 60, 19)
	seesDoll := func() bool {
		const horizon = 18
		for i, row := range strings.Split(ada.Screen(), "\n")[horizon:38] {
			if x, y = strings.Index(row, "QQQ"), horizon+i; x >= 0 {
				return true
			}
		}
		return false
	}
	if seesDoll() {
		t.Fatalf("the hunter saw the doll before the hunt:\n%s", ada.Screen())
	}
	click(bo, "Enter ready")

	ada.Expect(`1 hidden +shots \*{5}`)
	clickCell(ada, 60, 1)
	ada.Expect(`shots \*{4}\.`)
	ada.Expect(">...<") // reloaded
	ada.Until("the doll", seesDoll)
	clickCell(ada, x+1, y)
	bo.Expect("Ada has found you")

	ada.Expect("1 of 1: Bo lasted")
	ada.Expect("Ada found Bo after") // by now votes count
	click(ada, "vote: best")
	ada.Expect("It has your vote")
	click(ada, "Enter ready")
	click(bo, "Enter ready")
	const table = `(?s)Ada wins the match.*Ada +\+\d+ +(\d+).*finds \d+.*Bo +\+\d+ +(\d+).*best disguise 25`
	if a, b := ada.Expect(table), bo.Expect(table); a[1] != b[1] || a[2] != b[2] {
		t.Errorf("the scores differ: %v, %v", a[1:], b[1:])
	}
	for _, game := range []*ptytest.Terminal{bo, ada} {
		game.Type("\x03")
		game.Wait()
	}
	a, b := machines[0].report(), machines[1].report()
	if a.HideRounds != 1 || a.HideScores != b.HideScores || a.FramesRefused+b.FramesRefused > 0 {
		t.Errorf("they report %+v and %+v", a.Report, b.Report)
	}
}

func TestHideFlagsThatMakeNoSenseAreRefused(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--mode hide --bots 16":         "to 15 with --mode hide",
		"--mode hide --hide-for 1s":     "take 5s to 10m0s",
		"--mode hide --hunt-for=-1s":    "take 5s to 10m0s",
		"--mode hide --rounds 17":       "--rounds 1 to 16",
		"--mode hide --style tag":       `there is no style "tag"`,
		"--solo --rounds 2":             "opens a room with --mode hide",
		"--join --mode hide --rounds 2": "opens a room with --mode hide",
	} {
		_, stderr, status := newMachine(t).run("", strings.Fields(args)...)
		if status == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", args, status, stderr)
		}
	}
}

// BenchmarkTurning holds a turning key in a practice round at 120×40, on a terminal that reads as
// fast as it can and on a slow one. Lag runs from the last key to the last byte. Then nothing is pressed.
func BenchmarkTurning(b *testing.B) {
	const turning, still, repeatEvery = 5 * time.Second, 3 * time.Second, 30 * time.Millisecond
	for _, terminal := range []struct {
		name    string
		perByte time.Duration
	}{{"fast", 0}, {"500kB-a-second", 2 * time.Microsecond}} {
		b.Run(terminal.name, func(b *testing.B) {
			m, settings := newMachine(b), store.DefaultSettings()
			settings.Flashing = false // or the room's fires would burn on
			if err := store.Open(m.dir).SaveSettings(settings); err != nil {
				b.Fatal(err)
			}
			cmd := m.command("--mode", "hide")
			cmd.Env = append(cmd.Env, "TERM=xterm-256color", "COLORTERM=truecolor", "LC_ALL=C.UTF-8", "NO_COLOR=")
			screen, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 120, Rows: 40})
			if err != nil {
				b.Fatal(err)
			}
			defer func() { _, _, _ = cmd.Process.Kill(), cmd.Wait(), screen.Close() }()
			var frames, written, readAt atomic.Int64
			go func() {
				for buffer := make([]byte, 64<<10); ; {
					n, err := screen.Read(buffer)
					if err != nil {
						return
					}
					// that mode marks the frames
					if bytes.Contains(buffer[:n], []byte(ansi.RequestModeSynchronizedOutput)) {
						_, _ = screen.WriteString(ansi.ReportMode(ansi.ModeSynchronizedOutput, ansi.ModeReset))
					}
					time.Sleep(time.Duration(n) * terminal.perByte)
					frames.Add(int64(bytes.Count(buffer[:n], []byte(ansi.SetModeSynchronizedOutput))))
					written.Add(int64(n))
					readAt.Store(time.Now().UnixNano())
				}
			}()
			press := func(keys string, then time.Duration) {
				_, _ = screen.WriteString(keys)
				time.Sleep(then)
			}
			press("", time.Second)
			press("s", time.Second)
			press("\r", 30*time.Second) // until the bots have hidden
			for b.Loop() {
				frames.Store(0)
				written.Store(0)
				began := time.Now()
				for range turning / repeatEvery {
					press("a", repeatEvery)
				}
				lastKey := time.Now().Add(-repeatEvery)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(float64(frames.Load())/time.Since(began).Seconds(), "frames/s")
				b.ReportMetric(float64(written.Load())/float64(frames.Load())/1000, "kB/frame")
				time.Sleep(still)
				b.ReportMetric(time.Unix(0, readAt.Load()).Sub(lastKey).Seconds()*1000, "ms-lag")
				written.Store(0)
				time.Sleep(still)
				b.ReportMetric(float64(written.Load()), "B-when-still")
			}
		})
	}
}
