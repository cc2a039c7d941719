package stage

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"lanternfall/game/doll"
	"lanternfall/game/internal/tomlfile"
)

// commonFile has the paints, and the materials and kits that every stage may use.
const commonFile = "common.toml"

// podiumFile is where winners stand. It is not played in.
const podiumFile = "podium.toml"

// What a stage may cost to light and to draw. Ours have about half as much.
const (
	largestSide, tallest             = 30, 8 // metres
	mostSolids, mostLamps, mostDolls = 300, 24, 10
	// leastFloor is how many points of the plan must be in reach of the door, which makes 20 m².
	leastFloor = 320
)

// Set is all the stages, in the order of their files' names.
type Set struct {
	Stages []*Stage
	// Added is how many of them, at the end, come from packs.
	Added int
	// Podium is nil if the folder has none.
	Podium *Podium
	// Digest is a hash of the files.
	Digest uint64
	common workshop
}

// First returns the index of the stage that a match begins in: one of a pack's, or else any.
func (s *Set) First(dice *rand.Rand) int {
	if s.Added > 0 {
		return len(s.Stages) - s.Added
	}
	return dice.IntN(len(s.Stages))
}

type file struct {
	Name, About           string
	Size                  [3]float64
	Door                  [2]float64
	Floor, Walls, Ceiling string
	Ambient               light
	Parts, Places, Props  []string
	Spots                 [][2]float64

	Paints    map[string]paintEntry
	Materials map[string]materialEntry
	Kits      map[string][]string
}

// workshop is what a file's lines can name.
type workshop struct {
	palette   *palette
	materials map[string]*material
	kits      map[string]kit
}

// Read reads and checks a folder of stages. An error names the file and the line.
func Read(folder fs.FS) (*Set, error) {
	names, _ := fs.Glob(folder, "*.toml") // fails only for a malformed pattern
	digest, texts := fnv.New64a(), map[string][]byte{}
	for _, name := range names {
		data, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		texts[name] = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		digest.Write(texts[name])
	}
	names = slices.Insert(slices.DeleteFunc(names, func(name string) bool { return name == commonFile }), 0, commonFile)
	set := &Set{Digest: digest.Sum64(), common: workshop{materials: map[string]*material{}, kits: map[string]kit{}}}
	for _, name := range names {
		var s *Stage
		var err error
		if name == commonFile {
			err = locate(name, string(texts[name]), set.readCommon(texts[name]))
		} else {
			s, err = set.readStage(name, string(texts[name]))
		}
		switch {
		case err != nil:
			return nil, err
		case name == podiumFile:
			set.Podium = newPodium(s)
		case s != nil:
			set.Stages = append(set.Stages, s)
		}
	}
	return set, nil
}

func (s *Set) readCommon(text []byte) (err error) {
	var f file
	if err = tomlfile.Decode(text, &f); err == nil {
		s.common.palette, err = readPalette(f.Paints)
	}
	if err != nil {
		return err
	}
	return s.common.stock(f)
}

func (s *Set) readStage(name, text string) (stage *Stage, err error) {
	var f file
	if err = tomlfile.Decode([]byte(text), &f); err == nil {
		stage, err = workshop{s.common.palette, maps.Clone(s.common.materials), maps.Clone(s.common.kits)}.build(f)
	}
	return stage, locate(name, text, err)
}

// With returns the set with a player's stage added. An error starts with the file's name and the line.
func (s *Set) With(name, text string) (*Set, error) {
	stage, err := s.readStage(name, text)
	if err != nil {
		return nil, err
	}
	if len(stage.Arrange(0).plan().reachable) < leastFloor {
		return nil, locate(name, text, wrong("door", errors.New("under 20 m² of floor can be walked to from here")))
	}
	more := *s
	more.Stages, more.Added = append(slices.Clip(s.Stages), stage), s.Added+1
	return &more, nil
}

// fault is a mistake in a key, or in one string of a list.
type fault struct {
	in string
	error
}

func wrong(in string, err error) error {
	if err == nil {
		return nil
	}
	return fault{in, err}
}

