"""An OpenHands trajectory: a list of actions and observations, alone or as an evaluation's `history`."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, as_list, as_text, count_at, inside, text_at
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


def _is_event(value: Object) -> bool:
    return value.keys() >= {"action", "args"} or value.keys() >= {"observation", "content"}


def _history(run: Object) -> list[Object]:
    """Older evaluations keep each action in a pair with its observation."""
    steps = run["history"] if isinstance(run.get("history"), list) else []
    return [event for step in steps for event in as_list(step) if isinstance(event, dict)]


def _read_run(run: Object, transcript: Transcript) -> None:
    transcript.title = text_at(run, "instance_id")
    _read(_history(run), transcript)


def _read(events: Iterable[Object], transcript: Transcript) -> None:
    transcript.doubts.append("OpenHands adds text of its own to the task and to what tools return.")
    reader = MessageReader(transcript)
    last_response: Object = {}
    last_totals: Object = {}
    for event in events:
        args, call = inside(event, "args"), inside(event, "tool_call_metadata")
        action, observation = text_at(event, "action"), text_at(event, "observation")
        response = inside(call, "model_response")
        start = len(transcript.said)
        if (action or observation) in _UNSENT:
            continue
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
            transcript.define_tools(args.get("tools"))
        elif response.get("choices"):
            if response != last_response:  # each call of a reply repeats the whole reply
                reader.item(response)
            last_response = response
        elif action == "message":
            role = "user" if event.get("source") == "user" else "assistant"
            reader.item({"role": role, "content": text_at(args, "content") or text_at(event, "message")})
        else:
            given = {key: value for key, value in args.items() if key != "thought" and value}
            transcript.add(
                "assistant", f"{text_at(args, 'thought')}\n{transcript.call(action, given)}".strip()
            )
        totals = inside(inside(event, "llm_metrics"), "accumulated_token_usage")
        if totals and action and not response:
            # A reply that calls no tool has only the running totals, so its count is what they grew by.
            grown = {key: count_at(totals, key) - count_at(last_totals, key) for key in _TOTALS}
            transcript.record(usage_in(grown), start)
        last_totals = totals or last_totals


FORMAT = Log("OpenHands trajectory", _is_event, _read)
EVALUATION = Export(FORMAT.name, lambda head: any(map(_is_event, _history(head)[:1])), _read_run)
