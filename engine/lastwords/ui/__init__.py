"""The three front ends: full screen, plain and JSON."""
