"""Lessons for a room, and tools for seeing tokens, on the game's own window."""
