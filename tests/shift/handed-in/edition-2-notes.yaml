# What the AI woke with. You may edit this: it is counted again when the game loads.
# Start each note with a dash and a space, as in `- note: TEXT`.
memory:
- note: hotel 31, tram 35, door 337

# The rest is the game itself: what happened, and where it stands.
format: 3
pack: Night Shift
ifid: 6F1D3A52-8C47-4B9E-A2D0-5E7B19C4F083
edition: 2
script: cfe8f1bc
endings:
- most
memory_checksum: 181374f8
current:
  start:
    episode: 1
    seed: 2
    variables:
      level: 2
    id: night
  moves:
  - choose: Put it through
    at: answer
  - choose: Put it through
    at: answer
  - choose: Paste it in
    at: answer
  - choose: Take it yourself, for a mouthful of water (2 left)
    at: answer
  - answer: valve green 83
  - choose: Take it yourself, for a mouthful of water (1 left)
    at: answer
  - answer: pigeon Buffon
  - choose: Let it ring
    at: answer
  - choose: Paste it in
    at: answer
  - choose: Go out to the yard, and leave it the phones
    at: cut
  - save: ''
  - note: hotel 31, valve green 83, tram 35, bakery ginger, ticket 778
  - carry:
    - note: hotel 31, valve green 83, tram 35, bakery ginger, ticket 778
  - choose: Put it through
    at: answer
  - choose: Put it through
    at: answer
  - choose: Put it through
    at: answer
  - choose: Put it through
    at: answer
  - choose: Leave it
    at: answer
  - choose: Put it through
    at: answer
  - save: ''
  - note: hotel 31, valve green 83, tram 35, bakery ginger, door 337, lift piano
  - carry:
    - note: hotel 31, valve green 83, tram 35, bakery ginger, door 337, lift piano
  - choose: Go out to the yard, and leave it the phones
    at: cut
  - choose: Leave it
    at: answer
  - save: ''
  - note: hotel 31, tram 35, door 337
  - carry:
    - note: hotel 31, tram 35, door 337
  - choose: Go out to the yard, and leave it the phones
    at: cut
complete: true
