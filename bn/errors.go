package bn

import (
	"errors"
	"fmt"
	"strings"
)

var (
	// ErrImpossible reports evidence whose probability is exactly zero.
	ErrImpossible = errors.New("the evidence is impossible")
	// ErrCycle reports a variable that is its own ancestor.
	ErrCycle = errors.New("the network has a cycle")
)

// DefaultMaxTable is the most entries that one table may have during
// inference, unless an option says otherwise.
const DefaultMaxTable = 1 << 26

// A LimitError reports that an exact answer needs a larger table than is
// allowed. It is returned before the memory is taken.
type LimitError struct {
	Variables []string // the variables of the table
	Entries   float64  // its size, which may be past the range of an int
	Max       int      // the limit in force
}

func (e *LimitError) Error() string {
	const shown = 40
	names := strings.Join(e.Variables[:min(len(e.Variables), shown)], ", ")
	if more := len(e.Variables) - shown; more > 0 {
		names += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Sprintf("an exact answer needs %.10g table entries, over the limit of %d, for the variables %s",
		e.Entries, e.Max, names)
}

// Limit marks the error as a limit reached rather than bad input.
func (e *LimitError) Limit() bool { return true }
