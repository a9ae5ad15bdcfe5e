package social

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/dialogsim/dialogsim/internal/random"
	"github.com/dialogsim/dialogsim/maid"
	"github.com/dialogsim/dialogsim/world"
)

// mostGoals is how many goals she plans for at once, as in the paper's trials.
const mostGoals = 5

// Agents pursues the goals of everyone in a world who is not a player.
type Agents struct {
	w        *world.World
	settings Settings
	state    agentsState
	tasks    map[*agent]*Task // her latest, kept only to be costed anew
	solver   maid.Solver
}

type agentsState struct {
	Chance random.Stream     `json:"chance"`
	Agents map[string]*agent `json:"agents"`
	Pleas  []plea            `json:"pleas,omitempty"`
}

// An agent is what one person keeps between ticks.
type agent struct {
	Plan    Plan        `json:"plan,omitempty"`
	Aims    []string    `json:"aims,omitempty"`    // her goals when she made the plan,
	Mood    float64     `json:"mood,omitempty"`    // her mood,
	Assumed [][2]string `json:"assumed,omitempty"` // and where she took things to be
	Review  int         `json:"review,omitempty"`  // when to plan again, if nothing changes
	Stuck   int         `json:"stuck,omitempty"`   // since when she has had no plan, plus one

	Sought  []string `json:"sought,omitempty"` // the people and lost items that she keeps an eye out for
	Told    []Step   `json:"told,omitempty"`   // the intentions that have been told of
	Failed  []Step   `json:"failed,omitempty"`
	Awaits  *promise `json:"awaits,omitempty"`
	Settled []score  `json:"settled,omitempty"`
}

// NewAgents returns the game loop of a world. Saved is nil, or what
// [Agents.MarshalJSON] returned for that world.
func NewAgents(w *world.World, s Settings, saved []byte) (*Agents, error) {
	a := &Agents{w: w, settings: s, tasks: map[*agent]*Task{}}
	a.state = agentsState{Chance: *random.New(w.Seed(), "favours"), Agents: map[string]*agent{}}
	if saved == nil {
		return a, nil
	}
	if err := json.Unmarshal(saved, &a.state); err != nil {
		return nil, err
	}
	if a.state.Agents == nil || slices.ContainsFunc(a.state.Pleas, func(p plea) bool { return !p.fits(w) }) {
		return nil, errors.New("the plans do not fit this world")
	}
	return a, nil
}

// MarshalJSON returns everyone's plans and promises.
func (a *Agents) MarshalJSON() ([]byte, error) { return json.Marshal(a.state) }

func (a *Agents) agent(p *world.Person) *agent {
	if a.state.Agents[p.Name] == nil {
		a.state.Agents[p.Name] = &agent{}
	}
	return a.state.Agents[p.Name]
}

// Plan returns what is left of someone's plan.
func (a *Agents) Plan(p *world.Person) Plan {
	if her := a.state.Agents[p.Name]; her != nil {
		return slices.Clone(her.Plan)
	}
	return nil
}

// Act has everyone who is free and has goals take one step toward them. Those
// who have nothing worth doing stay free.
func (a *Agents) Act(ctx context.Context) error {
	a.expirePleas()
	for _, p := range a.w.People() {
		if len(p.Goals) == 0 {
			continue
		}
		if a.review(p); a.w.Free(p) && len(p.Goals) > 0 && (!p.Asleep || slices.ContainsFunc(p.Goals, assigned)) {
			if err := a.pursue(ctx, p, a.agent(p)); err != nil {
				return fmt.Errorf("planning for %s: %w", p.Name, err)
			}
			a.review(p)
		}
	}
	return nil
}

// assigned reports a goal that another layer has set, for which she will get up.
func assigned(g world.Goal) bool { return g.Source != world.ByPlan }

// agenda returns the goals to plan for now: favours before all else, then goals
// that other layers have set, then her own with the hard ones first.
func agenda(p *world.Person) []world.Goal {
	rank := func(g world.Goal) int {
		switch {
		case g.For != "":
			return 0
		case assigned(g) && g.Worth == 0:
			return 1
		}
		return 2
	}
	goals := slices.Clone(p.Goals)
	slices.SortStableFunc(goals, func(g, h world.Goal) int {
		return cmp.Or(rank(g)-rank(h), cmp.Compare(min(g.Worth, 1e-9), min(h.Worth, 1e-9)))
	})
	first := goals[0]
	goals = slices.DeleteFunc(goals, func(g world.Goal) bool { return rank(g) != rank(first) || g.Source != first.Source })
	return goals[:min(len(goals), mostGoals)]
}

