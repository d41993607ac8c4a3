"""What can be told about a pack without playing it."""
