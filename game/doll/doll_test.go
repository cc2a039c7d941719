package doll

import (
	"flag"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lanternfall/net/dotlog"
)

// The cases are the same in every run, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

var red, blue = dotlog.Colour{255, 0, 0}, dotlog.Colour{0, 0, 255}

func centre(d dotlog.Dot) Vec { return Vec{float64(d.X), float64(d.Y), float64(d.Z)} }

// seen yields the skin under a grid of spots.
func seen(c Camera) (hits []Hit) {
	lens := c.Lens()
	for i := range 100 * 100 {
		if hit, ok := lens.At(Spot{(float64(i%100)/99 - 0.5) * Span, (float64(i/100)/99 - 0.5) * Span}); ok {
			hits = append(hits, hit)
		}
	}
	return hits
}

func TestD1AStrokeIsDotsAtAnEvenSpacing(t *testing.T) {
	lens, brush := Camera{}.Lens(), Brush{Colour: red, Radius: 0.04}
	var fast, slow Stroke
	jump := append(fast.To(Spot{0, 0}, lens, brush), fast.To(Spot{0, 0.3}, lens, brush)...)
	var crawl []dotlog.Dot
	for i := range 76 {
		crawl = append(crawl, slow.To(Spot{0, float64(i) * 0.004}, lens, brush)...)
	}
	if len(jump) < 9 || len(jump) != len(crawl) {
		t.Fatalf("a fast stroke has %d dots, and a slow one %d", len(jump), len(crawl))
	}
	for i := 1; i < len(jump); i++ {
		if gap := centre(jump[i]).Minus(centre(jump[i-1])).Length(); gap < 0.025 || gap > 0.045 {
			t.Fatalf("dots %d and %d are %.3f apart", i-1, i, gap)
		}
	}
}

func TestD2ADotIsABallAndStaysOnItsLimb(t *testing.T) {
	// One dot at the elbow paints both of the capsules that meet there, front and back.
	elbow := body[leftForearm].from
	skin := Baked([]dotlog.Dot{{X: float32(elbow.X), Y: float32(elbow.Y), Radius: 0.12, Colour: red}})
	for _, p := range []Vec{{0.30, 0.94, 0.068}, {0.35, 0.87, -0.064}} {
		if skin.At(p) != red {
			t.Errorf("%v is not painted", p)
		}
	}
	hand := body[leftForearm].to
	skin = Baked([]dotlog.Dot{{X: float32(hand.X), Y: float32(hand.Y), Radius: 0.1, Colour: red}})
	for pose := range Poses {
		l := figures[pose].limbs[leftForearm]
		outward := l.to.Minus(l.from).Times(1 / l.to.Minus(l.from).Length())
		hit, ok := figures[pose].Cast(l.to.Plus(outward.Times(0.2)), outward.Times(-1), 1<<leftHand)
		if !ok || skin.At(hit.Rest) != red {
			t.Errorf("in the pose %s, the hand is not red", pose)
		}
	}
}

func TestD3ALaterDotCoversAnEarlierOne(t *testing.T) {
	big := dotlog.Dot{Y: 0.9, Z: 0.17, Radius: 0.1, Colour: red}
	small := dotlog.Dot{Y: 0.9, Z: 0.17, Radius: 0.02, Colour: blue}
	over, under := Baked([]dotlog.Dot{big, small}), Baked([]dotlog.Dot{small, big})
	if over.At(centre(small)) != blue || under.At(centre(small)) != red {
		t.Fatal("the order was not kept")
	}
	if new(Skin).At(centre(small)) != White || Baked([]dotlog.Dot{big, dotlog.Fill(blue)}).At(centre(big)) != blue {
		t.Fatal("an empty log is not white, or a fill does not cover")
	}
}

func TestD12PaintingIsSpreadOverFrames(t *testing.T) {
	belly := dotlog.Dot{Y: 0.9, Z: 0.17, Radius: 0.02, Colour: red}
	log := dotlog.Picture{Dots: slices.Repeat([]dotlog.Dot{belly}, 5*BakeDots)}
	var skin Skin
	frames := 1
	for ; !skin.Bake(log); frames++ {
		if skin.baked != frames*BakeDots {
			t.Fatalf("%d dots in %d frames", skin.baked, frames)
		}
	}
	// Huge dots are bounded by the cells that they cover, and the old picture stays meanwhile.
	log = dotlog.Picture{Dots: slices.Repeat([]dotlog.Dot{dotlog.Fill(blue)}, BakeDots), Revision: 1}
	if done := skin.Bake(log); frames != 5 || done || skin.baked > 10 || skin.At(centre(belly)) != red {
		t.Fatalf("%d frames; then %d huge dots in one", frames, skin.baked)
	}
}

