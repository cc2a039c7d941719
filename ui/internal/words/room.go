package words

import (
	"lanternfall/game/play"
	"lanternfall/ui/internal/theme"
)

// The front end's own messages go among the game's, already in words.
const (
	remark  play.CueKind = "remark"
	success play.CueKind = "success"
	warning play.CueKind = "warning"
)

// Remark returns a cue that reads as the text.
func Remark(text string) play.Cue { return play.Cue{Kind: remark, Quote: text} }

// Success is Remark for good news.
func Success(text string) play.Cue { return play.Cue{Kind: success, Quote: text} }

// Warning is Remark for bad news.
func Warning(text string) play.Cue { return play.Cue{Kind: warning, Quote: text} }

var room = Book{
	remark:  Note("{quote}"),
	success: Good("{quote}"),
	warning: Bad("{quote}"),

	play.Chat:        func(c play.Cue) Line { return chat(c, c.Quote) },
	play.Joined:      Note("{name} joins."),
	play.Left:        Note("{name} has left."),
	play.Rejoined:    Note("You are back with the others."),
	play.HostChanged: Note("{name} is the host now."),
	play.Locked:      Note("The room is locked."),
	play.Unlocked:    Note("The room is open."),
	play.ModeChanged: func(c play.Cue) Line { return plain("Everyone goes to %s.", c.Name) },
	play.DollFull:    Bad("The doll holds no more paint. Undo, or fill it to start afresh."),
}

func chat(c play.Cue, said string) Line {
	return Line{Text: c.Name + ": " + said, Ink: theme.Seat(c.Seat), Chat: true}
}
