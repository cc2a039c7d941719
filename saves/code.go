// Package saves turns heroes and dolls into the text codes and files that
// players pass on, and back. docs/formats.md gives the formats.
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

// MaxInput is the most text in which a code is looked for.
const MaxInput = textcode.MaxInput

// kind is a kind of code, and the newest format of it.
type kind struct {
	of, prefix string
	format     int
}

var (
	heroCode  = kind{"hero", "LFHERO", 3}
	dollCode  = kind{"doll", "LFDOLL", 2}
	boardCode = kind{"board", "LFBOARD", 1}
)

func (k kind) encode(format int, data []byte) string { return textcode.Encode(k.prefix, format, data) }

// open finds a code of this kind, or says that the text holds one of another.
func (k kind) open(text []byte) (*reader, error) {
	format, data, err := textcode.Decode(k.prefix, text)
	for _, other := range [...]kind{heroCode, dollCode, boardCode} {
		if !errors.Is(err, ErrNoCode) {
			break
		}
		if _, _, otherErr := textcode.Decode(other.prefix, text); !errors.Is(otherErr, ErrNoCode) {
			err = fmt.Errorf("%w: it is a %s's, and a %s's is wanted here", ErrOtherKind, other.of, k.of)
		}
	}
	switch {
	case err != nil:
		return nil, err
	case format > k.format:
		return nil, fmt.Errorf("the code has format %d: %w", format, ErrNewer)
	case format < 1:
		return nil, fmt.Errorf("%w: there is no format 0", ErrImpossible)
	}
	return &reader{format: format, data: bytes.NewReader(data)}, nil
}

// What can be wrong with a code. The errors of DecodeHero and DecodeDoll wrap one of these.
var (
	ErrNoCode     = textcode.ErrNoCode
	ErrCut        = textcode.ErrCut
	ErrMistyped   = textcode.ErrMistyped
	ErrTooLarge   = textcode.ErrTooLarge
	ErrNewer      = errors.New("it was made by a newer version of the game; update to load it")
	ErrImpossible = errors.New("the code holds something impossible")
	ErrOtherKind  = errors.New("that is another kind of code")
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
	data = binary.AppendUvarint(data, uint64(h.Folk))
	data = binary.AppendUvarint(data, uint64(h.Vows))
	put(int(h.Light))
	data = binary.AppendUvarint(data, uint64(h.Keepsakes))
	return heroCode.encode(heroCode.format, data)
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
	r, err := heroCode.open(text)
	if err != nil {
		return play.Record{}, err
	}
	h := r.hero()
	if r.err == nil && r.data.Len() > 0 {
		r.err = errors.New("its layout is unknown")
	}
	if r.err == nil {
		if part := unknownPart(h, content.BuiltIn()); part != "" {
			return play.Record{}, fmt.Errorf("%w for this build, which has no %s: %w", ErrImpossible, part, ErrNewer)
		}
		r.err = h.Check(content.BuiltIn())
	}
	if r.err != nil {
		return play.Record{}, fmt.Errorf("%w: %w", ErrImpossible, r.err)
	}
	return h, nil
}

// reader keeps its first error, and reads zeros after it.
type reader struct {
	format int
	data   *bytes.Reader
	err    error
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

func (r *reader) set(what string) content.Set {
	n, err := binary.ReadUvarint(r.data)
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("its %s are missing", what)
	}
	return content.Set(n)
}

func (r *reader) fill(into []byte) {
	if _, err := io.ReadFull(r.data, into); r.err == nil && err != nil {
		r.err = errors.New("it ends too soon")
	}
}

func (r *reader) hero() (h play.Record) {
	name := make([]byte, r.number("name's length", 4*play.MaxName))
	r.fill(name)
	h.Name, h.New, h.Job = string(name), r.number("flags", 1) == 1, r.id("job")
	h.XP, h.Gold = r.number("experience", play.MaxFigure), r.number("gold", play.MaxFigure)
	h.Camp = r.number("camp", play.MaxDepth)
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
	if r.format > 1 {
		h.Folk, h.Vows = r.set("folk"), r.set("vows")
	}
	h.Light = lightOfOldHero(h)
	if r.format > 2 {
		h.Light, h.Keepsakes = content.Lumens(r.number("light", play.MaxFigure)), r.set("keepsakes")
	}
	return h
}
