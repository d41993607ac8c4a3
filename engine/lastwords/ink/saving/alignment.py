"""Lining up the outline that a save holds with that of the script as it is now."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from lastwords.ink.saving.outline import PROSE, VARYING_PROSE, Name, Outline

Key = TypeVar("Key", str, int)

_RENAMED = 0.5  # how alike two sections must be
_REWORDED = 0.5  # two lines in the same place
_REWORDED_AND_MOVED = 0.75

_WORD = re.compile(r"\b(?!END\b|DONE\b)\w+")


class Alignment:
    """`sections` are the old outline's, as text. `section_names` has those that it leaves out too."""

    def __init__(self, sections: Mapping[str, str], section_names: str, outline: Outline) -> None:
        self._outline = outline
        self._sections = {name: name for name in sections if outline.has(name)}
        self._same = {name for name in self._sections if sections[name] == outline.section(name).text}
        self._lines: dict[Name, Name] = {}
        changed = {name: text.split("\n") for name, text in sections.items() if name not in self._same}
        if not changed:
            return
        known = {*section_names.split(), *sections}
        added = [name for name in outline.section_names.split() if name not in known]
        self._follow_renames(changed, added)
        for name, lines in changed.items():
            if (new := self._sections.get(name)) is not None:
                pairs = _paired(lines, outline.section(new).lines)
                self._lines |= {Name(name, before): Name(new, after) for before, after in pairs.items()}
        self._follow_moves(changed, [*added, *filter(outline.has, changed)])

    def section(self, old: str) -> str | None:
        """What the section is called now, if it is still there."""
        return self._sections.get(old)

    def place(self, old: Name) -> Name | None:
        if old.section in self._same:
            return old
        line = self._lines.get(Name(old.section, old.line))
        return line and old._replace(section=line.section, line=line.line)

    def _follow_renames(self, changed: dict[str, list[str]], added: list[str]) -> None:
        scores = []
        for old in changed.keys() - self._sections.keys():
            for new in added:
                words = (
                    _WORD.findall(" ".join(each)) for each in (changed[old], self._outline.section(new).lines)
                )
                score = _likeness(*words)
                if old.partition(".")[2] == new.partition(".")[2] != "":  # a stitch, in a renamed knot
                    score += _RENAMED / 2
                if score >= _RENAMED:
                    scores.append((score, old, new))
        self._sections |= _best_pairs(scores)

    def _follow_moves(self, changed: dict[str, list[str]], sections: list[str]) -> None:
        """Lines that are now in another section, as when a knot is split in two."""
        taken = set(self._lines.values())
        old = [Name(name, line) for name, lines in changed.items() for line in range(1, len(lines))]
        new = [
            Name(name, line) for name in sections for line in range(1, len(self._outline.section(name).lines))
        ]
        old, new = (
            [each for each in old if each not in self._lines],
            [each for each in new if each not in taken],
        )
        old_texts = [changed[each.section][each.line] for each in old]
        new_texts = [self._outline.section(each.section).lines[each.line] for each in new]
        for before, after, size in _runs_in_common(old_texts, new_texts):
            if size > 1:  # one line alone may be the same by chance
                self._lines |= zip(old[before : before + size], new[after : after + size], strict=True)


def _paired(old: list[str], new: list[str]) -> dict[int, int]:
    """The number that each old line has now: those that stayed, then those moved, then those reworded."""
    pairs: dict[int, int] = {}

    def unpaired(olds: Iterable[int], news: Iterable[int]) -> tuple[list[int], list[int]]:
        taken = set(pairs.values())
        return [each for each in olds if each not in pairs], [each for each in news if each not in taken]

    gaps = []
    old_end = new_end = 0
    for before, after, size in _runs_in_common(old, new):
        gaps.append((range(old_end, before), range(new_end, after)))
        old_end, new_end = before + size, after + size
        pairs |= zip(range(before, old_end), range(after, new_end), strict=True)
    while True:
        olds, news = unpaired(range(len(old)), range(len(new)))
        *runs, _ = _runs_in_common([old[each] for each in olds], [new[each] for each in news])
        if not runs:
            break
        for before, after, size in runs:
            pairs |= zip(olds[before : before + size], news[after : after + size], strict=True)
    for gap in gaps:
        pairs |= _alike(old, new, *unpaired(*gap), _REWORDED)
    pairs |= _alike(old, new, *unpaired(range(len(old)), range(len(new))), _REWORDED_AND_MOVED)
    for gap in gaps:
        pairs |= _in_the_same_place(old, new, *unpaired(*gap))
    return pairs


def _alike(old: list[str], new: list[str], olds: list[int], news: list[int], least: float) -> dict[int, int]:
    scores = [
        (_likeness(old[before], new[after]), before, after)
        for before in olds
        for after in news
        if old[before][:1] == new[after][:1] and old[before][:1] not in (PROSE, VARYING_PROSE)
    ]
    return _best_pairs(each for each in scores if each[0] >= least)


def _in_the_same_place(old: list[str], new: list[str], olds: list[int], news: list[int]) -> dict[int, int]:
    """A choice in wholly new words is the old one only if no choice has been added or removed beside it."""
    pairs: dict[int, int] = {}
    for kind in {old[each][:1] for each in olds}:
        before, after = (
            [each for each in olds if old[each][:1] == kind],
            [each for each in news if new[each][:1] == kind],
        )
        if len(before) == len(after) or kind in (PROSE, VARYING_PROSE):
            pairs |= zip(before, after, strict=False)
    return pairs


def _best_pairs(scores: Iterable[tuple[float, Key, Key]]) -> dict[Key, Key]:
    pairs: dict[Key, Key] = {}
    for _, old, new in sorted(scores, key=lambda each: (-each[0], each[1], each[2])):
        if old not in pairs and new not in pairs.values():
            pairs[old] = new
    return pairs


def _runs_in_common(old: list[str], new: list[str]) -> Sequence[tuple[int, int, int]]:
    """Where each starts in both, and its length. The last is empty, and stands at both ends."""
    return SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()


def _likeness(old: Sequence[str], new: Sequence[str]) -> float:
    return SequenceMatcher(None, old, new, autojunk=False).ratio()
