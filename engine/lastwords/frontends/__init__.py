"""The front ends: the full screen, plain text, JSON and the web page."""
