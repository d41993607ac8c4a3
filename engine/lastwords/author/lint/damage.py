"""Text that compiles, but that ink would change without a word: paths, URLs, `n // 2`, `issue #12`."""

import re
from collections.abc import Iterator

from lastwords.author.findings import Finding, warning
from lastwords.author.lint.lines import Written
from lastwords.game.lines import TAGS
from lastwords.game.pack import split_tag
from lastwords.ink import tree

_ATTACH = "or attach the text as a file"
_COMMENT = re.compile(r"//|/\*")
_SENTENCE_END = re.compile(r"""(?:[.!?…。"'”’»}\]—–]|\.\)|<>|--)$""")
_STOP = re.compile(r"""[.!?…。]["'”’»)]*$""")
_IDLE_HTML = re.compile(
    r"(?<!\\)(?:<(?:u|s|span|small|big|sub|sup|mark|del|strike|font|center|hr|img|a|(?:em|i|strong|b)(?= ))"
    r"(?: [\w-]+=[^<>]*| ?/)?>|&(?:amp|nbsp|lt|gt|quot|[mn]dash|hellip|[lr][sd]quo);)",
    re.IGNORECASE,
)
_LOST_BACKSLASH = re.compile(r"(?<!\\)(?:\\\\)*(\\[^\W_]\w*)")


def damage_in(line: Written, whole: str) -> Iterator[Finding]:
    """`whole` is the line as it stands in the file."""
    comment = _COMMENT.search(whole)
    source = whole[: comment.start()] if comment else whole
    problems = [
        _swallowed_by_comment(line, source, whole[comment.start() :]) if comment else None,
        _lost_backslash(source),
        _idle_html(source),
        *(_taken_for_syntax(line, index, source) for index in range(len(line.parts))),
        _taken_for_brackets(line),
    ]
    yield from (warning("damage", line.node.position, problem) for problem in problems if problem)


def is_accidental(tag: tree.Tag, line: Written, source: str) -> bool:
    """Whether this `#` looks like a part of the text, as in `issue #12`, `C#` and `#include`."""
    name = split_tag(tag.literal or "")[0]
    before, after = source[: tag.position.column - 1], source[tag.position.column :]
    if name in TAGS or not before.strip(" \t*+-") or "#" in before.replace("\\#", ""):
        return False
    if _SENTENCE_END.search(before.rstrip()) or ":" in after.split(" ")[0]:
        return False
    return name[:1].isdigit() or (line.speaker is not None and (after[:1].isalnum() or before[-1].isalnum()))


def _swallowed_by_comment(line: Written, before: str, comment: str) -> str | None:
    said, hidden = before.rstrip(), comment[2:].strip()
    is_after_syntax = bool(line.parts) and isinstance(
        line.parts[-1], tree.Divert | tree.TunnelReturn | tree.Tag
    )
    if comment.startswith("/*"):
        is_code = before[-1:].isalnum() or comment[2:3] in (".", "/") or before.endswith((".", "/"))
        is_quoted = line.speaker and comment.partition("*/")[2].strip() and not _SENTENCE_END.search(said)
        if is_after_syntax or not (is_code or is_quoted):
            return None
        return f'ink takes "/*" for a comment, and drops what follows. Write /\\*, {_ATTACH}.'
    is_address = re.search(r"\w:$", before) and comment[2:3].strip()
    is_division = re.match(r"=? ?\d+\b(?!\.? [A-Z])", hidden) and not _STOP.search(said)
    is_unfinished = not _SENTENCE_END.search(said) and (
        line.speaker or before == said or _STOP.search(hidden)
    )
    is_aside = re.match(r"TODO|FIXME|NOTE|XXX", hidden, re.IGNORECASE)
    if is_address or ((is_division or is_unfinished) and not is_after_syntax and not is_aside):
        return f'ink takes "//" for a comment, and drops "{_brief(comment)}". Write /\\/, {_ATTACH}.'
    return None


def _lost_backslash(source: str) -> str | None:
    lost = _LOST_BACKSLASH.search(source)
    return lost and f'ink drops the backslash in "{_brief(lost[1])}". Write \\\\, {_ATTACH}.'


def _idle_html(source: str) -> str | None:
    """Inky's web page would obey it."""
    if not (html := _IDLE_HTML.search(source)):
        return None
    if html[0].startswith("&"):
        advice = "Type the sign itself"
    else:
        advice = "Use <em>, <strong>, <br> or a `# class:` tag"
    return (
        f'"{_brief(html[0])}" is shown as it is written. {advice}, or write \\{html[0][0]} if you mean that.'
    )


def _taken_for_syntax(line: Written, index: int, source: str) -> str | None:
    part = line.parts[index]
    if isinstance(part, tree.Tag) and is_accidental(part, line, source):
        lost = _brief(source[part.position.column - 1 :])
        return f'ink takes "{lost}" for a tag, and drops it from the line. Write \\#.'
    if line.speaker is None:
        return None
    if isinstance(part, tree.Conditional) and isinstance(part.subject, tree.String):
        return f"ink takes these braces for a condition, and drops them. Write \\{{ and \\}}, {_ATTACH}."
    if isinstance(part, tree.Sequence) and len(part.items) == 1 and part.ending == "stopping":
        return f"ink takes these braces for logic, and drops them. Write \\{{ and \\}}, {_ATTACH}."
    around = line.parts[max(0, index - 1) : index + 2 : 2]
    if (
        isinstance(part, tree.Glue)
        and sum(isinstance(p, tree.Text) and bool(p.text.strip()) for p in around) == 2
    ):
        return 'ink takes "<>" for glue, and drops it. Write \\<\\>.'
    return None


def _taken_for_brackets(line: Written) -> str | None:
    choice = line.choice
    if not (line.speaker and choice and choice.start and choice.inside):
        return None
    before, inside = choice.start[-1], choice.inside[0]
    if isinstance(before, tree.Text) and isinstance(inside, tree.Text):
        is_index = before.text[-1:].isalnum() and inside.text[:1].isalnum()
        if is_index:
            return f'in a choice, ink drops "[{_brief(inside.text)}]" from what is said. Write \\[ and \\].'
    return None


def _brief(text: str) -> str:
    text = text.strip()
    return text if len(text) <= 30 else f"{text[:27]}..."
