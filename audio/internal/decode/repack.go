package decode

// paddedRate is the one MPEG-2 rate whose frames have padding. go-mp3 v0.3.4 takes many
// of them to be a byte short, which garbles the sound, so they are repacked without it.
const paddedRate = 22050

// repacker turns frames into unpadded ones of the greatest size, with the same sound.
// As little as possible is left in the reservoir.
type repacker struct {
	data []byte // of the last frame, with what it took from those before
	out  [72 * 160_000 / paddedRate]byte
}

// reach returns how far back a frame's data begins, and how far back it must still begin once repacked.
func (r *repacker) reach(f frame) (before, after int) {
	side, room := f.split()
	before = min(int(side[0]), len(r.data))
	return before, max(0, min(before, before+len(room)-(len(r.out)-4-len(side))))
}

// repack takes a whole frame and what follows it. The result holds until the next call.
func (r *repacker) repack(f, following frame) frame {
	side, room := f.split()
	before, after := r.reach(f)
	r.data = append(r.data[:copy(r.data, r.data[len(r.data)-before:])], room...)

	clear(r.out[:])
	const noChecksum, greatestSize, rateBits = 1, 14 << 4, 3 << 2
	copy(r.out[:], []byte{f[0], f[1] | noChecksum, greatestSize | f[2]&rateBits, f[3]})
	copy(r.out[4:], side)
	r.out[4] = byte(after)
	copy(r.out[4+len(side):], r.data[after:])
	if isWhole(following) {
		before, after = r.reach(following[:following.length()])
		copy(r.out[len(r.out)-after:], r.data[len(r.data)-before:])
	}
	return r.out[:]
}
