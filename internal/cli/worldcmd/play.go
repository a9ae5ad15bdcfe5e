package worldcmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/dialogsim/dialogsim/internal/simulation"
	"github.com/dialogsim/dialogsim/internal/suggest"
	"github.com/dialogsim/dialogsim/internal/world"
)

const playHelp = `Type a choice's number or its words; "wait", or nothing, to let time pass; "quests"; or "quit".`

var errQuit = errors.New("the player has left")

func playCommand() *cobra.Command {
	var f worldFlags
	var name string
	cmd := &cobra.Command{
		Use:     "play",
		Short:   "Be someone in a world",
		Long:    "Be someone in a world, and see only what she sees.\n" + playHelp,
		Example: "  dialogsim world play --scenario heist --as Alice",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			s, err := f.start(cmd)
			if err != nil {
				return err
			}
			g := game{sim: s, in: bufio.NewScanner(cmd.InOrStdin()), out: cmd.OutOrStdout(), mistakes: mistakeLog{out: cmd.ErrOrStderr()}}
			if g.player, err = s.Join(name); err != nil {
				return err
			}
			return errors.Join(g.play(cmd.Context()), f.writeTrace(s), f.writeSave(s), g.mistakes.err())
		},
	}
	f.add(cmd)
	cmd.Flags().StringVar(&name, "as", "Robin", "whom to play: one of the scenario's people, or a newcomer's `name`")
	return cmd
}

// A game is one person playing at a terminal.
type game struct {
	sim    *simulation.Sim
	player *world.Person
	in     *bufio.Scanner
	out    io.Writer
	waited bool // her last turn was to let time pass

	mistakes mistakeLog
}

func (g *game) play(ctx context.Context) error {
	fmt.Fprintf(g.out, "You are %s. %s\n\n", g.player.Name, playHelp)
	for !g.sim.Done() && !g.player.Dead {
		if err := g.turn(ctx); errors.Is(err, errQuit) {
			return g.in.Err()
		} else if err != nil {
			return err
		}
		if g.awaited() {
			continue
		}
		events, err := g.sim.Step(ctx)
		if g.show(events); err != nil {
			return err
		}
		fmt.Fprintln(g.out)
	}
	return nil
}

func (g *game) show(events []world.Event) {
	g.mistakes.update(g.sim)
	for _, scene := range g.sim.Chronicle(g.sim.Witnessed(g.player, events)) {
		printScene(g.out, scene)
	}
}

// turn asks until the player has done something or waited.
func (g *game) turn(ctx context.Context) error {
	choices, err := g.sim.Choices(g.player.Name)
	if err != nil {
		return err
	}
	texts, shown := g.list(choices)
	for g.waited = false; ; {
		typed, ok := g.read("> ")
		i, found := suggest.Find(typed, texts)
		if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(choices) {
			i, found = n-1, true
		}
		switch {
		case !ok || strings.EqualFold(typed, "quit"):
			return errQuit
		case typed == "" || strings.EqualFold(typed, "wait"):
			g.waited = true
			return nil
		case strings.EqualFold(typed, "quests"):
			g.printQuests()
		case strings.EqualFold(typed, "more"):
			g.printChoices(texts, shown, len(texts))
		case !found && shown > 0 && choices[0].Typed:
			if g.choose(ctx, choices[0], typed) {
				return nil
			}
		case !found && g.printDealings(choices, texts, typed):
		case !found:
			fmt.Fprintf(g.out, "That is not one of the choices%s\n%s\n", suggest.Hint(typed, texts), playHelp)
		case g.choose(ctx, choices[i], ""):
			return nil
		}
	}
}

// choose reports whether the choice could be made.
func (g *game) choose(ctx context.Context, c simulation.Choice, words string) bool {
	if c.Typed && words == "" {
		words, _ = g.read("Your words: ")
	}
	events, err := g.sim.Choose(ctx, g.player.Name, c.ID, words)
	if g.show(events); err != nil {
		fmt.Fprintln(g.out, err)
	}
	return err == nil
}

func (g *game) read(prompt string) (line string, ok bool) {
	fmt.Fprint(g.out, prompt)
	ok = g.in.Scan()
	fmt.Fprintln(g.out)
	return strings.TrimSpace(strings.TrimPrefix(g.in.Text(), "\ufeff")), ok
}
