"""Cutting a text, as it was written, into the parts that a player is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lastwords.reader.facts import Doubt
from lastwords.reader.phrases.clause import Clause
from lastwords.reader.phrases.clauses import Passage, passage
from lastwords.reader.phrases.language import Language
from lastwords.reader.words import wording

Span = tuple[int, int, object]
"""The first and last word of something found, and the thing."""


@dataclass(slots=True)
class Stretch:
    clauses: list[Clause]
    holds: list[object] = field(default_factory=list)
    start: int = 0
    end: int = 0

    @property
    def doubt(self) -> Doubt:
        return next((each.mood for each in self.clauses if each.mood != "told"), "")


def stretches(text: str, read: Passage, spans: Sequence[Span]) -> list[Stretch]:
    """Clauses that state one thing between them stay together, as do those of a sentence that state none."""
    words, clauses = read
    if not clauses:
        return [Stretch([], [], len(text) - len(text.lstrip()), len(text.rstrip()))] if text.strip() else []
    starting: dict[int, list[Span]] = {}
    for span in spans:
        starting.setdefault(words[span[0]].clause, []).append(span)
    result: list[Stretch] = []
    reach = -1
    for number, clause in enumerate(clauses):
        here = starting.get(number, [])
        if not result or (number > reach and not _continues(result[-1], clause, bool(here))):
            result.append(Stretch([]))
        result[-1].clauses.append(clause)
        result[-1].holds += [thing for *_, thing in here]
        reach = max([reach, *(words[last].clause for _, last, _ in here)])
    cuts = [0, *(_cut_before(text, each.clauses[0].words[0].start) for each in result[1:]), len(text)]
    for stretch, start, end in zip(result, cuts, cuts[1:], strict=False):
        stretch.start, stretch.end = trimmed(text, start, end)
    return [each for each in result if each.start < each.end]


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    """The same places, without the spaces, bullets and commas that part a stretch from its neighbours."""
    piece = text[start:end].lstrip().lstrip(",; ").removeprefix("- ").removeprefix("* ")
    start = end - len(piece)
    piece = piece.rstrip().rstrip(",;|/ \n").removesuffix("\n-").removesuffix("\n*").removesuffix(" -")
    return start, start + len(piece)


def quoted(line: str, text: str, language: Language) -> tuple[int, int] | None:
    """The first and last word of the text's quotation of this line, if it has one."""
    if wording(line) not in wording(text):
        return None
    own, said = (" ".join(word.text for word in passage(each, language).words) for each in (line, text))
    at = f" {said} ".find(f" {own} ")
    first = said.count(" ", 0, at)
    return (first, first + own.count(" ")) if own and at >= 0 else None


def _continues(stretch: Stretch, clause: Clause, states: bool) -> bool:
    last = stretch.clauses[-1]
    if clause.words[0].start < last.words[-1].end:  # one written word, read as several
        return True
    if clause.sentence != last.sentence:
        return False
    if (clause.aside and not states) or (clause.reported and not clause.opener):
        return True
    if not stretch.holds and (not states or last.is_heading or _is_slight(stretch.clauses)):
        return True
    return (
        not states
        and clause.mood == "told"
        and (
            not clause.opener
            or last.closer == ":"
            or _lacks_subject(clause)
            or _is_slight([clause], after=True)
        )
    )


def _lacks_subject(clause: Clause) -> bool:
    """It has no subject of its own: "Pim (Tanneries) won't leave her gran", "a ticket, for Dad"."""
    opening = clause.words[0].lists
    says_its_own = any(word.role == "plain" or "persons" in word.lists for word in clause.words)
    return clause.opener in (",", ")") and (
        bool(opening & {"modals", "copulas"}) or ("prepositions" in opening and not says_its_own)
    )


def _is_slight(clauses: list[Clause], *, after: bool = False) -> bool:
    """Too little to show alone: "and", "not 12", "OK"."""
    words = [word for clause in clauses[:3] for word in clause.words[:8] if word.has_meaning]
    if any(clause.has("persons") for clause in clauses[:3]):
        return False
    return not any(word.role == "noun" and not (after and word.denied) for word in words) and len(words) < 2


def _cut_before(text: str, start: int) -> int:
    """An opening quotation mark or the dashes of a flag go with the word that follows."""
    while (
        start
        and text[start - 1] in "\"'“‘„«([-*#¿¡"
        and not text[start - 2 : start - 1].isalnum()
        and text[start - 2 : start - 1] not in ".!?"
    ):
        start -= 1
    return start
