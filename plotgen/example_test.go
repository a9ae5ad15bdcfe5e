package plotgen_test

import (
	"fmt"
	"log"

	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/scenario"
)

func Example() {
	plot, err := plotgen.Compile(scenario.Source{Files: map[string]string{"plot.yaml": `
cast:
  suspects: [Ann, Bob, Cat]
facts:
  muddy_boots:
    each: suspect
    is: no
    chance: likely
    rules:
      - {if: {guilty: yes}, is: yes}
pin:
  culprit: Bob
`}})
	if err != nil {
		log.Fatal(err)
	}
	blueprint, err := plot.Draw(1, 0)
	if err != nil {
		log.Fatal(err)
	}
	mystery, err := blueprint.Sample(1)
	if err != nil {
		log.Fatal(err)
	}
	boots := blueprint.Fact("muddy_boots_Bob")
	fmt.Println(len(blueprint.Facts), "facts")
	fmt.Println(blueprint.Facts[boots].States[mystery.Truth[boots]])
	// Output:
	// 4 facts
	// yes
}
