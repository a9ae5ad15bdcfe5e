package worldcmd

import (
	"bufio"
	"fmt"

	"github.com/spf13/cobra"
)

func runCommand() *cobra.Command {
	var f worldFlags
	cmd := &cobra.Command{
		Use:     "run",
		Short:   "Run a world and print its chronicle",
		Example: "  dialogsim world run --scenario heist --seed 7\n  dialogsim world run --mute --trace quiet.json",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.run(cmd) },
	}
	f.add(cmd)
	return cmd
}

func (f *worldFlags) run(cmd *cobra.Command) error {
	s, err := f.start(cmd)
	for err == nil && !s.Done() {
		_, err = s.Step(cmd.Context())
	}
	if err == nil {
		err = f.writeTrace(s)
	}
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	for _, scene := range s.Chronicle(s.History()) {
		fmt.Fprintln(out, scene.Heading)
		for _, line := range scene.Lines {
			fmt.Fprintln(out, " ", line)
		}
	}
	return out.Flush()
}
