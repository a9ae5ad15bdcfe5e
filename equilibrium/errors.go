package equilibrium

import (
	"context"
	"errors"
	"fmt"
)

var (
	// ErrInvalid means that a game or a strategy is malformed.
	ErrInvalid = errors.New("invalid game")
	// ErrNotFound means that every method ended without an equilibrium. It
	// comes with the best profile seen.
	ErrNotFound = errors.New("no equilibrium found")
	// ErrLimit means that a limit on work or memory was reached.
	ErrLimit error = limitError{}
)

type limitError struct{}

func (limitError) Error() string { return "limit reached" }
func (limitError) Limit() bool   { return true }

// A meter counts work, so that a search stops at the same point on every
// machine. Once it has failed it stays failed.
type meter struct {
	ctx          context.Context
	spent, limit int64
	err          error
}

// spend reports whether the search may do that much more work.
func (m *meter) spend(work int) bool {
	if m.err != nil {
		return false
	}
	m.spent += int64(work)
	if m.spent > m.limit {
		m.err = fmt.Errorf("%w: the search needs more than %d steps", ErrLimit, m.limit)
	} else {
		m.err = m.ctx.Err()
	}
	return m.err == nil
}

// maxMatrix is the most entries in a pivoting tableau or a Jacobian.
const maxMatrix = 1 << 26

// reserve reports whether a square matrix of side n may be allocated.
func (m *meter) reserve(n int) bool {
	if m.err == nil && int64(n)*int64(n) > max(maxMatrix, m.limit/64) {
		m.err = fmt.Errorf("%w: %d moves depend on each other, too many to mix in %d steps", ErrLimit, n, m.limit)
	}
	return m.err == nil
}
