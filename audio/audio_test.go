package audio

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"lanternfall/assets"
	"lanternfall/audio/audiotest"
	"lanternfall/audio/internal/device"
)

func tone440(tb testing.TB) []byte {
	tb.Helper()
	data, err := os.ReadFile("testdata/440-stereo-44k.mp3")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func tones(tb testing.TB) []string {
	tb.Helper()
	names, err := filepath.Glob("testdata/*.[mM][pP]3")
	if err != nil {
		tb.Fatal(err)
	}
	return names
}

func clipOf(data []byte) []*Clip {
	return []*Clip{NewClip(fstest.MapFS{"clip.mp3": {Data: data}}, "clip.mp3")}
}

// render mixes until the source's clip ends.
func render(m *Mixer, s *Source) (left, right []float32) {
	var raw []byte
	for buffer := make([]byte, 4096); !s.Ended(); {
		n, _ := m.Read(buffer)
		raw = append(raw, buffer[:n]...)
	}
	return audiotest.Channels(raw)
}

func TestEveryKindOfMP3PlaysAtItsSpeed(t *testing.T) {
	clips, skipped := Find(tones(t)...)
	pitches := []float64{440, 550, 660, 770, 990}
	if len(clips) != len(pitches) || len(skipped) != 1 ||
		!strings.Contains(skipped[0].Error(), "too-low-8k.mp3: its rate of 8000 Hz") {
		t.Fatalf("found %d clips, and %v", len(clips), skipped)
	}
	m := NewMixer()
	for bus := range buses {
		for i, hertz := range pitches {
			for _, pitch := range []float64{1, 2, 0.5} {
				s := m.Source(bus, clips)
				s.Start(i, pitch)
				left, _ := render(m, s)
				want := audiotest.Tone{Hertz: hertz * pitch, Seconds: 0.5 / pitch}
				if got := audiotest.Tones(left); len(got) != 1 || !got[0].Near(want) || s.Failed() {
					t.Errorf("%s on bus %d: got %v, want %v; %v", clips[i].Name, bus, got, want, m.Problems())
				}
			}
		}
	}
}

func TestMusicKeepsItsChannelsApart(t *testing.T) {
	m := NewMixer()
	s := m.Source(Music, []*Clip{NewClip(os.DirFS("testdata"), "440-left-660-right.mpga")})
	s.Start(0, 1)
	left, right := render(m, s)
	want := []audiotest.Tone{{Hertz: 440, Seconds: 0.5}, {Hertz: 660, Seconds: 0.5}}
	got := append(audiotest.Tones(left), audiotest.Tones(right)...)
	if !slices.EqualFunc(got, want, audiotest.Tone.Near) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

func TestAPitchOutOfRangeIsBroughtWithinIt(t *testing.T) {
	for _, c := range []struct{ asked, played float64 }{{-1, MinPitch}, {math.Inf(1), MaxPitch}, {math.NaN(), 1}} {
		m := NewMixer()
		s := m.Source(Music, clipOf(tone440(t)))
		s.Start(0, c.asked)
		left, _ := render(m, s)
		if got := float64(len(left)) / device.Rate * c.played; got < 0.5 || got > 0.65 {
			t.Errorf("at pitch %v, half a second lasts %d samples", c.asked, len(left))
		}
	}
}

func TestAResampledToneIsClean(t *testing.T) {
	const rate, hertz = 32000, 1000
	wave := func(at float64) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*at/rate) }
	from := make([]int16, block)
	for i := range from {
		from[i] = int16(wave(float64(i-1)) * fullScale)
	}
	for at := 0.0; at < block-taps; at += 0.37 {
		whole, between := math.Modf(at)
		// Half a thousandth is 60 dB below the tone.
		if got := interpolate(from[int(whole):], float32(between)); math.Abs(float64(got)-wave(at)) > 5e-4 {
			t.Fatalf("at %v it is %v, want %v", at, got, wave(at))
		}
	}
}

