package netfile_test

import (
	"io"
	"math"
	"strings"
	"testing"

	"github.com/dialogsim/dialogsim/bn/netfile"
)

func FuzzBIF(f *testing.F)    { fuzzReader(f, "*.bif") }
func FuzzXMLBIF(f *testing.F) { fuzzReader(f, "*.xml") }
func FuzzHugin(f *testing.F)  { fuzzReader(f, "*.net") }
func FuzzXDSL(f *testing.F)   { fuzzReader(f, "*.xdsl") }

// fuzzReader checks that whatever is accepted is sound and survives a round trip.
func fuzzReader(f *testing.F, pattern string) {
	for _, path := range samples(f, pattern) {
		f.Add(sample(f, path))
	}
	limits := netfile.Limits{Bytes: 1 << 16, Entries: 1 << 12}
	f.Fuzz(func(t *testing.T, text string) {
		nodes, _ := limits.DecodeDiagram(strings.NewReader(text))
		for _, node := range nodes {
			checkNode(t, node, nodes)
		}
		network, err := limits.Decode(strings.NewReader(text))
		if err == nil && netfile.Encode(io.Discard, network, netfile.DOT) == nil {
			if err := roundTrip(network); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func checkNode(t *testing.T, node netfile.Node, nodes []netfile.Node) {
	size := map[netfile.Kind]int{netfile.Chance: len(node.States), netfile.Utility: 1}[node.Kind]
	for _, p := range node.Parents {
		size *= len(nodes[p].States)
	}
	if len(node.Table) != size {
		t.Fatalf("%q has %d entries, want %d", node.Name, len(node.Table), size)
	}
	for _, x := range node.Table {
		if math.IsNaN(x) || math.IsInf(x, 0) || node.Kind == netfile.Chance && (x < 0 || x > 1) {
			t.Fatalf("%q holds %v", node.Name, x)
		}
	}
}
