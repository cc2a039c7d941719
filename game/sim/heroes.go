package sim

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"slices"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/internal/floorgen"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/tick"
)

// firstHero is new, unless there are faults: then most have much to lose, and all can live where they start.
func (r *run) firstHero(index int) play.Record {
	if index < len(r.Heroes) {
		return r.Heroes[index]
	}
	job := r.Job
	if job == nil {
		job = r.Pack.Catalogue.Jobs[index%len(r.Pack.Catalogue.Jobs)]
	}
	hero := play.NewHero(fmt.Sprint("Bot ", index+1), job)
	if r.Boss > 0 {
		return r.challenger(hero, index)
	}
	if !r.Options.Faults || r.From <= 1 && r.dice.IntN(4) == 0 {
		return hero
	}
	return r.veteran(hero, index)
}

// veteran returns the hero as it might come to the first camp of the run, with a bag that is nearly full.
func (r *run) veteran(hero play.Record, index int) play.Record {
	const levelsPerFloor, mostLevel = 2, 60
	hero.New, hero.Camp = false, play.CampBefore(max(1, r.From)).Depth
	hero.XP, hero.Gold = play.XPFor(min(levelsPerFloor*hero.Camp, mostLevel)), 300*hero.Camp
	pack := func(pass func(*content.Item) bool) {
		kind := floorgen.Loot(r.Pack.Catalogue, hero.Camp, r.dice, pass)
		guid := play.GUID{1, byte(index), byte(len(hero.Items))}
		hero.Items = append(hero.Items, play.RecordItem{GUID: guid, Kind: kind.ID, Equipped: floorgen.Gear(kind)})
	}
	for _, slot := range []content.Slot{content.RightHand, content.LeftHand, content.Worn} {
		pack(func(it *content.Item) bool { return it.Slot == slot && floorgen.Treasure(it) })
	}
	for range 11 - r.dice.IntN(3) {
		pack(floorgen.Supplies)
	}
	for _, verb := range hostVerbs {
		pack(func(it *content.Item) bool { return floorgen.Supplies(it) && does(it, verb) })
	}
	for range 3 {
		pack(func(it *content.Item) bool { return floorgen.Supplies(it) && it.Purpose == content.Heal })
	}
	return hero
}

// playElsewhere has a saved hero shop alone, at a camp of its own, which takes none of the room's time.
func (r *run) playElsewhere(p *player) error {
	const trades = 3
	game := peer.New(peer.Config{
		Pack: r.Pack, Hero: p.save.hero, Token: p.token, Entropy: r.entropy(), Log: slog.New(slog.DiscardHandler),
	})
	if err := game.Try(input.Open{Run: play.Run{Seed: r.dice.Uint64(), Place: play.CampBefore(1)}}); err != nil {
		return err
	}
	game.Apply(input.Time(tick.Length))
	v := &r.glance
	for range trades {
		game.View(v)
		if spare := slices.DeleteFunc(v.Me.Bag, func(it play.Carried) bool { return it.Equipped }); len(spare) > 0 {
			game.Apply(play.Intent{Verb: play.Trade, Object: anyOf(r.dice, spare).ID})
		}
	}
	for range trades + r.dice.IntN(2) {
		game.Apply(play.Intent{Verb: play.Trade, Object: anyOf(r.dice, v.Wares).Stall})
	}
	p.save.hero = game.Hero()
	p.account.unsavedGold, p.account.crashedGold = nil, nil // its gold is settled now
	r.Result.Faults[PlayElsewhere]++
	return nil
}

func anyOf[T any](dice *rand.Rand, from []T) T { return from[dice.IntN(len(from))] }
