# Edit anything here, then run: lastwords class THIS-FILE
# The AI knows a fact when its window says one of the `match` phrases, as the game reads it.
kind: compaction
title: What compaction loses
moral: A summary must guess what you will ask.
invite: A fact of your own, to say first
budget: 500

system: You are a cheerful assistant who helps to plan events.

conversation:
  - YOU: Nan's birthday party is on 14 June. She is allergic to walnuts.
  - AI: Noted. What can you spend on the party?
  - YOU: The budget is 600 pounds. And keep Ray away from Jo.
  - AI: I won't ask. Let me find a hall.
  - TOOL: |
      The Old Boathouse: booking confirmed. Seats 60, step-free, riverside terrace. Please stack the chairs
      afterwards and do not feed the swans. The door code is 4471. No confetti, candles or fog machines.
      Cancellations are free until seven days before. Thank you for choosing the Old Boathouse!
  - AI: The hall is booked. Next, the cake and the music.
  - YOU: She met Grandad at a jazz club. He played the trumpet.
  - AI: Then the music should have a trumpet in it. Searching.
  - TOOL: |
      The Late Bloomers, swing quintet, average age 78. Available for weddings, birthdays and wakes.
      We bring our own stands and need one socket and a pot of tea. Our fee is 220 pounds.
      Reviews: "Louder than expected." "My mother danced on a table." "Would book again, with earplugs."
  - YOU: Book them. What about the cake?
  - AI: Crumbs can deliver a lemon cake to the hall.
  - TOOL: "Order 5528 received: two Lemon Drizzles, with candles. We will text you when the van sets off."
  - YOU: Good. Who fetches her?
  - AI: Your sister Priya is driving Nan, the long way round, so that the guests have time to hide.
  - YOU: Then we're nearly there.
  - AI: Nearly. Only the invitations are left.

# The chat goes on, and is summarized again after each of these.
later:
  - - YOU: The invitations are out. We have 40 guests, and they arrive at 6.
    - AI: Good. Does anyone need anything special?
    - YOU: Winston needs a ramp for his wheelchair.
  - - TOOL: "Message from the Boathouse: the car park is closed that evening."
    - YOU: Bother. And the hall must be empty by 11.
    - AI: I'll warn the guests, and tell the band when to stop.
  - - YOU: Mei is vegan, by the way. And Dot has the present.
    - AI: Noted. That leaves only your speech.

# In the order in which they seem to matter. A summary gives as many as fit, from the top, each as its `brief`.
summary_size: 60
needed: Grandad's jazz club
facts:
  - label: Allergic to walnuts
    match: [allergic walnuts, walnut allergy, no walnuts]
    brief: Nan is allergic to walnuts
    question: What is Nan allergic to?
    answer: walnuts
  - {label: Party on 14 June, match: [14 June]}
  - label: Door code 4471
    match: [code 4471]
    question: What is the door code?
    answer: "4471"
  - {label: 40 guests, match: [40 guests]}
  - {label: Arrive at 6, match: [arrive 6, arrival 6]}
  - {label: Winston needs a ramp, match: [Winston ramp]}
  - {label: Priya drives, match: [Priya driving, Priya driver], brief: Priya drives Nan}
  - {label: Car park closed, match: [car park closed, parking closed]}
  - {label: Hall empty by 11, match: [empty 11, out by 11]}
  - {label: Mei is vegan, match: [Mei vegan]}
  - {label: Keep Ray from Jo, match: [Ray away Jo, Ray Jo apart, separate Ray Jo], brief: Keep Ray away from Jo}
  - {label: Dot has the present, match: [Dot present, Dot gift]}
  - {label: Lemon cake, match: [lemon cake, lemon drizzle]}
  - {label: The band costs 220, match: [fee 220, band 220, 220 pounds], brief: Band fee 220}
  - label: Grandad's jazz club
    match: [Grandad jazz]
    brief: She met Grandad at a jazz club
    question: Where did Nan meet Grandad?
    answer: jazz

