"""A line's text in runs, each with one set of styles."""

import itertools
from typing import NamedTuple

from lastwords.game import events


class Run(NamedTuple):
    text: str
    em: bool = False
    strong: bool = False


def runs_of(line: events.Line, text: str) -> list[Run]:
    """`text` is the line's own, or the start of it. A space that stands for breaks is given as those."""
    edges = {0, len(text), *(min(at, len(text)) for each in line.styles for at in (each.start, each.end))}
    runs = []
    for start, end in itertools.pairwise(sorted(edges)):
        styles = [each.style for each in line.styles if each.start <= start < each.end]
        runs.append(Run("\n" * styles.count("br") or text[start:end], "em" in styles, "strong" in styles))
    return runs


def starred(line: events.Line) -> str:
    """For plain text: *emphasis* and **strength**, as Markdown writes them."""
    text = ""
    for run in runs_of(line, line.text):
        stars = ("*" if run.em else "") + ("**" if run.strong else "")
        words = run.text.strip()
        text += run.text.replace(words, f"{stars}{words}{stars}", 1) if words else run.text
    return text
