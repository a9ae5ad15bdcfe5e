package strips

import "slices"

// exclusionWork bounds the achievers that goalsExclude looks at, so that a
// task with thousands of goals is not held up by it.
const exclusionWork = 1 << 22

// goalsExclude reports whether two goals can be shown never to hold together,
// such as being in two places. The heuristics ignore deletes, so without this
// proof a search would have to visit every state.
func (r *relevance) goalsExclude() bool {
	goal := r.task.Goal
	if len(goal) < 2 {
		return false
	}
	isGoal := make([]bool, len(r.wanted))
	for _, f := range goal {
		isGoal[f.slot()] = true
	}
	g := tokenGroup{relevance: r, member: make([]bool, r.task.Facts)}
	for _, f := range goal {
		if isGoal[f.Not().slot()] {
			return true
		}
		if f < 0 || r.derived[f] || g.work > exclusionWork || !g.grow(f) {
			continue
		}
		if g.count(isGoal) > 1 && g.count(r.initially) <= 1 && g.conserved() {
			return true
		}
	}
	return false
}

// A tokenGroup is a set of facts that pass one token among them: every action
// that adds one of them needs and deletes one of them.
type tokenGroup struct {
	*relevance
	member []bool
	facts  []Fact
	work   int
}

// grow builds the group around seed, and reports whether there is one.
func (g *tokenGroup) grow(seed Fact) bool {
	for _, f := range g.facts {
		g.member[f] = false
	}
	g.facts, g.member[seed] = append(g.facts[:0], seed), true
	for i := 0; i < len(g.facts); i++ {
		for _, a := range g.achievers.of(g.facts[i].slot()) {
			source, ok := g.source(&g.task.Actions[a])
			if !ok {
				return false
			}
			if !g.member[source] {
				g.facts, g.member[source] = append(g.facts, source), true
			}
		}
	}
	return true
}

// source picks a fact that a needs and deletes, preferring one of the group.
func (g *tokenGroup) source(a *Action) (source Fact, ok bool) {
	g.work += 1 + len(a.Pre)*len(a.Effects)
	if g.work > exclusionWork {
		return 0, false
	}
	for _, f := range a.Pre {
		if f >= 0 && slices.Contains(a.Effects, f.Not()) && (!ok || g.member[f]) {
			source, ok = f, true
		}
	}
	return source, ok
}

// count returns how many of the group's slots are marked.
func (g *tokenGroup) count(marked []bool) int {
	n := 0
	for _, f := range g.facts {
		if marked[f.slot()] {
			n++
		}
	}
	return n
}

// conserved reports whether no action adds two facts of the group.
func (g *tokenGroup) conserved() bool {
	adds := map[int32]Fact{}
	for _, f := range g.facts {
		for _, a := range g.achievers.of(f.slot()) {
			if other, ok := adds[a]; ok && other != f {
				return false
			}
			adds[a] = f
		}
	}
	return true
}
