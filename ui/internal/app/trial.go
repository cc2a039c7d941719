package app

import (
	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/live"
)

// Trial is a game with a file that is being written, or what is wrong with the file now.
type Trial struct {
	Options live.Options
	Err     error
}

func (a *app) awaitTrial() {
	if trials, life := a.config.Trials, a.env.Life; trials != nil {
		a.run(func() tea.Msg {
			select {
			case trial := <-trials:
				return trial
			case <-life.Done():
				return nil
			}
		})
	}
}

// beginTrial takes the place of any game. After a mistake, the last one goes on.
func (a *app) beginTrial(t Trial) {
	var session *live.Session
	if t.Err == nil {
		a.toTitle("")
		session, t.Err = live.Start(a.env.Life, t.Options)
	}
	if t.Err != nil {
		a.open(dialog.NewNotice(a.env, "The file has a mistake", t.Err.Error()))
	} else {
		a.enterGame(session)
		a.say("Loaded. Save the file, and it is loaded again.")
	}
	a.awaitTrial()
}
