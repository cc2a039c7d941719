package dungeon

import (
	"slices"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/theme"
	"lanternfall/ui/internal/words"
)

// lookout is what the screen remembers of a floor, to tell what is new in a view.
type lookout struct {
	stage  uint32
	known  map[play.Instance]bool // items
	missed map[play.Instance]bool // prizes that the bag had no room for
	fallen [play.Seats]bool
}

// markMoments makes much of a rare find and of a rescue, and speaks up for a prize that a full bag would leave.
func (m *Model) markMoments(now time.Time) {
	v, l := m.view, &m.lookout
	arriving := l.known == nil || l.stage != v.Stage
	if arriving {
		*l = lookout{stage: v.Stage, known: map[play.Instance]bool{}, missed: map[play.Instance]bool{}}
	}
	notice := func(id play.Instance, piece content.Piece, at floor.Point, found bool) {
		if found && !l.known[id] && piece.Rarity >= content.Rare {
			ink := theme.Rarity(piece.Rarity)
			m.Scene.Celebrate(at, ink, 1+int(piece.Rarity), now)
			if piece.Rarity == content.Legendary {
				m.headline.show("A legendary find: "+piece.Title(), ink, now)
			}
		}
		l.known[id] = true
	}
	for _, it := range v.Me.Bag {
		notice(it.ID, it.Kind, v.Me.Pos, !arriving && !v.Camp)
	}
	for _, it := range v.Items {
		notice(it.ID, it.Kind, it.Pos, true)
		if isPrize(&v.Me, it) && !it.Wanted && len(v.Me.Bag) == play.BagSize && !l.missed[it.ID] {
			l.missed[it.ID] = true
			m.party.Tell(words.Warning("Your bag is full, and " +
				it.Kind.Title() + " lies here. Drop something to take it."))
		}
	}
	for _, h := range v.Heroes {
		if l.fallen[h.Seat] && !h.Fallen() {
			m.Scene.Celebrate(h.Pos, theme.Leaf, 3, now)
			m.headline.show(h.Name+" is up again!", theme.Leaf, now)
		}
		l.fallen[h.Seat] = h.Fallen()
	}
}

// isPrize reports whether an item on the ground is rare, or is kept for the hero and is no junk.
func isPrize(me *play.Me, it play.Item) bool {
	return it.Kind.Rarity >= content.Rare || it.Mine && !me.IsJunk(play.Carried{Kind: it.Kind})
}

// prizeLeft returns a sentence about a prize that going down would leave behind, or "".
func prizeLeft(v *play.View) string {
	if i := slices.IndexFunc(v.Items, func(it play.Item) bool { return isPrize(&v.Me, it) }); i >= 0 && !v.Watching() {
		return "\nYou are leaving behind: " + v.Items[i].Kind.Title() + "."
	}
	return ""
}
