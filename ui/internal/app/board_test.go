package app

import (
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"lanternfall/game/board"
	"lanternfall/game/input"
	"lanternfall/game/mode"
	"lanternfall/game/play"
	"lanternfall/saves"
	"lanternfall/ui/internal/live"
	"lanternfall/ui/internal/slate"
)

func atTheBoard(t *testing.T, way live.Way) *rig {
	r := smallStudio(t, way)
	r.press("0")
	return r
}

func (r *rig) board() board.Board { return *r.game.studio().Board.Picture() }

// shownBoard reads it off the screen, but for the cell of the cursor, which it leaves in a corner.
func (r *rig) shownBoard() (glyphs string) {
	area := r.game.studio().Board.Area
	r.send(tea.MouseMotionMsg{X: area.Max.X - 1, Y: area.Max.Y - 1})
	for p := range board.Points(area) {
		glyphs += string(r.frame.GlyphAt(p.X, p.Y)) + r.frame.StyleAt(p.X, p.Y).Gloss().Render(" ")
	}
	return glyphs
}

func (r *rig) doodle(dice *rand.Rand) {
	area := r.game.studio().Board.Area
	anywhere := func() image.Point { return area.Min.Add(image.Pt(dice.IntN(board.Width), dice.IntN(board.Height))) }
	keys := []string{"b", "b", "x", "x", "tab", "tab", "/", "m", "f", "u", "r", "e", "space", "up", "left", "down"}
	switch dice.IntN(8) {
	case 0:
		r.press("i", "a", "é", "enter", "┼", "backspace", "%", "esc")
	case 1:
		r.press("#", string([]rune("▚#(☺")[dice.IntN(4)]))
	case 2, 3, 4:
		r.drag(anywhere(), anywhere())
	default:
		r.press(keys[dice.IntN(len(keys))])
	}
}

func TestWhatIsDrawnIsTheSameOnAFriendsScreenInTheCodeAndInText(t *testing.T) {
	ada := atTheBoard(t, live.Host)
	bo := ada.newFriend("Bo")
	bo.send(tea.WindowSizeMsg{Width: 80, Height: 24})
	bo.press("0")
	dice := rand.New(rand.NewPCG(1, 2))
	for round := range 12 {
		for range 60 {
			[]*rig{ada, ada, bo}[dice.IntN(3)].doodle(dice)
		}
		for _, r := range []*rig{ada, bo} {
			if r.press("0", "0"); r.game.studio().Board.Brush.Mirror { // which ends what is half done
				r.press("m")
			}
			r.press("2")
		}
		bo.until("the boards agree", func(*play.View) bool {
			ada.refresh()
			return ada.board() == bo.board()
		})
		drawn := ada.board()
		fromCode, codeErr := saves.DecodeBoard([]byte(saves.EncodeBoard(&drawn)))
		fromText, textErr := slate.Read([]byte(slate.Text(&drawn)))
		if codeErr != nil || textErr != nil || *fromCode != drawn || *fromText != drawn {
			t.Fatalf("in round %d it changes on the way: %v, %v\n%s", round, codeErr, textErr, slate.Text(&drawn))
		}
		if ada.shownBoard() != bo.shownBoard() {
			t.Fatalf("in round %d the screens differ:\n%s\n%s", round, ada.text(), bo.text())
		}
	}
}

func TestAPieceIsMovedStampedAndFlippedAndOneUndoPutsItBack(t *testing.T) {
	r := atTheBoard(t, live.Solo)
	r.press("i", "(", "a", "esc", "left", "left")
	before := r.board()
	r.clickOn("select")
	r.press("space", "right", "space", "down", "space", "m", "down", "space", "esc", "down")
	if drawn := r.board(); !strings.Contains(ansi.Strip(slate.Text(&drawn)), "(a\n"+strings.Repeat(" ", 30)+"a)") {
		t.Errorf("it is\n%s", slate.Text(&drawn))
	}
	if r.press("u", "u"); r.board() != before {
		t.Error("two undos do not put it back")
	}
}

func TestPastedArtIsAStampAndALongLogThinsItself(t *testing.T) {
	r := atTheBoard(t, live.Solo)
	r.send(tea.PasteMsg{Content: strings.Repeat("x", 61)})
	r.want("That art is 61 by 1, and a board is 60 by 20.")
	r.send(tea.PasteMsg{Content: "\x1b[31m/\\\x1b[2J\x1b]0;title\a\r\\/"})
	r.press("enter", "esc", "up", "up", "up", "up", "up", "up")
	r.want("/\\")
	for range 20 {
		r.press("tab", "f")
	}
	if r.want("\\/"); r.board()[0][0].Ink != board.Of(r.game.studio().Board.Brush.Colour) {
		t.Error("the twentieth flood is lost")
	}
}

func TestABoardIsKeptAsItIsDrawnAndHangsInAFriendsTown(t *testing.T) {
	ada := atTheBoard(t, live.Host)
	ada.press("i", "H", "I", "!", "esc", "g", "enter")
	ada.choose("Hang it in town")
	ada.party().Session.Send(input.Move{To: mode.Dungeon})
	bo := ada.newFriend("Bo")
	bo.refresh()
	bo.want("HI!")
	ada.leaveGame()
	kept, _ := filepath.Glob(ada.env.Store.Path("dolls", "A-board-*"))
	file, _ := os.ReadFile(kept[0])
	if dots, err := slate.Load(file); err != nil || !slices.Equal(dots, ada.env.Store.Banner()) || len(dots) != 3 {
		t.Errorf("the gallery has %v: %v", dots, err)
	}
}

func TestTypingPastTheEdgeLosesNoLetter(t *testing.T) {
	r := atTheBoard(t, live.Solo)
	r.press(slices.Repeat([]string{"right"}, board.Width/2-3)...)
	r.press("i", "a", "b", "c", "d", "e", "f", "enter", "g", "esc")
	drawn := r.board()
	if lines := strings.Fields(ansi.Strip(slate.Text(&drawn))); !slices.Equal(lines, []string{"abc", "def", "g"}) {
		t.Errorf("it reads %q", lines)
	}
}

func TestAFriendsPaintIsNotCoveredUnasked(t *testing.T) {
	ada := atTheBoard(t, live.Host)
	ada.press("i", "H", "I", "esc")
	bo := ada.newFriend("Bo")
	bo.press("0")
	bo.until("Ada's paint comes", func(*play.View) bool { return bo.board() == ada.board() })
	bo.want("With Ada")
	bo.press("g", "right", "enter")
	bo.want("It has paint by Ada.")
	if bo.press("enter"); bo.board() != ada.board() {
		t.Error("Enter wiped the board")
	}
	if bo.press("g", "right", "enter", "down", "enter"); bo.board() != (board.Board{}) {
		t.Error("the board cannot be wiped")
	}
}
