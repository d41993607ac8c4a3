# What the AI woke with. You may edit this: it is counted again when the game loads.
# Start each note with a dash and a space, as in `- note: TEXT`.
memory: []

# The rest is the game itself, which is replayed from its moves.
format: 2
pack: Night Shift
ifid: 6F1D3A52-8C47-4B9E-A2D0-5E7B19C4F083
script: 35dee477
endings: []
current:
  start:
    episode: 1
    seed: 12
    variables:
      level: 2
    id: night
  moves:
  - choose: Paste it in
    at: answer
    after: '4ff3282d'
  - choose: Paste it in
    at: answer
    after: '2d62dbf2'
  - save: ''
  - carry: []
complete: true
