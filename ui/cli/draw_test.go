//go:build unix

package cli

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/ui/internal/ptytest"
)

// trio is three friends in a match of one round, in which each has written a prompt for the board.
type trio struct {
	*testing.T
	machines [3]machine
	games    [3]*ptytest.Terminal
}

var trioNames = [3]string{"Ada", "Bo", "Cy"}

func newTrio(t *testing.T, style string) *trio {
	t.Parallel()
	all, addr := &trio{T: t}, ""
	for i, name := range trioNames {
		m := newMachine(t)
		args := []string{"--name", name, "--report", m.reportPath()}
		if all.machines[i] = m; i == 0 {
			args = append(args, "--mode", "draw", "--style", style, "--rounds", "1", "--paint-for", "5m")
			all.games[i], addr = m.host(args...)
		} else {
			all.games[i] = m.play(append(args, "--join", addr)...)
			all.games[i].Expect("Waiting for Ada")
		}
	}
	click(all.games[0], "Prompts by")
	all.games[2].Expect("Prompts by +the players")
	click(all.games[0], "Start")
	for i, game := range all.games {
		game.Expect("On the board, paint")
		write(game, "the hat of "+trioNames[i])
	}
	return all
}

func write(game *ptytest.Terminal, text string) {
	paste(game, text)
	game.Expect(text)
	game.Type("\r")
}

// paint has each sign their picture, in colour as a program might write it.
func (all *trio) paint(prompt string) {
	for i, game := range all.games {
		game.Expect("Paint " + prompt)
		paste(game, "\x1b[31m<"+trioNames[i]+"\x1b[m>")
		click(game, "Space put down")
		click(game, "Esc done")
		click(game, "Enter done")
	}
}

// moveOn waits until each sees a text, and meanwhile has them skip what they can.
func (all *trio) moveOn(to string) {
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); {
		if !slices.ContainsFunc(all.games[:], func(game *ptytest.Terminal) bool { return !game.Shows(to)() }) {
			return
		}
		for _, game := range all.games {
			heading := game.Expect(`^.*?·`)[0]
			if !game.Shows(to)() {
				game.Pressing("\r", "it is ready",
					func() bool { return !game.Shows(regexp.QuoteMeta(heading) + "(?s).*Enter move on")() })
			}
		}
	}
	all.Fatal("never happened:", to)
}

func (all *trio) finish(pictures int) {
	all.moveOn("The album")
	all.games[1].Type("c")
	for i, game := range all.games {
		game.Type("\x03")
		game.Wait()
		m := all.machines[i]
		kept, _ := filepath.Glob(filepath.Join(m.dir, "dolls", "*-by-*.dots"))
		if len(kept) != pictures || !strings.Contains(m.output("doll", "render", kept[0], "--look", "mono"), ">") {
			all.Errorf("the gallery has %v", kept)
		}
		if r := m.report(); r.DrawRounds != 1 || r.DrawScores != all.machines[0].report().DrawScores ||
			r.FramesRefused > 0 {
			all.Errorf("%s reports %+v", trioNames[i], r.Report)
		}
	}
	if albums, _ := filepath.Glob(filepath.Join(all.machines[1].dir, "exports", "Album*.png")); len(albums) != 1 {
		all.Errorf("the albums are %v", albums)
	}
}

// choose takes what the cursor starts on, which is never the player's own.
func (all *trio) choose(heading, next string) {
	for _, game := range all.games {
		game.Expect(heading)
	}
	for _, game := range all.games {
		game.Pressing("\r", "the choice is made", game.Shows("That is your answer|Will they find|"+next))
	}
}

func TestThreePaintTheSamePrompt(t *testing.T) {
	all := newTrio(t, "same")
	all.paint("the hat of ")
	all.games[2].Expect("Picture A, 1 of 3")
	all.games[2].Type("1")
	all.games[0].Expect("Cy: ha ha!")
	all.moveOn("The vote")
	all.choose("The vote", "The verdict")
	all.games[1].Expect(`The verdict(?s).*Bo: \d vote`)
	all.finish(3)
}

func TestThreeBluff(t *testing.T) {
	all := newTrio(t, "bluff")
	all.paint("the hat of ")
	for picture := range 3 {
		all.moveOn(fmt.Sprint("Picture ", picture+1, " of 3"))
		var lies [3]bool // asked of all first, since the last title ends the phase
		for i, game := range all.games {
			lies[i] = game.Expect("It is|This is your")[0] == "It is"
		}
		for i, game := range all.games {
			if lies[i] {
				write(game, "a lie of "+trioNames[i])
			}
		}
		all.choose("One title is true|Will they find", "truth is|painted")
		all.games[0].Expect(`(?s)'s lie|fooled`)
		all.games[1].Expect(`(\w+) painted "the hat of`)
	}
	all.finish(3)
}

func TestThreePlayTelephone(t *testing.T) {
	all := newTrio(t, "telephone")
	all.paint("the hat of ")
	for _, game := range all.games {
		write(game, "a word for "+game.Expect(`(?s)What is this.*<(\w+)>`)[1])
	}
	all.paint("a word for ")
	all.games[0].Expect(`(?s)Chain 1, picture 1.*It began as.*the hat of.* saw.*a word for`)
	all.moveOn("The vote")
	all.choose("The vote", "The verdict")
	all.finish(6)
}

func TestDrawFlagsThatMakeNoSenseAreRefused(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--mode draw --paint-for 1s":  "takes 5s to 10m0s",
		"--mode draw --rounds 17":     "--rounds 1 to 16",
		"--mode draw --bots 1":        "bots cannot paint",
		"--mode draw --hunt-for 20s":  "with --mode hide",
		"--mode hide --paint-for 20s": "with --mode draw",
	} {
		_, stderr, status := newMachine(t).run("", strings.Fields(args)...)
		if status == 0 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d: %s", args, status, stderr)
		}
	}
}
