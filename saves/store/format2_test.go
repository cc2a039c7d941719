package store

import (
	"reflect"
	"testing"
	"time"

	"lanternfall/game/content"
	"lanternfall/game/play"
)

var (
	format2Hero = play.Record{
		Name: "Ada", Job: 3, XP: 900, Gold: 41, Camp: 4, Folk: content.SetOf(1, 6), Vows: content.SetOf(1, 2, 3),
		Light: 65, // for a camp, two of the folk and a win
	}
	format2Best = BestRun{
		Hero: "Ada", Job: "Rimecaller", Party: 2, Seed: 7, Difficulty: "normal", From: 1, Deepest: 15, Won: true,
		Seconds: 2411, Kills: 502, At: time.Date(2027, 1, 31, 20, 15, 0, 0, time.UTC), Vows: content.SetOf(2, 10),
	}
)

// The files are never written again: every later version must read them.
func TestFilesOfFormat2Load(t *testing.T) {
	s := Open("testdata/format2")
	if got := heroes(t, s); len(got) != 1 || !reflect.DeepEqual(got[0].Hero, format2Hero) {
		t.Errorf("got %+v", got)
	}
	if runs, err := s.BestRuns(); err != nil || len(runs) != 1 || runs[0] != format2Best {
		t.Errorf("%+v, %v", runs, err)
	}
}
