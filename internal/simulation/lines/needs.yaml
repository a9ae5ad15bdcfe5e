# The English lines of daily life. A scenario words each of its activities as
# "activities." and its name. docs/quests.md explains them.
lines:
  text:
    events:
      begin: "{actor} settles down to {activity}."
      give up:
        any: "{actor} can find no way into {to}, and gives up."
        item: "{actor} cannot {activity} without {item}, and gives up."
      chat: ["{actor} and {target} pass the time of day.", "{actor} has no news for {target.them} but the weather."]
    gossip:
      seen: "{actor} tells {target.them} that {claim}."
      heard: ["{actor} tells {target.them} that {claim}, or so {origin} says.", "{actor} has it from {origin.them} that {claim}, and tells {target.them}."]
      slander: ["{actor} whispers to {target.them} that {claim}. There is no truth in it.", "{actor} confides to {target.them} that {claim}, which is a lie."]
      denial: "{actor} overhears what is said, and protests: {claim}."
      choices:
        ask: Ask {target.them} for news
        tell: Tell {target.them} that {claim}
