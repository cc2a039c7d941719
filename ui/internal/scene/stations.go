package scene

import (
	"lanternfall/game/floor"
	"lanternfall/game/play"
	"lanternfall/ui/internal/canvas"
	"lanternfall/ui/internal/theme"
)

// stationLooks have titles that are written beside them on the map.
var stationLooks = map[play.Station]appearance{
	play.JobRack:  {`\/`, theme.Sky, 0x204060, "Jobs", "Stop here to change your job, talents or name."},
	play.Easel:    {`/]`, theme.Violet, 0x482870, "Studio", "Stop here to paint your doll."},
	play.Wardrobe: {`[|`, theme.Leaf, 0x1c5030, "Hide-and-seek", "Stop here to play. A match at this camp wins everyone an item."},
}

func (s *Scene) drawStations() {
	for at, station := range s.view.Stations() {
		look := stationLooks[station]
		glyphs := []rune(look.glyphs)
		s.tint(at, look.glow, 0.8, false)
		s.sign(at, s.seen(at, glyphs[0], look.ink), s.seen(at, glyphs[1], look.ink))
	}
}

// Signposts returns the names that are written on a camp.
func Signposts(v *play.View) (posts []Signpost) {
	for at, station := range v.Stations() {
		posts = append(posts, Signpost{at, stationLooks[station].title, stationLooks[station].ink})
	}
	if v.Camp && !v.Loading && len(v.Wares) > 1 { // the stalls stand in two rows
		posts = append(posts, Signpost{v.Wares[1].Pos, "Shop", gold}, Signpost{v.Wares[len(v.Wares)-2].Pos, "Shop", gold})
	}
	return posts
}

// Signpost is a name for a tile.
type Signpost struct {
	Pos  floor.Point
	Text string
	Ink  canvas.Colour
}

func (s *Scene) drawSignposts() {
	for _, post := range Signposts(s.view) {
		s.label(post.Pos, post.Text, post.Ink)
	}
}
