package plotgen

import (
	"fmt"

	"github.com/dialogsim/dialogsim/internal/suggest"
	"github.com/dialogsim/dialogsim/scenario"
)

// problem is a mistake in the scenario that shows only once a cast is drawn.
func problem(at scenario.Position, code scenario.Code, format string, args ...any) error {
	return scenario.Problems{{Position: at, Code: code, Message: fmt.Sprintf(format, args...)}}
}

// tooLarge is a problem that counts as a limit reached.
type tooLarge struct{ error }

func (tooLarge) Limit() bool     { return true }
func (e tooLarge) Unwrap() error { return e.error }

// unknown reports a name that is only part of a node's text.
func unknown(n scenario.Node, what, name string, names []string) {
	n.Fail(scenario.UnknownName, "unknown %s %q%s", what, name, suggest.Hint(name, names))
}
