package plotgen

import "math/bits"

// MaxStates is the most states that one fact can have.
const MaxStates = 64

// States is a set of one fact's states, a bit for each.
type States uint64

// Only returns the set of one state.
func Only(state int) States { return 1 << state }

// All returns the set of the first n states.
func All(n int) States { return 1<<n - 1 }

// Has reports whether a state is in the set.
func (s States) Has(state int) bool { return s>>state&1 != 0 }

// Len returns the number of states in the set.
func (s States) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest state in a set that is not empty.
func (s States) First() int { return bits.TrailingZeros64(uint64(s)) }

// Within reports whether every state in s is in t.
func (s States) Within(t States) bool { return s&^t == 0 }
