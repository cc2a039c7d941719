// Package cores keeps the process on one core while that is enough.
//
// With a core to spare, Go's runtime polls some sixty times through each blocking write
// to the sound device, and wakes a second thread for each message. Both cost more than the game does.
package cores

import (
	"os"
	"runtime"
	"time"
)

const (
	// Work that takes longer than heavy could hold up the sound.
	heavy = 5 * time.Millisecond
	// calm is how long the other cores are kept after it.
	calm = 5 * time.Second
)

// Governor picks the number of cores. It is for one goroutine.
type Governor struct {
	one     bool
	heavyAt time.Time
}

// Worked takes how long a piece of work, such as a frame, has just taken.
// It does nothing if GOMAXPROCS is set, or on systems where this has not been measured.
func (g *Governor) Worked(took time.Duration) {
	if took > heavy {
		g.heavyAt = time.Now()
	}
	one := time.Since(g.heavyAt) > calm
	if one == g.one || runtime.GOOS != "linux" || os.Getenv("GOMAXPROCS") != "" {
		return
	}
	if g.one = one; one {
		runtime.GOMAXPROCS(1)
	} else {
		runtime.SetDefaultGOMAXPROCS()
	}
}
