"""The full screen. `terminal` shows one view at a time; a view turns its state into rows of styled text."""
