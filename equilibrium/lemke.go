package equilibrium

import (
	"math"
	"slices"
)

// lemke solves a two-player game with perfect recall as a linear
// complementarity problem on its sequence form (Koller, Megiddo and von
// Stengel 1996). A sequence of d moves must have probability at least ε^d, for
// a symbolic ε, so that the limit is rational off the path of play as well
// (Miltersen and Sørensen 2010).
//
// One reference move at each information set takes the probability that the
// others leave, which removes the equality constraints. There is one row and
// one column for each move. For an ordinary move the row is its loss against
// the best action and the column its probability; for a reference move the row
// is its probability and the column its loss. Then come the column of the
// artificial variable, and the constants: one for each power of ε.
type lemke struct {
	floats    floatTableau
	n         int
	reference []Move    // by set
	depth     []int     // by move: the length of its sequence
	top       []int32   // by set: its owner's first set on the way to it
	largest   []float64 // by top set: its largest coefficient
	// Variable v is row v's at first, n+v is column v's, and 2n is artificial.
	inRow, inColumn []int // the variable in each row and column
	place           []int // by variable: its row, or the complement of its column
	candidates      []int
}

// pivot runs Lemke's algorithm from the pure strategy nearest to s.strategy,
// replaces s.strategy, and reports whether it ended at a solution.
func (s *search) pivot(exact bool) bool {
	if !s.reserve(len(s.setOf)) {
		return false
	}
	l := &s.lemke
	l.formulate(&s.index, s.strategy)
	var t tableau = &l.floats
	pivots := 100 + 50*l.n // rounding can make the path cycle
	if exact {
		if !s.spend(exactCost * len(l.floats.cells)) {
			return false
		}
		t, pivots = newExactTableau(&l.floats), math.MaxInt
	}
	if !l.follow(t, pivots, &s.meter) {
		return false
	}
	for _, set := range s.sets {
		l.readRule(set.of(s.strategy), t, set)
	}
	return true
}

func (l *lemke) constant(order int) int { return l.n + 1 + order }

func (l *lemke) column(sequence Move) int {
	if sequence == root {
		return l.constant(0)
	}
	return int(sequence)
}

func (l *lemke) formulate(x *index, start []float64) {
	l.n = len(x.setOf)
	l.reference, l.top = zeroed(l.reference, len(x.sets)), zeroed(l.top, len(x.sets))
	l.depth = zeroed(l.depth, l.n)
	for i, set := range x.sets {
		l.reference[i] = set.first + Move(argmax(set.of(start)))
		depth := 1
		l.top[i] = int32(i)
		if parent := x.parent[i]; parent != root {
			depth, l.top[i] = l.depth[parent]+1, l.top[x.setOf[parent]]
		}
		for m := set.first; m < set.end; m++ {
			l.depth[m] = depth
		}
	}
	l.floats.reset(l.n, l.constant(slices.Max(l.depth))+1)
	l.writeLosses(x)
	l.eliminateRows(x)
	for m := range l.n {
		l.eliminateColumns(x, Move(m))
	}
	for m := range l.n {
		if l.reference[x.setOf[m]] == Move(m) {
			continue
		}
		row := l.floats.row(m)
		row[l.n] = 1
		for _, ref := range l.reference {
			row[ref] = -l.floats.at(int(ref), m)
		}
	}
}

// writeLosses fills in the negated payoff of each pair of sequences. Choices
// that follow different first sets are independent, so each such tree has its
// own scale, and a rare type is solved as accurately as a common one.
func (l *lemke) writeLosses(x *index) {
	l.largest = zeroed(l.largest, len(x.sets))
	for m, set := range x.setOf {
		for _, i := range x.paying.at(m) {
			l.largest[l.top[set]] = max(l.largest[l.top[set]], math.Abs(x.terms[i].value))
		}
	}
	for i := range x.terms {
		t := &x.terms[i]
		own, other := x.lastMove(int(t.player), x.movesOf(t)), x.lastMove(1-int(t.player), x.movesOf(t))
		if t.value != 0 {
			l.floats.row(int(own))[l.column(other)] -= t.value / l.largest[l.top[x.setOf[own]]]
		}
	}
}

