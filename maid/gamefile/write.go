package gamefile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"github.com/dialogsim/dialogsim/maid"
)

// nodeRecord is a node as the JSON layout has it.
type nodeRecord struct {
	Name    string    `json:"name"`
	Kind    string    `json:"kind"`
	Agent   *string   `json:"agent,omitempty"`
	States  []string  `json:"states,omitempty"`
	Parents []string  `json:"parents"`
	Table   []float64 `json:"table,omitempty"`
}

// Write writes d in the JSON layout, one node to a line. A profile that is not
// nil, laid out as in [maid.Solution], is added as "profile". Nothing is
// written if d is invalid, or if two nodes or two agents share a name.
func Write(w io.Writer, d *maid.Diagram, profile [][]float64) error {
	if err := checkNames(d); err != nil {
		return err
	}
	var out jsonText
	out.put("{\n  \"name\": ", d.Name)
	out.put(",\n  \"agents\": ", append([]string{}, d.Agents...))
	out.WriteString(",\n  \"nodes\": [")
	separator := "\n    "
	for v := range d.Nodes {
		out.put(separator, record(d, v))
		separator = ",\n    "
	}
	out.WriteString("\n  ]")
	if profile != nil {
		out.putProfile(d, profile)
	}
	out.WriteString("\n}\n")
	if out.err != nil {
		return out.err
	}
	_, err := out.WriteTo(w)
	return err
}

func record(d *maid.Diagram, v int) nodeRecord {
	n := &d.Nodes[v]
	r := nodeRecord{Name: n.Name, Kind: n.Kind.String(), Parents: []string{}, Table: n.Table}
	if n.Kind != maid.Chance {
		r.Agent = &d.Agents[n.Agent]
	}
	if n.Kind != maid.Utility {
		r.States = n.States
	}
	for _, p := range n.Parents {
		r.Parents = append(r.Parents, d.Nodes[p].Name)
	}
	return r
}

// checkNames validates d, and checks that names can stand for its nodes and agents.
func checkNames(d *maid.Diagram) error {
	if err := d.Validate(); err != nil {
		return err
	}
	names := make([]string, len(d.Nodes))
	for v, n := range d.Nodes {
		names[v] = n.Name
	}
	if i := repeated(names); i >= 0 {
		return fmt.Errorf("%w: two nodes are named %q", maid.ErrInvalid, names[i])
	}
	if i := repeated(d.Agents); i >= 0 {
		return fmt.Errorf("%w: two agents are named %q", maid.ErrInvalid, d.Agents[i])
	}
	return nil
}

// repeated returns the index of the first name that has come before, or -1.
func repeated(names []string) int {
	seen := make(map[string]bool, len(names))
	for i, name := range names {
		if seen[name] {
			return i
		}
		seen[name] = true
	}
	return -1
}

// jsonText gathers text and JSON values, and the first error.
type jsonText struct {
	bytes.Buffer
	err error
}

func (t *jsonText) put(before string, value any) {
	t.WriteString(before)
	encoder := json.NewEncoder(t)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		t.err = err
		return
	}
	t.Truncate(t.Len() - 1) // the encoder's newline
}

func (t *jsonText) putProfile(d *maid.Diagram, profile [][]float64) {
	t.WriteString(",\n  \"profile\": {")
	separator := "\n    "
	for v, n := range d.Nodes {
		if v >= len(profile) || profile[v] == nil {
			continue
		}
		if err := d.ValidateRule(v, profile[v]); err != nil {
			t.err = err
			return
		}
		t.put(separator, n.Name)
		t.put(": ", profile[v])
		separator = ",\n    "
	}
	t.WriteString("\n  }")
}
