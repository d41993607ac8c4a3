"""Telling the formats apart by what they hold, and handing each to its reader."""

import re
from collections.abc import Iterator
from itertools import chain

from lastwords.classroom.compare.readers import chatgpt, claude_code
from lastwords.classroom.compare.readers.choosing import Listed, choose, listed
from lastwords.classroom.compare.readers.messages import MessageReader, is_request
from lastwords.classroom.compare.readers.plain import Cast, read_plain
from lastwords.classroom.compare.readers.records import Document, Malformed, Object, Record, records
from lastwords.classroom.compare.transcript import Transcript
from lastwords.errors import LastWordsError

# Plain text may start with a bracket too: "[10:32] Ann: hello".
_JSON_START = re.compile(r"""\s*+(?:\{|\[\s*+(?:[\[\]{"]|\Z))""")
_FENCED_JSON = re.compile(r"(\s*+)```\w*+[^\S\n]*+(?=\n\s*+[\[{])")
_JSON_NAMES = (".json", ".jsonl", ".ndjson")


def read_transcript(
    documents: Iterator[Document], name: str, *, conversation: str | None = None, cast: Cast | None = None
) -> Transcript:
    transcript = Transcript(name)
    head, stream = _open(documents, name)
    if conversation not in (None, "1") and not _is_conversation(head):
        raise LastWordsError(f"{name}: this is a single conversation. Leave out --conversation.")
    if isinstance(head, Document):
        read_plain(head, transcript, cast or {})
    elif cast:
        raise LastWordsError(f"{name}: JSON gives its own roles. Leave out --role.")
    elif _is_conversation(head):
        record, remark = choose(stream, conversation, name)
        if remark:
            transcript.remarks.append(remark)
        _read_conversation(record, transcript)
    elif claude_code.is_entry(head):
        claude_code.read_log(stream, transcript)
    else:
        MessageReader(transcript).records(stream)
    if not transcript.said:
        raise _empty(name, transcript.remarks)
    transcript.format = transcript.format or f"{transcript.maker or 'OpenAI'} messages"
    return transcript


def list_conversations(documents: Iterator[Document], name: str) -> list[Listed]:
    head, stream = _open(documents, name)
    if not _is_conversation(head):
        return [Listed(1, name)]
    return [listed(number, record.value) for number, record in enumerate(stream, 1)]


def _open(documents: Iterator[Document], name: str) -> tuple[Document | Object, Iterator[Record]]:
    """Plain text, or the first record and all the records."""
    first = next(documents)
    if not first.text or first.text.isspace():
        raise _empty(name, [])
    if fence := _FENCED_JSON.match(first.text):  # as copied from a chat or a manual
        first = Document(first.name, fence[1] + first.text[fence.end() :].rstrip().removesuffix("```"))
    if not _JSON_START.match(first.text) and not first.name.lower().endswith(_JSON_NAMES):
        return first, iter(())
    stream = chain(records(first), chain.from_iterable(map(records, documents)))
    head = next(stream, None)
    if head is None:
        raise _empty(name, [])
    return head.value, chain([head], stream)


def _is_conversation(head: Document | Object) -> bool:
    return isinstance(head, dict) and ("mapping" in head or is_request(head))


def _read_conversation(record: Record, transcript: Transcript) -> None:
    try:
        if "mapping" in record.value:
            chatgpt.read_conversation(record.value, transcript)
        else:
            MessageReader(transcript).request(record.value)
    except (Malformed, RecursionError) as error:
        raise record.error(error) from None


def _empty(name: str, remarks: list[str]) -> LastWordsError:
    return LastWordsError(f"{name}: there are no messages here. {' '.join(remarks) or 'Check the file.'}")
