"""How notes are read: one reader for each format's rules."""

from collections.abc import Mapping

from lastwords.reader.facts import FactBook, Found, Part
from lastwords.reader.phrases.language import language_for
from lastwords.reader.reader import Character, Reader, SentenceReader

__all__ = ["Character", "FactBook", "Found", "Part", "Reader", "reader_for"]


def reader_for(format: int, language: str = "en", own: Mapping[str, object] | None = None) -> Reader:
    """`own` is a pack's story/language.toml. Format 1 is always read as English."""
    return Reader() if format == 1 else SentenceReader(language_for(language, own))
