package room

type count struct {
	_   struct{} `cbor:",toarray"`
	ID  PlayerID
	Seq Seq
}

// counts says how many records of each sender a peer has applied.
type counts []count

func (cs counts) find(id PlayerID) (Seq, bool) {
	for _, c := range cs {
		if c.ID == id {
			return c.Seq, true
		}
	}
	return 0, false
}

func (cs counts) of(id PlayerID) Seq {
	seq, _ := cs.find(id)
	return seq
}

func (cs *counts) set(id PlayerID, seq Seq) {
	for i := range *cs {
		if (*cs)[i].ID == id {
			(*cs)[i].Seq = seq
			return
		}
	}
	*cs = append(*cs, count{ID: id, Seq: seq})
}

func (cs counts) ids() []PlayerID {
	ids := make([]PlayerID, len(cs))
	for i, c := range cs {
		ids[i] = c.ID
	}
	return ids
}

// progress is a peer's counts for the members that it knows. An id below Next
// that it does not list has left, and the peer has all that it will ever
// apply of that sender. So the list never grows past the room.
type progress struct {
	_      struct{} `cbor:",toarray"`
	Next   PlayerID
	Counts counts
}

func (p progress) has(id PlayerID, seq Seq) bool {
	if have, listed := p.Counts.find(id); listed {
		return have >= seq
	}
	return id < p.Next || seq == 0
}

func (p progress) covers(cs counts) bool {
	for _, c := range cs {
		if !p.has(c.ID, c.Seq) {
			return false
		}
	}
	return true
}

func (r *Room) progress() progress { return progress{Next: r.roster.Next, Counts: r.applied} }
