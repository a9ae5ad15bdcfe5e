package inquiry

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/dialog"
	"github.com/dialogsim/dialogsim/internal/random"
	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/sentences"
	"github.com/dialogsim/dialogsim/sentences/wording"
)

// An event is an entry in the log.
type event interface {
	apply(r *Run) error
}

// do applies an event and logs it.
func (r *Run) do(e event) error {
	r.thinking = nil
	if err := e.apply(r); err != nil {
		return err
	}
	r.log = append(r.log, e)
	return nil
}

// The kinds of conversation.
const (
	gossip    = "gossip"
	interview = "interview"
	call      = "visit" // a player who is a suspect seeks someone out
	closing   = "closing"
)

// A meeting begins a conversation.
type meeting struct {
	dialog.Meeting
	kind, topic string
}

// A talk is the conversation under way.
type talk struct {
	*dialog.Conversation
	kind      string
	said      []wording.Said
	announced bool
}

func (m *meeting) apply(r *Run) (err error) {
	if r.talk != nil {
		return errors.New("a conversation begins before the last has ended")
	}
	begun := m.Meeting
	if begun.Closing = m.kind == closing; m.topic != "" {
		if begun.Topic, err = sentences.Topic(r.Case.Blueprint, m.topic); err != nil {
			return err
		}
	}
	r.talk = &talk{Conversation: dialog.NewConversation(begun), kind: m.kind}
	r.conversations++
	r.schedule.Note(m.Opener, m.Other)
	switch m.kind {
	case gossip:
		r.gossipDue--
		r.playerDue = r.Player != cast.Nobody && r.Detective == cast.Nobody
	case interview:
		r.lastSeen = m.Other
		r.round()
	case call:
		r.playerDue = false
	case closing:
		r.Accused, r.charged = m.Other, r.Suspicion(m.Opener)
	}
	if m.Opener == r.Player {
		r.announce()
	}
	return nil
}

// round gives the others their chance after one of the detective's moves.
func (r *Run) round() {
	r.rounds++
	r.playerDue = r.Player != cast.Nobody && r.Player != r.Detective
	if random.New(random.Mix(r.Options.Seed)+uint64(r.rounds), "gossip").Chance(r.Scenario.Rules.Gossip) {
		r.gossipDue++
	}
}

// announce narrates a meeting. That waits for its first words, since some
// meetings have none.
func (r *Run) announce() {
	if t := r.talk; !t.announced {
		t.announced = true
		if r.Audible() {
			r.narrate("meeting", r.Speech.Meeting(r.conversations, t.Opener, t.Other, t.Bystanders))
		}
	}
}

// Audible reports whether the player, if there is one, is in earshot.
func (r *Run) Audible() bool {
	return r.Player == cast.Nobody || r.talk != nil && slices.Contains(r.talk.Audience(), r.Player)
}

// A line is a turn of the conversation.
type line struct {
	dialog.Turn
	lie    bool
	payoff float64
	game   dialog.Game

	// These are filled in when it is applied.
	conversation int
	words        wording.Said
	audible      bool
}

func (l *line) apply(r *Run) error {
	t := r.talk
	if t == nil {
		return errors.New("a turn is taken outside any conversation")
	}
	spoken := l.Sentence.Act != sentences.Silence
	if spoken {
		r.announce()
	}
	if err := r.Stage.Say(t.Conversation, l.Turn); err != nil {
		return err
	}
	l.conversation, l.audible = r.conversations, r.Audible()
	l.words = wording.Said{Speaker: l.Speaker, Listener: l.Listener, Sentence: l.Sentence}
	r.Speech.Say(l.Number, &l.words, t.said)
	t.said = append(t.said, l.words)
	if spoken {
		r.Spoken++
		if l.Speaker == r.Detective {
			r.spend()
		}
	}
	if l.lie {
		r.Lies++
	}
	if ending := r.cutShort(); t.Ending == "" {
		t.Ending = ending
	}
	if t.Ending != "" {
		r.part()
	}
	return nil
}

func (r *Run) spend() { r.spent, r.barren = r.spent+1, r.barren[:0] }

// cutShort ends a conversation that has run its length, or that would take the
// action which the detective needs for her accusation. No question is left hanging.
func (r *Run) cutShort() dialog.Ending {
	t := r.talk
	speaker, _ := t.Next()
	hanging := t.Situation().Last.Question.Wants != sentences.Nothing
	broke := speaker == r.Detective && r.ActionsLeft() <= 1
	long := t.Turns() >= r.Scenario.Rules.Length && t.Opener != r.Player && !hanging
	if t.kind != closing && (broke || long) {
		return dialog.Interrupted
	}
	return ""
}

// part closes the conversation, which has its ending.
func (r *Run) part() {
	t := r.talk
	if r.hush++; t.announced {
		r.hush = 0
		if r.Audible() {
			r.narrate("parting", r.Speech.Parting(r.conversations, t.Opener, t.Other, string(t.Ending)))
		}
	}
	switch t.kind {
	case interview:
		if t.Ending != dialog.Interrupted || r.ActionsLeft() <= 1 {
			r.barren = append(r.barren, t.Other)
		}
	case closing:
		r.closed = true
		r.narrate("verdict", r.Speech.Verdict(t.Opener, t.Other, r.Case.Truth[plotgen.Culprit]))
	}
	r.endings, r.talk = append(r.endings, t.Ending), nil
}

// leaving is the player's walking away from a conversation.
type leaving struct{}

func (leaving) apply(r *Run) error {
	if r.talk == nil {
		return errors.New("there is no conversation to leave")
	}
	r.talk.Ending = dialog.Left
	r.part()
	return nil
}

// The kinds of move.
const (
	search  = "search"
	observe = "observe"
	wait    = "wait"
)

// A move is anything done outside talk.
type move struct {
	kind   string
	who    int
	target string
}

func (m *move) apply(r *Run) error {
	switch m.kind {
	case observe:
		f, err := r.Fact(m.target)
		if err == nil {
			_, err = r.Stage.Speakers[m.who].Find(plotgen.Observation{Fact: f, States: plotgen.Only(r.Case.Truth[f])})
			r.barren = r.barren[:0]
		}
		return err
	case search:
		if !slices.Contains(r.Case.Plot.Rooms, m.target) {
			return fmt.Errorf("%w room %q", ErrUnknown, m.target)
		}
		found, err := r.Stage.Speakers[m.who].Find(r.Case.Search(m.target)...)
		if err != nil {
			return err
		}
		r.searched[visit{m.who, m.target}] = true
		if r.Player == cast.Nobody || r.Player == m.who {
			r.narrate("search", r.Speech.Search(r.Stage.Turns(), m.who, m.target, found))
		}
	case wait:
	default:
		return fmt.Errorf("%w kind of move %q", ErrUnknown, m.kind)
	}
	if m.who == r.Detective {
		r.lastSeen = cast.Nobody
		r.spend()
		r.round()
	} else {
		r.playerDue = false
	}
	return nil
}

// Observe lets a person learn the truth of a fact first-hand. If it is a clue,
// she can show it afterwards.
func (r *Run) Observe(person, f int) error {
	return r.do(&move{observe, person, r.Case.Facts[f].Name})
}
