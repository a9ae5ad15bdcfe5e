package dialogsim

import "github.com/dialogsim/dialogsim/trace"

// A Line is speech or narration as the player meets it. Nothing in it tells
// whether a speaker is lying.
type Line struct {
	// Kind is "speech", or for narration "opening", "meeting", "parting", "search"
	// or "verdict". The verdict ends the story, and gives its solution.
	Kind       string `json:"kind"`
	Turn       int    `json:"turn"` // for narration, the turn that it follows
	Speaker    string `json:"speaker"`
	Listener   string `json:"listener"`
	Text       string `json:"text"`
	Tone       string `json:"tone"`       // for a voice, such as "sharp"
	Expression string `json:"expression"` // for a face, such as "anxious"
}

// String returns the text, after the name of its speaker if it has one.
func (l Line) String() string {
	if l.Speaker == "" {
		return l.Text
	}
	return l.Speaker + ": " + l.Text
}

// Lines returns what the player could see and hear of a step, in order. Silences
// are left out.
func (s Step) Lines() []Line {
	if s.Turn == nil || !s.Audible {
		return interleave(nil, s.Narration)
	}
	return interleave([]trace.Turn{*s.Turn}, s.Narration)
}

// Transcript returns the Lines of all the steps so far, those before a save too.
func (p *Playthrough) Transcript() []Line {
	if p.unset() {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return interleave(p.run.Heard())
}

func interleave(turns []trace.Turn, narration []trace.Narration) []Line {
	lines := make([]Line, 0, len(turns)+len(narration))
	for len(turns)+len(narration) > 0 {
		if len(turns) == 0 || len(narration) > 0 && narration[0].AfterTurn < turns[0].Turn {
			n := narration[0]
			lines, narration = append(lines, Line{Kind: n.Kind, Turn: n.AfterTurn, Text: n.Text}), narration[1:]
			continue
		}
		if t := &turns[0]; t.Text != "" {
			lines = append(lines, Line{"speech", t.Turn, t.Speaker, t.Listener, t.Text, t.Tone, t.Expression})
		}
		turns = turns[1:]
	}
	return lines
}
