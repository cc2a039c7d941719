//go:build unix && pictures

package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
	"lanternfall/ui/internal/picture"
	"lanternfall/ui/internal/picture/picturetest"
	"lanternfall/ui/internal/ptytest"
	"lanternfall/ui/internal/reel"
)

// These make docs/pictures from the real binary. Play is in real time, so no two runs give quite the same.

func keep(t *testing.T, name string, picture image.Image) {
	t.Helper()
	var file bytes.Buffer
	if picture == nil {
		t.Fatal("no frame would do")
	}
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("../../docs/pictures", name+".png"), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// best watches a game for a while, and returns the frame that scores highest above zero.
func best(game *ptytest.Terminal, while time.Duration, score func(screen string) int) (picture image.Image) {
	highest, end := 0, time.Now().Add(while)
	over := game.When(func() bool {
		if time.Now().After(end) {
			return true
		}
		if points := score(game.Screen()); points > highest {
			highest, picture = points, game.Picture()
		}
		return false
	})
	time.Sleep(while)
	game.Type("\x0c") // a repaint, in case nothing moves
	over("the last frame")
	return picture
}

// veteran is a machine with a hero who has come down to a floor, and who needs no hints.
func veteran(t *testing.T, run play.Run, level int) machine {
	m := newMachine(t)
	m.output("--headless", "--for", "1ms", "--name", "Wren", "--job", "lamplighter")
	files := store.Open(m.dir)
	slot, settings := files.ClaimLast(func(play.Record) bool { return true }), store.DefaultSettings()
	slot.Hero.XP, slot.Hero.Camp = play.XPFor(level), play.CampBefore(run.Place.Depth).Depth
	storetest.Plant(t, slot, run)
	settings.Hints = false
	if err := files.SaveSettings(settings); err != nil {
		t.Fatal(err)
	}
	slot.Release()
	return m
}

var foeLine = regexp.MustCompile(`│ [a-zA-Z] [A-Z][a-z]`)

func foesOn(screen string) int { return len(foeLine.FindAllString(screen, -1)) }

func TestPictureOfAFight(t *testing.T) {
	t.Parallel()
	game := veteran(t, play.Run{Seed: 4, Place: play.Place{Depth: 8}}, 13).play("--autoplay", "--bots", "3")
	// The best has the most light, the four heroes, and four enemies or more.
	keep(t, "fight", best(game, 90*time.Second, func(screen string) int {
		if strings.Contains(strings.ToLower(screen), "fall") {
			return 0
		}
		vivid := game.CountCells(0, func(r, g, b uint32) bool {
			return max(r, g, b) > 120 && max(r, g, b) > 2*min(r, g, b)
		})
		lit := game.CountCells(0, func(r, g, b uint32) bool { return r+g+b > 200 })
		return (lit + 2*vivid) * min(foesOn(screen), 4) * min(strings.Count(screen, "@"), 5)
	}))
}

// TestPictureThatMoves is the one with which the README opens: the busiest of five moments that the game saves.
func TestPictureThatMoves(t *testing.T) {
	t.Parallel()
	m := veteran(t, play.Run{Seed: 2, Place: play.Place{Depth: 2}}, 4)
	game := m.playInPixels(picture.Kitty, 100, 33, "--autoplay", "--bots", "3", "--look", "pixels")
	foes := make([]int, 5)
	for take := range foes {
		for range reel.Length / time.Second {
			time.Sleep(time.Second)
			foes[take] += foesOn(game.Screen())
		}
		game.Type("\x13")
	}
	game.Type("\x03")
	game.Wait()
	films, _ := filepath.Glob(filepath.Join(m.dir, "exports", "*.gif"))
	if len(films) != len(foes) {
		t.Fatalf("it saved %v", films)
	}
	film, _ := os.ReadFile(films[slices.Index(foes, slices.Max(foes))])
	if err := os.WriteFile("../../docs/pictures/play.gif", film, 0o644); err != nil {
		t.Fatal(err)
	}
}

// vividness counts some of the pixels of a terminal's pictures that are bright, and twice those that are colourful too.
func vividness(game *ptytest.Terminal) (points int) {
	game.WithDisplay(func(d *picturetest.Display) {
		pixels, _ := d.Pixels() // one that cannot be decoded scores nothing
		for i := 0; i < len(pixels.Pix); i += 4 * 7 {
			if high, low := slices.Max(pixels.Pix[i:i+3]), slices.Min(pixels.Pix[i:i+3]); high > 80 {
				points += 1 + int(high-low)/96
			}
		}
	})
	return points
}

func TestPictureOfAFightInPixels(t *testing.T) {
	t.Parallel()
	m := veteran(t, play.Run{Seed: 4, Place: play.Place{Depth: 11}}, 17)
	game := m.playInPixels(picture.Kitty, 121, 40, "--autoplay", "--bots", "3", "--look", "pixels")
	game.InPictureFont()
	game.Resize(120, 40)
	judged := time.Now()
	keep(t, "fight-pixels", best(game, 90*time.Second, func(screen string) int {
		enemies := foesOn(screen)
		if enemies < 3 || strings.Contains(strings.ToLower(screen), "fall") ||
			time.Since(judged) < 300*time.Millisecond {
			return 0
		}
		judged = time.Now() // decoding every frame would hold the game up
		return vividness(game) * min(enemies, 5)
	}))
}

func TestPictureOfTheBoard(t *testing.T) {
	t.Parallel()
	ship, err := os.ReadFile("testdata/ship.txt")
	if err != nil {
		t.Fatal(err)
	}
	game := ptytest.Start(t, newMachine(t).command("--mode", "studio"), 80, 24)
	game.Expect("Doll studio")
	game.Type("0\x1b[200~" + string(ship) + "\x1b[201~")
	game.Expect("put down")
	game.Type(" \x7f")
	game.Expect("Drag to")
	keep(t, "board", game.Picture())
}

func TestPictureOfHideAndSeek(t *testing.T) {
	t.Parallel()
	game := newMachine(t).play("--name", "Wren", "--mode", "hide", "--autoplay",
		"--hide-for", "15s", "--hunt-for", "20s", "--style", "double")
	// The best shows a doll in its disguise, and the most detail.
	keep(t, "hide", best(game, 90*time.Second, func(screen string) int {
		if !strings.Contains(screen, "You found") && !strings.Contains(screen, "Can you spot") {
			return 0
		}
		return strings.Count(screen, "▀")
	}))
}
