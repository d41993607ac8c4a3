"""How large and deep a script may be. Each is far above anything real."""

CHARACTERS = 5_000_000  # in all files together
PIECES = 500_000  # texts, names, operators and statements; The Intercept has about 4,000
JSON_CHARACTERS = 50_000_000  # of paths and constants, which the JSON repeats
FILES = 1_000
INCLUDE_DEPTH = 30
NESTING = 60  # braces, brackets and operators inside one another
BULLETS = 30  # of one choice or gather
NAME_LENGTH = 200
WHOLE_NUMBER = 2**31 - 1  # ink's own
DIAGNOSTICS = 100  # of each severity
JSON_DEPTH = 120  # bink refuses 128

# In play. These are counts and not times, so a script fails in the same place on every machine.
INSTRUCTIONS = 3_000_000  # without a line or a choice: about a second
GAME_CALLS_IN_A_LINE = 50_000
CALLS_IN_A_LINE = 100_000  # tunnels and functions inside one another
CALLS = 5_000  # the same, still open when a line is given
LONGEST_TEXT = 4_000_000
LONGEST_LINE = 200_000
