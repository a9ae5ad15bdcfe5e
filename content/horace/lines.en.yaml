# yaml-language-server: $schema=../scenario.schema.json
reveal: [mother, spouse, lover, wedlock, affair, debt]

lines:
  en:
    terms:
      crime: the murder
      did: "killed {victim.them}"
    narration:
      opening: "{victim} has been murdered, and one of {count} people did it. There is no detective. They can only talk."
    combine:
      looks:
        - "{who} {who.is} a {height}, {hair} {sex}"
        - "{who} {who.is} a {height} {sex}"
        - "{who} {who.is} a {hair} {sex}"
      figure: "someone {figure_height} and {figure_hair} was seen leaving the room"
    facts:
      sex:
        states: {woman: woman, man: man}
        look: ""
        say: "{who} {who.is} a {state}"
        deny: "{who} {who.is} not a {state}"
        ask: "{who.is} {who} a man or a woman?"
      height:
        say: "{who} {who.is} {state}"
        deny: "{who} {who.is} not {state}"
        ask: "How tall {who.is} {who}?"
        whether: "{who.is} {who} {state}?"
        about: "{who.their} height"
      hair:
        say: "{who} {who.is} {state}"
        deny: "{who} {who.is} not {state}"
        ask: "What colour is {who.their} hair?"
        whether: "{who.is} {who} {state}?"
        about: "{who.their} hair"
      figure_height:
        say: "someone {state} was seen leaving the room"
        deny: "whoever left the room was not {state}"
        ask: "How tall was the person who left the room?"
        whether: "Was the person who left the room {state}?"
        about: the person who left the room
      figure_hair:
        say: "someone {state} was seen leaving the room"
        deny: "whoever left the room was not {state}"
        ask: "Was the person who left the room blond or dark?"
        whether: "Was the person who left the room {state}?"
        about: the person who left the room
      mother:
        say: "{who} {who.is} {victim.their} mother"
        deny: "{who} {who.is} not {victim.their} mother"
        ask: "Who is {victim.their} mother?"
        whether: "{who.is} {who} {victim.their} mother?"
        about: "{victim.their} mother"
      spouse:
        say: "{who} {who.was} {victim.their} wife"
        deny: "{who} {who.was} not {victim.their} wife"
        ask: "Who was {victim.their} wife?"
        whether: "{who.was} {who} {victim.their} wife?"
        about: "{victim.their} marriage"
      lover:
        say: "{who} {who.was} {victim.their} lover"
        deny: "{who} {who.was} not {victim.their} lover"
        ask: "Who was {victim.their} lover?"
        whether: "{who.was} {who} {victim.their} lover?"
        about: "{victim.their} love life"
      wedlock:
        say: "{victim} held {who.them} in wedlock against {who.own} will"
        deny: "{victim} did not hold {who.them} in wedlock"
        ask: "Did {victim} hold {who.them} in wedlock?"
        about: the question of a divorce
      affair:
        say: "{who} had an affair with {victim.them} that ended badly"
        deny: "{who} had no unhappy affair with {victim.them}"
        ask: "Did {who} have an unhappy affair with {victim.them}?"
        about: "{who.their} affair"
      wealth:
        say: "{who} {who.is} {state}"
        deny: "{who} {who.is} not {state}"
        ask: "{who.is} {who} rich or poor?"
        whether: "{who.is} {who} {state}?"
        about: "{who.their} means"
      debt:
        say: "{who} {who.is} in debt"
        deny: "{who} {who.is} not in debt"
        ask: "Did {who} owe {victim.them} money?"
        about: "{who.their} debts"
