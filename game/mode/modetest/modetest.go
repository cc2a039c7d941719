// Package modetest sets a table for the tests of a mode.
package modetest

import (
	"math/rand/v2"

	"lanternfall/game/mode"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/play"
	"lanternfall/net/room"
)

// Alone returns the table of Ada, in a room of one.
func Alone(seed uint64) mode.Table {
	return mode.Table{
		Room: alone{}, Dice: rand.New(rand.NewPCG(seed, 0)), Name: func(room.Member) string { return "Ada" },
		Pack: packtest.BuiltIn(), Autoplay: func() bool { return false }, Tell: func(play.Cue) {},
		Rank: func(map[room.Pass]int) {},
	}
}

type alone struct{}

func (alone) Self() room.PlayerID                 { return 1 }
func (alone) Roster() room.Roster                 { return room.Roster{Members: []room.Member{{ID: 1}}} }
func (alone) Send(mode.Topic, []byte)             {}
func (alone) SendStatus([]byte)                   {}
func (alone) SendPaint(room.PlayerID, mode.Paint) {}
