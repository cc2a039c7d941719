package messenger

// Receiver remembers the newest event seen from each player. Its fields are
// all that a snapshot must carry. The zero value has seen nothing.
type Receiver struct {
	Last map[PlayerID]EventID
}

// Accept reports whether the batch is new and should be run, and if so notes
// it. A repeated or older batch is not accepted.
func (r *Receiver) Accept(b Batch) bool {
	last, seen := r.Last[b.Owner]
	if !seen {
		last = b.Owner.base()
	}
	if len(b.Events) == 0 || !b.Newest.aheadOf(last) {
		return false
	}
	if r.Last == nil {
		r.Last = map[PlayerID]EventID{}
	}
	r.Last[b.Owner] = b.Newest
	return true
}