func TestDamageInMidClipIsToldOnce(t *testing.T) {
	good := tone440(t)
	for want, c := range map[string]struct {
		gap    int
		failed bool
	}{"skipped part of clip.mp3: it is damaged": {100, false}, "skipped clip.mp3: it is damaged": {100_000, true}} {
		m := NewMixer()
		s := m.Source(Music, clipOf(slices.Concat(good[:2000], make([]byte, c.gap), good[2100:])))
		for range 2 {
			s.Start(0, 1)
			left, _ := render(m, s)
			if audiotest.Peak(left) < 0.4 || s.Failed() != c.failed || len(left) < device.Rate*4/10 != c.failed {
				t.Errorf("a gap of %d: %d samples, failed %v", c.gap, len(left), s.Failed())
			}
		}
		if problems := m.Problems(); len(problems) != 1 || problems[0].Error() != want {
			t.Error(problems)
		}
	}
}

func TestASourceTellsItsPositionAndSpectrumEvenMuted(t *testing.T) {
	const bands = 20
	m, clips := NewMixer(), clipOf(tone440(t))
	m.SetVolume(Music, 0)
	s := m.Source(Music, clips)
	for pitch, want := range map[float64]int{1: 7, 2: 10} { // the bands of 440 and 880 Hz
		s.Start(0, pitch)
		_, _ = io.CopyN(io.Discard, m, device.Rate/5*device.SampleBytes)
		levels := s.Spectrum(bands)
		loudest := slices.Max(levels)
		if levels[want] != loudest || loudest < 0.85 || levels[0] > 0.2 || levels[bands-1] > 0.2 {
			t.Errorf("at pitch %v: %.2f", pitch, levels)
		}
		if got := s.Position().Seconds(); math.Abs(got-0.2*pitch) > 0.02 {
			t.Errorf("at pitch %v, 0.2 s reach %v", pitch, got)
		}
	}
	s.Silence()
	length, err := clips[0].Length(t.Context())
	if s.Position() != 0 || slices.Max(s.Spectrum(bands)) != 0 || err != nil ||
		length.Round(100*time.Millisecond) != 600*time.Millisecond {
		t.Errorf("silenced at %v of %v; %v", s.Position(), length, err)
	}
}

func TestCorruptFramesNeverCrash(t *testing.T) {
	random, good, failures := rand.New(rand.NewPCG(1, 2)), tone440(t)[:1500], 0
	for range 100 {
		data, m := slices.Clone(good), NewMixer()
		for range 25 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		s := m.Source(Music, clipOf(data))
		s.Start(0, 4)
		left, _ := render(m, s)
		problems := m.Problems()
		if peak := audiotest.Peak(left); !(peak <= 1) || s.Failed() && len(problems) != 1 {
			t.Fatalf("peak %v, failed %v", peak, s.Failed())
		}
		failures += len(problems)
	}
	if failures == 0 {
		t.Error("no damage was noticed")
	}
}

// counted is a file that knows how much of it has been read.
type counted struct {
	fs.File
	io.Reader
	read int
}

func (c *counted) Close() error { return nil }

func (c *counted) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	c.read += n
	return n, err
}

func TestMusicIsDecodedAsItPlays(t *testing.T) {
	file, m := &counted{Reader: bytes.NewReader(bytes.Repeat(tone440(t), 1000))}, NewMixer()
	s := m.Source(Music, []*Clip{{open: func() (fs.File, error) { return file, nil }}})
	s.Start(0, 1)
	_, _ = io.CopyN(io.Discard, m, 3*device.Rate*device.SampleBytes)
	if s.Ended() || file.read > 64<<10 || cap(s.voice.tape.left) > 4096 || s.voice.clip.memo != nil {
		t.Errorf("after 3 s, %d bytes are read and %d samples held", file.read, cap(s.voice.tape.left))
	}
}

