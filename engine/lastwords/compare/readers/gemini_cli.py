"""Gemini CLI's `chats/session-*`: one object, or JSON Lines in which a later entry amends an earlier.

A `$set` of `messages` is a checkpoint: the model's whole history at that moment. After a compression it holds
a recap, an acknowledgement, and the newest messages under new ids. We want all that was said, once.
"""

from collections.abc import Iterator

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.gemini import add_parts
from lastwords.compare.readers.records import (
    Object,
    Record,
    Stream,
    as_list,
    as_text,
    count_at,
    inside,
    objects_at,
    text_at,
)
from lastwords.compare.transcript import Transcript, Usage

_CONTEXT = "<session_context>"
_RECAP = "<state_snapshot>"
_ACKNOWLEDGEMENT = "Got it. Thanks for the additional context!"
_MODEL = ("gemini", "model")


def _claims(head: Object) -> bool:
    return "type" not in head and ("projectHash" in head or head.keys() >= {"sessionId", "startTime"})


def _read(stream: Stream, transcript: Transcript) -> None:
    transcript.maker = "Google"
    transcript.doubts.append("The log omits Gemini CLI's system prompt and tool definitions.")
    log = _Log(transcript)
    for entry in stream:
        log.take(inside(entry, "$set") or entry, stream.current)
    answered: set[str] = set()
    for message in stream.over(log.messages.values()):
        _read_message(message, transcript, answered)


class _Log:
    def __init__(self, transcript: Transcript) -> None:
        self.messages: dict[str, Record] = {}
        self._transcript = transcript
        self._in_window: set[str] = set()
        self._originals: dict[str, str] = {}  # for the id of each copy or recap, the entry that stands for it
        self._holders: dict[str, str] = {}  # for each text, call and result, the last message that held it

    def take(self, value: Object, record: Record) -> None:
        self._transcript.title = text_at(value, "summary") or self._transcript.title
        if "$rewindTo" in value:
            self._rewind_to(text_at(value, "$rewindTo"))
        elif "type" in value:
            if text_at(value, "id") not in self._originals:
                self._keep(value, record)
        elif "messages" in value:
            self._checkpoint(objects_at(value, "messages"), record)

    def _keep(self, message: Object, record: Record) -> str:
        key = text_at(message, "id") or f"#{len(self.messages)}"
        self.messages[key] = Record(message, record.document, record.offset)
        self._holders.update(dict.fromkeys(_contents(message), key))
        self._in_window.add(key)
        return key

    def _rewind_to(self, target: str) -> None:
        target = self._originals.get(target, target)
        while target in self.messages:
            self.messages.popitem()
            self._transcript.left_out["rewound message"] += 1

    def _checkpoint(self, listed: list[Object], record: Record) -> None:
        if not self.messages:
            for message in listed:
                self._keep(message, record)
            return
        recap = self._recap_in(listed)
        if recap:
            self._transcript.left_out["compaction recap"] += 1
            mark = self._keep({"type": "compaction"}, record)
            self._originals |= {text_at(each, "id"): mark for each in recap}
        earlier = self._in_window
        self._in_window = {self._take_listed(message, record) for message in listed}
        gone = [self.messages[key].value for key in earlier - self._in_window if key in self.messages]
        if not recap and any(each.get("tokens") for each in gone):  # replies were dropped with no recap
            self._keep({"type": "compaction"}, record)

    def _take_listed(self, message: Object, record: Record) -> str:
        """Gives the entry that stands for it. What was first written stays, since output is masked later."""
        key = text_at(message, "id")
        if key in self.messages:
            first = self.messages[key]
            first.value = message | {name: value for name, value in first.value.items() if value}
            return key
        if key in self._originals:
            return self._originals[key]
        holders = [self._holders.get(each, "") for each in _contents(message)]
        if holders and all(each in self.messages for each in holders):
            self._originals[key] = holders[0]
            return holders[0]
        return self._keep(message, record)

    def _recap_in(self, listed: list[Object]) -> list[Object]:
        """A new recap, and the reply that the CLI makes up for it."""
        for message, after in zip(listed, [*listed[1:], {}], strict=False):
            key = text_at(message, "id")
            if message.get("type") != "user" or key in self.messages or key in self._originals:
                continue
            if _RECAP in _text(message) or _text(after) == _ACKNOWLEDGEMENT:
                is_made_up = after.get("type") in _MODEL and text_at(after, "id") not in self.messages
                return [message, after] if is_made_up else [message]
        return []


def _read_message(message: Object, transcript: Transcript, answered: set[str]) -> None:
    kind = message.get("type")
    if kind == "compaction":
        transcript.mark_compaction()
    elif kind == "user" and _text(message).startswith(_CONTEXT):  # it is put back after each compression
        transcript.add("system", _text(message), "session context")
    elif kind == "user":
        add_parts(transcript, "user", _without_repeats(_parts(message.get("content")), answered))
    elif kind in _MODEL:
        _read_reply(message, transcript, answered)
    else:
        transcript.left_out["notice"] += 1


def _read_reply(message: Object, transcript: Transcript, answered: set[str]) -> None:
    start, calls = len(transcript.said), objects_at(message, "toolCalls")
    parts = _parts(message.get("content"))
    if not any("functionCall" in part for part in parts):
        parts += [{"functionCall": call} for call in calls]
    add_parts(transcript, "assistant", parts)
    transcript.model = text_at(message, "model") or transcript.model
    if message.get("thoughts"):
        transcript.uncounted["thinking block"] += 1
    counts = inside(message, "tokens")
    if prompt := count_at(counts, "input"):
        output = count_at(counts, "output") + count_at(counts, "thoughts")
        transcript.record(Usage(prompt, output, count_at(counts, "cached")), start)
    answered.clear()
    for call in calls:  # after a checkpoint, each call of a reply holds the results of them all
        add_parts(transcript, "tool", _without_repeats(_parts(call.get("result")), answered))


def _without_repeats(parts: list[Object], answered: set[str]) -> list[Object]:
    fresh = [part for part in parts if "functionResponse" not in part or _result_key(part) not in answered]
    answered.update(_result_key(part) for part in fresh if "functionResponse" in part)
    return fresh


def _result_key(part: Object) -> str:
    result = inside(part, "functionResponse")
    return f"result {text_at(result, 'id') or as_text(result)}"


def _parts(content: object) -> list[Object]:
    return [part if isinstance(part, dict) else {"text": as_text(part)} for part in as_list(content)]


def _text(message: Object) -> str:
    parts = _parts(message.get("content"))
    return "".join(text_at(part, "text") for part in parts if not part.get("thought")).strip()


def _contents(message: Object) -> Iterator[str]:
    """What tells a copy of this message, whichever way its calls and results are written."""
    text, calls = _text(message), objects_at(message, "toolCalls")
    if text:
        yield _CONTEXT if text.startswith(_CONTEXT) else f"{message.get('type')} {text}"
    parts = _parts(message.get("content")) + [part for call in calls for part in _parts(call.get("result"))]
    for call in calls + [inside(part, "functionCall") for part in parts if "functionCall" in part]:
        yield f"call {text_at(call, 'name')} {as_text(call.get('args'))}"
    yield from (_result_key(part) for part in parts if "functionResponse" in part)


FORMAT = Log("Gemini CLI log", _claims, _read)
