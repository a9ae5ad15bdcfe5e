package plotgen_test

import (
	"testing"

	"github.com/dialogsim/dialogsim/content"
)

func BenchmarkDraw(b *testing.B) {
	plot := builtin(b, content.Default)
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := plot.Draw(seed, 0); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSample(b *testing.B) {
	blueprint, err := builtin(b, content.Default).Draw(1, 0)
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := blueprint.Sample(seed); err != nil {
			b.Fatal(err)
		}
	}
}
