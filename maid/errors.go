package maid

import (
	"fmt"

	"github.com/dialogsim/dialogsim/equilibrium"
)

// The errors of this package wrap these, which are those of package equilibrium.
var (
	// ErrInvalid means that a diagram, a profile or a question is malformed.
	ErrInvalid = equilibrium.ErrInvalid
	// ErrNotFound means that no equilibrium was found. It comes with the best
	// profile seen.
	ErrNotFound = equilibrium.ErrNotFound
	// ErrLimit means that a limit in [Options] was reached.
	ErrLimit = equilibrium.ErrLimit
)

// A NodeError says what is wrong with one node. It wraps [ErrInvalid].
type NodeError struct {
	Node    int
	Name    string
	Problem string
}

func (e *NodeError) Error() string { return fmt.Sprintf("node %q: %s", e.Name, e.Problem) }

func (e *NodeError) Unwrap() error { return ErrInvalid }

func (d *Diagram) invalid(node int, format string, args ...any) error {
	return &NodeError{node, d.Nodes[node].Name, fmt.Sprintf(format, args...)}
}
