package maid

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/dialogsim/dialogsim/equilibrium"
)

// DefaultMaxEntries allows half a gibibyte of tables.
const DefaultMaxEntries = 1 << 26

// Options bounds a search. The zero value is the default.
type Options struct {
	_ [0]func() // so that fields can be added

	// MaxWork limits the steps of arithmetic; 0 means
	// [equilibrium.DefaultMaxWork].
	MaxWork int64
	// MaxEntries limits the numbers in the rules and working tables, all
	// together; 0 means DefaultMaxEntries.
	MaxEntries int
}

func (o Options) withDefaults() Options {
	return Options{
		MaxWork:    cmp.Or(max(o.MaxWork, 0), equilibrium.DefaultMaxWork),
		MaxEntries: cmp.Or(max(o.MaxEntries, 0), DefaultMaxEntries),
	}
}

// charge counts what running a query will cost, unless that would pass a limit.
func (s *Solver) charge(q *query) error {
	entries, work, largest := s.machine.Cost(&q.Program)
	if q.counted != s.call {
		if err := s.claim(entries, largest); err != nil {
			return err
		}
		q.counted = s.call
	}
	if work > float64(s.options.MaxWork-s.spent) {
		return s.outOfWork()
	}
	s.spent += int64(work)
	return nil
}

// claim counts memory that is about to be used, mostly by a table on the scope.
func (s *Solver) claim(entries float64, scope []int) error {
	if s.entries+entries <= float64(s.options.MaxEntries) {
		s.entries += entries
		return nil
	}
	return fmt.Errorf("%w: the game needs more than %d table entries, with a table over %s",
		ErrLimit, s.options.MaxEntries, cmp.Or(s.diagram.shortList(scope), "no variable"))
}

func (s *Solver) workLeft() equilibrium.Options {
	return equilibrium.Options{MaxWork: max(s.options.MaxWork-s.spent, 1)}
}

func (s *Solver) outOfWork() error {
	return fmt.Errorf("%w: the game needs more than %d steps", ErrLimit, s.options.MaxWork)
}

// restate makes an error from package equilibrium, which was given only the
// work that was left, name the limit that the caller set.
func (s *Solver) restate(err error) error {
	if errors.Is(err, ErrLimit) {
		return s.outOfWork()
	}
	return err
}

// shortList names the first few of the nodes, for a message.
func (d *Diagram) shortList(nodes []int) string {
	const shown = 12
	names := d.names(nodes[:min(len(nodes), shown)])
	if len(nodes) > shown {
		names = append(names, fmt.Sprintf("%d more", len(nodes)-shown))
	}
	return list(names)
}
