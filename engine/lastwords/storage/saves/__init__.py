"""Saved games: their text, where they are kept, and opening them."""
