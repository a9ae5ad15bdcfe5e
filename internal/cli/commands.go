package cli

import (
	"github.com/spf13/cobra"

	"github.com/dialogsim/dialogsim/internal/cli/batchcmd"
	"github.com/dialogsim/dialogsim/internal/cli/bncmd"
	"github.com/dialogsim/dialogsim/internal/cli/checkcmd"
	"github.com/dialogsim/dialogsim/internal/cli/explaincmd"
	"github.com/dialogsim/dialogsim/internal/cli/initcmd"
	"github.com/dialogsim/dialogsim/internal/cli/inkcmd"
	"github.com/dialogsim/dialogsim/internal/cli/linescmd"
	"github.com/dialogsim/dialogsim/internal/cli/maidcmd"
	"github.com/dialogsim/dialogsim/internal/cli/mindcmd"
	"github.com/dialogsim/dialogsim/internal/cli/plancmd"
	"github.com/dialogsim/dialogsim/internal/cli/playcmd"
	"github.com/dialogsim/dialogsim/internal/cli/reportcmd"
	"github.com/dialogsim/dialogsim/internal/cli/rpccmd"
	"github.com/dialogsim/dialogsim/internal/cli/runcmd"
	"github.com/dialogsim/dialogsim/internal/cli/servecmd"
	"github.com/dialogsim/dialogsim/internal/cli/worldcmd"
)

func commands() []*cobra.Command {
	return []*cobra.Command{
		runcmd.Command(),
		initcmd.Command(),
		checkcmd.Command(),
		inkcmd.Command(),
		playcmd.Command(),
		reportcmd.Command(),
		rpccmd.Command(),
		servecmd.Command(),
		explaincmd.Command(),
		mindcmd.Command(),
		batchcmd.Command(),
		linescmd.Command(),
		worldcmd.Command(),
		bncmd.Command(),
		plancmd.Command(),
		maidcmd.Command(),
	}
}
