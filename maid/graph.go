package maid

import "slices"

// A graph is the shape of a diagram, without its states and numbers. Its
// searches cost what they visit, not the size of the graph, which keeps long
// games linear.
type graph struct {
	kinds                []Kind
	agents               []int
	parents, children    [][]int
	decisions, utilities [][]int // by agent
	observed, up, down   nodeSet // scratch
}

// A nodeSet is emptied in constant time.
type nodeSet struct {
	stamps []int
	now    int
}

func newNodeSet(n int) nodeSet    { return nodeSet{make([]int, n), 1} }
func (s *nodeSet) has(v int) bool { return s.stamps[v] == s.now }

func (s *nodeSet) reset(members ...int) {
	s.now++
	for _, v := range members {
		s.stamps[v] = s.now
	}
}

// add reports whether v is new.
func (s *nodeSet) add(v int) bool {
	fresh := !s.has(v)
	s.stamps[v] = s.now
	return fresh
}

func newGraph(d *Diagram) *graph {
	n := len(d.Nodes)
	g := &graph{
		children:  make([][]int, n),
		decisions: make([][]int, len(d.Agents)), utilities: make([][]int, len(d.Agents)),
		observed: newNodeSet(n), up: newNodeSet(n), down: newNodeSet(n),
	}
	for v, node := range d.Nodes {
		g.kinds, g.agents = append(g.kinds, node.Kind), append(g.agents, node.Agent)
		g.parents = append(g.parents, slices.Clone(node.Parents))
		for _, p := range node.Parents {
			g.children[p] = append(g.children[p], v)
		}
		switch node.Kind {
		case Decision:
			g.decisions[node.Agent] = append(g.decisions[node.Agent], v)
		case Utility:
			g.utilities[node.Agent] = append(g.utilities[node.Agent], v)
		}
	}
	return g
}

// family returns the variables of the node's table or rule.
func (g *graph) family(v int) []int {
	if g.kinds[v] == Utility {
		return g.parents[v]
	}
	return append(slices.Clip(g.parents[v]), v)
}

// ancestors returns, in order, the nodes that pass the test among the given
// ones and their ancestors. The search does not go through a node that fails.
func (g *graph) ancestors(from []int, pass func(v int) bool) []int {
	g.up.reset()
	var found []int
	visit := func(nodes []int) {
		for _, v := range nodes {
			if g.up.add(v) && pass(v) {
				found = append(found, v)
			}
		}
	}
	visit(from)
	for i := 0; i < len(found); i++ {
		visit(g.parents[found[i]])
	}
	slices.Sort(found)
	return found
}

// stakes returns the owner's utilities that the decision can affect.
func (g *graph) stakes(decision int) []int {
	own := g.utilities[g.agents[decision]]
	g.down.reset(decision)
	for _, v := range g.ancestors(own, func(v int) bool { return v > decision }) {
		if slices.ContainsFunc(g.parents[v], g.down.has) {
			g.down.add(v)
		}
	}
	return keep(own, g.down.has)
}

// requisite returns, in order, the nodes whose tables or rules can change the
// expectation of the utilities given the decision and its parents. This is
// Shachter's Bayes-ball (1998).
func (g *graph) requisite(decision int, utilities []int) []int {
	g.observed.reset(g.family(decision)...)
	g.up.reset()
	g.down.reset()
	var found []int
	var fromChild, fromParent func(v int)
	climb := func(v int) {
		if g.up.add(v) {
			found = append(found, v)
			for _, p := range g.parents[v] {
				fromChild(p)
			}
		}
	}
	descend := func(v int) {
		if !g.down.add(v) {
			return
		}
		for _, c := range g.children[v] {
			if c > decision {
				break // nothing later is observed, so the ball would not come back
			}
			fromParent(c)
		}
	}
	fromChild = func(v int) {
		if !g.observed.has(v) {
			climb(v)
			descend(v)
		}
	}
	fromParent = func(v int) {
		if g.observed.has(v) {
			climb(v)
		} else {
			descend(v)
		}
	}
	for _, u := range utilities {
		climb(u)
	}
	slices.Sort(found)
	return found
}

// only returns the nodes of one kind.
func (g *graph) only(kind Kind, nodes []int) []int {
	return keep(nodes, func(v int) bool { return g.kinds[v] == kind })
}

// keep returns a new list of the nodes that pass the test.
func keep(nodes []int, pass func(v int) bool) []int {
	return slices.DeleteFunc(slices.Clone(nodes), func(v int) bool { return !pass(v) })
}

func every(int) bool { return true }

// within returns the test for membership of a sorted list.
func within(sorted []int) func(v int) bool {
	return func(v int) bool {
		_, found := slices.BinarySearch(sorted, v)
		return found
	}
}

// merged returns the sorted union of the lists.
func merged(lists ...[]int) []int {
	all := slices.Concat(lists...)
	slices.Sort(all)
	return slices.Compact(all)
}
