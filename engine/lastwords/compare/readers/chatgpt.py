"""A conversation in a ChatGPT export: a tree of edits and retries, of which one branch was on screen."""

from lastwords.compare.readers.format import Export
from lastwords.compare.readers.messages import ROLES, medium
from lastwords.compare.readers.records import Malformed, Object, as_list, as_text, object_at, text_at
from lastwords.compare.transcript import Transcript

_INSTRUCTIONS = ("user_editable_context", "model_editable_context")
_TEXT_KEYS = ("user_profile", "user_instructions", "model_set_context", "text", "result")


def _read(conversation: Object, transcript: Transcript) -> None:
    transcript.title = text_at(conversation, "title")
    transcript.model = text_at(conversation, "default_model_slug")
    transcript.doubts.append("An export omits ChatGPT's own system prompt and most of what its tools read.")
    mapping = object_at(conversation, "mapping")
    nodes = {key: object_at(mapping, key) for key in mapping}
    branch = _branch(nodes, text_at(conversation, "current_node"))
    for key in reversed(branch):
        if message := object_at(nodes[key], "message"):
            _read_message(message, transcript)
    others = [key for key, node in nodes.items() if key not in branch and node.get("message")]
    transcript.left_out["edited or retried message"] += len(others)


def _branch(nodes: dict[str, Object], key: str) -> dict[str, None]:
    """The keys from the current node back to the root."""
    if key not in nodes:
        parents = {text_at(node, "parent") for node in nodes.values()}
        key = next((leaf for leaf in reversed(nodes) if leaf not in parents), next(iter(nodes), ""))
    branch: dict[str, None] = {}
    while key in nodes:
        if key in branch:
            raise Malformed(f'the message "{key[:40]}" is its own ancestor. Export the conversation again.')
        branch[key] = None
        key = text_at(nodes[key], "parent")
    return branch


def _read_message(message: Object, transcript: Transcript) -> None:
    author, content, metadata = (object_at(message, key) for key in ("author", "content", "metadata"))
    kind = text_at(content, "content_type")
    if kind in ("thoughts", "reasoning_recap"):
        if kind == "thoughts":
            transcript.uncounted["thinking block"] += 1
        return
    texts = [text_at(content, key) for key in _TEXT_KEYS]
    has_media = False
    for part in as_list(content.get("parts")):
        if not isinstance(part, dict):
            texts.append(as_text(part))
        elif "text" in part:
            texts.append(text_at(part, "text"))
        else:
            transcript.uncounted[medium(text_at(part, "content_type")) or "other item"] += 1
            has_media = True
    if isinstance(files := metadata.get("attachments"), list) and not has_media:
        transcript.uncounted["attached file"] += len(files)
    text = "\n".join(filter(None, texts))
    if not text and not has_media:
        if kind not in ("", "text", *_INSTRUCTIONS):  # every conversation has a few empty, hidden messages
            transcript.left_out["textless message"] += 1
        return
    transcript.model = text_at(metadata, "model_slug") or transcript.model
    role = ROLES.get(text_at(author, "role"), "tool")
    if kind in _INSTRUCTIONS:
        transcript.add("system", text, "custom instructions")
        return
    if role == "assistant" and text_at(message, "recipient") not in ("", "all"):
        transcript.tool_calls += 1
    hidden = metadata.get("is_visually_hidden_from_conversation")
    transcript.add(role, text, text_at(author, "name") or ("hidden" if hidden else ""))


FORMAT = Export("ChatGPT export", lambda head: "mapping" in head, _read)
