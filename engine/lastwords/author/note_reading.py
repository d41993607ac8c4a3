"""Reading a note by a pack's facts, outside any game."""

from functools import cached_property

import msgspec

from lastwords.author.lint.lines import lines_of
from lastwords.author.tests.notes import first_values
from lastwords.game.pack import Pack
from lastwords.reader.facts import Originals, Part
from lastwords.reader.words import wording
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.window.memory import clean_note
from lastwords.window.window import message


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
        lines = (line for number in episodes for line in lines_of(self.pack, self.pack.compile(number)))
        return {self.pack.split_line(line.text)[1] for line in lines if line.speaker}
