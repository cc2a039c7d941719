package wire

import (
	"bytes"
	"testing"
)

func TestInflateGivesBackWhatFitsAndRefusesTheRest(t *testing.T) {
	data := bytes.Repeat([]byte("wick"), 1000)
	packed := Deflate(data)
	if back, err := Inflate(packed, len(data)); err != nil || !bytes.Equal(back, data) || len(packed) > 100 {
		t.Errorf("%d bytes came back as %d: %v", len(packed), len(back), err)
	}
	if _, err := Inflate(packed, len(data)-1); err == nil {
		t.Error("it went past its limit")
	}
	if _, err := Inflate(packed[:len(packed)/2], len(data)); err == nil {
		t.Error("half was taken for the whole")
	}
}
