package device

import (
	"bytes"
	"io"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// standIn is oto's player on a virtual clock: a buffer that one goroutine refills, and that a driver takes from.
type standIn struct {
	mu       sync.Mutex
	buffer   []byte
	size     int
	takenOut chan struct{}
}

func (s *standIn) Err() error { return nil }

func (s *standIn) BufferedSize() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.buffer)
}

// SetBufferSize is called only before refill, or from it.
func (s *standIn) SetBufferSize(size int) { s.size = size }

func (s *standIn) refill(source io.Reader) {
	for range s.takenOut {
		for s.BufferedSize() < s.size {
			p := make([]byte, s.size)
			n, _ := source.Read(p)
			s.mu.Lock()
			s.buffer = append(s.buffer, p[:n]...)
			s.mu.Unlock()
		}
	}
}

// take reports whether the samples were all there, and all of the tone.
func (s *standIn) take(samples int) (whole bool) {
	s.mu.Lock()
	taken := s.buffer[:min(len(s.buffer), samples*SampleBytes)]
	s.buffer = s.buffer[len(taken):]
	s.mu.Unlock()
	select {
	case s.takenOut <- struct{}{}:
	default:
	}
	return len(taken) == samples*SampleBytes && !bytes.Contains(taken, []byte{0})
}

// tone has no zero byte, and takes 2 ms to mix.
type tone struct{}

func (tone) Read(p []byte) (int, error) {
	time.Sleep(2 * time.Millisecond)
	return copy(p, bytes.Repeat([]byte{1}, len(p))), nil
}

// driver is how one of oto's takes sound, by its source. Sizes are in samples.
type driver struct {
	name, system string
	// Its buffer has room for a period more each time that it is woken.
	buffer, period int
	// takesAll is for one that fills all the free room in one go, not a period at a time.
	takesAll bool
}

// play runs the driver for a minute, late twice a second, and returns when the last gap came.
func (d driver) play(late time.Duration) (lastGap time.Duration, ahead int) {
	player, device := &standIn{takenOut: make(chan struct{}, 1)}, &Device{source: tone{}}
	device.attach(player, d.system)
	go player.refill(device)
	began, taken, nextLate := time.Now(), 0, 250*time.Millisecond
	for time.Since(began) < time.Minute {
		periods := int(time.Since(began)*Rate/time.Second) / d.period
		for free := d.buffer + periods*d.period - taken; free > 0; {
			n := d.period
			if d.takesAll {
				n = free
			}
			if !player.take(n) {
				lastGap = time.Since(began)
			}
			free, taken = free-n, taken+n
		}
		time.Sleep(time.Duration((periods+1)*d.period)*time.Second/Rate + 1 - time.Since(began))
		if time.Since(began) > nextLate {
			time.Sleep(late)
			nextLate += 500 * time.Millisecond
		}
	}
	close(player.takenOut)
	time.Sleep(time.Second)
	synctest.Wait()
	return lastGap, device.ahead
}

func TestEveryDriverPlaysAToneWithNoGapAfterTheFirstSecond(t *testing.T) {
	for _, d := range []driver{
		{"ALSA", "linux", 2048, 1024, false},
		{"PulseAudio", "linux", 4410, 882, true},
		{"Core Audio", "darwin", 4 * 1536, 1536, false},
		{"WASAPI", "windows", 2205, 441, true},
		{"WinMM", "windows", 6 * 512, 512, false},
		{"WinMM with long headers", "windows", 6 * 2048, 2048, false},
	} {
		for _, late := range []time.Duration{0, 20 * time.Millisecond, 40 * time.Millisecond} {
			synctest.Test(t, func(t *testing.T) {
				lastGap, ahead := d.play(late)
				if lastGap > time.Second && late <= 20*time.Millisecond || lastGap > 2*time.Second {
					t.Errorf("%s, %v late: a gap at %v", d.name, late, lastGap)
				}
				if late == 0 && ahead != leastAhead(d.system) {
					t.Errorf("%s is on time, but %d samples are mixed ahead", d.name, ahead)
				}
			})
		}
	}
}
