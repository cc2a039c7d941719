// Command compose renders the scores and encodes them with lame, into the folder that it is given.
package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"lanternfall/assets/internal/synth"
)

// Music is mastered to -17 dBFS. No effect is louder than that on average, so only its attack stands out.
const musicLevel, musicPeak, effectLevel = 0.14, 0.8, 0.1

// coding is how lame encodes a clip.
type coding struct{ kilohertz, quality string }

// Music is decoded each time that it plays, at a cost that goes with its rate, and has next to nothing above 11 kHz.
var musicCoding, effectCoding = coding{"24", "5"}, coding{"32", "3"}

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: compose FOLDER")
		os.Exit(2)
	}
	if err := compose(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "compose:", err)
		os.Exit(1)
	}
}

func compose(folder string) error {
	if _, err := exec.LookPath("lame"); err != nil {
		return fmt.Errorf("%w; install it, as with apt-get install lame", err)
	}
	// Clips whose scores have gone must not stay embedded.
	err := errors.Join(os.RemoveAll(filepath.Join(folder, "music")), os.RemoveAll(filepath.Join(folder, "effects")))
	if err != nil {
		return err
	}
	for _, t := range themes {
		for _, p := range t.pieces() {
			w, err := p.score.Render(p.passes...)
			if err == nil {
				err = encode(filepath.Join(folder, "music", p.place, p.name+".mp3"),
					w.Master(musicLevel, musicPeak), musicCoding)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", p.name, err)
			}
		}
	}
	for _, e := range effects {
		for take := range e.takes {
			w := e.make([]float64{1, 0.86, 1.15}[take]).Master(effectLevel, e.peak)
			err := encode(filepath.Join(folder, "effects", fmt.Sprintf("%s.%d.mp3", e.name, take+1)), w, effectCoding)
			if err != nil {
				return fmt.Errorf("%s: %w", e.name, err)
			}
		}
	}
	return nil
}

func encode(path string, w synth.Wave, as coding) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lame := exec.CommandContext(context.Background(), "lame", "--quiet", "-r", "--little-endian",
		"-s", fmt.Sprint(synth.Rate/1000),
		"--resample", as.kilohertz, "-m", "m", "-V", as.quality, "--noreplaygain", "-", path)
	lame.Stdin = bytes.NewReader(w.PCM())
	if said, err := lame.CombinedOutput(); err != nil {
		return fmt.Errorf("lame: %w: %s", err, said)
	}
	return nil
}
