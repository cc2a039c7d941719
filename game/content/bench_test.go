package content

import (
	"testing"

	"lanternfall/assets"
)

// BenchmarkLoad is most of the game's start.
func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Load(assets.Content()); err != nil {
			b.Fatal(err)
		}
	}
}
