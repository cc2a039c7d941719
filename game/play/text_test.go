package play

import "testing"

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
