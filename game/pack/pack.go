// Package pack is all the content that a game is played with. The command line loads one, and hands it down.
package pack

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"lanternfall/game/content"
	"lanternfall/game/doll"
	"lanternfall/game/internal/dungeon/boss"
	"lanternfall/game/stage"
)

const promptsFile, outfitsFile = "prompts.txt", "outfits.toml"

// Pack is never written once it is loaded, so any number of games can share it.
type Pack struct {
	Catalogue *content.Catalogue
	// Stages are the rooms of hide-and-seek.
	Stages *stage.Set
	// Prompts are what a round of Draw it can ask for.
	Prompts []Prompt
	// AddedPrompts is how many of them, at the start, come from add-ons.
	AddedPrompts int
	// Wardrobe has the outfits and faces that a doll can put on. Each job has an outfit of its name.
	Wardrobe doll.Wardrobe
	// Sprites is the folder of art, which only the front end can read.
	Sprites fs.FS
	// Addons are the players' own packs that are part of it, and bare is what it was without them.
	Addons []Addon
	bare   *Pack
}

// Load joins a catalogue to the stages, prompts and sprites of a folder that is laid out like assets.
// The catalogue is loaded apart, since a hero's code needs it and nothing else.
func Load(catalogue *content.Catalogue, files fs.FS) (*Pack, error) {
	stages, stagesErr := fs.Sub(files, "stages")
	sprites, spritesErr := fs.Sub(files, "sprites")
	prompts, err := fs.ReadFile(files, promptsFile)
	outfits, outfitsErr := fs.ReadFile(files, outfitsFile)
	if err := errors.Join(stagesErr, spritesErr, outfitsErr, err, boss.Check(catalogue)); err != nil {
		return nil, err
	}
	p := &Pack{Catalogue: catalogue, Sprites: sprites}
	if p.Prompts, err = readPrompts(promptsFile, string(prompts)); err != nil || len(p.Prompts) == 0 {
		return nil, cmp.Or(err, errors.New(promptsFile+" has no prompts"))
	}
	if p.Wardrobe, err = doll.ReadWardrobe(outfits); err != nil {
		return nil, fmt.Errorf("%s: %w", outfitsFile, err)
	}
	if p.Stages, err = stage.Read(stages); err != nil {
		return nil, fmt.Errorf("stages: %w", err)
	}
	if len(p.Stages.Stages) == 0 || p.Stages.Podium == nil {
		return nil, errors.New("stages: there is no stage to play in, or no podium.toml")
	}
	return p, nil
}

// Digest tells apart packs with which peers could not play together.
func (p *Pack) Digest() uint64 { return p.Catalogue.Digest ^ p.Stages.Digest }
