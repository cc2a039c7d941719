package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/alecthomas/kong"
	"github.com/charmbracelet/x/term"
	"golang.org/x/text/unicode/norm"

	"lanternfall/game/content"
	"lanternfall/game/mode"
	"lanternfall/game/mode/hide"
	"lanternfall/game/mode/modes"
	"lanternfall/game/play"
	"lanternfall/net/mesh"
	"lanternfall/net/room"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/app"
	"lanternfall/ui/internal/guests"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screens/rooms"
)

type playCommand struct {
	Solo   bool     `xor:"way" group:"Playing" help:"Go straight into the dungeon, alone."`
	Host   bool     `xor:"way" group:"Playing" help:"Open a room to friends, in your last run."`
	Join   joinFlag `xor:"way" group:"Playing" placeholder:"[ADDR]" help:"Join the room on this network, or the one at ADDR."`
	Mode   modeFlag `group:"Playing" placeholder:"MODE" help:"What to play: ${modes}. A joiner follows the room."`
	Daily  bool     `xor:"seed" group:"Playing" help:"Start a new run with the seed and the hero that all share today."`
	Seed   *uint64  `xor:"seed" group:"Playing" placeholder:"N" help:"Start a new run from this seed."`
	Number *int     `xor:"seed,hero,name,job" name:"run" group:"Playing" placeholder:"N" help:"Go on with this one of the runs."`
	Bots   int      `group:"Playing" placeholder:"N" help:"Bring up to 3 computer companions, or 15 to hide-and-seek."`
	Pack   []string `group:"Playing" type:"path" sep:"none" placeholder:"DIR" help:"Play with this pack too. Give it again for another."`
	Look   string   `group:"Playing" placeholder:"LOOK" enum:"${looks}," default:"" help:"One of ${looks}."`

	Name string       `xor:"name" group:"Hero" placeholder:"NAME" help:"Play your last hero of that name, or a new one."`
	Job  *content.Job `xor:"job" group:"Hero" placeholder:"JOB" help:"Play your last hero of that job, or a new one: ${jobs}."`
	New  bool         `xor:"hero" group:"Hero" help:"Make a new hero."`
	Hero string       `xor:"hero,name,job" group:"Hero" placeholder:"NAME" help:"Play this saved hero."`
	Load codeFlag     `xor:"hero,name,job" group:"Hero" placeholder:"CODE|FILE|-" help:"Play the hero in a code."`

	Rules ruleFlags `embed:""`

	Listen     string `group:"Network" placeholder:"HOST:PORT" help:"Use this address. A room's usual UDP port is ${port}."`
	NoAnnounce bool   `group:"Network" help:"Do not announce the room; friends need its address."`
	SSH        bool   `group:"Network" name:"ssh" help:"Also let friends in by ssh, on the room's port over TCP."`
	Open       bool   `group:"Network" help:"Let strangers in without a knock."`
	Passphrase string `group:"Network" placeholder:"TEXT" env:"LANTERNFALL_PASSPHRASE" help:"Let in only those who know it."`

	Sound soundFlags `embed:""`

	Autoplay bool          `group:"Unattended" help:"Let a bot play your seat."`
	Headless bool          `group:"Unattended" help:"Autoplay with no screen."`
	For      time.Duration `group:"Unattended" placeholder:"30s" help:"Leave after this long. 0 sets no limit."`
	Report   string        `group:"Unattended" placeholder:"FILE" type:"path" help:"Write this game's counts as JSON on leaving."`
}

// joinFlag takes an address only if one follows.
type joinFlag struct {
	on      bool
	address string
}

func (j *joinFlag) Decode(ctx *kong.DecodeContext) error {
	j.on = true
	if next := ctx.Scan.Peek(); next.IsValue() {
		j.address = ctx.Scan.Pop().String()
	}
	return nil
}

