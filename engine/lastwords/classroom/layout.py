"""A page on a screen of any size: the largest figures and the thickest bars that leave room for the rest."""

from collections.abc import Sequence

from rich.cells import cell_len

from lastwords.classroom import digits
from lastwords.classroom.drawing import draw, shortened
from lastwords.classroom.exhibits import Exhibit
from lastwords.classroom.page import Headline, Page
from lastwords.tui.rows import (
    Row,
    Span,
    centred,
    crop,
    filled,
    fit,
    gap,
    paragraph,
    restyled,
    spread,
    stacked,
    width_of,
    wrap,
)

_WIDEST_PROSE = 84
_WIDEST_EXHIBIT = 108
_LEAST_CAPTION = 14
_WIDEST_GAP = 20
_BESIDE_EXHIBITS = 12


def lay_out(page: Page, width: int, height: int, *, half_blocks: bool) -> list[Row]:
    """Exactly `height` rows, none wider than `width`."""
    margin = 1 if height >= 20 else 0
    top = [_header(page, width), *filled([], margin)]
    title = _prose("amber strong" if page.is_question else "user strong", page.title, width)[:3]
    padding: list[Row] = [[]] if height >= 30 else []
    top += [restyled(fit(row, width), "selected") for row in [*padding, *title, *padding]]
    bottom = _prose("danger", page.status, width)[:4] + _prose("user", page.sentence, width)[: height // 3]
    bottom += _prose("quiet", page.source, width)[:2]
    room = height - len(top) - len(bottom) - margin * (3 if bottom else 2)
    body = _body(page, width, max(room, 0), half_blocks)
    above = max(room - len(body), 0) // 2 + margin
    middle = filled([*filled([], above), *body], height - len(top) - len(bottom) - margin)
    return [crop(row, width) for row in filled([*top, *middle, *bottom], height)]


def _header(page: Page, width: int) -> Row:
    number, count = page.place
    place = [Span("carried", page.corner), gap(3)] if page.corner else []
    place += [Span("quiet", f"{number} of {count}")] if count else []
    return spread([Span("amber", page.section)], place, width)


def _prose(style: str, text: str, width: int) -> list[Row]:
    """Centred, in lines of even length."""
    if not text:
        return []
    rows = paragraph(style, text, most := min(width, _WIDEST_PROSE))
    for narrower in range(max(cell_len(text) // len(rows), 2), most, 2):
        if len(even := paragraph(style, text, narrower)) == len(rows):
            return [centred(row, width) for row in even]
    return [centred(row, width) for row in rows]


def _body(page: Page, width: int, height: int, half_blocks: bool) -> list[Row]:
    """A question's exhibits come before the guess; an answer's figures come before its exhibits."""
    inner = min(width - 2 if width >= 60 else width, _WIDEST_EXHIBIT)
    least = [len(draw(each, inner, 0)) for each in page.exhibits]
    gaps = len(least) + bool(page.headlines) - 1
    room = height - sum(least) - gaps
    # The exhibits get a third of what is spare, so that the figures do not squeeze them to their least.
    most = min(room, _BESIDE_EXHIBITS, max(room * 2 // 3, 6)) if least else room
    figures = _headlines(page.headlines, width, most, half_blocks)
    blocks = _exhibits(page.exhibits, least, inner, room - len(figures))
    blocks = [
        [[gap((width - max(map(width_of, block))) // 2), *row] for row in block] for block in blocks if block
    ]
    if figures:
        blocks.insert(len(blocks) if page.is_question else 0, figures)
    between = min(2, max(height - sum(map(len, blocks)), 0) // max(gaps, 1))
    return shortened(stacked(blocks, between), height)


def _exhibits(exhibits: Sequence[Exhibit], least: list[int], width: int, spare: int) -> list[list[Row]]:
    """The smallest choose first, since they have least use for what is spare."""
    blocks: dict[int, list[Row]] = {}
    for index in sorted(range(len(exhibits)), key=least.__getitem__):
        share = max(spare, 0) // (len(exhibits) - len(blocks))
        blocks[index] = draw(exhibits[index], width, least[index] + share)
        spare -= len(blocks[index]) - least[index]
    return [blocks[index] for index in range(len(exhibits))]


def _headlines(headlines: Sequence[Headline], width: int, height: int, half_blocks: bool) -> list[Row]:
    """Side by side, as large as they will all go; failing that, a plain row each."""
    for size in digits.SIZES if headlines else ():
        rows = _side_by_side(headlines, size, width, height) if half_blocks or size.scale % 2 == 0 else None
        if rows:
            return rows
    plain = (
        wrap([_figure(each, each.figure), Span("user", f" {each.caption}")], width) for each in headlines
    )
    return [centred(row, width) for rows in plain for row in rows]


def _side_by_side(
    headlines: Sequence[Headline], size: digits.Size, width: int, height: int
) -> list[Row] | None:
    drawn = [digits.enlarged(each.figure, size) for each in headlines]
    figures = [
        lines or [""] * (size.rows // 2) + [each.figure] for lines, each in zip(drawn, headlines, strict=True)
    ]
    widths = [max(_LEAST_CAPTION, *map(cell_len, lines)) for lines in figures]
    spare = (width - sum(widths)) // len(widths)
    least_gap = 4 if size.narrow else 4 * size.scale
    if not any(drawn) or spare < (least_gap if len(widths) > 1 else 0):
        return None
    widths = [each + min(spare, _WIDEST_GAP) for each in widths]
    captions = [
        paragraph("user", each.caption, room - 2)[:3] for each, room in zip(headlines, widths, strict=True)
    ]
    tall = max(map(len, captions))
    if size.rows + tall > height:
        return None
    above = size.rows + (size.scale % 2 == 0 and size.rows + tall < height)
    columns = [
        [*filled([[_figure(each, line)] for line in lines], above), *filled(caption, tall)]
        for each, lines, caption in zip(headlines, figures, captions, strict=True)
    ]
    return [
        centred(
            [
                span
                for part, room in zip(parts, widths, strict=True)
                for span in fit(centred(part, room), room)
            ],
            width,
        )
        for parts in zip(*columns, strict=True)
    ]


def _figure(headline: Headline, text: str) -> Span:
    return Span("carried strong" if headline.is_guess else "amber strong", text)
