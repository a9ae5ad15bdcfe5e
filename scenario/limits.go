package scenario

import (
	"cmp"

	"github.com/dialogsim/dialogsim/internal/textfile"
)

// Limits bounds what a scenario may cost to read. A zero field means its
// default, and the functions Load, LoadDir and Parse use the defaults.
type Limits struct {
	// Bytes bounds the text of all files together. The default is 64 MiB.
	Bytes int64
	// Files bounds the files and folders looked at. The default is 10,000.
	Files int
	// Depth bounds the nesting of lists and maps. The default is 200.
	Depth int
	// Values bounds both the values written out, as estimated before parsing
	// from the punctuation between them, and those that aliases add. The
	// default is 1,000,000.
	Values int
}

func (l Limits) withDefaults() Limits {
	return Limits{
		Bytes:  cmp.Or(max(l.Bytes, 0), textfile.DefaultLimit),
		Files:  cmp.Or(max(l.Files, 0), 10_000),
		Depth:  cmp.Or(max(l.Depth, 0), 200),
		Values: cmp.Or(max(l.Values, 0), 1_000_000),
	}
}

// estimateValues counts the marks that can introduce a value. A parsed value
// takes a hundred times the memory of its shortest spelling, so a limit on
// bytes alone would let a file claim gigabytes.
func estimateValues(text string) int {
	count := 0
	for i := range len(text) {
		switch text[i] {
		case ',', ':', '[', '{':
			count++
		case '-', '?':
			if i+1 == len(text) || text[i+1] <= ' ' {
				count++
			}
		}
	}
	return count
}
