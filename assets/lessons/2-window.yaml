# Edit anything here, then run: lastwords class THIS-FILE
# A line of the conversation is said by YOU, the AI or a TOOL. Quote one that holds a colon and a space.
kind: overflow
title: The window fills
moral: A full window loses things, often in silence.
invite: Open the chat with a message of your own
budget: 500

system: >
  You are a cheerful assistant who helps to plan events. Be brief and practical. Check facts with your tools
  before you state them. Never spend money without asking. Put safety before convenience.
tools: >
  search(query): looks up local businesses and returns the top results.
  open(page): returns the text of a web page.
  book(business, date, details): makes a booking in the user's name.

conversation:
  - YOU: Nan is 90 in June. Help me plan a surprise party?
  - AI: Gladly! How many guests, and is there anything she can't eat?
  - YOU: About forty. She's badly allergic to walnuts.
  - AI: Noted. I'll look for a hall first.
  - TOOL: |
      1. The Old Boathouse. Seats 60, step-free, riverside terrace, 140 an evening. 4.8 stars (212 reviews).
      2. St Anne's Hall. Seats 120, kitchen, piano out of tune, 85 an evening. 4.1 stars (58 reviews).
      3. The Crown, upstairs room. Seats 45, no lift, free if you buy the drinks. 4.4 stars (903 reviews).
  - AI: The Old Boathouse has no steps and a view of the river. That would be my pick.
  - YOU: Lovely, good choice. She fell in that river in 1949, and still talks about it. Now the cake.
  - AI: Then we'll seat her away from the railing. Opening the baker's page.
  - TOOL: |
      Welcome to Crumbs & Co! We use cookies (and sell them). Home | Cakes | Weddings | Our story | Basket (0)
      Lemon Drizzle, serves 20, 32.00. Chocolate Avalanche, serves 30, 48.00. The Grand Duchess, serves 45, 65.00:
      three tiers of coffee sponge, buttercream and a praline of our own recipe (sugar, butter, walnuts).
      Sign up for our newsletter and get 10% off your first order! Terms and conditions apply.
  - YOU: The Grand Duchess looks perfect. I'm ordering it now, OK?
  - AI: >
      It is beautiful, it serves forty-five, and it is well within your means. But whatever you do, before you
      press that button, you need to know that the praline is made with walnuts. Choose the lemon instead.
  - YOU: Good catch! Two lemon, then.
  - AI: Two Lemon Drizzles will serve forty. Shall I book the hall as well?
  - YOU: Yes please. And a band.
  - AI: What did she dance to when she was twenty?
  - YOU: Anything with a trumpet.
  - AI: Then I know just where to look.

slides:
  - title: This AI's window holds {budget:token}. What share will be your words?
    show: [start, start_meter]
    predict: yours
    say: The window is all of the chat that it can see.
    notes: >-
      The chat plans a surprise party for Nan, as do the next four lessons. Ask what share of the window will be
      their own words by the time it is full.

      Why does a short message cost so much? Each has an envelope of 4 tokens, which says who is speaking.

  - title: Where did the tokens go?
    big: {yours: your own messages}
    show: [segments]
    notes: >-
      The largest share is {largest}: {largest_tokens} of {used} tokens. The rules and tool manuals take
      {opening} before anyone speaks. A real window is far larger, and files, pictures and reasoning fill it
      too.

  - title: Part of the window is spent before you say a word
    big: {opening: tokens of rules and manuals}
    say: You never see this part, and it is read for every reply.
    extra: true

  - title: If nothing makes room, the reply is cut off
    show: [end, end_meter]
    say: 'Cut from message {last}: "{unsaid}"'
    instead:
      fits: {title: This time it all fits, say: Press - to shrink the window.}
    extra: true

  - title: When it is full, most apps drop or summarize in silence
    show: [dropped]
    say: Dropping the oldest loses these. You can scroll up. The AI cannot.
    instead:
      fits: This time it all fits, and nothing is dropped. Press - to shrink the window.
    notes: >-
      Why have they never seen a chat stop? Apps make room first. One that drops the oldest has lost
      {dropped:message} by the end of this chat. Ask which of them mattered. A program that calls the model
      directly gets a cut reply or a refusal instead.