// locate puts the file and the line before an error.
func locate(name, text string, err error) error {
	if mistake, ok := errors.AsType[tomlfile.Mistake](err); ok {
		return fmt.Errorf("%s:%d: %s", name, mistake.Line, mistake.What)
	}
	f, ok := errors.AsType[fault](err)
	if err == nil {
		return nil
	}
	if !ok {
		return fmt.Errorf("%s: %w", name, err)
	}
	lines := strings.Split(text, "\n")
	line := slices.IndexFunc(lines, func(line string) bool {
		key, _, _ := strings.Cut(line, "=")
		return strings.TrimSpace(key) == f.in
	})
	if line < 0 {
		line = slices.IndexFunc(lines, func(line string) bool {
			return strings.Contains(strings.ReplaceAll(line, "'", `"`), `"`+f.in+`"`) &&
				!strings.HasPrefix(strings.TrimSpace(line), "#")
		})
	}
	return fmt.Errorf("%s:%d: %s: %w", name, max(line, 0)+1, f.in, f.error)
}

func (w workshop) stock(f file) (err error) {
	for _, name := range slices.Sorted(maps.Keys(f.Materials)) {
		if w.materials[name], err = f.Materials[name].read(w.palette); err != nil {
			return wrong(name, err)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.Kits)) {
		if w.kits[name], err = w.assemble(f.Kits[name]); err != nil {
			return err
		}
	}
	return nil
}

// material takes a paint's name too, for a plain surface.
func (w workshop) material(name string) (*material, error) {
	if m := w.materials[name]; m != nil {
		return m, nil
	}
	if paint, ok := w.palette.named[name]; ok {
		return &material{paints: []Colour{paint}}, nil
	}
	return nil, fmt.Errorf("there is no material or paint %q; %s", name, w.palette.list())
}

func inRange(x, least, most float64) bool { return x >= least && x <= most } // which NaN is not

func (f file) check() error {
	onFloor := func(at [2]float64) bool { return inRange(at[0], 0, f.Size[0]) && inRange(at[1], 0, f.Size[2]) }
	switch {
	case f.Name == "":
		return wrong("name", errors.New("a stage needs one"))
	case !inRange(f.Size[0], 2, largestSide) || !inRange(f.Size[1], 2, tallest) || !inRange(f.Size[2], 2, largestSide):
		return wrong("size", fmt.Errorf("it takes 2 to %d m across and deep, and 2 to %d m high", largestSide, tallest))
	case !onFloor(f.Door) || slices.Contains(f.Door[:], 0):
		return wrong("door", errors.New("it must be inside the walls"))
	case slices.ContainsFunc(f.Ambient[:], func(share float32) bool { return !inRange(float64(share), 0.1, 1.5) }):
		return wrong("ambient", errors.New("it takes three numbers from 0.1 to 1.5"))
	case slices.ContainsFunc(f.Spots, func(at [2]float64) bool { return !onFloor(at) }):
		return wrong("spots", errors.New("each must be inside the walls"))
	case len(f.Props) > len(f.Spots):
		return wrong("props", fmt.Errorf("there are %d, but only %d spots", len(f.Props), len(f.Spots)))
	case len(f.Paints) > 0:
		return wrong("paints", errors.New("a stage can use only the game's own"))
	default:
		return nil
	}
}

func (k *kit) checkCost() error {
	if len(k.solids) > mostSolids || len(k.lamps) > mostLamps || len(k.statues) > mostDolls {
		return fmt.Errorf("that makes over %d shapes, %d lamps or %d dolls in all", mostSolids, mostLamps, mostDolls)
	}
	return nil
}

func (w workshop) build(f file) (*Stage, error) {
	s := &Stage{
		Name: f.Name, About: f.About, Size: Vec{X: f.Size[0], Y: f.Size[1], Z: f.Size[2]},
		Door:    Vec{X: f.Door[0], Z: f.Door[1]},
		ambient: f.Ambient, palette: w.palette,
	}
	if err := cmp.Or(f.check(), w.stock(f)); err != nil {
		return nil, err
	}
	var errs [4]error
	s.floor, errs[0] = w.material(f.Floor)
	s.walls, errs[1] = w.material(f.Walls)
	if f.Ceiling != "" {
		s.ceiling, errs[2] = w.material(f.Ceiling)
	}
	s.fixed, errs[3] = w.assemble(f.Parts)
	if err := cmp.Or(wrong("floor", errs[0]), wrong("walls", errs[1]), wrong("ceiling", errs[2]), errs[3]); err != nil {
		return nil, err
	}
	for _, line := range f.Parts {
		if part, _ := w.assemble([]string{line}); slices.ContainsFunc(part.solids, s.lacks) {
			return nil, wrong(line, errors.New("it is outside the walls"))
		}
	}
	for _, line := range f.Places {
		if err := w.place(&s.fixed, line); err != nil {
			return nil, wrong(line, err)
		}
	}
	var all kit
	all.add(s.fixed, Vec{}, 0)
	for _, name := range f.Props {
		prop, ok := w.kits[name]
		if !ok {
			return nil, wrong("props", fmt.Errorf("there is no kit %q", name))
		}
		s.props = append(s.props, prop)
		if all.add(prop, Vec{}, 0); all.checkCost() != nil {
			return nil, wrong("props", all.checkCost())
		}
	}
	for _, spot := range f.Spots {
		s.spots = append(s.spots, Vec{X: spot[0], Z: spot[1]})
	}
	return s, nil
}

