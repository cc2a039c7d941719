package packtest

import (
	"io/fs"

	"lanternfall/assets"
	"lanternfall/game/pack"
)

// Starter returns the pack that a player starts from.
func Starter() pack.Addon {
	folder, _ := fs.Sub(assets.Files(), "starter") // the name is valid
	addon, err := pack.ReadAddon("starter", folder)
	if err != nil {
		panic(err)
	}
	return addon
}
