"""Codex CLI's `rollout-*.jsonl`: Responses items, among events that repeat them for the screen."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, Record, count_at, inside, text_at
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript, Usage

_WRAPPERS = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")


def _claims(head: Object) -> bool:
    is_early = head.keys() >= {"id", "timestamp"} and head.keys() <= {
        "id",
        "timestamp",
        "instructions",
        "git",
    }
    return is_early or (head.get("type") in _WRAPPERS and "payload" in head)


def _read(records: Iterable[Record], transcript: Transcript) -> None:
    rollout = _Rollout(transcript)
    for record in records:
        with record.blamed():
            rollout.take(record.value)
    transcript.doubts.append("The log omits Codex's tool definitions, and its reasoning is encrypted.")


class _Rollout:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._reader = MessageReader(transcript)
        self._counted_to = 0
        self._last: object = None
        self._counts_come_first: bool | None = None  # as they do in older logs
        self._waiting: Usage | None = None

    def take(self, entry: Object) -> None:
        transcript, payload = self._transcript, inside(entry, "payload")
        match text_at(entry, "type"):
            case "session_meta" if not transcript.said:
                if rules := text_at(inside(payload, "base_instructions"), "text"):
                    transcript.add("system", rules)
            case "turn_context":
                transcript.model = text_at(payload, "model") or transcript.model
            case "compacted":
                transcript.mark_compaction()
            case "event_msg" if payload.get("type") == "token_count":
                self._count(inside(payload, "info"))
            case "response_item":
                self._item(payload)
            case _ if "payload" not in entry:  # the earliest logs have no wrappers
                self._item(entry)

    def _item(self, item: Object) -> None:
        kind = text_at(item, "type")
        if "role" in item or kind == "reasoning" or kind.endswith(("_call", "_output")):
            start = len(self._transcript.said)
            self._reader.item(item)
            if self._waiting and self._transcript.record(self._waiting, start):
                self._waiting = None

    def _count(self, info: Object) -> None:
        transcript = self._transcript
        transcript.window = count_at(info, "model_context_window") or transcript.window
        counts = info.get("total_token_usage"), info.get("last_token_usage")
        usage = usage_in(inside(info, "last_token_usage"))
        if usage is None or counts == self._last:  # each is sent again with the rate limits
            return
        self._last = counts
        said = transcript.said
        replies = [at for at in range(self._counted_to, len(said)) if said[at].role == "assistant"]
        if self._counts_come_first is None:
            self._counts_come_first = not replies
        if self._counts_come_first:
            self._waiting = usage
        elif replies:
            start = replies.pop()
            while replies and replies[-1] == start - 1:
                start = replies.pop()
            transcript.record(usage, start)
        self._counted_to = len(said)


FORMAT = Log("Codex CLI log", _claims, _read)
