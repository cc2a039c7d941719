package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/mode"
	"lanternfall/game/mode/modes"
	"lanternfall/game/play"
	"lanternfall/game/sim"
	"lanternfall/net/room"
)

const (
	maxRuns    = 1_000_000
	maxMinutes = 24 * 60
	maxDelay   = 400 * time.Millisecond // a round trip must stay under room.SilentAfter
)

type simCommand struct {
	Mode     modeFlag      `placeholder:"MODE" help:"What to play: ${modes}."`
	Players  int           `default:"4" help:"How many peers."`
	Job      *content.Job  `placeholder:"JOB" help:"Everyone's job, and not each in turn: ${jobs}."`
	Seed     uint64        `default:"1" help:"The first run's seed; later runs count up."`
	Runs     int           `default:"1" help:"How many runs."`
	Minutes  float64       `placeholder:"M" help:"Stop after this much game time, and not when the run ends."`
	From     int           `placeholder:"N" help:"Start new heroes at the camp before floor N."`
	Floors   int           `placeholder:"N" help:"Count leaving floor N as the win."`
	Faults   bool          `help:"Delay, cut and split the network, and kill peers."`
	Delay    time.Duration `placeholder:"75ms" help:"How long each link takes, one way. Without it, 1ms."`
	Reaction time.Duration `placeholder:"700ms" help:"How long bots take to notice things."`
	NoSkills bool          `help:"Bots use no skills or talents."`
	Relics   play.Picking  `placeholder:"HOW" help:"How bots pick relics: suited, random or none."`
	Vows     []content.ID  `placeholder:"ID" help:"Swear the party to these vows, such as 1,2,5."`
	Gentle   bool          `help:"Play at the gentle difficulty."`
	Heedless bool          `help:"Bots only dodge red and attack."`
	Boss     int           `placeholder:"N" help:"Play only the fight with the boss of biome N."`
	Gallery  bool          `help:"Make the Gallery the only event."`
	Verbose  bool          `help:"Print every peer's log to standard error."`
	JSON     bool          `help:"Print JSON."`

	catalogue *content.Catalogue
}

func (s *simCommand) Validate() error {
	switch {
	case s.Players < 1 || s.Players > room.MaxMembers:
		return fmt.Errorf("--players takes 1 to %d", room.MaxMembers)
	case s.Runs < 1 || s.Runs > maxRuns:
		return fmt.Errorf("--runs takes 1 to %d", maxRuns)
	case !(s.Minutes >= 0 && s.Minutes <= maxMinutes):
		return fmt.Errorf("--minutes takes 0 to %d", maxMinutes)
	case s.From < 0 || s.From > play.MaxDepth:
		return fmt.Errorf("--from takes 1 to %d", play.MaxDepth)
	case s.Boss < 0 || s.Boss > len(s.catalogue.Biomes):
		return fmt.Errorf("--boss takes 1 to %d", len(s.catalogue.Biomes))
	case s.Delay < 0 || s.Delay > maxDelay:
		return fmt.Errorf("--delay takes 0 to %v", maxDelay)
	case s.Floors < 0 || s.Reaction < 0:
		return errors.New("--floors and --reaction cannot be negative")
	case slices.ContainsFunc(s.Vows, func(id content.ID) bool { return s.catalogue.Vows.ByID(id) == nil }):
		return fmt.Errorf("--vows takes ids from 1 to %d", len(s.catalogue.Vows))
	}
	return nil
}

