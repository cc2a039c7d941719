package scene

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/pack"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/likeness"
	"lanternfall/ui/internal/sprite"
)

// Looks is looks.toml, whose comments explain each key.
type Looks struct {
	Things    map[string]*Look
	Bodies    map[string]*Body
	Biomes    map[string]*Style
	Furniture map[string]*Piece
	Emblems   map[string][]string
}

// Look is how a thing that stands on a tile is drawn and described.
type Look struct {
	Title, Text string

	Glyphs    string
	Ink, Glow canvas.Colour
	Fade      float32

	Sprite, Sign, Over string
	Rise               int

	Burns, Caged, Card, Mounted, Landmark, Prize, Minor bool
}

// Body is a large enemy in glyphs: three rows of six cells. The middle tile is left for its letter.
type Body [3]string

// Style is what makes a biome look like itself in pixels.
type Style struct {
	Ambient                         canvas.RGB
	Floor, Wall, Moss, Grass, Water canvas.Colour
	Paving, Masonry                 string
	Carpeted, Starry                bool
	Tuft, Plinth, Glows, Sconce     string
	Rooms                           []Room
	SconceLight                     canvas.Colour `toml:"sconce_light"`
}

// Unknown names the entry, in each table, that stands in for a missing one. A test fails while anything needs it.
const Unknown = "unknown"

// readLooks reads looks.toml, which lies among the sprites.
func readLooks(sprites fs.FS) (*Looks, error) {
	text, err := fs.ReadFile(sprites, "looks.toml")
	if err != nil {
		return nil, err
	}
	var looks Looks
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&looks); err != nil {
		return nil, fmt.Errorf("looks.toml: %w", err)
	}
	return &looks, nil
}

// Art is what a pack's dungeon is drawn with. Any number of screens can share it.
type Art struct {
	Looks   *Looks
	Sprites *sprite.Book
	// outfits are the likenesses of heroes whose dolls are blank, by job.
	outfits map[string]func() *likeness.Likeness
}

// Outfit returns how a hero of a job looks until its doll is painted.
func (a Art) Outfit(job *content.Job) *likeness.Likeness { return a.outfits[job.Name]() }

// ReadArt reads a pack's folder of sprites.
func ReadArt(p *pack.Pack) (Art, error) {
	looks, err := readLooks(p.Sprites)
	art := Art{looks, sprite.Open(p.Sprites), map[string]func() *likeness.Likeness{}}
	for _, job := range p.Catalogue.Jobs {
		art.outfits[job.Name] = sync.OnceValue(func() *likeness.Likeness {
			return likeness.Of(doll.Baked(p.Wardrobe.Dressed(job.Name)))
		})
	}
	return art, err
}

func (l *Looks) body(s *content.Species) *Body { return cmp.Or(l.Bodies[s.Name], l.Bodies[Unknown]) }

func (l *Looks) style(b *content.Biome) *Style {
	return cmp.Or(l.Biomes[b.Name], l.Biomes["The Rootcellars"])
}
