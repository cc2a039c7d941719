package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
)

// modeFlag is a mode, by its name.
type modeFlag struct{ id mode.ID }

func (m *modeFlag) UnmarshalText(text []byte) error {
	i := slices.Index(modes.Names(), string(text))
	if i < 0 {
		return fmt.Errorf("there is no mode %q; pick one of %q", text, modes.Names())
	}
	m.id = mode.ID(i)
	return nil
}

// ruleFlags set the rules of the mode that a room is opened in. Each mode names those that it reads.
type ruleFlags struct {
	Style   string        `group:"Paint games" placeholder:"STYLE" help:"To hide: auto, classic, infection, double. To draw: same, bluff, telephone."`
	Rounds  int           `group:"Paint games" placeholder:"N" help:"How many rounds make a match."`
	HideFor time.Duration `group:"Paint games" placeholder:"90s" help:"The time to hide."`
	HuntFor time.Duration `group:"Paint games" placeholder:"120s" help:"The time to hunt."`

	PaintFor time.Duration `group:"Paint games" placeholder:"90s" help:"The time to paint."`
}

func (f ruleFlags) options() mode.Options {
	return mode.Options{Style: f.Style, Rounds: f.Rounds, Times: map[string]time.Duration{
		"--hide-for": f.HideFor, "--hunt-for": f.HuntFor, "--paint-for": f.PaintFor,
	}}
}

// checkRules refuses a flag that the room's mode would not read, and rules that it cannot be played by.
func (p *playCommand) checkRules() error {
	chosen, o := modes.All[p.Mode.id], p.Rules.options()
	given := func(flag string) bool {
		return flag == "--style" && o.Style != "" || flag == "--rounds" && o.Rounds != 0 || o.Times[flag] != 0
	}
	unread := func(flag string) bool { return given(flag) && (p.Join.on || !slices.Contains(chosen.Flags, flag)) }
	for _, m := range append([]*mode.Mode{chosen}, modes.All[:]...) {
		if slices.ContainsFunc(m.Flags, unread) {
			return fmt.Errorf("%s are for whoever opens a room with --mode %s", listOf(m.Flags, "and"), m.Name)
		}
	}
	if chosen.Rules == nil {
		return nil
	}
	o.Bots = p.Bots
	_, err := chosen.Rules(o)
	return err
}

// listOf gives "a, b and c".
func listOf(items []string, and string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " " + and + " " + items[last]
}
