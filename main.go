// Lanternfall is a co-op dungeon for the terminal, for friends on one LAN, with no server.
package main

import (
	"os"

	"lanternfall/ui/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
