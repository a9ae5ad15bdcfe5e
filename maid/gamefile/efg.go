package gamefile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/big"
	"strconv"
	"strings"

	"github.com/dialogsim/dialogsim/internal/textfile"
	"github.com/dialogsim/dialogsim/maid"
)

// WriteEFG writes d as a game tree in Gambit's .efg format. The tree has a
// level for each chance node and decision, and an information set for each
// context; branches that chance rules out are cut. It grows exponentially, so
// WriteEFG writes nothing and wraps [maid.ErrLimit] if it would pass 64 MiB.
func WriteEFG(w io.Writer, d *maid.Diagram) error { return Limits{}.WriteEFG(w, d) }

// WriteEFG is the function WriteEFG for a file of at most l.Bytes.
func (l Limits) WriteEFG(w io.Writer, d *maid.Diagram) error {
	if err := d.Validate(); err != nil {
		return err
	}
	t := tree{
		Diagram: d, limit: cmp.Or(max(l.Bytes, 0), textfile.DefaultLimit),
		states: make([]int, len(d.Nodes)), counts: make([]int, len(d.Agents)+1), lines: map[[2]int]string{},
	}
	fmt.Fprintf(&t.out, "EFG 2 R %s {", quote(d.Name))
	for _, agent := range d.Agents {
		t.out.WriteString(" " + quote(agent))
	}
	t.out.WriteString(" }\n\"\"\n\n")
	if !t.grow(0) {
		return fmt.Errorf("%w: the game tree is larger than %d bytes", maid.ErrLimit, t.limit)
	}
	_, err := t.out.WriteTo(w)
	return err
}

type tree struct {
	*maid.Diagram
	out      bytes.Buffer
	limit    int64
	states   []int             // by node, on the path to here
	counts   []int             // information sets so far: chance's, then each agent's
	lines    map[[2]int]string // by node and row
	outcomes int
}

// grow writes the subtree from node v on, and reports whether it fits.
func (t *tree) grow(v int) bool {
	for v < len(t.Nodes) && t.Nodes[v].Kind == maid.Utility {
		v++
	}
	if v == len(t.Nodes) {
		t.leaf()
		return int64(t.out.Len()) <= t.limit
	}
	n, key := &t.Nodes[v], [2]int{v, t.row(v)}
	if t.lines[key] == "" {
		t.lines[key] = t.infoSet(v, key[1])
	}
	t.out.WriteString(t.lines[key])
	for state := range n.States {
		if n.Kind == maid.Chance && n.Table[key[1]*len(n.States)+state] == 0 {
			continue
		}
		if t.states[v] = state; !t.grow(v + 1) {
			return false
		}
	}
	return true
}

func (t *tree) row(v int) int {
	row := 0
	for _, p := range t.Nodes[v].Parents {
		row = row*len(t.Nodes[p].States) + t.states[p]
	}
	return row
}

// infoSet numbers a new information set and returns the line for its nodes.
func (t *tree) infoSet(v, row int) string {
	n := &t.Nodes[v]
	label := n.Name
	if len(n.Parents) > 0 {
		label += " given " + t.Context(v, row)
	}
	var branches []string
	if n.Kind == maid.Decision {
		for _, state := range n.States {
			branches = append(branches, quote(state))
		}
		t.counts[n.Agent+1]++
		return fmt.Sprintf("p \"\" %d %d %s { %s } 0\n", n.Agent+1, t.counts[n.Agent+1], quote(label), strings.Join(branches, " "))
	}
	for state, p := range fractions(n.Table[row*len(n.States):][:len(n.States)]) {
		if p.Sign() > 0 {
			branches = append(branches, quote(n.States[state])+" "+p.RatString())
		}
	}
	t.counts[0]++
	return fmt.Sprintf("c \"\" %d %s { %s } 0\n", t.counts[0], quote(label), strings.Join(branches, " "))
}

// fractions returns the row's decimals over their sum, since Gambit insists on
// a sum of exactly 1. Three times 0.3333333333333333 becomes thirds.
func fractions(row []float64) []*big.Rat {
	exact, total := make([]*big.Rat, len(row)), new(big.Rat)
	for i, p := range row {
		exact[i], _ = new(big.Rat).SetString(strconv.FormatFloat(p, 'g', -1, 64))
		total.Add(total, exact[i])
	}
	for _, p := range exact {
		p.Quo(p, total)
	}
	return exact
}

func (t *tree) leaf() {
	payoffs := make([]float64, len(t.Agents))
	for v := range t.Nodes {
		if n := &t.Nodes[v]; n.Kind == maid.Utility {
			payoffs[n.Agent] += n.Table[t.row(v)]
		}
	}
	texts := make([]string, len(payoffs))
	for i, payoff := range payoffs {
		texts[i] = strconv.FormatFloat(payoff, 'f', -1, 64)
	}
	t.outcomes++
	fmt.Fprintf(&t.out, "t \"\" %d \"outcome %[1]d\" { %s }\n", t.outcomes, strings.Join(texts, ", "))
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// quote also tidies white space, of which Gambit's labels allow single spaces only.
func quote(text string) string {
	return `"` + escaper.Replace(strings.Join(strings.Fields(text), " ")) + `"`
}
