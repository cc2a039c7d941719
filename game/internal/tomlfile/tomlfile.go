// Package tomlfile reads the game's data files, and says where a mistake in one lies.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Mistake is something wrong on a line of a file.
type Mistake struct {
	Line int
	What string
}

func (m Mistake) Error() string { return fmt.Sprintf("line %d: %s", m.Line, m.What) }

// Decode reads a file into a struct, and refuses keys that the struct does not have.
func Decode[T any](data []byte, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return Mistake{line, "unknown key " + strings.Join(unknown.Errors[0].Key(), ".")}
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return Mistake{line, strings.TrimPrefix(mistake.Error(), "toml: ")}
	}
	return err
}
