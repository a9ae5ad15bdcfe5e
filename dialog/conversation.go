package dialog

import (
	"slices"

	"github.com/dialogsim/dialogsim/sentences"
)

// An Ending is why a conversation stopped.
type Ending string

// The endings. A conversation that is still going on has the zero Ending.
const (
	Exhausted   Ending = "exhausted"   // neither had anything better than silence
	Stonewalled Ending = "stonewalled" // the same, after a question went unanswered
	Accusation  Ending = "accusation"  // the accused has answered
	Interrupted Ending = "interrupted" // time ran out
	Left        Ending = "left"        // one of them walked away
)

// A Meeting is how a conversation begins.
type Meeting struct {
	Opener, Other int
	Bystanders    []int   // they overhear
	Topic         []int   // facts that the opener is to begin with, if any
	Hurry         float64 // see Situation; it applies to the opener
	Closing       bool    // the opener, a detective, has come to accuse
}

// A Conversation is two people speaking in turn. It holds only what is plain to
// both of them.
type Conversation struct {
	Meeting
	Ending Ending // to break it off, set Interrupted or Left

	turns    int
	silences int
	held     [2]int // by side: sentences in a row that the other has not answered
	refused  bool   // the last thing said or left unsaid was a dodge
	topic    []int
	last     sentences.Sentence
	audience []int
}

// NewConversation begins a conversation.
func NewConversation(m Meeting) *Conversation {
	return &Conversation{Meeting: m, topic: m.Topic, audience: slices.Concat([]int{m.Opener, m.Other}, m.Bystanders)}
}

// Next returns who is to speak, and to whom.
func (c *Conversation) Next() (speaker, listener int) {
	return c.audience[c.turns%2], c.audience[1-c.turns%2]
}

// Turns returns how many turns have been taken, silent ones too.
func (c *Conversation) Turns() int { return c.turns }

// Audience returns everyone in earshot, the two speakers first. It must not be
// changed.
func (c *Conversation) Audience() []int { return c.audience }

// Situation returns what the next speaker has to go on.
func (c *Conversation) Situation() Situation {
	speaker, listener := c.Next()
	s := Situation{Situation: sentences.Situation{Listener: listener, Topic: c.topic, Last: c.last}}
	s.Held, s.Cornered = c.held[c.turns%2], c.Closing && speaker == c.Other
	s.Prompted = c.turns == 0 && len(c.Topic) > 0
	if speaker == c.Opener {
		s.Hurry, s.Closing = c.Hurry, c.Closing
	}
	return s
}

// advance moves on past a sentence.
func (c *Conversation) advance(s sentences.Sentence, dodged bool) {
	side := c.turns % 2
	accused := c.last.Act == sentences.Accuse
	c.turns++
	c.last = s
	if s.Act == sentences.Silence {
		c.silences++
		c.refused = c.refused || dodged
	} else {
		c.silences, c.refused = 0, dodged
		c.held[side], c.held[1-side] = c.held[side]+1, 0
		c.follow(&s)
	}
	switch {
	case accused, c.Closing && s.Act != sentences.Accuse:
		c.Ending = Accusation
	case c.silences > 1 && c.refused:
		c.Ending = Stonewalled
	case c.silences > 1:
		c.Ending = Exhausted
	}
}

// follow makes a sentence's facts the topic.
func (c *Conversation) follow(s *sentences.Sentence) {
	f, ok := s.Fact()
	if !ok {
		return
	}
	c.topic = []int{f}
	for _, claim := range s.Claims {
		if !slices.Contains(c.topic, claim.Fact) {
			c.topic = append(c.topic, claim.Fact)
		}
	}
}
