// Package tomlfile reads the game's data files, and says where a mistake in one lies.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Decode reads a file into a struct, and refuses keys that the struct does not have.
func Decode[T any](data []byte, into *T) error {
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(into)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return fmt.Errorf("unknown key %s", strings.Join(unknown.Errors[0].Key(), "."))
	}
	if mistake, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := mistake.Position()
		return fmt.Errorf("toml: line %d: %s", line, strings.TrimPrefix(mistake.Error(), "toml: "))
	}
	return err
}
