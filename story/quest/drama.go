package quest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/internal/suggest"
	"github.com/dialogsim/dialogsim/world"
)

// mostTrials is for how many castings of one fragment the planner is asked at a time.
const mostTrials = 4

// A Goal is an author goal. With Of it is specific, such as the death of one person.
type Goal struct {
	Name string `json:"name"`
	Of   string `json:"of,omitempty"`
}

func (q *Quest) serves(g Goal) bool {
	role := q.fragment.subject(g.Name)
	return role != unbound && q.Details[q.fragment.roles[role].name] == g.Of
}

// Tension returns how tense the story has lately been, and how tense the arc would
// have it now, each from 0 to 1.
func (m *Manager) Tension() (felt, target float64) { return m.state.Tension, m.target() }

// target reads the arc, which is drawn straight between its points and repeats.
func (m *Manager) target() float64 {
	l := m.library
	if len(l.arc) == 0 {
		return m.state.Tension
	}
	along := float64((len(l.arc)-1)*(max(0, m.w.Now()-m.w.Rules.Start)%l.arcLasts)) / float64(l.arcLasts)
	i := int(along)
	return l.arc[i] + float64((along-float64(i))*(l.arc[min(i+1, len(l.arc)-1)]-l.arc[i]))
}

// direct is the drama manager. Specific goals come first. Then it steers for the arc,
// aiming past it by half of what the story lags, and would rather offer nothing than
// a quest of the wrong tension.
func (m *Manager) direct(ctx context.Context) error {
	l, s, now := m.library, &m.state, m.w.Now()
	if now < s.Next || m.w.Mute() {
		return nil
	}
	const fading = 0.9
	s.Next, s.Tension = now+l.every, float64(fading*s.Tension)
	maps.DeleteFunc(s.Used, func(_ string, when int) bool { return now-when >= l.gap })
	if len(m.Offers()) >= l.open {
		return nil
	}
	for _, a := range s.Aims {
		if now < a.From || slices.ContainsFunc(s.Open, func(q *Quest) bool { return q.serves(a.Goal) }) {
			continue
		}
		if q, err := m.Choose(ctx, a.Goal); q != nil || err != nil {
			return err
		}
	}
	target := m.target()
	wanted := max(0, min(1, target+(target-s.Tension)/2))
	off := func(tension float64) float64 { return math.Abs(tension - wanted) }
	goals := s.Chance.Perm(len(l.goals))
	if len(l.arc) > 0 {
		slices.SortStableFunc(goals, func(a, b int) int { return cmp.Compare(off(l.tensions[a]), off(l.tensions[b])) })
	}
	tried := make([]bool, len(l.fragments))
	for _, g := range goals {
		q, err := m.choose(ctx, Goal{Name: l.goals[g]}, func(f *fragment) bool {
			fresh := !tried[f.index]
			tried[f.index] = true
			return fresh && (len(l.arc) == 0 || off(f.tension) <= l.tolerance)
		})
		if q != nil || err != nil {
			return err
		}
	}
	return nil
}

// Choose offers a quest that serves an author goal, whatever the arc. It returns nil
// if no fragment that serves the goal can be cast so that some hero could finish it.
func (m *Manager) Choose(ctx context.Context, g Goal) (*Quest, error) {
	if !slices.Contains(m.library.goals, g.Name) {
		return nil, fmt.Errorf("%w: there is no author goal %q%s", ErrQuest, g.Name, suggest.Hint(g.Name, m.library.goals))
	}
	return m.choose(ctx, g, func(*fragment) bool { return true })
}

