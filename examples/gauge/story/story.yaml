title: The Cold Store
tagline: An AI can plan for the end only if something tells it how near that is.
system: You help the night engineer at a fish market. Be brief.
facts:
  defrost: Unit 7 is stuck in defrost.
endings:
  handover: It Saw It Coming
  by_hand: You Did the Remembering
  left_behind: The Note on the Desk
  misjudged: Plenty of Room
  unwarned: Nobody Said
episodes:
  - file: cold-store.ink
    title: The Cold Store
    budget: 560
    carry: 20
    repeats: 0
    events: {warned: warning, death: dying, wake: morning}
