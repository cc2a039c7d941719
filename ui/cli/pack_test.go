//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func (m machine) newPack() string {
	folder := filepath.Join(m.TempDir(), "Ada's rooms")
	m.output("pack", "new", folder)
	return folder
}

func edit(t *testing.T, path, old, with string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(strings.Replace(string(text), old, with, 1)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestANewPackPassesItsCheckAndEachMistakeIsNamed(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	folder := m.newPack()
	if said := m.output("pack", "check", folder); strings.Count(said, ": ok, ") != 3 {
		t.Errorf("the check says:\n%s", said)
	}
	if _, stderr, status := m.run("", "pack", "new", folder); status == 0 || !strings.Contains(stderr, "already") {
		t.Errorf("it writes over a pack: %s", stderr)
	}
	edit(t, filepath.Join(folder, "back-door.room"), "gate if a", "gate if z")
	edit(t, filepath.Join(folder, "cooperage.toml"), "box slats", "box slates")
	said, _, status := m.run("", "pack", "check", folder)
	if status == 0 || !strings.Contains(said, "back-door.room:24: ") || !strings.Contains(said, "cooperage.toml:20: ") {
		t.Errorf("the check says:\n%s", said)
	}
	if _, stderr, status := m.run("", "--headless", "--pack", folder); status == 0 ||
		!strings.Contains(stderr, ".room:24") {
		t.Errorf("it is played: %s", stderr)
	}
}

func TestAGuestPlaysAndKeepsTheHostsPack(t *testing.T) {
	t.Parallel()
	host, guest := newMachine(t), newMachine(t)
	ada, addr := host.host("--pack", host.newPack(), "--mode", "hide")
	bo := guest.play("--join", addr, "--name", "Bo")
	bo.Expect(`Packs in play: Ada's rooms. Ctrl\+K keeps`)
	bo.Expect("The Cooperage")
	ada.Type("\x03")
	bo.Type("\x0b")
	bo.Expect("Kept in")
	bo.Type("\x03")
	bo.Wait()
	guest.output("--headless", "--for", "1ms", "--report", guest.reportPath())
	if packs := guest.report().Packs; !slices.Equal(packs, []string{"Ada-s-rooms"}) {
		t.Errorf("the guest then plays with %q", packs)
	}
}

func TestAFileOnTrialIsLoadedAgainWhenItIsSaved(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	room := filepath.Join(m.newPack(), "back-door.room")
	game := m.play("pack", "try", room)
	game.Pressing("d", "the room is met", game.Shows("The Back Door"))
	edit(t, room, "gate if a", "gate if z")
	game.Expect("back-door.room:24")
	edit(t, room, "gate if z", "gate if a")
	edit(t, room, "The Back Door", "The Side Door")
	game.Pressing("d", "the new room is met", game.Shows("The Side Door"))
	game.Type("\x03")
	if heroes, _ := os.ReadDir(filepath.Join(m.dir, "heroes")); game.Wait() != 0 || len(heroes) > 0 {
		t.Errorf("it leaves %v behind", heroes)
	}
}
