package equilibrium

import "slices"

// dominance finds the information sets where one action does at least as well
// as each other, whatever anyone does, and sometimes better. They need no
// search. It looks only at sets that come last in all their terms: an earlier
// move has to stay in the game, since its trembles give the beliefs after it.
type dominance struct {
	dominant []Move // by set: root if it has none
	excluded []bool // by set
	beaten   []bool // by move
	closing  []*term
}

// find takes one pass, and so compares only terms that were added together: one
// for each action in order, with the same other moves. What wins in every such
// run wins in their sum.
func (d *dominance) find(g *Game) {
	d.excluded, d.beaten = zeroed(d.excluded, len(g.sets)), zeroed(d.beaten, len(g.setOf))
	d.closing = d.closing[:0]
	for i := range g.terms {
		t := &g.terms[i]
		if !t.strategic {
			continue
		}
		for _, m := range g.moves[t.from : t.to-1] {
			d.excluded[g.setOf[m]] = true
		}
		if g.owner(g.moves[t.to-1]) == int(t.player) {
			d.closing = append(d.closing, t)
		}
	}
	for left := d.closing; len(left) > 0; {
		set := g.setOf[g.moves[left[0].to-1]]
		if !d.excluded[set] && d.compare(g, g.sets[set], left) {
			left = left[g.sets[set].actions():]
		} else {
			d.excluded[set], left = true, left[1:]
		}
	}
	d.dominant = zeroed(d.dominant, len(g.sets))
	for i, set := range g.sets {
		beaten := d.beaten[set.first:set.end]
		d.dominant[i] = root
		if a := slices.Index(beaten, false); !d.excluded[i] && a >= 0 && !slices.Contains(beaten[a+1:], false) {
			d.dominant[i] = set.first + Move(a)
		}
	}
}

// compare marks the actions that lose in the run at the head of terms, or
// reports false if no run is there.
func (d *dominance) compare(g *Game, set infoSet, terms []*term) bool {
	if len(terms) < set.actions() {
		return false
	}
	run := terms[:set.actions()]
	others, best := g.moves[run[0].from:run[0].to-1], run[0].value
	for a, t := range run {
		if g.moves[t.to-1] != set.first+Move(a) || !slices.Equal(g.moves[t.from:t.to-1], others) {
			return false
		}
		best = max(best, t.value)
	}
	for a, t := range run {
		if t.value < best {
			d.beaten[int(set.first)+a] = true
		}
	}
	return true
}

// open returns the moves of the term that are still to be chosen, or none if
// the term can no longer change anyone's choice.
func (d *dominance) open(g *Game, t *term) []Move {
	if !t.strategic {
		return nil
	}
	moves := g.movesOf(t)
	earlier, last := moves[:len(moves)-1], moves[len(moves)-1]
	switch dominant := d.dominant[g.setOf[last]]; {
	case dominant == root:
		return moves
	case dominant == last && g.lastMove(int(t.player), earlier) != root:
		return earlier
	}
	return nil
}
