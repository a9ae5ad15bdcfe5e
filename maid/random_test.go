package maid_test

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/dialogsim/dialogsim/equilibrium"
	"github.com/dialogsim/dialogsim/internal/random"
	"github.com/dialogsim/dialogsim/maid"
	"github.com/dialogsim/dialogsim/maid/internal/testgame"
)

var games = flag.Int("games", 400, "how many random games of each size to check")

func randomGame(seed, agents int) *maid.Diagram {
	return testgame.Random(random.New(uint64(seed), "random game"), agents)
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(b)) }

// checkCertificate compares payoffs and regrets with brute force.
func checkCertificate(t *testing.T, name string, d *maid.Diagram, s *maid.Solution) {
	t.Helper()
	for v, rule := range s.Profile {
		if d.Nodes[v].Kind == maid.Decision {
			if err := d.ValidateRule(v, rule); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
	}
	for agent := range d.Agents {
		payoff, regret := testgame.Payoff(d, s.Profile, agent), testgame.Regret(d, s.Profile, agent)
		if !near(s.Payoffs[agent], payoff) || !near(s.Regrets[agent], regret) {
			t.Errorf("%s: agent %d has payoff %v and regret %v, but brute force gives %v and %v",
				name, agent, s.Payoffs[agent], s.Regrets[agent], payoff, regret)
		}
	}
}

func everyoneRecalls(t *testing.T, d *maid.Diagram) bool {
	t.Helper()
	relevance, err := maid.Analyze(d)
	if err != nil {
		t.Fatal(err)
	}
	return !slices.ContainsFunc(relevance.Forgetting, func(groups [][]int) bool { return len(groups) > 0 })
}

// A game in which everyone has sufficient recall has an equilibrium, and must
// be solved. Others may have none.
func TestRandomGames(t *testing.T) {
	for _, agents := range []int{2, 3} {
		var solver maid.Solver
		recalling, unsolved, methods := 0, 0, map[equilibrium.Method]int{}
		for seed := range *games {
			d, name := randomGame(seed, agents), fmt.Sprintf("game %d of %d agents", seed, agents)
			s, err := solver.Solve(t.Context(), d, maid.Options{})
			if s == nil || s.IsEquilibrium() != (err == nil) || err != nil && !errors.Is(err, maid.ErrNotFound) {
				t.Fatalf("%s: got %+v and the error %v", name, s, err)
			}
			checkCertificate(t, name, d, s)
			if everyoneRecalls(t, d) {
				if recalling++; err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
			if err != nil {
				unsolved++
			} else {
				methods[s.Method]++
			}
		}
		t.Logf("%d agents: %d games, %d with sufficient recall, %d unsolved; methods %v", agents, *games, recalling, unsolved, methods)
		if methods[equilibrium.Lemke] == 0 || methods[equilibrium.Logit] == 0 {
			t.Errorf("the games are too easy to test every method: %v", methods)
		}
	}
}
