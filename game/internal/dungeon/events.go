package dungeon

import (
	"math"

	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/net/messenger"
)

// The execute numbers of scripts.toml. docs/protocol.md gives each one's fields.
const (
	doEnter messenger.Execute = iota + 1
	doTerrain
	doFixture
	doSpawn
	doBegin
	doRules
	doPause
	doCountdown
	doPart
	doHero
	doSeat
	doSwitch
	doBurn
	doItem
	doMove
	doRemove
	doDeny
	doTake
	doLooted
	doForget
	doShift
	doQuench
	doBlast
	doPay
)

const (
	askMove messenger.Execute = iota + 30
	askPause
	askSeat
	doPing
	doHurt
	askTrade
)

const (
	doWalk messenger.Execute = iota + 40
	doAnimate
	doThreat
	doHandOver
	doResult
	doDeath
	doSummon

	doHit messenger.Execute = 50
)

type (
	event   = messenger.Event
	eventID = messenger.EventID
	ints    = [4]int32
)

func vector(p floor.Point) messenger.Vector {
	return messenger.Vector{X: float32(p.X), Y: float32(p.Y)}
}

// tileOf reads a vector as a tile of the floor. The comparisons fail for NaN too.
func tileOf(v messenger.Vector) (p floor.Point, ok bool) {
	if v.X >= 0 && v.X < floor.Width && v.Y >= 0 && v.Y < floor.Height {
		return floor.Point{X: int(v.X), Y: int(v.Y)}, true
	}
	return p, false
}

// rotation is the turn about z from east to a direction.
func rotation(d floor.Dir) messenger.Quaternion {
	const half = math.Sqrt2 / 2
	return [...]messenger.Quaternion{{W: 1}, {Z: half, W: half}, {Z: 1}, {Z: -half, W: half}}[d%4]
}

func facingOf(q messenger.Quaternion) floor.Dir {
	for _, d := range floor.Dirs() {
		if rotation(d) == q {
			return d
		}
	}
	return floor.East
}

func flag(on bool) int32 {
	if on {
		return 1
	}
	return 0
}

// idOf reads a catalogue id. One that does not fit becomes zero, which no entry has.
func idOf[N int32 | float32](n N) content.ID {
	if n >= 1 && n <= math.MaxUint16 {
		return content.ID(n)
	}
	return 0
}