func (s *simCommand) Run(c *commands) error {
	o := sim.Options{
		Pack: c.pack, Mode: s.Mode.id, Seed: s.Seed, Players: s.Players, Job: s.Job,
		From: s.From, Floors: s.Floors, Faults: s.Faults,
		Limit:    time.Duration(s.Minutes * float64(time.Minute)),
		Reaction: s.Reaction, NoSkills: s.NoSkills, Heedless: s.Heedless, Boss: s.Boss,
		Relics: s.Relics, Vows: content.SetOf(s.Vows...), Delay: s.Delay, Gallery: s.Gallery,
	}
	if s.Gentle {
		o.Difficulty = play.Gentle
	}
	if s.Verbose {
		o.Log = slog.NewTextHandler(os.Stderr, nil)
	}
	summary := sim.Sweep(o, s.Runs)
	for _, failure := range summary.Failures {
		fmt.Fprintf(os.Stderr, "seed %d failed: %v\n  replay: %s\n", failure.Seed, failure.Err, s.replay(failure.Seed))
	}
	if s.JSON {
		fmt.Printf("%s", indented(summary))
	} else {
		fmt.Printf("%d runs, %d failed, %d won, a median of %.1f game minutes, digest %s\n",
			summary.Runs, len(summary.Failed), summary.Wins, summary.GameMinutes, summary.Digest)
		if m := summary.WinMinutes; m != nil && s.Minutes == 0 {
			fmt.Printf("wins took %.1f to %.1f minutes, with a median of %.1f\n", m[0], m[2], m[1])
		}
		if summary.Wipes+summary.Endings > 0 {
			fmt.Printf("%8d wipes, and %d endings\n", summary.Wipes, summary.Endings)
		}
		if summary.AllWipes > 0 {
			fmt.Printf("%8d of %d wicks burnt on floors with no boss\n", summary.FloorWipes, summary.AllWipes)
		}
		if summary.Rooms.Met > 0 {
			fmt.Printf("%8d of %d rooms solved\n", summary.Rooms.Solved, summary.Rooms.Met)
		}
		if summary.Galleries > 0 {
			fmt.Printf("%8d visits to the Gallery\n", summary.Galleries)
		}
		for _, b := range summary.Bosses {
			fmt.Printf("%8d of %d beat %s, in a median of %.0f s\n", b.Won, b.Met, b.Boss, b.Seconds)
		}
		for _, depth := range slices.Sorted(maps.Keys(summary.LostOn)) {
			fmt.Printf("%8d lost on floor %d\n", summary.LostOn[depth], depth)
		}
		if modes.All[o.Mode].SimRules != nil {
			fmt.Printf("%8d rounds scored\n", summary.Rounds)
		}
		for _, fault := range slices.Sorted(maps.Keys(summary.Faults)) {
			fmt.Printf("%8d %s\n", summary.Faults[fault], fault)
		}
	}
	if len(summary.Failed) > 0 {
		return errReported
	}
	return nil
}

// replay returns the command that plays one seed again.
func (s *simCommand) replay(seed uint64) string {
	words := []string{fmt.Sprintf("lanternfall sim --verbose --seed %d --players %d", seed, s.Players)}
	add := func(when bool, flag string) {
		if when {
			words = append(words, flag)
		}
	}
	if s.Job != nil {
		add(true, "--job "+strings.ToLower(s.Job.Name))
	}
	add(s.Mode.id != mode.Dungeon, "--mode "+modes.All[s.Mode.id].Name)
	add(s.Minutes > 0, fmt.Sprint("--minutes ", s.Minutes))
	add(s.From > 0, fmt.Sprint("--from ", s.From))
	add(s.Floors > 0, fmt.Sprint("--floors ", s.Floors))
	add(s.Boss > 0, fmt.Sprint("--boss ", s.Boss))
	add(s.Gallery, "--gallery")
	add(s.Gentle, "--gentle")
	add(s.Heedless, "--heedless")
	add(s.Faults, "--faults")
	add(s.Delay > 0, fmt.Sprint("--delay ", s.Delay))
	add(s.Reaction > 0, fmt.Sprint("--reaction ", s.Reaction))
	add(s.NoSkills, "--no-skills")
	add(s.Relics != play.PickSuited, "--relics "+s.Relics.String())
	for _, vow := range s.Vows {
		add(true, fmt.Sprint("--vows ", vow))
	}
	return strings.Join(words, " ")
}
