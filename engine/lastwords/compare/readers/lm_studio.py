"""LM Studio's `*.conversation.json`. A message has versions, and a reply has steps, each with its count."""

from lastwords.compare.readers.format import Export
from lastwords.compare.readers.messages import role_named
from lastwords.compare.readers.records import Object, as_text, count_at, first_at, inside, objects_at, text_at
from lastwords.compare.transcript import Transcript, Usage
from lastwords.window.window import Role


def _claims(head: Object) -> bool:
    return "perChatPredictionConfig" in head or "versions" in first_at(head, "messages")


def _read(chat: Object, transcript: Transcript) -> None:
    model = inside(chat, "lastUsedModel")
    transcript.title, transcript.model = text_at(chat, "name"), text_at(model, "identifier")
    transcript.window = count_at(_settings(model, "instanceLoadTimeConfig"), "llm.load.contextLength")
    rules = text_at(_settings(chat, "perChatPredictionConfig"), "llm.prediction.systemPrompt")
    transcript.add_rules(rules or text_at(chat, "systemPrompt"))
    for message in objects_at(chat, "messages"):
        if versions := objects_at(message, "versions"):
            transcript.left_out["unselected version"] += len(versions) - 1
            _read_version(
                versions[min(count_at(message, "currentlySelected"), len(versions) - 1)], transcript
            )
        else:
            transcript.left_out["empty message"] += 1


def _settings(holder: Object, key: str) -> Object:
    return {text_at(field, "key"): field.get("value") for field in objects_at(inside(holder, key), "fields")}


def _read_version(version: Object, transcript: Transcript) -> None:
    role = role_named(version.get("role"))
    if "steps" not in version:
        sent = inside(version, "preprocessed") or version  # a plugin may have added what it retrieved
        _add_parts(objects_at(sent, "content"), role, transcript)
        return
    usage, start = None, len(transcript.said)
    for step in objects_at(version, "steps"):
        if step.get("type") != "contentBlock":  # a status, or a plugin's notice
            continue
        # The blocks of one prediction, such as its thinking and its answer, may each have its count.
        if (counted := _usage(step)) and counted != usage:
            if usage:
                transcript.record(usage, start)
                start = len(transcript.said)
            usage = counted
        if inside(step, "style").get("type") == "thinking":
            transcript.uncounted["thinking block"] += 1
        elif step.get("shouldIncludeInContext") is False:
            transcript.left_out["excluded block"] += 1
        else:
            _add_parts(objects_at(step, "content"), role, transcript)
    transcript.record(usage, start)


def _usage(step: Object) -> Usage | None:
    stats = inside(inside(step, "genInfo"), "stats")
    prompt = count_at(stats, "promptTokensCount")
    return Usage(prompt, count_at(stats, "predictedTokensCount"), None) if prompt else None


def _add_parts(parts: list[Object], role: Role, transcript: Transcript) -> None:
    texts: list[str] = []
    results = []
    for part in parts:
        if part.get("type") == "toolCallRequest":
            call = inside(part, "toolCallRequest") or part
            arguments = call.get("parameters", call.get("arguments"))
            texts.append("\n" if texts else "")
            texts.append(transcript.call(text_at(call, "name"), arguments))
        elif part.get("type") == "toolCallResult":
            results.append(part)
        elif "text" in part:
            texts.append(text_at(part, "text"))
        else:
            transcript.uncounted["image" if part.get("fileType") == "image" else "attached file"] += 1
    if texts or not results:
        transcript.add(role, "".join(texts))
    for result in results:
        transcript.add("tool", as_text(result.get("content")), text_at(result, "name"))


FORMAT = Export("LM Studio chat", _claims, _read)
