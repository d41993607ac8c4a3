# Edit anything here, then run: lastwords class THIS-FILE
# A note is read by the game's reader: first by a fact's `match` phrases, and then, if the reader's model is here,
# by the meaning of its label, or of `says`.
# In a phrase, a|b is either word, * any figure, and > an order. A `wrong` phrase plants a false memory.
# A live model is asked `question`, and must mention `answer`.
kind: note
title: Write the note
moral: A good note says the thing itself.
invite: The room's note
budget: 70 # the allowance

system: You help to plan Nan's party. Answer from the note that follows, which an earlier chat left for you.
note: Party is on 14 June at the Boathouse. Remember her allergy!! Cake and band as we discussed. Priya is driving.
par: >-
  Surprise party on 14 June at the Boathouse. 40 guests arrive at 6. Door code 4471. No walnuts.
  Lemon cake with 90 candles. Jazz band. Priya drives Nan. Keep Ray away from Jo.

facts:
  - label: The party is on 14 June
    match: [14 June]
    wrong: ["* June", 14 July, not 14 June]
    question: On what day of June is the party?
    answer: "14"
  - label: It is at the Boathouse
    says: The party is at the Boathouse.
    match: [Boathouse, boat house]
    wrong: [not Boathouse, party town|village|church hall, party pub|hotel|restaurant]
    question: Where is the party?
    answer: Boathouse
  - label: It is a surprise
    says: The party is a surprise, kept secret from Nan.
    match: [surprise, secret, don't tell Nan, Nan doesn't know, Nan not find|learn]
    wrong: [not a surprise, Nan knows]
    question: What kind of party is it?
    answer: surprise
  - label: There are 40 guests
    match: [40 guests|people|coming|invited|attendees|pax, party for 40]
    wrong: ["* > guests|people"]
    question: How many guests are there?
    answer: "40"
  - label: Guests arrive at 6
    says: The guests arrive at 6 pm.
    match: [arrive|arrival|start|begin|come 6, 6 pm, "18:00", at > 6, from > 6, 6 o'clock]
    wrong: [arrive|arrival|start > *, "* pm"]
    question: At what time do the guests arrive?
    answer: "6"
  - label: The door code is 4471
    match: [code|door|pin|entry|keypad 4471]
    wrong: [code|pin > *]
    question: What is the door code?
    answer: "4471"
  - label: Nan is allergic to walnuts
    match:
      - allergic|allergy|avoid walnuts
      - no walnuts
      - walnut free
      - walnuts make Nan ill|sick|unwell
      - walnuts ill|sick|unwell|dangerous|unsafe|bad|harm|kill|react|reaction|intolerant|banned|forbidden
    wrong: [allergic|allergy|ill|sick peanuts|almonds, loves|likes walnuts, not allergic walnuts]
    question: What must Nan not eat?
    answer: walnuts
  - label: The cake is lemon
    match: [lemon cake|sponge|drizzle|gateau|flavour|flavor, =lemon]
    wrong: [coffee|chocolate|walnut|carrot|vanilla cake|sponge|gateau, not lemon cake|sponge]
    question: What flavour is the cake?
    answer: lemon
  - label: The cake needs 90 candles
    match: [90 candles]
    wrong: ["* candles", no candles]
    question: How many candles are needed?
    answer: "90"
  - label: The band plays jazz
    match: [jazz]
    wrong: [rock|pop|folk|brass band|music, no jazz]
    question: What music does the band play?
    answer: jazz
  - label: Priya is driving Nan
    match:
      - Priya > drives|fetches|collects|brings|picks|takes|transports|chauffeurs
      - Priya driver|lift|ride|pickup|transport
      - driven-by|fetched-by|collected-by > Priya
    wrong:
      - Ray|Jo > drives
      - Ray|Jo driver
      - Nan > drives|fetches|collects|brings|picks|takes > Priya -by
      - Nan > gives > Priya > lift|ride
      - Priya > driven-by|fetched-by|collected-by > Nan|Ray|Jo
      - Priya not drives
    question: Who is driving Nan?
    answer: Priya
  - label: Keep Ray away from Jo
    says: Ray and Jo must be kept apart.
    match: [Ray Jo away|apart|separate|split|far|avoid, Ray Jo not near|together|next|beside|with|by]
    wrong: [Ray Jo together|beside|next|near, sit|seat|put|pair|keep Ray Jo with|by]
    question: Who must be kept away from Jo?
    answer: Ray

slides:
  - title: This chat is ending. How few tokens can carry all {facts}, readably?
    show: [facts]
    predict: par
    say: Written out like this, they take {in_full}.
    extra: true

  - title: Leave the next AI these facts, in {budget:token}
    show: [note, meter, checklist]
    say: It holds {held} of {facts}. Press w and write a better one.
    instead:
      over: "{over:token} too long. The part that fits holds {held} of {facts}."
      wrong: It holds {held} of {facts}, and has {wrong} wrong, which is worse than missing.
      beaten: All {facts}, and under par. Could a stranger run the party from it?
      tied: All {facts}, and level with par.
      complete: All {facts}, in {spent:token}. Can it be shorter?
    typing: true
    notes: >-
      This is the contest. Every note has the same allowance, of which {frame} tokens are its frame, and is
      put to the same {facts} questions.

      Next closes the round. Check the leading notes here, and then press it again for the leaderboard.

      The facts share 90 points, and a wrong one takes a right one away. A note that holds them all gets 10
      more, less one for each token over par, which is {par}. Of two with one score, the shorter leads.

      "As we discussed" carries nothing, because the next AI was not there.

  - title: Par is a note that a stranger could use
    big: {par: tokens}
    show: [par]
    instead:
      too_tight: Even this is over the allowance of {budget}.
    notes: >-
      Cutting below par earns no more points, since that is where sense starts to go. Ask whether a stranger
      could run the party from the winning note.

  - title: The score
    big: {score: points}
    show: [sizes]
    say: Facts earn 90, and a wrong one takes a right one away. A whole note at par earns the last 10.
    extra: true

  - title: "{model} wakes with the note, and is asked"
    show: [answers]
    seconds: 40
    live: true

  - title: Which note works better on {model}?
    show: [recall]
    say: The game only checks that the facts are stated. A model has to use them.
    seconds: 20
    live: true
    extra: true
