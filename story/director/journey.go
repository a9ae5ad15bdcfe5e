package director

import (
	"cmp"
	"slices"

	"github.com/dialogsim/dialogsim/cast"
	"github.com/dialogsim/dialogsim/world"
)

// journeyScene has the rules of the functions from the donor to the hero's rescue.
func journeyScene(f Function) scene {
	switch f {
	case Testing:
		return scene{stage: (*tale).stageTesting, play: shows(Donor, Hero)}
	case Reaction:
		return scene{stage: answers(Hero, Donor), play: (*tale).reaction, leaning: (*tale).virtue, prompt: true}
	case Provision:
		return scene{stage: (*tale).stageProvision, play: (*tale).provision, prompt: true}
	case Guidance:
		return scene{stage: seeks(Helper, Hero), play: (*tale).guidance}
	case Struggle:
		return scene{stage: (*tale).stageStruggle, play: (*tale).struggle,
			leaning: func(t *tale) float64 { return between(1, 0.8, t.trait(cast.Fear)) }}
	case Branding:
		return scene{stage: answers(Hero, Villain), play: (*tale).branding, prompt: true}
	case Victory:
		return scene{stage: answers(Hero, Villain), play: (*tale).victory, prompt: true}
	case Liquidation:
		return scene{stage: (*tale).stageLiquidation, play: (*tale).liquidation}
	case Return:
		return scene{stage: answers(Hero, Hero), play: (*tale).turnBack}
	case Pursuit:
		return scene{stage: seeks(Villain, Hero), play: shows(Villain, Hero)}
	}
	return scene{stage: answers(Hero, Hero), play: (*tale).rescue, prompt: true, leaning: func(*tale) float64 { return 0.6 }}
}

// The donor gets both the object of his test and his gift before the hero comes by.
func (t *tale) stageTesting() []goal {
	donor := t.Cast[Donor]
	goals := t.arm(Donor)
	if i := t.Script.index(Provision); i >= 0 {
		goals = append(goals, t.fetch(donor, t.gift(t.Script[i]))...)
	}
	return slices.Concat(goals, t.send(t.Road, donor), t.meetAt(t.Road, donor), t.play(Donor, Hero))
}

// meetAt brings the hero, her party and one other to a place.
func (t *tale) meetAt(place, other string) []goal {
	goals := t.travel(place)
	if !t.d.w.Person(other).Player {
		goals[0].Who = append(goals[0].Who, other)
	}
	return goals
}

// gift returns the object that the donor is to give in a provision.
func (t *tale) gift(provision Step) string {
	if f := t.d.rules.form(provision); f.as != wanted {
		return t.prop(t.Cast[Donor], f.with)
	}
	if slices.Contains(t.Barred, t.Sought) || t.d.w.Item(t.Sought) == nil {
		return ""
	}
	return t.Sought
}

func (t *tale) virtue() float64 {
	if t.style() == riddle {
		return between(0.3, 0.9, t.trait(cast.Intelligence))
	}
	return between(0.3, 0.9, t.trait(cast.Kindness))
}

// The donor tries her three times, as in Propp's trebling.
func (t *tale) reaction(agreed bool) {
	const courtesy = 0.3
	if !agreed && t.urge(t.Cast[Donor], 3) {
		return
	}
	t.mark(world.Event{Actor: t.Cast[Hero], Target: t.Cast[Donor], Failed: !agreed})
	harm, donor := -courtesy, t.d.w.Person(t.Cast[Donor])
	if !agreed {
		harm = courtesy
	}
	t.d.w.React(donor, t.hero(), donor, harm)
}

func (t *tale) stageProvision() []goal {
	if t.Prop = ""; !t.move().passed(Reaction) {
		return t.play(Donor, Hero)
	}
	t.Prop = t.gift(t.step())
	goals := t.fetch(t.Cast[Donor], t.Prop)
	if t.form().as == companion {
		goals = append(goals, t.send(t.Cast[Hero], t.Cast[Helper])...)
	}
	return append(goals, t.play(Donor, Hero)...)
}