func TestEffectsOverlapWithoutClipping(t *testing.T) {
	m, clips := NewMixer(), clipOf(tone440(t))
	var s *Source
	for range 16 {
		s = m.Source(Effects, clips)
		s.Start(0, 1)
	}
	left, _ := render(m, s)
	middle := left[device.Rate/10 : device.Rate*4/10]
	flat := len(slices.DeleteFunc(slices.Clone(middle), func(x float32) bool { return math.Abs(float64(x)) < 0.94 }))
	// A sine spends a tenth of its time this near its peak, and a clipped one nearly all.
	if peak := audiotest.Peak(left); peak > 0.951 || peak < 0.9 || flat > len(middle)/5 {
		t.Errorf("the peak is %v, with %d of %d samples at it", peak, flat, len(middle))
	}
}

func TestPlaceAndVolume(t *testing.T) {
	m := NewMixer()
	m.SetVolume(Music, 0)
	m.SetVolume(Effects, 0.5)
	s := m.Source(Effects, clipOf(tone440(t)))
	s.Place(0.5, 0.8)
	s.Start(0, 1)
	left, right := render(m, s)
	if l, r := audiotest.Peak(left), audiotest.Peak(right); math.Abs(l-0.1) > 0.01 || math.Abs(r-0.2) > 0.02 {
		t.Errorf("the peaks are %v and %v", l, r)
	}
}

func TestSilenceFadesAndIsNoEnd(t *testing.T) {
	m, raw := NewMixer(), &bytes.Buffer{}
	s := m.Source(Music, clipOf(tone440(t)))
	s.Start(0, 1)
	_, _ = io.CopyN(raw, m, 4000*device.SampleBytes)
	s.Silence()
	_, _ = io.CopyN(raw, m, 4000*device.SampleBytes)
	left, _ := audiotest.Channels(raw.Bytes())
	for i := range left[1:] {
		if jump := math.Abs(float64(left[i+1] - left[i])); jump > 0.04 {
			t.Fatalf("a click of %v at sample %d", jump, i)
		}
	}
	if audiotest.Peak(left[:4000]) < 0.4 || audiotest.Peak(left[6000:]) > 0 || s.Ended() || len(m.voices) > 0 {
		t.Error("it should sound, and then be gone without having ended")
	}
}

// fakeDevice fails when it is told to.
type fakeDevice struct{ gone, stalled, resting atomic.Bool }

func (d *fakeDevice) Rest() error { d.resting.Store(true); return nil }
func (d *fakeDevice) Wake() error { d.resting.Store(false); return nil }

func (d *fakeDevice) Err() error {
	if d.gone.Load() {
		return errors.New("unplugged")
	}
	return nil
}

func TestTimeGoesOnWithoutADevice(t *testing.T) {
	gone := &fakeDevice{}
	gone.gone.Store(true)
	for name, c := range map[string]struct {
		aloud bool
		out   output
		err   error
		late  time.Duration
	}{
		"muted": {}, "missing": {aloud: true, err: errors.New("none")}, "gone": {aloud: true, out: gone},
		"stuck": {aloud: true, out: &fakeDevice{}, late: patience},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				m := NewMixer()
				defer m.Close()
				m.clock.open = func(io.Reader) (output, error) { return c.out, c.err }
				s, began := m.Source(Music, clipOf(tone440(t))), time.Now()
				s.Start(0, 1)
				for m.Start(c.aloud); !s.Ended(); {
					<-m.Changed()
				}
				if took := time.Since(began) - c.late; took < 500*time.Millisecond || took > 650*time.Millisecond {
					t.Errorf("half a second took %v of the virtual clock", took)
				}
				time.Sleep(3 * patience)
				if p := m.Problems(); c.aloud != (len(p) == 1) || c.aloud && !errors.Is(p[0], ErrNoDevice) {
					t.Errorf("problems: %v", p)
				}
			})
		})
	}
}

// startOnFake gives a mixer a device that reads in time, unless it rests or is stalled.
func startOnFake(t *testing.T, m *Mixer) *fakeDevice {
	d := &fakeDevice{}
	m.clock.open = func(r io.Reader) (output, error) {
		go func() {
			period := make([]byte, device.Rate/100*device.SampleBytes)
			for ; t.Context().Err() == nil; time.Sleep(10 * time.Millisecond) {
				if !d.resting.Load() && !d.stalled.Load() {
					_, _ = r.Read(period)
				}
			}
		}()
		return d, nil
	}
	t.Cleanup(func() { m.Close(); time.Sleep(time.Second) })
	m.Start(true)
	return d
}

func TestADeviceThatComesBackIsUsedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewMixer()
		s := m.Source(Music, clipOf(bytes.Repeat(tone440(t), 4)))
		s.Start(0, MinPitch)
		d := startOnFake(t, m)
		for _, stalled := range []bool{true, false, true, false} {
			d.stalled.Store(stalled)
			time.Sleep(patience + time.Second)
			from := s.Position()
			time.Sleep(time.Second)
			moved, problems := ((s.Position() - from) * (1 / MinPitch)).Round(200*time.Millisecond), m.Problems()
			if moved != time.Second || m.clock.lost.Load() != stalled || stalled != (len(problems) == 1) {
				t.Fatalf("stalled %v: a second moves it by %v; %v", stalled, moved, problems)
			}
		}
	})
}

func TestDrainWaitsForASlowDeviceButNotForALostOne(t *testing.T) {
	for _, stall := range []time.Duration{0, time.Second, time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			m := NewMixer()
			d := startOnFake(t, m)
			time.Sleep(beat)
			d.stalled.Store(true)
			defer time.AfterFunc(stall, func() { d.stalled.Store(false) }).Stop()
			began, want := time.Now(), min(stall+device.MostDelay, patience)
			m.Drain()
			if took := time.Since(began); (took - want).Abs() > 3*beat {
				t.Errorf("after a stall of %v it took %v of the virtual clock, want %v", stall, took, want)
			}
		})
	}
}

func TestTheDeviceRestsInSilenceAndHeldMusicKeepsItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := NewMixer()
		s := m.Source(Music, clipOf(tone440(t)))
		s.Start(0, 1)
		d := startOnFake(t, m)
		time.Sleep(200 * time.Millisecond)
		m.Hold(Music, true)
		if time.Sleep(time.Minute); !d.resting.Load() || s.Ended() {
			t.Fatalf("held for a minute: resting %v, ended %v", d.resting.Load(), s.Ended())
		}
		began := time.Now()
		m.Hold(Music, false)
		if synctest.Wait(); d.resting.Load() {
			t.Fatal("it sleeps through the music")
		}
		<-m.Changed()
		if !s.Ended() || time.Since(began) < 250*time.Millisecond || time.Since(began) > 320*time.Millisecond {
			t.Errorf("the last 0.3 s took %v; %v", time.Since(began), m.Problems())
		}
		m.SetVolume(Music, 0)
		time.Sleep(time.Minute)
		s.Start(0, 1)
		if <-m.Changed(); !s.Ended() || !d.resting.Load() {
			t.Error("a clip that cannot be heard should end without the device")
		}
	})
}

func builtIn(pattern string) (clips []*Clip) {
	names, _ := fs.Glob(assets.Sounds(), pattern)
	for _, name := range names {
		clips = append(clips, NewClip(assets.Sounds(), name))
	}
	return clips
}

func TestTheGamesClips(t *testing.T) {
	m, effects, size := NewMixer(), builtIn("effects/*"), int64(0)
	for _, clip := range append(builtIn("music/*/*"), effects...) {
		info, err := fs.Stat(assets.Sounds(), clip.path)
		if err = errors.Join(err, clip.probe()); err != nil {
			t.Fatal(clip.path, err)
		}
		size += info.Size()
	}
	if size > 13_000_000 {
		t.Errorf("they take %d bytes", size)
	}
	s := m.Source(Effects, effects)
	for i, clip := range effects {
		s.Start(i, 1)
		left, _ := render(m, s)
		peak, start := audiotest.Peak(left), audiotest.Peak(left[:device.Rate/40])
		end := audiotest.Peak(left[len(left)-64:])
		if peak < 0.05 || peak > 0.8 || start < 0.002 || end > 0.002 || s.Failed() {
			t.Errorf("%s peaks at %.3f, begins at %.3f and ends at %.3f", clip.Name, peak, start, end)
		}
	}
}
