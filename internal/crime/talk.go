package crime

import (
	"context"
	"slices"

	"github.com/dialogsim/dialogsim/beliefs"
	"github.com/dialogsim/dialogsim/dialog"
	"github.com/dialogsim/dialogsim/internal/memory"
	"github.com/dialogsim/dialogsim/internal/wording"
	"github.com/dialogsim/dialogsim/internal/world"
	"github.com/dialogsim/dialogsim/plotgen"
	"github.com/dialogsim/dialogsim/sentences"
)

// The kinds of event in a conversation. Each has its words in Text.
const (
	Meet world.Kind = "meet" // the two begin; it is narration
	Say  world.Kind = "say"
)

const (
	// The most turns of a talk among villagers, and of any other. No question is left hanging.
	chatTurns, interviewTurns = 6, 12
	// mostSeated is the number of suspects when no constable is speaking.
	mostSeated = 9
	// overheard is the chance that those nearby hear a talk. A player always does.
	overheard      = 0.2
	mostStatements = 64 // that one person remembers making
)

// A talk is a conversation about a killing, as it is saved while a player has the word.
type talk struct {
	Victim   string               `json:"victim"`
	Opener   string               `json:"opener"`
	Other    string               `json:"other"`
	Suspects []string             `json:"suspects"`
	Sleuth   string               `json:"sleuth,omitempty"`
	Seed     uint64               `json:"seed,string"`
	Closing  bool                 `json:"closing,omitempty"`
	Open     bool                 `json:"open,omitempty"` // bystanders hear it
	Said     []sentences.Sentence `json:"said,omitempty"`
	Event    int                  `json:"event"` // the latest of its own, or what led to it
	Until    int                  `json:"until"` // when the other tires of waiting for a player
}

// A scene is a talk on its stage.
type scene struct {
	*talk
	*sitting
	stage        *dialog.Stage
	conversation *dialog.Conversation
	speech       *wording.Speech
	lines        []wording.Said
	pair         [2]*world.Person
	first        int  // the ID of its first event in this tick
	notable      bool // there has been a new lie, or a confession
}

// begin has one person turn to another about a killing.
func (c *Cases) begin(k *killing, opener, other *world.Person, closing bool) (*scene, error) {
	t := &talk{Victim: k.Victim, Opener: opener.Name, Other: other.Name, Sleuth: k.Constable, Seed: c.Chance.Uint64(), Closing: closing, Event: k.Event}
	t.Open = c.Chance.Chance(overheard) || closing || slices.ContainsFunc(c.w.Players(), func(p *world.Person) bool {
		return p.At == opener.At && p != opener && p != other
	})
	for _, p := range []*world.Person{opener, other} {
		if err := c.recollect(k, p); err != nil {
			return nil, err
		}
	}
	noticed, err := c.lookOver(k, opener, other)
	if err == nil {
		_, err = c.lookOver(k, other, opener)
	}
	if err != nil {
		return nil, err
	}
	if t.Suspects = c.shortlist(k, mostSeated, opener, other); opener.Name == k.Constable || other.Name == k.Constable {
		t.Suspects = c.shortlist(k, c.rules.suspects, opener, other)
	}
	s, err := c.resume(t)
	if err != nil {
		return nil, err
	}
	c.voice(s, world.Event{Kind: Meet, Actor: t.Opener, Target: t.Other, Text: s.speech.Meeting(k.Talks, s.slot(opener), s.slot(other), nil), Line: meetingLine(closing)})
	k.Talks++
	for _, r := range noticed {
		if c.telltale(s, opener, r) {
			c.do(k, opener, world.Event{Kind: Notice, Target: t.Other, Report: &r, Inward: true, Cause: t.Event})
		}
	}
	return s, nil
}

func meetingLine(closing bool) string {
	if closing {
		return "crime.closing"
	}
	return ""
}

// telltale reports whether something that she sees on a suspect makes her suspect him more.
func (c *Cases) telltale(s *scene, p *world.Person, r memory.Report) bool {
	const margin = 1.5
	f, own := s.index(r.Fact), s.stage.Speakers[s.slot(p)].Own()
	if f < 0 {
		return false
	}
	without, subject := make([]float64, s.sitting.Suspects), s.Facts[f].Subject
	own.SupposeWithout(without, f)
	return own.Suspicion()[subject] > float64(margin*without[subject])
}

