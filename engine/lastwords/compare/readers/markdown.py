"""Markdown in which each speaker has a line alone: a heading, or in bold. Replies have headings too."""

import re
from bisect import bisect
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from lastwords.compare.readers import plain
from lastwords.compare.readers.format import Cast, Text
from lastwords.compare.readers.records import Document
from lastwords.compare.transcript import Transcript
from lastwords.window.window import Role

_LINE = re.compile(
    r"^(?:(#{1,6}) +(.{1,100})|(?:> ?)?(_?\*\*|__)(.{1,100}?)(?:\*\*_?|__)(?: *[(\[].{1,40}[)\]])?[:：]? *)$",
    re.MULTILINE,
)
_NAME = re.compile(
    r"[\W\d_]*+([^\W\d_][\w\u0300-\u036f .'’-]*?)(?: said| says)?(?: #?\d+)?[\s*_:：]*(?:(?:[(\[·|—–]|- ).*)?"
)
_RULE = re.compile(r"(?:\n\s*+(?:---+|\*\*\*+|___+))+$")
_SIDES = {"user", "assistant"}


class _Heading(NamedTuple):
    style: str
    name: str
    start: int
    end: int

    @property
    def key(self) -> str:
        return plain.key_of(self.name)


def _read(document: Document, transcript: Transcript, chosen: Cast) -> bool:
    text = document.text
    headings = _headings(text, transcript)
    styles = [[each for each in headings if each.style == style] for style in {h.style: 0 for h in headings}]
    casts = [(group, _known(group, chosen)) for group in (*styles, headings)]
    paired = [(group, cast) for group, cast in casts if set(cast.values()) >= _SIDES]
    guessed = [] if paired else [(group, cast) for group in styles if (cast := _guessed(group, chosen))]
    if not (paired or guessed):
        return False
    group, cast = max(paired or guessed, key=lambda found: _exchanges(*found))
    turns = [each for each in group if each.key in cast]
    if plain.has_own_speakers(
        text, transcript, turns[0].start, len(turns) if paired else 0, bold=turns[0].style == "**"
    ):
        return False
    for turn, end in zip(turns, [*(each.start for each in turns[1:]), len(text)], strict=True):
        said = text[turn.end : end].strip()
        transcript.add(cast[turn.key], (said[:-80] + _RULE.sub("", said[-80:])).strip(), turn.name)
    transcript.maker = plain.maker_of(cast)
    if title := re.match(r"\s*# (.+)", text[: turns[0].start]):
        transcript.title = title[1].strip()
    plain.tell_of_preamble(text[: turns[0].start], transcript)
    if guessed:
        plain.tell_of_guesses([f"{each.name} as {cast[each.key]}" for each in turns], transcript)
    return True


def _headings(text: str, transcript: Transcript) -> list[_Heading]:
    if "#" not in text and "**" not in text and "__" not in text:
        return []
    edges = plain.code_edges(text)
    headings = []
    for count, line in enumerate(_LINE.finditer(text)):
        transcript.check_size(count)
        if not bisect(edges, line.start()) % 2 and (name := _NAME.fullmatch(line[2] or line[4])):
            headings.append(_Heading(line[1] or line[3], name[1].replace("\u00a0", " "), *line.span()))
    return headings


def _known(group: list[_Heading], chosen: Cast) -> dict[str, Role]:
    """A heading such as "Answer" is a speaker only where no surer name has that role."""
    keys = list(dict.fromkeys(each.key for each in group))
    cast: dict[str, Role | None] = {key: role for key in keys if (role := plain.sure_role(key))}
    for key in keys:
        role = plain.KNOWN.get(key)
        if role in _SIDES and role not in cast.values():
            cast[key] = role
    cast |= {plain.key_of(name): role for name, role in chosen.items() if plain.key_of(name) in keys}
    return {key: role for key, role in cast.items() if role}


def _guessed(group: list[_Heading], chosen: Cast) -> dict[str, Role]:
    """Two names that take turns, under most of the headings of their kind."""
    common = Counter(each.key for each in group).most_common(2)
    known = {
        key: role for key, role in _known(group, chosen).items() if key in dict(common) and role in _SIDES
    }
    if len(common) < 2 or sum(dict(common).values()) < max(2 if known else 3, 0.7 * len(group)):
        return {}
    free: list[Role] = [role for role in ("user", "assistant") if role not in known.values()]
    others = [key for key in dict(common) if key not in known]
    others.sort(key=[each.key for each in group].index)
    return known | dict(zip(others, free, strict=False))


def _exchanges(group: list[_Heading], cast: dict[str, Role]) -> tuple[bool, int]:
    """Of rival styles, the one in which the two sides change most often."""
    turns = [each for each in group if each.key in cast]
    is_one_style = len({each.style for each in turns}) == 1
    return is_one_style, sum(cast[one.key] != cast[other.key] for one, other in pairwise(turns))


FORMAT = Text("Markdown export", _read)
