package beliefs_test

import (
	"fmt"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/internal/fixture"
	"github.com/dialogsim/dialogsim/plotgen"
)

// Horace, one of four suspects, admits to Linda that he is in debt.
func Example() {
	blueprint := fixture.Debt().Blueprint // from plotgen.Compile and Plot.Draw
	model, _ := beliefs.NewModel(blueprint, nil, beliefs.DefaultSettings())
	horace, debt := blueprint.Cast.Index("Horace"), blueprint.Fact("debt_Horace")
	linda := model.NewMind(blueprint.Cast.Index("Linda"))

	const yes = 0
	_ = linda.Hear(beliefs.Remark{Speaker: horace}, beliefs.Claim{Fact: debt, State: yes, Origin: horace})

	reading := linda.Own().Read(debt)
	fmt.Printf("in debt: %.2f on her premises, %.2f on his word\n", reading.Premise[yes], reading.Inference[yes])
	fmt.Printf("guilty: %.2f\n", linda.Own().Chances(plotgen.Culprit)[horace])
	// Output:
	// in debt: 0.24 on her premises, 0.89 on his word
	// guilty: 0.40
}
