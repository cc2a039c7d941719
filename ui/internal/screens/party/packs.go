package party

import (
	"slices"
	"strings"

	"lanternfall/game/pack"
	"lanternfall/ui/internal/screen"
)

// KeepPacksKey keeps the room's packs, on any screen.
const KeepPacksKey = "ctrl+k"

func (p *Party) newPacks() []pack.Addon {
	return slices.DeleteFunc(slices.Clone(p.Addons), p.env.Disk.HasPack)
}

// describePacks names those that the room plays with, or is "".
func (p *Party) describePacks() string {
	var names []string
	for _, a := range p.Addons {
		names = append(names, a.Name)
	}
	if names == nil {
		return ""
	}
	return "Packs in play: " + strings.Join(names, ", ") + "."
}

func (p *Party) announcePacks() {
	switch text := p.describePacks(); {
	case text == "":
	case p.env.Disk.IsHere() && !p.Host && len(p.newPacks()) > 0:
		p.Note(text + " Ctrl+K keeps them.")
		p.env.Say(text + " Ctrl+K keeps them.")
	default:
		p.Note(text)
	}
}

// KeepPacks writes those that the player lacks into their data directory.
func (p *Party) KeepPacks() {
	said := "You have all of this room's packs."
	if len(p.Addons) == 0 {
		said = "This room has no packs."
	}
	for _, a := range p.newPacks() {
		folder, err := p.env.Disk.KeepPack(a)
		if said = "Kept in " + folder + ". It is in play from your next start."; err != nil {
			said = screen.Sentence(err.Error())
			break
		}
	}
	p.env.Say(said)
}
