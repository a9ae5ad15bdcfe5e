package trace_test

import (
	"errors"
	"fmt"

	"github.com/dialogsim/dialogsim/trace"
)

func ExampleDecode() {
	t, _ := trace.Decode(`{"format": "dialogsim.trace", "version": 1, "seed": "7", "turns": [
		{"turn": 1, "speaker": "Horace", "text": "I am not in debt.", "lie": true}]}`)
	for _, turn := range t.Turns {
		fmt.Println(turn.Speaker, turn.Text, turn.Lie)
	}

	_, err := trace.Decode(`{"format": "dialogsim.trace", "version": 99}`)
	fmt.Println(errors.Is(err, trace.ErrNewer))
	// Output:
	// Horace I am not in debt. true
	// true
}
