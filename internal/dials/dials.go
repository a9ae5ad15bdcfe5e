// Package dials reads a scenario's maps of named constants.
package dials

import "github.com/dialogsim/dialogsim/scenario"

// A Dial is a number that a writer may set.
type Dial struct {
	key              string
	value            *float64
	usual, low, high float64
}

// New returns the dial that a key sets.
func New(key string, value *float64, usual float64) Dial {
	return Dial{key: key, value: value, usual: usual}
}

// Within gives a dial a range of its own.
func (d Dial) Within(low, high float64) Dial {
	d.low, d.high = low, high
	return d
}

// Read sets each dial from a map, or to its usual value, and reports the keys
// that no dial has.
func Read(n scenario.Node, low, high float64, dials ...Dial) {
	keys := make([]string, len(dials))
	for i, d := range dials {
		if d.low == d.high {
			d = d.Within(low, high)
		}
		keys[i], *d.value = d.key, n.Get(d.key).Number(d.usual, d.low, d.high)
	}
	n.Keys(keys...)
}
