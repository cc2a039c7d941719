package hide

import (
	"cmp"

	"lanternfall/game/stage"
)

// Eyes is how well a player sees a stage. In the zero value nothing is known, or nothing is limited.
type Eyes struct {
	_         struct{} `cbor:",toarray"`
	Look      stage.Look
	Sharpness stage.Sharpness
}

func (e Eyes) valid() bool { return e.Look < stage.Looks && e.Sharpness.Valid() }

// poorer returns what both can see.
func (e Eyes) poorer(o Eyes) Eyes {
	return Eyes{
		Look:      max(e.Look, o.Look),
		Sharpness: min(cmp.Or(e.Sharpness, o.Sharpness), cmp.Or(o.Sharpness, e.Sharpness)),
	}
}

// fairEyes are the best that the rules allow. By default those are the poorest in the room.
func (m *match) fairEyes() (fair Eyes) {
	for _, p := range m.Players {
		if !p.Gone {
			fair = fair.poorer(p.Eyes)
		}
	}
	rules := m.rules()
	fair.Sharpness = cmp.Or(rules.Cap, fair.Sharpness, stage.LeastSharpness)
	switch {
	case rules.OneLook:
		fair.Look = rules.Look
	case rules.Cap == stage.FullSharpness:
		fair.Look = stage.TrueColour
	}
	return fair
}

// settling reports whether the match's Eyes may still change. From its first hunt on they hold, so its scores add up.
func (m *match) settling() bool {
	return m.Open && (m.Phase == Lobby || m.Phase == Hiding && m.Round == 1)
}
