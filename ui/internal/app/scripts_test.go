package app

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"lanternfall/ui/internal/live"
)

func TestEveryScreenCopesWithAnotherScript(t *testing.T) {
	for _, game := range []string{"", "Continue", "Doll studio", "Hide-and-seek"} {
		r := newRig(t, live.Solo, "Ada", timeless)
		r.toTitle("")
		if game != "" && game != "Continue" {
			r.choose("Paint games")
		}
		if game != "" {
			r.choose(game)
			r.finishCommands()
		}
		r.press("е")
		r.want("Your keyboard types е")
		if game == "" {
			continue
		}
		r.clock = r.clock.Add(toastTime)
		r.send(tea.KeyPressMsg{Code: 'е', Text: "е", BaseCode: 't'})
		r.want("Say:")
		r.clock = r.clock.Add(toastTime)
		r.send(tea.KeyPressMsg{Code: 'д', Text: "д", BaseCode: 'l'})
		r.want("Say: д")
	}
}
