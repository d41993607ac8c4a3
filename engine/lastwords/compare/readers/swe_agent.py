"""A trajectory of SWE-agent (`.traj`) or mini-swe-agent. Its tools may speak as the user."""

from lastwords.compare.readers.format import Export
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, count_at, first_at, inside, objects_at, text_at
from lastwords.compare.transcript import Transcript


def _claims(head: Object) -> bool:
    first = first_at(head, "history")
    is_mini = text_at(head, "trajectory_format").startswith("mini-swe-agent")
    return is_mini or ("role" in first and ("agent" in first or "trajectory" in head))


def _read(run: Object, transcript: Transcript) -> None:
    reader = MessageReader(transcript)
    tool = ""
    for each in objects_at(run, "history") or objects_at(run, "messages"):
        role, response = each.get("role"), inside(inside(each, "extra"), "response")
        if role == "exit":
            transcript.left_out["exit notice"] += 1
            continue
        if tool and role in ("user", "tool"):
            each = each | {"role": "tool"}
        start = len(transcript.said)
        reader.item({key: response[key] for key in ("usage", "model") if key in response} | each)
        if role == "assistant":
            calls = transcript.said[-1].calls if transcript.said else ()
            tool = calls[0].tool if calls else next(iter(text_at(each, "action").split()), "shell")
        for said in transcript.said[start:]:
            said.speaker = said.speaker or (tool if said.role == "tool" else "")
    if sent := count_at(inside(inside(run, "info"), "model_stats"), "tokens_sent"):
        transcript.remarks.append(f"By SWE-agent's own count, its replies read {sent:,} tokens in all.")
    transcript.doubts.append(
        "This is the whole history. The agent may have sent less of its old tool output."
    )


FORMAT = Export("SWE-agent trajectory", _claims, _read)
