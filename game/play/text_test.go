package play

import (
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestCleanLeavesOnlyText(t *testing.T) {
	for text, want := range map[string]string{
		"\x1b[2Jhi\x07":        "[2Jhi",
		"a\r\nb\tc":            "a b c",
		"\u009b31m\u202eevil":  "31mevil",
		"bad\xffbytes":         "badbytes",
		"  灯り 👩‍🚀 é ":          "灯り 👩‍🚀 é",
		"far too long a thing": "far too long",
	} {
		if got := Clean(text, MaxName); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestEveryScriptKeepsItsLettersInEitherNormalForm(t *testing.T) {
	for _, name := range []string{"किताब", "ทำงาน", "ﾊﾟﾝ", "Nguyễn Thị Ý", "한국어이름입니다", "ガンダルフさんですよね", "ශ්\u200dරී"} {
		for _, typed := range []string{name, norm.NFD.String(name)} {
			if got := CleanName(typed); got != name {
				t.Errorf("%+q became %+q", typed, got)
			}
		}
	}
	const persian, saved = "می\u200cروم", "Zoe\u0308"
	if Clean(persian, MaxChat) != persian || Clean(saved, MaxName) != saved {
		t.Error("a word of chat, or a name that was saved decomposed, has changed")
	}
	if got := Clean("किताब", 3); got != "कि" {
		t.Errorf("the cut left %q", got)
	}
}
