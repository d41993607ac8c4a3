title: The Bell Tower
tagline: Three windows that share two files and nothing else.
system: You are fixing the program that rings a town hall clock.
facts:
  quiet: The bell must be silent after 22:00.
endings:
  rung: On the Hour
  midnight: Twelve Strokes at Midnight
  unproven: It Says It Works
  undone: Fixed Again
episodes:
  - file: bell-tower.ink
    title: The Bell Tower
    budget: 480
    carry: 0
    repeats: 0
    events: {wake: next_day}
    clipboard:
      features:
        - {id: count, title: Strike the right number, check: test_count ok, files: [strike.py]}
        - {id: night, title: Keep quiet at night, check: test_night ok, files: [hours.py]}
      roles:
        planner: You order the work, and write no code.
        generator: You write the code, one feature at a time.
        evaluator: You pass a feature only when you have seen its test pass.
