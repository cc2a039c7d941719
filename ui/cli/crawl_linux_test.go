package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"text/tabwriter"
	"time"

	"lanternfall/audio/audiotest"
	"lanternfall/ui/internal/ptytest"
)

// contender is a game that goes straight into play, and whose hero can step to and fro.
type contender struct {
	start   func() *ptytest.Terminal
	playing string // a pattern on the screen
	steps   [2]string
	// answered returns the condition that the next key has had its effect.
	answered func(*ptytest.Terminal) func() bool

	starts, keys timings
	written      int
	game         *ptytest.Terminal
}

func ourGame(b *testing.B) *contender {
	device := audiotest.Listen(b)
	return &contender{
		start:   func() *ptytest.Terminal { return aloud(b, device.Env...).play("--solo", "--seed", "1") },
		playing: "@Φ", steps: [2]string{"a", "d"},
		answered: func(t *ptytest.Terminal) func() bool { return moves(t, "@") },
	}
}

// crawl returns Dungeon Crawl Stone Soup, or nil. It is timed to its first byte, whatever that shows.
func crawl(b *testing.B) *contender {
	path, err := exec.LookPath("crawl")
	if err != nil {
		if path, err = exec.LookPath("/usr/games/crawl"); err != nil {
			return nil
		}
	}
	dir, games := b.TempDir(), 0
	return &contender{
		start: func() *ptytest.Terminal {
			games++
			cmd := exec.CommandContext(b.Context(), path, "-dir", dir, "-name", fmt.Sprint("b", games),
				"-species", "Mi", "-background", "Be", "-seed", "1", "-extra-opt-first", "weapon=hand axe")
			cmd.Env = append(os.Environ(), "HOME="+dir)
			return ptytest.Start(b, cmd, 120, 40)
		},
		playing: `(?s)Health:.*@`, steps: [2]string{"h", "l"},
		answered: func(*ptytest.Terminal) func() bool { return func() bool { return true } },
	}
}

func (c *contender) restart() {
	if c.game != nil {
		_ = c.game.Cmd.Process.Kill() // it may have ended
		c.game.Wait()
	}
	began := time.Now()
	c.game = c.start()
	c.starts = append(c.starts, c.game.Until("the hero", c.game.Shows(c.playing)).Sub(began))
}

// step counts all that is written until the next one, flicker too.
func (c *contender) step(i int) {
	before := c.game.Written()
	c.keys = append(c.keys, c.game.Time(c.steps[i%2], "the step", c.answered(c.game)))
	// Longer than a step, and out of phase with the ticks.
	time.Sleep(170*time.Millisecond + time.Duration(i*7%33)*time.Millisecond)
	c.written += c.game.Written() - before
}

func peakMebibytes(b *testing.B, t *ptytest.Terminal) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.Cmd.Process.Pid))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var kibibytes float64
	if _, scanErr := fmt.Sscan(peak, &kibibytes); err != nil || scanErr != nil {
		b.Fatal(err, scanErr)
	}
	return kibibytes / 1024
}

// watchLoad returns the percentage of a core that a game takes over the next while, and the bytes that it writes.
func watchLoad(t *ptytest.Terminal, while time.Duration) (percent float64, written int) {
	used := func() (sum time.Duration) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", t.Cmd.Process.Pid))
		for _, thread := range threads {
			var ran time.Duration
			text, _ := os.ReadFile(thread)
			_, _ = fmt.Sscan(string(text), &ran)
			sum += ran
		}
		return sum
	}
	before, written := used(), t.Written()
	time.Sleep(while)
	return 100 * (used() - before).Seconds() / while.Seconds(), t.Written() - written
}

// BenchmarkBesideCrawl measures the two games in turns, so that both meet the same machine, and prints a table.
func BenchmarkBesideCrawl(b *testing.B) {
	const starts, steps = 21, 100
	for b.Loop() {
		ours, theirs := ourGame(b), crawl(b)
		both := []*contender{ours, theirs}
		if theirs == nil {
			fmt.Println(
				"\ncrawl is MISSING, so three aims cannot be judged. Install it, as with apt-get install crawl.")
			both = both[:1]
		}
		for _, c := range both {
			c.restart()
			c.starts = nil // crawl's first builds a cache
		}
		for range starts {
			for _, c := range both {
				c.restart()
				time.Sleep(150 * time.Millisecond) // for what it does after its first frame
			}
		}
		time.Sleep(time.Second)
		for i := range steps {
			for _, c := range both {
				c.step(i)
			}
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
		_, _ = fmt.Fprintln(table, "\n120x40, with sound\tlanternfall\tcrawl\taim\t")
		row := func(what string, value float64, crawls string, aim float64) {
			verdict := "met"
			if value > aim {
				verdict = "MISSED"
			}
			_, _ = fmt.Fprintf(table, "%s\t%.2f\t%s\t%.2f\t%s\n", what, value, crawls, aim, verdict)
		}
		compare := func(what string, times float64, figure func(*contender) float64) {
			if theirs == nil {
				_, _ = fmt.Fprintf(table, "%s\t%.2f\tmissing\t\tunknown\n", what, figure(ours))
			} else {
				row(what, figure(ours), fmt.Sprintf("%.2f", figure(theirs)), times*figure(theirs))
			}
		}
		compare("start, ms (p50)", 1.0/5, func(c *contender) float64 { return c.starts.milliseconds(50) })
		compare("peak memory, MiB", 1, func(c *contender) float64 { return peakMebibytes(b, c.game) })
		compare("key to screen, ms (p50)", 2, func(c *contender) float64 { return c.keys.milliseconds(50) })
		row("a lit step, kB", float64(ours.written)/steps/1000, "", 12)
		ours.game.Type("p")
		ours.game.Expect("Paused")
		time.Sleep(3 * time.Second) // the sound device rests after two
		percent, written := watchLoad(ours.game, 5*time.Second)
		row("paused, % of a core", percent, "", 2)
		row("paused, bytes", float64(written), "", 0)
		_ = table.Flush()
		b.ReportMetric(0, "ns/op")
	}
}

// BenchmarkFirstFrame starts the game with sound and muted, in turns, so that both meet the same machine.
func BenchmarkFirstFrame(b *testing.B) {
	loud, muted := ourGame(b), ourGame(b)
	muted.start = func() *ptytest.Terminal {
		return aloud(b, audiotest.NoDevice()...).play("--solo", "--seed", "1", "--mute")
	}
	for b.Loop() {
		for _, c := range []*contender{loud, muted} {
			c.restart()
			time.Sleep(150 * time.Millisecond) // for what it does after its first frame
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(loud.starts.milliseconds(50), "ms-aloud-p50")
	b.ReportMetric(muted.starts.milliseconds(50), "ms-muted-p50")
}

// BenchmarkHost is the peak memory and the load of a host with a screen and sound, over 20 s of play with three guests.
func BenchmarkHost(b *testing.B) {
	for b.Loop() {
		host, addr := aloud(b, audiotest.Listen(b).Env...).host("--autoplay", "--seed", "4")
		for range 3 {
			newMachine(b).play("--join", addr, "--headless")
		}
		percent, written := watchLoad(host, 20*time.Second)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(peakMebibytes(b, host), "MiB")
		b.ReportMetric(percent, "%core")
		b.ReportMetric(float64(written)/20/1000, "kB/s")
	}
}
