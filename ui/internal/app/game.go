package app

import (
	"errors"

	tea "charm.land/bubbletea/v2"

	"lanternfall/game/mode"
	"lanternfall/game/mode/studio"
	"lanternfall/ui/internal/dialog"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/screen"
	"lanternfall/ui/internal/screens/codes"
	"lanternfall/ui/internal/screens/dungeon"
	"lanternfall/ui/internal/screens/games"
	"lanternfall/ui/internal/screens/party"
	studioscreen "lanternfall/ui/internal/screens/studio"
	"lanternfall/ui/internal/screens/title"
)

// game is a session, and the screens that last as long as it does.
type game struct {
	party   *party.Party
	dungeon *dungeon.Model
	screens map[mode.ID]screen.Model
	mode    mode.ID      // that the screens are showing
	showing screen.Model // that mode's
	moments moments
}

// studio returns its screen, which the dungeon opens too.
func (g *game) studio() *studioscreen.Model { return g.screens[studio.ID].(*studioscreen.Model) }

type (
	sessionChanged struct{ of *live.Session }
	sessionEnded   struct{ of *live.Session }
)

func (a *app) enterGame(session *live.Session) {
	p := party.New(a.env, session)
	g := &game{party: p, screens: map[mode.ID]screen.Model{}}
	for _, listed := range games.All {
		if listed.Lasts {
			g.screens[listed.Mode] = listed.Screen(a.env, p)
		}
	}
	g.dungeon = dungeon.New(a.env, p, g.studio())
	a.game = g
	a.show(g.dungeon)
	a.awaitSession(session)
}

func (a *app) playing(session *live.Session) bool {
	return a.game != nil && a.game.party.Session == session
}

// awaitSession waits for the next thing to draw, if the game is still on.
func (a *app) awaitSession(session *live.Session) {
	if !a.playing(session) {
		return
	}
	a.run(func() tea.Msg {
		select {
		case <-session.Changed():
			return sessionChanged{session}
		case <-session.Ended():
			return sessionEnded{session}
		}
	})
}

func (a *app) endSession(session *live.Session) {
	switch err := session.Err(); {
	case !a.playing(session):
	case errors.Is(err, live.ErrCrashed) || a.config.Options.OverSSH():
		a.quit(err)
	default:
		a.toTitle("")
		a.open(dialog.NewNotice(a.env, "You are out of the room", screen.Sentence(err.Error())))
	}
}

// refreshGame reads the session, and follows the room if it has moved to another game.
func (a *app) refreshGame() {
	g := a.game
	g.party.Refresh()
	a.hearIfGuest()
	if g.mode != g.party.Mode {
		g.mode = g.party.Mode
		g.party.CloseChat()
		a.closeOver(g.dungeon)
		for _, listed := range games.All {
			if listed.Mode == g.mode && listed.Lasts {
				a.open(g.screens[g.mode])
			} else if listed.Mode == g.mode {
				a.open(listed.Screen(a.env, g.party))
			}
		}
		g.showing = a.top()
	}
	a.broadcast(party.Refreshed{})
}

// leaveGame saves and says goodbye.
func (a *app) leaveGame() {
	if a.game == nil {
		return
	}
	session := a.game.party.Session
	if errors.Is(a.err, live.ErrCrashed) {
		session.Crash(a.err)
	}
	a.game, a.report = nil, new(session.Leave())
}

func (a *app) toTitle(message string) {
	wasPlaying := a.game != nil
	a.leaveGame()
	a.show(title.New(a.env, a.config.Options, a.config.Name, message))
	if wasPlaying && a.report.SaveErr != nil {
		code := codes.ShowHero(a.env, a.report.Hero)
		code.Message = "Not saved, so keep this code. " + screen.Sentence(a.report.SaveErr.Error())
		a.open(code)
	}
}
