"""The mailbox as files, which the game shares with its watchers."""
