"""A reader for those who have no pack: `compare`, the lessons."""

from lastwords.reader import Reader


def reader_here(language: str = "en") -> Reader:
    return Reader(language)
