package dialog_test

import (
	"context"
	"fmt"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/dialog"
	"github.com/dialogsim/dialogsim/internal/fixture"
	"github.com/dialogsim/dialogsim/sentences"
)

// Linda asks a dishonest Horace about a debt that she is unlikely to know of.
func Example() {
	mystery := fixture.Debt("gender: male}\n    - {name: Alice", "traits: {honesty: 0.1}, facts: {debt: yes}}\n    - {name: Alice").Case
	stage, _ := dialog.NewStage(mystery, beliefs.DefaultSettings(), dialog.DefaultWeights(), 1)
	talk := dialog.NewConversation(dialog.Meeting{Opener: mystery.Cast.Index("Linda"), Other: mystery.Cast.Index("Horace")})

	question := sentences.Question{Wants: sentences.Which, Fact: mystery.Fact("debt_Horace")}
	_ = stage.Say(talk, stage.Prepare(talk, sentences.Sentence{Act: sentences.Ask, About: cast.Nobody, Question: question}))

	answer, _ := stage.Step(context.Background(), talk)
	fmt.Println(answer.Sentence.ID(mystery.Blueprint))
	// Output: answer debt_Horace=no
}
