package app

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/screens/party"
	"lanternfall/ui/internal/terminal"
)

// keyState is what the root remembers of the keyboard.
type keyState struct {
	keyboard keys.Keyboard
	guard    keys.Guard
	// doubted are presses that came in a burst, and the releases among them. They wait until it is over.
	doubted []tea.Msg
	bursts  int // counts the timers that were set for that
}

// burstOver comes when no key has followed a doubted one.
type burstOver struct{ timer int }

func (a *app) takeInput(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyboardEnhancementsMsg:
		a.env.KeyReleases = msg.SupportsEventTypes()
	case tea.KeyPressMsg:
		a.keyDown(msg)
	case tea.KeyReleaseMsg:
		a.keyUp(msg)
	case burstOver:
		if msg.timer == a.input.bursts {
			a.judgeBurst()
		}
	case tea.PasteMsg:
		a.paste(msg)
	case tea.MouseMsg:
		a.mouse(msg)
	}
}

func (a *app) keyDown(event tea.KeyPressMsg) {
	in, traits := &a.input, a.top().Traits()
	typing := traits.Typing
	if !typing && !traits.BindsKeys {
		event = a.env.Keys.Latin(event)
	}
	press, ok := in.keyboard.Press(event, typing)
	if !ok || a.tooSmall() {
		return
	}
	if a.answersKnock(press) {
		// A key that is held down must not let in all who wait.
		if in.guard.Judge(press.Name, a.env.Now()) != keys.Held && !event.IsRepeat {
			a.game.party.AnswerKnock(press.Name)
		}
		return
	}
	if typing && len(in.doubted) == 0 {
		in.guard.Judge(press.Name, a.env.Now()) // so that the rest of a paste is known for one if the typing ends
		a.press(press, false)
		return
	}
	switch verdict := in.guard.Judge(press.Name, a.env.Now()); {
	case verdict == keys.Doubtful || len(in.doubted) > 0:
		in.doubted, in.bursts = append(in.doubted, press), in.bursts+1
		over := burstOver{in.bursts}
		a.run(tea.Tick(keys.BurstOver, func(time.Time) tea.Msg { return over }))
	case verdict != keys.Mashed || a.top().Traits().Nimble && in.guard.ByHand():
		a.press(press, verdict == keys.Held)
	}
}

func (a *app) answersKnock(p keys.Press) bool {
	return a.game != nil && a.game.party.AnswersKnock(p.Name)
}

func (a *app) keyUp(event tea.KeyReleaseMsg) {
	a.env.KeyReleases = true // of a terminal that was not heard to say so
	for _, release := range a.input.keyboard.Release(event) {
		if len(a.input.doubted) > 0 {
			a.input.doubted = append(a.input.doubted, release)
		} else {
			a.broadcast(release)
		}
	}
}

// judgeBurst acts on the doubted keys if a link bunched them, and drops them if they were pasted.
func (a *app) judgeBurst() {
	typed, doubted := a.input.guard.Forgive(), a.input.doubted
	a.input.doubted = nil
	if !typed {
		a.refusePaste()
	}
	for _, msg := range doubted {
		switch press, isPress := msg.(keys.Press); {
		case a.quitting:
		case !isPress:
			a.broadcast(msg)
		case typed:
			a.press(press, false)
			a.settle()
		}
	}
}

// press gives the top screen a key, unless it is the mute key, or is held down and should act only once.
func (a *app) press(p keys.Press, held bool) {
	traits, action := a.top().Traits(), a.env.Keys.Action(p.Name)
	repeats := action.Walks()
	if traits.Repeats != nil {
		repeats = traits.Repeats(p.Name)
	}
	switch {
	case !held && !p.Event.IsRepeat && !traits.BindsKeys && (!traits.Typing || p.Name != party.KeepPacksKey) &&
		a.useGameKey(p.Name):
	case traits.Typing:
		a.deliver(a.top(), p)
	// A terminal that reports releases tells a repeat from a quick tap.
	case (held && !a.env.KeyReleases || p.Event.IsRepeat) && !repeats:
	case action == keys.Mute && !traits.BindsKeys:
		a.env.Speaker.ToggleMute()
		if !a.env.Speaker.HasSpeaker() {
			a.say("There is no sound over ssh.")
		}
	case action == "" && keys.Foreign(p.Name) && !traits.BindsKeys:
		a.say("Your keyboard types " + p.Name + ". Switch to a Latin layout, or turn the IME off. " +
			"The arrows and digits work as they are.")
	default:
		a.deliver(a.top(), p)
	}
}

func (a *app) paste(msg tea.PasteMsg) {
	switch traits, text := a.top().Traits(), terminal.Pasted(msg.Content); {
	case traits.Pastes && !a.game.party.Chatting():
		a.deliver(a.top(), tea.PasteMsg{Content: text})
	case traits.Typing:
		a.deliver(a.top(), tea.PasteMsg{Content: ansi.Strip(text)})
	default:
		a.refusePaste()
	}
}

func (a *app) refusePaste() {
	a.say(`Nothing here takes text, so the paste was ignored. ` +
		`For a code, choose "Load a code" first: on the title, or under Esc, Your hero.`)
}

// mouse gives the top screen a hotspot's message, or else the event itself.
func (a *app) mouse(msg tea.MouseMsg) {
	if a.tooSmall() {
		return
	}
	m := msg.Mouse()
	spot := a.frame.HotspotAt(image.Pt(m.X, m.Y))
	_, clicked := msg.(tea.MouseClickMsg)
	_, moved := msg.(tea.MouseMotionMsg)
	press, isKey := spot.Click.(keys.Press)
	switch {
	case clicked && m.Button == tea.MouseLeft && a.answersKnock(press):
		a.game.party.AnswerKnock(press.Name)
	case clicked && m.Button == tea.MouseLeft && spot.Click != nil:
		a.deliver(a.top(), spot.Click)
		if isKey {
			a.broadcast(keys.Release{Name: press.Name})
		}
	case clicked && spot.Click != nil:
	case moved && spot.Hover != nil:
		a.deliver(a.top(), spot.Hover)
	default:
		a.deliver(a.top(), msg)
	}
}
