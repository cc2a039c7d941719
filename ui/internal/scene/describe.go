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
		if e := &v.Enemies[i]; e.Covers(p) {
			text = fmt.Sprintf("%s Health %d of %d.", e.Species.Description, e.Health, e.MaxHealth)
			if blow := v.Me.Modifiers.Lessen(e.Species.HardestBlow(e.Power)); blow > 0 {
				text += fmt.Sprintf(" Hits you for up to %d.", blow)
			}
			if e.Turns {
				text += " It turns your blows now."
			}
			if e.Armoured && e.Species.Boss {
				text += " " + e.Species.Advice
			}
			if e.Shrouded {
				text += " The dark protects it now."
			}
			return e.Species.Name, text + describeAilments(e.Ailments)
		}
	}
	for i := range v.Heroes {
		if h := &v.Heroes[i]; h.Pos == p {
			return h.Name, fmt.Sprintf("Level %d %s. Health %d of %d.%s", h.Level, h.Job.Name, h.Health, h.MaxHealth, describeAilments(h.Ailments))
		}
	}
	if v.Lantern.SetDown() && v.Lantern.Pos == p {
		return describeLantern(v.Lantern)
	}
	for _, it := range v.Items {
		if it.Pos == p {
			return it.Kind.Title(), DescribeItem(it.Kind)
		}
	}
	for _, f := range v.Fixtures {
		if look := appearanceOf(v, f); f.Pos == p && look.title != "" {
			return look.title, look.text
		}
	}
	for at, station := range v.Stations() {
		if at == p {
			return stationLooks[station].title, stationLooks[station].text
		}
	}
	for _, ware := range v.Wares {
		if ware.Pos == p {
			return fmt.Sprintf("%s, %d gold", ware.Kind.Name, ware.Price), ware.Kind.Description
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
	for a := range content.BuiltIn().Each(set) {
		text.WriteString(" " + a.Name + ": " + a.Description)
	}
	return text.String()
}
