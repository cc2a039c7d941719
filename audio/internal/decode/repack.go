package decode

// paddedRate is the one MPEG-2 rate whose frames have padding. go-mp3 v0.3.4 takes many
// of them to be a byte short, which garbles the sound, so they are repacked without it.
const paddedRate = 22050

// repacker turns frames into unpadded ones of the greatest size, with the same sound.
//
// A frame's data may begin in the frames before it, as far back as the first byte of its
// side information says. As little as possible is left there.
type repacker struct {
	data []byte // of the last frame, with what it took from those before
	out  [72 * 160_000 / paddedRate]byte
}

// layout returns where a frame's side information starts, and its size.
func layout(frame []byte) (start, size int) {
	start, size = 4, 17
	if frame[1]&1 == 0 {
		start += 2 // a checksum
	}
	if frame[3]>>6 == 3 {
		size = 9 // mono
	}
	return start, size
}

// reach returns how far back a frame's data begins, and how far back it must still begin once repacked.
func (r *repacker) reach(frame []byte, length int) (before, after int) {
	start, _ := layout(frame)
	before = min(int(frame[start]), len(r.data))
	return before, max(0, min(before, before+length-start-(len(r.out)-4)))
}

// repack takes a whole frame and what follows it. The result holds until the next call.
func (r *repacker) repack(frame, following []byte) []byte {
	start, size := layout(frame)
	before, after := r.reach(frame, len(frame))
	r.data = append(r.data[:copy(r.data, r.data[len(r.data)-before:])], frame[start+size:]...)

	clear(r.out[:])
	const noChecksum, greatestSize, rateBits = 1, 14 << 4, 3 << 2
	copy(r.out[:], []byte{frame[0], frame[1] | noChecksum, greatestSize | frame[2]&rateBits, frame[3]})
	copy(r.out[4:], frame[start:start+size])
	r.out[4] = byte(after)
	copy(r.out[4+size:], r.data[after:])
	if length, _ := header(following); length > 0 && len(following) >= lookAhead {
		before, after = r.reach(following, length)
		copy(r.out[len(r.out)-after:], r.data[len(r.data)-before:])
	}
	return r.out[:]
}
