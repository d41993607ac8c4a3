"""The events of OpenHands' SDK, each named by its `kind`. The counts are apart, in its saved state."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import (
    Object,
    as_text,
    count_at,
    first_at,
    inside,
    objects_at,
    text_at,
)
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript, Usage

# What was never sent to a model.
_UNSENT = (
    "CondensationRequest",
    "ConversationErrorEvent",
    "HookExecutionEvent",
    "InterruptEvent",
    "LLMCompletionLogEvent",
    "PauseEvent",
    "StreamingDeltaEvent",
    "TokenEvent",
)


def _is_event(value: Object) -> bool:
    return "source" in value and text_at(value, "kind").endswith(("Event", "Observation", "Condensation"))


def _is_run(head: Object) -> bool:
    return _is_event(first_at(head, "history") or first_at(head, "events"))


def _read(events: Iterable[Object], transcript: Transcript) -> None:
    reader = _Events(transcript)
    for event in events:
        reader.take(event)
    reader.finish()


def _read_run(run: Object, transcript: Transcript) -> None:
    transcript.title = text_at(run, "instance_id")
    events = objects_at(run, "history" if first_at(run, "history") else "events")
    state = {"stats": inside(run, "stats") or {"usage_to_metrics": {"agent": inside(run, "metrics")}}}
    _read([*events, state], transcript)


class _Events:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._reader = MessageReader(transcript, sends_names=False)
        self._starts: dict[str, int] = {}  # where each response of the model's begins
        self._counts: dict[str, Usage] = {}
        transcript.doubts.append("OpenHands adds text of its own to what tools return.")

    def take(self, event: Object) -> None:
        transcript, kind = self._transcript, text_at(event, "kind")
        start, response = len(transcript.said), text_at(event, "llm_response_id")
        if kind == "SystemPromptEvent":
            self._say("system", [event.get("system_prompt"), event.get("dynamic_context")])
            transcript.define_tools(event.get("tools"))
        elif kind == "MessageEvent":
            message = inside(event, "llm_message")
            parts = [message.get("content"), event.get("extended_content")]
            self._reader.item(message | {"content": parts})
        elif kind == "ActionEvent":
            self._act(event, goes_on=self._starts.get(response) == start - 1)
        elif kind == "ObservationEvent":
            seen = inside(event, "observation")
            shown = seen.get("content") or seen.get("output") or as_text(seen)
            self._say("tool", [shown, event.get("extended_content")], text_at(event, "tool_name"))
        elif kind in ("AgentErrorEvent", "UserRejectObservation"):
            text = text_at(event, "error") or text_at(event, "rejection_reason")
            self._say("tool", text, text_at(event, "tool_name"))
        elif kind in ("Condensation", "CondensationSummaryEvent"):
            transcript.mark_compaction()
        elif kind == "ConversationStateUpdateEvent":
            value = inside(event, "value")
            self._take_stats(value if event.get("key") == "stats" else inside(value, "stats"))
        elif "stats" in event:  # base_state.json
            self._take_stats(inside(event, "stats"))
        elif kind not in _UNSENT:
            transcript.left_out["unknown event"] += 1
        if response and len(transcript.said) > start:
            self._starts.setdefault(response, start)

    def finish(self) -> None:
        for response, usage in self._counts.items():
            self._transcript.record(usage, self._starts.get(response, len(self._transcript.said)))

    def _say(self, role: str, content: object, name: str = "") -> None:
        self._reader.item({"role": role, "content": content, "name": name})

    def _act(self, event: Object, *, goes_on: bool) -> None:
        """Calls that were made together are an event each, and were one message."""
        said, call = self._transcript.said, inside(event, "tool_call")
        call = call or {"name": event.get("tool_name"), "arguments": event.get("action")}
        self._reader.item({"role": "assistant", "content": event.get("thought"), "tool_calls": [call]})
        if event.get("reasoning_content") or event.get("thinking_blocks"):
            self._transcript.uncounted["thinking block"] += 1
        if goes_on:
            later = said.pop()
            said[-1].text += f"\n{later.text}"
            said[-1].calls += later.calls

    def _take_stats(self, stats: Object) -> None:
        by_use = inside(stats, "usage_to_metrics") or inside(stats, "service_to_metrics")
        for use in by_use:
            for counts in objects_at(inside(by_use, use), "token_usages"):
                response = text_at(counts, "response_id")
                if usage := usage_in(counts):
                    self._counts[response or str(len(self._counts))] = usage
                if response in self._starts:
                    self._transcript.model = text_at(counts, "model") or self._transcript.model
                    self._transcript.window = count_at(counts, "context_window") or self._transcript.window


FORMAT = Log("OpenHands events", _is_event, _read)
EVALUATION = Export(FORMAT.name, _is_run, _read_run)
