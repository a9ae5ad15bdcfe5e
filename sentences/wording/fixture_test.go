package wording

import (
	"slices"
	"testing"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/content"
	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/scenario"
)

// The people of a house party, by index.
const (
	gerald = iota
	edith
	edmund
	alice
	miles
	rosamund
	clara
	mortimer
)

// A party is the default scenario with a cast whose names the tests know.
type party struct {
	*Speech
	doc *scenario.Document
	c   *plotgen.Case
}

func newParty(t testing.TB, lang string) party {
	t.Helper()
	src, err := content.Load("")
	if err != nil {
		t.Fatal(err)
	}
	doc, _ := scenario.Parse(src)
	plot, _ := plotgen.Compile(doc)
	book := Compile(doc, plot)
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	bp, err := plot.Draw(1, 6)
	if err != nil {
		t.Fatal(err)
	}
	c, err := bp.Sample(1)
	if err != nil {
		t.Fatal(err)
	}
	for i, p := range []cast.Person{
		{Name: "Gerald", Gender: cast.Male, Title: "major", Voice: "blunt"},
		{Name: "Edith", Gender: cast.Female, Title: "miss", Voice: "gentle"},
		{Name: "Edmund", Gender: cast.Male, Title: "doctor", Voice: "nervous"},
		{Name: "Alice", Gender: cast.Female, Title: "miss", Voice: "bright"},
		{Name: "Miles", Gender: cast.Male, Title: "mr", Voice: "dry"},
		{Name: "Rosamund", Gender: cast.Female, Title: "lady", Voice: "grand"},
		{Name: "Clara", Gender: cast.Female, Title: "inspector", Voice: "dry", Role: cast.Detective},
		{Name: "Mortimer", Gender: cast.Male, Title: "sir", Role: cast.Victim},
	} {
		p.Ties = bp.Cast[i].Ties
		bp.Cast[i] = p
	}
	s, err := book.Speech(lang, bp, 1)
	if err != nil {
		t.Fatal(err)
	}
	return party{s, doc, c}
}

func (p party) of(kind string, subject int) int {
	return p.blueprint.Of(p.blueprint.Plot.Kind(kind), subject)
}

// is returns a flat, first-hand claim.
func (p party) is(kind string, subject int, state string) beliefs.Claim {
	f := p.of(kind, subject)
	return beliefs.Claim{Fact: f, State: slices.Index(p.facts[f].States, state), Origin: cast.Nobody, Via: cast.Nobody}
}

func not(c beliefs.Claim) beliefs.Claim {
	c.Negated = true
	return c
}

func retold(c beliefs.Claim, via, origin int) beliefs.Claim {
	c.Retold, c.Via, c.Origin = 1, via, origin
	return c
}
