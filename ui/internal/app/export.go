package app

import (
	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/codes"
)

// exported says what came of an export.
type exported string

// export outlasts the screen that asked for it, and the program waits for it before it ends.
func (a *app) export(e screen.Export) {
	if !a.env.Disk.IsHere() {
		a.say("There are no files over ssh. A friend can save it for you.")
		return
	}
	to, at, said := a.env.Disk, a.env.Now(), make(chan exported, 1)
	a.say("Writing the file…")
	a.exports.Go(func() { said <- exported(codes.Export(to, "exports", e.Name, at, e.Extension, e.Make())) })
	a.run(func() tea.Msg { return <-said })
}
