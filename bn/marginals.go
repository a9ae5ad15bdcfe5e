package bn

import (
	"math"
	"slices"
)

// A Posterior is what follows from some evidence.
type Posterior struct {
	// LogEvidence is the natural logarithm of the probability of the evidence,
	// with soft evidence multiplied in as it was given.
	LogEvidence float64
	// Marginals has a distribution for each target, in the order asked.
	Marginals [][]float64
}

// Marginal returns P(v | evidence).
func (e *Engine) Marginal(evidence Evidence, v int) ([]float64, error) {
	posterior, err := e.Marginals(evidence, v)
	if err != nil {
		return nil, err
	}
	return posterior.Marginals[0], nil
}

// LogEvidence returns the natural logarithm of the probability of the
// evidence, with soft evidence multiplied in as it was given.
func (e *Engine) LogEvidence(evidence Evidence) (float64, error) {
	posterior, err := e.Marginals(evidence)
	return posterior.LogEvidence, err
}

// Marginals returns the posterior of each target. Targets asked together
// share their work, so that is much faster than asking for each.
func (e *Engine) Marginals(evidence Evidence, targets ...int) (Posterior, error) {
	if err := e.enter(evidence, targets); err != nil {
		return Posterior{}, err
	}
	return e.marginals(targets)
}

func (e *Engine) marginals(targets []int) (Posterior, error) {
	length := 0
	for _, v := range targets {
		length += e.net.sizes[v]
	}
	store, marginals := make([]float64, length), make([][]float64, len(targets))
	for i, v := range targets {
		size := e.net.sizes[v]
		marginals[i], store = store[:size:size], store[size:]
		e.answers[v] = marginals[i]
	}
	logEvidence, err := e.answer(targets)
	for i, v := range slices.Backward(targets) {
		if s := e.spans[v]; s.size() == 1 {
			marginals[i][s.low] = 1
		} else if last := e.answers[v]; &last[0] != &marginals[i][0] {
			copy(marginals[i], last) // a target that was asked twice
		}
	}
	for _, v := range targets {
		e.answers[v] = nil
	}
	if err != nil {
		return Posterior{}, err
	}
	return Posterior{logEvidence, marginals}, nil
}

// answer fills in the answers, in one elimination if that is cheap.
func (e *Engine) answer(targets []int) (logEvidence float64, err error) {
	cost, err := e.prepare(targets, 1)
	if err != nil {
		return 0, err
	}
	sinks := e.sinks()
	if len(sinks) < 2 || cost <= splitGain*e.solver.Overhead() {
		e.solver.Plan(attempts)
		return e.solveMarginals()
	}
	groups := e.group(slices.Clone(sinks), cost)
	for _, group := range groups {
		e.load(group)
		e.solver.Plan(attempts)
		if logEvidence, err = e.solveMarginals(); err != nil {
			break
		}
	}
	return logEvidence, err
}

func (e *Engine) solveMarginals() (logEvidence float64, err error) {
	for local, v := range e.global {
		if dst := e.answers[v]; dst != nil && !slices.ContainsFunc(dst, func(p float64) bool { return p > 0 }) {
			e.solver.AskMarginal(local, dst[e.spans[v].low:e.spans[v].high])
		}
	}
	total, err := e.solver.Solve()
	if err != nil || len(e.evident) == 0 {
		return 0, e.explain(err)
	}
	return total.Log(e.shift), nil
}

// sinks returns the targets whose ancestors and those of the evidence make up
// all that is relevant, in elimination order.
func (e *Engine) sinks() []int {
	e.sinkList = e.sinkList[:0]
	for _, v := range e.order {
		if e.reach[v] == sink {
			e.sinkList = append(e.sinkList, v)
		}
	}
	return e.sinkList
}

// A split is looked for when a plan costs this many times the least that any
// part of it could.
const splitGain = 4

// group divides the sinks into sets that are cheaper to solve apart. A table
// with no evidence below it ties its parents together only for the sake of its
// own descendants, so the whole can be far harder than all its parts.
func (e *Engine) group(sinks []int, cost float64) [][]int {
	e.load(nil)
	floor := e.solver.Plan(1)
	if math.IsInf(floor, 1) {
		floor = 0 // a longer search may yet succeed
	}
	groups, _ := e.split(sinks, cost, floor+e.solver.Overhead())
	return groups
}

func (e *Engine) split(sinks []int, cost, floor float64) ([][]int, float64) {
	whole := [][]int{sinks}
	if len(sinks) == 1 || cost <= splitGain*floor {
		return whole, cost
	}
	var groups [][]int
	sum := 0.0
	for _, half := range [...][]int{sinks[:len(sinks)/2], sinks[len(sinks)/2:]} {
		e.load(half)
		overhead, halfCost := e.solver.Overhead(), e.solver.Plan(1)
		if len(half) == 1 && math.IsInf(halfCost, 1) {
			halfCost = e.solver.Plan(attempts) // the last chance to fit the limits
		}
		parts, partCost := e.split(half, halfCost, max(floor, overhead))
		groups, sum = append(groups, parts...), sum+partCost+overhead
		if sum >= cost {
			return whole, cost
		}
	}
	return groups, sum
}
