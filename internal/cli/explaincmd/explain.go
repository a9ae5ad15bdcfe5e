// Package explaincmd is the command that says why a line was spoken.
package explaincmd

import (
	"bufio"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/dialogsim/dialogsim/internal/atomicfile"
	"github.com/dialogsim/dialogsim/internal/study"
	"github.com/dialogsim/dialogsim/maid/gamefile"
)

type flags struct {
	turn int
	game string
	all  bool
}

// Command returns "dialogsim explain".
func Command() *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "explain TRACE --turn N",
		Short: "Say why a line was spoken",
		Long: "Print the options that a speaker weighed, the terms of each payoff, and the\n" +
			"replies that were expected. \"dialogsim run --numbers\" numbers the turns.",
		Example: "  dialogsim run --numbers --trace case.json\n  dialogsim explain case.json --turn 9\n  dialogsim explain case.json --turn 9 --game turn.json",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, args[0]) },
	}
	cmd.Flags().IntVar(&f.turn, "turn", 0, "the turn's `number`, from 1")
	cmd.Flags().StringVar(&f.game, "game", "", "solve the turn again, and write its game and equilibrium to this JSON `file`")
	cmd.Flags().BoolVar(&f.all, "all", false, "show the replies expected to every option, not only to the best few")
	_ = cmd.MarkFlagRequired("turn") // it fails only for an unknown flag
	return cmd
}

func (f *flags) run(cmd *cobra.Command, path string) error {
	r, err := study.Open(cmd.Context(), path)
	if err != nil {
		return err
	}
	if err := r.HasTurn(f.turn); err != nil {
		return err
	}
	if f.game != "" {
		if err := f.writeGame(cmd, r, path); err != nil {
			return err
		}
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	page{out, r, r.Why(f.turn)}.print(f.all)
	return out.Flush()
}

func (f *flags) writeGame(cmd *cobra.Command, r *study.Record, path string) error {
	if err := study.Spare(path, f.game); err != nil {
		return err
	}
	d, err := r.Solve(cmd.Context(), f.turn)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	game, profile := d.Diagram()
	return atomicfile.Write(f.game, func(w io.Writer) error { return gamefile.Write(w, game, profile) })
}
