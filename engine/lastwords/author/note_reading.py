"""Reading a note by a pack's facts, outside any game."""

import re
from functools import cached_property

import msgspec

from lastwords.author.tests.notes import first_values
from lastwords.game.pack import Pack
from lastwords.reader.facts import Originals, Part
from lastwords.reader.words import wording
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import clean_note
from lastwords.window.window import message

_LINE_START = re.compile(r"^[\s*+-]*(?:\(\w+\)\s*)?(?:\{[^{}:]*\}\s*)*")
_UNSPOKEN = re.compile(r"\[[^\]]*\]|\s*(?:#|->|//).*")


class Reading(msgspec.Struct, frozen=True):
    note: str
    tokens: int
    cost: int
    """What carrying it costs: its tokens, and the frame of a message."""
    knows: list[str]
    misremembers: list[str]
    paraphrases: list[str]
    traits: list[str]
    unplaced: list[str]
    parts: tuple[Part, ...]


class NoteReader:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.tokenizer = load_tokenizer(pack.spec.tokenizer)
        self.book = pack.fact_book(first_values(pack))

    def read(self, note: str) -> Reading:
        text = clean_note(note)
        originals = self._originals_in(text)
        beliefs, parts = self.book.read([text], originals), self.book.parts(text, originals)
        return Reading(
            note.encode(errors="replace").decode(),
            tokens=self.tokenizer.count(text),
            cost=message(self.tokenizer, "system", text).cost,
            knows=[name for name, right in beliefs.items() if right],
            misremembers=[name for name, right in beliefs.items() if not right],
            paraphrases=list(dict.fromkeys(name for part in parts for name in part.paraphrases)),
            traits=list(dict.fromkeys(name for part in parts for name in part.traits)),
            unplaced=[part.text for part in parts if not part.placed],
            parts=parts,
        )

    def _originals_in(self, text: str) -> Originals:
        """For each verbatim fact, the spoken lines of the scripts that state it and that the text quotes."""
        names = [
            name for name, right in self.book.statements(text) if right and self.book.facts[name].verbatim
        ]
        lines = [line for line in self._spoken if wording(line) in wording(text)] if names else []
        return {
            name: tuple(line for line in lines if (name, True) in self.book.statements(line))
            for name in names
        }

    @cached_property
    def _spoken(self) -> set[str]:
        episodes = range(1, len(self.pack.spec.episodes) + 1)
        sources = {text for number in episodes for text in self.pack.compile(number).sources.values()}
        written = (
            _UNSPOKEN.sub("", _LINE_START.sub("", line)).strip()
            for text in sources
            for line in text.splitlines()
        )
        return {said for speaker, said in map(self.pack.split_line, written) if speaker}
