package sim

import (
	"cmp"
	"fmt"
	"path"
	"time"

	"lanternfall/game/mode"
	"lanternfall/game/mode/draw"
	"lanternfall/game/mode/hide"
	"lanternfall/game/pack"
	"lanternfall/game/play"
)

// ModeOf returns the one that a file of a pack is for.
func ModeOf(f pack.File) mode.ID {
	return map[pack.Kind]mode.ID{pack.StageFile: hide.ID, pack.PromptsFile: draw.ID}[pack.KindOf(path.Base(f.Name))]
}

// Walk has bots play one file of a pack, and returns what they made of it, or why they could not.
func Walk(ours *pack.Pack, f pack.File) (string, error) {
	trial, err := ours.OnTrial(f)
	if err != nil {
		return "", err
	}
	switch ModeOf(f) {
	case mode.Dungeon:
		return walkRoom(trial)
	case hide.ID:
		r := Run(Options{Pack: trial, Seed: 1, Mode: hide.ID, Players: 2})
		return "bots hid and hunted in it", r.Err
	default:
		return fmt.Sprint(len(trial.Prompts), " prompts"), nil
	}
}

func walkRoom(trial *pack.Pack) (string, error) {
	const tries, patience = 3, 4 * time.Minute
	if !trial.Catalogue.OnTrial.Puzzle() {
		return "it has no puzzle, so it comes on a boss's floor", nil
	}
	for _, party := range [...]int{1, 2, play.Seats} {
		var r Result
		for seed := uint64(1); seed <= tries && r.Err == nil && r.Rooms.Solved == 0; seed++ {
			r = Run(Options{Pack: trial, Seed: seed, Players: party, Limit: patience, Difficulty: play.Gentle})
		}
		if r.Err != nil || r.Rooms.Solved == 0 {
			return "", cmp.Or(r.Err, fmt.Errorf("a party of %d bots did not reach the prize; give it more time", party))
		}
	}
	return "parties of 1, 2 and 4 bots took its prize", nil
}
