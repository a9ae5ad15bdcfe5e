package worldcmd

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/internal/simulation"
)

func answering(c simulation.Choice) bool { return c.Answers }

// awaited reports whether the player is in the middle of a talk, which takes no time.
func (g *game) awaited() bool {
	choices, _ := g.sim.Choices(g.player.Name) // the next turn reports any error
	return !g.waited && slices.ContainsFunc(choices, answering)
}

// longMenu is how many choices are printed before dealings with people are left out.
const longMenu = 25

// list prints the answers that someone awaits or, if there are none, the other choices.
// It moves those it prints to the front, and returns how many they are and every text.
func (g *game) list(choices []simulation.Choice) (texts []string, shown int) {
	first, hint := answering, `"more" lists what else you can do`
	if !slices.ContainsFunc(choices, answering) {
		printScenes(g.out, []simulation.Scene{g.sim.Surroundings(g.player)})
		first = func(c simulation.Choice) bool { return c.With == "" || len(choices) <= longMenu }
		hint = `someone's name lists your dealings with her, and "more" lists them all`
	}
	var front, back []simulation.Choice
	for _, c := range choices {
		if first(c) {
			front = append(front, c)
		} else {
			back = append(back, c)
		}
	}
	copy(choices, slices.Concat(front, back))
	for _, c := range choices {
		texts = append(texts, c.Text)
	}
	if g.printChoices(texts, 0, len(front)); len(back) > 0 {
		fmt.Fprintf(g.out, "     (%s)\n", hint)
	}
	return texts, len(front)
}

// printDealings prints the choices that are with someone, and reports whether there are any.
func (g *game) printDealings(choices []simulation.Choice, texts []string, name string) (found bool) {
	for i, c := range choices {
		if strings.EqualFold(c.With, name) {
			g.printChoices(texts, i, i+1)
			found = true
		}
	}
	return found
}

func (g *game) printChoices(texts []string, from, to int) {
	for i := from; i < to; i++ {
		fmt.Fprintf(g.out, "%3d. %s\n", i+1, texts[i])
	}
}
