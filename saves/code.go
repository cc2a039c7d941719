// Package saves keeps heroes: as text codes that players pass on, and in a
// store on disk. It also reads the settings file. docs/saves.md gives the formats.
package saves

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"lanternfall/game/content"
	"lanternfall/game/play"
	"lanternfall/saves/internal/textcode"
)

const (
	heroPrefix = "LFHERO"
	heroFormat = 1

	// MaxInput is the most text in which a code is looked for.
	MaxInput = textcode.MaxInput
)

// What can be wrong with a code. The errors of DecodeHero wrap one of these.
var (
	ErrNoCode     = textcode.ErrNoCode
	ErrCut        = textcode.ErrCut
	ErrMistyped   = textcode.ErrMistyped
	ErrTooLarge   = textcode.ErrTooLarge
	ErrNewer      = errors.New("it was made by a newer version of the game; update to load it")
	ErrImpossible = errors.New("the code holds an impossible hero")
)

// EncodeHero returns a hero's code, in lines of at most 55 characters.
func EncodeHero(h play.Record) string {
	var data []byte
	put := func(numbers ...int) {
		for _, n := range numbers {
			data = binary.AppendUvarint(data, uint64(n))
		}
	}
	put(len(h.Name))
	data = append(data, h.Name...)
	picks := bytes.TrimRight(h.Picks[:], "\x00")
	put(bit(h.New), int(h.Job), h.XP, h.Gold, h.Camp, len(picks))
	data = append(data, picks...)
	put(len(h.Items))
	for _, it := range h.Items {
		affixes := it.Affixes[:]
		for len(affixes) > 0 && affixes[len(affixes)-1] == 0 {
			affixes = affixes[:len(affixes)-1]
		}
		put(int(it.Kind), len(affixes)<<1|bit(it.Equipped))
		for _, id := range affixes {
			put(int(id))
		}
		data = append(data, it.GUID[:]...)
	}
	return textcode.Encode(heroPrefix, heroFormat, data)
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

// DecodeHero finds a hero's code in text, in UTF-8 or UTF-16, and checks the
// hero against the game's catalogue. It returns that hero or an error, never another.
func DecodeHero(text []byte) (play.Record, error) {
	format, data, err := textcode.Decode(heroPrefix, text)
	if err != nil {
		return play.Record{}, err
	}
	if format > heroFormat {
		return play.Record{}, fmt.Errorf("the code has format %d: %w", format, ErrNewer)
	}
	r := &reader{data: bytes.NewReader(data)}
	h := r.hero()
	if r.err == nil && (format < 1 || r.data.Len() > 0) {
		r.err = errors.New("its layout is unknown")
	}
	if r.err == nil {
		r.err = h.Check(content.BuiltIn())
	}
	if r.err != nil {
		return play.Record{}, fmt.Errorf("%w: %w", ErrImpossible, r.err)
	}
	return h, nil
}

// reader keeps its first error, and reads zeros after it.
type reader struct {
	data *bytes.Reader
	err  error
}

func (r *reader) number(what string, most int) int {
	n, err := binary.ReadUvarint(r.data)
	if r.err == nil && (err != nil || n > uint64(most)) {
		r.err = fmt.Errorf("its %s is missing or over %d", what, most)
	}
	if r.err != nil {
		return 0
	}
	return int(n)
}

func (r *reader) id(what string) content.ID { return content.ID(r.number(what, 1<<16-1)) }

func (r *reader) fill(into []byte) {
	if _, err := io.ReadFull(r.data, into); r.err == nil && err != nil {
		r.err = errors.New("it ends too soon")
	}
}

func (r *reader) hero() (h play.Record) {
	name := make([]byte, r.number("name's length", 4*play.MaxName))
	r.fill(name)
	h.Name, h.New, h.Job = string(name), r.number("flags", 1) == 1, r.id("job")
	h.XP, h.Gold, h.Camp = r.number("experience", play.MaxFigure), r.number("gold", play.MaxFigure), r.number("camp", play.MaxDepth)
	r.fill(h.Picks[:r.number("count of talents", len(h.Picks))])
	for range r.number("count of items", play.BagSize) {
		it := play.RecordItem{Kind: r.id("item")}
		flags := r.number("count of affixes", len(it.Affixes)<<1|1)
		it.Equipped = flags&1 == 1
		for i := range flags >> 1 {
			it.Affixes[i] = r.id("affix")
		}
		r.fill(it.GUID[:])
		h.Items = append(h.Items, it)
	}
	return h
}
