package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/charmbracelet/x/term"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/saves/store"
)

type codeCommand struct {
	Show   showCommand   `cmd:"" help:"Show the hero in a code."`
	Export exportCommand `cmd:"" help:"Print your last hero's code."`
}

// codeFlag is a code, a file's name, or - for standard input.
type codeFlag string

// wrappedAtDash is a piece of a code that would otherwise pass for a flag.
var wrappedAtDash = regexp.MustCompile(`^-[0-9A-Za-z]{3}`)

// Decode joins again a code that the shell split into words.
func (c *codeFlag) Decode(ctx *kong.DecodeContext) error {
	var words []string
	for next := ctx.Scan.Peek(); next.IsValue() || wrappedAtDash.MatchString(next.String()); next = ctx.Scan.Peek() {
		words = append(words, ctx.Scan.Pop().String())
	}
	if *c = codeFlag(strings.Join(words, " ")); *c == "" {
		return errors.New("it takes a code, a file, or - for standard input")
	}
	return nil
}

func (c codeFlag) hero() (play.Record, error) { return load(c, saves.DecodeHero, saves.DecodeHero) }

// load decodes the file that c names, or else c itself as a code.
func load[T any](c codeFlag, decode, decodeCode func([]byte) (T, error)) (none T, err error) {
	source := os.Stdin
	if c != "-" {
		file, err := os.Open(string(c))
		if err != nil {
			decoded, codeErr := decodeCode([]byte(c))
			if errors.Is(codeErr, saves.ErrNoCode) {
				codeErr = fmt.Errorf("%w; nor is it a file that can be read (%w)", codeErr, errors.Unwrap(err))
			}
			return decoded, codeErr
		}
		defer func() { _ = file.Close() }() // it was only read
		source = file
	} else if term.IsTerminal(source.Fd()) {
		fmt.Fprintln(os.Stderr, "Paste the code, then press Enter and Ctrl+D (on Windows, Ctrl+Z and Enter).")
	}
	text, err := io.ReadAll(io.LimitReader(source, saves.MaxInput+1))
	if err != nil {
		return none, err
	}
	return decode(text)
}

type showCommand struct {
	Code codeFlag `arg:"" name:"CODE|FILE|-" help:"The code, a file that holds it, or - for standard input."`
	JSON bool     `help:"Print JSON."`
}

type shownHero struct {
	Name    string         `json:"name"`
	Job     string         `json:"job"`
	Level   int            `json:"level"`
	XP      int            `json:"xp"`
	Gold    int            `json:"gold"`
	Camp    int            `json:"camp"`
	Talents []string       `json:"talents"`
	Items   []shownItem    `json:"items"`
	Folk    []string       `json:"folk"`
	Vows    []string       `json:"vows"`
	Light   content.Lumens `json:"light"`
	Lamps   []string       `json:"lamps"`
	Wears   []string       `json:"wears"`
}

type shownItem struct {
	Name     string    `json:"name"`
	Affixes  []string  `json:"affixes"`
	GUID     play.GUID `json:"guid"`
	Equipped bool      `json:"equipped"`
	title    string
}

func show(cat *content.Catalogue, hero play.Record) shownHero {
	job := cat.Jobs.ByID(hero.Job)
	shown := shownHero{
		hero.Name, job.Name, play.Level(hero.XP), hero.XP, hero.Gold, hero.Camp, []string{}, []shownItem{},
		cat.Folk.In(hero.Folk).Names(), cat.Vows.In(hero.Vows).Names(), hero.Light, cat.LampsLit(hero.Light).Names(),
		cat.Keepsakes.In(hero.Keepsakes).Names(),
	}
	for i, choice := range job.Choices {
		if hero.Picks[i] != 0 {
			shown.Talents = append(shown.Talents, choice.Talents[hero.Picks[i]-1].Name)
		}
	}
	for _, it := range hero.Items {
		piece, _ := cat.Piece(it.Kind, it.Affixes) // checked with the code
		item := shownItem{piece.Name, []string{}, it.GUID, it.Equipped, piece.Title()}
		for _, affix := range piece.Affixes {
			if affix != nil {
				item.Affixes = append(item.Affixes, affix.Name)
			}
		}
		shown.Items = append(shown.Items, item)
	}
	return shown
}

func (s *showCommand) Run(c *commands) error {
	hero, err := s.Code.hero()
	if err != nil {
		return err
	}
	shown := show(c.pack.Catalogue, hero)
	if s.JSON {
		_, err := os.Stdout.Write(indented(shown))
		return err
	}
	fmt.Printf("%s, level %d %s\n", shown.Name, shown.Level, shown.Job)
	fmt.Printf("%d xp, %d gold, deepest camp before floor %d\n", shown.XP, shown.Gold, shown.Camp)
	list := func(heading string, names []string) {
		if len(names) > 0 {
			fmt.Println(heading, strings.Join(names, ", "))
		}
	}
	list("Talents:", shown.Talents)
	list("Folk:", shown.Folk)
	list("Vows earned:", shown.Vows)
	list("Lamps lit:", shown.Lamps)
	list("Wears:", shown.Wears)
	for _, it := range shown.Items {
		if it.Equipped {
			it.title += " (equipped)"
		}
		fmt.Printf("  %s  %s\n", it.GUID, it.title)
	}
	return nil
}

type exportCommand struct {
	Hero string `placeholder:"NAME" help:"This saved hero, and not the last."`
}

func (e *exportCommand) Run(c *commands) error {
	entry, err := findHero(store.Open(c.DataDir), e.Hero)
	if err != nil {
		return err
	}
	if entry.Warning != "" {
		complain(errors.New(entry.Warning))
	}
	fmt.Println(saves.EncodeHero(entry.Hero))
	return nil
}

// findHero returns the last played hero of that name, or of any name if it is empty.
func findHero(s store.Store, name string) (store.Entry, error) {
	entries, unreadable := s.Heroes()
	var names []string
	for _, e := range entries {
		if name == "" || sameName(e.Hero.Name, name) {
			return e, nil
		}
		names = append(names, e.Hero.Name)
	}
	err := fmt.Errorf("no hero is saved in %s yet; play first", s.Path())
	if len(names) > 0 {
		slices.Sort(names)
		err = fmt.Errorf("no saved hero is called %q; there are %s", name, strings.Join(slices.Compact(names), ", "))
	}
	return store.Entry{}, errors.Join(unreadable, err)
}
