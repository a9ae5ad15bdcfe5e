package trace

import (
	"bytes"
	"fmt"
	"strconv"
)

// A Seed is written to JSON as a string, since many engines round large numbers.
// It reads from a string or a number.
type Seed uint64

// MarshalJSON implements json.Marshaler.
func (s Seed) MarshalJSON() ([]byte, error) {
	return append(strconv.AppendUint([]byte{'"'}, uint64(s), 10), '"'), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *Seed) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	// Engines that have only floating-point numbers write 7 as 7.0.
	digits := bytes.TrimSuffix(bytes.Trim(data, `"`), []byte(".0"))
	n, err := strconv.ParseUint(string(digits), 10, 64)
	if err != nil {
		return fmt.Errorf("a seed is a whole number from 0 to %d, not %.40s", uint64(1<<64-1), data)
	}
	*s = Seed(n)
	return nil
}
