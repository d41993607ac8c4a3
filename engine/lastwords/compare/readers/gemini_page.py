"""A chat's page at gemini.google.com, as text or Markdown. A shared page marks only the user's turns."""

import re
from bisect import bisect

from lastwords.compare.readers import plain
from lastwords.compare.readers.claude_page import is_preview
from lastwords.compare.readers.format import Cast, Text
from lastwords.compare.readers.records import Document
from lastwords.compare.transcript import Transcript

_PROMPT = re.compile(r"^(?:#{1,6} )?\**You said\**(?: (?P<preview>.*))?[^\S\n]*$", re.MULTILINE)
_REPLY = re.compile(r"^(?:#{1,6} )?\**Gemini said\**[^\S\n]*$", re.MULTILINE)
_ANOTHER_APP = re.compile(r"^[#* ]*(?:ChatGPT|Claude|Copilot) said[:* ]*$", re.MULTILINE)
_FOOTER = re.compile(r"^\[?(?:Google Privacy Policy|Gemini (?:may display|is AI and can|can make mis))", re.M)
_TITLE = re.compile(r"^# \**(.+?)\** *$", re.MULTILINE)
_PARAGRAPH_END = re.compile(r"\n[^\S\n]*\n")


def _read(document: Document, transcript: Transcript, chosen: Cast) -> bool:
    text = document.text
    if "You said" not in text or chosen or _ANOTHER_APP.search(text):
        return False
    edges = plain.code_edges(text)
    marks = [
        mark for mark in _PROMPT.finditer(text) if _is_heading(mark) and not bisect(edges, mark.start()) % 2
    ]
    if not marks or plain.has_own_speakers(text, transcript, marks[0].start(), len(marks), bold=False):
        return False
    footer = _FOOTER.search(text, marks[-1].end())
    ends = [*(mark.start() for mark in marks[1:]), footer.start() if footer else len(text)]
    for mark, end in zip(marks, ends, strict=True):
        prompt, reply = _parted(text[mark.end() : end].strip(), transcript)
        transcript.add("user", prompt.strip())
        if reply.strip():
            transcript.add("assistant", reply.strip())
    transcript.maker = "Google"
    if title := _TITLE.search(text, 0, marks[0].start()):
        transcript.title = title[1]
    plain.tell_of_preamble(text[: marks[0].start()], transcript)
    if footer:
        transcript.left_out["page footer"] += 1
    return True


def _is_heading(mark: re.Match[str]) -> bool:
    """Newer pages put the start of the prompt in its heading. A reply may also begin "You said"."""
    preview = (mark["preview"] or "").strip()
    return not preview or is_preview(preview, mark.string[mark.end() : mark.end() + 2 * len(preview) + 20])


def _parted(turn: str, transcript: Transcript) -> tuple[str, str]:
    mark = _REPLY.search(turn)
    if mark is None:
        transcript.guess = 'The page marks only "You said", so each prompt is taken to be one paragraph.'
        mark = _PARAGRAPH_END.search(turn) or re.search("\n", turn)
    return (turn[: mark.start()], turn[mark.end() :]) if mark else (turn, "")


FORMAT = Text("Gemini page", _read)
