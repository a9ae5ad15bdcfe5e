// Package factor compiles sums of products of tables into short programs, by
// variable elimination. A program depends only on which variables each table
// has, so it runs again when their numbers of states have changed, and gives
// the same bits whatever ran before it.
package factor

import (
	"cmp"
	"slices"
)

// A Table holds a number for each joint state of its variables, row-major.
type Table struct {
	Scope []int
	Data  []float64
}

// one is the empty product. Nothing writes to it.
var one = &Table{Data: []float64{1}}

// A Program is a list of steps, and the tables that they fill.
type Program struct {
	steps    []step
	owned    []*Table
	reserved []reservation
	tooWide  []int // the variables of a table that no machine could hold
}

// A step adds to out the product of a and b, summed over the variables that
// out lacks.
type step struct {
	tables [3]*Table // out, a, b
	loops  []int     // all their variables, outermost first
	axes   [3][]int  // for each table, the loop of each of its variables
}

// NewTable returns a table that is zero until Add adds to it.
func (p *Program) NewTable(scope []int) *Table {
	t := &Table{Scope: scope}
	p.owned = append(p.owned, t)
	return t
}

type reservation struct {
	scope   []int
	entries int
}

// Reserve counts in the program's cost some entries for each joint state of the
// scope, for a caller who will turn a table into something larger.
func (p *Program) Reserve(scope []int, entries int) {
	p.reserved = append(p.reserved, reservation{scope, entries})
}

// union lists the tables' variables, keeping the layout of the widest table at
// the fast end.
func union(tables ...*Table) []int {
	widest := slices.MaxFunc(tables, func(s, t *Table) int { return cmp.Compare(len(s.Scope), len(t.Scope)) })
	var others []int
	for _, t := range tables {
		for _, v := range t.Scope {
			if !slices.Contains(widest.Scope, v) && !slices.Contains(others, v) {
				others = append(others, v)
			}
		}
	}
	return append(others, widest.Scope...)
}

func (p *Program) emit(out, a, b *Table) {
	s := step{tables: [3]*Table{out, a, b}, loops: union(a, b, out)}
	for i, t := range s.tables {
		for _, v := range t.Scope {
			s.axes[i] = append(s.axes[i], slices.Index(s.loops, v))
		}
	}
	p.steps = append(p.steps, s)
}

// Marginals returns the marginal on each scope of the distribution that is the
// product of the factors. They cost one pass of elimination and one pass back
// through the same steps, however many there are: a marginal is the derivative
// of the total by a table of ones (Darwiche 2003).
func (p *Program) Marginals(factors []*Table, scopes [][]int) []*Table {
	probes := make([]*Table, len(scopes))
	wanted := map[*Table]bool{}
	for i, scope := range scopes {
		probes[i] = p.NewTable(scope)
		p.emit(probes[i], one, one)
		wanted[probes[i]] = true
	}
	start, total := len(p.steps), p.NewTable(nil)
	p.Add(total, slices.Concat(factors, probes))
	forward := p.steps[start:]
	for _, s := range forward {
		wanted[s.tables[0]] = wanted[s.tables[1]] || wanted[s.tables[2]]
	}
	derivative := map[*Table]*Table{total: one}
	for _, s := range slices.Backward(forward) {
		for i := 1; i <= 2; i++ {
			if t := s.tables[i]; wanted[t] {
				derivative[t] = p.NewTable(t.Scope)
				p.emit(derivative[t], derivative[s.tables[0]], s.tables[3-i])
			}
		}
	}
	for i, probe := range probes {
		probes[i] = derivative[probe]
	}
	return probes
}

// Width returns the most variables in one step.
func (p *Program) Width() int {
	width := len(p.tooWide)
	for _, s := range p.steps {
		width = max(width, len(s.loops))
	}
	return width
}
