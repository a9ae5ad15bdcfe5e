package bn

import (
	"errors"
	"fmt"
	"math"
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
// allowed, or more entries in all its tables together. It is returned before
// the memory is taken. Planning stops at the first excess, so a higher limit
// may meet another.
type LimitError struct {
	Variables []string // the variables of the table
	Entries   float64  // its size, or the total, which may be past the range of an int
	Max       int      // the limit in force
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("an exact answer needs at least %.10g table entries, over the limit of %d, for the variables %s",
		e.Entries, e.Max, listed(e.Variables))
}

// Limit marks the error as a limit reached rather than bad input.
func (e *LimitError) Limit() bool { return true }

// tableLimit reads a MaxTable option. Offsets into a table have 32 bits.
func tableLimit(option int) int {
	if option <= 0 {
		return DefaultMaxTable
	}
	return min(option, math.MaxInt32)
}

// maxTotal is the most entries that all tables together may have.
func maxTotal(maxTable int) int { return 4 * min(max(maxTable, DefaultMaxTable), math.MaxInt/4) }

func (n *Network) tableTooLarge(vars []int, limit int) error {
	return &LimitError{n.names(vars), n.entries(vars), limit}
}

// entries returns the size of a table over vars.
func (n *Network) entries(vars []int) float64 {
	product := 1.0
	for _, v := range vars {
		product = min(product*float64(n.sizes[v]), math.MaxFloat64)
	}
	return product
}

func (n *Network) names(vars []int) []string {
	names := make([]string, len(vars))
	for i, v := range vars {
		names[i] = n.Name(v)
	}
	return names
}

func (n *Network) checkVariable(v int) error {
	if v < 0 || v >= len(n.vars) {
		return fmt.Errorf("there is no variable %d: the network has %d", v, len(n.vars))
	}
	return nil
}

// checkDistinct accepts variables of the network that are all different.
func (n *Network) checkDistinct(vars []int) error {
	for _, v := range vars {
		if err := n.checkVariable(v); err != nil {
			return err
		}
	}
	if v, ok := repeated(vars); ok {
		return fmt.Errorf("the query names %q twice", n.Name(v))
	}
	return nil
}