// Where the script has no liquidation, the gift is one.
func (t *tale) provision(bool) {
	e := world.Event{Actor: t.Cast[Donor], Target: t.Cast[Hero]}
	switch as := t.form().as; {
	case !t.move().passed(Reaction):
		e.Failed, e.Line = true, "events.provision.withheld"
	case as == companion:
		t.join(t.Cast[Helper])
	case !t.deed(world.Event{Kind: world.Give, Actor: e.Actor, Target: e.Target, Item: t.Prop}):
		e.Failed, e.Line = true, "events.provision.blessing"
	case as == wanted:
		t.move().Won = true
	default:
		t.Agent = t.Prop
	}
	if t.mark(e); e.Failed && t.form().as == wanted {
		t.lose()
	}
}

// lose leaves a hero who has failed nothing but the way home.
func (t *tale) lose() {
	t.drop(slices.DeleteFunc(Functions(), func(f Function) bool { return f == Return })...)
}

func (t *tale) join(name string) {
	t.Party, t.Waiting = append(without(t.Party, name), name), without(t.Waiting, name)
}

func (t *tale) guidance(bool) {
	t.join(t.Cast[Helper])
	if t.show(Helper, Hero); t.form().as == transport && t.Prop != "" {
		t.carry(t.Lair, append([]string{t.Cast[Hero]}, t.Party...)...)
	} else {
		t.push(t.travel(t.Lair)...)
	}
}

func (t *tale) stageStruggle() []goal {
	villain := t.Cast[Villain]
	if t.d.w.Person(villain).Player { // she is met wherever she is
		return t.play(Hero, Villain)
	}
	return append(t.meetAt(t.Lair, villain), t.play(Hero, Villain)...)
}

// A hero who will not stand has to come by stealth, and is chased for it.
func (t *tale) struggle(agreed bool) {
	if t.mark(world.Event{Actor: t.Cast[Hero], Target: t.Cast[Villain], Failed: !agreed}); !agreed {
		t.drop(Branding)
	}
}

func (t *tale) branding(bool) {
	t.mark(world.Event{Actor: t.Cast[Hero], Target: t.Cast[Villain]})
	if t.d.rules.form(t.move().beat(Struggle).Step).as != contest {
		t.wound(t.Cast[Villain], t.Cast[Hero], "")
	}
}

// odds is the hero's chance of victory. The donor's gift makes it sure; a helper, and
// having stayed on her guard, each count for something.
func (t *tale) odds() float64 {
	hero, villain, m := t.hero(), t.d.w.Person(t.Cast[Villain]), t.move()
	edge := hero.Skills[cast.Strength] - villain.Skills[cast.Strength]
	if t.style() == contest {
		edge = t.trait(cast.Intelligence) - villain.Traits.Of(cast.Intelligence)
	}
	odds := 0.7 + float64(edge/2)
	switch {
	case !m.passed(Struggle):
		return 0
	case t.d.holds(hero.Name, t.Agent):
		return 1
	case m.beat(Provision).Failed:
		odds -= 0.4
	}
	for _, boon := range []bool{len(t.Party) > 0, m.beat(Violation).Failed, m.beat(Complicity).Failed} {
		if boon {
			odds += 0.2
		}
	}
	return odds
}

// No player is slain by the director, and nobody whom another tale has cast.
func (t *tale) victory(bool) {
	e := world.Event{Actor: t.Cast[Hero], Target: t.Cast[Villain]}
	t.Waiting = without(t.Waiting, e.Target)
	if e.Failed = !t.d.state.Chance.Chance(t.odds()); e.Failed {
		e.Line, e.Routine = "events.victory.lost"+t.manner(), !t.move().passed(Struggle)
		if t.mark(e); t.Script.has(Return) {
			t.insert(Pursuit)
			t.insert(Rescue)
		}
		return
	}
	shared := slices.ContainsFunc(t.d.state.Tales, func(other *tale) bool { return other != t && other.part(e.Target) != "" })
	slain := t.form().as == slay && t.style() != contest && !shared && !t.d.w.Person(e.Target).Player
	if t.d.holds(e.Actor, t.Agent) {
		t.do(world.Event{Kind: Aside, Actor: e.Actor, Item: t.Agent, Line: "events.aside.gift"})
	}
	if t.style() == contest {
		e.Line = "events.victory.contest"
	} else if !slain && t.form().as == slay {
		e.Line = "events.victory.banish"
	}
	if t.mark(e); slain {
		t.deed(world.Event{Kind: world.Kill, Actor: e.Actor, Target: e.Target})
	}
}

