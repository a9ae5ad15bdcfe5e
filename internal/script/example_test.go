package script_test

import (
	"context"
	"fmt"

	"github.com/dialogsim/dialogsim/internal/markup"
	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/scenario"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A porter wants to know who is at the gate, and may ask only after a greeting.
func Example() {
	gate := script.Definition{
		Models: map[string]script.Model{"Person": {Properties: map[string]script.Property{"name": {Type: "string"}}}},
		ActionGroups: []script.Action{{Me: "Person", You: "Person", Actions: []script.Action{
			{Precondition: "!you.isKnown('name')", Steps: []script.Command{{Output: "[yawn]"}}},
			{
				Precondition: "conv.state === ''", Postcondition: "conv.state = 'met'",
				Steps: []script.Command{{Output: "[goodEvening]"}, {Effect: "conv.state = 'met'"}},
			},
			{
				Precondition: "conv.state === 'met' && !you.isKnown('name')", Postcondition: "you.flagAsKnown('name')",
				Steps: []script.Command{{Output: "[yourName?]"}, {Input: "string", Reaction: []script.Command{
					{Effect: "you.learn('name', @input, you)"}, {Output: "[enter->{you.name}]"},
				}}},
			},
		}}},
		Minds: map[string]script.Mind{"porter": {Tags: []string{"porter"}, Goals: []script.Goal{{Score: "you.isKnown('name')"}}}},
	}
	src := scenario.Source{Files: map[string]string{"gate.yaml": `
world: {places: {gate: }, people: {Ann: {at: gate, tags: porter}, Bob: {at: gate}}}
agents: {people: Person}`}}

	doc := must(markup.Parse(must(gate.AddTo(src, "gate.json"))))
	setting := world.Read(doc)
	domain := must(script.Read(doc, setting), doc.Err())
	engine := must(domain.New(must(setting.New(world.Options{Seed: 1}))))
	for _, value := range []script.Value{"", "Robert"} {
		reply := must(engine.Interact(context.Background(), script.Request{From: "Bob", To: "Ann", Value: value}))
		for _, step := range reply.Steps {
			fmt.Println(step.Token.Text)
		}
	}
	// Output:
	// [goodEvening]
	// [yourName?]
	// [enter->Robert]
}
