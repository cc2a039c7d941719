package saves

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lanternfall/game/doll"
	"lanternfall/net/dotlog"
)

// painted returns a fill and then dots all over the body, in that many styles, each dot in another than the last.
func painted(dots, styles int) []dotlog.Dot {
	log, dice := []dotlog.Dot{dotlog.Fill(dotlog.Colour{1, 2, 3})}, rand.New(rand.NewPCG(1, 2))
	for cm := doll.Centimetres; len(log) < dots; {
		style := len(log) % styles
		log = append(log, dotlog.Dot{
			X: cm(dice.IntN(103) - 51), Y: cm(dice.IntN(152)), Z: cm(dice.IntN(35) - 17),
			Radius: cm(2 + style%3), Colour: dotlog.Colour{byte(style), 9, 9},
		})
	}
	return log
}

// sampleDoll has a dot of each tag. testdata/format1-doll.txt and .dots hold it.
func sampleDoll() []dotlog.Dot {
	red := dotlog.Colour{255, 0, 0}
	return []dotlog.Dot{
		dotlog.Fill(dotlog.Colour{1, 2, 3}),
		{X: 0.1, Y: 1.3, Z: 0.15, Radius: 0.04, Colour: red},
		{X: -0.1, Y: 1.3, Z: 0.15, Radius: 0.04, Colour: red},
		{Y: 0.9, Z: -0.17, Radius: 0.15},
		{X: 0.5, Y: 1, Z: -0.25, Radius: 0.125, Colour: red},
		{Y: 0.5, Radius: 0.04, Colour: red},
	}
}

// These files are never written again: every later version must read them.
func TestDollsOfFormat1Load(t *testing.T) {
	for _, name := range []string{"format1-doll.txt", "format1-doll.dots"} {
		data, err := os.ReadFile("testdata/" + name)
		got, readErr := ReadDoll(data)
		if err = errors.Join(err, readErr); err != nil || !slices.Equal(got, sampleDoll()) {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

// letteredDoll has a smile from the finest brush, glyph paint and a letter. testdata/format2-doll.txt holds it.
func letteredDoll() []dotlog.Dot {
	dots := doll.Brush{Colour: dotlog.Colour{9, 9, 9}, Glyph: '#'}.FillAll()
	for _, mm := range smile {
		dot := dotlog.Dot{
			X: doll.Millimetres(mm[0]), Y: doll.Millimetres(mm[1]), Z: doll.Millimetres(mm[2]), Radius: 0.005,
			Colour: dotlog.Colour{255},
		}
		if dots = append(dots, dot); dot.X != 0 {
			dots = append(dots, twinOf(dot))
		}
	}
	letter := doll.Letter{At: doll.Vec{Y: 0.9, Z: 0.17}, Glyph: 'A', Width: 0.04}
	return append(dots, letter.Dot(), dotlog.Dot{X: 0.12345, Radius: 0.1})
}

var smile = [][3]int{
	{0, 1255, 146}, {4, 1256, 146}, {8, 1256, 146}, {12, 1257, 146}, {16, 1257, 146}, {20, 1257, 146}, {24, 1258, 146},
	{28, 1259, 145}, {32, 1259, 144}, {36, 1260, 144}, {40, 1260, 143}, {43, 1263, 143}, {46, 1265, 143},
	{49, 1268, 143}, {52, 1270, 143}, {55, 1273, 143}, {58, 1275, 142}, {62, 1278, 142}, {65, 1281, 141},
	{68, 1283, 140},
}

func TestGlyphsAndFineDotsComeBackFromACodeAndAFile(t *testing.T) {
	code, codeErr := EncodeDoll(letteredDoll())
	file, fileErr := EncodeDots(letteredDoll())
	kept, keptErr := os.ReadFile("testdata/format2-doll.txt")
	for _, data := range [][]byte{[]byte(code), file, kept} {
		got, err := ReadDoll(data)
		if errors.Join(codeErr, fileErr, keptErr, err) != nil || !slices.Equal(got, letteredDoll()) {
			t.Errorf("it came back as %v: %v", got, errors.Join(codeErr, fileErr, keptErr, err))
		}
	}
	plain, _ := EncodeDoll(sampleDoll())
	if !strings.HasPrefix(plain, "LFDOLL-1") || !strings.HasPrefix(code, "LFDOLL-2") {
		t.Errorf("broad dots take format 1, and glyphs format 2: %.8s, %.8s", plain, code)
	}
}

func TestRandomDollsComeBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dots := painted(rapid.IntRange(1, 150).Draw(t, "dots"), rapid.IntRange(1, 60).Draw(t, "styles"))
		for range rapid.IntRange(0, 4).Draw(t, "odd dots") {
			number := rapid.Float32Range(-2, 2)
			d := dotlog.Dot{X: number.Draw(t, "x"), Y: number.Draw(t, "y"), Z: number.Draw(t, "z")}
			d.Radius = rapid.Float32Range(0, 4).Draw(t, "r")
			dots = append(dots, d)
		}
		code, codeErr := EncodeDoll(dots)
		file, fileErr := EncodeDots(dots)
		for _, data := range [][]byte{[]byte("Look at mine:\r\n> " + strings.ToLower(code) + " :)"), file} {
			if got, err := ReadDoll(data); errors.Join(codeErr, fileErr, err) != nil || !slices.Equal(got, dots) {
				t.Fatalf("%d dots came back as %d: %v, %v, %v", len(dots), len(got), codeErr, fileErr, err)
			}
		}
	})
}

