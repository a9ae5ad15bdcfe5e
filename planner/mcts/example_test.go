package mcts_test

import (
	"context"
	"fmt"

	"github.com/dialogsim/dialogsim/planner/mcts"
)

// A state is what has been done so far.
type done = *mcts.Diff[string, bool]

// A kitchen says what must come before each action.
type kitchen [][2]string

func (k kitchen) Actions(s done) (open []string, _ error) {
	for _, rule := range k {
		already, _ := s.Get(rule[0])
		if ready, _ := s.Get(rule[1]); !already && (ready || rule[1] == "") {
			open = append(open, rule[0])
		}
	}
	return open, nil
}

func (kitchen) Apply(s done, action string) (done, error) { return s.With(action, true), nil }

func (kitchen) Score(s done) (float64, error) {
	if fed, _ := s.Get("eat"); fed {
		return 1, nil
	}
	return 0, nil
}

func Example() {
	k := kitchen{{"nap", ""}, {"whistle", ""}, {"knead", ""}, {"bake", "knead"}, {"eat", "bake"}}
	tree, err := mcts.Search(context.Background(), k, nil, mcts.Options{Seed: 1})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%v gains %.2f\n", tree.Plan(), tree.Gain())
	// Output: [knead bake eat] gains 0.81
}