// eliminateRows makes each loss relative to the reference move's, and gives
// that move's row to its probability.
func (l *lemke) eliminateRows(x *index) {
	for i, set := range slices.Backward(x.sets) {
		ref := l.reference[i]
		row := l.floats.row(int(ref))
		if parent := x.parent[i]; parent != root {
			addMultiple(l.floats.row(int(parent)), row, 1)
		}
		for m := set.first; m < set.end; m++ {
			if m != ref {
				addMultiple(l.floats.row(int(m)), row, -1)
			}
		}
		clear(row)
		row[ref], row[l.constant(l.depth[ref])] = 1, -1
	}
}

// eliminateColumns rewrites a move's row in terms of what the ordinary moves
// have above their least probability. A loss depends only on the other player's
// sets, and a probability only on those that lead to it.
func (l *lemke) eliminateColumns(x *index, m Move) {
	row := l.floats.row(int(m))
	if m == l.reference[x.setOf[m]] {
		for ; m != root; m = x.parent[x.setOf[m]] {
			l.substitute(x, row, x.setOf[m])
		}
		return
	}
	for _, i := range slices.Backward(x.setsOf.at(1 - x.owner(m))) {
		l.substitute(x, row, i)
	}
}

func (l *lemke) substitute(x *index, row []float64, i int32) {
	set, weight, least := x.sets[i], row[l.reference[i]], 0.0
	row[l.column(x.parent[i])] += weight
	for m := set.first; m < set.end; m++ {
		row[m] -= weight
		least += row[m]
	}
	row[l.constant(l.depth[set.first])] += least
}

// follow pivots until the artificial variable leaves the basis.
func (l *lemke) follow(t tableau, pivots int, m *meter) bool {
	n, artificial := l.n, 2*l.n
	l.inRow, l.inColumn, l.place = zeroed(l.inRow, n), zeroed(l.inColumn, n+1), zeroed(l.place, 2*n+1)
	for v := range n + 1 {
		l.inColumn[v], l.place[n+v] = n+v, ^v
	}
	for v := range n {
		l.inRow[v], l.place[v] = v, v
	}
	column := n
	row := l.blockingRow(t, column, 1)
	if row < 0 || l.feasible(t, row) {
		return true
	}
	for ; row >= 0 && pivots > 0 && m.spend(t.pivot(row, column)); pivots-- {
		entering, leaving := l.inColumn[column], l.inRow[row]
		l.inRow[row], l.inColumn[column] = entering, leaving
		l.place[entering], l.place[leaving] = row, ^column
		if leaving == artificial {
			return true
		}
		column = ^l.place[(leaving+n)%artificial]
		row = l.blockingRow(t, column, -1)
	}
	return false
}

func (l *lemke) feasible(t tableau, row int) bool {
	for c := l.constant(0); c < l.floats.width; c++ {
		if sign := t.sign(row, c); sign != 0 {
			return sign > 0
		}
	}
	return true
}

// blockingRow is the lexicographic ratio test among the rows whose entry in
// the column has the sign. It returns -1 if there is none.
func (l *lemke) blockingRow(t tableau, column, sign int) int {
	rows := t.appendRows(l.candidates[:0], column, sign)
	l.candidates = rows
	for c := l.constant(0); c < l.floats.width && len(rows) > 1; c++ {
		rows = t.leastRatios(rows, c, column, 1)
	}
	// What is still tied is settled by raising each first row by a lesser amount.
	for v := 0; v < l.n && len(rows) > 1; v++ {
		if place := l.place[v]; place < 0 {
			rows = t.leastRatios(rows, ^place, column, -1)
		} else if i := slices.Index(rows, place); i >= 0 {
			rows = slices.Delete(rows, i, i+1)
		}
	}
	if len(rows) == 0 {
		return -1
	}
	return rows[0]
}

// readRule writes the limit of the set's rule as ε falls to zero.
func (l *lemke) readRule(rule []float64, t tableau, set infoSet) {
	depth := l.depth[set.first]
	for order := 0; order <= depth; order++ {
		for a := range rule {
			m := int(set.first) + a
			variable := l.n + m
			if _, isReference := slices.BinarySearch(l.reference, Move(m)); isReference {
				variable = m
			}
			rule[a] = 0
			if row := l.place[variable]; row >= 0 && t.sign(row, l.constant(order)) > 0 {
				rule[a] = t.at(row, l.constant(order))
			}
		}
		if normalise(rule) {
			return
		}
	}
	fill(rule, 1/float64(len(rule)))
}
