package hide

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"

	"lanternfall/game/mode/hide"
	"lanternfall/ui/internal/keys"
	"lanternfall/ui/internal/panel"
)

// advice says in one line what to do now, and with which keys.
func (h *Model) advice() (string, []key.Binding) {
	v := h.View
	ready, skip := panel.Tip("enter", "ready"), panel.Tip("enter", "skip, once only bots are left")
	if len(h.party.Members) == 1 {
		skip = panel.Tip("enter", "skip the rest")
	}
	if v.Me.Ready {
		ready, skip = panel.Tip("enter", "not ready"), panel.Tip("enter", "do not skip")
	}
	with := func(tips ...key.Binding) []key.Binding {
		return append(tips, h.env.Tip(keys.Chat, "chat"), panel.Tip("esc", "menu"), panel.Tip("?", "help"))
	}
	switch seen, elsewhere := h.watching(); {
	case v.Phase == hide.Lobby:
		return h.lobbyAdvice(), with(panel.Tip("enter", "choose"))
	case v.Phase == hide.Reveal && (v.Practice || v.Gallery):
		return h.describeHider(h.onShow()), with(panel.Tip("right", "next doll"), h.env.SaveTip("save picture"), ready)
	case v.Phase == hide.Reveal:
		return h.describeHider(h.onShow()), with(panel.Tip("space", "vote: best"), panel.Tip("right", "next doll"),
			h.env.SaveTip("save picture"), ready)
	case v.Phase > hide.Reveal:
		return h.scoresAdvice(), with(ready, h.env.SaveTip("save picture"))
	case elsewhere && seen.ID == v.Me.ID:
		return "This is what a hunter sees. The arrows go round your doll, near and far.",
			with(panel.Tip("space", "paint this side"), panel.Tip("tab", "next view"), ready, panel.Tip("p", "pose"))
	case elsewhere && !v.InDoll():
		return "You see through " + v.Player(seen.ID).Name + "'s eyes.", with(panel.Tip("tab", "next view"), skip)
	case elsewhere:
		return "You see through " + v.Player(seen.ID).Name + "'s eyes.", with(panel.Tip("tab", "next view"))
	case v.InDoll() && v.Phase == hide.Hunt:
		return h.huntedAdvice(),
			with(h.whistleTip(), h.decoyTip(), panel.Tip("tab", "watch"), panel.Tip("space", "paint"),
				panel.Tip("p", "pose"))
	case v.InDoll():
		return h.hidingAdvice(), with(panel.Tip("space", "paint"), panel.Tip("p", "pose"), panel.Tip("tab", "preview"),
			ready, h.decoyTip(), panel.Tip("x", "spin"), panel.Tip("r", "climb"))
	case v.Hunting() && v.Me.Shots == 0:
		return "You are out of shots. Watch the rest of the hunt.", with(panel.Tip("tab", "watch"), skip)
	case v.Hunting() && v.Practice:
		return "Shoot the dolls with Space or a click. Enter ends the practice.",
			with(panel.Tip("space", "shoot"), panel.Tip("r", "look up"), panel.Tip("f", "down"), ready)
	case v.Hunting():
		return "Find the painted dolls. Arrows walk, and Space or a click shoots.", with(panel.Tip("space", "shoot"),
			panel.Tip("r", "look up"), panel.Tip("f", "down"), panel.Tip(",", "left"), panel.Tip(".", "right"))
	case v.Me.Hunts && v.Me.Ready:
		return "The hunt begins as soon as the others are hidden.", with(ready)
	case v.Me.Hunts:
		return "You hunt next. Walk with the arrows, and learn the room while it is empty.",
			with(ready, panel.Tip("r", "look up"), panel.Tip("f", "down"))
	case v.Me.FoundBy != 0:
		return "You were found. Roam unseen, or press Tab to see through a hunter's eyes.",
			with(panel.Tip("tab", "watch"), skip)
	case v.Gallery:
		return "You look on as a moth. Fly about unseen, or see through the Curator's eyes.",
			with(panel.Tip("tab", "watch"))
	default:
		return "You play from the next round. Until then roam unseen, or watch with Tab.",
			with(panel.Tip("tab", "watch"))
	}
}

func (h *Model) whistleTip() key.Binding {
	tip := panel.Tip("!", "taunt: more points up close")
	if wait := h.View.WhistleIn; wait > 0 {
		tip = panel.Tip("!", fmt.Sprintf("taunt in %d s", wait.Seconds()))
	}
	tip.SetEnabled(!h.View.Gallery)
	return tip
}

func (h *Model) decoyTip() key.Binding {
	tip := panel.Tip("y", "leave a decoy")
	tip.SetEnabled(h.View.Me.Decoy == hide.DecoyInHand && len(h.View.Own.Dots) > 0)
	return tip
}

func (h *Model) hidingAdvice() string {
	switch v := h.View; {
	case v.Me.Ready:
		return "You are ready. The hunt begins when everyone is."
	case len(v.Own.Dots) == 0 && v.Gallery:
		return "Fool the Curator for a rare prize! Walk to a wall, and press Space to paint."
	case len(v.Own.Dots) == 0:
		return "Hide! Walk up to a wall with the arrows, then press Space to paint yourself."
	default:
		return "Tab shows you as a hunter will see you. Press Enter when you are ready."
	}
}

// watched reports whether a hunter who is near has the player's doll in view.
func (h *Model) watched() bool {
	const near = 6
	v := h.View
	return slices.ContainsFunc(v.Lookouts, func(l hide.Lookout) bool {
		return l.Eye.Minus(v.Body.Doll.Middle()).Length() < near && v.Scene.Shows(l.Camera, v.Body.Doll)
	})
}

func (h *Model) huntedAdvice() string {
	if h.View.Gallery {
		return "Keep still until the Curator has gone. Dolls whistle, so trust your paint."
	}
	if h.watched() {
		return "A hunter is looking right at you. Hold still: every second scores."
	}
	return "Keep still, or creep. You score while a hunter looks and does not see."
}

func (h *Model) describeHider(c hide.Contestant) string {
	v := h.View
	if c.ID == 0 {
		return "Nobody was left to find."
	}
	hiders := h.hiders()
	text := fmt.Sprintf("%d of %d: %s was never found.", slices.Index(hiders, c)+1, len(hiders), c.Name)
	if c.FoundBy != 0 {
		text = fmt.Sprintf("%d of %d: %s lasted %s.",
			slices.Index(hiders, c)+1, len(hiders), c.Name, clockFace(c.Lasted))
	}
	switch {
	case v.Gallery && c.Hidden():
		return text + " A rare prize waits outside."
	case v.Gallery:
		return text + " The Curator shows them out."
	case c.ID == v.Me.ID:
		return text + " This is your own doll."
	case v.Practice:
		return text
	case c.ID == v.Me.Vote:
		return text + " √ It has your vote."
	default:
		return text + " The best disguise? Space votes for it."
	}
}

func (h *Model) lobbyAdvice() string {
	if !h.party.Host && len(h.party.Members) > 0 {
		return "Waiting for " + h.party.Members[0].Name + " to start. Press ? to learn how it is played."
	}
	return h.lobby.Current().About
}

func (h *Model) scoresAdvice() string {
	v, next := h.View, "for the next round"
	if v.Phase == hide.Podium && v.FromCamp {
		next = "to go back to " + h.party.View.Title()
	} else if v.Phase == hide.Podium {
		next = "to go back to the lobby"
	}
	if v.Me.Ready {
		return "Waiting for the others."
	}
	return "Press Enter " + next + "."
}
