package wording

import (
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/sentences/wording/internal/template"
)

// stateSlot writes whatever {state} stands for.
var stateSlot = template.Template{{Name: "state"}}

// Text gives a placeholder words that are set down exactly as they are.
func Text(name, text string) Arg { return Arg{name: strings.ToLower(name), text: text, is: aText} }

// Count gives a placeholder a number, on which a plural can depend.
func Count(name string, n int) Arg { return Arg{name: strings.ToLower(name), count: n, is: aCount} }

// Person gives a placeholder a person, with her pronouns and title. She need
// not be in the cast. The names "me" and "you" make her the speaker, whose
// voice the line takes, or the listener.
func Person(name string, p cast.Person) Arg {
	return Arg{name: strings.ToLower(name), is: aPerson, stranger: &p}
}

// Line words one of the scenario's free lines: that with the id "text." and
// then id. The turn varies the choice of variant. It reports false if there is
// no such line, or if each variant has a placeholder that args do not give.
func (s *Speech) Line(id string, turn int, args ...Arg) (string, bool) {
	p := s.pen(uint64(turn))
	args = slices.Clone(args)
	for i := range args {
		arg := &args[i]
		if arg.stranger == nil {
			continue
		}
		same := slices.IndexFunc(args[:i], func(a Arg) bool { return a.stranger != nil && a.stranger.Name == arg.stranger.Name })
		if same >= 0 {
			arg.who = args[same].who
		} else {
			arg.who = new(s.meet(arg.stranger))
		}
		switch arg.name {
		case "me":
			p.me = arg.who
		case "you":
			p.you = arg.who
		}
	}
	ok := p.put(s.need("", "text", id), args...)
	return p.String(), ok
}
