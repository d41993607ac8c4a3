"""The one kind of failure that is the user's to fix."""


class LastWordsError(Exception):
    """Bad input. The message names the cause and the fix, and is shown without a traceback."""
