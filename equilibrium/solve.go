package equilibrium

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
)

// DefaultMaxWork is some seconds of searching.
const DefaultMaxWork = 4_000_000_000

// Options bounds a search. The zero value is the default.
type Options struct {
	// MaxWork limits the steps of arithmetic; 0 means DefaultMaxWork. The same
	// limit stops the same search at the same point on every machine.
	MaxWork int64
}

func (o Options) meter(ctx context.Context) meter {
	return meter{ctx: ctx, limit: cmp.Or(max(o.MaxWork, 0), DefaultMaxWork)}
}

// A Method is a way to find an equilibrium. They are tried in this order.
type Method uint8

// The methods.
const (
	Iteration  Method = iota // iterated best response
	Lemke                    // complementary pivoting on the sequence form
	ExactLemke               // the same in rational arithmetic
	Logit                    // logit tracing, polished by Newton's method
)

func (m Method) String() string {
	names := [...]string{"best response", "Lemke", "exact Lemke", "logit tracing"}
	if int(m) >= len(names) {
		return fmt.Sprintf("Method(%d)", m)
	}
	return names[m]
}

// A Result is a strategy for every player, with its certificate.
type Result struct {
	Strategy []float64 // the probability of each Move at its information set
	Payoffs  []float64 // by player
	Regrets  []float64 // by player: her gain from the best joint change to all her rules
	Method   Method    // the last method that was needed
	Work     int64     // steps spent, as Options.MaxWork counts them
}

// Solve finds one equilibrium of g. See [Solver.Solve].
func Solve(ctx context.Context, g *Game, o Options) (*Result, error) {
	return new(Solver).Solve(ctx, g, o)
}

// A Solver keeps its memory from one game to the next. The zero value is
// ready. It is not safe for concurrent use.
type Solver struct {
	splitter splitter
	search   search
	result   Result
}

// Solve finds one equilibrium of g, the same on every platform. The result is
// valid until the next call. If some regret stays above [Tolerance], it
// returns the best strategy seen together with [ErrNotFound]; after any other
// error the result is nil.
func (s *Solver) Solve(ctx context.Context, g *Game, o Options) (*Result, error) {
	if g.err != nil {
		return nil, g.err
	}
	r := &s.result
	*r = Result{
		Strategy: zeroed(r.Strategy, len(g.setOf)),
		Payoffs:  zeroed(r.Payoffs, g.players()),
		Regrets:  zeroed(r.Regrets, g.players()),
	}
	s.search.meter = o.meter(ctx)
	s.splitter.split(g)
	for leader := range g.sets {
		if len(s.splitter.sets.at(leader)) == 0 {
			continue
		}
		if err := s.solvePiece(g, leader); err != nil {
			return nil, err
		}
	}
	r.Work = s.search.spent
	for i := range g.terms {
		t := &g.terms[i]
		value := t.value
		for _, m := range g.movesOf(t) {
			value *= r.Strategy[m]
		}
		r.Payoffs[t.player] += float64(value)
	}
	if player := slices.IndexFunc(r.Regrets, func(regret float64) bool { return regret > Tolerance }); player >= 0 {
		return r, fmt.Errorf("%w: player %d could gain %.3g", ErrNotFound, player, r.Regrets[player])
	}
	return r, nil
}

func (s *Solver) solvePiece(g *Game, leader int) error {
	r := &s.result
	s.search.start(s.splitter.extract(g, leader))
	r.Method = max(r.Method, s.search.run())
	if err := s.search.meter.err; err != nil {
		return err
	}
	for _, i := range s.splitter.sets.at(leader) {
		set := g.sets[i]
		copy(set.of(r.Strategy), s.search.best[s.splitter.moveIn[set.first]:])
	}
	for i, player := range s.splitter.players {
		r.Regrets[player] += s.search.bestRegrets[i]
	}
	return nil
}

// A search looks for an equilibrium of one piece of a game.
type search struct {
	index
	meter
	strategy, regrets             []float64 // the candidate
	best, bestRegrets             []float64 // the candidate with least regret so far
	leastRegret                   float64
	trial, shaky, earlier, values []float64 // scratch, by move
	lemke                         lemke
}

func (s *search) start(g *Game) {
	s.build(g)
	n := len(g.setOf)
	s.strategy, s.trial, s.values = zeroed(s.strategy, n), zeroed(s.trial, n), zeroed(s.values, n)
	s.regrets = zeroed(s.regrets, g.players())
	s.leastRegret = math.Inf(1)
	for _, set := range g.sets {
		fill(set.of(s.strategy), 1/float64(set.actions()))
	}
}

// run tries the methods in turn and returns the last one tried.
func (s *search) run() Method {
	if s.respond() {
		return Iteration
	}
	if s.players() == 2 && !s.forgets[0] && !s.forgets[1] {
		if s.pivot(false) && s.accept() {
			return Lemke
		}
		if s.pivot(true) && s.accept() {
			return ExactLemke
		}
	}
	s.accept()
	return Logit
}

// respond iterates best responses. A forgetful player can be stuck where no
// one of her rules is worth changing alone; she then changes them together.
func (s *search) respond() bool {
	for range maxRounds {
		if !s.iterate() && s.players() > 1 {
			return false
		}
		if s.accept() {
			return true
		}
		copy(s.trial, s.strategy)
		s.deviate(argmax(s.regrets))
		copy(s.strategy, s.trial)
	}
	return false
}

// accept keeps the candidate if it is the best so far, and reports whether it
// is an equilibrium. The bar is well below Tolerance, since the regrets of
// pieces add up, but above what ties and rounding leave.
func (s *search) accept() bool {
	regret := s.measure(s.strategy)
	if regret < s.leastRegret {
		s.leastRegret = regret
		s.best = append(s.best[:0], s.strategy...)
		s.bestRegrets = append(s.bestRegrets[:0], s.regrets...)
	}
	return regret <= max(10*Tie*min(s.mass, 1), 1e-14*s.scale)
}
