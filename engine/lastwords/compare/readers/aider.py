"""`.aider.chat.history.md`: the user's lines start with `####`, aider's with `>`. The rest is the model."""

import re
from collections.abc import Iterator
from itertools import groupby

from lastwords.compare.readers import plain
from lastwords.compare.readers.format import Export
from lastwords.compare.readers.records import Document, Object, Record
from lastwords.compare.transcript import Transcript, Usage

_START = re.compile(r"\s*# aider chat started at ")
_NOTICE = re.compile(
    r"^> (?:\$? ?\S*aider\b|Aider v|Add(?:ed)? .* to the chat|Applied edit to|Tokens: \d|Commit \w{7} )",
    re.MULTILINE,
)
_SPEAKER = re.compile(r"^[#*_ ]*(?:You|User|Human|Prompt)(?: said)?[*_ ]*(?::|$)", re.MULTILINE)
_BREAK = re.compile(r"^(?:# aider chat started at (.*)|#### /(?:clear|reset) *)$", re.MULTILINE)
_MODEL = re.compile(r"^> (?:Main model|Models?): (\S+)", re.MULTILINE)
_QUESTION = re.compile(r"^#### (?:/(?:ask|code|architect) )?([^/!\s].*)", re.MULTILINE)
_COMMAND = re.compile(r"!|/(?!(?:ask|code|architect)[ \u00a0]+\S)[\w-]*(?:\s|$)")
_ANSWER = "► **ANSWER**"  # it follows a model's reasoning
_REASONING = re.compile(r"\A\s*<(think[\w-]*)>.*?</\1>", re.DOTALL)
_FIGURE = re.compile(r"(\d[\d,]{0,11}(?:\.\d+)?)(k?) (sent|received|cache hit)")


def is_history(document: Document) -> bool:
    """A part of a history has no heading, and is known by aider's notices."""
    text = document.text
    if _START.match(text):
        return True
    question = _QUESTION.search(text) if "#### " in text else None
    return bool(question and _NOTICE.search(text) and not _SPEAKER.search(text, 0, question.end()))


def conversations(document: Document) -> Iterator[Record]:
    """Each start of aider begins a conversation, and so does `/clear`."""
    text, model, started = document.text, "", ""
    # aider ends its lines with two spaces, which tells them from a reply's headings and quotations.
    ending = "  " if re.search(r"^#### .*  $", text, re.MULTILINE) else ""
    breaks = list(_BREAK.finditer(text))
    starts = [(0, ""), *((found.end(), found[1]) for found in breaks)]
    ends = [*(found.start() for found in breaks), len(text)]
    for number, ((start, date), end) in enumerate(zip(starts, ends, strict=True)):
        part = text[start:end]
        model, started = next(iter(_MODEL.findall(part)), model), (date or started).strip()
        if question := _QUESTION.search(part):
            about = {"title": question[1].strip()[:60], "updated_at": started, "order": number}
            yield Record(about | {"model": model, "text": part, "ending": ending}, document, start)


def _read(conversation: Object, transcript: Transcript) -> None:
    transcript.title, transcript.model = (
        transcript.title or conversation["title"],
        conversation["model"] or transcript.model,
    )
    transcript.doubts.append(
        "The history omits aider's rules, its map of the repository and the added files."
    )

    def mark(line: str) -> str:
        head = line[:5].replace("\u00a0", " ").partition(" ")[0]
        return head if head in ("####", ">") and line.endswith(conversation["ending"]) else ""

    reply, has_asked, is_editing, editor_read = 0, False, False, 0
    for head, group in groupby(conversation["text"].split("\n"), mark):
        text = "\n".join(line[len(head) + 1 :].rstrip() if head else line for line in group).strip()
        if head == "####" and text:
            has_asked, is_editing = True, _is_for_the_editor(text, transcript)
        if head == ">":
            transcript.left_out["notice"] += text.count("\n") + 1
            if not is_editing:
                transcript.record(_usage(text), reply)
            elif usage := _usage(text):
                editor_read += usage.prompt
        elif not text:
            continue
        elif is_editing:
            transcript.left_out["editor message"] += 1
        elif not has_asked:
            plain.tell_of_preamble(text, transcript)
        elif not head:
            reply = len(transcript.said)
            transcript.add("assistant", text)
        elif _COMMAND.match(text):
            transcript.left_out["command"] += 1
        else:
            transcript.add("user", re.sub(r"^/(?:ask|code|architect)[ \u00a0]+", "", text))
    if editor_read:
        transcript.remarks.append(
            f"The architect's editor has a window of its own. It read {editor_read:,} tokens, "
            "which are not in the cost."
        )


def _is_for_the_editor(asked: str, transcript: Transcript) -> bool:
    """In architect mode, aider puts a reply to a second model as if the user had typed it."""
    if not transcript.said or transcript.said[-1].role != "assistant":
        return False
    reply = transcript.said[-1].text.rpartition(_ANSWER)[2]
    return _REASONING.sub("", reply).split() == asked.split()


def _usage(notices: str) -> Usage | None:
    """aider rounds its figures, as in "3.2k sent"."""
    line = next((each for each in notices.split("\n") if each.startswith("Tokens: ")), "")
    counts = {
        what: round(float(figure.replace(",", "")) * (1000 if thousands else 1))
        for figure, thousands, what in _FIGURE.findall(line)
    }
    sent = counts.get("sent")
    return Usage(sent, counts.get("received", 0), counts.get("cache hit")) if sent else None


FORMAT = Export("aider history", lambda head: False, _read)
