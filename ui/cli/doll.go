package cli

import (
	"fmt"
	"os"

	"lanternfall/game/doll"
	"lanternfall/saves"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/easel"
)

const renderedRows = 22

type dollCommand struct {
	Render renderCommand `cmd:"" help:"Draw a doll from the front."`
}

type renderCommand struct {
	Doll codeFlag `arg:"" name:"CODE|FILE|-" help:"A doll's code, or a file that holds one, or a .dots file."`
	PNG  string   `name:"png" type:"path" placeholder:"OUT" help:"Write a picture to this file, and not to the terminal."`
	Look string   `placeholder:"LOOK" enum:"${looks}" default:"auto" help:"One of ${looks}."`
}

func (r *renderCommand) Run() error {
	dots, err := load(r.Doll, saves.ReadDoll)
	if err != nil {
		return err
	}
	if r.PNG != "" {
		return os.WriteFile(r.PNG, easel.PNG(dots, doll.Camera{}), 0o644)
	}
	fmt.Print(easel.Text(dots, doll.Camera{}, canvas.Detect(os.Stdout, os.Environ()).Named(r.Look), renderedRows))
	return nil
}
