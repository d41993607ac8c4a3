# yaml-language-server: $schema=story.schema.json
title: Untitled
author: ""
ifid: ""  # saves follow this, so keep it

# `NAME: text` in a script is a message if NAME is here. Any other line is narration, which is free.
cast:
  YOU: {role: user}
  AI: {role: assistant}

# What the AI can know or lose: a name, and one plain sentence.
facts:
  # key: The spare key is under the cactus.

# A name and a title for each `# ending:` in the script.
endings:
  # home: Home and Dry

episodes:
  - file: story.ink
    title: Untitled
    budget: 300   # tokens; the message that does not fit ends the life
    carry: 16     # what the player may take into the next one
    events:
      wake: waking   # the knot that runs when the next life begins
