"""Lists of notes that must teach a fact, must not, or must plant its false version."""

from lastwords.author.tests.steps import Failure, Step, assignment, quoted, steps_in
from lastwords.errors import LastWordsError, unknown_name
from lastwords.game.pack import Pack
from lastwords.ink.runtime import Runtime
from lastwords.window.memory import clean_note

BELIEFS: dict[str, tuple[bool | None, ...]] = {
    "counts": (True,),
    "misses": (None,),
    "misleads": (False,),
    "fails": (None, False),
}
"""For each step, the readings that pass it."""
_READINGS = {True: "teaches {}", None: "states nothing about {}", False: "plants the false version of {}"}
_SHOULD = {"counts": "count", "misses": "miss", "misleads": "mislead", "fails": "not count"}


def try_notes(pack: Pack, source: str) -> tuple[list[Failure], int]:
    """The failures, and how many different notes there are. Each is read alone."""
    steps, trial = steps_in(source), _Trial(pack)
    failures = []
    for step in steps:
        try:
            trial.take(step)
        except LastWordsError as error:
            failures.append(Failure(step.line, str(error)))
    count = len({step.text for step in steps if step.word in BELIEFS})
    if not (failures or count):
        failures.append(Failure(1, "this file lists no notes."))
    return failures, count


class _Trial:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._fact: str | None = None
        self._lines: tuple[str, ...] = ()
        self._variables = first_values(pack)

    def take(self, step: Step) -> None:
        pack, facts = self._pack, self._pack.facts
        if step.word == "var":
            self._variables.update([assignment(pack, step.text)])
        elif step.word == "fact":
            self._fact, self._lines = step.text.strip('"'), ()
            if self._fact not in facts:
                raise LastWordsError(unknown_name("fact", self._fact, facts))
        elif step.word not in (*BELIEFS, "line"):
            raise LastWordsError(unknown_name("step", step.word[:40], ["fact", *BELIEFS, "line", "var"]))
        elif self._fact is None:
            raise LastWordsError("say which fact this is about, with `fact ID` above it.")
        elif not step.text:
            raise LastWordsError(f"`{step.word}` needs a text after it.")
        elif self._fact in facts:
            if step.word == "line":
                self._lines += (step.text,)
            self._read(self._fact, clean_note(step.text), "counts" if step.word == "line" else step.word)

    def _read(self, fact: str, note: str, step: str) -> None:
        book = self._pack.fact_book(self._variables)
        belief = book.read([note], {fact: self._lines}).get(fact)
        if belief in BELIEFS[step]:
            return
        name = quoted(fact) if " " in fact else fact
        problem = f"{quoted(note)} should {_SHOULD[step]}, but it {_READINGS[belief].format(name)}."
        if belief is None and book.facts[fact].verbatim and not self._lines:
            problem += " The fact is verbatim, so give its `line` first."
        elif belief is None:
            parts = book.parts(note, {fact: self._lines})
            problem += next((f" {part.why}" for part in parts if part.doubt), "")
        raise LastWordsError(problem)


def first_values(pack: Pack) -> dict[str, object]:
    """The variables that the facts use, as the scripts declare them."""
    values: dict[str, object] = {}
    for number in range(1, len(pack.spec.episodes) + 1):
        if values.keys() >= set(pack.fact_variables):
            break
        values = {**Runtime(pack.script(number).compiled, {}, 0).variables(), **values}
    return values
