package dungeon

import (
	"slices"
	"testing"
	"time"

	"lanternfall/game/aim"
	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/ui/internal/keys"
)

func TestAFlaskThatIsFoundWhileAPlaceRestsWaitsForIt(t *testing.T) {
	var flasks []play.Carried
	for _, kind := range content.BuiltIn().Items {
		if kind.Slot == content.Consumable && aim.Needed(&kind.Action) {
			flasks = append(flasks, play.Carried{Kind: content.Piece{Item: kind}})
		}
	}
	var b belt
	now, found := time.Unix(1, 0), flasks[keys.BeltSlots].Kind.Item
	b.refill(&play.Me{Bag: flasks[:keys.BeltSlots]}, now)
	later := &play.Me{Bag: flasks[1 : keys.BeltSlots+1]} // one is thrown, and another found
	b.refill(later, now)
	if slices.Contains(b.slots[:], found) {
		t.Error("it took a place at once")
	}
	b.refill(later, now.Add(restTime))
	if !slices.Contains(b.slots[:], found) {
		t.Error("it never got a place")
	}
}
