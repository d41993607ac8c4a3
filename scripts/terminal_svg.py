"""Drawing what a terminal showed as an SVG that needs no font, script or other file."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

CELL, ROW, BORDER = 9, 19, 14
BAND = 6
GROUND, INK = "121212", "d0d0d0"
_FONTS = "ui-monospace,SFMono-Regular,Menlo,Consolas,'DejaVu Sans Mono','Liberation Mono',monospace"

# Fonts leave gaps between these, so they are drawn: left, top, width and height in a cell, then opacity.
_SHAPES = {
    "░": (0, 0, CELL, ROW, 0.3),
    "─": (0, 9, CELL, 1, 1.0),
    "│": (4, 0, 1, ROW, 1.0),
    "▌": (0, 1, 5, ROW - 2, 1.0),
}


class Cell(NamedTuple):
    text: str
    ink: str
    ground: str
    bold: bool


Picture = tuple[tuple[Cell, ...], ...]


def picture_of(screen: Any) -> Picture:
    """From a pyte screen in 256 colours."""

    def cell(x: int, y: int) -> Cell:
        char = screen.buffer[y][x]
        if not screen.cursor.hidden and (x, y) == (screen.cursor.x, screen.cursor.y):
            return Cell(char.data, GROUND, INK, char.bold)
        return Cell(char.data, char.fg.replace("default", INK), char.bg.replace("default", GROUND), char.bold)

    return tuple(tuple(cell(x, y) for x in range(screen.columns)) for y in range(screen.lines))


def svg_of(frames: Sequence[tuple[float, Picture]], title: str) -> str:
    """Each picture shows for its number of seconds, over and over. One alone is a still."""
    width, height = len(frames[0][1][0]) * CELL + 2 * BORDER, len(frames[0][1]) * ROW + 2 * BORDER
    names: dict[str, str] = {}

    def uses(parts: Iterable[str], pitch: int) -> str:
        """One under another. Each row, and each band of rows, is written once however often it shows."""
        named = ((y, names.setdefault(part, f"r{len(names)}")) for y, part in enumerate(parts) if part)
        return "".join(f'<use href="#{name}" y="{y * pitch}"/>' for y, name in named)

    film, steps, elapsed, total = [], [], 0.0, sum(seconds for seconds, _ in frames)
    for number, (seconds, picture) in enumerate(frames):
        bands = (uses(map(_drawn, picture[y : y + BAND]), ROW) for y in range(0, len(picture), BAND))
        film.append(
            f'<g transform="translate({BORDER + number * width} {BORDER})">{uses(bands, BAND * ROW)}</g>'
        )
        steps.append(f"{100 * elapsed / total:.2f}%{{transform:translateX({-number * width}px)}}")
        elapsed += seconds
    steps.append(f"to{{transform:translateX({(1 - len(frames)) * width}px)}}")
    motion = f"#film{{animation:film {total:.1f}s step-end infinite}}@keyframes film{{{''.join(steps)}}}"
    size = f'width="{width}" height="{height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {size} role="img">',
        f"<title>{escape(title)}</title>",
        f"<style>text{{font:15px {_FONTS};white-space:pre}}.b{{font-weight:700}}",
        f"{motion * (len(frames) > 1)}</style>",
        f'<rect {size} rx="8" fill="#{GROUND}"/><defs>',
        *(f'<g id="{name}">{row}</g>' for row, name in names.items()),
        f'</defs><svg {size}><g id="film">',
        *film,
        "</g></svg></svg>",
    ]
    return "".join(f"{line}\n" for line in lines)


def _drawn(cells: Sequence[Cell]) -> str:
    return "".join(_parts(cells))


def _parts(cells: Sequence[Cell]) -> Iterator[str]:
    places = list(enumerate(cells))
    for ground, group in groupby(places, lambda place: place[1].ground):
        run = list(group)
        if ground != GROUND:
            yield f'<path d="{_box(run[0][0] * CELL, 0, len(run) * CELL, ROW)}" fill="#{ground}"/>'
    for (ink, bold, shape), group in groupby(places, lambda place: _look(place[1])):
        run = list(group)
        x, text = run[0][0] * CELL, "".join(cell.text for _, cell in run)
        if shape:
            left, top, wide, tall, opacity = _SHAPES[shape]
            wide += (len(run) - 1) * CELL
            veil = f' opacity="{opacity}"' * (opacity < 1)
            yield f'<path d="{_box(x + left, top, wide, tall)}" fill="#{ink}"{veil}/>'
        elif words := text.strip():
            before, after = len(text) - len(text.lstrip()), len(text) - len(text.rstrip())
            length, weight = (len(run) - before - after) * CELL, ' class="b"' * bold
            place = f'x="{x + before * CELL}" y="14" textLength="{length}"'
            yield f'<text {place} fill="#{ink}"{weight}>{escape(words)}</text>'


def _box(x: int, y: int, width: int, height: int) -> str:
    return f"M{x} {y}h{width}v{height}h-{width}"


def _look(cell: Cell) -> tuple[str, bool, str]:
    return cell.ink, cell.bold, cell.text if cell.text in _SHAPES else ""
