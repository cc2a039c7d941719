package saves

import (
	"fmt"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

// Format 1 holds what v0.1.0 knows, and never more: that build takes a save
// with anything else in it for a damaged one, but leaves a later format alone.
const (
	lastJobOfFormat1   content.ID = 6
	lastItemOfFormat1  content.ID = 140
	lastAffixOfFormat1 content.ID = 16
)

// HeroFormat returns the format in which EncodeHero writes a hero: the earliest that can hold it.
func HeroFormat(h play.Record) int {
	later := func(it play.RecordItem) bool {
		return it.Kind > lastItemOfFormat1 || slices.Max(it.Affixes[:]) > lastAffixOfFormat1
	}
	if h.Job > lastJobOfFormat1 || h.Folk|h.Vows != 0 || slices.ContainsFunc(h.Items, later) {
		return 2
	}
	return 1
}

// unknownPart names a job, item, affix or one of the folk of the hero that the catalogue lacks, or returns "".
func unknownPart(h play.Record, cat *content.Catalogue) string {
	if cat.Jobs.ByID(h.Job) == nil {
		return fmt.Sprint("job ", h.Job)
	}
	for id := range h.Vows.IDs() {
		if cat.Vows.ByID(id) == nil {
			return fmt.Sprint("vow ", id)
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