func TestACodeOf250DotsFitsAChatMessage(t *testing.T) {
	if code, err := EncodeDoll(painted(250, 12)); err != nil || len(code) > 2000 {
		t.Errorf("with a change of colour at every dot: %d characters, %v", len(code), err)
	}
	inStrokes := painted(250, 60)
	slices.SortFunc(inStrokes[1:], func(a, b dotlog.Dot) int { return bytes.Compare(a.Colour[:], b.Colour[:]) })
	if code, err := EncodeDoll(inStrokes); err != nil || len(code) > 2000 {
		t.Errorf("with 60 strokes of 60 colours: %d characters, %v", len(code), err)
	}
	if _, err := EncodeDoll(painted(400, 1)); !errors.Is(err, ErrDollTooLarge) {
		t.Errorf("a large doll gave: %v", err)
	}
}

func TestABadDollSaysWhatIsWrong(t *testing.T) {
	code, _ := EncodeDoll(sampleDoll())
	file, _ := EncodeDots(painted(100, 1))
	for name, c := range map[string]struct {
		data string
		want error
	}{
		"a hero's code":          {EncodeHero(youngHero()), ErrOtherKind},
		"a cut code":             {code[:70], ErrCut},
		"a mistyped code":        {code[:30] + "U" + code[31:], ErrMistyped},
		"an impossible code":     {dollCode.encode(1, []byte{0xff, 0, 0}), ErrImpossible},
		"an impossible format 2": {dollCode.encode(2, []byte{0xff, 0, 0}), ErrImpossible},
		"a later format":         {dollCode.encode(3, nil), ErrNewer},
		"a file cut anywhere":    {string(file[:500]), ErrDotsCut},
		"a file cut at a joint":  {string(file[:2*dotlog.HeaderSize+60*dotlog.DotSize]), ErrDotsCut},
		"a damaged file":         {string(file[:22]) + "\x09" + string(file[23:]), dotlog.ErrMalformed},
		"a PNG":                  {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", ErrNotDots},
		"a letter":               {"Dear Ada,", ErrNoCode},
	} {
		if got, err := ReadDoll([]byte(c.data)); !errors.Is(err, c.want) || got != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	_, err := DecodeHero([]byte(code))
	if !errors.Is(err, ErrOtherKind) || !strings.Contains(err.Error(), "it is a doll's") {
		t.Errorf("a doll for a hero: %v", err)
	}
}

func FuzzReadDoll(f *testing.F) {
	file, _ := EncodeDots(sampleDoll())
	f.Add(file, false)
	f.Add([]byte{0x20, 0, 0, 4, 1, 2, 3}, true)
	fine, _ := packFine(letteredDoll())
	f.Add(fine, true)
	f.Add(append(fine, 0), true)
	f.Fuzz(func(t *testing.T, input []byte, wrap bool) {
		if wrap && len(input) < 1000 { // past the checksum, to the layout
			input = []byte(dollCode.encode(1+len(input)%2, input))
		}
		if dots, err := ReadDoll(input); err == nil {
			if _, err := EncodeDots(dots); err != nil {
				t.Fatalf("it read a doll that cannot be sent: %v", err)
			}
		}
	})
}

// A .drawn file is a doll as release 0.2.0 drew it, from the front and then from behind, with each ink's glyph.
// Its columns are 2 cm apart, and its rows 3 cm, from 1.5 m down. The head has since been lifted on to a neck.
func TestReleasedDollsHaveTheirPaintInPlace(t *testing.T) {
	const columns, chin, lift = 56, 1.2, 0.055
	for _, name := range []string{"format1-doll.txt", "format2-doll.txt", "format1-striped.dots"} {
		data, _ := os.ReadFile("testdata/" + name)
		drawn, _ := os.ReadFile("testdata/" + name + ".drawn")
		dots, err := ReadDoll(data)
		if err != nil {
			t.Fatal(err)
		}
		skin, same, all := doll.Baked(dots), 0, 0
		for row, line := range strings.Split(string(drawn), "\n") {
			y := 1.5 - 0.03*float64(row)
			if y > chin {
				y += lift
			}
			for column, was := range line + strings.Repeat(" ", 2*columns-len(line)) {
				spot := doll.Spot{X: float64(column%columns-columns/2)*0.02 + 0.01, Y: y - doll.Pose(0).Height()/2}
				hit, onDoll := doll.Camera{Yaw: float64(180 * (column / columns))}.Lens().At(spot)
				is := doll.NearestInk(skin.At(hit.Rest)).Glyph
				if onDoll && is == '.' && !bytes.ContainsRune(drawn, '.') {
					t.Fatalf("%s has a bare patch at %v", name, spot)
				}
				if was == is && onDoll {
					same++
				}
				if was != ' ' {
					all++
				}
			}
		}
		if t.Logf("%s: %d of %d", name, same, all); same < all*97/100 {
			t.Errorf("too little of %s is as it was", name)
		}
	}
}
