package wording

import (
	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/sentences"
)

// accuse names the culprit, after a closing speech if there are grounds.
func (u *utterance) accuse() {
	accused := u.person(u.About)
	if len(u.Claims) > 0 && u.Claims[0].Fact == plotgen.Culprit {
		accused = u.person(u.Claims[0].State)
	}
	if accused == nil {
		accused = u.you
	}
	id := "talk.accuse"
	if len(u.Grounds) > 0 {
		u.closing(accused)
		id = "closing.name"
	}
	if accused == u.you {
		id += "_you"
	}
	u.focus = [2]referent{}
	u.say(id, who("who", accused))
}

// closing goes through the grounds. It is made to the whole room, so even the
// listener is spoken of by name.
func (u *utterance) closing(accused *person) {
	you := u.you
	u.you, u.focus = nil, [2]referent{}
	u.say("closing.open")
	for i, g := range u.Grounds {
		u.next()
		u.hour = ""
		for g := range u.focus {
			u.focus[g].fresh = false
		}
		if i > 1 && i == len(u.Grounds)-1 {
			u.say("closing.last")
			u.next()
		}
		u.ground(g, accused)
	}
	u.next()
	u.you = you
}

func (u *utterance) ground(g sentences.Ground, accused *person) {
	c, witness := g.Claim, u.third(u.person(g.Speaker))
	f := u.fact(c.Fact)
	switch {
	case f == nil || c.Says() && !u.sayable(c):
		return
	case !c.Says():
		id := "closing.dodged"
		if c.Basis == beliefs.Unknown {
			id = "closing.ignorant"
		}
		u.say(id, who("witness", witness), phrase("topic", func() { u.topic(f) }))
	case witness == nil && f.Kind.Clue != nil:
		u.say("closing.clue", u.bare(c))
	case witness == nil:
		u.say("closing.known", u.bare(c))
	case g.False:
		u.say("closing.lie", who("witness", witness), u.bare(c))
	case c.Retold > 0 || c.Basis != beliefs.Known:
		u.say("closing.believed", who("witness", witness), u.bare(c))
	case witness == u.subject(c.Fact, c.State):
		u.say("closing.own", who("witness", witness), u.bare(c))
	default:
		u.say("closing.said", who("witness", witness), u.bare(c))
	}
	if cleared := u.person(g.Clears); cleared != nil && cleared != accused {
		u.next()
		u.say("closing.clears", who("who", cleared))
	}
}
