//go:build unix

package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lanternfall/game/board"
	"lanternfall/ui/internal/ptytest"
)

// At 120 columns, one friend's doll is drawn from here on.
const friendsColumn = 97

// The inks are left of this column.
const toolsEnd = 20

func isRed(r, g, b uint32) bool { return r > 100 && r > 4*g && r > 4*b }

func twoPainters(m machine) (painter, watcher *ptytest.Terminal) {
	watcher = newMachine(m.TB).play("--host", "--listen", "127.0.0.1:0", "--mode", "studio")
	watcher.Expect("Doll studio")
	watcher.Type("o")
	addr := watcher.Expect(`--join (127\S+)\s`)[1]
	click(watcher, "Esc back")
	painter = m.play("--join", addr, "--name", "Bo")
	painter.Expect("Doll studio")
	watcher.Expect(`Bo joins`)
	if n := watcher.CountCells(friendsColumn, isRed); n > 0 {
		m.Fatalf("%d cells are red before any paint", n)
	}
	return painter, watcher
}

func seesRed(watcher *ptytest.Terminal, cells int) func() bool {
	return func() bool { return watcher.CountCells(friendsColumn, isRed) >= cells }
}

// drag is a stroke down the chest, as a terminal reports it.
const drag = "\x1b[<0;58;13M\x1b[<32;58;16M\x1b[<32;58;21M\x1b[<0;58;21m"

func TestPaintByMouseShowsOnAFriendsScreen(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	painter, watcher := twoPainters(m)
	painter.Type(drag)
	watcher.Until("a red stripe", seesRed(watcher, 4))

	// The host keeps the doll of one who leaves, and the painter has it saved.
	painter.Type("\x03")
	painter.Wait()
	watcher.Expect(`Bo \(away\)`)
	files, _ := filepath.Glob(filepath.Join(m.dir, "heroes", "*", "*.dots"))
	picture := filepath.Join(m.dir, "doll.png")
	m.output("doll", "render", files[0], "--png", picture)
	png, _ := os.ReadFile(picture)
	text := m.output("doll", "render", files[0], "--look", "mono")
	if !seesRed(watcher, 4)() || !strings.Contains(text, "@@") || !strings.HasPrefix(string(png), "\x89PNG") {
		t.Fatalf("the saved doll is:\n%s", text)
	}
	_, stderr, status := m.run("", "doll", "render", picture)
	if status == 0 || !strings.Contains(stderr, "not a .dots file") {
		t.Errorf("a PNG for a doll: %s", stderr)
	}
}

func TestPaintByKeyboardShowsOnAFriendsScreen(t *testing.T) {
	t.Parallel()
	painter, watcher := twoPainters(newMachine(t))
	painter.Type(" ")
	painter.Expect("pen up")
	painter.Type(strings.Repeat("\x1b[A", 14))
	watcher.Until("a red stripe", seesRed(watcher, 4))

	click(watcher, "Esc menu")
	click(watcher, "Take everyone to town")
	painter.Expect("Tallowgate")
}

func TestPastedArtKeepsItsColours(t *testing.T) {
	t.Parallel()
	painter, watcher := twoPainters(newMachine(t))
	painter.Type("0")
	watcher.Type("0")
	paste(painter, "\x1b[38;2;200;0;0m██\x1b[2J\x1b]0;title\a██\x1b[m")
	painter.Expect("put down")
	painter.Type(" ")
	watcher.Until("four red cells", func() bool { return watcher.CountCells(toolsEnd, isRed) == 4 })
}

func BenchmarkStrokeToFriend(b *testing.B) {
	painter, watcher := twoPainters(newMachine(b))
	var took timings
	for i := 0; b.Loop(); i++ {
		time.Sleep(130*time.Millisecond + time.Duration(i*7%33)*time.Millisecond)
		began := time.Now()
		painter.Type(drag)
		took = append(took, watcher.Until("the stroke", seesRed(watcher, 4)).Sub(began))
		painter.Type("u")
		watcher.Until("the undo", func() bool { return !seesRed(watcher, 1)() })
	}
	took.report(b)
}

// BenchmarkFloodToFriend is from the key that fills a whole board to its last cell on a friend's screen.
func BenchmarkFloodToFriend(b *testing.B) {
	painter, watcher := twoPainters(newMachine(b))
	painter.Type("0\t\t\t\t")
	watcher.Type("0")
	painter.Expect("Colour: red")
	watcher.Expect("The board")
	const cells = board.Width*board.Height - 1 // but for the cursor's
	var took timings
	for b.Loop() {
		time.Sleep(500 * time.Millisecond)
		began := time.Now()
		painter.Type("f")
		flooded := watcher.Until("the flood", func() bool { return watcher.CountCells(toolsEnd, isRed) >= cells })
		took = append(took, flooded.Sub(began))
		painter.Type("u")
		watcher.Until("the undo", func() bool { return watcher.CountCells(toolsEnd, isRed) == 0 })
	}
	took.report(b)
}

// BenchmarkPainters is ten real peers whose bots each lay 30 dots a second, with undo.
func BenchmarkPainters(b *testing.B) {
	const length = 48 * time.Second
	for b.Loop() {
		machines := []machine{newMachine(b)}
		host, addr := headlessHost(machines[0], "--listen", "127.0.0.1:0", "--mode", "studio", "--for", length.String())
		peers := []*exec.Cmd{host}
		for i := 1; i < 10; i++ {
			m := newMachine(b)
			machines = append(machines, m)
			peers = append(peers,
				m.command("--join", addr, "--headless", "--for", length.String(), "--report", m.reportPath()))
			if err := peers[i].Start(); err != nil {
				b.Fatal(err)
			}
		}
		payload, wire, dots := 0, 0, 0
		for i, m := range machines {
			_ = peers[i].Wait()
			r := m.report()
			payload, wire, dots = payload+r.PayloadBytes, wire+r.WireBytes, dots+r.DotsApplied
		}
		b.ReportMetric(0, "ns/op")
		for unit, total := range map[string]int{"payload-B": payload, "wire-B": wire, "dots-each": dots / (10 * 9)} {
			b.ReportMetric(float64(total)/length.Seconds(), fmt.Sprint(unit, "/s"))
		}
	}
}
