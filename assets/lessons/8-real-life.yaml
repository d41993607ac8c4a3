# Edit anything here, then run: lastwords class THIS-FILE
# A lesson of plain slides. Nothing here is computed, so check the sizes before you teach: they date quickly.
#   Ollama: docs/context-length.mdx in github.com/ollama/ollama, last changed 7 June 2026 ("4k" under 24 GiB of VRAM)
#   GPT-4o: its claimed length in the README of github.com/adobe-research/NoLiMa, 2025 ("128K")
#   Gemini: ai.google.dev/gemini-api/docs/models/gemini-3.1-pro-preview, "latest update February 2026"
#   Claude: platform.claude.com/docs/en/release-notes/overview, the entry for 1 September 2026 ("1M")
kind: slides
title: In real life

slides:
  - title: Real windows are far larger, and still fill
    bars:
      Ollama's default, Jun 2026: 4000
      GPT-4o, 2025: 128000
      Claude Fable 5.1, Sep 2026: 1000000
      Gemini 3.1 Pro, Feb 2026: 1048576
    say: In tokens. An app may give you less.
    source: "From the makers' own manuals, and for GPT-4o from NoLiMa's table."
    notes: >-
      These sizes date quickly, so check them before you teach. The head of this lesson's file gives each
      source.

  - title: Whatever an app adds goes through the window
    points:
      Memory: Notes from old chats are pasted in.
      Retrieval: A search pastes in a few passages, and may miss.
      Reasoning: Its thinking takes room too, seen or not.
    notes: >-
      An app's memory does not get round the window. It is lesson 5's note, written by the app and put into each
      new chat. Retrieval puts in the passages that a search finds, and the model sees no others.

      Reasoning counts too: Anthropic's manual (platform.claude.com/docs/en/build-with-claude/context-windows),
      for one, counts a reply's thinking toward the window. Whether it stays for later turns depends on the
      model.

  - title: Three habits to take home
    points:
      Start fresh: A new task gets a new chat.
      Keep a note: Check it, and paste it in.
      Say it again: In a long chat, repeat what is vital.