// resume puts a talk on a stage, and takes it as far as it had got. It changes nothing.
func (c *Cases) resume(t *talk) (*scene, error) {
	s := &scene{talk: t, pair: [2]*world.Person{c.w.Person(t.Opener), c.w.Person(t.Other)}, first: c.w.Upcoming()}
	var err error
	if s.sitting, err = c.seat(c.killing(t.Victim), t.Suspects, t.Sleuth); err != nil {
		return nil, err
	}
	if s.stage, err = c.stage(s.sitting, t.Seed, s.pair[:]...); err != nil {
		return nil, err
	}
	s.speech = c.speech(s.Blueprint)
	s.conversation = dialog.NewConversation(dialog.Meeting{Opener: s.slot(s.pair[0]), Other: s.slot(s.pair[1]), Closing: t.Closing, Hurry: c.hurry(s)})
	for _, said := range t.Said {
		if !s.fits(&said) {
			return nil, errMisfit
		}
		if _, err := s.advance(said); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// hurry is what the opener could do with the time that a sentence takes.
func (c *Cases) hurry(s *scene) float64 {
	if s.Opener == s.Sleuth {
		return 0.01
	}
	return 0
}

// advance has the next speaker say a sentence on the stage, and words it.
func (s *scene) advance(sentence sentences.Sentence) (dialog.Turn, error) {
	turn := s.stage.Prepare(s.conversation, sentence)
	line := s.words(turn.Sentence)
	line.Noticed = sentence.Act == sentences.Evade && len(turn.Missed) == 0
	s.lines = append(s.lines, line)
	return turn, s.stage.Say(s.conversation, turn)
}

// words words a sentence as it would be said next.
func (s *scene) words(sentence sentences.Sentence) wording.Said {
	line := wording.Said{Sentence: sentence}
	line.Speaker, line.Listener = s.conversation.Next()
	s.speech.Say(int(s.Seed%1024)+len(s.lines), &line, s.lines)
	return line
}

func (s *scene) speaker() (speaker, listener *world.Person) {
	return s.pair[len(s.lines)%2], s.pair[1-len(s.lines)%2]
}

func (s *scene) asked() sentences.Question { return s.conversation.Situation().Last.Question }

// play runs a scene until it is over, or a player has the word.
func (c *Cases) play(ctx context.Context, s *scene) error {
	most := interviewTurns
	if s.Opener != s.Sleuth {
		most = chatTurns
	}
	if s.pair[0].Player {
		most = playerTurns
	}
	for s.conversation.Ending == "" && (len(s.lines) < most || s.asked().Wants != sentences.Nothing && len(s.lines) < most+3) {
		if speaker, _ := s.speaker(); speaker.Player && !(s.Closing && len(s.lines) == 0) {
			s.Until = c.w.Now() + patience
			c.Talks = append(c.Talks, s.talk)
			return nil
		}
		d, err := s.stage.Begin(s.conversation, dialog.TurnOptions{}).Finish(ctx)
		if err == nil {
			err = c.utter(s, d, d.Chosen)
		}
		if err != nil {
			return err
		}
	}
	c.conclude(s)
	return nil
}

// utter has the next speaker say one of her options, in the world and then on the stage.
func (c *Cases) utter(s *scene, d *dialog.Decision, option int) error {
	c.w.Charge(workPerSuspect * len(s.Cast))
	speaker, listener := s.speaker()
	o := d.Options[option]
	sentence, e := o.Sentence.Clone(), c.saying(s, o)
	claims := slices.DeleteFunc(slices.Clone(sentence.Claims), func(c beliefs.Claim) bool { return !c.Says() })
	if dodge, dodged := sentences.Evasion(s.slot(speaker), s.asked(), &sentence); dodged && len(s.stage.Prepare(s.conversation, sentence).Missed) == 0 {
		claims = append(claims, dodge)
	}
	her := s.k.part(speaker)
	fresh := len(claims) > 0 && !slices.ContainsFunc(her.Said, func(old statement) bool { return old.Report == s.report(claims[0]) })
	for i, claim := range claims {
		r := s.report(claim)
		her.Said = append(her.Said[max(0, len(her.Said)+1-mostStatements):], statement{r, listener.Name})
		// Gossip takes up an event's Report, and would have the accused deny it over again.
		if i == 0 && claim.Says() && r.Value != listener.Name {
			e.Report = &r
		} else {
			e.Also = append(e.Also, r)
		}
	}
	if e.Text != "" || len(claims) > 0 {
		c.frame(s, &e)
		voice := func(o dialog.Option) world.Event { return c.saying(s, o) }
		if err := c.w.Say(e, world.Choice{Decision: d, Blueprint: s.Blueprint, Said: option, Names: s.names(), Voice: voice}); err != nil {
			return err
		}
		c.resent(s.k, listener, speaker, &e)
	}
	for _, shown := range sentence.Shows {
		c.see(listener, s.fact(shown.Fact), s.Facts[shown.Fact].States[shown.State])
	}
	s.notable = s.notable || o.Lie && (fresh || listener.Name == s.Sleuth) || slices.ContainsFunc(claims, func(c beliefs.Claim) bool { return c.Fact == plotgen.Culprit && c.Basis == beliefs.Known })
	s.Said = append(s.Said, sentence)
	_, err := s.advance(sentence)
	return err
}

// saying returns the event of saying an option, without its claims.
func (c *Cases) saying(s *scene, o dialog.Option) world.Event {
	speaker, listener := s.speaker()
	e := world.Event{Kind: Say, Actor: speaker.Name, Target: listener.Name, Text: s.words(o.Sentence).Text, Lie: o.Lie, Spoken: true}
	if e.Text == "" {
		e.Line = "crime.silence"
	}
	return e
}

// frame makes an event the next of a scene.
func (c *Cases) frame(s *scene, e *world.Event) {
	e.Source, e.Motive, e.Private = sourceOf(c.w.Person(e.Actor), world.ByDialog), s.k.motive(), !s.Open
	e.Cause, s.Event = s.Event, c.w.Upcoming()
}

func (c *Cases) voice(s *scene, e world.Event) {
	c.frame(s, &e)
	_ = c.w.Do(e) // its names come from the world
}

// conclude lets each of the two think over what was said. A chronicle is spared a
// talk that has no new lie in it, and changes no mind that matters.
func (c *Cases) conclude(s *scene) {
	moved := false
	for _, p := range s.pair {
		moved = c.reckon(s.sitting, p, s.stage.Speakers[s.slot(p)].Own().Suspicion(), s.Event) || moved
	}
	if s.Closing {
		c.arrest(s.k, s.pair[0], s.pair[1], s.Event)
	} else if !moved && !s.notable && !s.pair[0].Player && !s.pair[1].Player {
		c.w.Quieten(s.first, s.Event)
	}
}

// converse runs a talk from its start, breaking the news first if need be.
func (c *Cases) converse(ctx context.Context, k *killing, opener, other *world.Person, closing bool) error {
	if !c.knows(other, k) {
		news, ok := opener.Memory.Retell(world.Life(k.Victim), c.w.Now())
		if !ok {
			news, _ = opener.Memory.Retell(world.Deed(world.Kill, k.Victim), c.w.Now())
		}
		c.do(k, opener, world.Event{Kind: world.Tell, Target: other.Name, Report: &news, Routine: !opener.Player && !other.Player})
	}
	s, err := c.begin(k, opener, other, closing)
	if err != nil {
		return err
	}
	return c.play(ctx, s)
}

// chatter has two of those who knew the victim talk his death over, now and then.
func (c *Cases) chatter(ctx context.Context, k *killing) error {
	const tries = 4
	circle := c.w.Person(k.Victim).Ties
	if !c.open(k) || len(circle) == 0 || !c.Chance.Chance(float64(c.rules.chatter*float64(c.w.Rules.Tick))/world.Hour) {
		return nil
	}
	idle := func(p *world.Person) bool { return !p.Asleep && c.w.Free(p) && p.Name != k.Constable && c.knows(p, k) }
	for range tries {
		p := c.w.People()[circle[c.Chance.IntN(len(circle))].To]
		if !idle(p) {
			continue
		}
		company := slices.DeleteFunc(slices.Collect(c.w.Near(p)), func(other *world.Person) bool { return !idle(other) })
		if len(company) > 0 && c.w.Afford(p) {
			return c.converse(ctx, k, p, company[c.Chance.IntN(len(company))], false)
		}
	}
	return nil
}
