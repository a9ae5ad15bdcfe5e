package plotgen

import (
	"fmt"
	"strings"

	"github.com/dialogsim/dialogsim/internal/suggest"
	"github.com/dialogsim/dialogsim/scenario"
)

// problem is a mistake in the scenario that shows only once a cast is drawn.
func problem(at scenario.Position, code scenario.Code, advice, format string, args ...any) scenario.Problem {
	return scenario.Problem{Position: at, Code: code, Message: fmt.Sprintf(format, args...), Suggestion: advice}
}

// tooLarge is a problem that counts as a limit reached.
type tooLarge struct{ error }

func (tooLarge) Limit() bool     { return true }
func (e tooLarge) Unwrap() error { return e.error }

// failure returns problems as an error, or nil if there are none.
func failure(problems ...scenario.Problem) error {
	all := scenario.Problems(problems)
	if all.Has(CodeTableTooLarge) {
		return tooLarge{all.Err()}
	}
	return all.Err()
}

// unknown reports a name that is only part of a node's text.
func unknown(n scenario.Node, what, name string, names []string) {
	advice := "choose from " + list(names)
	if nearest := suggest.Nearest(name, names); nearest != "" {
		advice = fmt.Sprintf("did you mean %q?", nearest)
	}
	n.Suggest("%s", advice).Fail(scenario.UnknownName, "unknown %s %q", what, name)
}

// list joins names for a message, leaving out the end of a long list.
func list(names []string) string {
	const most = 40
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return strings.Join(names, ", ")
}

// someItems is n.Items for a list that must not be empty if it is written.
func someItems(n scenario.Node, advice string) []scenario.Node {
	items := n.Items()
	if n.Exists() && len(items) == 0 {
		n.Suggest("%s", advice).Fail(scenario.MissingKey, "nothing is listed here")
	}
	return items
}
