"""`lastwords compare`: a conversation of the user's own, put through the game's window."""
