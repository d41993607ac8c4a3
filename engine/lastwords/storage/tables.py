"""Tables for a spreadsheet, in which whatever someone typed stays text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from lastwords.errors import LastWordsError
from lastwords.storage.outputs import existing, foreign, write_beside_copy, write_output
from lastwords.text import decode, plural

Row = Sequence[object]

# Spreadsheets in many countries split a line at semicolons too, and heed no quotes when they do.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[ "]*[=+\-@＝＋－＠])')
_NUMBER_OR_DATE = re.compile(
    r"true|false|(?=.*\d)(?:[\d\s.,:/%$£€()e+-]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)++",
    re.IGNORECASE,
)


def as_csv(columns: Row, rows: Iterable[Row]) -> str:
    """No text in it can run as a formula."""
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(columns)
    for row in rows:
        writer.writerow([_guarded(cell) if isinstance(cell, str) else cell for cell in row])
    return table.getvalue()


def as_text(typed: str) -> str:
    """A spreadsheet would turn `007` or `14 June` into a number. An apostrophe stops it."""
    return f"'{typed}" if _NUMBER_OR_DATE.fullmatch(typed.strip()) else typed


def write_table(path: Path, table: str) -> list[str]:
    """Replaces only a table with the same columns and no more rows, and keeps it if any of them differs."""
    data = table.encode("utf-8-sig")  # without the mark, Excel guesses
    new, old = _rows_in(path, data), _rows_in(path, existing(path))
    if old and old[0] != new[0]:
        raise foreign(path, "table of this kind")
    if len(old) > len(new):
        raise LastWordsError(
            f"{path}: this has {plural(len(old) - 1, 'row')}, and the new table only {len(new) - 1}, "
            "so it has been left as it is. Give another name, or remove it first."
        )
    if Counter(old) - Counter(new):
        return write_beside_copy(path, data)
    write_output(path, data, "table of this kind", is_ours=lambda _: bool(old))
    return []


def _guarded(cell: str) -> str:
    """On one line, since a line break or a tab could start a cell too."""
    return _FORMULA.sub("'", " ".join(cell.split()))


def _rows_in(path: Path, data: bytes) -> list[tuple[str, ...]]:
    try:
        return [tuple(row) for row in csv.reader(io.StringIO(decode(data, str(path)))) if row]
    except (csv.Error, LastWordsError):
        raise foreign(path, "table of this kind") from None
