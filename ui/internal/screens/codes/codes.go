// Package codes is the screens that show a hero's or a doll's code, and that take one in.
package codes

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/ui/internal/disk"
	"lanternfall/ui/internal/menu"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/screen"
)

// longestCode is well over any code, however it was wrapped.
const longestCode = 4000

// Describe names a hero, with level and job.
func Describe(env *screen.Env, hero play.Record) string {
	job := env.Pack.Catalogue.Jobs.ByID(hero.Job)
	return fmt.Sprintf("%s, level %d %s", hero.Name, play.Level(hero.XP), job.Name)
}

// AskForHero returns a paste box for a hero's code.
func AskForHero(env *screen.Env, use func(play.Record) error) screen.Model {
	return Ask(env, "Paste a hero's code here; it starts with LFHERO. No saved hero is replaced.",
		func(text string) error {
			hero, err := saves.DecodeHero([]byte(text))
			if err != nil {
				return err
			}
			return use(hero)
		})
}

// Ask returns a paste box, which shows any error of use's. A terminal that pastes key
// by key works too: Enter at the end of each line finds the code cut, until the last.
func Ask(env *screen.Env, about string, use func(text string) error) screen.Model {
	m := &menu.Model{Env: env, Title: "Load a code", Width: 70, Tips: []key.Binding{panel.Tip("enter", "load")}}
	code := menu.NewField("", longestCode)
	code.Pasted = func(text string) { m.Fail(use(code.Text() + text)) }
	m.Entries = menu.Of(menu.Entry{
		Label: "Code", Field: code, About: about + " Ctrl+U clears the line.", Choose: func() { code.Pasted("") },
	})
	return m
}

// Export writes a file, named for its owner and the time, into a folder of the data directory.
// It returns what to tell the player.
func Export(to disk.Disk, folder, owner string, at time.Time, extension string, data []byte) string {
	name := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) {
			return r
		}
		return '-'
	}, owner)
	path, err := to.Export(folder, name+at.Format("-20060102-150405")+extension, data)
	if err != nil {
		return screen.Sentence(err.Error())
	}
	return "Written to " + path
}
