# A token's line has the longest id that its parts make. Its parts after the first
# are {a}, {b} and {c}.
lines:
  text:
    tokens:
      hello: ["Hello. I'm {a}.", "I don't think we've met. {a}.", "Good day. The name is {a}."]
      helloAgain: ["Hello again, {a}.", "Ah, {a}."]
      whatIs:
        name: ["And what do they call you?", "I didn't catch your name."]
        mood: {today: ["How are you?", "How is the day treating you?"], now: "Oh? How do you feel now?"}
        hair: ["The light is poor in here. What colour is your hair?", "For the file: what colour is your hair?"]
        faction: ["Who do you work for?", "And whose payroll are you on?"]
      mine:
        name: "Call me {b}."
        mood: {great: "I feel great.", fine: "Can't complain.", terrible: "I feel terrible."}
        hair: "My hair is {b}."
        faction: "I'm with {b}."
      sympathy: {great: "That's good to hear!", fine: "Good.", terrible: "I'm sorry. I hope it passes."}
      nickname: "From now on I shall call you {a}."
      oneOfUs: ["One {a} hand to another: what is today's word?", "I missed the briefing. What is the word?"]
      passwordPlease: "What is today's word?"
      password: ["The word is ‘{a}’.", "It is ‘{a}’. Don't write it down."]
      noPassword: ["I don't know what you mean.", "Nice try."]
      anythingElse: "Is there anything you want to ask me?"
      aboutMe:
        name: "How do you know my name?"
        mood: "Do you remember how I feel?"
        hair: "What colour is my hair?"
        faction: "Who do you think I work for?"
      changed: {mood: "My mood has changed.", faction: "Let me tell you who I really work for."}
      aboutOthers: "Tell me about someone else."
      whom: "About whom?"
      about: "About {a.them}."
      yours: {name: "You are called {b}.", mood: "You feel {b}.", hair: "Your hair is {b}.", faction: "You are with {b}."}
      theirs: "{c} is with {b}."
      source: {me: "That is my own conclusion.", you: "You told me so.", other: "I had that from {b.them}."}
      sure: {quite: "There is no doubt about it.", fairly: "I'm fairly sure of it.", hardly: "I wouldn't swear to it."}
      rivals: {some: "Mind you, I have heard otherwise.", none: "Nobody has told me different."}
      bye: ["I must be going.", "I'm expected elsewhere."]
      farewell: ["Mind how you go.", "We never spoke."]
      stole: "{speaker} has talked {a.them} out of the password of {b}."
      unmask: "{speaker} goes through the files, and finds that {a} is really with {b}."
    claims:
      faction: "{subject} is with {value}"
      hair: "{subject} has {value} hair"
