package bot

import (
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/play"
)

// From afar it would never outdo a Mirrored healer's mending.
func TestABotClosesOnAnEliteThatTurnsItsShots(t *testing.T) {
	tinker := *content.BuiltIn().Species.ByName("Tinker")
	tinker.Elite = content.BuiltIn().Elites.ByName("Mirrored")
	for turns, want := range map[bool]play.Verb{true: play.GoTo, false: play.Attack} {
		b, _ := atChoice(true)
		b.alertFor = b.style.Reaction
		b.foes = []*play.Enemy{{ID: 9, Species: &tinker, Pos: floor.Point{X: 9, Y: 5}, Turns: turns}}
		if got := b.fight(); got == nil || got.Verb != want {
			t.Errorf("it turns shots: %v; the bot chose %v", turns, got)
		}
	}
}

// It would stand and stare, and never go back to the plates that lift the gate.
func TestABotDoesNotFightAnEnemyThatARoomsGateHasShutIn(t *testing.T) {
	gate, prize := floor.Point{X: 8, Y: 5}, floor.Point{X: 9, Y: 7}
	for tile, foes := range map[floor.Tile]int{floor.Gate: 0, floor.Ground: 1} {
		b, v := atChoice(true)
		v.Room.Drawn = content.BuiltIn().Rooms.ByName("The Drop Hammer")
		v.Room.Corner = floor.Point{X: 2, Y: 2}
		for x := v.Me.Pos.X; x <= prize.X; x++ {
			v.Terrain.Set(floor.Point{X: x, Y: 5}, floor.Ground)
		}
		v.Terrain.Set(prize.Shift(0, -1), floor.Ground)
		v.Terrain.Set(prize, floor.Ground)
		v.Terrain.Set(gate, tile)
		v.Enemies = []play.Enemy{{ID: 9, Species: content.BuiltIn().Species.ByName("Riveter"), Pos: prize}}
		b.quarry = 9
		if b.observe(v); len(b.foes) != foes || (b.quarry != 0) != (foes > 0) {
			t.Errorf("with tile %v in the way it has %d foes, and goes for %d", tile, len(b.foes), b.quarry)
		}
	}
}
