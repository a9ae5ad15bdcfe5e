package crime

import (
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/sentences"
)

// feigns reports whether the next speaker would vouch for where someone was, without having
// seen it. In a crowd she may well think it true, but to say that she saw it is a lie.
func (s *scene) feigns(sentence sentences.Sentence) bool {
	speaker, _ := s.speaker()
	own := s.stage.Speakers[s.slot(speaker)].Own()
	return slices.ContainsFunc(sentence.Claims, func(c beliefs.Claim) bool {
		f := &s.Facts[c.Fact]
		return f.Kind.Alibi && c.Basis == beliefs.Known && c.Retold == 0 && !own.Known(c.Fact).Within(c.Covers(len(f.States)))
	})
}
