"""What a text states, and what answers a question: by phrases, and by a model where there is one."""

from lastwords.reader.book import FactBook
from lastwords.reader.facts import Fact, Found, Part, Said, known
from lastwords.reader.reader import Reader

__all__ = ["Fact", "FactBook", "Found", "Part", "Reader", "Said", "known"]
