"""What the full screen, the slides and live play all draw with."""
