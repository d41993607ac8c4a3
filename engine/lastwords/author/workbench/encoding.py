"""The editor has text with `\\n` line ends. A file keeps the encoding and the line ends that it came with."""

import codecs
import contextlib
import difflib
import re
from collections import Counter

from lastwords.errors import LastWordsError
from lastwords.text import decode_exactly, encoding_of

_LINE_END = re.compile(r"\r\n|\r|\n")
_MARKED = ("utf-32-le", "utf-32-be", "utf-8", "utf-16-le", "utf-16-be")  # UTF-32's mark starts as UTF-16's
_MARK = codecs.BOM_UTF8.decode()


def for_editor(data: bytes, name: str) -> str:
    return _LINE_END.sub("\n", decode_exactly(data, name))


def for_disk(text: str, old: bytes, name: str) -> tuple[bytes, bool]:
    """The bytes, and whether they had to become UTF-8 because the old encoding would not read back."""
    text = _with_line_ends_of(decode_exactly(old, name), text)
    for encoding in _MARKED:
        if old.startswith(_MARK.encode(encoding)):
            return (_MARK + text).encode(encoding), False
    if old.isascii() and b"\0" not in old:
        return text.encode(), False
    with contextlib.suppress(UnicodeError, LastWordsError):
        data = text.encode(encoding_of(old))
        if decode_exactly(data, name) == text:
            return data, False
    return text.encode(), True


def _with_line_ends_of(old: str, text: str) -> str:
    """A line that is unchanged keeps its own end, and any other gets the file's commonest."""
    old_ends = _LINE_END.findall(old)
    counts = Counter(old_ends)
    usual = counts.most_common(1)[0][0] if counts else "\n"
    if len(counts) < 2:
        return text.replace("\n", usual)
    lines = text.split("\n")
    ends = [usual] * (len(lines) - 1)
    matcher = difflib.SequenceMatcher(None, _LINE_END.split(old)[:-1], lines[:-1])
    for old_start, start, size in matcher.get_matching_blocks():
        ends[start : start + size] = old_ends[old_start : old_start + size]
    return "".join(line + end for line, end in zip(lines, [*ends, ""], strict=True))
