package plotgen_test

import (
	"testing"
)

func BenchmarkDraw(b *testing.B) {
	plot := countryHouse(b)
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		if _, err := plot.Draw(seed, 0); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSample(b *testing.B) {
	blueprint, err := countryHouse(b).Draw(1, 0)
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
