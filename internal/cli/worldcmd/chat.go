package worldcmd

import (
	"fmt"
	"slices"

	"github.com/dialogsim/dialogsim/sim"
)

func answering(c sim.Choice) bool { return c.Answers }

// awaited reports whether the player is in the middle of a talk, which takes no time.
func (g *game) awaited() bool {
	choices, _ := g.sim.Choices(g.player.Name) // the next turn reports any error
	return !g.waited && slices.ContainsFunc(choices, answering)
}

// list moves to the front the answers that someone awaits, and prints only those if
// there are any. It returns the text of every choice, and how many are answers.
func (g *game) list(choices []sim.Choice) (texts []string, answers int) {
	others := slices.DeleteFunc(slices.Clone(choices), answering)
	answers = len(slices.DeleteFunc(choices, func(c sim.Choice) bool { return !c.Answers }))
	copy(choices[answers:], others)
	for _, c := range choices {
		texts = append(texts, c.Text)
	}
	if answers == 0 {
		printScenes(g.out, []sim.Scene{g.sim.Surroundings(g.player)})
		g.printChoices(texts, 0, len(texts))
		return texts, 0
	}
	g.printChoices(texts, 0, answers)
	fmt.Fprintln(g.out, `     ("more" lists what else you can do)`)
	return texts, answers
}

func (g *game) printChoices(texts []string, from, to int) {
	for i := from; i < to; i++ {
		fmt.Fprintf(g.out, "%3d. %s\n", i+1, texts[i])
	}
}
