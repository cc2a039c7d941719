package content

import (
	"testing"

	"lanternfall/net/wire"
)

func TestADraftKeepsItsOrderAndTravelsShort(t *testing.T) {
	draft := DraftOf(9, 1, 9)
	back, err := wire.Unmarshal[Draft](wire.Marshal(draft))
	if err != nil || back != draft || back.Len() != 3 || back.Before(2) != DraftOf(9, 1) {
		t.Errorf("it came back as %v: %v", back, err)
	}
	if size := len(wire.Marshal(draft)); size != 4 {
		t.Errorf("it takes %d bytes", size)
	}
	if _, err := wire.Unmarshal[Draft](wire.Marshal(make([]byte, MostPicks+1))); err == nil {
		t.Error("a draft that is too long was read")
	}
}
