# One quest and one sword, for the page's quest log and for a death.
world:
  blow: 1
  places: {hall: {exits: [yard, vault]}, yard: , vault: {locked: true}}
  items: {sword: {at: hall, power: 1}}
  people: {Gus: {at: hall}, Hal: {at: yard}}
quests:
  goals: {good: 0}
  fragments:
    message: {goals: good, cast: {sender: {tags: Gus}, receiver: {tags: Hal}}, points: {speak: {talk: receiver}}}
lines: {text: {quests: {message: {title: "A <i>Message</i>"}}}}
