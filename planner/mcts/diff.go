package mcts

// A Diff is a set of changes to some state that is kept elsewhere. It never
// changes once made, so the states of a tree share their ancestors' changes. The
// nil Diff is empty. A look-up takes time in proportion to the changes.
type Diff[K comparable, V any] struct {
	earlier *Diff[K, V]
	key     K
	value   V
}

// With returns d and one more change.
func (d *Diff[K, V]) With(key K, value V) *Diff[K, V] { return &Diff[K, V]{d, key, value} }

// Get returns the latest value of a key, if it has been changed.
func (d *Diff[K, V]) Get(key K) (value V, changed bool) {
	for ; d != nil; d = d.earlier {
		if d.key == key {
			return d.value, true
		}
	}
	return value, false
}
