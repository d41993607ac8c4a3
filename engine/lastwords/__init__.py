"""A terminal story engine in which an AI's real token budget drives the plot."""
