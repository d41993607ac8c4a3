"""Colouring attachments and poems, by the file's extension."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

from pygments import token
from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name
from pygments.util import ClassNotFound

from lastwords.ui.screen.rows import Row, Span

# Some lexers take quadratic time, and nobody reads this much in a conversation.
_LONGEST_COLOURED = 20_000
_LOGS = ("log", "out", "txt", "csv", "tsv", "")
_AS_THEY_ARE = {"stripnl": False, "ensurenl": False}
_STYLES = {
    token.Comment.Preproc: "keyword",
    token.Comment: "comment",
    token.Keyword: "keyword",
    token.Operator.Word: "keyword",
    token.String: "string",
    token.Number: "number",
    token.Name.Class: "user strong",
    token.Name.Function: "user",
    token.Name.Exception: "ember",
    token.Name.Builtin: "ember",
    token.Name.Tag: "ember",
    token.Generic.Inserted: "string",
    token.Generic.Deleted: "danger",
    token.Generic.Heading: "user strong",
    token.Generic.Subheading: "quiet",
}
_LOG_PARTS = re.compile(
    r"(?P<danger>\b(?:ERROR|FATAL|FAIL(?:ED)?|PANIC|SIG[A-Z]{3,4}|[Ee]rror|failed|refused|denied)\b)"
    r"|(?P<keyword>\b(?:WARN(?:ING)?|[Ww]arning|OPEN)\b)"
    r"|(?P<string>\b(?:OK|PASS(?:ED)?|passed)\b)"
    r"|(?P<comment>\b(?:\d{4}-\d\d-\d\d|\d\d:\d\d(?::\d\d(?:\.\d+)?)?)\b)"
    r"|(?P<number>\b(?:0x[0-9a-f]+|\d+(?:\.\d+)*)\b)"
)


def highlighted(code: str, file: str) -> Row:
    if len(code) > _LONGEST_COLOURED:
        return [Span("tool", code)]
    lexer = _lexer(PurePosixPath(file).suffix[1:].lower())
    if lexer is None:
        return _log(code)
    return [Span(_style(kind), text) for kind, text in lexer.get_tokens(code)]


@lru_cache(maxsize=64)
def _lexer(extension: str) -> Lexer | None:
    if extension in _LOGS:
        return None
    try:
        return get_lexer_by_name(extension, **_AS_THEY_ARE)
    except ClassNotFound:
        found = find_lexer_class_for_filename(f"file.{extension}")
        return found(**_AS_THEY_ARE) if found else None


@lru_cache(maxsize=256)
def _style(kind: tuple[str, ...]) -> str:
    return next((style for family, style in _STYLES.items() if kind[: len(family)] == family), "")


def _log(text: str) -> Row:
    spans, at = [], 0
    for part in _LOG_PARTS.finditer(text):
        spans += [Span("tool", text[at : part.start()]), Span(part.lastgroup or "", part[0])]
        at = part.end()
    return [*spans, Span("tool", text[at:])]
