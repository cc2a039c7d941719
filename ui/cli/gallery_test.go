//go:build unix

package cli

import (
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/input"
	"lanternfall/game/peer/peertest"
	"lanternfall/game/play"
	"lanternfall/saves/store"
	"lanternfall/saves/store/storetest"
	"lanternfall/ui/internal/ptytest"
)

func TestTwoGoThroughTheGallery(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	slot := store.Open(m.dir).Adopt(play.NewHero("Ada", content.BuiltIn().Jobs[0]))
	game := storetest.Open(t, slot, input.Open{Run: peertest.GalleryRun()})
	peertest.BringGallery(game.World())
	storetest.Keep(t, slot, game)
	slot.Release()

	ada, addr := m.host("--report", m.reportPath())
	bo := newMachine(t).play("--join", addr, "--name", "Bo")
	click(bo, "Esc later")
	click(ada, "Esc later")
	ada.Expect("Esc menu")
	ada.Type("d")
	click(ada, "Become an exhibit")
	for _, game := range []*ptytest.Terminal{ada, bo} {
		game.Expect("The Gallery . hiding")
		click(game, "Space paint")
		click(game, "e take colour")
		click(game, "f fill")
		click(game, "Esc done")
		click(game, "Enter ready")
	}
	bo.Expect("Keep still until the Curator")
	for _, game := range []*ptytest.Terminal{ada, bo} {
		game.Expect("The Gallery . the reveal")
		click(game, "Enter ready")
	}
	ada.Expect("floor 4")
	bo.Expect("floor 4")
	ada.Type("\x03")
	if ada.Wait(); m.report().Desyncs+m.report().FramesRefused > 0 {
		t.Errorf("Ada reports %+v", m.report().Report)
	}
}
