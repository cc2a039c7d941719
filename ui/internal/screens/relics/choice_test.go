package relics

import (
	"testing"

	"lanternfall/game/content"
	"lanternfall/ui/internal/panel"
)

func TestEveryRuleFitsTheTwoLinesOfItsCard(t *testing.T) {
	for _, r := range content.BuiltIn().Relics {
		if lines := panel.Wrap(choiceWidth, panel.Span{Text: r.Says("Frostbite")}); len(lines) > 2 {
			t.Errorf("%s takes %d lines", r.Name, len(lines))
		}
	}
}
