package room

// Kept returns how many records the room holds for members who may lack them.
func (r *Room) Kept() int { return len(r.kept) }
