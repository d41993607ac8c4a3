"""Where a story names a file. `old` and `new` are its names from `top`, which is its folder of the pack."""

import re
from urllib.parse import unquote

from lastwords.errors import LastWordsError

_KEYS_OF_FILES = "file|attach|poem|image|audio|audioloop|cover|map|font|speech_font"
_NAMES_A_FILE = rf"(?i:\b(?:{_KEYS_OF_FILES})\s*:|^[ \t]*INCLUDE)[ \t]*[\"']?"
_URL = re.compile(r"""url\(\s*(?:"([^"]*)"|'([^']*)'|([^\s)]*))\s*\)""", re.IGNORECASE)
_FIT_FOR_A_SCRIPT = re.compile(r"\w[\w ./'’()-]*")
_AFTER_A_NAME = r"""(?=[ \t]*(?:$|["',|}#]|//|->))"""


def check_name(path: str) -> None:
    """A sign such as # or a comma would end the name where a script or story.yaml gives it."""
    name = path.partition("/")[2]
    if not _FIT_FOR_A_SCRIPT.fullmatch(name):
        raise LastWordsError(
            f"{name[:80]}: begin the name with a letter or a figure, and use no signs but - _ . ' ( and )."
        )


def renamed_in_script(text: str, top: str, old: str, new: str) -> str:
    """In a tag, an INCLUDE, a variable's value or a key of story.yaml."""
    before = f'((?:{_NAMES_A_FILE}|[=(,][ \t]*"){_way_to(top)})'
    mention = re.compile(f"{before}{re.escape(old)}{_AFTER_A_NAME}", re.MULTILINE)
    return mention.sub(lambda found: found[1] + new, text)


def renamed_in_stylesheet(text: str, top: str, old: str, new: str) -> str:
    address = re.compile(f"({_way_to(top)}){re.escape(old)}([?#].*)?")

    def followed(url: re.Match[str]) -> str:
        found = address.fullmatch(unquote(url[1] or url[2] or url[3] or ""))
        return f'url("{found[1]}{new}")' if found else url[0]

    return _URL.sub(followed, text)


def _way_to(top: str) -> str:
    return rf"(?:\./|(?:\.\./)?{top}/)?"
