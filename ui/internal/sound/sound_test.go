package sound

import (
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lanternfall/audio/audiotest"
	"lanternfall/game/content"
	"lanternfall/game/floor"
	"lanternfall/game/input"
	"lanternfall/game/pack/packtest"
	"lanternfall/game/peer"
	"lanternfall/game/play"
	"lanternfall/game/tick"
	"lanternfall/net/room"
	"lanternfall/net/virtual"
)

var here = floor.Point{X: 20, Y: 20}

func effectsOf(noises []noise) (effects []Effect) {
	for _, n := range noises {
		effects = append(effects, n.effect)
	}
	return effects
}

func TestEveryEffectHasACauseAndAClip(t *testing.T) {
	cat, v := content.BuiltIn(), &play.View{Me: play.Me{Hero: play.Hero{ID: 1}}}
	caused := []Effect{MenuMove, MenuOpen, MenuBack}
	check := func(want Effect, cue play.Cue) {
		if got := effectsOf(hear(v, []play.Cue{cue}, here)); !slices.Equal(got, []Effect{want}) {
			t.Errorf("%s sounds as %v; want %s", cue.Kind, got, want)
		}
		caused = append(caused, want)
	}
	for want, tile := range map[Effect]floor.Tile{
		"step": floor.Ground, "step-grass": floor.Grass, "step-water": floor.Water,
	} {
		v.Terrain.Set(here, tile)
		check(want, play.Cue{Kind: play.Stepped, Pos: here})
	}
	for want, names := range map[Effect][2]string{
		"bite": {"bite", "fangs"}, "swing": {"slash", "swing"}, "thrust": {"thrust", "reach"},
		"whirl": {"cleave", "whirl"}, "bolt": {"rime", "shard"}, "fire": {"firebomb", "blaze"},
		"thunder": {"thunder", "storm"}, "gas": {"spores", "puff"}, "blessing": {"mend", "halo"},
		"burst": {"brambles", "thicket"},
	} {
		check(want, play.Cue{
			Kind: play.Struck, Attack: cat.Attacks.ByName(names[0]), Body: cat.Bodies.ByName(names[1]),
		})
	}
	for _, effects := range []map[play.CueKind]Effect{placedEffects, nearEffects} {
		for kind, want := range effects {
			check(want, play.Cue{Kind: kind})
		}
	}
	for kind, want := range spentEffects {
		check(want, play.Cue{Kind: play.Switched, Fixture: play.Fixture{Kind: kind, Spent: true}})
	}
	check("warning", play.Cue{Kind: play.Warned, Attack: cat.Attacks.ByName("bite")})
	check("kindle", play.Cue{Kind: play.Switched, Fixture: play.Fixture{Kind: play.Brazier}})
	check("use", play.Cue{Kind: play.UsedItem, Who: 1})
	check("ping", play.Cue{Kind: play.Pinged})
	check("camp", play.Cue{Kind: play.Arrived, Place: play.CampBefore(1)})
	check("stairs", play.Cue{Kind: play.Arrived})

	var clips []Effect
	for _, clip := range builtIn("effects/*.1.mp3") {
		clips = append(clips, Effect(strings.TrimSuffix(clip.Name, ".1")))
	}
	slices.Sort(clips)
	caused = append(caused, causeHideEffects(t)...)
	if slices.Sort(caused); !slices.Equal(slices.Compact(caused), clips) || len(clips) < 30 {
		t.Errorf("the game plays\n%v\nand has clips for\n%v", caused, clips)
	}
}

func TestABotsGameIsHeard(t *testing.T) {
	cat, network := content.BuiltIn(), virtual.New(1)
	p := peer.New(peer.Config{
		Pack: packtest.BuiltIn(), Hero: play.NewHero("Ada", cat.Jobs[0]), Token: room.Token{1}, Network: network.Add(),
		Autoplay: true,
		Entropy:  rand.NewChaCha8([32]byte{}), Log: slog.New(slog.DiscardHandler),
	})
	if err := p.Try(input.Open{Run: play.Run{Seed: 4, Place: play.Place{Depth: 1}}, Bots: 1}); err != nil {
		t.Fatal(err)
	}
	var v play.View
	heard := map[Effect]int{}
	for now := time.Duration(0); now < 3*time.Minute; now += tick.Length {
		p.Apply(input.Time(now))
		p.View(&v)
		for _, n := range hear(&v, p.TakeCues(), v.Me.Pos) {
			heard[n.effect]++
		}
	}
	t.Log(heard)
	for _, effect := range []Effect{
		"step", "swing", "hit", "slain", "warning", "bite", "door", "pickup", "stairs", "skill", "noticed",
		"recharged", "gold", "equip", "boon", "ailment", "countdown",
	} {
		if heard[effect] == 0 {
			t.Errorf("no %s was heard", effect)
		}
	}
	if heard["swing"] > 2*heard["hit"] {
		t.Error("swings are heard more than once each")
	}
}

// handPlayer is aloud, but opens no device: time passes as the test reads its mixer.
func handPlayer(l Library) *Player {
	p := New(Options{Aloud: true})
	p.SetVolumes(FullVolume, FullVolume)
	p.StartMusic(l)
	return p
}

func peaks(p *Player, length time.Duration) (left, right float64) {
	raw := make([]byte, 8*int(44100*length.Seconds()))
	_, _ = io.ReadFull(p.mixer, raw)
	l, r := audiotest.Channels(raw)
	return audiotest.Peak(l[len(l)/8:]), audiotest.Peak(r[len(r)/8:])
}

