package screens

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/atotto/clipboard"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/theme"
)

// longestCode is well over any code, however it was wrapped.
const longestCode = 4000

func (a *app) openPasteBox(use func(play.Record) error) {
	a.askForCode("Paste a hero's code here; it starts with LFHERO. No saved hero is replaced.", func(text string) error {
		hero, err := saves.DecodeHero([]byte(text))
		if err != nil {
			return err
		}
		return use(hero)
	})
}

// askForCode opens a paste box. A terminal that pastes key by key works too:
// Enter at the end of each line finds the code cut, until the last.
func (a *app) askForCode(about string, use func(text string) error) {
	m := &menu{app: a, title: "Load a code", width: 70, tips: []tip{{"enter", "load"}}}
	code := newField("", longestCode)
	code.pasted = func(text string) {
		if err := use(code.text() + text); err != nil {
			m.fail(err)
		}
	}
	m.entries = func() []entry {
		return []entry{{
			label: "Code", field: code, choose: func() { code.pasted("") },
			about: about + " Ctrl+U clears the line.",
		}}
	}
	a.open(m)
}

// codeScreen shows a code with nothing beside it and the mouse let go, so that it can be selected.
type codeScreen struct {
	*app
	heading, name string // the second is for the file
	code          string
	message       string
}

func (a *app) openCode(hero play.Record) {
	a.open(a.heroCode(hero))
}

func (a *app) heroCode(hero play.Record) *codeScreen {
	return &codeScreen{app: a, heading: "The code of " + describeHero(hero), name: hero.Name, code: saves.EncodeHero(hero)}
}

func (s *codeScreen) press(key string, _ tea.KeyPressMsg) {
	switch key {
	case "esc", "enter":
		s.close()
	case "c":
		s.copy()
	case "f":
		s.writeFile()
	}
}

// copy says "copied" only when it has read the code back.
func (s *codeScreen) copy() {
	s.message = "Copying…"
	s.background(func() done {
		err := clipboard.WriteAll(s.code)
		back, readErr := clipboard.ReadAll()
		return func() {
			if cmp.Or(err, readErr) == nil && strings.Join(strings.Fields(back), "\n") == s.code {
				s.message = "Copied."
				return
			}
			s.copied = s.code
			s.message = "Sent to the terminal, which may ignore it. If it will not paste, select the code or write it to a file."
		}
	})
}

func (s *codeScreen) writeFile() { s.message = s.export("codes", s.name, ".txt", []byte(s.code+"\n")) }

// export writes a file into a folder of the data directory, and returns what to tell the player.
func (a *app) export(folder, name, extension string, data []byte) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, name)
	path, _ := filepath.Abs(a.Store.Path(folder, name+a.now().Format("-20060102-150405")+extension)) // or it stays relative
	if err := store.WriteFile(path, data); err != nil {
		return sentence(err)
	}
	return "Written to " + path
}

func (s *codeScreen) draw() {
	c, lines := &s.canvas, strings.Split(s.code, "\n")
	if len(lines) > s.size.Y-5 { // a doll's code is joined into longer lines, to fit
		lines = strings.Split(ansi.Hardwrap(strings.Join(lines, "-"), (s.size.X-1)/7*7, false), "\n")
	}
	c.Fill(c.Bounds(), ' ', theme.Text)
	c.Text(0, 0, s.size.X, s.heading, theme.Heading)
	for i, line := range lines {
		c.Text(0, 2+i, s.size.X, line, theme.Text.Ink(theme.White))
	}
	message := s.message
	if len(lines) > s.size.Y-5 {
		c.Fill(image.Rect(0, s.size.Y-3, s.size.X, s.size.Y), ' ', theme.Text)
		message = cmp.Or(message, "The code goes on past this window: copy it, write it to a file, or make the window larger.")
	}
	c.Paragraph(image.Rect(0, s.size.Y-3, s.size.X, s.size.Y-1), message, theme.Good)
	s.drawTips(0, s.size.Y-1, s.size.X, []tip{{"c", "copy"}, {"f", "write to a file"}, {"esc", "back"}})
}