func (a *Agents) pursue(ctx context.Context, p *world.Person, her *agent) error {
	if a.await(p, her) {
		return nil
	}
	a.glance(p, her)
	goals := agenda(p)
	if a.stale(p, her, goals) {
		if err := a.replan(ctx, p, her, goals); err != nil {
			return err
		}
		a.glance(p, her) // she may now seek something else
	}
	if len(her.Plan) == 0 || len(p.Goals) == 0 {
		return nil
	}
	if informant, sought := a.informant(p, her); informant != nil {
		a.w.Occupy(p, 0)
		her.fail(Step{Kind: Question, Target: informant.Name, Item: sought})
		return a.Ask(ctx, p, informant, sought)
	}
	return a.perform(ctx, p, her, goals[0].Source)
}

// informant returns someone here to ask the way of, if she has lost track of the
// person whom she must meet next.
func (a *Agents) informant(p *world.Person, her *agent) (*world.Person, string) {
	const mostQuestions = 4
	i := slices.IndexFunc(her.Plan, func(s Step) bool { return s.Kind != world.Move })
	if i <= 0 || a.w.Mute() {
		return nil, ""
	}
	sought, v := a.w.Person(her.Plan[i].Target), outlook{w: a.w, self: p}
	if sought == nil || sought.At == p.At || a.w.Believes(p, world.Where(sought.Name)) != "" || v.worthALook(sought, sought.Home) {
		return nil, ""
	}
	asked := slices.DeleteFunc(slices.Clone(her.Failed), func(s Step) bool { return s.Kind != Question || s.Item != sought.Name })
	for other := range a.w.Near(p) {
		if other.Alert() && !other.Player && len(asked) < mostQuestions && !slices.ContainsFunc(asked, func(s Step) bool { return s.Target == other.Name }) {
			return other, sought.Name
		}
	}
	return nil, ""
}

// glance notes which of the people and things that she seeks are not here.
func (a *Agents) glance(p *world.Person, her *agent) {
	for _, name := range her.Sought {
		if other := a.w.Person(name); other != nil && other.At != p.At {
			p.Memory.SeeNot(world.Where(name), p.At, a.w.Now())
		} else if item := a.w.Item(name); item != nil && item.At != p.At {
			p.Memory.SeeNot(world.Kept(name), p.At, a.w.Now())
		}
	}
}

func aims(goals []world.Goal) []string {
	keys := make([]string, len(goals))
	for i, g := range goals {
		keys[i] = Step{Kind: g.Kind, Actor: g.For, Target: g.Target, Item: g.Item, Place: g.Place}.String()
	}
	return keys
}

// stale reports whether her goals, her mood or what her plan rests on have changed.
func (a *Agents) stale(p *world.Person, her *agent, goals []world.Goal) bool {
	if a.w.Now() >= her.Review || math.Abs(p.Mood-her.Mood) >= a.settings.Swing || !slices.Equal(her.Aims, aims(goals)) {
		return true
	}
	return len(her.Plan) > 0 && !slices.Equal(her.Assumed, a.assumptions(p, her.Plan))
}

// assumptions lists what she believes of all that a plan names.
func (a *Agents) assumptions(p *world.Person, plan Plan) [][2]string {
	v := outlook{w: a.w, self: p}
	var all [][2]string
	for _, s := range plan {
		if other := a.w.Person(s.Target); other != nil && other != p {
			all = append(all, [2]string{s.Target, v.whereIs(other)})
		}
		if item := a.w.Item(s.Item); item != nil {
			all = append(all, [2]string{s.Item, v.whereKept(item)})
		}
		if place := a.w.Place(s.Place); place != nil && place.Lockable {
			all = append(all, [2]string{s.Place, a.w.Believes(p, world.Door(s.Place))})
		}
	}
	return all
}

