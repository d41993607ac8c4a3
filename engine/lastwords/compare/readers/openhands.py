"""An OpenHands trajectory: a list of actions and observations, alone or as an evaluation's `history`."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log, each_of
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, Record, as_text, count_at, inside, text_at
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript

_UNSENT = (
    "null",
    "change_agent_state",
    "agent_state_changed",
    "recall",
    "initialize",
    "condensation_request",
)
_TOTALS = ("prompt_tokens", "completion_tokens", "cache_read_tokens")


def _is_event(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    return value.keys() >= {"action", "args"} or value.keys() >= {"observation", "content"}


def _history(run: Object) -> list[object]:
    """Older evaluations keep each action in a pair with its observation."""
    history = run.get("history")
    steps = history if isinstance(history, list) else []
    return [event for step in steps for event in (step if isinstance(step, list) else [step])]


def _read_events(records: Iterable[Record], transcript: Transcript) -> None:
    each_of(records, _Events(transcript).take)


def _read_run(run: Object, transcript: Transcript) -> None:
    transcript.title = text_at(run, "instance_id")
    events = _Events(transcript)
    for each in _history(run):
        if isinstance(each, dict):
            events.take(each)


class _Events:
    def __init__(self, transcript: Transcript) -> None:
        self._transcript = transcript
        self._reader = MessageReader(transcript)
        self._last_response: Object = {}
        self._totals: Object = {}
        transcript.doubts.append("OpenHands adds text of its own to the task and to what tools return.")

    def take(self, event: Object) -> None:
        transcript, args, call = self._transcript, inside(event, "args"), inside(event, "tool_call_metadata")
        action, observation = text_at(event, "action"), text_at(event, "observation")
        response = inside(call, "model_response")
        start = len(transcript.said)
        if (action or observation) in _UNSENT:
            return
        if not (action or observation):
            transcript.left_out["unknown event"] += 1
        elif observation:
            transcript.add(
                "tool", as_text(event.get("content")), text_at(call, "function_name") or observation
            )
        elif action == "condensation":
            transcript.mark_compaction()
        elif action == "system":
            transcript.add("system", text_at(args, "content"))
            if args.get("tools"):
                transcript.define_tools(as_text(args["tools"]))
        elif response.get("choices"):
            if response != self._last_response:  # each call of a reply repeats the whole reply
                self._reader.item(response)
            self._last_response = response
        elif action == "message":
            role = "user" if event.get("source") == "user" else "assistant"
            self._reader.item(
                {"role": role, "content": text_at(args, "content") or text_at(event, "message")}
            )
        else:
            given = as_text({key: value for key, value in args.items() if key != "thought" and value})
            transcript.add(
                "assistant", f"{text_at(args, 'thought')}\n{transcript.call(action, given)}".strip()
            )
        if action and not response:
            self._count(inside(inside(event, "llm_metrics"), "accumulated_token_usage"), start)
        else:
            self._totals = inside(inside(event, "llm_metrics"), "accumulated_token_usage") or self._totals

    def _count(self, totals: Object, start: int) -> None:
        """A reply that calls no tool has only the running totals, so its count is what they grew by."""
        if totals:
            grown = {key: count_at(totals, key) - count_at(self._totals, key) for key in _TOTALS}
            self._transcript.record(usage_in(grown), start)
            self._totals = totals


FORMAT = Log("OpenHands trajectory", _is_event, _read_events)
EVALUATION = Export(FORMAT.name, lambda head: any(map(_is_event, _history(head)[:1])), _read_run)
