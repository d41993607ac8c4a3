# Edit anything here, then run: lastwords class THIS-FILE
# The conversation is said over and over until the AI has replied `turns` times.
kind: bill
title: Why a long chat gets dear
moral: Every reply re-reads the chat.
invite: The chat's first message
budget: 128000

turns: 100
fresh_every: 10
price: {input: 2.50, cached: 0.25, output: 10.00, currency: $} # for a million tokens; put in your supplier's
system: You are a cheerful assistant who helps to plan events.
greeting: Hello! Sorry to bother you.

conversation:
  - YOU: Can Uncle Ray sit next to Aunt Jo?
  - AI: Better not, after the business with the caravan. Put him by the window with the cousins.
  - YOU: The cousins are bringing a dog.
  - AI: >
      Then the cousins go by the door, Ray takes their place at the window, and Jo moves up beside Nan, where she
      can hear the speeches.
  - YOU: Jo is giving the speech.
  - AI: >
      In that case she needs the end of the table, and a glass of water. That leaves one chair free next to her,
      and one guest without a seat. It is Uncle Ray.

slides:
  - title: You and the AI write {said:token} in {turns:turn}. How many does it read?
    predict: reread
    notes: >-
      Most will say about as many as were written. Phones take 20k as well as 20,000.

  - title: For every reply, it reads the whole chat again
    big: {reread: tokens read}
    show: [reread]
    instead:
      filled: At each fall in the chart, the window was full, and the AI forgot.
    notes: >-
      It keeps nothing between replies, so the app sends the whole chat each time. While it fits, a chat twice
      as long takes close to four times the reading: twice the replies, each reading twice as much.

      With a budget of 1,000 the chart turns into a saw, and each fall is something forgotten.

  - title: Without a cache, each reply costs more than the last
    big: {dearer: times as dear by the end}
    show: [cost]
    say: "{cost} in all, at {input_price} a million tokens read and {output_price} a million written."
    instead:
      filled: {title: "Without a cache, the price rises until the window is full", say: "{cost} in all."}
    extra: true

  - title: "A cache makes re-reading cheaper: {cached_saving} off the bill"
    show: [caching]
    say: What the supplier has just read costs less. It still fills the window.
    source: "{cached_share} of the reading is cached here, at an example price. A cache lapses if left idle."
    instead:
      no_saving: {title: Here a cache saves nothing, say: It needs a lower `cached` price and a chat that only grows.}
    notes: >-
      A cache changes the price, and not the window. Here it takes the bill from {cost} to {cached_cost}. That
      is the best case: real caches lapse, have a least size, and may charge for writing. The prices are
      examples.

  - title: What did it cost to say "{greeting}"
    big: {greeting_tokens: tokens said once, greeting_total: tokens read in all}
    say: It was read {greeting_read:time}.
    extra: true

  - title: What if we start a new chat every {fresh_every:turn}?
    big: {fresh_share: "of the price, with no cache", fresh_cached_share: "of the price, with one"}
    say: The catch is that each new chat knows nothing of the last.
    extra: true
