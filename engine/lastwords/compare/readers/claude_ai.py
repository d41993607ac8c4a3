"""A conversation in Claude.ai's export, or as its web page holds it."""

from lastwords.compare.readers.format import Export
from lastwords.compare.readers.messages import MessageReader
from lastwords.compare.readers.records import Object, objects_at, text_at
from lastwords.compare.transcript import Transcript

_SEEN = ("text", "thinking", "tool_use", "tool_result", "image")


def _read(conversation: Object, transcript: Transcript) -> None:
    transcript.title, transcript.model = text_at(conversation, "name"), text_at(conversation, "model")
    transcript.maker = "Anthropic"
    transcript.doubts.append("An export omits Claude's own system prompt, and a project's files.")
    messages = objects_at(conversation, "chat_messages")
    branch = _branch(messages, text_at(conversation, "current_leaf_message_uuid"))
    transcript.left_out["edited or retried message"] += len(messages) - len(branch)
    reader = MessageReader(transcript)
    for each in branch:
        parts = [part for part in objects_at(each, "content") if part.get("type") in _SEEN or "text" in part]
        pasted = [text_at(file, "extracted_content") for file in objects_at(each, "attachments")]
        transcript.uncounted["attached file"] += max(0, len(objects_at(each, "files")) - len(pasted))
        content = [*pasted, *parts] if parts else [*pasted, text_at(each, "text")]
        reader.item({"role": text_at(each, "sender"), "content": content})


def _branch(messages: list[Object], leaf: str) -> list[Object]:
    """Where messages name their parents, the line that leads to the one last on screen."""
    by_id = {text_at(each, "uuid"): each for each in messages}
    if by_id.keys().isdisjoint(filter(None, (text_at(each, "parent_message_uuid") for each in messages))):
        return messages
    key = leaf if leaf in by_id else text_at(messages[-1], "uuid")
    branch = []
    while key in by_id:
        branch.append(by_id.pop(key))
        key = text_at(branch[-1], "parent_message_uuid")
    return branch[::-1]


FORMAT = Export("Claude.ai export", lambda head: "chat_messages" in head, _read)
