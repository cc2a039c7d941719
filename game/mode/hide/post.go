package hide

import (
	"errors"
	"math"
	"slices"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/stage"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const placeEvery = tick.Second / 15

// post is what has been sent, and heard.
type post struct {
	toldAt, placedAt tick.Count
	placed           []place
	heard            map[room.PlayerID]room.Seq
}

// point is in millimetres. It is an alias, since the snapshot's fields are released as plain arrays.
type point = [3]int32

func pointOf(v stage.Vec) point {
	return point{int32(math.Round(v.X * 1000)), int32(math.Round(v.Y * 1000)), int32(math.Round(v.Z * 1000))}
}

// inBox undoes pointOf, and keeps the result between the origin and a corner.
func inBox(p point, corner stage.Vec) stage.Vec {
	metres := func(mm int32, most float64) float64 { return min(max(float64(mm)/1000, 0), most) }
	return stage.Vec{X: metres(p[0], corner.X), Y: metres(p[1], corner.Y), Z: metres(p[2], corner.Z)}
}

// place is a body in millimetres and tenths of a degree.
type place struct {
	_                           struct{} `cbor:",toarray"`
	ID                          room.PlayerID
	Doll, Feet                  point
	DollHeading, Heading, Pitch int16
	Pose                        doll.Pose
}

type status struct {
	_      struct{} `cbor:",toarray"`
	Seed   uint32
	Places []place
}

func (g *Game) placeOf(id room.PlayerID) place {
	angle := func(degrees float64) int16 { return int16(math.Round(degrees * 10)) }
	b := g.body(id)
	return place{
		ID: id, Doll: pointOf(b.Doll.At), Feet: pointOf(b.Feet),
		DollHeading: angle(b.Doll.Heading), Heading: angle(b.Heading), Pitch: angle(b.Pitch), Pose: b.Doll.Pose,
	}
}

// reach is the far corner of where feet can be.
func (g *Game) reach() stage.Vec {
	return stage.Vec{X: g.scene.Size.X, Y: stage.HighestClimb, Z: g.scene.Size.Z}
}

func (g *Game) placeOfDoll(p place) stage.Place {
	return stage.Place{
		At: inBox(p.Doll, g.reach()), Heading: float64(p.DollHeading) / 10, Pose: p.Pose % doll.CommonPoses,
	}
}

func (g *Game) places(of func(room.PlayerID) bool) (places []place) {
	for _, p := range g.Players {
		if (p.Doll != 0 || p.Hunts) && of(p.ID) {
			places = append(places, g.placeOf(p.ID))
		}
	}
	return places
}

// sendPlaces sends those that this peer writes, as they change and once a second.
func (g *Game) sendPlaces() {
	since := g.clock - g.post.placedAt
	if since < placeEvery {
		return
	}
	if places := g.places(g.steers); len(places) > 0 && (since >= tick.Second || !slices.Equal(places, g.post.placed)) {
		g.post.placedAt, g.post.placed = g.clock, places
		g.Room.SendStatus(wire.Marshal(status{Seed: g.Seed, Places: places}))
	}
}

// TakeStatus takes a member's places.
// They are ordered with nothing, so those of another round or host are only ignored.
func (g *Game) TakeStatus(s room.Status) error {
	st, err := wire.Unmarshal[status](s.Payload)
	if err != nil || len(st.Places) > MaxContestants {
		return errors.Join(errors.New("impossible places"), err)
	}
	if st.Seed != g.Seed || s.Seq <= g.post.heard[s.Sender] {
		return nil
	}
	if g.post.heard == nil {
		g.post.heard = map[room.PlayerID]room.Seq{}
	}
	g.post.heard[s.Sender] = s.Seq
	for _, p := range st.Places {
		if p.ID == s.Sender || p.ID < 0 && s.Sender == g.Room.Roster().Host() {
			g.takePlace(p)
		}
	}
	return nil
}

func (g *Game) takePlace(p place) {
	if !g.Open || g.find(p.ID) == nil {
		return
	}
	b, placed := g.body(p.ID), g.placeOfDoll(p)
	if placed != b.Doll {
		b.movedAt = g.clock
	}
	b.Body = Body{
		Doll: placed, Feet: inBox(p.Feet, g.reach()), Heading: float64(p.Heading) / 10,
		Pitch: within(float64(p.Pitch)/10, maxTilt),
	}
}

// TakePaint stores paint for this round's dolls, and drops any other round's.
func (g *Game) TakePaint(from room.PlayerID, paint mode.Paint) error {
	return g.dolls.TakePaint(from, paint)
}
