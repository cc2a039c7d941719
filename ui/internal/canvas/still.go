package canvas

import (
	"encoding/binary"
	"image"
	"slices"
)

// Still is a copy of a canvas, of which nearly all is bytes that pack well. Its pictures have 5 or 6 bits a channel.
type Still struct {
	Bytes []byte

	look     Look
	size     image.Point
	marks    []string
	pictures []Picture // with no pixels
}

const cellBytes = 14

// Still appends its bytes to a buffer.
func (c *Canvas) Still(buffer []byte) Still {
	s, le := Still{look: c.Look, size: c.Bounds().Size(), marks: slices.Clip(c.marks)}, binary.LittleEndian
	for _, cell := range c.cells {
		buffer = le.AppendUint32(buffer, uint32(cell.fg)|uint32(cell.attr)<<24)
		buffer = le.AppendUint32(le.AppendUint32(buffer, uint32(cell.bg)), uint32(cell.glyph))
		buffer = le.AppendUint16(buffer, uint16(cell.marks))
	}
	for _, p := range c.pictures {
		for _, pixel := range p.Bitmap.Pix {
			buffer = le.AppendUint16(buffer, uint16(pixel>>8&0xf800|pixel>>5&0x7e0|pixel>>3&0x1f))
		}
		p.Bitmap.Pix = nil
		s.pictures = append(s.pictures, p)
	}
	s.Bytes = buffer
	return s
}

// Fits reports whether a still is of a canvas of that size and look.
func (s Still) Fits(c *Canvas) bool { return s.look == c.Look && s.size == c.Bounds().Size() }

// Canvas undoes Still.
func (s Still) Canvas() *Canvas {
	c, data, le := &Canvas{Look: s.look, marks: s.marks}, s.Bytes, binary.LittleEndian
	c.Reset(s.size.X, s.size.Y, Style{})
	for i := range c.cells {
		c.cells[i] = cell{
			fg: Colour(le.Uint32(data)) & 0xffffff, attr: Attr(data[3]), bg: Colour(le.Uint32(data[4:])),
			glyph: rune(le.Uint32(data[8:])), marks: marksID(le.Uint16(data[12:])),
		}
		data = data[cellBytes:]
	}
	for _, p := range s.pictures {
		p.Bitmap.Resize(p.Bitmap.Size)
		for i := range p.Bitmap.Pix {
			short := Colour(le.Uint16(data[2*i:]))
			p.Bitmap.Pix[i] = short&0xf800<<8 | short&0x7e0<<5 | short&0x1f<<3 | 0x040204
		}
		c.pictures, data = append(c.pictures, p), data[2*len(p.Bitmap.Pix):]
	}
	return c
}

// Become draws another canvas over the whole of this one, with its pictures.
func (c *Canvas) Become(other *Canvas) {
	c.pictures = append(c.pictures[:0], other.pictures...)
	c.Paste(image.Point{}, other)
}
