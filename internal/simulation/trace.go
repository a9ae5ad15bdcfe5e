package simulation

import (
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/trace"
)

// A recorder is a layer that has tables of its own in a trace.
type recorder interface{ record(t *trace.Trace) }

// Trace returns the record of the run so far. Its ties are as they now stand.
func (s *Sim) Trace() *trace.Trace {
	t := &trace.Trace{
		Format: trace.Format, Version: trace.Version, Seed: trace.Seed(s.options.Seed), Scenario: s.source,
		Settings: trace.Settings{Lang: s.options.Language}, Truth: map[string]string{}, Events: []trace.Event{},
	}
	for _, p := range s.world.People() {
		t.Characters = append(t.Characters, trace.Character{Name: p.Name, Role: p.Role, Gender: p.Gender, Title: p.Title, Voice: p.Voice, Traits: p.Traits})
		for _, tie := range p.Ties {
			t.Ties = append(t.Ties, trace.Tie{
				From: p.Name, To: s.world.Cast[tie.To].Name, Kin: tie.Kin,
				Familiarity: tie.Familiarity, Friendship: tie.Friendship, Attraction: tie.Attraction,
			})
		}
	}
	for _, item := range s.world.Items() {
		t.Truth[item.Name] = item.At
	}
	for _, e := range s.History() {
		t.Events = append(t.Events, s.record(&e))
	}
	for _, l := range s.layers {
		if r, ok := l.layer.(recorder); ok {
			r.record(t)
		}
	}
	return t
}

func (s *Sim) record(e *world.Event) trace.Event {
	r := trace.Event{
		Event: e.ID, Time: e.Time, Actor: e.Actor, Kind: string(e.Kind), Source: string(e.Source),
		Target: e.Target, Other: e.Other, Item: e.Item, Place: e.Place, To: e.To, Failed: e.Failed, Lie: e.Lie,
		Witnesses: len(e.Witnesses), Routine: e.Routine, Text: s.Tell(*e),
	}
	if e.Goal != nil {
		r.Goal = string(e.Goal.Kind)
	}
	if e.Report != nil {
		r.Subject, r.Property, r.Value, r.Negated = e.Report.Subject, e.Report.Property, e.Report.Value, e.Report.Negated
	}
	return r
}