// choose tries the fragments for a goal, those that have gone longest unused first
// and otherwise in random order, and stops at the first that can be cast.
func (m *Manager) choose(ctx context.Context, g Goal, suits func(*fragment) bool) (*Quest, error) {
	var fragments []*fragment
	for _, i := range m.state.Chance.Perm(len(m.library.fragments)) {
		if f := m.library.fragments[i]; slices.Contains(f.goals, g.Name) && (g.Of == "" || f.subject(g.Name) != unbound) && suits(f) {
			fragments = append(fragments, f)
		}
	}
	used := func(f *fragment) int {
		if when, ok := m.state.Used[f.name]; ok {
			return when
		}
		return -1
	}
	slices.SortStableFunc(fragments, func(a, b *fragment) int { return used(a) - used(b) })
	m.index.refresh()
	for _, f := range fragments {
		if q, err := m.castQuest(ctx, f, g); err != nil {
			return nil, err
		} else if q != nil {
			m.offer(q)
			return q, nil
		}
	}
	return nil, ctx.Err()
}

// castQuest returns a fragment's quest with a random casting, or nil.
func (m *Manager) castQuest(ctx context.Context, f *fragment, g Goal) (chosen *Quest, err error) {
	heroes, trials := m.heroesFor(f), 0
	if len(heroes) == 0 {
		return nil, nil
	}
	s := m.search(f, func(s *search) bool {
		q := &Quest{Fragment: f.name, Goal: g, Details: s.details(), Status: Offered, fragment: f}
		if !m.vacant(q) {
			return true
		}
		q.cast()
		for _, hero := range heroes {
			var can bool
			if can, err = m.feasible(ctx, q, hero); can || err != nil {
				chosen = q
				return false
			}
		}
		trials++
		return trials < mostTrials
	})
	s.turn = m.state.Chance.IntN(1 << 30)
	subject, pinned := unbound, unbound
	if g.Of != "" {
		subject = f.subject(g.Name)
		pinned = m.index.number(f.roles[subject].sort, g.Of)
	}
	s.admits = func(role, i int) bool {
		return (role != subject || i == pinned) && (role != f.giver || m.w.People()[i].Alert())
	}
	s.run()
	return chosen, err
}

// heroesFor returns the players, and the stand-ins who would take a fragment's quest.
func (m *Manager) heroesFor(f *fragment) []*world.Person {
	heroes := slices.Clone(m.w.Players())
	for _, h := range m.library.heroes {
		if p := m.w.Person(h.name); p != nil && !p.Player && !p.Dead && !h.refused(f) {
			heroes = append(heroes, p)
		}
	}
	return heroes
}

// likenesses returns the keys that a quest shares with one that would seem a repeat:
// the same giver, the same matter from another giver, or the same roles exchanged.
func (q *Quest) likenesses() []string {
	var all, matter []string
	for k, r := range q.fragment.roles {
		if all = append(all, q.Details[r.name]); k != q.fragment.giver {
			matter = append(matter, q.Details[r.name])
		}
	}
	slices.Sort(all)
	keys := []string{q.Fragment + "/by/" + q.Giver(), q.Fragment + "/among/" + strings.Join(all, "/")}
	if len(matter) > 0 && q.Goal.Of == "" { // an author who aims at someone means to go on trying
		keys = append(keys, q.Fragment+"/about/"+strings.Join(matter, "/"))
	}
	return keys
}

// vacant reports whether a quest is no repeat, its giver has no other,
// and its things are in no other.
func (m *Manager) vacant(q *Quest) bool {
	lately := func(key string) bool { _, used := m.state.Used[key]; return used }
	if slices.ContainsFunc(q.likenesses(), lately) {
		return false
	}
	return !slices.ContainsFunc(m.state.Open, func(other *Quest) bool {
		return other.Giver() == q.Giver() || slices.ContainsFunc(q.fragment.roles, func(r role) bool {
			return r.sort == thing && slices.ContainsFunc(other.Points, func(p Point) bool { return p.Item == q.Details[r.name] })
		})
	})
}

func (m *Manager) offer(q *Quest) {
	s, now := &m.state, m.w.Now()
	s.Count++
	q.ID, q.Until, s.Open = s.Count, now+m.library.offerLasts, append(s.Open, q)
	for _, key := range append(q.likenesses(), q.Fragment) {
		s.Used[key] = now
	}
	s.Tension = (s.Tension + q.fragment.tension) / 2
	e := q.event(Offer, m.w.Person(q.Giver()), "offer")
	e.Inward = true
	m.must(e)
}
