package equilibrium

// A splitter cuts a game into pieces that share no term, such as the subgames
// after each value of something that everyone observes.
type splitter struct {
	leader      []int32 // by set: union-find links
	sets, terms buckets // by a piece's leader
	piece       Game
	players     []int  // the whole game's number for each player of the piece
	playerIn    []int  // the inverse, plus one
	moveIn      []Move // by move of the whole game
}

func (p *splitter) find(set int32) int32 {
	for p.leader[set] != set {
		p.leader[set] = p.leader[p.leader[set]]
		set = p.leader[set]
	}
	return set
}

// split finds the pieces. A term that its owner cannot affect changes nobody's
// choice, and belongs to none.
func (p *splitter) split(g *Game) {
	p.leader = zeroed(p.leader, len(g.sets))
	for i := range p.leader {
		p.leader[i] = int32(i)
	}
	for i := range g.terms {
		if t := &g.terms[i]; t.to-t.from > 1 && t.strategic {
			moves := g.movesOf(t)
			first := p.find(g.setOf[moves[0]])
			for _, m := range moves[1:] {
				p.leader[p.find(g.setOf[m])] = first
			}
		}
	}
	for i := range p.leader {
		p.leader[i] = p.find(int32(i))
	}
	p.sets.group(len(g.sets), len(g.sets), func(i int) int { return int(p.leader[i]) })
	p.terms.group(len(g.sets), len(g.terms), func(i int) int {
		if t := &g.terms[i]; t.strategic {
			return int(p.leader[g.setOf[g.moves[t.from]]])
		}
		return -1
	})
	p.playerIn = zeroed(p.playerIn, g.players())
	p.moveIn = zeroed(p.moveIn, len(g.setOf))
	p.players = p.players[:0]
}

// extract returns the piece with that leader as a game of its own, valid until
// the next call.
func (p *splitter) extract(g *Game, leader int) *Game {
	for _, player := range p.players {
		p.playerIn[player] = 0
	}
	p.players = p.players[:0]
	for _, i := range p.sets.at(leader) {
		if player := g.sets[i].player; p.playerIn[player] == 0 {
			p.players = append(p.players, player)
			p.playerIn[player] = len(p.players)
		}
	}
	piece := &p.piece
	piece.Reset(len(p.players))
	for i, player := range p.players {
		piece.declared[i] = g.declared[player]
	}
	for _, i := range p.sets.at(leader) {
		set := g.sets[i]
		first := piece.AddInfoSet(p.playerIn[set.player]-1, set.actions())
		for m := set.first; m < set.end; m++ {
			p.moveIn[m] = first + m - set.first
		}
	}
	for _, i := range p.terms.at(leader) {
		t := &g.terms[i]
		from := len(piece.moves)
		for _, m := range g.movesOf(t) {
			piece.moves = append(piece.moves, p.moveIn[m])
		}
		player := int32(p.playerIn[t.player] - 1)
		piece.terms = append(piece.terms, term{t.chance, t.value, player, int32(from), int32(len(piece.moves)), true})
	}
	return piece
}
