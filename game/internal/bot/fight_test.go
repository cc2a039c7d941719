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