// lacks reports whether a solid is wholly outside the stage.
func (s *Stage) lacks(part solid) bool {
	return part.high.X < 0 || part.high.Z < 0 || part.low.X > s.Size.X || part.low.Z > s.Size.Z
}

// split parts a line into its first words and the numbers after them, of which there must be one of the given counts.
func split(line, form string, words int, counts ...int) ([]string, []float64, error) {
	fields := strings.Fields(line)
	if !slices.Contains(counts, len(fields)-words) {
		return nil, nil, fmt.Errorf("its form is %s", form)
	}
	numbers := make([]float64, slices.Max(counts))
	for i, field := range fields[words:] {
		var err error
		if numbers[i], err = strconv.ParseFloat(field, 64); err != nil || !(math.Abs(numbers[i]) <= 360) {
			return nil, nil, fmt.Errorf("%s is not a number from -360 to 360", field)
		}
	}
	return fields[:words], numbers, nil
}

func (w workshop) place(into *kit, line string) error {
	words, n, err := split(line, "KIT x z [heading [copies dx dz]]", 1, 2, 3, 6)
	if err != nil {
		return err
	}
	k, ok := w.kits[words[0]]
	if !ok {
		return fmt.Errorf("the kits are %s", strings.Join(slices.Sorted(maps.Keys(w.kits)), ", "))
	}
	if n[2] < 0 || math.Mod(n[2], 90) != 0 {
		return errors.New("its heading must be 0, 90, 180 or 270")
	}
	for i := range max(1, int(n[3])) {
		into.add(k, Vec{X: n[0] + float64(i)*n[4], Z: n[1] + float64(i)*n[5]}, int(n[2])/90)
		if err := into.checkCost(); err != nil {
			return err
		}
	}
	return nil
}

func (w workshop) assemble(lines []string) (k kit, err error) {
	for _, line := range lines {
		if err := cmp.Or(w.addPart(&k, line), k.checkCost()); err != nil {
			return k, wrong(line, err)
		}
	}
	return k, nil
}

// partForms are those of the parts that are no shape.
var partForms = map[string]string{"lamp": "lamp PAINT x y z reach", "doll": "doll MATERIAL x y z pose"}

func (w workshop) addPart(k *kit, line string) error {
	kind, _, _ := strings.Cut(line, " ")
	count, form := 4, slices.Index(shapeNames, kind)
	if form >= 0 {
		count = 6
	}
	words, n, err := split(line, cmp.Or(partForms[kind], "SHAPE MATERIAL x y z width height depth"), 2, count)
	if err != nil {
		return err
	}
	m, err := w.material(words[1])
	if err != nil {
		return err
	}
	switch at := (Vec{X: n[0], Y: n[1], Z: n[2]}); {
	case form >= 0 && min(n[3], n[4], n[5]) > 0:
		half := Vec{X: n[3] / 2, Z: n[5] / 2}
		k.solids = append(k.solids, solid{box{at.Minus(half), at.Plus(half).Plus(Vec{Y: n[4]})}, shape(form), m})
	case kind == "lamp" && n[3] > 0:
		k.lamps = append(k.lamps, lamp{at, lightOf(m.paints[0]), n[3]})
	case kind == "doll" && n[3] >= 0 && n[3] < float64(doll.CommonPoses):
		k.statues = append(k.statues, statue{Place{At: at, Pose: doll.Pose(n[3])}, m})
	default:
		return errors.New("it must be a box, ball, drum or cone with a size, a lamp with a reach, or a doll")
	}
	return nil
}
