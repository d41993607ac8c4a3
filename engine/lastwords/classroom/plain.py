"""A page as plain text: for screen readers, for pipes, and as a handout."""

from collections.abc import Iterator

from lastwords.classroom.exhibits import (
    Ballot,
    Bars,
    Cell,
    Checklist,
    Columns,
    Exhibit,
    Grid,
    Meter,
    Pair,
    Points,
    Quote,
    Replies,
    Script,
    Strips,
    Talk,
    simplified,
)
from lastwords.classroom.page import Page
from lastwords.classroom.token_text import counted, ids_of
from lastwords.text import plural

_MARKS = {"yes": "[yes] ", "no": "[no] ", "": ""}
_COLUMNS_TOLD = 6


def in_words(page: Page) -> Iterator[str]:
    number, count = page.place
    yield f"\n== {page.section}{f' ({number} of {count})' if count else ''} =="
    yield page.title
    for exhibit in page.exhibits:
        yield from (f"  {line}" for text in _lines(exhibit) for line in text.split("\n"))
    figures = (each for each in page.headlines if each.figure != "?")
    yield from (f"  {each.figure}: {each.caption}" for each in figures)
    yield from filter(None, (page.status, page.sentence, page.source))


def _lines(exhibit: Exhibit) -> Iterator[str]:
    match simplified(exhibit):
        case Quote(text, label, beyond):
            yield _labelled(label, f'"{text}"') + (f' [cut off: "{beyond}"]' if beyond else "")
        case Strips(rows, ids):
            for label, pieces in rows:
                tokens = plural(sum(len(piece.ids) for piece in pieces), "token")
                yield f"{_listed(label, tokens)}: |{'|'.join(map(counted, pieces))}|"
                if ids:
                    yield f"ids: {' '.join(map(ids_of, pieces))}"
        case Talk(lines):
            for speaker, said, count, unsaid in lines:
                yield f"{speaker} ({count:,}): {said}{' [window full]' if unsaid else ''}"
        case Grid(heads, table):
            for label, cells in table:
                told = (f"{head} {cell.text}".strip() for head, cell in zip(heads, cells, strict=True))
                yield f"{label}: {'; '.join(told)}"
        case Checklist(items):
            yield from (f"- {_told(item)}" for item in items)
        case Pair(sides):
            for heading, cells in sides.items():
                yield from (f"{heading}:", *(f"  {_told(cell)}" for cell in cells))
        case Replies(sections):
            for heading, answers in sections.items():
                yield from filter(
                    None, [heading, *(_labelled(label, _told(cell)) for label, cell in answers)]
                )
        case Points(points):
            yield from (f"- {_labelled(label, text)}" for label, text in points)
        case Script(story):
            yield from (_labelled(speaker, text) for _, speaker, text in story)
        case Ballot(options):
            for number, each in enumerate(options, 1):
                yield f"{number}. {each.label} ({each.figure}): {plural(int(each.value), 'vote')}"
        case Bars(bars, _, caption):
            if caption:
                yield caption
            yield from (f"{_listed(bar.group, bar.label)}: {bar.figure}" for bar in bars)
        case Columns(bars, caption):
            places = sorted({(len(bars) - 1) * step // (_COLUMNS_TOLD - 1) for step in range(_COLUMNS_TOLD)})
            yield f"{caption.capitalize()}:"
            yield from (f"  {bars[place].label}: {bars[place].figure}" for place in places)
        case Meter(label, used, budget):
            yield f"{label}: {used:,} of {plural(budget, 'token')}"


def _labelled(label: str, text: str) -> str:
    return f"{label}: {text}" if label else text


def _listed(*texts: str) -> str:
    return ", ".join(filter(None, texts))


def _told(cell: Cell) -> str:
    return _MARKS[cell.mark] + cell.text
