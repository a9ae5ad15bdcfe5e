package worlds

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"github.com/dialogsim/dialogsim/internal/rpc"
	"github.com/dialogsim/dialogsim/internal/script"
	"github.com/dialogsim/dialogsim/internal/simulation"
	"github.com/dialogsim/dialogsim/internal/world"
)

// An event is one as a client gets it, with nothing of what lay behind it.
type event struct {
	Time    int    `json:"time"`
	Kind    string `json:"kind"`
	Source  string `json:"source,omitempty"` // for the author
	Actor   string `json:"actor"`
	Target  string `json:"target,omitempty"`
	Item    string `json:"item,omitempty"`
	Place   string `json:"place"`
	To      string `json:"to,omitempty"`
	Text    string `json:"text"`
	Routine bool   `json:"routine,omitempty"`
}

// A result is that of every method that acts.
type result struct {
	Reply  *script.Reply `json:"reply,omitempty"`
	Text   string        `json:"text,omitempty"` // the reply's outputs, in words
	Events []event       `json:"events"`
	Time   int           `json:"time"`
	Done   bool          `json:"done"`
	// Mistakes are those of scripts, since the author last had a result.
	Mistakes []string `json:"mistakes,omitempty"`
}

func (s *session) act(ctx context.Context, author bool, viewer *world.Person, c command) (result, error) {
	o, err := s.do(ctx, c)
	if err != nil {
		return result{}, err
	}
	r := result{Events: []event{}, Time: s.sim.World().Now(), Done: s.sim.Done()}
	if author {
		for _, m := range s.sim.Mistakes() {
			r.Mistakes = append(r.Mistakes, m.Error())
		}
	}
	if viewer != nil {
		o.events = s.sim.Witnessed(viewer, o.events)
		o.reply.Actions, o.reply.Steps = nil, slices.DeleteFunc(o.reply.Steps, func(s script.Step) bool { return s.Kind != script.Output })
	}
	for _, e := range o.events {
		if viewer != nil {
			e.Source = ""
		}
		r.Events = append(r.Events, event{e.Time, string(e.Kind), string(e.Source), e.Actor, e.Target, e.Item, e.Place, e.To, s.sim.Tell(e), e.Routine})
	}
	if o.reply.From != "" {
		r.Reply, r.Text = &o.reply, s.sim.Words(o.reply.From, o.reply.To, o.reply.Request().Tokens...)
	}
	return r, nil
}

func step(ctx context.Context, s *session, c rpc.Call) (result, error) {
	viewer, err := s.viewer(c, c.Text("player"))
	if err != nil {
		return result{}, err
	}
	return s.act(ctx, c.Author, viewer, command{})
}

func join(ctx context.Context, s *session, c rpc.Call) (map[string]string, error) {
	name := c.Name("player")
	if c.Err() != nil {
		return nil, c.Err()
	}
	o, err := s.do(ctx, command{Join: name})
	if err != nil {
		return nil, err
	}
	return map[string]string{"player": o.joined.Name, "place": o.joined.At, "pass": s.pass(o.joined)}, nil
}

func choices(_ context.Context, s *session, c rpc.Call) (map[string][]simulation.Choice, error) {
	viewer, err := s.viewer(c, c.Name("player"))
	if err != nil {
		return nil, err
	}
	list, err := s.sim.Choices(viewer.Name)
	return map[string][]simulation.Choice{"choices": list}, err
}

func quests(_ context.Context, s *session, c rpc.Call) (map[string][]simulation.Quest, error) {
	viewer, err := s.viewer(c, c.Name("player"))
	if err != nil {
		return nil, err
	}
	log, err := s.sim.Quests(viewer.Name)
	return map[string][]simulation.Quest{"quests": log}, err
}

func choose(ctx context.Context, s *session, c rpc.Call) (result, error) {
	chosen := choice{c.Name("player"), c.Name("choice"), c.Text("words")}
	viewer, err := s.viewer(c, chosen.Player)
	if err != nil {
		return result{}, err
	}
	return s.act(ctx, c.Author, viewer, command{Choose: &chosen})
}

func reflect(ctx context.Context, s *session, c rpc.Call) (result, error) {
	agent := c.Name("agent")
	if c.Err() != nil {
		return result{}, c.Err()
	}
	return s.act(ctx, c.Author, nil, command{Reflect: agent})
}

func interact(ctx context.Context, s *session, c rpc.Call) (_ result, err error) {
	var request script.Request
	in := json.NewDecoder(bytes.NewReader(c.Raw("request")))
	if in.DisallowUnknownFields(); c.Raw("request") == nil {
		c.Fail(`the parameter "request" is missing`)
	} else if err := in.Decode(&request); err != nil {
		c.Fail(`"request" is not a request: %v`, err)
	}
	var viewer *world.Person
	if err = c.Err(); !c.Author {
		viewer, err = s.viewer(c, request.From)
	}
	if err == nil && !c.Author && request.Guise != "" {
		err = rpc.Errorf(rpc.Forbidden, "a guise needs the author's id, or a player could pass for anyone")
	}
	if err != nil {
		return result{}, err
	}
	return s.act(ctx, c.Author, viewer, command{Interact: &request})
}

func save(_ context.Context, s *session, _ rpc.Call) (map[string]string, error) {
	data, err := s.sim.Save()
	return map[string]string{"save": string(data)}, err
}
