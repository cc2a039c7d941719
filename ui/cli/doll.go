package cli

import (
	"fmt"
	"os"

	"github.com/charmbracelet/x/term"

	"lanternfall/game/board"
	"lanternfall/game/doll"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/slate"
)

const renderedRows = 22

type dollCommand struct {
	Render renderCommand `cmd:"" help:"Draw a doll from the front, or a board."`
}

type renderCommand struct {
	Doll codeFlag `arg:"" name:"CODE|FILE|-" help:"A doll's code or a board's, a .dots file, or text with colours."`
	PNG  string   `name:"png" type:"path" placeholder:"OUT" help:"Write a picture to this file, and not to the terminal."`
	Look string   `placeholder:"LOOK" enum:"${looks}" default:"auto" help:"One of ${looks}."`
}

func (r *renderCommand) Run() error {
	dots, err := load(r.Doll, slate.Load, slate.LoadCode)
	if err != nil {
		return err
	}
	if r.PNG != "" {
		return os.WriteFile(r.PNG, slate.PNG(dots, doll.Camera{}), 0o644)
	}
	look := canvas.Detect(os.Stdout, os.Environ()).Named(r.Look)
	if r.Look == "auto" && board.IsBoard(dots) && !term.IsTerminal(os.Stdout.Fd()) {
		look = slate.Exact
	}
	fmt.Print(slate.Print(dots, doll.Camera{}, look, renderedRows))
	return nil
}
