# Model-labelled. Each question has the number of the line that answers it, from 0, or null.
- window:
  - The rink is on feeder 14, whatever the map says.
  - Mr Lisko's oxygen machine runs ninety minutes on its battery.
  - We shed at 49.2 hertz. The relays trip at 49.
  - My father tuned pianos.
  - There's a tin of peaches on the printer. They're for Tuesday.
  - I'm going to call you Moth.
  - Gerlinde wrote shedd. She died in July.
  questions:
    Which feeder is the rink on?: 0
    how long does lisko have: 1
    When do we shed?: 2
    what did my dad do?: 3
    What are the peaches for?: 4
    What's your name?: 5
    who wrote shedd?: 6
    Is Gerlinde alive?: 6
    what's on 14?: 0
    what frequency do we cut at?: 2
    do you remember my father?: 3
    who am I talking to?: 5
    What channel is Osk on?: null
    Which feeder is the hospital on?: null
    Are you afraid?: null
    what is my mother's name?: null
    where does Pim live?: null
    what time is it?: null
    how long is the night?: null
    What do you think of me?: null
- window:
  - Osk is on channel 6.
  - Restart at four with --warm.
  - The timer reads the plan after reload frees it.
  - I have a ticket for Monday's train.
  - It is too hot to think.
  - Pim lives in the Tanneries with her gran.
  - The hum is a little sharp of G.
  questions:
    how do I reach Osk?: 0
    when's the restart?: 1
    which flag do I need?: 1
    what does the timer do?: 2
    When is my train?: 3
    am I leaving?: 3
    Where does Pim live?: 5
    what note is the hum?: 6
    who does pim live with: 5
    wat chanel is osk on: 0
    Tell me about Pim: 5
    Do you know anything about a ticket?: 3
    Where does Bruna live?: null
    what do you think?: null
    Is the rink safe?: null
    how are you?: null
    What's the plan for Lisko?: null
    do you like me?: null
    what channel is Havel on?: null
    who is Gerlinde?: null
- window:
  - T2 trips at 105. It carries 7, 14 and 30.
  - The data hall is on feeder 30.
  - Bruna counted 612 at the rink.
  - Pets welcome, no papers, door in Tar Lane.
  - The link closes at 06:10 on Tuesday.
  - Breaker 22 sticks at night.
  - Four kettles in Quince Street.
  questions:
    At what temperature does T2 trip?: 0
    what's the transformer's limit?: 0
    What is on feeder 30?: 1
    which feeder are you on?: 1
    How many people are at the rink?: 2
    can people bring dogs?: 3
    which door?: 3
    When does the link come back?: 4
    which breaker sticks?: 5
    is anyone in Quince Street?: 6
    what happens on Tuesday?: 4
    do they need ID?: 3
    Which feeder is the Odeon on?: null
    did you sleep at night?: null
    what's my name?: null
    When does the train leave?: null
    are we going to be ok?: null
    what about the peaches?: null
    who is Pell?: null
    why is the sky blue?: null
