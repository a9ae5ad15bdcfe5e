package factor

import (
	"container/heap"
	"maps"
	"slices"
)

// maxWidth is the most variables in a step.
const maxWidth = 64

// eliminationOrder lists the scopes' variables, apart from those to keep, by
// the rule of fewest neighbours. A tie goes to the highest variable, which in
// a diagram is the furthest downstream. It gives up at a step past maxWidth,
// and returns that step's variables instead.
func eliminationOrder(scopes [][]int, keep []int) (order, tooWide []int) {
	neighbours := map[int]map[int]bool{} // each variable counts as its own
	link := func(clique []int) {
		for _, v := range clique {
			if neighbours[v] == nil {
				neighbours[v] = map[int]bool{}
			}
			for _, u := range clique {
				neighbours[v][u] = true
			}
		}
	}
	for _, scope := range scopes {
		link(scope)
	}
	var queue byDegree
	offer := func(v int) {
		if !slices.Contains(keep, v) {
			heap.Push(&queue, candidate{v, len(neighbours[v])})
		}
	}
	for v := range neighbours {
		offer(v)
	}
	var clique []int
	for len(queue) > 0 {
		next := queue[0]
		heap.Pop(&queue)
		if len(neighbours[next.variable]) != next.degree {
			continue // a stale entry
		}
		if next.degree > maxWidth {
			return nil, slices.Sorted(maps.Keys(neighbours[next.variable]))
		}
		order, clique = append(order, next.variable), clique[:0]
		for u := range neighbours[next.variable] {
			if u != next.variable {
				clique = append(clique, u)
				delete(neighbours[u], next.variable)
			}
		}
		delete(neighbours, next.variable)
		link(clique)
		for _, u := range clique {
			offer(u)
		}
	}
	return order, nil
}

type candidate struct{ variable, degree int }

// byDegree is a heap with a total order, so that the order in which maps are
// walked cannot show.
type byDegree []candidate

func (q byDegree) Len() int      { return len(q) }
func (q byDegree) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q byDegree) Less(i, j int) bool {
	if q[i].degree != q[j].degree {
		return q[i].degree < q[j].degree
	}
	return q[i].variable > q[j].variable
}

func (q *byDegree) Push(c any) { *q = append(*q, c.(candidate)) }

func (q *byDegree) Pop() any {
	*q = (*q)[:len(*q)-1]
	return nil
}
