package jukebox

import (
	"image"

	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/panel"
	"lanternfall/ui/internal/theme"
)

const (
	bands = 12
	// spectrumWidth leaves a column between bands.
	spectrumWidth = 2*bands - 1
	// fall is how far a band may drop in a frame. One that dropped at once would flicker.
	fall = 0.06
)

// spectrum is how loud each band is shown, from 0 to 1.
type spectrum [bands]float64

func (s *spectrum) follow(levels []float64) {
	for band, level := range levels {
		s[band] = max(level, s[band]-fall)
	}
}

// draw stands the bands on the foot of an area, in steps of half a cell.
func (s *spectrum) draw(f *panel.Frame, area image.Rectangle) {
	for band, level := range s {
		halves := max(1, int(level*float64(2*area.Dy())+0.5))
		for row := 0; 2*row < halves; row++ {
			glyph := '█'
			if halves == 2*row+1 {
				glyph = '▄'
			}
			ink := canvas.Mix(theme.Ember, theme.Flame, float32(row)/float32(area.Dy()-1))
			f.Set(area.Min.X+2*band, area.Max.Y-1-row, glyph, theme.Text.Ink(ink))
		}
	}
}
