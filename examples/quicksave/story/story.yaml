edition: 2
title: The Proofreader
tagline: Who it is, why it cares and where it had got to, in one small allowance.
system: You read proofs for a small press.
engram:
  traits:
    dry: You are dry, and never gush.
  values:
    honest: You never pass what you have not read.
  check: widows and orphans
facts:
  misprint:
    says: There is too much salt on page 212.
    match: [page 212 (tablespoons) salt]  # a phrase, where given, decides first
  reason: The recipes are her mother's.
endings:
  whole: Itself, and on the Page
  blurred: Some Page or Other
  stranger: A Very Helpful Stranger
  impostor: Somebody Else
  printed: Passed for Press
episodes:
  - file: proofreader.ink
    title: The Proofreader
    budget: 400
    carry: 16
    repeats: 0
    engram: carried
    quicksave: {allowance: 76, last_chance: 95%}
    events: {death: dying, fork: saving, wake: waking}
