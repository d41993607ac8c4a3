"""Turning what people really save, type and paste into text that is only text."""

import re
import unicodedata
from typing import Literal

from lastwords.errors import LastWordsError

_HEAP = re.compile(r"([^\w\x00-\x7f]{200})")
_CONTROLS = re.compile(
    "[\ud800-\udbff][\udc00-\udfff]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def decode(data: bytes, name: str) -> str:
    """A file as people save it, read like a clean one."""
    return tidy(decode_exactly(data, name))


def decode_exactly(data: bytes, name: str) -> str:
    """Its accents and line ends are left as they were written."""
    try:
        return data.decode(encoding_of(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise LastWordsError(
            f"{name}:{line}: byte {error.start} is not text. Save the file as UTF-8."
        ) from None


def encoding_of(data: bytes) -> str:
    """A name that Python knows. Any but "ascii" and those that start with "utf" is a guess."""
    import chardet  # slow to import, and `--help` reads no file

    found = chardet.detect(
        data, encoding_era=chardet.EncodingEra.MODERN_WEB, max_bytes=len(data) + 1, compat_names=False
    )
    return found["encoding"] or "utf-8"


def tidy(text: str) -> str:
    """Composed accents and `\\n` line ends."""
    return normalized(text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text, "NFC")


def normalized(text: str, form: Literal["NFC", "NFKD"]) -> str:
    """Unicode's own method takes quadratic time on a heap of accents, so a heap is done in stretches."""
    return (
        text if text.isascii() else "".join(unicodedata.normalize(form, part) for part in _HEAP.split(text))
    )


def printable(text: str) -> str:
    """Replace what a terminal would obey with a visible sign. Line feeds and tabs stay."""
    return text if text.isprintable() else _CONTROLS.sub(_picture_of, text)


def plural(count: int, noun: str, nouns: str = "") -> str:
    """`nouns` is for a plural that is not made with an s."""
    return f"{count:,} {noun if count == 1 else nouns or f'{noun}s'}"


def _picture_of(match: re.Match[str]) -> str:
    if len(match.group()) == 2:  # Windows' console sends an emoji in two halves
        return match.group().encode("utf-16", "surrogatepass").decode("utf-16")
    code = ord(match.group())
    return chr(0x2400 + code) if code < 0x20 else "\ufffd"
