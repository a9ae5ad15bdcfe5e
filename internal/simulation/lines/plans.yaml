# The English lines of plans, favours and questions.
lines:
  text:
    wants:
      take: ["{actor} has set {actor.own} heart on {item}.", "{actor} means to have {item}."]
      give: "{actor} would like to give {target.them} {item}."
      move: ["{actor} sets off for {to}.", "{actor} makes for {to}."]
      back: ["{actor} swears to get {item} back.", "{actor} will not rest until {item} is found."]
      revenge: ["{actor} vows to make {target.them} pay.", "{actor} will not forgive {target.them} for that."]
    intends:
      request: ["{actor} thinks of {target.them}, who might be willing to {goal}.", "{actor} decides to try {target.them}, and to ask nicely."]
      demand: ["{actor} is in no mood to ask nicely, and {target} can be leaned on.", "{actor} decides that {target} must be frightened into helping."]
      bargain: ["{actor} reckons that {target} might be bought with {item}.", "It occurs to {actor.them} that {target} has a price, and that {item} might meet it."]
      question: ["{actor} needs {item}, and hopes that {target} knows where it is.", "{actor} goes to find {target.them}, who may know where {item} is."]
      search: ["{actor} starts to hunt for {item}, room by room.", "There is nothing for it but to search for {item}, {actor} decides."]
      take: ["Taking {other.them} at {other.own} word, {actor} hurries off to {to}.", "{actor} believes {other.them}, and sets off for {to}."]
    answers:
      tell:
        any: ["{actor} says that {claim}.", "{actor} answers that {claim}."]
        lie: ["{actor} says that {claim}. It is a lie.", "Without blinking, {actor} lies that {claim}."]
      unsure: ["{actor} supposes that {claim}.", "{actor} cannot be sure, but thinks that {claim}."]
      refuse: ["{actor} will not say.", "{actor} says that it is none of {target.their} business."]
      ignorance:
        any: ["{actor} has no idea.", "{actor} does not know."]
        lie: ["{actor} pretends not to know.", "{actor} claims to have no idea, though {actor.he} {actor: know|know|knows|knows|know} very well."]
    events:
      question:
        any: ["{actor} asks {target.them} where {item} is.", "{actor} asks {target.them} what has become of {item}."]
        other: "{actor} asks {target.them} where {other} {other.is}."
      search: "{actor} searches {place} for {item}, in vain."
      request: ["{actor} asks {target.them} to {goal}.", "{actor} begs {target.them} to {goal}."]
      demand: ["{actor} warns {target.them} to {goal}, or be sorry.", "{actor} corners {target.them} and orders {target.him} to {goal}, or else."]
      bargain: ["{actor} offers {target.them} {item} to {goal}.", "{actor} shows {target.them} {item}, and names the price: to {goal}."]
      grant:
        any: "{actor} agrees."
        request: ["{actor} agrees.", "{actor} promises to see to it."]
        demand: ["{actor} turns pale and gives in.", "{actor} {actor.does} not care to find out what that means, and gives in."]
        bargain: ["{actor} pockets {item}, and it is a deal.", "{actor} cannot resist, and takes {item}."]
      refuse:
        any: "{actor} refuses."
        request: ["{actor} will have no part in it.", "{actor} shakes {actor.own} head."]
        demand: ["{actor} stands {actor.own} ground.", "{actor} dares {target.them} to try."]
        bargain: ["{actor} is not to be bought so cheaply.", "{actor} waves it away."]
        lacking: "{actor} turns out {actor.own} pockets: {item} is not there."
        unable: ["{actor} cannot help.", "{actor} sees no way to do it."]
      achieve:
        back: "{actor} has {item} back."
      abandon:
        back: "{actor} gives {item} up for lost."
      despair: "{actor} tires of waiting for {target.them}."
    choices:
      question: Ask {target.them} where {item} is
      request: Ask {target.them} to {goal}
      demand: Threaten {target.them} unless {target.he} will {goal}
      bargain: Offer {target.them} {item} to {goal}
      grant: Agree to {goal}
      refuse: Refuse {target.them}
      tell: Tell {target.them} that {claim}
