//go:build soak

package sim

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestSabotageIsCaught builds the game with one rule broken at a time, and requires the simulator to notice.
func TestSabotageIsCaught(t *testing.T) {
	for _, c := range []struct{ rule, file, old, with, caught string }{
		{
			"a record waits for its causes", "net/room/waiting.go",
			" && p.covers(e.After)", "", "refused a frame|digest check failed",
		},
		{
			"the host takes only enemies whose owner has left", "game/internal/dungeon/host_floor.go",
			"!w.owns(e) && !roster.Has(e.Facts.Owner)", "!w.owns(e) && roster.Has(w.self) && w.clock%90 == 0", "both act for enemy",
		},
		{
			"the room's record wins for a rejoiner's items", "game/internal/dungeon/host_seats.go",
			"return w.Ground.Store.Knows(it.GUID)", "return false", "is duplicated",
		},
		{
			"a result settles its hit", "game/internal/dungeon/steps_enemies.go",
			"return h.ID == play.Instance(c.Ints[0])", "return h.ID == play.Instance(c.Ints[0]) && c.sender == w.self", "counted twice",
		},
	} {
		dir := t.TempDir()
		original, _ := filepath.Abs(filepath.Join("../..", c.file))
		source, err := os.ReadFile(original)
		if err != nil || !strings.Contains(string(source), c.old) {
			t.Fatalf("%s no longer has %q: %v", c.file, c.old, err)
		}
		broken, overlay := filepath.Join(dir, "broken.go"), filepath.Join(dir, "overlay.json")
		replace, _ := json.Marshal(map[string]map[string]string{"Replace": {original: broken}})
		if err := errors.Join(os.WriteFile(broken, []byte(strings.Replace(string(source), c.old, c.with, 1)), 0o600), os.WriteFile(overlay, replace, 0o600)); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), "go", "run", "-overlay", overlay, "lanternfall", "sim", "--faults", "--minutes", "2", "--runs", "20").CombinedOutput()
		caught := regexp.MustCompile(`seed \d+ failed: .*(?:`+c.caught+`).*\n  replay: lanternfall sim`).FindAllString(string(out), -1)
		if t.Logf("%s: caught in %d of 20 seeds", c.rule, len(caught)); err == nil || len(caught) == 0 {
			t.Errorf("%s: %s", c.rule, out)
		}
	}
}
