"""Telling the formats apart by what they hold, and handing each to its reader."""

import re
from collections.abc import Iterator
from itertools import chain

from lastwords.compare.readers import (
    ai_studio,
    aider,
    chatgpt,
    claude_ai,
    claude_code,
    claude_page,
    codex,
    cursor,
    gemini,
    gemini_cli,
    gemini_page,
    langchain,
    lm_studio,
    markdown,
    messages,
    openhands,
    openhands_sdk,
    plain,
    sharegpt,
    sillytavern,
    swe_agent,
)
from lastwords.compare.readers.choosing import Listed, choose, listed
from lastwords.compare.readers.format import Cast, Export, Log
from lastwords.compare.readers.front_matter import without_front_matter
from lastwords.compare.readers.records import Document, Malformed, Record, Stream, ends_soon, records
from lastwords.compare.transcript import MOST_MESSAGES, Transcript
from lastwords.errors import LastWordsError

# The first to claim a file reads it.
FORMATS: tuple[Log | Export, ...] = (
    chatgpt.FORMAT,
    claude_ai.FORMAT,
    ai_studio.FORMAT,
    lm_studio.FORMAT,
    sillytavern.FORMAT,
    langchain.FORMAT,
    langchain.STATE,
    cursor.FORMAT,
    codex.FORMAT,
    gemini_cli.FORMAT,
    gemini.FORMAT,
    swe_agent.FORMAT,
    openhands_sdk.FORMAT,
    openhands_sdk.EVALUATION,
    openhands.FORMAT,
    openhands.EVALUATION,
    sharegpt.FORMAT,
    sharegpt.TURNS,
    aider.FORMAT,
    messages.REQUEST,
    claude_code.FORMAT,
    messages.FORMAT,
)
TEXTS = (claude_page.FORMAT, gemini_page.FORMAT, markdown.FORMAT, plain.FORMAT)
_NAMES = dict.fromkeys(each.name for each in (*FORMATS, *TEXTS))
KNOWN_FORMATS = f"These formats are read: {'; '.join(_NAMES)}."

# Plain text may start with a bracket too: "[10:32] Ann: hello".
_JSON_START = re.compile(r"""\s*+(?:\{|\[\s*+(?:[\[\]{"]|\Z))""")
_FENCED_JSON = re.compile(r"(\s*+)```\w*+[^\S\n]*+(?=\n\s*+[\[{])")
_COLOUR = re.compile(r"\x1b\[[\d;]*+m")
_JSON_NAMES = (".json", ".jsonl", ".ndjson")


def read_transcript(
    documents: Iterator[Document],
    name: str,
    *,
    conversation: str | None = None,
    cast: Cast | None = None,
) -> Transcript:
    transcript = Transcript(name)
    form, stream = _open(documents, transcript)
    if conversation not in (None, "1") and not isinstance(form, Export):
        raise LastWordsError(f"{name}: this is a single conversation. Leave out --conversation.")
    if isinstance(form, Document):
        _read_text(form, transcript, cast or {})
    elif cast:
        raise LastWordsError(f"{name}: this format gives its own roles. Leave out --role.")
    else:
        _read_records(form, stream, transcript, conversation)
        is_api = form.name == messages.FORMAT.name
        transcript.format = f"{transcript.maker or 'OpenAI'} messages" if is_api else form.name
    if not transcript.said:
        raise _empty(transcript)
    return transcript


def _read_text(document: Document, transcript: Transcript, cast: Cast) -> None:
    for form in TEXTS:
        if form.read(document, transcript, cast):
            transcript.format = form.name
            return
    start = len(document.text) - len(document.text.lstrip())
    raise document.error(
        start, f'no line starts with a speaker, as in "Name: text", or too few do. {KNOWN_FORMATS}'
    )


def _read_records(
    form: Log | Export, source: Iterator[Record], transcript: Transcript, conversation: str | None
) -> None:
    stream = Stream(source)
    if isinstance(form, Export):
        stream.current = choose(source, conversation, transcript)
    try:
        if isinstance(form, Export):
            form.read(stream.current.value, transcript)
        else:
            form.read(stream, transcript)
    except (Malformed, RecursionError, LastWordsError) as cause:
        error = cause if isinstance(cause, LastWordsError) else stream.current.error(cause)
        # With no message read, the file may only look like this format.
        raise (error if transcript.said else LastWordsError(f"{error} {KNOWN_FORMATS}")) from None


def list_conversations(documents: Iterator[Document], name: str) -> list[Listed]:
    form, stream = _open(documents, Transcript(name))
    if not isinstance(form, Export):
        return [Listed(1, name)]
    return [listed(number, record.value) for number, record in enumerate(stream, 1)]


def _open(
    documents: Iterator[Document], transcript: Transcript
) -> tuple[Document | Log | Export, Iterator[Record]]:
    """Text that has no records, or a format and its records."""
    first = without_front_matter(next(documents), transcript)
    if not first.text or first.text.isspace():
        raise _empty(transcript)
    if not _JSON_START.match(first.text):  # colours come with a copy from a terminal
        first = Document(first.name, _COLOUR.sub("", first.text))
    if fence := _FENCED_JSON.match(first.text):  # as copied from a chat or a manual
        first = Document(first.name, fence[1] + first.text[fence.end() :].rstrip().removesuffix("```"))
    if is_aider := aider.is_history(first):
        stream = aider.conversations(first)
    elif _JSON_START.match(first.text) or first.name.lower().endswith(_JSON_NAMES):
        _check_before_parsing(first, transcript)
        stream = chain(records(first), chain.from_iterable(map(records, documents)))
    else:
        transcript.check_size(0, len(first.text))
        return first, iter(())
    head = next(stream, None)
    if head is None:
        raise _empty(transcript)
    if is_aider:
        return aider.FORMAT, chain([head], stream)
    if form := _claimant(head):
        return form, chain([head], stream)
    for value in head.value.values():  # a list in a wrapper, such as {"data": [...]}
        if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
            inner = [Record(each, head.document, head.offset) for each in value]
            if (form := _claimant(inner[0])) and (form is not messages.FORMAT or messages.is_sure(value[0])):
                if next(stream, None) is None:
                    return form, iter(messages.oldest_first(inner) if "first_id" in head.value else inner)
                break
    raise head.document.error(head.offset, f"this is no conversation in a known format. {KNOWN_FORMATS}")


def _claimant(record: Record) -> Log | Export | None:
    return next((each for each in FORMATS if each.claims(record.value)), None)


def _check_before_parsing(document: Document, transcript: Transcript) -> None:
    """One vast object would be parsed whole before its messages could be counted."""
    if len(document.text) > 10 * MOST_MESSAGES:
        count = max(document.text.count(f'"{key}"') for key in ("role", "from", "sender"))
        if count > 2 * MOST_MESSAGES and not ends_soon(document):
            transcript.check_size(count)


def _empty(transcript: Transcript) -> LastWordsError:
    why = " ".join([*transcript.remarks, *transcript.omissions()]) or "Check the file."
    return LastWordsError(f"{transcript.name}: there are no messages here. {why}")
