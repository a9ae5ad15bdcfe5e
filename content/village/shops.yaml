# Josiah and Dora are authored agents. In opening hours, and on their own premises, they
# choose among these actions; the rest of the time they eat and sleep like anyone else.

world:
  deeds: {dun: 0.3}

models:
  Person:
    properties:
      name: string
      slate: integer # shillings owed
      served: {type: boolean, retention: 90}
      dunned: {type: boolean, retention: 1000}
      kill by: {type: reference, model: Person}
  Keeper:
    extends: [Person]
    properties:
      takings: integer
      opened: integer # the day on which she last opened
      premises: string
      opens: integer
      closes: integer
      wares: string
  Place:

functions:
  open: "function () { const hour = global.time % 1440 / 60; return here()._id === me.premises && hour >= me.opens && hour < me.closes; }"
  today: "function () { return Math.floor(global.time / 1440) + 1; }"
  victimOf: "function (who) { return getModel('Person').allObjects().find(dead => dead.isKnown('kill by') && dead.getProbability('kill by', who) > 0.5); }"
  talkedOf: "function () { return getModel('Person').allObjects().find(dead => dead.isKnown('kill by')); }"

agents:
  people: Person
  places: Place
  minds:
    shopkeeper: &keeper
      model: Keeper
      tags: shopkeeper
      values: {takings: 0, opened: 0, premises: shop, opens: 8, closes: 18, wares: [candles, lamp oil, tea]}
      knows: {Tom: [slate], Ned: [slate], Edwin: [slate], Hester: [slate], Caleb: [slate], Reuben: [slate]}
      iterations: 12
      depth: 2
      instances: 4
      actions: 2
      goals: [me.takings, {weight: 5, score: me.opened}]
    landlady:
      <<: *keeper
      tags: landlady
      values: {takings: 0, opened: 0, premises: inn, opens: 10, closes: 23, wares: [ale, cider]}
      knows: {}
  objects:
    Tom: {model: Person, values: &debt {slate: [2, 9, 14]}}
    Ned: {model: Person, values: *debt}
    Edwin: {model: Person, values: *debt}
    Hester: {model: Person, values: *debt}
    Caleb: {model: Person, values: *debt}
    Reuben: {model: Person, values: *debt}

actionGroups:
  - me: Keeper
    precondition: "!you && open()"
    ends: true
    actions:
      - name: open up
        precondition: "me.opened < today()"
        postcondition: &opened "me.opened = today()"
        steps: [{call: "[open->{me.premises}]"}, {effect: *opened}]
      - name: serve
        variables: [{name: who, definition: "nearby()", condition: "!who.served && !(who.slate > 8) && !victimOf(who)"}]
        postcondition: &served "who.served = true; me.takings += 1"
        steps: [{call: "[sell->{who}]"}, {effect: *served}]
      - name: call in a debt
        variables: [{name: who, definition: "nearby()", condition: "who.slate > 8 && !who.dunned"}]
        postcondition: &dunned "who.dunned = true; who.slate -= 3; me.takings += 3"
        steps: [{call: "[dun->{who}]"}, {effect: *dunned}]
      - name: refuse a murderer # on what she believes, so a rumour will do
        variables: [{name: who, definition: "nearby()", condition: "!who.dunned && !!victimOf(who)"}]
        postcondition: "who.dunned = true; me.takings += 2"
        steps: [{call: "[shun->{who}.{victimOf(who)}]"}, {effect: "who.dunned = true"}]

  # With a player.
  - me: Keeper
    you: Person
    actions:
      - name: greet
        precondition: "conv.state === ''"
        postcondition: "conv.state = 'asked'; me.takings += 1"
        steps:
          - output: "[{open() ? 'welcome' : 'closed'}]"
          - effect: "conv.state = 'asked'"
          - input: options
            options:
              - token: "[buy]"
                condition: "open()"
                reaction:
                  - output: "[{victimOf(you) ? 'notYou' : 'sold'}->{me.wares}]"
                  - effect: "conv.state = ''; if (!victimOf(you)) { me.takings += 1; us.sympathy += 0.05; }"
              - token: "[debtors]"
                condition: "getModel('Person').allObjects().some(p => p.slate > 5)"
                reaction:
                  - output: "[{us.sympathy > 0.57 ? 'owes' : 'private'}->{getModel('Person').allObjects().find(p => p.slate > 5)}]"
                  - effect: "conv.state = ''"
              - token: "[whodunit]"
                condition: "!!talkedOf()"
                reaction: [{call: "[tell->{talkedOf()}.kill by]"}, {effect: "conv.state = ''"}]
              - {token: "[bye]", reaction: [{output: "[farewell]"}, {effect: "conv.state = 'over'"}]}

lines:
  text:
    events:
      sell: "{actor} serves {target.them}."
      open: "{actor} opens {to} for the day."
    tokens:
      dun:
        - "{speaker} turns the account book round, so that everyone can read what {a} owe{a.s}."
        - "{speaker} will not serve {a.them} until the slate is cleared, and takes care that it is noticed."
        - "{speaker} lays a bill before {a.them}, and taps the total."
        - "{speaker} asks {a.them}, in a carrying voice, whether it will be on the slate again."
        - "{speaker} takes the tea back out of {a.their} basket, and mentions a sum."
      shun: "{speaker} will not serve {a.them}. Not after what happened to {b.them}."
      welcome: ["What can I get you?", "Anything else?", "Yes?"]
      closed: "We're not open. But say your piece."
      buy: "The usual, please."
      sold: ["There you are: {a}.", "That's your {a}. Mind how you carry it."]
      notYou: "Your money's no good here. You know why."
      debtors: "Who is in your book?"
      owes: "Between ourselves, {a} is in it deeper than is wise."
      private: "That is a thing I tell only to regular customers."
      whodunit: "What are people saying about the murder?"
      bye: "That's all, thank you."
      farewell: "Shut the door after you."
