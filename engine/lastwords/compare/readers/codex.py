"""Codex CLI's `rollout-*.jsonl`: Responses items, among events that repeat them for the screen."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, count_at, inside, text_at, time_at
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript, Usage

_WRAPPERS = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")
_EARLY_HEADER = {"id", "timestamp", "instructions", "git"}
# Codex sends these as the user's, and puts them back after every compaction.
_STANDING = {
    "# AGENTS.md instructions": "AGENTS.md",
    "<user_instructions>": "AGENTS.md",
    "<environment_context>": "environment",
}
_PAUSE = 0.5  # seconds: longer than between two copied lines, and shorter than a model takes to reply


def _claims(head: Object) -> bool:
    is_early = {"id", "timestamp"} <= head.keys() <= _EARLY_HEADER
    return is_early or (head.get("type") in _WRAPPERS and "payload" in head)


def _read(entries: Iterable[Object], transcript: Transcript) -> None:
    rollout = _Rollout(transcript)
    for entry in entries:
        rollout.take(entry)
    transcript.doubts.append("The log omits Codex's tool definitions, and its reasoning is encrypted.")


class _Copy:
    """The log of a fork or a subagent may begin with its parent's history, counts and all."""

    def __init__(self, header: Object) -> None:
        meta = inside(header, "payload")
        self._own_id = text_at(meta, "id")
        self._own_from = count_at(meta, "subagent_history_start_ordinal")
        self._latest = time_at(header, "timestamp")

    def holds(self, entry: Object) -> bool:
        """Older logs do not mark its end, but it is written in one burst, or keeps its earlier times."""
        if self._own_from and "ordinal" in entry:
            return count_at(entry, "ordinal") < self._own_from
        if entry.get("type") == "session_meta" and inside(entry, "payload").get("id") == self._own_id:
            return False
        time = time_at(entry, "timestamp")
        is_in_burst = time - self._latest < _PAUSE
        self._latest = max(self._latest, time)
        return is_in_burst


class _Rollout:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._reader = MessageReader(transcript)
        self._has_begun = False
        self._copy: _Copy | None = None
        self._rules: set[str] = set()
        self._counted_to = 0
        self._last: tuple[object, Usage | None] = (None, None)  # the running total, and the latest count
        self._counts_come_first: bool | None = None  # as they do in older logs
        self._waiting: Usage | None = None

    def take(self, entry: Object) -> None:
        transcript, payload = self._transcript, inside(entry, "payload")
        if self._copy and not self._copy.holds(entry):
            self._copy, transcript.inherited = None, len(transcript.said)
        match text_at(entry, "type"):
            case "session_meta" if not self._has_begun:
                self._begin(entry, payload)
            case "turn_context":
                transcript.model = text_at(payload, "model") or transcript.model
            case "compacted":
                transcript.mark_compaction()
            case "event_msg" if payload.get("type") == "token_count":
                info = inside(payload, "info")
                transcript.window = count_at(info, "model_context_window") or transcript.window
                self._count(usage_in(inside(info, "last_token_usage")), info.get("total_token_usage"))
            case "token_usage_record":
                self._count(usage_in(inside(payload, "usage")), payload.get("thread_token_usage"))
            case "event_msg" if payload.get("type") == "thread_rolled_back":
                self._roll_back(count_at(payload, "num_turns"))
            case "inter_agent_communication":
                transcript.add("user", text_at(payload, "content"), text_at(payload, "author"))
            case "response_item":
                self._item(payload)
            case kind if kind and "payload" not in entry:  # the earliest logs have no wrappers
                self._item(entry)

    def _begin(self, header: Object, meta: Object) -> None:
        transcript, self._has_begun = self._transcript, True
        transcript.add_rules(text_at(inside(meta, "base_instructions"), "text"))
        if meta.get("parent_thread_id") or "subagent" in inside(meta, "source"):
            transcript.kinship = "a subagent of another session"
        elif meta.get("forked_from_id"):
            transcript.kinship = "a fork of another session"
        if transcript.kinship:
            self._copy, self._counts_come_first = _Copy(header), False
        if meta.get("history_base"):
            transcript.doubts.append("The earlier turns are in another log, and are not in this file.")

    def _item(self, item: Object) -> None:
        transcript, kind = self._transcript, text_at(item, "type")
        start = len(transcript.said)
        if kind == "agent_message":  # from one agent to another
            self._reader.item({"role": "user", "content": item.get("content")})
        elif "role" in item or kind in ("reasoning", "compaction") or kind.endswith(("_call", "_output")):
            self._reader.item(item)
        elif kind != "ghost_snapshot":  # a commit for undoing, which no model sees
            transcript.left_out["unknown item"] += 1
        if len(transcript.said) > start:
            self._mark_rules(item)
            if self._waiting and transcript.said[start].role == "assistant":
                transcript.record(self._waiting, start)
                self._waiting = None

    def _mark_rules(self, item: Object) -> None:
        """Rules always stay. A second copy of them, as after a compaction, need not."""
        said, content = self._transcript.said[-1], item.get("content")
        parts = content if isinstance(content, list) else [{"text": content}]
        texts = [text_at(part, "text").lstrip() for part in parts if isinstance(part, dict)]
        names = [name for opening, name in _STANDING.items() if any(t.startswith(opening) for t in texts)]
        if said.text in self._rules:
            said.segment = "working"
        elif said.role == "system" or (said.role == "user" and names):
            said.role, said.segment, said.speaker = "system", "system", names[0] if names else ""
            self._rules.add(said.text)

    def _roll_back(self, turns: int) -> None:
        transcript, said = self._transcript, self._transcript.said
        prompts = [at for at, each in enumerate(said) if each.role == "user" and each.text[:1] != "<"]
        if turns and prompts:
            length = prompts[-min(turns, len(prompts))]
            transcript.left_out["rewound message"] += len(said) - length
            del said[length:]
            transcript.compactions = [at for at in transcript.compactions if at <= length]
            transcript.inherited = min(transcript.inherited, length)
            self._counted_to = min(self._counted_to, length)

    def _count(self, usage: Usage | None, total: object) -> None:
        said = self._transcript.said
        replies = [at for at in range(self._counted_to, len(said)) if said[at].role == "assistant"]
        # A count is sent again with the rate limits, and newer logs have it in two forms.
        is_repeat = (total, usage) == self._last or (usage == self._last[1] and not replies)
        if usage is None or is_repeat:
            return
        self._last = total, usage
        if self._counts_come_first is None:
            self._counts_come_first = not replies
        if self._counts_come_first:
            self._transcript.record(self._waiting, len(said))  # it never found its reply
            self._waiting = usage
        else:
            start = replies.pop() if replies else len(said)
            while replies and replies[-1] == start - 1:
                start = replies.pop()
            self._transcript.record(usage, start)
        self._counted_to = len(said)


FORMAT = Log("Codex CLI log", _claims, _read)
