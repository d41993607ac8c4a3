"""Claude Code's session logs: Anthropic's messages, one an entry, among much bookkeeping."""

from collections import Counter

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import (
    Malformed,
    Object,
    Record,
    Stream,
    as_list,
    count_at,
    inside,
    object_at,
    text_at,
)
from lastwords.compare.transcript import Transcript

_OWN_KEYS = frozenset({"parentUuid", "sessionId", "session_id", "leafUuid", "snapshot", "isSidechain"})


def _is_entry(value: Object) -> bool:
    if "type" not in value or "role" in value:
        return False
    return value["type"] in ("user", "assistant", "summary") or not _OWN_KEYS.isdisjoint(value)


def _read(stream: Stream, transcript: Transcript) -> None:
    main, side = _Thread(), _Thread()
    for value in stream:
        entry = stream.current
        thread = side if value.get("isSidechain") or value.get("parent_tool_use_id") else main
        if value.get("type") in ("user", "assistant"):
            thread.take(entry)
        elif value.get("subtype") == "compact_boundary":
            thread.compacted(entry)
        elif inside(value, "attachment").get("type") == "queued_command":
            thread.interject(entry)
        elif value.get("type") == "attachment":
            transcript.uncounted["attachment"] += 1
        elif isinstance(value.get("message"), dict):
            transcript.left_out["unknown message"] += 1
        else:
            title = text_at(value, "customTitle") or text_at(value, "aiTitle") or text_at(value, "summary")
            transcript.title = title or transcript.title
    thread = main if main.messages else side  # a subagent's own log is all sidechain
    if thread is main:
        thread.left_out["subagent message"] = len(side.messages)

    MessageReader(transcript, sends_names=False).items(stream.over(thread.messages))
    transcript.maker = "Anthropic"
    transcript.doubts.append("The log omits Claude Code's system prompt and tool definitions.")
    transcript.left_out += thread.left_out


class _Thread:
    """The messages that one model was sent, as they would stand had nothing been compacted."""

    def __init__(self) -> None:
        self.messages: list[Record] = []
        self.left_out: Counter[str] = Counter()
        self._seen: set[str] = set()
        self._replies: dict[str, Object] = {}
        self._prompts: dict[str, int] = {}

    def take(self, entry: Record) -> None:
        value = entry.value
        message = object_at(value, "message")
        if "content" not in message:
            raise Malformed('this entry has no "message" with "content". Mend the line or remove it.')
        if not self._is_new(entry):
            return
        parts = as_list(message["content"])
        if value.get("isApiErrorMessage") or message.get("model") == "<synthetic>":
            self.left_out["notice"] += 1
        elif value.get("isCompactSummary") and self.messages:
            self.left_out["compaction recap"] += 1
            self._add(entry, type="compaction")
        elif value["type"] == "assistant":
            self._reply(entry, message, parts)
        else:
            is_result = any(isinstance(part, dict) and part.get("type") == "tool_result" for part in parts)
            if not is_result and not value.get("isMeta"):
                self._rewind_to(text_at(value, "parentUuid"))
            self._add(entry, role="user", content=parts, name="meta" if value.get("isMeta") else "")

    def compacted(self, entry: Record) -> None:
        if self._is_new(entry) and self.messages:
            self._add(entry, type="compaction")

    def interject(self, entry: Record) -> None:
        """What is typed while a tool runs reaches the model as an attachment."""
        queued = inside(entry.value, "attachment")
        if self._is_new(entry) and queued.get("prompt"):
            is_typed = queued.get("commandMode", "prompt") == "prompt"
            self._add(entry, role="user", content=queued["prompt"], name="" if is_typed else "meta")

    def _is_new(self, entry: Record) -> bool:
        """A resumed session writes some entries again."""
        uuid = text_at(entry.value, "uuid")
        is_new = not uuid or uuid not in self._seen
        self._seen.add(uuid)
        return is_new

    def _reply(self, entry: Record, message: Object, parts: list[object]) -> None:
        """Each block of a reply is an entry of its own, and they share the reply's id."""
        identifier, usage = text_at(message, "id"), inside(message, "usage")
        if earlier := self._replies.get(identifier):
            earlier["content"].extend(parts)
            if count_at(usage, "output_tokens") >= count_at(earlier["usage"], "output_tokens"):
                earlier["usage"] = earlier["usage"] | usage
            return
        self._add(entry, role="assistant", content=parts, model=message.get("model"), usage=usage)
        if identifier:
            self._replies[identifier] = self.messages[-1].value

    def _rewind_to(self, parent: str) -> None:
        """A second prompt after the same entry replaces the first, and all that followed it."""
        if parent:
            length = min(self._prompts.get(parent, len(self.messages)), len(self.messages))
            self.left_out["rewound message"] += len(self.messages) - length
            del self.messages[length:]
            self._prompts[parent] = length

    def _add(self, entry: Record, **message: object) -> None:
        self.messages.append(Record(message, entry.document, entry.offset))


FORMAT = Log("Claude Code log", _is_entry, _read)
