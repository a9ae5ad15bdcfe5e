package explaincmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dialogsim/dialogsim/internal/cli/transcript"
	"github.com/dialogsim/dialogsim/internal/study"
)

const (
	earlierLines = 2 // shown before the turn
	bestFew      = 3 // options whose replies are shown
)

// A page prints the reasons for one turn.
type page struct {
	out    io.Writer
	record *study.Record
	why    study.Why
}

func (p page) line(format string, args ...any) {
	fmt.Fprintln(p.out, strings.TrimRight(transcript.Plain(fmt.Sprintf(format, args...)), " "))
}

func (p page) heading(text string) {
	p.line("")
	p.line("%s", text)
}

func (p page) print(all bool) {
	p.scene()
	p.line("")
	for _, reason := range p.why.Reasons {
		p.line("%s", reason)
	}
	p.options()
	p.terms()
	p.replies(all)
	if len(p.why.Changes) > 0 {
		p.heading("What it changed")
	}
	for _, c := range p.why.Changes {
		p.line("  %4s -> %4s  %s's belief: %s", study.Percent(c.Before), study.Percent(c.After), c.Holder, c.Belief)
	}
}

func (p page) scene() {
	w := &p.why
	p.line("Turn %d: %s to %s (%s)", w.Turn.Turn, w.Speaker, w.Listener, p.record.Conversations[w.Conversation-1].Kind)
	p.line("")
	var earlier []string
	for _, t := range p.record.Turns[:w.Turn.Turn-1] {
		if t.Conversation == w.Conversation && t.Text != "" {
			earlier = append(earlier, fmt.Sprintf("  %3d %s: %s%s", t.Turn, t.Speaker, t.Text, mark(t.Lie)))
		}
	}
	for _, text := range earlier[max(0, len(earlier)-earlierLines):] {
		p.line("%s", text)
	}
	p.line("> %3d %s: %s%s", w.Turn.Turn, w.Speaker, cmp.Or(w.Text, "(says nothing)"), mark(w.Lie))
}

func mark(lie bool) string {
	if lie {
		return "  [lie]"
	}
	return ""
}

// number labels an option, and points at the one that was said.
func number(i int) string {
	if i == 0 {
		return ">  1"
	}
	return fmt.Sprintf("%4d", i+1)
}

func (p page) options() {
	p.heading("Options")
	p.line("%4s  %7s   %6s  sentence", "", "payoff", "chance")
	for i, o := range p.why.Options {
		star, chance := " ", ""
		if o.Outside {
			star = "*"
		}
		if o.Chance > 0 {
			chance = study.Percent(o.Chance)
		}
		p.line("%s  %+7.3f%s  %6s  %s%s", number(i), o.Payoff, star, chance, o.Words(), mark(o.Lie))
		p.line("%26s%s", "", o.Option.Option)
	}
	if slices.ContainsFunc(p.why.Options, func(o study.Option) bool { return o.Outside }) {
		p.line("  * Against a literal listener. Only the best few sentences enter a shrewd game.")
	}
}

func (p page) terms() {
	if len(p.why.Terms) == 0 {
		return
	}
	row := func(label string, cell func(study.Term) string) {
		for _, term := range p.why.Terms {
			label += fmt.Sprintf("  %*s", max(len(term.Name), len("+0.000")), cell(term))
		}
		p.line("%s", label)
	}
	p.heading("Payoff terms")
	row("    ", func(t study.Term) string { return t.Name })
	for i, o := range p.why.Options {
		row(number(i), func(t study.Term) string { return study.Signed(t.Of(o.Terms)) })
	}
	p.line("")
	for _, term := range p.why.Terms {
		p.line("  %-10s %s", term.Name, term.Meaning)
	}
}

func (p page) replies(all bool) {
	options := p.why.Options
	if !all {
		options = options[:min(len(options), bestFew)]
	}
	p.heading("Expected replies")
	for i, o := range options {
		label := number(i)
		for _, reply := range o.Replies {
			p.line("%s  %4s  %s %s", label, study.Percent(reply.Probability), p.why.Listener, reply.Text)
			label = "    "
		}
	}
}
