// Package arena hands out scratch slices that are all given back at once, so
// that repeated queries allocate nothing.
package arena

// An Arena is a bump allocator. Its zero value is ready to use.
type Arena[T any] struct {
	block []T
	used  int
	spilt int // handed out beside the block since the last Reset
}

// Take returns n items with arbitrary contents, valid until Reset.
func (a *Arena[T]) Take(n int) []T {
	end := a.used + n
	if end > len(a.block) {
		a.spilt += n
		return make([]T, n)
	}
	items := a.block[a.used:end:end]
	a.used = end
	return items
}

// Zeros is Take with the items cleared.
func (a *Arena[T]) Zeros(n int) []T {
	items := a.Take(n)
	clear(items)
	return items
}

// Reset takes everything back, and makes room for as much again.
func (a *Arena[T]) Reset() {
	if a.spilt > 0 {
		need := a.used + a.spilt
		a.block = make([]T, max(need+need/2, len(a.block)))
	}
	a.used, a.spilt = 0, 0
}
