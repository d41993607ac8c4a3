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
JSON_DEPTH = 120  # bink refuses 128, and hooks add a level or two
