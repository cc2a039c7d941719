package audio

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"lanternfall/audio/audiotest"
	"lanternfall/audio/internal/device"
)

// oto opens once in a process, so whatever needs it runs in a copy of this one.
const partVariable = "LANTERNFALL_TEST_PART"

func TestMain(m *testing.M) {
	part := map[string]func(*Mixer){
		"tones": playTones, "cues": timeCues, "battle": playBattle, "silence": func(m *Mixer) { printLoad(m, func() {}) },
	}[os.Getenv(partVariable)]
	if part == nil {
		m.Run()
		return
	}
	mixer := NewMixer()
	part(mixer)
	mixer.Drain()
	for _, err := range mixer.Problems() {
		fmt.Println(err)
	}
	os.Exit(0)
}

func player(tb testing.TB, d *audiotest.Device, part string) *exec.Cmd {
	cmd := exec.CommandContext(tb.Context(), os.Args[0])
	cmd.Env = append(append(os.Environ(), d.Env...), partVariable+"="+part)
	return cmd
}

func playTones(m *Mixer) {
	m.Start(true)
	clips, _ := Find("testdata")
	s := m.Source(Music, clips)
	for _, play := range [][2]int{{2, 1}, {0, 1}, {1, 1}, {0, 2}} {
		for s.Start(play[0], float64(play[1])); !s.Ended(); {
			<-m.Changed()
		}
	}
}

func TestWhatLeavesOto(t *testing.T) {
	d := audiotest.Listen(t)
	if said, err := player(t, d, "tones").CombinedOutput(); err != nil || len(said) > 0 {
		t.Fatalf("%v: %s", err, said)
	}
	want := []audiotest.Tone{{Hertz: 660, Seconds: 0.5}, {Hertz: 440, Seconds: 0.5}, {Hertz: 550, Seconds: 0.5}, {Hertz: 880, Seconds: 0.25}}
	if got := audiotest.Tones(d.Recording()); !slices.EqualFunc(got, want, audiotest.Tone.Near) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

// meter passes a mixer on, and notes how far into the stream a sound begins.
type meter struct {
	mixer       *Mixer
	read, onset atomic.Int64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.mixer.Read(p)
	end := m.read.Add(int64(n))
	if left, _ := audiotest.Channels(p[:n]); audiotest.Peak(left) > 0.001 {
		m.onset.CompareAndSwap(0, end)
	}
	return n, err
}

// timeCues sounds a hit for each line of its input, and prints how long oto took to hand it to the device.
func timeCues(m *Mixer) {
	through := &meter{mixer: m}
	out, err := device.Open(through)
	if err != nil {
		return
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		through.onset.Store(0)
		began := time.Now()
		m.Source(Effects, builtIn("effects/hit.1.mp3")).Start(0, 1)
		// A block that is read but not yet in oto's buffer would count as handed on, so one is held back.
		for through.onset.Load() == 0 || through.read.Load()-int64(out.Ahead()+block*device.SampleBytes) < through.onset.Load() {
			time.Sleep(200 * time.Microsecond)
		}
		fmt.Println(time.Since(began).Seconds() * 1000)
	}
}

// BenchmarkCueToDevice is from the cue for an effect, not yet decoded, to its entering the
// device's buffer, and to its coming out of the stand-in's buffer and pipe.
func BenchmarkCueToDevice(b *testing.B) {
	d := audiotest.Listen(b)
	cmd := player(b, d, "cues")
	cues, inErr := cmd.StdinPipe()
	answers, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	cue := func() (in, out float64) {
		began := time.Now()
		_, _ = io.WriteString(cues, "\n")
		if _, err := fmt.Fscanln(answers, &in); err != nil {
			b.Fatal(err)
		}
		return in, d.AwaitSound(began).Sub(began).Seconds() * 1000
	}
	cue() // waits for the device to open
	var ins, outs []float64
	for i := 0; b.Loop(); i++ {
		// Longer than the clip, and out of phase with the device.
		time.Sleep(200*time.Millisecond + time.Duration(i*7%23)*time.Millisecond)
		in, out := cue()
		ins, outs = append(ins, in), append(outs, out)
	}
	_, _ = cues.Close(), cmd.Wait()
	slices.Sort(ins)
	slices.Sort(outs)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(ins[len(ins)/2], "ms-in-p50")
	b.ReportMetric(slices.Max(ins), "ms-in-max")
	b.ReportMetric(outs[len(outs)/2], "ms-out-p50")
}

// battle is music, and eight effects that start again as they end.
type battle struct {
	sources []*Source
	plays   int
}

func newBattle(m *Mixer) *battle {
	b, effects := &battle{sources: []*Source{m.Source(Music, builtIn("music/boss/*"))}}, builtIn("effects/*")
	for range 8 {
		b.sources = append(b.sources, m.Source(Effects, effects))
	}
	return b
}

func (b *battle) keepGoing() {
	for _, s := range b.sources {
		if s.voice == nil || s.Ended() {
			b.plays++
			s.Start(b.plays%len(s.clips), 1)
		}
	}
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// printLoad prints the share of a core that ten seconds take, with a call for each of the game's ticks.
func printLoad(m *Mixer, tick func()) {
	m.Start(true)
	began, used := time.Now(), processorTime()
	for ; time.Since(began) < 10*time.Second; time.Sleep(33 * time.Millisecond) {
		tick()
	}
	fmt.Println(100 * (processorTime() - used).Seconds() / time.Since(began).Seconds())
}

func playBattle(m *Mixer) {
	b := newBattle(m)
	// Each effect is decoded only the first time that it plays.
	for s, i := b.sources[1], 0; i < len(s.clips); i++ {
		s.Start(i, MaxPitch)
		render(m, s)
	}
	printLoad(m, b.keepGoing)
}

// BenchmarkProcess is the processor time of a whole process, with oto and ALSA. Silence is what they take by themselves.
func BenchmarkProcess(b *testing.B) {
	for _, part := range []string{"silence", "battle"} {
		b.Run(part, func(b *testing.B) {
			for b.Loop() {
				var percent float64
				said, err := player(b, audiotest.Listen(b), part).Output()
				if _, scanErr := fmt.Sscan(string(said), &percent); err != nil || scanErr != nil {
					b.Fatalf("%v: %s", err, said)
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(percent, "%core")
			}
		})
	}
}

// BenchmarkMixBattle is the decoding and mixing alone. One op is a second of sound.
func BenchmarkMixBattle(b *testing.B) {
	m, buffer := NewMixer(), make([]byte, 8*44100/50)
	fight := newBattle(m)
	for b.Loop() {
		for range 50 {
			fight.keepGoing()
			_, _ = io.ReadFull(m, buffer)
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N), "%core")
}
