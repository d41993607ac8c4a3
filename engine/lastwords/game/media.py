"""Tags for pictures, sounds, classes and a clear screen, as Inky's web template spells them."""

import itertools
import re
from collections.abc import Sequence

from lastwords.game.events import Clear, Picture, Sound
from lastwords.text import printable

MEDIA_TAGS = ("image", "alt", "audio", "audioloop", "class", "clear")
SILENCE = ("", "stop")  # as the file of `# audioloop:`

_CLASS = re.compile(r"[\w-]+")

Tags = Sequence[tuple[str, str]]


def media_of(tags: Tags) -> list[Clear | Picture | Sound]:
    """What comes before the line. The first `alt` goes with the first `image`, and so on."""
    media: list[Clear | Picture | Sound] = [Clear()] if _values(tags, "clear") else []
    alts = itertools.chain(_values(tags, "alt"), itertools.repeat(""))
    pictures = zip(_values(tags, "image"), alts, strict=False)
    media += [Picture(file, alt, classes_of(tags)) for file, alt in pictures if file]
    media += [Sound(file) for file in _values(tags, "audio") if file]
    media += [
        Sound("" if file.lower() in SILENCE else file, loop=True) for file in _values(tags, "audioloop")
    ]
    return media


def classes_of(tags: Tags) -> tuple[str, ...]:
    return tuple(name for value in _values(tags, "class") for name in _CLASS.findall(value))


def _values(tags: Tags, wanted: str) -> list[str]:
    return [printable(value) for name, value in tags if name == wanted]
