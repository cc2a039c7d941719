package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/term"

	"lanternfall/assets"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/game/sim"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/app"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/live"
)

type packCommand struct {
	New   packNewCommand   `cmd:"" help:"Write a small pack to start from."`
	Check packCheckCommand `cmd:"" help:"Name each mistake in a pack, and have bots play it."`
	Try   packTryCommand   `cmd:"" help:"Play one file of a pack, and again whenever it is saved."`
}

type packNewCommand struct {
	Folder string `arg:"" name:"DIR" type:"path" help:"A folder that is new or empty."`
}

func (n *packNewCommand) Run() error {
	if entries, _ := os.ReadDir(n.Folder); len(entries) > 0 {
		return fmt.Errorf("%s has files in it already; name a new folder", n.Folder)
	}
	starter, _ := fs.Sub(assets.Files(), "starter") // the name is valid
	if err := os.CopyFS(n.Folder, starter); err != nil {
		return err
	}
	fmt.Printf("%s has a room, a stage and some prompts, with comments that say how they work.\n"+
		"Change them, and then use pack try on a file, pack check on the folder, and --pack to play.\n", n.Folder)
	return nil
}

type packCheckCommand struct {
	Folder string `arg:"" name:"DIR" type:"path" help:"The pack's folder."`
}

func (k *packCheckCommand) Run(c *commands) (failure error) {
	addon, err := disk.ReadPack(k.Folder)
	if err != nil {
		return fmt.Errorf("%s: %w", k.Folder, err)
	}
	for _, f := range addon.Files {
		said, err := sim.Walk(c.pack, f)
		if said = f.Name + ": ok, " + said; err != nil {
			said, failure = f.Name+":"+strings.TrimPrefix(err.Error(), f.Name+":"), errReported
		}
		fmt.Println(play.Clean(said, 2*longestError))
	}
	return failure
}

// addPacks puts in play those that were named, and then those that the player keeps.
// One that is kept and cannot be played is left out, and it returns why.
func (c *commands) addPacks(named []string, kept []string) (warnings []string, err error) {
	for i, folder := range slices.Concat(named, kept) {
		addon, err := disk.ReadPack(folder)
		if err == nil && slices.ContainsFunc(c.pack.Addons, addon.Equal) {
			continue
		}
		var more *pack.Pack
		if err == nil {
			more, err = c.pack.With(append(slices.Clip(c.pack.Addons), addon)...)
		}
		switch {
		case err == nil:
			c.pack = more
		case i < len(named):
			return nil, fmt.Errorf("the pack %s: %w", folder, err)
		default:
			warnings = append(warnings,
				play.Clean(fmt.Sprintf("The pack %s is left out: %v", folder, err), longestError))
		}
	}
	return warnings, nil
}

type packTryCommand struct {
	File string `arg:"" name:"FILE" type:"path" help:"A room, a stage or a list of prompts."`
	Look string `placeholder:"LOOK" enum:"${looks}," default:"" help:"One of ${looks}."`
}

func (t *packTryCommand) read() (pack.File, error) {
	return pack.ReadFile(os.DirFS(filepath.Dir(t.File)), filepath.Base(t.File))
}

// Run plays with a hero and a store of its own, so that nothing of the player's is changed.
func (t *packTryCommand) Run(ctx context.Context, c *commands) error {
	file, err := t.read()
	if err == nil {
		_, err = c.pack.OnTrial(file)
	}
	switch {
	case err != nil:
		return err
	case !term.IsTerminal(os.Stdout.Fd()) || !term.IsTerminal(os.Stdin.Fd()):
		return errors.New("pack try needs a terminal; pack check needs none")
	}
	config, closeLog, err := c.localConfig()
	if err != nil {
		return err
	}
	defer closeLog()
	scratch, err := os.MkdirTemp("", "lanternfall-try-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears what is left
	config.Store, config.Look, config.Settings.Hints = store.Open(scratch), t.Look, false
	trials := make(chan app.Trial)
	config.Trials = trials
	watching, stop := context.WithCancel(ctx)
	defer stop()
	go t.watch(watching, trials, func(f pack.File) app.Trial { return trialOf(f, c.pack, config) })
	_, err = runLocally(ctx, config)
	return withLogPath(err, config.LogPath)
}

func trialOf(f pack.File, ours *pack.Pack, config app.Config) app.Trial {
	trial, err := ours.OnTrial(f)
	if err != nil {
		return app.Trial{Err: err}
	}
	hero := play.NewHero(config.Name, ours.Catalogue.Jobs[0])
	return app.Trial{Options: live.Options{
		Pack: trial, Mode: sim.ModeOf(f), Seed: new(uint64(1)), Slot: config.Store.Adopt(hero), Log: config.Options.Log,
	}}
}

// watch reads the file again and again, since editors save in too many ways for any notice of a change to be sure.
func (t *packTryCommand) watch(ctx context.Context, trials chan<- app.Trial, trialOf func(pack.File) app.Trial) {
	const every = 300 * time.Millisecond
	var last pack.File
	for looks := time.Tick(every); ; {
		if file, err := t.read(); err == nil && file != last && file.Text != "" {
			last = file
			select {
			case trials <- trialOf(file):
			case <-ctx.Done():
			}
		}
		select {
		case <-looks:
		case <-ctx.Done():
			return
		}
	}
}
