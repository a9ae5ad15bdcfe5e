package sim

import (
	"context"
	"io"

	"github.com/dialogsim/dialogsim/internal/memory"
	"github.com/dialogsim/dialogsim/internal/simulation"
	"github.com/dialogsim/dialogsim/internal/social"
	"github.com/dialogsim/dialogsim/internal/world"
)

// An Action is something that happens in the game's own engine. Its Kind is one of the
// scenario's deeds, or one of these, each with the fields that it reads besides Actor:
//
//	move, lockpick       To, an exit
//	transport            To, any place at all
//	lock, unlock         To, an exit; Item, its key
//	take, drop, consume  Item
//	give, seize          Item; Target, who must be in the same place
//	strike, kill         Target; Item, if she uses a weapon
//	compliment, insult   Target
//	tell                 Target, Claim
//	sleep, wake
type Action struct {
	_ [0]func() // so that fields can be added

	Kind   string
	Actor  string
	Target string
	Item   string
	To     string
	Claim  *Claim
	// Text words a deed for which the scenario has no line.
	Text string
	// Private keeps it from all but Actor and Target.
	Private bool
}

// A Claim says that a property of a subject has a value, or has not. See [Belief].
type Claim struct {
	Subject, Property, Value string
	Negated                  bool
}

func (c *Claim) report() *memory.Report {
	if c == nil {
		return nil
	}
	return &memory.Report{Fact: memory.Fact{Subject: c.Subject, Property: c.Property}, Value: c.Value, Negated: c.Negated}
}

// Do makes an action happen at once, by anyone; no time passes. Those present witness it,
// feel about it, remember it and pass it on, as they would any other. Its source in the
// trace is "player". One that the world does not allow gives [ErrRefused].
func (w *World) Do(a Action) (Step, error) {
	return act(w, func(s *simulation.Sim) ([]world.Event, error) {
		return s.Do(world.Event{
			Kind: world.Kind(a.Kind), Actor: a.Actor, Target: a.Target, Item: a.Item, To: a.To,
			Report: a.Claim.report(), Text: a.Text, Private: a.Private,
		})
	})
}

// A Goal is something for a person to bring about. Its Kind is one of:
//
//	take                              she has Item
//	give                              Target has Item
//	move                              she is at Place
//	unlock                            Place is not locked
//	strike, kill, compliment, insult  that is done to Target
//	tell                              she has told Target the Claim
type Goal struct {
	_ [0]func() // so that fields can be added

	Kind   string
	Target string
	Item   string
	Place  string
	Claim  *Claim
	// Worth is the most that she would spend on it in an even mood, where one step costs 1.
	// With 0 she spends whatever it takes.
	Worth float64
}

// Want gives someone a goal. An NPC plans for it on what she believes, and it ends in an
// event of the kind "achieve" or "abandon". A player finds it in her view.
func (w *World) Want(who string, g Goal) (Step, error) {
	return act(w, func(s *simulation.Sim) ([]world.Event, error) {
		return s.Want(who, world.Goal{Kind: world.Kind(g.Kind), Target: g.Target, Item: g.Item, Place: g.Place, Report: g.Claim.report(), Worth: g.Worth})
	})
}

// WritePDDL writes the problem of meeting all of someone's goals, on what she now believes
// and in her present mood, for package pddl or any other planner.
func (w *World) WritePDDL(ctx context.Context, who string, domain, problem io.Writer) error {
	task, err := use(w, func(s *simulation.Sim) (*social.Task, error) { return s.Task(ctx, who) })
	if err != nil {
		return err
	}
	return task.WritePDDL(domain, problem)
}
