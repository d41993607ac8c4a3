edition: 2
title: The Meter
tagline: A short question costs as much as everything that came before it.
system: You help the treasurer of an allotment society. Be brief.
price: {input: 15, cached: 1.5, output: 75, currency: £}
facts:
  leak: Plot 14 has a leak.
endings:
  thrifty: Under Any Other Business
  dear: A Question from the Floor
  false_economy: Cheap, and No Use
episodes:
  - file: meter.ink
    title: The Meter
    budget: 2000
    carry: 20
    repeats: 0
    events: {wake: fresh_chat}
