# The English lines of daily life. A scenario words each of its activities as
# "activities." and its name. docs/quests.md explains them.
lines:
  text:
    events:
      begin: "{actor} settles down to {activity}."
      give up:
        any: "{actor} can find no way into {to}, and gives up."
        item: "{actor} cannot {activity} without {item}, and gives up."
