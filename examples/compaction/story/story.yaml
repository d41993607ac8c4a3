title: The Seating Plan
tagline: Four ways to make room, and what each one throws out.
system: You help a caterer get through a wedding. Be brief.
facts:
  allergy: No sesame at table 12.
  meals: There are 143 meals.
endings:
  served: Dinner Is Served
  recount: Counting Chairs
  sesame: Table Twelve
  jammed: No Room to Make Room
  full: Out of Room
episodes:
  - file: seating-plan.ink
    title: The Seating Plan
    budget: 470
    carry: 0
    repeats: 0
    events: {jam: stuck, wake: blank}
