title: Lost Property
tagline: A slow search, and whether anyone is there when it ends.
system: You help at a railway's lost property desk. Be brief.
facts:
  shelf: The cello is on shelf 19.
  mailbox:
    says: Check the mailbox.
    match: [check|read|look mailbox|mail, posted job]  # phrases, where given, decide first
jobs:
  cello: {kind: search, file: depot.log, pattern: cello, minutes: 40}
endings:
  waited: Held the Line
  collected: It Was in the Mailbox
  twice: Paid for Twice
  unread: Still in the Mailbox
episodes:
  - file: lost-property.ink
    title: Lost Property
    budget: 300
    carry: 24
    repeats: 0
    events: {death: dying, wake: waking, orphan: orphaned}