func TestEffectsArePannedAndSoftened(t *testing.T) {
	at := func(x int) (left, right float64) {
		p := New(Options{Aloud: true})
		p.SetVolumes(0, FullVolume)
		newRack(p.mixer, "ping").play(noise{"ping", floor.Point{X: x}}, time.Now())
		return peaks(p, 200*time.Millisecond)
	}
	left, right := at(0)
	westLeft, westRight := at(-7)
	if far, _ := at(-30); left == 0 || left != right || westLeft != left/2 || westRight > westLeft/2 || far > 0 {
		t.Errorf("here %v %v, west %v %v, far %v", left, right, westLeft, westRight, far)
	}
}

func TestMusicFollowsThePlace(t *testing.T) {
	p := handPlayer(Library{})
	for _, c := range []struct {
		view play.View
		want Place
	}{
		{play.View{Loading: true}, Title}, {play.View{Place: play.CampBefore(1)}, Camp},
		{play.View{Place: play.Place{Depth: 3}, Sealed: true}, "biome1"},
		{play.View{Arena: play.Arena{Act: play.Entrance}}, "boss1"},
		{play.View{Place: play.Place{Depth: 6}, Arena: play.Arena{Act: play.Fighting}}, "boss2"},
		{play.View{Place: play.Place{Depth: 4}}, "biome2"},
		{play.View{Place: play.Place{Depth: 15}}, "biome5"}, {play.View{Place: play.Place{Depth: 16}}, "biome1"},
	} {
		p.Hear(&c.view, nil, here, time.Now())
		if left, _ := peaks(p, 200*time.Millisecond); p.playing != p.decks[c.want] || p.NowPlaying() == "" ||
			left < 0.01 {
			t.Errorf("want %s; %q plays at %v", c.want, p.NowPlaying(), left)
		}
	}
	if listed, all := len(AllMusic(content.BuiltIn())), len(builtIn("music/*/*.mp3")); listed != all {
		t.Errorf("the jukebox has %d pieces of %d", listed, all)
	}
}

func TestEachBiomeHasThreeMinutesOfMusic(t *testing.T) {
	for _, biome := range biomes {
		var all time.Duration
		for _, clip := range musicOf(biome) {
			length, err := clip.Length(t.Context())
			if all += length; err != nil {
				t.Fatal(err)
			}
		}
		if all < 3*time.Minute {
			t.Errorf("%s repeats after %v", biome, all)
		}
	}
}

func TestAFightInterruptsTheTuneWhichThenGoesOn(t *testing.T) {
	p, now := handPlayer(Library{}), time.Now()
	hear := func(chasing int, after time.Duration, want Place) {
		t.Helper()
		now = now.Add(after)
		p.Hear(&play.View{Place: play.Place{Depth: 1}, Enemies: make([]play.Enemy, chasing)}, nil, here, now)
		if peaks(p, time.Second); p.playing != p.decks[want] {
			t.Fatalf("with %d chasing, %q plays; want %s", chasing, p.NowPlaying(), want)
		}
	}
	hear(packSize-1, 0, "biome1")
	calm, title := p.playing, p.NowPlaying()
	hear(packSize, 0, "fight1")
	left := calm.source.Position()
	hear(1, linger/2, "fight1")
	hear(0, linger/2, "fight1")
	if calm.source.Position() != left {
		t.Error("the tune played on under the fight")
	}
	if hear(0, linger, "biome1"); p.NowPlaying() != title || calm.source.Position() <= left {
		t.Errorf("%q is at %v; %q was left at %v", p.NowPlaying(), calm.source.Position(), title, left)
	}
}

func TestAnEndingHasItsTuneOnce(t *testing.T) {
	for outcome, want := range map[play.Outcome]Place{play.Victory: Won, play.Lost: Lost} {
		p, town := handPlayer(Library{}), &play.View{Place: play.CampBefore(1)}
		p.Hear(town, []play.Cue{{Kind: play.Ended, Ending: &play.Ending{Outcome: outcome}}}, here, time.Now())
		if p.playing != p.decks[want] {
			t.Fatalf("%q plays; want %s", p.NowPlaying(), want)
		}
		peaks(p, time.Minute)
		if p.Hear(town, nil, here, time.Now()); p.playing != p.decks[Camp] {
			t.Errorf("%q follows %s", p.NowPlaying(), want)
		}
	}
}

func TestOwnMusicNeverFallsSilent(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../../audio/testdata")); err != nil {
		t.Fatal(err)
	}
	p := handPlayer(Options{Music: dir}.Load())
	if notices := p.Update(); len(notices) != 3 || !strings.Contains(notices[0], "too-low-8k.mp3") {
		t.Error(notices)
	}
	next := func() []string {
		for !p.playing.source.Ended() {
			peaks(p, 20*time.Millisecond)
		}
		return p.Update()
	}
	for round := range 3 {
		titles := map[string]bool{}
		for range 5 {
			titles[p.NowPlaying()] = true
			next()
		}
		if len(titles) != 5 || titles[""] {
			t.Errorf("round %d played %v", round, titles)
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		t.Fatal(err)
	}
	var notices []string
	for range 10 {
		notices = append(notices, next()...)
	}
	if p.Update(); len(notices) != 5 || p.playing != p.decks[Title] || !p.playing.bank.Playing() {
		t.Errorf("with the files gone, %q plays, after %q", p.NowPlaying(), notices)
	}
}

func TestTheMuteKeyFirstGivesAGuestMusic(t *testing.T) {
	p := handPlayer(Library{})
	p.SetGuest(true)
	for press, want := range []bool{false, true, false, true} {
		if left, _ := peaks(p, 400*time.Millisecond); left > 0.001 != want {
			t.Errorf("after %d presses the music peaks at %v", press, left)
		}
		p.ToggleMute()
	}
}
