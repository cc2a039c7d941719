//go:build soak

package hide

import (
	"flag"
	"fmt"
	"testing"

	"lanternfall/game/internal/bot"
	"lanternfall/game/play"
	"lanternfall/game/stage"
)

var sweepRounds = flag.Int("rounds", 200, "how many rounds each find rate is taken over")

func TestFindRatesInEveryLook(t *testing.T) {
	for look := range stage.Look(stage.Looks) {
		for _, eyes := range []stage.Format{smallWindow, largeWindow} {
			eyes.Look = look
			t.Run(fmt.Sprint(look, "-", eyes.Columns), func(t *testing.T) { checkPaintMatters(t, *sweepRounds, eyes) })
		}
	}
}

func TestFindRatesOfEachStrength(t *testing.T) {
	rate := func(hider, hunter play.Strength) float64 {
		found := findRate(*sweepRounds, bot.KnackOf(hider), hunter, smallWindow)
		t.Logf("a %v hunter finds %.0f%% of %v hiders", hunter, found, hider)
		return found
	}
	even := rate(play.Fair, play.Fair)
	if rate(play.Fair, play.Sleepy) >= even || rate(play.Fair, play.Sharp) <= even {
		t.Error("a stronger hunter must find more")
	}
	if rate(play.Sleepy, play.Fair) <= even || rate(play.Sharp, play.Fair) >= even {
		t.Error("a stronger hider must be found less")
	}
}
