package gamefile_test

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/dialogsim/dialogsim/maid"
	"github.com/dialogsim/dialogsim/maid/gamefile"
)

const guess = `{"name": "guess", "agents": ["Ann"], "nodes": [
  {"name": "Coin", "kind": "chance", "states": ["heads", "tails"], "table": [0.6, 0.4]},
  {"name": "Call", "kind": "decision", "agent": "Ann", "states": ["heads", "tails"]},
  {"name": "Prize", "kind": "utility", "agent": "Ann", "parents": ["Coin", "Call"], "table": [1, 0, 0, 1]}]}`

func Example() {
	file, err := gamefile.Decode(strings.NewReader(guess))
	if err != nil {
		log.Fatal(err)
	}
	solution, err := maid.Solve(context.Background(), file.Diagram, maid.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := gamefile.Write(os.Stdout, file.Diagram, solution.Profile); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {
	//   "name": "guess",
	//   "agents": ["Ann"],
	//   "nodes": [
	//     {"name":"Coin","kind":"chance","states":["heads","tails"],"parents":[],"table":[0.6,0.4]},
	//     {"name":"Call","kind":"decision","agent":"Ann","states":["heads","tails"],"parents":[]},
	//     {"name":"Prize","kind":"utility","agent":"Ann","parents":["Coin","Call"],"table":[1,0,0,1]}
	//   ],
	//   "profile": {
	//     "Call": [1,0]
	//   }
	// }
}

func ExampleWriteEFG() {
	file, err := gamefile.Decode(strings.NewReader(guess))
	if err != nil {
		log.Fatal(err)
	}
	if err := gamefile.WriteEFG(os.Stdout, file.Diagram); err != nil {
		log.Fatal(err)
	}
	// Output:
	// EFG 2 R "guess" { "Ann" }
	// ""
	//
	// c "" 1 "Coin 1" { "heads" 3/5 "tails" 2/5 } 0
	// p "" 1 1 "Call" { "heads" "tails" } 0
	// t "" 1 "outcome 1" { 1 }
	// t "" 2 "outcome 2" { 0 }
	// p "" 1 1 "Call" { "heads" "tails" } 0
	// t "" 3 "outcome 3" { 0 }
	// t "" 4 "outcome 4" { 1 }
}
