package scene

import (
	"fmt"

	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// elitePlate is what an elite stands on, as a boss does on its own.
const elitePlate canvas.Colour = 0x6a5200

// pathAppearance is that of a fork's stairs, a secret door, an event or one of the folk. It reports false for any other fixture.
func pathAppearance(f play.Fixture) (look appearance, ok bool) {
	switch t, m := f.Twist, f.Meeting; {
	case t != nil:
		text := fmt.Sprintf("%s Prize: %s.", t.Description, t.Prize)
		return appearance{">" + string(t.Glyph), theme.White, 0x3858b8, fmt.Sprintf("Stairs: %s (%v)", t.Name, t.Risk), text}, true
	case f.Kind == play.SecretDoor && !f.Spent:
		return appearance{"}{", theme.Paper, 0x101018, "Cracked wall", "A draught comes through it. Walk right up to it."}, true
	case f.Kind == play.Encounter && f.Spent:
		return appearance{"? ", theme.Ash, 0, m.Name, "You have made your choice."}, true
	case f.Kind == play.Encounter:
		return appearance{"?" + string(m.Glyph), theme.White, canvas.Mix(m.Colour, 0x202060, 0.7), m.Name, "Step up to it, and see what it offers."}, true
	case f.Kind == play.Captive && f.Spent:
		return appearance{"[ ", theme.Ash, 0, "Open cage", m.Name + " has gone on to the camp."}, true
	case f.Kind == play.Captive:
		return appearance{"[&", theme.White, 0x4a3810, m.Name + ", in a cage", "Walk up to it, and they will live in your camps for good."}, true
	case f.Kind == play.Resident:
		return appearance{"&" + string(m.Glyph), m.Colour, 0x282038, m.Name, m.Description + " Walk up to talk."}, true
	default:
		return look, false
	}
}
