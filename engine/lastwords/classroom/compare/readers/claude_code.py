"""Claude Code's session logs: Anthropic's messages, one an entry, among much bookkeeping."""

from collections import Counter
from collections.abc import Iterable

from lastwords.classroom.compare.readers.messages import MessageReader
from lastwords.classroom.compare.readers.records import Malformed, Object, Record, object_at, text_at
from lastwords.classroom.compare.transcript import Transcript
from lastwords.text import plural

_OWN_KEYS = frozenset({"parentUuid", "sessionId", "session_id", "leafUuid", "snapshot", "isSidechain"})
_INPUT_COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def is_entry(value: Object) -> bool:
    if "type" not in value or "role" in value:
        return False
    return value["type"] in ("user", "assistant", "summary") or not _OWN_KEYS.isdisjoint(value)


def read_log(entries: Iterable[Record], transcript: Transcript) -> None:
    main, side = _Thread(), _Thread()
    for entry in entries:
        value = entry.value
        if value.get("type") in ("user", "assistant"):
            try:
                (side if value.get("isSidechain") or value.get("parent_tool_use_id") else main).take(entry)
            except Malformed as error:
                raise entry.error(error) from None
        elif value.get("type") == "attachment":
            transcript.uncounted["attachment"] += 1
        elif isinstance(value.get("message"), dict):
            main.left_out["unknown message"] += 1
        else:
            title = text_at(value, "customTitle") or text_at(value, "summary")
            transcript.title = title or transcript.title
    thread = main if main.messages else side  # a subagent's own log is all sidechain
    if thread is main:
        thread.left_out["subagent message"] = len(side.messages)

    MessageReader(transcript).records(thread.messages)
    transcript.format, transcript.maker = "Claude Code log", "Anthropic"
    transcript.doubts.append(
        "The log omits Claude Code's system prompt and tool definitions."
        + (f" By Anthropic's own count, the last reply read {thread.read:,} tokens." if thread.read else "")
    )
    if left_out := [plural(count, noun) for noun, count in thread.left_out.items() if count]:
        transcript.remarks.append(f"Left out: {', '.join(left_out)}.")


class _Thread:
    """The messages that one model was sent, as they would stand had nothing been compacted."""

    def __init__(self) -> None:
        self.messages: list[Record] = []
        self.left_out: Counter[str] = Counter()
        self.read = 0
        self._seen: set[str] = set()
        self._replies: dict[str, list[object]] = {}
        self._prompts: dict[str, int] = {}

    def take(self, entry: Record) -> None:
        value = entry.value
        message = object_at(value, "message")
        if "content" not in message:
            raise Malformed('this entry has no "message" with "content". Mend the line or remove it.')
        if (uuid := text_at(value, "uuid")) in self._seen:
            return  # a resumed session writes some entries again
        if uuid:
            self._seen.add(uuid)
        content = message["content"]
        parts = content if isinstance(content, list) else [content]
        if value.get("isApiErrorMessage") or message.get("model") == "<synthetic>":
            self.left_out["notice"] += 1
        elif value.get("isCompactSummary") and self.messages:
            self.left_out["compaction recap"] += 1
        elif value["type"] == "assistant":
            self._reply(entry, message, parts)
        else:
            is_result = any(isinstance(part, dict) and part.get("type") == "tool_result" for part in parts)
            if not is_result and not value.get("isMeta"):
                self._rewind_to(text_at(value, "parentUuid"))
            self._add(entry, role="user", content=parts, name="meta" if value.get("isMeta") else "")

    def _reply(self, entry: Record, message: Object, parts: list[object]) -> None:
        """Each block of a reply is an entry of its own, and they share the reply's id."""
        counts = map(object_at(message, "usage").get, _INPUT_COUNTS)
        self.read = sum(count for count in counts if type(count) is int and 0 < count < 10**9) or self.read
        identifier = text_at(message, "id")
        if identifier in self._replies:
            self._replies[identifier].extend(parts)
            return
        if identifier:
            self._replies[identifier] = parts
        self._add(entry, role="assistant", content=parts, model=message.get("model"))

    def _rewind_to(self, parent: str) -> None:
        """A second prompt after the same entry replaces the first, and all that followed it."""
        if parent:
            length = min(self._prompts.get(parent, len(self.messages)), len(self.messages))
            self.left_out["rewound message"] += len(self.messages) - length
            del self.messages[length:]
            self._prompts[parent] = length

    def _add(self, entry: Record, **message: object) -> None:
        self.messages.append(Record(message, entry.document, entry.offset))
