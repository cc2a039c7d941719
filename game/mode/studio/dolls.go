package studio

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"lanternfall/game/doll"
	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/net/room"
	"lanternfall/net/wire"
)

const (
	topicPose mode.Topic = iota // a painter's pose travels apart from the log
	topicBoard
	topicBanner
)

// Tag is what the room knows of a doll beside its log.
type Tag struct {
	ID   room.PlayerID
	Pass room.Pass
	Name string
	Pose doll.Pose
}

// isBy reports whether a member painted the doll, in this stay or an earlier one.
func (t Tag) isBy(m room.Member) bool { return t.ID > 0 && t.Pass == m.Pass }

// stand holds one doll. It has either an owner or a receiver.
type stand struct {
	Tag
	ownerID  room.PlayerID
	owner    *dotlog.Owner
	receiver *dotlog.Receiver
	// base keeps revisions rising across changes of owner.
	base int
	// quietUntil holds back its paint, or requests for it, just after a change of owner.
	quietUntil time.Duration
}

// A new owner sends its log to everyone once, after a moment in which the roster
// reaches them all. Receivers wait for that, or each would ask for a resend of its own.
const (
	heirWaits     = 500 * time.Millisecond
	receiverWaits = 2 * time.Second
)

func (s *stand) picture() (p dotlog.Picture) {
	if s.owner != nil {
		p = s.owner.Picture()
	} else {
		p = s.receiver.Picture()
	}
	p.Revision += s.base
	return p
}

// Stats counts what this peer received and resent.
type Stats struct{ DotsApplied, Resends int }

// Dolls is one peer's copy of a set of dolls, carried by the dot log. A doll is owned by its painter, and by the
// host once the painter has left. Who owns which follows from the roster, so it needs no message.
type Dolls struct {
	mode.Table
	round  uint32
	now    time.Duration
	stands []*stand
	own    easel
	post   post
	stats  Stats
	closed bool // to newcomers
}

func newDolls(table mode.Table, own []dotlog.Dot) *Dolls {
	return &Dolls{Table: table, own: easel{Owner: dotlog.NewOwner(own, 0)}}
}

// Stats returns the counts so far.
func (d *Dolls) Stats() Stats { return d.stats }

// Own returns the log of this peer's own doll.
func (d *Dolls) Own() dotlog.Picture { return d.own.Picture() }

func (d *Dolls) find(id room.PlayerID) *stand {
	if i := slices.IndexFunc(d.stands, func(st *stand) bool { return st.ID == id }); i >= 0 {
		return d.stands[i]
	}
	return nil
}

// RosterChanged gives each newcomer a doll, and the host those of painters who have left.
func (d *Dolls) RosterChanged() {
	roster := d.Room.Roster()
	for _, m := range roster.Members {
		if d.find(m.ID) == nil && !d.closed {
			d.addStand(m)
		}
	}
	for len(d.stands) > room.MaxMembers {
		oldest := slices.IndexFunc(d.stands, func(st *stand) bool { return !roster.Has(st.ID) })
		d.stands = slices.Delete(d.stands, oldest, oldest+1)
	}
	for _, st := range d.stands {
		owner, painter := roster.Host(), slices.IndexFunc(roster.Members, st.isBy)
		if painter >= 0 {
			owner = roster.Members[painter].ID
		}
		if owner != st.ownerID {
			d.pass(st, owner, painter >= 0)
		}
	}
	d.post.resends = slices.DeleteFunc(d.post.resends, func(r resend) bool {
		return !roster.Has(r.to) || d.find(r.doll) == nil
	})
}

// addStand gives a member a doll under their id. It takes the place of any that the room has kept for them.
func (d *Dolls) addStand(m room.Member) {
	tag := Tag{ID: m.ID, Pass: m.Pass, Name: play.CleanName(m.Name)}
	var kept []dotlog.Dot
	if i := slices.IndexFunc(d.stands, func(st *stand) bool { return st.isBy(m) }); i >= 0 {
		tag.Pose, kept = d.stands[i].Pose, d.stands[i].picture().Dots
		d.stands = slices.Delete(d.stands, i, i+1)
	}
	d.stands = append(d.stands, &stand{Tag: tag, receiver: dotlog.NewReceiver(kept)})
}

func (d *Dolls) pass(st *stand, to room.PlayerID, itsPainter bool) {
	shown, inherited := st.picture(), st.ownerID != 0
	st.ownerID, st.base = to, shown.Revision+1
	switch {
	case to == d.Room.Self() && itsPainter:
		st.owner, st.receiver = d.own.Owner, nil
	case to == d.Room.Self():
		// The picture is the log, unless a longer history was still being fetched.
		_, generation := st.receiver.Log()
		st.owner, st.receiver, st.quietUntil = dotlog.NewOwner(nil, generation), nil, d.now+heirWaits
		for _, dot := range shown.Dots {
			_ = st.owner.Add(dot) // it was a log, so it fits
		}
	default:
		st.owner, st.receiver = nil, dotlog.NewReceiver(shown.Dots)
		if inherited {
			st.quietUntil = d.now + receiverWaits
		}
	}
}

// snapshot is the portraits for a newcomer, who fetches the logs by asking their owners.
type snapshot struct {
	Tags []Tag
	// Yours is the newcomer's own doll, if the host has kept it, as packets.
	Yours []byte
}

// snapshot is for the member who has just joined the roster.
func (d *Dolls) snapshot() (snap snapshot) {
	for _, st := range d.stands {
		snap.Tags = append(snap.Tags, st.Tag)
	}
	snap.Yours = d.Kept()
	return snap
}

// restore replaces the other dolls with a snapshot's. RosterChanged must follow.
func (d *Dolls) restore(snap snapshot) {
	d.stands, d.post = nil, post{}
	for i := range snap.Tags {
		snap.Tags[i].Name = play.CleanName(snap.Tags[i].Name)
	}
	d.add(snap.Tags)
	// The painter's own copy wins, unless the room's is that with more: paint that a crash kept from being saved.
	var kept dotlog.Packet
	own := d.own.Picture().Dots
	if kept.UnmarshalBinary(snap.Yours) == nil && len(kept.Dots) > len(own) && isPrefix(own, kept.Dots) {
		d.own.become(kept.Dots)
	}
}

// takePose applies a member's pose.
func (d *Dolls) takePose(msg mode.Message) error {
	pose, err := wire.Unmarshal[doll.Pose](msg.Payload)
	st := d.find(msg.Sender)
	if err != nil || msg.Topic != topicPose || st == nil || pose >= doll.Poses {
		return errors.Join(errors.New("impossible pose"), err)
	}
	st.Pose = pose
	return nil
}

// All returns them all, in the order in which their painters came.
func (d *Dolls) All() []Doll {
	dolls := make([]Doll, len(d.stands))
	for i, st := range d.stands {
		dolls[i] = Doll{
			ID: st.ID, Name: st.Name, Pose: st.Pose, Picture: st.picture(),
			Mine: st.ID == d.Room.Self(), Kept: st.ownerID != st.ID,
		}
	}
	return dolls
}

// Digest sums up the dolls, with their paint.
func (d *Dolls) Digest() wire.Digest {
	stands := slices.Clone(d.stands)
	if d.closed { // a cast has no order, and one who joins late adds its dolls in another
		slices.SortFunc(stands, func(a, b *stand) int { return cmp.Compare(a.ID, b.ID) })
	}
	var parts []wire.Digest
	for _, st := range stands {
		parts = append(parts, wire.Sum(st.Tag), wire.Sum(st.picture().Dots))
	}
	return wire.Sum(parts)
}
