package audio

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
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
		"tones": playTones, "cues": timeCues, "battle": playBattle, "silence": playSilence,
	}[os.Getenv(partVariable)]
	if part == nil {
		m.Run()
		return
	}
	if os.Getenv(partVariable) != "tones" {
		runtime.GOMAXPROCS(1) // the benchmarks run as the game does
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

// tardy is a device whose amendments can be made to miss their place.
type tardy struct {
	*device.Device
	slow atomic.Bool
}

func (d *tardy) Amend(mix device.Amender) {
	d.Device.Amend(func(p []byte) func(int) {
		if d.slow.Load() {
			time.Sleep(device.Buffer)
		}
		return mix(p)
	})
}

func playTones(m *Mixer) {
	clips, _ := Find("testdata")
	out := &tardy{}
	m.clock.open = func(r io.Reader) (_ output, err error) {
		out.Device, err = device.Open(r)
		return out, err
	}
	m.Start(true)
	s := m.Source(Music, clips)
	for _, play := range [][2]int{{2, 1}, {0, 1}, {1, 1}, {0, 2}} {
		for s.Start(play[0], float64(play[1])); !s.Ended(); {
			<-m.Changed()
		}
	}
	s = m.Source(Effects, clips)
	for clip, pitch := range []float64{2, 1.5, 2} {
		time.Sleep(2*device.Buffer + device.Buffer/4)
		out.slow.Store(clip == 2)
		for s.Start(clip+1, pitch); !s.Ended(); {
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func TestWhatLeavesOto(t *testing.T) {
	d := audiotest.Listen(t)
	if said, err := player(t, d, "tones").CombinedOutput(); err != nil || len(said) > 0 {
		t.Fatalf("%v: %s", err, said)
	}
	want := []audiotest.Tone{{Hertz: 660, Seconds: 0.5}, {Hertz: 440, Seconds: 0.5}, {Hertz: 550, Seconds: 0.5}, {Hertz: 880, Seconds: 0.25},
		{Hertz: 1100, Seconds: 0.25}, {Hertz: 990, Seconds: 0.333}, {Hertz: 1540, Seconds: 0.25}}
	if got := audiotest.Tones(d.Recording()); !slices.EqualFunc(got, want, audiotest.Tone.Near) {
		t.Errorf("heard %v, want %v", got, want)
	}
}

// meter stands between a mixer and its device. oto reads each time that it has taken a period to write, so the
// first read after a sound is mixed shows that it is being written, and the second that the write is over.
type meter struct {
	*device.Device
	mixer io.Reader
	armed atomic.Bool
	due   atomic.Int32 // reads still to be timed
	times chan time.Time
}

func (m *meter) hear(p []byte) {
	if left, _ := audiotest.Channels(p); audiotest.Peak(left) > 0.001 && m.armed.Swap(false) {
		m.due.Store(2)
	}
}

func (m *meter) Read(p []byte) (int, error) {
	if m.due.Load() > 0 && m.due.Add(-1) < 2 {
		m.times <- time.Now()
	}
	n, err := m.mixer.Read(p)
	m.hear(p[:n])
	return n, err
}

func (m *meter) Amend(mix device.Amender) {
	m.Device.Amend(func(p []byte) func(int) {
		late := mix(p)
		if late == nil {
			return nil
		}
		m.hear(p)
		return func(samples int) {
			if m.due.Load() == 2 {
				m.due.Store(3) // it goes with the next write
			}
			late(samples)
		}
	})
}

// timeCues sounds a hit for each line of its input, and prints how long it took to be handed to the device, and to be in it.
func timeCues(m *Mixer) {
	through := &meter{times: make(chan time.Time, 2)}
	m.clock.open = func(r io.Reader) (_ output, err error) {
		through.mixer = r
		through.Device, err = device.Open(through)
		return through, err
	}
	m.Start(true)
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		through.armed.Store(true)
		began := time.Now()
		m.Source(Effects, builtIn("effects/hit.1.mp3")).Start(0, 1)
		fmt.Println((<-through.times).Sub(began).Seconds()*1000, (<-through.times).Sub(began).Seconds()*1000)
	}
}

// BenchmarkCueToDevice is from the cue for an effect, not yet decoded, to oto's handing it to ALSA,
// to its being in the device's buffer, and to its coming out of the stand-in's buffer and pipe.
func BenchmarkCueToDevice(b *testing.B) {
	d := audiotest.Listen(b)
	cmd := player(b, d, "cues")
	cues, inErr := cmd.StdinPipe()
	answers, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		b.Fatal(err)
	}
	cue := func() (handed, in, out float64) {
		began := time.Now()
		_, _ = io.WriteString(cues, "\n")
		if _, err := fmt.Fscanln(answers, &handed, &in); err != nil {
			b.Fatal(err)
		}
		return handed, in, d.AwaitSound(began).Sub(began).Seconds() * 1000
	}
	cue() // waits for the device to open
	took := map[string][]float64{}
	for i := 0; b.Loop(); i++ {
		// Longer than the clip, and out of phase with the device.
		time.Sleep(250*time.Millisecond + time.Duration(i*7%23)*time.Millisecond)
		if i%20 == 10 {
			time.Sleep(restAfter + 2*glance) // so this one has to wake it
		}
		handed, in, out := cue()
		took["handed"], took["in"], took["out"] = append(took["handed"], handed), append(took["in"], in), append(took["out"], out)
	}
	_, _ = cues.Close(), cmd.Wait()
	b.ReportMetric(0, "ns/op")
	for stage, times := range took {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], "ms-"+stage+"-p50")
		b.ReportMetric(slices.Max(times), "ms-"+stage+"-max")
	}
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
func printLoad(tick func()) {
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
	m.Start(true)
	printLoad(b.keepGoing)
}

func playSilence(m *Mixer) {
	m.Start(true)
	time.Sleep(restAfter + glance)
	printLoad(func() {})
}

// BenchmarkProcess is the processor time of a whole process, with oto and ALSA. In silence the device rests, so that is what the ticks alone take.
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
