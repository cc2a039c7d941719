package saves

import (
	"fmt"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

// unknownPart names a part of the hero that the catalogue lacks, or returns "".
func unknownPart(h play.Record, cat *content.Catalogue) string {
	if cat.Jobs.ByID(h.Job) == nil {
		return fmt.Sprint("job ", h.Job)
	}
	for id := range h.Vows.IDs() {
		if cat.Vows.ByID(id) == nil {
			return fmt.Sprint("vow ", id)
		}
	}
	for id := range h.Keepsakes.IDs() {
		if cat.Keepsakes.ByID(id) == nil {
			return fmt.Sprint("keepsake ", id)
		}
	}
	for id := range h.Folk.IDs() {
		if cat.Folk.ByID(id) == nil {
			return fmt.Sprint("folk ", id)
		}
	}
	for _, it := range h.Items {
		if cat.Items.ByID(it.Kind) == nil {
			return fmt.Sprint("item ", it.Kind)
		}
		for _, affix := range it.Affixes {
			if affix != 0 && cat.Affixes.ByID(affix) == nil {
				return fmt.Sprint("affix ", affix)
			}
		}
	}
	return ""
}

// lightOfOldHero returns what a hero of format 1 or 2 would have brought home: a lost run for having played at all,
// one more for each camp and for each of the folk, and a won run for each three vows.
func lightOfOldHero(h play.Record) content.Lumens {
	const lost, won = 10, 25
	if h.XP == 0 && h.Camp == 1 {
		return 0
	}
	camps := (h.Camp - 1) / content.FloorsPerBiome
	return content.Lumens(lost*(1+camps+h.Folk.Len()) + won*h.Vows.Len()/content.VowsPerWin)
}
