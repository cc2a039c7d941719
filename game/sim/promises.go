package sim

import (
	"fmt"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/internal/dungeon/event"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/play"
	"lanternfall/net/messenger"
	"lanternfall/net/room"
)

// promise is an item that a player has used up, and whose effect only a host can give.
type promise struct {
	item     play.Instance
	kind     *content.Item
	epoch    room.Epoch
	treasure bool            // is still to come
	fixtures []play.Instance // that are still to be switched
}

// switches are the fixtures that each step opens or lights, and whether it leaves them spent.
var switches = map[content.Verb]map[play.FixtureKind]bool{
	"unlock": {play.LockedGate: true},
	"kindle": {play.Brazier: false},
}

func does(it *content.Item, verb content.Verb) bool {
	return slices.ContainsFunc(it.Steps, func(s content.Step) bool { return s.Do == verb })
}

// hostVerbs are the steps of consumables that only a host can carry out.
var hostVerbs = []content.Verb{"bestow", "unlock", "kindle"}

func needsHost(it *content.Item) bool {
	return slices.ContainsFunc(hostVerbs, func(verb content.Verb) bool { return does(it, verb) })
}

// notePromises sees the player's own hero make one, or a host keep one.
func (r *run) notePromises(p *player, e messenger.Event) {
	w, b := p.peer.World(), p.book()
	if used := w.Audit().Store.Find(w.SpentItem(e)); used != nil && e.Main == w.Own() {
		made := promise{item: used.ID, kind: r.Pack.Catalogue.Items.ByID(used.Kind), epoch: w.Audit().Epoch}
		for _, step := range made.kind.Steps {
			made.treasure = made.treasure || step.Do == "bestow"
			for _, f := range w.Ground.Fixtures {
				spent, switched := switches[step.Do][f.Kind]
				if switched && f.Spent != spent && floor.Within(p.hero(e.Main).Status.Pos, f.Pos, step.Amount) {
					made.fixtures = append(made.fixtures, f.ID)
				}
			}
		}
		b.promises = append(b.promises, made)
	}
	if removed, ok := event.As[event.Remove](e); ok {
		b.fail(p.checkPromise(removed.Item))
	}
	if switched, ok := event.As[event.Switch](e); ok {
		for i := range b.promises {
			b.promises[i].fixtures = slices.DeleteFunc(b.promises[i].fixtures, func(id play.Instance) bool {
				return id == switched.Fixture
			})
		}
	}
	made, ok := event.As[event.Item](e)
	if ok && made.KeptFor == w.Own() && floorgen.Treasure(r.Pack.Catalogue.Items.ByID(made.Kind)) {
		if i := slices.IndexFunc(b.promises, func(due promise) bool { return due.treasure }); i >= 0 {
			b.promises[i].treasure = false
		}
	}
}

// checkPromise runs when a host takes an item away. If it was used, its effect must have come by now.
func (p *player) checkPromise(item play.Instance) error {
	b := p.book()
	i := slices.IndexFunc(b.promises, func(made promise) bool { return made.item == item })
	if i < 0 {
		return nil
	}
	made := b.promises[i]
	b.promises = slices.Delete(b.promises, i, i+1)
	if made.treasure || len(made.fixtures) > 0 && made.epoch == p.peer.World().Audit().Epoch {
		return fmt.Errorf("it used a %s, and nothing happened", made.kind.Name)
	}
	return nil
}
