package screens

import (
	"cmp"
	"image"
	"path/filepath"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/atotto/clipboard"

	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/theme"
)

// longestCode is well over a full hero's code, however it was wrapped.
const longestCode = 4000

// openPasteBox takes a hero's code. A terminal that pastes key by key works
// too: Enter at the end of each line finds the code cut, until the last.
func (a *app) openPasteBox(use func(play.Record) error) {
	m := &menu{app: a, title: "Load a code", width: 70, tips: []tip{{"enter", "load"}}}
	code := newField("", longestCode)
	code.pasted = func(text string) {
		hero, err := saves.DecodeHero([]byte(code.text() + text))
		if err == nil {
			err = use(hero)
		}
		if err != nil {
			m.fail(err)
		}
	}
	m.entries = func() []entry {
		return []entry{{
			label: "Code", field: code, choose: func() { code.pasted("") },
			about: "Paste a hero's code here; it starts with LFHERO. No saved hero is replaced. Ctrl+U clears the line.",
		}}
	}
	a.open(m)
}

// codeScreen shows a code with nothing beside it and the mouse let go, so that it can be selected.
type codeScreen struct {
	*app
	hero    play.Record
	code    string
	message string
}

func (a *app) openCode(hero play.Record) {
	a.open(&codeScreen{app: a, hero: hero, code: saves.EncodeHero(hero)})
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
			s.commands = append(s.commands, tea.SetClipboard(s.code))
			s.message = "Sent to the terminal, which may ignore it. If it will not paste, select the code or write it to a file."
		}
	})
}

func (s *codeScreen) writeFile() {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '-'
	}, s.hero.Name)
	path, _ := filepath.Abs(s.Store.Path("codes", name+s.now().Format("-20060102-150405.txt"))) // or it stays relative
	s.message = "Written to " + path
	if err := store.WriteFile(path, []byte(s.code+"\n")); err != nil {
		s.message = sentence(err)
	}
}

func (s *codeScreen) draw() {
	c, lines := &s.canvas, strings.Split(s.code, "\n")
	c.Fill(c.Bounds(), ' ', theme.Text)
	c.Text(0, 0, s.size.X, "The code of "+describeHero(s.hero), theme.Heading)
	for i, line := range lines {
		c.Text(0, 2+i, s.size.X, line, theme.Text.Ink(theme.White))
	}
	c.Paragraph(image.Rect(0, s.size.Y-3, s.size.X, s.size.Y-1), s.message, theme.Good)
	s.drawTips(0, s.size.Y-1, s.size.X, []tip{{"c", "copy"}, {"f", "write to a file"}, {"esc", "back"}})
}
