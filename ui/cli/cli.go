// Package cli is the lanternfall command: its flags, its tools, and its errors.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"reflect"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"lanternfall/assets"
	"lanternfall/game/content"
	"lanternfall/game/mode/modes"
	"lanternfall/game/pack"
	"lanternfall/game/play"
	"lanternfall/net/mesh"
	"lanternfall/net/room"
	"lanternfall/ui/cli/internal/release"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/scene"
)

const (
	exitFailure = 1
	exitUsage   = 2
	// longestError keeps a pasted code, given where it does not belong, from filling the screen.
	longestError = 400
)

// errReported is a failure whose details have been printed already.
var errReported = errors.New("reported")

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	DataDir string           `help:"Keep heroes, settings and logs here." placeholder:"DIR" type:"path"`

	Play  playCommand  `cmd:"" default:"withargs" help:"Play. This is what runs when no command is named."`
	Runs  runsCommand  `cmd:"" help:"List the runs that wait."`
	Sim   simCommand   `cmd:"" help:"Let bots play on a virtual clock and network, and check the rules."`
	Guide guideCommand `cmd:"" help:"Look up jobs, items, enemies and the rest."`
	Bank  bankCommand  `cmd:"" help:"Play MP3s, or the game's music, through an AudioBank."`
	Code  codeCommand  `cmd:"" help:"Read a hero's code, or print one."`
	Doll  dollCommand  `cmd:"" help:"Draw a doll or a board."`
	Pack  packCommand  `cmd:"" help:"Make, check and try your own rooms, stages and prompts."`

	pack *pack.Pack
	art  scene.Art
}

// load reads the game's content, which is handed down from here.
func (c *commands) load() (err error) {
	if c.pack, err = pack.Load(content.BuiltIn(), assets.Files()); err == nil {
		c.art, err = scene.ReadArt(c.pack)
	}
	return err
}

// Main runs the command line, and returns the exit status.
func Main(args []string) int {
	var c commands
	if err := c.load(); err != nil {
		complain(err)
		return exitFailure
	}
	c.Sim.catalogue = c.pack.Catalogue
	parser := kong.Must(&c, kong.Name("lanternfall"),
		kong.Description("A co-op dungeon for the terminal, for friends on one LAN."),
		kong.Help(printHelp), decimalNumbers(), jobsByName(c.pack.Catalogue.Jobs), kong.Vars{
			"version": version(c.pack), "looks": strings.Join(canvas.LookNames(), ","),
			"port":  fmt.Sprint(mesh.DefaultPort),
			"modes": listOf(modes.Names(), "or"),
			"jobs":  strings.ToLower(strings.Join(c.pack.Catalogue.Jobs.Names(), ", ")),
		})
	parsed, err := parser.Parse(args)
	if err != nil {
		complain(fmt.Errorf("%w (see lanternfall --help)", err))
		return exitUsage
	}
	// Only a command that asks for a context catches signals. They end any other at once.
	ctx, stop := context.Background(), func() {}
	defer func() { stop() }()
	_ = parsed.BindToProvider(func() context.Context { // that fails only for what is no function
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		return ctx
	})
	if err := parsed.Run(&c); err != nil {
		if !errors.Is(err, errReported) {
			unlessStalled(ctx, func() { complain(err) })
		}
		return exitFailure
	}
	return 0
}

// complain prints one line, which is plain text whatever the error quotes.
func complain(err error) {
	fmt.Fprintln(os.Stderr, "lanternfall:", play.Clean(err.Error(), longestError))
}

// printHelp adds the flags for playing to the top-level help, where kong would list only the commands.
func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if selected := ctx.Selected(); selected != nil && selected != ctx.Model.DefaultCmd {
		return kong.DefaultHelpPrinter(options, ctx)
	}
	top, err := kong.Trace(ctx.Kong, nil)
	if err != nil {
		return err
	}
	top.Path = top.Path[:1]
	ctx.Model.Flags = append(ctx.Model.Flags, ctx.Model.DefaultCmd.Flags...)
	options.Compact = true
	return kong.DefaultHelpPrinter(options, top)
}

func version(p *pack.Pack) string {
	info, _ := debug.ReadBuildInfo()
	revision := p.Catalogue.Revision
	return fmt.Sprintf("lanternfall %s, protocol %d, content %d", release.Name(info), room.Protocol, revision)
}

// jobsByName lets a flag be a job, by its name in any case.
func jobsByName(jobs content.List[content.Job, *content.Job]) kong.Option {
	decode := func(ctx *kong.DecodeContext, flag reflect.Value) error {
		var name string
		if err := ctx.Scan.PopValueInto("job", &name); err != nil {
			return err
		}
		job := jobs.ByName(name)
		if job == nil {
			return fmt.Errorf("there is no job %q; pick one of %s", name,
				strings.ToLower(strings.Join(jobs.Names(), ", ")))
		}
		flag.Set(reflect.ValueOf(job))
		return nil
	}
	return kong.TypeMapper(reflect.TypeFor[*content.Job](), kong.MapperFunc(decode))
}

func indented[T any](v T) []byte {
	text, _ := json.MarshalIndent(v, "", "  ") // plain data cannot fail
	return append(text, '\n')
}
