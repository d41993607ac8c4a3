# Edit anything here, then run: lastwords class THIS-FILE
# Three experiments, each run with and without: the clipboard (`tasks`), the gauge and the mailbox (`errand`).
kind: outside
title: Keeping state outside
moral: What is written down outlives the chat.
invite: What the AI writes down when the gauge warns it
budget: 300

system: You are a cheerful assistant who helps to plan events.

# The clipboard: each task, and what doing it puts in the window.
lives: 3
tasks:
  cake: >
    Thank you for your order from Crumbs & Co! Two Lemon Drizzles, each with 45 candles and the words HAPPY
    BIRTHDAY NAN in yellow icing. We have charged 64.00 to your card. As all our cakes are made to order, we
    cannot give refunds. Keep away from dogs.
  band: >
    The Late Bloomers are delighted to confirm your booking. We are five in number and will need one socket, five
    firm chairs and a pot of tea. Our fee of 220.00 has been charged to your card. Requests are welcome, provided
    that they were written before 1962.
  hall: >
    The Old Boathouse is yours from five until eleven. We have charged 140.00 to your card. Please stack the
    chairs afterwards, take your bottles home, and on no account feed the swans. Confetti, fireworks and fog
    machines are not allowed. The door code will follow by text.
  flowers: >
    Petal Pushers have your order for eight jugs of sweet peas and one buttonhole, to be left at the side door by
    four. We have charged 58.00 to your card. Our flowers are grown outdoors, and may come with a small number of
    earwigs at no further cost.
  taxi: >
    Ace Cabs: one car with room for a wheelchair and a large hat, from Larch Avenue at a quarter past six. Your
    driver is Dennis, who has been told to say that it is a trip to the chiropodist. We have charged 18.00 to your
    card. Waiting time is extra.
  cards: >
    Your forty invitations have been printed on cream card and posted first class. Each says NOT A WORD TO NAN in
    gold, front and back. We have charged 52.00 to your card. Please note that we print exactly what we are sent,
    spelling mistakes included.

# The gauge and the mailbox: a chat that runs out of room.
warn_at: 75%
conversation:
  - YOU: The party is on 14 June. Nan is allergic to walnuts.
  - AI: Noted. I'll check the hall's booking.
  - TOOL: "Ref 88-2041-B | 14/06 17:00-23:00 | 140.00 paid 02/05 | door code 4471 | tel 01632 960 118"
  - YOU: Good. Priya is driving her. Who has replied so far?
  - TOOL: |
      Ray,yes,1,03/05
      Jo,yes,2,03/05
      Priya,yes,4,04/05
      Dot,no,0,06/05
      Winston,yes,2,06/05
      Mei,yes,3,09/05
  - AI: Twelve are coming so far, and Dot is not.
  - YOU: Dot never comes to anything.
  - AI: Shall I send her a slice of cake?
  - YOU: Go on, then. What about the weather?
  - AI: It is too early to say, but the terrace has an awning.
  - YOU: And if the swans get in?
  - AI: The hall advises staying calm and not making eye contact.
  - YOU: That's what we do with Uncle Ray.
  - AI: Then everyone will have had some practice.
  - YOU: Read me the list of who has replied again?
  - AI: Ray, Jo, Priya, Winston and Mei, with their families. Dot sends her regrets, as ever.
facts:
  - {label: Party on 14 June, match: [14 June]}
  - {label: Allergic to walnuts, match: [walnut allergy, allergic walnuts, no walnuts]}
  - {label: Door code 4471, match: [code 4471]}
  - {label: Priya drives, match: [Priya drives]}

errand:
  file: letters.txt
  pattern: song
  minutes: 40
  text: |
    March 1957. It has rained all week and the bus was late.
    June 1957. Our song is Blue Moon
    August 1957. Mother says that a trumpet is not a career.

slides:
  - title: "{tasks:job}, {lives:chat} in a row, no notes. How many jobs get done?"
    show: [tasks]
    predict: clipboard_without
    say: When one chat's window is full, a new chat takes over.
    extra: true

  - title: A clipboard is a to-do list that outlives the chat
    big: {clipboard_without: jobs done with no list, clipboard_with: jobs done with the list}
    show: [clipboard]
    say: When one window fills, a new chat takes over.
    instead:
      tasks_fit: In a window this large, one chat does it all.
      clipboard_no_help: Reading the list takes room too, and this window is too small to gain by it.
    notes: >-
      Without the list, the {first_task} is ordered {first_task_done:time}: each new chat starts from the top,
      since nothing in its window says otherwise.

      The list is not free. Reading it takes room, and with a budget of 150 it gains nothing. A real agent may
      also ignore it.

  - title: An AI is not told that its window is filling. How many facts outlive it?
    show: [facts]
    predict: gauge_without
    extra: true

  - title: A gauge warns it at {warn_at} full, so that it can write a note
    big: {gauge_without: facts kept with no gauge, gauge_with: facts kept with the gauge}
    show: [gauge]
    instead:
      talk_fits: In a window this large, the chat never runs out.
    extra: true
    typing: true
    notes: >-
      An AI cannot see its own token count, so something has to tell it.

  - title: What if the gauge only guesses?
    big: {gauge_estimated: facts by estimate, gauge_with: facts by count}
    show: [estimate]
    say: Reckoning four characters to a token undercounts figures and lists.
    extra: true

  - title: A search of old letters takes {minutes:minute}. How many do you pay for?
    predict: mailbox_without
    say: Meanwhile the chat that asked for it goes on, and its window fills.
    extra: true

  - title: A mailbox keeps the result for whichever chat comes next
    big: {mailbox_without: minutes with no mailbox, mailbox_with: minutes with the mailbox}
    show: [mailbox]
    instead:
      talk_fits: In a window this large, the chat lives to get its answer.
    extra: true
    notes: >-
      Why pay for {mailbox_without} minutes of a {minutes}-minute search? If the result comes back to a chat
      that has ended, the search is run again.

  - title: Three ways to keep things outside the window
    show: [overview]
    say: The gauge warns in time, the mailbox keeps results, the clipboard lists jobs. The window is no larger.
    extra: true