func (t *tale) stageLiquidation() []goal {
	if t.d.where(t.Sought) == "" || slices.Contains(t.Barred, t.Sought) {
		return t.play(Hero, Hero)
	}
	return t.playAt(t.Cast[Hero], t.Sought)
}

func (t *tale) liquidation(bool) {
	e, m := world.Event{Actor: t.Cast[Hero], Line: "events.liquidation." + t.harm()}, t.move()
	holder, here := t.d.holder(t.Sought), t.d.where(t.Sought) == t.hero().At
	switch {
	case t.Sought == "":
		m.Won = !m.beat(Victory).Failed
	case t.d.w.Item(t.Sought) == nil:
		if m.Won = here && t.d.alive(t.Sought); m.Won {
			t.join(t.Sought)
		}
	case holder != nil && holder.Name == t.Wronged && holder != t.hero():
		m.Won, e.Line = true, "events.liquidation.already"
	default:
		m.Won = here && t.grab(e.Actor, t.Sought)
	}
	if e.Failed = !m.Won; e.Failed {
		e.Line = "events.liquidation.lost"
	} else if m.beat(Victory).Failed {
		e.Line = "events.liquidation.stealth"
	}
	t.Waiting = nil
	if t.mark(e); e.Failed {
		t.lose()
	}
}

// Those who are to be pursued get only part of the way.
func (t *tale) turnBack(bool) {
	e := world.Event{Actor: t.Cast[Hero]}
	if !t.move().Won {
		e.Line = "events.return.empty"
	} else if slices.Contains(t.Party, t.Sought) {
		e.Line = "events.return.together"
	}
	e.Routine = t.hero().At == t.Home
	t.mark(e)
	t.Waiting, t.Present = nil, nil
	if next := t.d.w.Toward(t.hero().At, t.Home); t.Script.has(Pursuit) && next != "" {
		t.push(t.travel(next)...)
	} else {
		t.nearCourt()
	}
}

// nearCourt brings the party out of the wilds, where the homecoming has to wait on the king.
func (t *tale) nearCourt() {
	if t.Script.has(Arrival, Claim) && len(t.Party) > 0 {
		t.push(t.travel(t.Home)...)
	}
}

// She escapes either way, but running for it costs her the donor's gift.
func (t *tale) rescue(agreed bool) {
	e := world.Event{Actor: t.Cast[Hero], Line: "events.rescue.hide"}
	switch {
	case agreed && t.d.holds(e.Actor, t.Agent):
		e.Line, e.Item = "events.rescue.gift", t.Agent
	case agreed && slices.Contains(t.Party, t.Cast[Helper]):
		e.Line = "events.rescue.helper"
	case agreed:
		e.Line = "events.rescue.run"
	}
	if t.mark(e); e.Item != "" && e.Item == t.Agent {
		t.deed(world.Event{Kind: world.Drop, Actor: e.Actor, Item: t.Agent})
	}
	t.Present = nil
	t.nearCourt()
}

// homeward returns the goal of bringing back what was sought to whoever misses it.
func (t *tale) homeward() []goal {
	to := t.Home
	if t.harm() == kidnap && t.move().Won {
		to = cmp.Or(t.d.w.Person(t.Wronged).Home, to)
	} else if t.move().Won && t.Wronged != t.Cast[Hero] && t.d.alive(t.Wronged) {
		to = t.Wronged
	}
	goals := t.travel(to)
	goals[0].Kind = returning
	return goals
}

func (t *tale) homecoming() {
	e := world.Event{Kind: Homecoming, Actor: t.Cast[Hero], Line: "events.homecoming." + t.harm()}
	if !t.move().Won {
		e.Line = "events.homecoming.empty"
	} else if t.Wronged == e.Actor && t.harm() == theft || t.d.w.Item(t.Sought) != nil && !t.d.holds(e.Actor, t.Sought) {
		e.Line = "events.homecoming"
	}
	t.do(e)
	given := t.deed(world.Event{Kind: world.Give, Actor: e.Actor, Target: t.Wronged, Item: t.Sought})
	if given && (t.harm() == injure || t.harm() == cure) {
		t.d.w.Person(t.Wronged).Resources.Add(cast.Health, 1)
	}
	t.Party = nil
}
