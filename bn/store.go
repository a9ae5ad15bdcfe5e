package bn

// A store holds a State's tables in small chunks that never move. It wastes
// less than a growing slice, and a handle is a sixth the size of a slice.
type store struct {
	chunks [][]float64
	open   int // the chunk that small tables go into
	free   int // entries left in it
}

// A handle is a chunk, counted from 1, and an offset. Zero means no table.
type handle uint32

const (
	chunkBits = 9
	chunkLen  = 1 << chunkBits
)

func (s *store) add(length int) handle {
	if length > s.free {
		if length > chunkLen/4 {
			s.chunks = append(s.chunks, make([]float64, length))
			return handle(len(s.chunks) << chunkBits)
		}
		s.chunks = append(s.chunks, make([]float64, chunkLen))
		s.open, s.free = len(s.chunks), chunkLen
	}
	s.free -= length
	return handle(s.open<<chunkBits | (chunkLen - s.free - length))
}

func (s *store) get(h handle, length int) []float64 {
	return s.chunks[h>>chunkBits-1][h%chunkLen:][:length]
}

// ensure is get for a table that may not have been added yet.
func (s *store) ensure(h *handle, length int) []float64 {
	if *h == 0 {
		*h = s.add(length)
	}
	return s.get(*h, length)
}
