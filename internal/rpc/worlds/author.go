package worlds

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/world"
)

// An event is one as the author gets it.
type event struct {
	Time    int    `json:"time"`
	Kind    string `json:"kind"`
	Source  string `json:"source"`
	Actor   string `json:"actor"`
	Target  string `json:"target,omitempty"`
	Item    string `json:"item,omitempty"`
	Place   string `json:"place"`
	To      string `json:"to,omitempty"`
	Text    string `json:"text"`
	Routine bool   `json:"routine,omitempty"`
}

// A result is that of step, reflect and interact.
type result struct {
	Reply  *script.Reply `json:"reply,omitempty"`
	Text   string        `json:"text,omitempty"` // the reply's outputs, in words
	Events []event       `json:"events"`
	Time   int           `json:"time"`
	Done   bool          `json:"done"`
	// Mistakes are those of scripts, since the last result.
	Mistakes []string `json:"mistakes,omitempty"`
}

// report takes what a call on the world returned. One that failed may have gone part
// of the way, so the world is stored in any case.
func (s *session) report(reply script.Reply, events []world.Event, err error) (result, error) {
	if s.changed = true; err != nil {
		return result{}, err
	}
	r := result{Events: make([]event, len(events)), Time: s.sim.World().Now(), Done: s.sim.Done()}
	for _, m := range s.sim.Mistakes() {
		r.Mistakes = append(r.Mistakes, m.Error())
	}
	for i, e := range events {
		r.Events[i] = event{e.Time, string(e.Kind), string(e.Source), e.Actor, e.Target, e.Item, e.Place, e.To, s.sim.Tell(e), e.Routine}
	}
	if reply.From != "" {
		r.Reply, r.Text = &reply, s.sim.Words(reply.From, reply.To, reply.Request().Tokens...)
	}
	return r, nil
}

// tick moves time on, and gives the players their actions back.
func (s *session) tick(ctx context.Context) ([]world.Event, error) {
	for name, held := range s.Seats {
		s.Seats[name] = seat{Pass: held.Pass}
	}
	s.changed = true
	return s.sim.Step(ctx)
}

func step(ctx context.Context, s *session, _ rpc.Call) (result, error) {
	events, err := s.tick(ctx)
	return s.report(script.Reply{}, events, err)
}

func reflect(ctx context.Context, s *session, c rpc.Call) (result, error) {
	agent := c.Name("agent")
	if c.Err() != nil {
		return result{}, c.Err()
	}
	return s.report(s.sim.Reflect(ctx, agent))
}

func interact(ctx context.Context, s *session, c rpc.Call) (result, error) {
	var request script.Request
	in := json.NewDecoder(bytes.NewReader(c.Raw("request")))
	if in.DisallowUnknownFields(); c.Raw("request") == nil {
		c.Fail(`the parameter "request" is missing`)
	} else if err := in.Decode(&request); err != nil {
		c.Fail(`"request" is not a request: %v`, err)
	}
	if c.Err() != nil {
		return result{}, c.Err()
	}
	return s.report(s.sim.Interact(ctx, request))
}

func save(_ context.Context, s *session, _ rpc.Call) (map[string]string, error) {
	data, err := s.sim.Save()
	return map[string]string{"save": string(data)}, err
}
