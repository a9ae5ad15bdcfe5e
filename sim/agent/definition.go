package agent

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/dialogsim/dialogsim/scenario"
)

// A Definition is a domain, or a part of one, written in Go. Its fields are those of
// the files, which docs/agents.md explains.
type Definition struct {
	Models       map[string]Model  `json:"models,omitempty"`
	Actions      []Action          `json:"actions,omitempty"`
	ActionGroups []Action          `json:"actionGroups,omitempty"`
	Functions    map[string]string `json:"functions,omitempty"`
	Minds        map[string]Mind   `json:"-"`
}

// A Model is a sort of object.
type Model struct {
	Extends    []string            `json:"extends,omitempty"`
	Properties map[string]Property `json:"properties,omitempty"`
	Templates  []string            `json:"variableTemplates,omitempty"`
}

// A Property is something that each object of a model has.
type Property struct {
	Type        string   `json:"type"`
	Enumerators []string `json:"enumerators,omitempty"`
	Templates   []string `json:"variableTemplates,omitempty"`
	Model       string   `json:"model,omitempty"`
	Default     string   `json:"default,omitempty"`
	Visible     bool     `json:"visible,omitempty"`
	HalfLife    int      `json:"halfLife,omitempty"`
	Retention   int      `json:"retention,omitempty"`
}

// An Action is something that an agent can do or, with actions of its own, a group.
type Action struct {
	Name          string     `json:"name,omitempty"`
	Me            string     `json:"me,omitempty"`
	You           string     `json:"you,omitempty"`
	Precondition  string     `json:"precondition,omitempty"`
	Postcondition string     `json:"postcondition,omitempty"`
	Variables     []Variable `json:"variables,omitempty"`
	Steps         []Command  `json:"steps,omitempty"`
	Ends          bool       `json:"ends,omitempty"`
	Actions       []Action   `json:"actions,omitempty"`
	ActionGroups  []Action   `json:"actionGroups,omitempty"`
}

// A Variable gives an action one instance for each of its values.
type Variable struct {
	Name                  string `json:"name"`
	Definition            string `json:"definition"`
	Condition             string `json:"condition,omitempty"`
	TokenGeneratorOptions string `json:"tokenGeneratorOptions,omitempty"`
}

// A Command is one step of an action. It has one of its first six fields, and the
// rest go with Input.
type Command struct {
	Effect  string `json:"effect,omitempty"`
	Output  string `json:"output,omitempty"`
	Call    string `json:"call,omitempty"`
	Answer  string `json:"answer,omitempty"`
	Discuss string `json:"discuss,omitempty"`
	Input   string `json:"input,omitempty"`

	Reaction            []Command `json:"reaction,omitempty"`
	Options             []Option  `json:"options,omitempty"`
	Enumerators         []string  `json:"enumerators,omitempty"`
	OptionsFrom         string    `json:"optionsFrom,omitempty"`
	OptionsFromProperty string    `json:"optionsFromProperty,omitempty"`
	OptionsTokenFormat  string    `json:"optionsTokenFormat,omitempty"`
}

// An Option is a token with which a counterpart can answer.
type Option struct {
	Token     string    `json:"token"`
	Condition string    `json:"condition,omitempty"`
	Reaction  []Command `json:"reaction,omitempty"`
}

// A Mind is how some agents choose. It is given to the people who have its Tags.
type Mind struct {
	Model      string         `json:"model,omitempty"`
	Tags       []string       `json:"tags,omitempty"`
	Goals      []Goal         `json:"goals,omitempty"`
	Start      string         `json:"start,omitempty"`
	Fallback   []Command      `json:"fallback,omitempty"`
	Actions    int            `json:"actions,omitempty"`
	Iterations int            `json:"iterations,omitempty"`
	Depth      int            `json:"depth,omitempty"`
	Children   int            `json:"children,omitempty"`
	Instances  int            `json:"instances,omitempty"`
	Remembers  map[string]int `json:"remembers,omitempty"`
	Amnesia    bool           `json:"amnesia,omitempty"`
}

// A Goal is a script that scores a state. A Weight of 0 means 1.
type Goal struct {
	Score  string  `json:"score"`
	Weight float64 `json:"weight,omitempty"`
}

// AddTo returns a scenario with the definition as one more file, whose name must end
// in ".json". It is then read, checked and saved like the rest.
func (d Definition) AddTo(src scenario.Source, file string) (scenario.Source, error) {
	if _, taken := src.Files[file]; taken {
		return src, fmt.Errorf("the scenario already has a file %q", file)
	}
	type agents struct {
		Minds map[string]Mind `json:"minds,omitempty"`
	}
	text, err := json.MarshalIndent(struct {
		Definition
		Agents agents `json:"agents"`
	}{d, agents{d.Minds}}, "", "  ")
	if err != nil {
		return src, err
	}
	files := map[string]string{file: string(text)}
	maps.Copy(files, src.Files)
	src.Files = files
	return src, nil
}
