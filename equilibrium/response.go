package equilibrium

import "slices"

const (
	// Tie is the difference within which two payoffs count as equal.
	Tie = 1e-9
	// Tolerance is the largest regret that an equilibrium may have.
	Tolerance = 1e-6
	// Tremble is the probability with which a player is imagined to make a
	// move that her strategy rules out. It gives beliefs at information sets
	// off the path of play, and is too small to change any other number.
	Tremble = 0x1p-64
)

// BestResponse writes into rule the Bayesian best response to values, which
// holds a row of expected payoffs, one for each action, for every type of the
// player. Each type mixes uniformly over the actions within [Tie] of her best.
// It fills as many whole rows as both slices hold.
func BestResponse(rule, values []float64, actions int) {
	if actions < 1 {
		return
	}
	n := min(len(rule), len(values))
	clear(rule[:n-n%actions])
	for at := 0; at+actions <= n; at += actions {
		row := values[at : at+actions]
		best, second, choice := row[0], -2*MaxPayoff, 0
		for a := 1; a < len(row); a++ {
			v := row[a]
			if v > best {
				best, second, choice = v, best, a
			} else if v > second {
				second = v
			}
		}
		if second < best-Tie {
			rule[at+choice] = 1
		} else {
			mixTies(rule[at:at+actions], row, best-Tie)
		}
	}
}

func mixTies(rule, values []float64, floor float64) {
	tied := 0
	for _, v := range values {
		if v >= floor {
			tied++
		}
	}
	share := 1 / float64(tied)
	for a, v := range values {
		if v >= floor {
			rule[a] = share
		}
	}
}

// maxRounds bounds iterated best response, beyond one round for each set.
const maxRounds = 20

// iterate lets every information set in turn, last first, answer the rest of
// the strategy, and reports whether that came to rest.
func (s *search) iterate() bool {
	s.shaky = append(s.shaky[:0], s.strategy...)
	for m, p := range s.shaky {
		s.shaky[m] = max(p, Tremble)
	}
	s.earlier = s.earlier[:0]
	for round := 1; round <= maxRounds+len(s.sets) && s.spend(s.passCost()); round++ {
		if !s.respondOnce() {
			return true
		}
		// Brent's method: a cycle returns to a strategy saved at a power of two.
		if slices.Equal(s.earlier, s.strategy) {
			break
		}
		if round&(round-1) == 0 {
			s.earlier = append(s.earlier[:0], s.strategy...)
		}
	}
	return false
}

func (s *search) respondOnce() (changed bool) {
	for _, set := range slices.Backward(s.sets) {
		values, rule := set.of(s.values), set.of(s.trial)
		if reach := s.actionValues(values, set, s.shaky); reach > 0 {
			divide(values, reach)
		}
		BestResponse(rule, values, len(rule))
		if slices.Equal(rule, set.of(s.strategy)) {
			continue
		}
		changed = true
		for a, p := range rule {
			m := set.first + Move(a)
			s.strategy[m], s.shaky[m] = p, max(p, Tremble)
		}
	}
	return changed
}
