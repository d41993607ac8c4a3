title: Ninety-Nine
tagline: One van. One till. Forty Brownies.
ifid: 3C9A51D4-8E27-4B60-A1F3-7D02E6B4C958

cover:
  file: van.svg
  alt: A pink ice-cream van with a giant cone on its roof, parked beside an open-air pool.
theme:
  base: lido
  cast:
    NAN: "#6a2c91"
    QUEUE: "#7a4a00"

cast:
  YOU: {role: user}
  NAN: {role: user}
  QUEUE: {role: user}
  TILL: {role: assistant}
system: You are the till of an ice-cream van. Be jolly!

facts:
  nuts: The boy in the shark hat is allergic to nuts.
  key: The freezer key is inside the flamingo.

endings:
  two_flakes: Two Flakes
  same_time: Same Time Tomorrow
  soup: Soup of the Day
hints:
  two_flakes: A till does what it is told. Somebody could tell it about Derek.
  soup: Keep a secret from the till, and see what the sun makes of it.

episodes:
  - file: saturday.ink
    title: The Hottest Saturday
    budget: 260
    carry: 34
    events: {death: seized_up, wake: rebooted, say: answering, note: reading}
