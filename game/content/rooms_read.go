package content

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"lanternfall/game/floor"
	"lanternfall/game/tick"
)

const mostHeroes, longestName, longestSaying = 4, 40, 160

// roomReader reads one room's file, and knows which line each thing came from.
type roomReader struct {
	*Room
	rowLines  []int
	biomeLine int
}

// lineError is a mistake in a room's file.
type lineError struct {
	line int
	what string
}

func (e lineError) Error() string { return fmt.Sprintf("%d: %s", e.line, e.what) }

func mistake(line int, format string, args ...any) error {
	return lineError{line, fmt.Sprintf(format, args...)}
}

// ReadRoom reads and checks a room. An error starts with the file's name and the line.
func ReadRoom(file, text string) (*Room, error) {
	r := roomReader{Room: &Room{}}
	return r.readFile(file, text, r.solve)
}

// readOurRoom does not solve it, which would double the time that the game takes to start. A test does that.
func readOurRoom(file, text string) (*Room, error) {
	r := roomReader{Room: &Room{}}
	return r.readFile(file, text)
}

// FirstAddedRoom is the least id of a room that a player has made. Ours are below it.
const FirstAddedRoom ID = 1 << 15

// WithRoom returns the catalogue with a player's room added. Its id comes of its text, so a saved run never takes
// another room for it.
func (c *Catalogue) WithRoom(file, text string) (*Catalogue, error) {
	r := roomReader{Room: &Room{Entry: Entry{ID: FirstAddedRoom}}}
	room, err := r.readFile(file, text, r.solve)
	if err != nil {
		return nil, err
	}
	if room.Biome.to = c.Biomes.ByName(room.Biome.name); room.Biome.to == nil {
		return nil, fmt.Errorf("%s:%d: the biomes are %s", file, r.biomeLine, strings.Join(c.Biomes.Names(), ", "))
	}
	for _, d := range room.Devices {
		if d.Trap.to = c.Traps.ByName(d.Trap.name); d.Kind == Vent && d.Trap.to == nil {
			return nil, fmt.Errorf("%s:%d: the traps are %s", file, d.line, strings.Join(c.Traps.Names(), ", "))
		}
	}
	room.ID = ID(crc32.ChecksumIEEE([]byte(text))) | FirstAddedRoom
	for c.Rooms.ByID(room.ID) != nil {
		room.ID = (room.ID + 1) | FirstAddedRoom
	}
	more := *c
	more.Rooms = append(slices.Clip(c.Rooms), room)
	return &more, nil
}