// replan plans for the goals together or, failing that, for the first that can be
// met alone. If no way turns up for long, she gives up the first.
func (a *Agents) replan(ctx context.Context, p *world.Person, her *agent, goals []world.Goal) error {
	plan, err := a.search(ctx, p, her, goals)
	for i := 0; errors.Is(err, ErrNoPlan) && len(goals) > 1 && i < len(goals); i++ {
		if alone, failure := a.search(ctx, p, her, goals[i:i+1]); len(alone) > 0 || failure != nil && !errors.Is(failure, ErrNoPlan) {
			plan, err = alone, failure
		}
	}
	now := a.w.Now()
	her.Plan, her.Aims, her.Mood, her.Assumed, her.Review = plan, aims(goals), p.Mood, a.assumptions(p, plan), now+world.Hour
	if forgone := err == nil && len(plan) == 0 && goals[0].Kind == world.Take; !forgone && !errors.Is(err, ErrNoPlan) {
		her.Stuck = 0
		a.announce(p, her, goals[0])
		return err
	}
	if her.Stuck = cmp.Or(her.Stuck, now+1); goals[0].For != "" || now+1-her.Stuck >= a.settings.Waiting {
		a.end(p, slices.IndexFunc(p.Goals, goals[0].Same), world.Abandon)
	}
	return nil
}

func (a *Agents) search(ctx context.Context, p *world.Person, her *agent, goals []world.Goal) (Plan, error) {
	task, err := newDraft(a.w, p, goals, a.settings.Options).task(ctx, a.tasks[her])
	if err != nil {
		return nil, err
	}
	a.tasks[her], her.Sought = task, task.draft.sought()
	return task.Plan(ctx, barred(task.draft.people, her.Failed, goals)...)
}

// barred lists the steps that she will not plan on, among some people of whom she is
// the first.
func barred(people []*world.Person, failed []Step, goals []world.Goal) []Step {
	steps := slices.Clone(failed)
	favours := func(actor, target string) {
		for _, kind := range []world.Kind{Request, Demand, Bargain} {
			steps = append(steps, Step{Kind: kind, Actor: actor, Target: target})
		}
	}
	for _, s := range failed { // he would refuse a go-between as he did her
		for i := 1; s.isFavour() && i < len(people); i++ {
			favours(people[i].Name, s.Target)
		}
	}
	for _, g := range goals {
		if g.For != "" { // she does not hand a favour back
			favours("", g.For)
		}
		if g.Target == "" || g.Item != "" {
			continue
		}
		deed := g.Kind
		if deed == world.Kill {
			deed = world.Strike
		}
		// A killing, a promise and a matter of feeling are not left to others.
		for i := 1; (g.Kind == world.Kill || g.For != "" || g.Worth > 0) && i < len(people); i++ {
			steps = append(steps, Step{Kind: deed, Actor: people[i].Name, Target: g.Target})
		}
	}
	return steps
}

// announce tells of the first step that shows how she means to go about things.
func (a *Agents) announce(p *world.Person, her *agent, g world.Goal) {
	i := slices.IndexFunc(her.Plan, func(s Step) bool { return s.Kind != world.Move })
	if i < 0 || her.Plan[i].Actor != p.Name {
		return
	}
	s := her.Plan[i]
	intent := Step{Kind: s.Kind, Target: s.Target, Item: s.Item}
	switch s.Kind {
	case world.Take:
		intent.Place = s.Place
	case Question:
		intent.Target = ""
	}
	if !her.tells(intent) {
		return
	}
	e := world.Event{Kind: Intend, Source: g.Source, Actor: p.Name, Target: s.Target, Item: s.Item, To: s.Place, Inward: true, Line: "intends." + string(s.Kind)}
	if favour := her.Plan.Favour(i); len(favour) > 0 {
		e.Goal = &favour[0]
	}
	if b, _ := p.Memory.Best(world.Kept(s.Item), a.w.Now()); s.Kind == world.Take && b.Value == s.Place && b.Source != p.Index {
		e.Other = a.w.Cast[b.Source].Name
	}
	told := s.isFavour() || s.Kind == Question || s.Kind == Search || e.Other != ""
	e.Routine = !told || i == 0
	_ = a.w.Do(e) // its names come from the world
}

// tells reports whether something has yet to be told of, and notes that it now is.
func (her *agent) tells(s Step) bool {
	fresh := !slices.Contains(her.Told, s)
	if fresh {
		her.Told = append(her.Told, s)
	}
	return fresh
}