// Validate finds the conflicts that tags cannot express.
func (p *playCommand) Validate() error {
	switch {
	case p.Bots < 0 || p.Bots > modes.All[p.Mode.id].MostBots():
		return fmt.Errorf("--bots takes 0 to %d, or to %d with --mode hide", play.Seats-1, hide.Mode.Bots)
	case p.For < 0:
		return errors.New("--for takes a length of time, such as 30s")
	case p.Join.on && (p.Seed != nil || p.Daily || p.Number != nil || p.Bots > 0):
		return errors.New("--seed, --daily, --run and --bots are the host's to choose, so they cannot go with --join")
	case p.Join.on && len(p.Pack) > 0:
		return errors.New("a room plays with its host's packs, so --pack cannot go with --join")
	case p.SSH && !p.Host:
		return errors.New("--ssh lets friends into your own room, so it goes with --host")
	case p.Open && p.Passphrase != "":
		return errors.New("--open lets all in and a passphrase only those who know it, so choose one")
	case p.Solo && (p.Listen != "" || p.NoAnnounce || p.Open):
		return errors.New("--solo opens no socket, so it cannot go with --listen, --no-announce or --open")
	case utf8.RuneCountInString(norm.NFC.String(play.Clean(p.Name, len(p.Name)))) > play.MaxName:
		return fmt.Errorf("--name takes at most %d characters", play.MaxName)
	}
	return p.checkRules()
}

// direct reports whether the flags say what to play, so that there is no need for the title menu.
func (p *playCommand) direct() bool {
	return p.Solo || p.Host || p.Join.on || p.Headless || p.Autoplay || p.New || p.Number != nil ||
		p.Hero != "" || p.Load != "" || p.Name != "" || p.Job != nil || p.Seed != nil || p.Daily ||
		p.Mode.id != mode.Dungeon
}

func (p *playCommand) Run(ctx context.Context, c *commands) error {
	if !p.Headless && (!term.IsTerminal(os.Stdout.Fd()) || !term.IsTerminal(os.Stdin.Fd()) && p.Load != "-") {
		return errors.New("the game needs a terminal; run it in one, or add --headless to let a bot play")
	}
	config, closeLog, err := c.localConfig()
	if err != nil {
		return err
	}
	defer closeLog()
	if config.Warnings, err = c.addPacks(p.Pack, config.Disk.PackFolders()); err != nil {
		return err
	}
	config.Look, config.Sound, config.Options = p.Look, p.Sound.options(), p.options(config.Options.Log)
	config.Options.Pack, config.Options.Door = c.pack, guests.Door(config.Store, c.art)
	config.Options.Admission = live.Admission{Memory: new(config.Store), Open: p.Open}

	if p.direct() {
		if err := p.enter(ctx, &config); err != nil {
			slog.Error("not started", "cause", err)
			return err
		}
	}
	playing := ctx
	if p.For > 0 {
		var cancel context.CancelFunc
		playing, cancel = context.WithTimeout(ctx, p.For)
		defer cancel()
	}
	var report *live.Report
	if p.Headless {
		report, err = p.playUnseen(playing, config.Session, config.Warnings)
	} else {
		report, err = runLocally(playing, config)
	}
	return errors.Join(withLogPath(err, config.LogPath), p.sayGoodbye(ctx, report))
}

func (p *playCommand) options(log *slog.Logger) live.Options {
	o := live.Options{
		Mode: p.Mode.id, Seed: p.Seed, Bots: p.Bots, Autoplay: p.Autoplay || p.Headless, Log: log,
		Asked:   map[mode.ID]mode.Options{p.Mode.id: p.Rules.options()},
		Address: p.Join.address, Listen: p.Listen, Passphrase: p.Passphrase, NoAnnounce: p.NoAnnounce, SSH: p.SSH,
	}
	if p.Daily {
		o.Seed = new(play.DailySeed(time.Now()))
	}
	if p.Host {
		o.Way = live.Host
	} else if p.Join.on {
		o.Way = live.Join
	}
	return o
}