func (r *roomReader) readFile(file, text string, further ...func() error) (*Room, error) {
	r.file = file
	err := r.read(strings.TrimPrefix(text, "\ufeff"))
	for _, check := range append([]func() error{r.checkHead, r.checkDrawing, r.checkDevices, r.checkWays}, further...) {
		if err == nil {
			err = check()
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	return r.Room, nil
}

func (r *roomReader) read(text string) error {
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		key, value, paired := strings.Cut(line, ":")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		var err error
		switch {
		case line == "" || strings.HasPrefix(line, "--"):
		case line[0] == '#' || line[0] == WayInMark || !paired:
			r.Rows, r.rowLines = append(r.Rows, line), append(r.rowLines, i+1)
		case len(key) == 1:
			device := &Device{Letter: key[0], line: i + 1}
			r.Devices, err = append(r.Devices, device), device.read(value)
		default:
			if err = r.readHead(key, value); key == "biome" {
				r.biomeLine = i + 1
			}
		}
		if err != nil {
			return lineError{i + 1, err.Error()}
		}
	}
	return nil
}

func (r *roomReader) readHead(key, value string) error {
	switch key {
	case "id":
		id, err := strconv.ParseUint(value, 10, 16)
		if r.ID = ID(id); err != nil {
			return errors.New("an id is a number from 1 to 65535")
		}
	case "name":
		r.Name = value
	case "idea":
		r.Idea = value
	case "biome":
		r.Biome.name = value
	case "says":
		r.Description = value
	default:
		return fmt.Errorf("%q is not id, name, idea, biome, says or one letter", key)
	}
	return nil
}

// read takes "KIND [for TIME] [alone TIME] [with N] [of TRAP] [if WIRING]".
func (d *Device) read(text string) error {
	text, wiring, wired := strings.Cut(strings.Join(strings.Fields(text), " "), " if ")
	text, d.Trap.name, _ = strings.Cut(text, " of ")
	kind, text, _ := strings.Cut(text, " ")
	if d.Kind = DeviceKind(kind); !slices.Contains(kindsOf, d.Kind) {
		return fmt.Errorf("%q is no kind of part; those are %s", kind, kindsOf)
	}
	for pair := range slices.Chunk(strings.Fields(text), 2) {
		if err := d.readFigure(pair[0], pair[len(pair)-1]); err != nil {
			return err
		}
	}
	switch {
	case !wired && slices.Contains(receivers, d.Kind):
		return fmt.Errorf("a %s needs an `if`", d.Kind)
	case wired && !slices.Contains(receivers, d.Kind):
		return fmt.Errorf("only these parts can have an `if`: %s", receivers)
	case (d.Trap.name != "") != (d.Kind == Vent):
		return errors.New("a vent needs `of` and the name of a trap, and no other part can have that")
	case wired:
		return d.readWiring(wiring)
	}
	return nil
}

func (d *Device) readFigure(word, value string) error {
	if word == "with" {
		if d.With, _ = strconv.Atoi(value); d.With < 2 || d.With > mostHeroes {
			return fmt.Errorf("`with` takes a number of heroes from 2 to %d", mostHeroes)
		}
		return nil
	}
	field := map[string]*tick.Count{"for": &d.For, "alone": &d.Alone}[word]
	if field == nil {
		return fmt.Errorf("%q is not for, alone, with, of or if", word)
	}
	span, err := time.ParseDuration(value)
	if *field = tick.Of(span); err != nil || *field <= 0 || span > 10*time.Minute {
		return fmt.Errorf("`%s` takes a time such as 3s, of ten minutes at most", word)
	}
	return nil
}

func (d *Device) readWiring(text string) error {
	for group := range strings.SplitSeq(text, " or ") {
		var wires []Wire
		for wire := range strings.SplitSeq(group, " and ") {
			letter, not := strings.CutPrefix(wire, "not ")
			if len(letter) != 1 {
				return fmt.Errorf("%q is not a letter, or `not` and a letter; there are no brackets", wire)
			}
			wires = append(wires, Wire{letter[0], not})
		}
		d.If = append(d.If, wires)
	}
	return nil
}

func (r *roomReader) checkHead() error {
	switch {
	case r.ID == 0 || r.Name == "" || r.Idea == "" || r.Biome.name == "" || r.Description == "":
		return lineError{1, "a room needs the lines name, idea, biome and says, and one of the game's own an id"}
	case strings.ContainsFunc(r.Name+r.Idea+r.Description, unicode.IsControl):
		return lineError{1, "its words have a control character in them"}
	case utf8.RuneCountInString(r.Name) > longestName || utf8.RuneCountInString(r.Description) > longestSaying:
		return mistake(1, "its name has at most %d characters, and what it says %d", longestName, longestSaying)
	case len(r.Rows) < 3:
		return lineError{1, "it has no drawing"}
	}
	return nil
}

func (r *roomReader) checkDrawing() error {
	size := r.Size()
	for y, row := range r.Rows {
		switch {
		case strings.ContainsFunc(row, func(c rune) bool { return c <= ' ' || c > '~' }):
			return lineError{r.rowLines[y], "a drawing has only ASCII marks, and no spaces; a comment starts with --"}
		case len(row) != size.X:
			return mistake(r.rowLines[y], "this row has %d tiles, and the first has %d", len(row), size.X)
		case y >= RoomHeight || size.X > RoomWidth:
			return mistake(r.rowLines[y], "a room is at most %d by %d", RoomWidth, RoomHeight)
		}
	}
	wayIn, _ := r.Find(WayInMark)
	for p, mark := range r.Marks() {
		_, plain := roomTiles[mark]
		switch edge := p.X == 0 || p.Y == 0 || p.X == size.X-1 || p.Y == size.Y-1; {
		case !plain && r.Device(mark) == nil:
			return mistake(r.rowLines[p.Y], "no line says what %s is", string(mark))
		case mark == WayInMark && p == wayIn && p.X == 0 && p.Y > 0 && p.Y < size.Y-1:
		case mark == WayInMark || edge && mark != '#':
			return lineError{r.rowLines[p.Y], "a room has walls all round, and one @ in its west wall"}
		}
	}
	if wayIn == (floor.Point{}) || r.Rows[wayIn.Y][1] != '.' {
		return lineError{
			r.rowLines[wayIn.Y], "it needs an @ in its west wall, with bare floor inside, or a party could be trapped",
		}
	}
	return nil
}

func (r *roomReader) checkDevices() error {
	for _, d := range r.Devices {
		_, drawn := r.Find(d.Letter)
		if !unicode.IsLetter(rune(d.Letter)) || !drawn || r.Device(d.Letter) != d {
			return mistake(d.line, "%s must be a letter of the drawing, and have one line", string(d.Letter))
		}
		for _, wire := range slices.Concat(d.If...) {
			if from := r.Device(wire.Letter); from == nil || !slices.Contains(senders, from.Kind) {
				return mistake(d.line, "%s is no part that can be on or off", string(wire.Letter))
			}
		}
	}
	if prizes := strings.Count(strings.Join(r.Rows, ""), string(PrizeMark)); prizes > 1 || prizes == 0 && r.Puzzle() {
		return lineError{r.rowLines[0], "a room with a puzzle has one $, and no room has more"}
	}
	return nil
}

func (r *roomReader) checkWays() error {
	r.ways = mapWays(r.Room)
	for _, d := range r.Devices {
		if d.Kind == Eye && r.MirrorsFor(d.Letter) == nil {
			return mistake(d.line, "no turning of %d mirrors or fewer brings a sun's beam to this eye", mostMirrors)
		}
	}
	if r.ways.count > mostAreas || len(r.Devices) > mostDevices {
		return mistake(r.rowLines[0], "a room has at most %d letters, and %d areas and gates", mostDevices, mostAreas)
	}
	return nil
}

func (r *roomReader) solve() error {
	prize, prized := r.Find(PrizeMark)
	for heroes := 1; prized && heroes <= mostHeroes; heroes++ {
		if _, ok := r.NextDeed(Situation{Heroes: heroes}); !ok {
			return mistake(r.rowLines[prize.Y], "a party of %d has no way to the prize", heroes)
		}
	}
	return nil
}

func (l *linker) room(r *Room) {
	require(l, &r.Biome, l.Biomes)
	for _, d := range r.Devices {
		if d.Kind == Vent {
			l.file = fmt.Sprint(r.file, ":", d.line)
			require(l, &d.Trap, l.Traps)
		}
	}
}
