package scenario_test

import (
	"errors"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/scenario"
)

// An editor can put each mistake beside its line.
func Example() {
	folder := fstest.MapFS{"pantry/plot.yaml": {Data: []byte(`
cast:
  suspects: [Ann, Bob]
facts:
  crumbs: {each: suspect, is: no, chanse: likely}
`)}}
	src, err := scenario.Load(folder, "pantry")
	if err != nil {
		log.Fatal(err)
	}
	_, err = plotgen.Compile(src)
	problems, _ := errors.AsType[scenario.Problems](err)
	for _, p := range problems {
		fmt.Println(p.Position, p.Code, p.Suggestion)
	}
	// Output: plot.yaml:5:35 unknown-key did you mean "chance"?
}
