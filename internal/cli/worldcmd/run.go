package worldcmd

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/dialogsim/dialogsim/internal/simulation"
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
	mistakes := mistakeLog{out: cmd.ErrOrStderr()}
	for err == nil && !s.Done() {
		_, err = s.Step(cmd.Context())
		mistakes.update(s)
	}
	if err == nil {
		err = errors.Join(f.writeTrace(s), f.writeSave(s))
	}
	if err != nil {
		return err
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	printScenes(out, s.Story())
	return errors.Join(out.Flush(), mistakes.err())
}

// printScenes sets each scene as a paragraph under its heading.
func printScenes(out io.Writer, scenes []simulation.Scene) {
	for _, scene := range scenes {
		if scene.Heading != "" {
			fmt.Fprintln(out, scene.Heading)
		}
		printWrapped(out, strings.Join(scene.Lines, " "))
		fmt.Fprintln(out)
	}
}

func printWrapped(out io.Writer, text string) {
	const indent, width = " ", 80
	line := indent
	for word := range strings.FieldsSeq(text) {
		if line != indent && utf8.RuneCountInString(line)+utf8.RuneCountInString(word) >= width {
			fmt.Fprintln(out, line)
			line = indent
		}
		line += " " + word
	}
	if line != indent {
		fmt.Fprintln(out, line)
	}
}
