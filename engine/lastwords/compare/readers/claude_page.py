"""A chat copied from its page at claude.ai, with the headings that the page has for screen readers."""

import re
from itertools import groupby

from lastwords.compare.readers import plain
from lastwords.compare.readers.format import Cast, Text
from lastwords.compare.readers.records import Document
from lastwords.compare.transcript import Transcript
from lastwords.reader.words import fold

_HEADING = re.compile(r"^(?:#{1,6} )?(?:(?P<user>You\ssaid)|Claude\sresponded):[^\S\n]?(.*)$", re.MULTILINE)
_PAGE_LINE = re.compile(
    r"\d\d?:\d\d(?:\s[AP]M)?|[A-Z][a-z]{2} \d\d?(?:, \d{4})?|Claude finished the response"
    r"|Claude's response was interrupted|Claude is AI and can make mistakes.*"
)


def _read(document: Document, transcript: Transcript, chosen: Cast) -> bool:
    text = document.text
    if chosen or "responded:" not in text:
        return False
    headings = list(_HEADING.finditer(text))
    if all(each["user"] for each in headings):
        return False
    before = text[: headings[0].start()]
    if headings[0]["user"]:
        plain.tell_of_preamble(before, transcript)
    elif prompt := _without_page_lines(before, transcript):  # a selection often starts below the heading
        transcript.add("user", prompt)
    for heading, following in zip(headings, [*headings[1:], None], strict=True):
        preview, body = heading[2], text[heading.end() : following.start() if following else None]
        body = _without_page_lines(body if is_preview(preview, body) else preview + body, transcript)
        if heading["user"]:
            transcript.add("user", body)
        elif following and not following["user"] and "\n\n" in body:
            transcript.guess = "The page does not mark every prompt, so some are taken to be one paragraph."
            reply, _, prompt = body.rpartition("\n\n")
            transcript.add("assistant", _without_statuses(reply, transcript))
            transcript.add("user", prompt)
        else:
            transcript.add("assistant", _without_statuses(body, transcript))
    transcript.maker = "Anthropic"
    transcript.doubts.append("The page omits Claude's system prompt, its thinking and what its tools read.")
    return True


def is_preview(heading: str, body: str) -> bool:
    """Whether a heading only repeats how the text below it begins, less its markup."""
    start = re.sub(r"\W", "", fold(heading))[:30]
    return bool(start) and start in re.sub(r"\W", "", fold(body[:5000]))


def _without_page_lines(body: str, transcript: Transcript) -> str:
    lines = body.strip().split("\n")
    while lines and (not lines[-1].strip() or _PAGE_LINE.fullmatch(" ".join(lines[-1].split()))):
        if lines.pop().strip():
            transcript.left_out["page line"] += 1
    return "\n".join(lines).rstrip()


def _without_statuses(reply: str, transcript: Transcript) -> str:
    """What Claude was doing is a sentence that the page has twice."""
    kept = []
    for line, group in groupby(reply.split("\n")):
        copies = list(group)
        if len(copies) == 2 and line[:1].isupper() and len(line.split()) > 1:
            transcript.left_out["page line"] += 2
        else:
            kept += copies
    return "\n".join(kept).strip()


FORMAT = Text("Claude.ai page", _read)
