package scene

import (
	"fmt"
	"strings"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// Describe says what is on a tile. The title is empty if the tile has not been seen.
func Describe(v *play.View, p floor.Point) (title, text string) {
	for i := range v.Enemies {
		if e := &v.Enemies[i]; e.Pos == p {
			text = fmt.Sprintf("%s Health %d of %d.", e.Species.Description, e.Health, e.MaxHealth)
			if blow := v.Me.Modifiers.Lessen(e.Species.HardestBlow(e.Power)); blow > 0 {
				text += fmt.Sprintf(" Hits you for up to %d.", blow)
			}
			return e.Species.Name, text + describeAilments(e.Ailments)
		}
	}
	for i := range v.Heroes {
		if h := &v.Heroes[i]; h.Pos == p {
			return h.Name, fmt.Sprintf("Level %d %s. Health %d of %d.%s", h.Level, h.Job.Name, h.Health, h.MaxHealth, describeAilments(h.Ailments))
		}
	}
	for _, it := range v.Items {
		if it.Pos == p {
			return it.Kind.Title(), DescribeItem(it.Kind)
		}
	}
	for _, f := range v.Fixtures {
		if title, text := describeFixture(v, f); f.Pos == p && title != "" {
			return title, text
		}
	}
	if !v.Seen.Has(p) {
		return "", ""
	}
	surface := v.Biome.Surfaces[v.Terrain.At(p)]
	return surface.Name, surface.Description
}

// DescribeItem says what an item and its affixes do.
func DescribeItem(piece content.Piece) string {
	text := piece.Description
	for _, a := range piece.Affixes {
		if a != nil {
			text += " " + a.Name + ": " + a.Description
		}
	}
	return text
}

func describeAilments(set content.Ailments) string {
	var text strings.Builder
	for _, a := range content.BuiltIn().Ailments {
		if set.Has(a) {
			text.WriteString(" " + a.Name + ": " + a.Description)
		}
	}
	return text.String()
}

func describeFixture(v *play.View, f play.Fixture) (title, text string) {
	switch {
	case f.Kind == play.Chest && f.Spent:
		return "Open chest", "Already plundered."
	case f.Kind == play.Chest:
		return "Chest", "Walk onto it. It keeps something for each hero."
	case f.Kind == play.Stairs && v.Sealed:
		return "Sealed stairs", "They open when the boss is slain."
	case f.Kind == play.Stairs:
		return "Stairs", "Stand here to call the party down."
	case f.Kind == play.Trap:
		return f.Trap.Name, f.Trap.Description + " It catches enemies too."
	case f.Kind == play.Brazier && f.Spent:
		return "Cold brazier", "Stand beside it to light it again."
	case f.Kind == play.Brazier:
		return "Brazier", "It lights the room, until something puts it out."
	case f.Kind == play.Campfire:
		return "Campfire", "Nobody can fall at a camp."
	default:
		return "", ""
	}
}
