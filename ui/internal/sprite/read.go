package sprite

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lanternfall/ui/internal/canvas"
)

const (
	inksFile = "inks.txt"
	mostInks = 256
)

// dyeInks are the characters that stand for a dye.
var dyeInks = map[rune]ink{
	'+': {dye: mainDye, shade: 0.35}, '*': {dye: mainDye}, '-': {dye: mainDye, shade: -0.35},
	'!': {dye: mainDye, glows: true},
}

// Open returns the book of a folder, of which it has read nothing yet.
func Open(files fs.FS) *Book {
	book, inks := &Book{sheets: map[Sheet]func() (page, error){}}, sync.OnceValues(func() (map[rune]ink, error) {
		return readInks(files)
	})
	for _, sheet := range Sheets() {
		book.sheets[sheet] = sync.OnceValues(func() (page, error) {
			known, inksErr := inks()
			text, err := fs.ReadFile(files, string(sheet)+".txt")
			if err := errors.Join(inksErr, err); err != nil {
				return nil, err
			}
			sprites, err := readSheet(string(text), known)
			if err != nil {
				return nil, fmt.Errorf("%s.txt: %w", sheet, err)
			}
			return sprites, nil
		})
	}
	return book
}

func readInks(files fs.FS) (map[rune]ink, error) {
	text, err := fs.ReadFile(files, inksFile)
	inks := map[rune]ink{}
	for n, line := range strings.Split(string(text), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		if len(fields) < 3 || len(fields[0]) != 1 {
			return nil, fmt.Errorf("%s: line %d: expected a character, a colour and a name", inksFile, n+1)
		}
		colour, err := strconv.ParseUint(fields[1], 16, 24)
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", inksFile, n+1, err)
		}
		char := rune(fields[0][0])
		inks[char] = ink{colour: canvas.Colour(colour), glows: char >= '0' && char <= '9'}
	}
	for char, dye := range dyeInks {
		inks[char] = dye
	}
	return inks, err
}

// readSheet takes sprites that are each a heading, rows, and then an empty line.
func readSheet(text string, inks map[rune]ink) (page, error) {
	sheet, lines := page{}, strings.Split(strings.ReplaceAll(text, "\r", "")+"\n", "\n")
	for n := 0; n < len(lines); n++ {
		if lines[n] == "" || strings.HasPrefix(lines[n], "# ") {
			continue
		}
		heading, isHeading := strings.CutPrefix(lines[n], ": ")
		if !isHeading {
			return nil, fmt.Errorf("line %d: expected a heading, such as %q", n+1, ": Gnawer")
		}
		names, options, _ := strings.Cut(heading, " | ")
		rows := lines[n+1:][:slices.Index(lines[n+1:], "")]
		s, err := readSprite(rows, strings.Fields(options), inks)
		if err != nil {
			return nil, fmt.Errorf("line %d: %s: %w", n+1, names, err)
		}
		for name := range strings.SplitSeq(names, ", ") {
			if err := sheet.add(name, Motion(max(0, slices.Index(motionNames[:], options))), s); err != nil {
				return nil, fmt.Errorf("line %d: %s %w", n+1, name, err)
			}
		}
		n += len(rows)
	}
	return sheet, nil
}

func (p page) add(name string, m Motion, s *Sprite) error {
	switch standing := p[name]; {
	case standing == nil && m == Stand:
		p[name], s.motions[Stand] = s, s
	case standing == nil:
		return errors.New("must be drawn standing first")
	case standing.motions[m] != nil && standing.motions[m] != s:
		return errors.New("is drawn twice")
	default:
		standing.motions[m] = s
	}
	return nil
}

func readSprite(rows, options []string, inks map[rune]ink) (*Sprite, error) {
	for _, option := range options {
		if known := append([]string{"flat", "turns", "mirrored"}, motionNames[Walk:]...); !slices.Contains(known,
			option) {
			return nil, fmt.Errorf("%q is not one of %s", option, strings.Join(known, ", "))
		}
	}
	s := &Sprite{Flat: slices.Contains(options, "flat"), Turns: slices.Contains(options, "turns")}
	grids, err := splitFrames(rows)
	if err != nil {
		return nil, err
	}
	for _, grid := range grids {
		f, err := s.readFrame(grid, slices.Contains(options, "mirrored"), inks)
		if err != nil {
			return nil, err
		}
		s.frames = append(s.frames, f)
	}
	for eighths := 1; s.Turns && eighths < 8; eighths++ {
		s.frames = append(s.frames[:eighths], s.frames[0].turned(eighths))
	}
	for _, f := range s.frames {
		f.addOutline()
	}
	return s, nil
}

// splitFrames takes frames that stand side by side, with a space between.
func splitFrames(rows []string) ([][]string, error) {
	if len(rows) == 0 {
		return nil, fmt.Errorf("it has no rows")
	}
	first := strings.Fields(rows[0])
	grids := make([][]string, len(first))
	for y, row := range rows {
		parts := strings.Fields(row)
		if len(parts) == 0 || !slices.EqualFunc(parts, first, func(a, b string) bool { return len(a) == len(b) }) {
			return nil, fmt.Errorf("row %d is not as wide as the first", y+1)
		}
		for i, part := range parts {
			grids[i] = append(grids[i], part)
		}
	}
	return grids, nil
}

func (s *Sprite) readFrame(grid []string, mirrored bool, inks map[rune]ink) (frame, error) {
	size := image.Pt(len(grid[0]), len(grid))
	if mirrored {
		size.X *= 2
	}
	f, parts := newFrame(size), partsOf(grid)
	f.head, f.hands = parts[Head].box, [2]image.Point{parts[FrontArm].end, parts[BackArm].end}
	for y, text := range grid {
		row := f.pix[(y+1)*f.size.X+1:][:size.X]
		for x, char := range text {
			if char == '.' {
				continue
			}
			ink, known := inks[char]
			if part := strings.IndexRune(partInks, char); part >= 0 {
				ink = parts[part].inkAt(Part(part), image.Pt(x, y))
			} else if !known {
				return f, fmt.Errorf("row %d: %q is no ink", y+1, char)
			}
			if !slices.Contains(s.inks, ink) {
				s.inks = append(s.inks, ink)
			}
			row[x] = uint8(firstInk + slices.Index(s.inks, ink))
			if mirrored {
				row[size.X-1-x] = row[x]
			}
		}
	}
	if firstInk+len(s.inks) > mostInks {
		return f, fmt.Errorf("it has over %d inks", mostInks-firstInk)
	}
	return f, nil
}
