package dialogsim

import (
	"io/fs"

	"github.com/dialogsim/dialogsim/content"
	"github.com/dialogsim/dialogsim/internal/inquiry"
	"github.com/dialogsim/dialogsim/scenario"
)

// A Scenario is a compiled mystery scenario. Compiling takes some milliseconds,
// so a game keeps one and shares it among its playthroughs and goroutines.
type Scenario struct{ compiled *inquiry.Scenario }

// Builtin compiles a scenario that ships with dialogsim. The empty name is the
// default, a country house.
func Builtin(name string) (*Scenario, error) { return compile(content.Load(name)) }

// LoadScenario compiles the scenario in a folder of a file system, such as an
// embed.FS or os.DirFS. Mistakes in it come back together as [scenario.Problems].
func LoadScenario(fsys fs.FS, dir string) (*Scenario, error) {
	return compile(scenario.Load(fsys, dir))
}

func compile(src scenario.Source, err error) (*Scenario, error) {
	if err != nil {
		return nil, err
	}
	s, err := inquiry.Compile(src)
	if err != nil {
		return nil, err
	}
	return &Scenario{s}, nil
}
