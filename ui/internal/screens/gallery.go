package screens

import (
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"strings"

	"lanternfall/game/play"
	"lanternfall/net/dotlog"
	"lanternfall/saves"
	"lanternfall/saves/store"
	"lanternfall/ui/internal/easel"
)

const exportedRows = 32

func (s *studio) openGallery() {
	s.closed()
	m := &menu{app: s.app, title: "Gallery and sharing", width: 60}
	name, exhibits := s.session.Hero().Name, s.Store.Gallery()
	write := func(extension string, data []byte) { m.tell(s.export("exports", name, extension, data)) }
	writeDots := func() {
		file, _ := saves.EncodeDots(s.mine().Dots) // a log is always valid
		write(".dots", file)
	}
	actions := []entry{
		{label: "Start a new doll", about: "This one stays in the gallery.", choose: func() { m.try(s.replace(nil)) }},
		{label: "Load a code or a .dots file", choose: s.askForDoll},
		{label: "Show this doll's code", about: "It fits a chat message. A doll with too much paint for that goes as a file.", choose: func() {
			if code, err := saves.EncodeDoll(s.mine().Dots); err == nil {
				s.open(&codeScreen{app: s.app, heading: "The code of " + name + "'s doll", name: name + "-doll", code: code})
			} else {
				m.cursor++
				m.fail(fmt.Errorf("%w. Enter writes it", err))
			}
		}},
		{label: "Write a .dots file", choose: writeDots},
		{label: "Write a PNG", about: "From the side that you see now.", choose: func() { write(".png", easel.PNG(s.mine().Dots, s.framing.Camera)) }},
		{label: "Write ANSI text", about: "In the look that you see now. Show it with cat.", choose: func() {
			write(".ans", []byte(easel.Text(s.mine().Dots, s.framing.Camera, s.canvas.Look, exportedRows)))
		}},
	}
	for _, e := range exhibits {
		actions = append(actions, entry{
			label: e.Title, value: e.At.Format("2 Jan 15:04"), about: "Paint on a copy of it. The doll that you have now stays in the gallery.",
			choose: func() { m.try(s.openExhibit(e)) },
		})
	}
	m.entries = func() []entry { return actions }

	var preview easel.Picture
	shown := dotlog.Picture{Revision: -1}
	m.portrait = func(area image.Rectangle) {
		i := m.cursor - (len(actions) - len(exhibits))
		if i < 0 {
			s.drawPortrait(area)
			return
		}
		if shown.Revision != i+1 {
			shown.Revision = i + 1
			shown.Dots, _ = exhibits[i].Dots() // a damaged one shows white, and says why when it is chosen
		}
		area.Min.X, area.Max.X = area.Min.X-1, area.Max.X+1
		preview.Draw(&s.canvas, easel.Framing{Area: area, Zoom: 1}, shown)
	}
	s.open(m)
}

func (m *menu) try(err error) {
	if err != nil {
		m.fail(err)
	}
}

func (s *studio) openExhibit(e store.Exhibit) error {
	dots, err := e.Dots()
	if err != nil {
		return err
	}
	return s.replace(dots)
}

// replace puts the doll that is on the easel in the gallery, and another in its place.
func (s *studio) replace(dots []dotlog.Dot) error {
	if err := s.Store.Keep(s.mine().Dots); err != nil {
		return fmt.Errorf("your doll cannot be kept, so it stays on the easel: %w", err)
	}
	for s.top() != screen(s) {
		s.close()
	}
	s.step(play.Brushwork{Verb: play.Replace, Dots: dots})
	return nil
}

func (s *studio) askForDoll() {
	s.askForCode("Paste a doll's code, which starts with LFDOLL, or the path of a .dots file.", func(text string) error {
		dots, err := saves.DecodeDoll([]byte(text))
		if errors.Is(err, saves.ErrNoCode) {
			dots, err = readDollFile(strings.Trim(text, "'\" \r\n"))
		}
		if err != nil {
			return err
		}
		return s.replace(dots)
	})
}

func readDollFile(path string) ([]dotlog.Dot, error) {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil, errors.New("that is neither a doll's code nor a file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, saves.MaxInput+1))
	if err != nil {
		return nil, err
	}
	return saves.ReadDoll(data)
}