func TestEveryPoseFitsItsFrameAndItsSkin(t *testing.T) {
	for pose := range Poses {
		if f := figures[pose]; f.height > Span || f.width > Span {
			t.Errorf("%s is %.2f by %.2f", pose, f.width, f.height)
		}
		for _, hit := range seen(Camera{Pose: pose, Yaw: 135, Pitch: 45}) {
			onSkin := slices.ContainsFunc(body[:paintedLimbs], func(l limb) bool {
				return math.Abs(hit.Rest.Minus(l.nearest(hit.Rest)).Length()-l.radius) < 1e-6
			})
			x, y, z := cellOf(hit.Rest)
			middle := gridCorner.Plus(Vec{float64(x) + 0.5, float64(y) + 0.5, float64(z) + 0.5}.Times(cellSize))
			if !onSkin || hit.Normal.Z < 0 || middle.Minus(hit.Rest).Length() > cellSize {
				t.Fatalf("%s: %+v is off the skin, faces away, or is outside the grid", pose, hit)
			}
		}
	}
}

func TestTheSmallestBrushPaintsWhatIsUnderIt(t *testing.T) {
	for i, hit := range seen(Camera{}) {
		if i%9 == 0 && Baked(Brush{Colour: red, Radius: Radii()[0]}.dab(hit.Rest)).At(hit.Rest) != red {
			t.Fatalf("a dot at %v leaves that spot white", hit.Rest)
		}
	}
}

// TestEveryReceiverEndsWithTheOwnersPicture runs a painter over a link that drops, repeats and reorders.
func TestEveryReceiverEndsWithTheOwnersPicture(t *testing.T) {
	type viewer struct {
		dotlog.Receiver
		skin   Skin
		flying []dotlog.Packet
	}
	spots := seen(Camera{})
	rapid.Check(t, func(t *rapid.T) {
		owner := dotlog.NewOwner(nil, dotlog.Generation(rapid.IntRange(65525, 65535).Draw(t, "generation")))
		viewers, now := []*viewer{{}, {}}, time.Duration(0)
		tick := func(chaos bool) {
			now += 200 * time.Millisecond
			_ = owner.Flush(now, func(p dotlog.Packet) error {
				if chaos && rapid.IntRange(0, 5).Draw(t, "send fails") == 0 {
					return dotlog.ErrFull
				}
				for _, v := range viewers {
					v.flying = append(v.flying, p)
				}
				return nil
			})
			for _, v := range viewers {
				if v.ShouldAsk(now) {
					resend := owner.Resend()
					for p, more := resend.Next(); more; p, more = resend.Next() {
						v.flying = append(v.flying, p)
					}
				}
				if chaos {
					v.flying = rapid.Permutation(v.flying).Draw(t, "order")
				}
				v.flying = slices.DeleteFunc(v.flying, func(p dotlog.Packet) (gone bool) {
					fate := 0
					if chaos {
						fate = rapid.IntRange(0, 3).Draw(t, "arrives, repeats, is lost or waits")
					}
					if fate <= 1 {
						v.Take(p)
					}
					return fate%2 == 0
				})
				v.skin.Bake(v.Picture())
			}
		}
		for range rapid.IntRange(10, 40).Draw(t, "steps") {
			colour := rapid.SampledFrom(Inks()).Draw(t, "ink").Colour
			switch roll := rapid.IntRange(0, 9).Draw(t, "action"); {
			case roll < 6:
				first := rapid.IntRange(0, len(spots)-100).Draw(t, "first")
				for _, hit := range spots[first:][:rapid.IntRange(1, 100).Draw(t, "dots")] {
					_ = owner.Add(Brush{Colour: colour, Radius: 0.02}.dab(hit.Rest)[0])
				}
			case roll < 9:
				owner.Undo(rapid.IntRange(0, len(owner.Picture().Dots)).Draw(t, "keep"))
			default:
				owner.Fill(colour)
			}
			tick(true)
		}
		for range 12 {
			tick(false)
		}
		want := Baked(owner.Picture().Dots)
		for _, v := range viewers {
			log, generation := v.Log()
			if generation != owner.Generation() || !slices.Equal(log, owner.Picture().Dots) ||
				slices.ContainsFunc(spots, func(h Hit) bool { return v.skin.At(h.Rest) != want.At(h.Rest) }) {
				t.Fatalf("a receiver has %d dots of %d, or another picture", len(log), len(owner.Picture().Dots))
			}
		}
	})
}
