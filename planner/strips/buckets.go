package strips

// buckets holds one list for each of a range of keys, in a single array.
// It is filled by a counting sort: count every item, seal, then put the same
// items. Each list ends up in the reverse of the order they were put.
type buckets[T any] struct {
	start []int32
	items []T
}

func newBuckets[T any](keys int) buckets[T] {
	return buckets[T]{start: make([]int32, keys+1)}
}

func (b *buckets[T]) count(key int32) { b.start[key]++ }

func (b *buckets[T]) seal() {
	total := int32(0)
	for i, n := range b.start {
		total += n
		b.start[i] = total
	}
	b.items = make([]T, total)
}

func (b *buckets[T]) put(key int32, item T) {
	b.start[key]--
	b.items[b.start[key]] = item
}

func (b *buckets[T]) of(key int32) []T { return b.items[b.start[key]:b.start[key+1]] }

// fill runs list twice: once to count what it adds and once to store it.
func (b *buckets[T]) fill(list func(add func(key int32, item T))) {
	list(func(key int32, _ T) { b.count(key) })
	b.seal()
	list(b.put)
}
