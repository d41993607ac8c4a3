"""`lastwords tune`: what a budget and an allowance do to a story, measured by playing it."""