func (p *playCommand) pickHero(s store.Store, cat *content.Catalogue) (*store.Slot, error) {
	if p.Load != "" {
		hero, err := p.Load.hero()
		if err != nil {
			return nil, err
		}
		return s.Adopt(hero), nil
	}
	if p.Hero != "" {
		entry, err := findHero(s, p.Hero)
		if err != nil {
			return nil, err
		}
		return s.Claim(entry)
	}
	if p.Daily && !p.New && p.Name == "" && p.Job == nil {
		return s.Borrow(play.DailyHero(loginName(), cat, play.DailySeed(time.Now()))), nil
	}
	complainOfHeroes(s)
	fits := func(h play.Record) bool {
		return !p.New && (p.Name == "" || sameName(h.Name, p.Name)) && (p.Job == nil || h.Job == p.Job.ID)
	}
	if slot := s.ClaimLast(fits); slot != nil {
		return slot, nil
	}
	return s.Adopt(play.NewHero(cmp.Or(p.Name, loginName()), cmp.Or(p.Job, cat.Jobs[0]))), nil
}

// sameName ignores case, and how accents were typed.
func sameName(a, b string) bool { return strings.EqualFold(play.CleanName(a), play.CleanName(b)) }

// enter starts the game before the screen is taken over, so that a failure is one plain line.
// What needs an answer from the player is left in the config for the screens to ask.
func (p *playCommand) enter(ctx context.Context, config *app.Config) (err error) {
	o := &config.Options
	if waiting := waitingRuns(config.Store); p.Number != nil {
		o.Run, o.Slot, err = numberedRun(config.Store, waiting, *p.Number)
	} else {
		o.Slot, err = p.pickHero(config.Store, o.Pack.Catalogue)
	}
	if err != nil {
		return err
	}
	o.Unnamed = p.Join.on && p.Name == "" && !o.Autoplay && o.Slot.Hero.New
	if o.Way == live.Join && o.Address == "" {
		if err := o.CanSearch(); err != nil {
			return fmt.Errorf("%w; give --join an address", err)
		}
		found, err := live.Search(ctx)
		switch {
		case err != nil:
			return withLastRoom(err, config.Store.Rooms())
		case len(found) > 1 && p.Headless:
			return fmt.Errorf("there are %d rooms; name one, as in --join %s", len(found), found[0].Addr)
		case len(found) > 1:
			config.Rooms = found
			return nil
		}
		o.Address = found[0].Addr.String()
	}
	first := *o
	first.Knocking = func(host string) { fmt.Fprintln(os.Stderr, rooms.Waiting(host), "Ctrl+C gives up.") }
	config.Session, err = live.Start(ctx, first)
	if !p.Headless && (errors.Is(err, mesh.ErrNeedPassphrase) || errors.Is(err, live.ErrTooManyRuns)) {
		config.NotStarted, err = err, nil
	}
	return err
}

// withLastRoom adds to a failed search the address that last worked, since no search crosses a VPN.
func withLastRoom(err error, before []store.Room) error {
	if len(before) == 0 {
		return err
	}
	const longest = 200
	return fmt.Errorf("%w. Last time it was --join %s", err, play.Clean(before[0].Address, longest))
}

func (p *playCommand) playUnseen(ctx context.Context, session *live.Session, warnings []string) (*live.Report, error) {
	for _, warning := range append(warnings, session.Warnings()...) {
		fmt.Fprintln(os.Stderr, warning)
	}
	if addrs := session.Invitation().Addresses; p.Host {
		fmt.Println("Friends type: lanternfall --join", addrs[0])
	}
	if inv := session.Invitation(); inv.SSH != "" {
		fmt.Printf("Or: %s\nIts key: %s\n", inv.SSH, inv.Fingerprint)
	}
	select {
	case <-ctx.Done():
	case <-session.Ended():
	}
	report := session.Leave()
	if err := session.Err(); !errors.Is(err, room.ErrLeft) {
		return &report, err
	}
	return &report, nil
}

// sayGoodbye prints the hero's code, and writes the report if one was asked for.
func (p *playCommand) sayGoodbye(ctx context.Context, report *live.Report) (err error) {
	if report == nil {
		return nil
	}
	heading := report.Hero.Name + " is saved.\nThis code takes the hero to another machine (lanternfall --load):\n\n"
	if report.SaveErr != nil {
		heading, err = "", fmt.Errorf("the hero could not be saved, so keep the code above: %w", report.SaveErr)
	}
	unlessStalled(ctx, func() { fmt.Println(heading + report.SaveCode) })
	if p.Report != "" {
		err = errors.Join(err, os.WriteFile(p.Report, indented(report), 0o644))
	}
	return err
}
