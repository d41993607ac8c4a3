"""`lastwords map`: a story's graph, and the ways to draw it."""
