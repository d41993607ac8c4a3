"""The state of a story by name, so that it can be saved and taken up again after the script is edited."""
