package strips_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dialogsim/dialogsim/planner/strips"
)

func Example() {
	const (
		hasKey strips.Fact = iota
		locked
		inside
	)
	names := []string{"fetch the key", "unlock", "break the lock", "enter"}
	planner, err := strips.New(&strips.Task{
		Facts: 3,
		Init:  []strips.Fact{locked},
		Goal:  []strips.Fact{inside},
		Actions: []strips.Action{
			{Effects: []strips.Fact{hasKey}, Cost: 2},
			{Pre: []strips.Fact{hasKey}, Effects: []strips.Fact{locked.Not()}, Cost: 0.5},
			{Effects: []strips.Fact{locked.Not()}, Cost: 8},
			{Pre: []strips.Fact{locked.Not()}, Effects: []strips.Fact{inside}, Cost: 1},
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	result, err := planner.Search(context.Background(), strips.Options{Mode: strips.Optimal})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, "at a cost of", result.Cost)
	for _, action := range result.Plan {
		fmt.Println(names[action])
	}
	// Output:
	// found at a cost of 3.5
	// fetch the key
	// unlock
	// enter
}
