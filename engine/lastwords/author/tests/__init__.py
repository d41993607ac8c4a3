"""`lastwords test`: the routes and the lists of notes in a pack's tests/ folder."""
