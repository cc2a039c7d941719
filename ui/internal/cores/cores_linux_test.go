package cores

import (
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestHeavyWorkGetsTheOtherCoresForAWhile(t *testing.T) {
	t.Setenv("GOMAXPROCS", "")
	runtime.SetDefaultGOMAXPROCS()
	all := runtime.GOMAXPROCS(0)
	synctest.Test(t, func(t *testing.T) {
		var g Governor
		for i, step := range []struct {
			after, took time.Duration
			want        int
		}{{0, heavy / 5, 1}, {0, 2 * heavy, all}, {calm / 2, heavy / 5, all}, {calm, heavy / 5, 1}} {
			time.Sleep(step.after)
			if g.Worked(step.took); runtime.GOMAXPROCS(0) != step.want {
				t.Errorf("step %d: %d cores, want %d", i, runtime.GOMAXPROCS(0), step.want)
			}
		}
	})
}
