# yaml-language-server: $schema=story.schema.json
# The line above gives your editor completion, and a description of every key.
title: The Night Bake
author: ""      # shown on the title screen and in the credits, as is the version
version: "0.1"
ifid: ""  # saves follow this, so keep it
language: en

# `NAME: text` in a script is a message if NAME is here. Any other line is narration, which is free.
cast:
  YOU: {role: user}
  AI: {role: assistant}
  SHELL: {role: tool}

# The rules open the window in every life.
system: You run the proving cabinet in a small bakery. Be brief.

# A fact is one plain sentence. The AI knows it while a message in its window says so, in any words.
# A rival, such as "dough at 36", plants a false memory.
# To see how a note is read: lastwords read "dough at 26"
facts:
  heat: The dough proves at 26 degrees.
  doris: The starter is called Doris.

endings:
  risen: Two Hundred Loaves
  sour: Quite Sure
  bricks: Doorstops
hints:  # for endings that the player has not found
  sour: It believes whatever figure you leave it.

episodes:
  - file: night.ink
    title: Three in the Morning
    budget: 200   # tokens; the message that does not fit ends the life
    carry: 14     # what the player may take into the next one: a short note, and no more
    events:       # knots that the engine runs for you
      75%: crowded
      death: dying
      wake: waking
      say: answering
