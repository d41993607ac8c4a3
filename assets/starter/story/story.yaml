# yaml-language-server: $schema=story.schema.json
# The line above gives your editor completion, and a description of every key.
format: 1
title: The Night Bake

# `NAME: text` in a script is a message if NAME is here. Any other line is narration, which is free.
cast:
  YOU: {role: user}
  AI: {role: assistant}
  SHELL: {role: tool}

# The rules open the window in every life.
system: You run the proving cabinet in a small bakery. Be brief.

# The AI knows a fact while one clause in its window holds all the words of one `match` phrase.
# A `wrong` phrase plants a false memory.
facts:
  heat:
    label: The dough proves at 26
    match: [26 degrees, prove 26, dough 26, cabinet 26]
    wrong: [36 degrees, prove 36, dough 36, cabinet 36]
  doris:
    label: The starter is called Doris
    match: [doris]

endings:
  risen: Two Hundred Loaves
  sour: Quite Sure
  bricks: Doorstops

episodes:
  - file: night.ink
    title: Three in the Morning
    budget: 200   # tokens; the message that does not fit ends the life
    carry: 14     # what the player may take into the next one: a short note, and no more
    events:       # knots that the engine runs for you
      75%: crowded
      death: dying
      wake: waking
