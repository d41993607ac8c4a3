"""A pack, played: commands in, events out. Joins ink to the context window, and touches no disk."""
