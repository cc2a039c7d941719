// Package wire is the one CBOR dialect that peers speak: canonical when
// written, so that equal values hash alike, and bounded when read.
package wire

import (
	"hash/fnv"

	"github.com/fxamacker/cbor/v2"
)

var (
	encoder = must(cbor.EncOptions{
		Sort:          cbor.SortCoreDeterministic,
		NilContainers: cbor.NilContainerAsEmpty,
	}.EncMode())
	decoder = must(cbor.DecOptions{
		MaxNestedLevels:  12,
		MaxArrayElements: 1 << 14,
		MaxMapPairs:      1 << 14,
		IndefLength:      cbor.IndefLengthForbidden,
		TagsMd:           cbor.TagsForbidden,
	}.DecMode())
)

// Marshal encodes v. It panics for a type that CBOR cannot hold, which is a
// mistake in the program and never in its input.
func Marshal[T any](v T) []byte { return must(encoder.Marshal(v)) }

// Unmarshal decodes exactly one item.
func Unmarshal[T any](data []byte) (v T, err error) {
	err = decoder.Unmarshal(data, &v)
	return v, err
}

// Digest sums up a value.
type Digest uint64

// Sum returns the 64-bit FNV-1a hash of v's encoding.
func Sum[T any](v T) Digest {
	h := fnv.New64a()
	h.Write(Marshal(v))
	return Digest(h.Sum64())
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
