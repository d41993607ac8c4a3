"""One cutting of a text into parts, from the phrases' and the model's."""

from collections.abc import Sequence

from lastwords.reader.facts import Finding
from lastwords.reader.phrases.stretches import trimmed


def merged(text: str, by_rules: Sequence[Finding], by_model: Sequence[Finding]) -> list[Finding]:
    """A part that phrases have placed stays whole. What lies between those is cut as the model cut it."""
    if not by_model:
        return list(by_rules)
    pieces: list[Finding] = []
    start = 0
    for placed in (each for each in by_rules if each.placed):
        pieces += [*_cut(text, start, placed.start, by_model), placed]
        start = placed.end
    pieces += _cut(text, start, len(text), by_model)
    unplaced = [each for each in by_rules if not each.placed and not _was_sorted_out(each, by_model)]
    return joined(pieces, [*by_model, *unplaced])


def joined(pieces: Sequence[Finding], others: Sequence[Finding]) -> list[Finding]:
    """The same pieces, each with what was found in the others that overlap it most."""
    result = list(pieces)
    for found in others if result else ():
        number = max(range(len(result)), key=lambda number: _overlap(result[number], found))
        result[number] = _added(result[number], found)
    return result


def _was_sorted_out(found: Finding, by_model: Sequence[Finding]) -> bool:
    """A run of words is no heap if the model has found facts in it."""
    return found.doubt == "heap" and any(each.placed and _overlap(each, found) > 0 for each in by_model)


def _cut(text: str, start: int, end: int, by_model: Sequence[Finding]) -> list[Finding]:
    spans = (
        trimmed(text, max(start, each.start), min(end, each.end))
        for each in by_model
        if each.start < end and each.end > start
    )
    return [
        Finding(first, last, {})
        for first, last in spans
        if any(map(str.isalnum, text[first:last])) or (first < last and not start)
    ]


def _overlap(one: Finding, other: Finding) -> int:
    return min(one.end, other.end) - max(one.start, other.start)


def _added(piece: Finding, found: Finding) -> Finding:
    return piece._replace(
        stated=piece.stated | found.stated,
        traits=piece.traits + found.traits,
        doubt=piece.doubt or found.doubt,
        near=piece.near + found.near,
        words=() if found.placed else piece.words,
    )
