package worldcmd

import "fmt"

// printQuests shows the player's quest log, which takes no time.
func (g *game) printQuests() {
	log, _ := g.sim.Quests(g.player.Name) // she has joined
	if len(log) == 0 {
		fmt.Fprintln(g.out, "You have no quests, and nobody is looking for help.")
	}
	for _, q := range log {
		fmt.Fprintln(g.out, q.Text)
		for _, step := range q.Steps {
			fmt.Fprintln(g.out, "  -", step)
		}
	}
}
