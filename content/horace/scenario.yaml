# yaml-language-server: $schema=../scenario.schema.json
# The small setting of Arinbjarnar's "Rational Dialog in Interactive Games" (2007).
# The names and the kinds of fact are the paper's. The numbers and the lines are
# ours, and so is the victim, since Horace is needed alive to be asked about his debts.
#
#   dialogsim --scenario horace --topic wedlock

about: Four suspects, no detective, and a few facts about marriage and money.

cast:
  suspects:
    - {name: Horace, gender: male, voice: blunt}
    - {name: Linda, gender: female, voice: bright}
    - {name: Rosamund, gender: female, voice: grand}
    - {name: Alice, gender: female, voice: gentle}
  victims:
    - {name: Edgar, gender: male, title: sir}
  traits:
    fear: [0.5, 1]
    curiosity: [0.5, 0.9]
    sociability: [0.6, 1]

inquiry:
  conversations: 4
  length: 60 # long enough that a talk ends only when neither has more to say

facts:
  culprit:
    topics: [murder]

  # Looks. They came after dark, so not everyone has had a good look at everyone.

  sex:
    each: suspect
    states: [woman, man]
    rules:
      - {if: {gender: female}, is: woman}
      - {if: {gender: male}, is: man}
    known_by: everyone
    combine: looks
  height:
    each: suspect
    states: [tall, short]
    known_by: {subject: always, others: even}
    combine: looks
    interest: 0.3
  hair:
    each: suspect
    states: [blond, dark]
    known_by: {subject: always, others: even}
    combine: looks
    interest: 0.3
  figure_height: # someone seen leaving the room
    states: [tall, short]
    same_as: culprit.height
    chance: likely
    known_by: {others: unlikely}
    combine: figure
    topics: [figure]
    interest: 0.5
  figure_hair:
    states: [blond, dark]
    same_as: culprit.hair
    chance: likely
    known_by: {others: unlikely}
    combine: figure
    topics: [figure]
    interest: 0.5

  # Relations to the victim. Each names one suspect, or nobody.

  mother:
    states: suspects
    among: {who: [Rosamund, Alice]}
    known_by: {named: always, others: unlikely}
    topics: [relations]
    interest: 2
  spouse:
    states: suspects
    among: {gender: female}
    chances: {nobody: 0.1}
    rules:
      - {unless: {mother: nobody}, differs_from: mother}
    known_by: {named: always, others: 0.35}
    topics: [relations, marriage]
    interest: 2
  lover:
    states: suspects
    among: {gender: female}
    chances: {nobody: 0.3}
    rules:
      - {unless: {mother: nobody}, differs_from: mother}
      - {unless: {spouse: nobody}, differs_from: spouse}
    known_by: {named: always, others: unlikely}
    topics: [relations]
    interest: 2

  # Motives, which are likelier in the culprit than in anyone else.

  wedlock: # was held in a marriage against her will
    each: suspect
    chances: {yes: never}
    rules:
      - {if: {spouse: self}, chances: {yes: 0.3}}
      - {if: {spouse: self, guilty: yes}, chances: {yes: almost always}}
    known_by: {subject: always, others: 0.1}
    topics: [marriage, motive]
  affair: # had an affair with the victim that ended badly
    each: suspect
    chances: {yes: never}
    rules:
      - {if: {lover: self}, chances: {yes: 0.3}}
      - {if: {lover: self, guilty: yes}, chances: {yes: almost always}}
    known_by: {subject: always, others: 0.1}
    secret: yes
    topics: [motive]
  wealth:
    each: suspect
    states: [rich, poor]
    chances: {rich: 0.3}
    known_by: {subject: always, others: unlikely}
    topics: [money]
    interest: 0.3
  debt:
    each: suspect
    given: [guilty, wealth]
    table:
      - [0.25, 0.75] # guilty and rich: in debt, not in debt
      - [0.6, 0.4] #   guilty and poor
      - [0.05, 0.95] # innocent and rich
      - [0.2, 0.8] #   innocent and poor
    known_by: {subject: always, others: unlikely}
    topics: [money, motive]
