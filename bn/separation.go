package bn

import "slices"

// Separated reports whether every variable of x is d-separated from every one
// of y by those given, which makes them independent whatever the tables hold.
// A variable that is given is separated from all. It takes time linear in the
// size of the network (Shachter's "Bayes-ball", 1998).
func (n *Network) Separated(x, y, given []int) (bool, error) {
	for _, v := range slices.Concat(x, y, given) {
		if err := n.checkVariable(v); err != nil {
			return false, err
		}
	}
	type node struct {
		children                []int
		given, sentUp, sentDown bool
	}
	nodes := make([]node, n.Len())
	for v := range n.vars {
		for _, p := range n.vars[v].Parents {
			nodes[p].children = append(nodes[p].children, v)
		}
	}
	for _, v := range given {
		nodes[v].given = true
	}
	// The ball passes through a free variable, bounces off it back down, and
	// bounces off a given one back up.
	fromChild, fromParent := slices.Clone(x), []int(nil)
	for len(fromChild)+len(fromParent) > 0 {
		list, rising := &fromParent, len(fromChild) > 0
		if rising {
			list = &fromChild
		}
		v := (*list)[len(*list)-1]
		*list = (*list)[:len(*list)-1]
		at := &nodes[v]
		if rising != at.given && !at.sentUp {
			at.sentUp, fromChild = true, append(fromChild, n.vars[v].Parents...)
		}
		if !at.given && !at.sentDown {
			at.sentDown, fromParent = true, append(fromParent, at.children...)
		}
	}
	return !slices.ContainsFunc(y, func(v int) bool { return nodes[v].sentDown }), nil
}
