//go:build unix

package cli

import (
	"testing"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves"
)

func TestAFlaskIsThrownInMidFightWithoutTheBag(t *testing.T) {
	t.Parallel()
	catalogue := content.BuiltIn()
	hero := play.Record{Name: "Ada", Job: catalogue.Jobs[0].ID, Camp: 1, Items: []play.RecordItem{
		{GUID: play.GUID{1}, Kind: catalogue.Items.ByName("Tin lantern").ID, Equipped: true},
		{GUID: play.GUID{2}, Kind: catalogue.Items.ByName("Frost flask").ID},
	}}
	game := newMachine(t).play("--solo", "--seed", "4", "--load", saves.EncodeHero(hero))
	game.Expect(`5 Frost flask`)
	game.Pressing("x", "an enemy is after the hero", game.Shows("[a-zA-Z]«"))
	game.Type("5")
	game.Expect("5 let fly")
	game.Type(" ")
	game.Expect(`/\d+ .*(chilled|frozen|[-=])|[1-9]\d*/60 xp`)
	if game.Shows(`Bag:|5 Frost flask`)() {
		t.Errorf("the bag opened, or the flask is still on the belt:\n%s", game.Screen())
	}
}

func TestAJoinerWithNoNameIsAskedOnceInside(t *testing.T) {
	t.Parallel()
	ada, addr := newMachine(t).host("--name", "Ada")
	guest := newMachine(t).play("--join", addr)
	guest.Expect("Pick a job")
	ada.Expect("2 here")
	guest.Type("\r")
	guest.Expect("called")
	guest.Type("Bo\r")
	ada.Expect("is now called Bo")
}