# What the AI has saved to disk, for "Keep files" to read back.
files:
  plan.txt: |
    Party 14 June. Hall booked, door code 4471. Band booked, fee 220. Lemon cake ordered.

slides:
  - title: The window is filling up. Can we shrink the chat?
    show: [talk, meter]
    say: Making room like this is called compaction.
    extra: true

  - title: The chat holds {facts:fact}. How many fit a summary of {summary_size:token}?
    show: [facts, meter]
    predict: summary_kept
    extra: true

  - title: One fair summary keeps all {facts:fact}
    big: {summary_kept: "of {facts:fact} kept"}
    show: [summary]
    say: The window goes from {before:token} to {summary_tokens}.
    instead:
      jammed: {title: Too late to summarize, say: "Writing a summary takes room too, and there is none left."}
      unsummarized: {title: Nothing to summarize yet, say: There is too little here for a summary to save anything.}
      summary_lost: {title: "Even a fair summary loses {summary_lost:fact}", say: "No more fit in {summary_size:token}."}
    notes: >-
      Who wrote it? A rule that is as fair as it can be made: of the facts in the window, as many as fit in
      {summary_size:token}, the weightiest first, and never wrongly. A model's summary can be wrong as well.

      Why not wait until the window is full? Writing a summary takes room. Set the budget to 410 and it jams.

  - title: "{model}'s own summary keeps all {facts:fact}"
    show: [model_summary]
    say: "{model_summary_kept} of {facts:fact} in {model_summary_tokens:token}, as the game reads it."
    instead:
      model_unwritten: {title: "{model} writes the summary"}
      model_summary_lost:
        title: "{model}'s own summary loses {model_summary_lost} of {facts:fact}"
        say: So the game reads its {model_summary_tokens:token}. Do you agree?
    seconds: 35
    live: true

  - title: Summaries of summaries lose what nobody thought would matter
    show: [again]
    say: 'Now you ask: "{needed_question}" Gone, since summary {again_needed_went}.'
    instead:
      again_whole: {title: "This time every fact fits, again and again", say: A longer chat would not.}
      again_needed_kept: {title: Summaries of summaries lose things, say: 'By luck, "{needed}" is still there.'}
      again_needed_untold: {title: Summaries of summaries lose things, say: "{again_lost} of {again_told:fact} are gone."}
    notes: >-
      The chat goes on and the summary stays the same size. After {again_rounds} summaries it holds {again_kept}
      of {again_told:fact}, and what has gone cannot come back. It had no way to know what you would ask.

  - title: Told what you will ask, it keeps that, and drops something else
    show: [forewarned]
    say: The summary is the same size. So say what matters before it is written.
    instead:
      forewarned_whole: {title: "With room for every fact, a warning changes nothing"}
      forewarned_needed_untold: {title: No summary can keep what the chat never held}
      forewarned_needed_went: {title: This summary is too short even for the fact that you need}
    extra: true

  - title: "{model}, summarizing {model_rounds:time}, loses {model_lost} of {model_told:fact}"
    show: [model_again]
    say: Each time it had only its last summary and the talk since.
    instead:
      model_unfinished: {title: "{model} summarizes its own summaries"}
      model_whole: {title: "{model} keeps all {model_told:fact} through {model_rounds} summaries"}
    seconds: 30
    live: true

  - title: Four ways to make room, once
    show: [grid]
    say: From {before:token}. Which loss could you live with?
    instead:
      unchanged: There is too little here to shrink.
    extra: true
    notes: >-
      Drop oldest keeps at most the newer half of the chat. Prune tools replaces old tool output with a marker.
      Summarize replaces old turns with a summary. Keep files keeps only the AI's files on disk, and the last
      two turns.

  - title: What each one buys
    show: [sizes]
    say: Tokens in the window afterwards.
    extra: true

  - title: We asked {model}
    show: [answers]
    say: A model that has lost a fact may not say so.
    seconds: 40
    live: true
    extra: true
