// Command go prints a mystery through the library. Halfway, it saves the
// playthrough and goes on from the save.
//
//	go run ./examples/go
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dialogsim/dialogsim"
)

// budget is the most sentences to weigh in one frame.
const budget = 8

func main() {
	ctx := context.Background()
	game, err := dialogsim.New(ctx, dialogsim.Options{Seed: 7})
	for frame := 1; err == nil && !game.Done(); frame++ {
		var step dialogsim.Step
		step, err = game.Step(ctx, budget)
		for _, line := range step.Lines() {
			fmt.Println(line)
		}
		if err == nil && frame == 20 {
			game, err = reload(game)
		}
	}
	if err != nil {
		log.Fatal(err)
	}
}

func reload(game *dialogsim.Playthrough) (*dialogsim.Playthrough, error) {
	save, err := game.Save()
	if err != nil {
		return nil, err
	}
	return dialogsim.Load(save, nil)
}
