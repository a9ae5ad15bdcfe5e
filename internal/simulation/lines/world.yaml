# The English lines of the world's own events. A scenario replaces any of them by
# giving the same id under "lines: text:". docs/world.md explains them.
lines:
  text:
    thing: the {name}
    events:
      move: "{actor} goes to {to}."
      transport: "{actor} is carried off to {to}."
      take:
        any: ["{actor} picks up {item}.", "{actor} takes {item}."]
        other: ["{actor} pockets {item}, which is {other.their} property.", "{actor} helps {actor.self} to {item}, though it belongs to {other.them}."]
      drop: "{actor} leaves {item} in {place}."
      give: ["{actor} gives {target.them} {item}.", "{actor} hands {item} to {target.them}."]
      seize: "{actor} snatches {item} from {target.them}."
      consume: "{actor} uses up {item}."
      unlock: ["{actor} unlocks {to} with {item}.", "{actor} turns {item} in the lock, and {to} stands open."]
      lock: "{actor} locks {to}."
      lockpick:
        any: ["{actor} picks the lock of {to}.", "{actor} works at the lock of {to} until it gives."]
        failed: ["{actor} tries to pick the lock of {to}, but it holds.", "The lock of {to} is too much for {actor.them}."]
      strike:
        any: "{actor} hits {target.them}."
        item: ["{actor} strikes {target.them} with {item}.", "{actor} goes for {target.them} with {item}."]
      kill:
        any: "{actor} kills {target.them}."
        item: "{actor} kills {target.them} with {item}."
      compliment: ["{actor} pays {target.them} a compliment.", "{actor} has a warm word for {target.them}."]
      insult: ["{actor} insults {target.them}.", "{actor} has some hard words for {target.them}."]
      threaten: ["{actor} tells {target.them}, for all to hear, that {target.he} will not see another harvest.", "“I will see you buried,” {actor} tells {target.them}."]
      bear: "{actor} has the body carried to {to}."
      tell:
        any: "{actor} tells {target.them} that {claim}."
        lie: "{actor} tells {target.them} that {claim}. It is a lie."
      sleep: "{actor} falls asleep."
      wake: "{actor} wakes."
      miss:
        any: "{actor} looks for {item} in {place}. It is gone."
        other: "{actor} searches {place}, but {item} is not there, whatever {other} said."
      ajar: "{actor} finds {to} standing open."
      find: "{actor} finds the body of {target.name} in {place}."
      resolve: "{actor} resolves to {goal}."
      achieve: {any: "{actor} has managed to {goal}."}
      abandon: {any: "{actor} gives up trying to {goal}."}
    goals:
      take: get {item}
      give: {any: "give {target.them} {item}", back: "hand over {item}"}
      move: go to {to}
      unlock: open {to}
      strike: hurt {target.them}
      kill: kill {target.them}
      compliment: say something kind to {target.them}
      insult: tell {target.them} off
      tell: tell {target.them} that {claim}
    claims:
      alone: "{claim}"
      plain: "the {property} of {subject} is {value}"
      denied: it is not true that {claim}
      at: {any: "{subject} is in {value}", not: "{subject} is not in {value}"}
      kept: {any: "{subject} is in {value}", not: "{subject} is not in {value}"}
      held: {any: "{value} has {subject}", not: "{value} does not have {subject}"}
      door: {locked: "{subject} is locked", open: "{subject} is open"}
      life: "{subject} is dead"
      take by: "{value} took {subject}"
      seize by: "{value} snatched {subject}"
      give by: "{value} made {subject.them} a present"
      strike by: "{value} struck {subject.them}"
      kill by: "{value} killed {subject.them}"
      compliment by: "{value} praised {subject.them}"
      threaten by: "{value} threatened {subject.their} life"
      insult by: "{value} insulted {subject.them}"
    choices:
      move: Go to {to}
      take: Take {item}
      drop: Put down {item}
      give: Give {item} to {target.them}
      unlock: Unlock {to} with {item}
      lock: Lock {to} with {item}
      lockpick: Pick the lock of {to}
      strike: Strike {target.them}
      compliment: Compliment {target.them}
      insult: Insult {target.them}
    chronicle:
      day: "Day {day.digits}"
      scene: "{clock}, {place}"
      end: In the end
      kept: "{actor} has {item}, which belongs to {other.them}."
      dead: "{actor} is dead."
      enemy: ["{actor} cannot abide {target.name}.", "{actor} has not forgiven {target.name}.", "{actor} and {target.name} are not on speaking terms."]
    around:
      person: "{actor} is here."
      arrival: "{actor} comes from {place}."
      asleep: "{actor} is asleep here."
      dead: "{actor} lies dead."
      item: "You see {item}."
      locked: "The way to {to} is locked."
      far: "The way to {to} is open only to players who are near it in the real world."
      held: "You have {item}."
      goal: "You want to {goal}."
      belief: "{claim}."
