models:
  Person:
    properties:
      name: string
      mood: {type: enum, enumerators: [great, fine, terrible], halfLife: 240}
      hair: {type: enum, enumerators: [black, brown, fair, red, grey], variableTemplates: [askable]}
      faction: {type: enum, enumerators: [Lantern, Meridian, Cinder], variableTemplates: [askable]}
      at: {type: reference, model: Room}
      greeted: {type: boolean, retention: 120}
  Spy:
    extends: [Person]
    properties:
      company: scale
      lies: integer
      suspect: {type: reference, model: Person} # he had her password, and she has yet to check him
      impostor: {type: reference, model: Person} # she has found him out, and has warned nobody
  Faction:
    properties:
      password: string
  Room:
  Thing:
    properties:
      kept: reference
  Conversation:
    properties:
      tried: string # what she has raised already, answered or not

functions:
  tried: "function (topic) { return conv.tried.includes(topic); }"
  raise: "function (topic) { conv.tried += topic + ' '; }"
  hasPassword: "function (faction) { return getObject(faction).isKnown('password'); }"
  # She judges by all that she has heard of him, and by how his word has held.
  passes: "function () { return you.getProbability('faction', me.faction) > 0.7 && us.trust > 0.6; }"
  recall: "function (who, what) { conv.subject = who; conv.subjectProperty = what; conv.state = 'recall'; }"

agents:
  timeout: 120
  people: Person
  places: Room
  items: Thing
  minds:
    Lantern: &spy
      model: Spy
      tags: Lantern
      values: &looks {faction: Lantern, mood: [great, fine, fine, terrible], hair: [black, brown, fair, red, grey]}
      knows: {Lantern: [password]}
      start: "conv.state = 'greeting'"
      iterations: 20
      depth: 5
      remembers: {Person: 24}
      goals:
        - {weight: 4, score: "!!you && you.isKnown('name')"}
        - {weight: 2, score: "!!you && you.isKnown('faction')"}
        - {weight: 0.3, score: "you ? you.isKnown('hair') + conv.tried.length / 20 : 0"}
        - {weight: 3, score: "hasPassword('Lantern') + hasPassword('Meridian') + hasPassword('Cinder')"}
        - {weight: -9, score: "trait('honesty') * me.lies"}
        - {weight: -2, score: "me.isKnown('suspect') + me.isKnown('impostor') / 2"}
        - me.company
    Meridian: {<<: *spy, tags: Meridian, values: {<<: *looks, faction: Meridian}, knows: {Meridian: [password]}}
    Cinder: {<<: *spy, tags: Cinder, values: {<<: *looks, faction: Cinder}, knows: {Cinder: [password]}}
    recruit: {<<: *spy, tags: recruit, values: {<<: *looks, faction: [Lantern, Meridian, Cinder]}, knows: {}}
  objects:
    Lantern: {model: Faction, values: {password: [juniper, low tide, paper moon]}}
    Meridian: {model: Faction, values: {password: [sextant, north by east, marzipan]}}
    Cinder: {model: Faction, values: {password: [kestrel, cold stove, tin soldier]}}
