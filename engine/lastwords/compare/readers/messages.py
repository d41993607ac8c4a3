"""The messages of OpenAI's and Anthropic's APIs. Their shapes never clash, so one reader takes both."""

from collections.abc import Iterable

from lastwords.compare.readers.format import Export, Log
from lastwords.compare.readers.records import (
    Malformed,
    Object,
    Record,
    as_list,
    as_text,
    inside,
    kind_of,
    object_at,
    objects_at,
    text_at,
)
from lastwords.compare.readers.usage import usage_in
from lastwords.compare.transcript import Transcript
from lastwords.errors import unknown_name
from lastwords.window.window import Role

ROLES: dict[str, Role] = {
    "system": "system",
    "developer": "system",
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "model": "assistant",
    "bot": "assistant",
    "chatbot": "assistant",
    "tool": "tool",
    "function": "tool",
}

_MEDIA = {
    "image": "image",
    "screenshot": "image",
    "audio": "audio clip",
    "video": "video",
    "file": "attached file",
    "upload": "attached file",
    "document": "attached file",
    "thinking": "thinking block",
    "reasoning": "thinking block",
}
_TEXT_TYPES = frozenset({"text", "input_text", "output_text"})
_ARGUMENT_KEYS = ("arguments", "input", "action", "operation", "code", "queries", "args")
_RESULT_KEYS = ("output", "outputs", "results", "tools")
_ANTHROPIC_TYPES = frozenset({"thinking", "redacted_thinking", "tool_use", "tool_result"})


def _is_request(value: Object) -> bool:
    """Whether this holds a whole conversation: a request body, a fine-tuning record or a batch line."""
    if "role" in value or "type" in value:
        return isinstance(value.get("messages"), list)
    body = _body_of(value)
    return "messages" in body or "input" in body


def _body_of(logged: Object) -> Object:
    wrapped = (inside(logged, key) for key in ("body", "params", "request"))
    return next((body for body in wrapped if "messages" in body or "input" in body), logged)


def is_sure(item: Object) -> bool:
    """Whether this could be nothing but a message, or an item of the Responses API."""
    kind = text_at(item, "type")
    return (
        ("role" in item and "content" in item) or kind == "reasoning" or kind.endswith(("_call", "_output"))
    )


def _is_item(head: Object) -> bool:
    is_other_item = head.get("type") in ("item_reference", "mcp_list_tools", "compaction")
    return (
        is_sure(head)
        or is_other_item
        or "role" in head
        or "choices" in head
        or head.get("object") == "response"
    )


def oldest_first(page: list[Record]) -> list[Record]:
    """The API lists a conversation's items newest first, unless it is asked otherwise."""
    openers = ("user", "system", "developer")
    is_reversed = page[-1].value.get("role") in openers and page[0].value.get("role") not in openers
    return page[::-1] if is_reversed else page


def role_named(name: object) -> Role:
    named = as_text(name)
    role = ROLES.get(named.strip().lower())
    if role is None:
        raise Malformed(
            unknown_name("role", named[:40], ("system", "developer", "user", "assistant", "tool"))
        )
    return role


def medium(kind: str) -> str | None:
    """The noun for a part that is not text."""
    return next((noun for word, noun in _MEDIA.items() if word in kind), None)


class MessageReader:
    def __init__(self, transcript: Transcript, *, sends_names: bool = True) -> None:
        self.transcript = transcript
        self._sends_names = sends_names
        self._tools_by_call: dict[str, str] = {}

    def request(self, logged: Object) -> None:
        """A request, with its response if a program logged the two together, as OpenHands does."""
        transcript = self.transcript
        body = _body_of(logged)
        body = inside(body, "kwargs") | body
        transcript.model = text_at(body, "model")
        if body.get("system"):
            transcript.maker = "Anthropic"
        transcript.add_rules(self._text(body.get("system") or body.get("instructions")))
        transcript.define_tools(body.get("tools") or body.get("functions"))
        if body.get("previous_response_id") or body.get("conversation"):
            transcript.doubts.append("Earlier turns are kept on the server, and are not in this file.")
        self._items_at(body, "messages" if "messages" in body else "input", "user")
        start = len(transcript.said)
        self._response(logged)
        if usage := usage_in(inside(logged, "usage")):
            replies = [at for at, said in enumerate(transcript.said) if said.role == "assistant"]
            transcript.record(usage, replies[-1] if replies and replies[-1] < start else start)

    def _response(self, logged: Object) -> None:
        response = logged.get("response")
        if isinstance(response, dict):
            response = inside(response, "body") or response
            if "output" in response:
                response = response | {"object": "response"}
            if _is_item(response):
                self.item(response)
            elif response:
                self.transcript.left_out["unknown response"] += 1
        elif isinstance(response, str) and response:
            self.transcript.add("assistant", response)
        elif logged.get("choices"):
            self._any_item({"choices": logged["choices"], "model": self.transcript.model})
        elif "messages" not in logged:
            self._items_at(logged, "output", "assistant")

    def items(self, items: Iterable[Object]) -> None:
        for item in items:
            self.item(item)

    def _items_at(self, body: Object, key: str, role_of_text: Role) -> None:
        if isinstance(body.get(key), str):
            self.transcript.add(role_of_text, body[key])
            return
        for number, item in enumerate(objects_at(body, key)):
            try:
                self.item(item)
            except Malformed as error:
                raise Malformed(f"in {key}[{number}], {error}", (key, number)) from None

    def item(self, item: Object) -> None:
        role, content = item.get("role"), item.get("content")
        if len(item) == 2 and type(content) is str and type(role) is str and role in ROLES:
            self.transcript.add(ROLES[role], content)  # most messages, by the shortest way
            return
        start = len(self.transcript.said)
        self._any_item(item)
        if "usage" in item:
            self.transcript.record(usage_in(inside(item, "usage")), start)

    def _any_item(self, item: Object) -> None:
        if item.get("role") is not None:
            self._message(item)
        elif choices := objects_at(item, "choices"):
            self.transcript.model = text_at(item, "model") or self.transcript.model
            self.transcript.left_out["other choice"] += len(choices) - 1
            self._message(object_at(choices[0], "message"))
        elif item.get("object") == "response":
            self.transcript.model = text_at(item, "model") or self.transcript.model
            self.items(objects_at(item, "output"))
        elif (kind := text_at(item, "type")) and (is_sure(item) or not item.get("content")):
            self._responses_item(kind, item)
        else:
            raise Malformed('this has no "role". A message is like {"role": "user", "content": "Hi"}.')

    def _message(self, item: Object) -> None:
        transcript = self.transcript
        role = role_named(item.get("role"))
        if item.get("type") == "additional_tools":
            transcript.define_tools(item.get("tools"))
            return
        if not item.keys() & {"content", "tool_calls", "function_call", "refusal", "audio"}:
            raise Malformed('this message has no "content". Put its text there.')
        transcript.model = text_at(item, "model") or transcript.model
        content = item.get("content")
        if role == "tool" and isinstance(content, dict):
            content = as_text(content)
        texts: list[str] = []
        had_results = False
        for part in as_list(content):
            if isinstance(part, dict) and text_at(part, "type").endswith("tool_result"):
                # A result is a message of its own, as it is for OpenAI, so that it can be pruned.
                self._flush(role, texts)
                self._result(part, "tool_use_id", part.get("content"))
                transcript.maker, had_results = "Anthropic", True
            else:
                texts.append(self._text(part))
        texts.append(text_at(item, "refusal"))
        for call in objects_at(item, "tool_calls"):
            called = object_at(call, "function") or object_at(call, "custom") or call
            texts.append(self._call(called, text_at(call, "id")))
        if legacy := object_at(item, "function_call"):
            texts.append(self._call(legacy, ""))
        if item.get("audio"):
            transcript.uncounted["audio clip"] += 1
        if any(texts) or not had_results:
            speaker = text_at(item, "name") or self._tools_by_call.get(text_at(item, "tool_call_id"), "")
            transcript.add(role, _joined(texts), speaker)
            transcript.said[-1].is_named = self._sends_names and bool(text_at(item, "name"))

    def _responses_item(self, kind: str, item: Object) -> None:
        transcript = self.transcript
        result = next((item[key] for key in _RESULT_KEYS if item.get(key)), None)
        if kind.endswith("_output"):
            self._result(item, "call_id", result)
        elif kind.endswith("_call"):
            call = text_at(item, "call_id") or text_at(item, "id")
            transcript.add("assistant", self._call({"name": kind.removesuffix("_call")} | item, call))
            if result:
                self._result({"id": call}, "id", result)
            if kind == "image_generation_call":
                transcript.uncounted["image"] += 1
        elif kind == "compaction":
            transcript.mark_compaction()
        elif kind == "mcp_list_tools":
            transcript.define_tools(item.get("tools"))
        else:
            transcript.uncounted[medium(kind) or "other item"] += 1

    def _flush(self, role: Role, texts: list[str]) -> None:
        if any(texts):
            self.transcript.add(role, _joined(texts))
        texts.clear()

    def _call(self, call: Object, identifier: str) -> str:
        name = text_at(call, "name")
        if identifier:
            self._tools_by_call[identifier] = name
        return self.transcript.call(name, next((call[key] for key in _ARGUMENT_KEYS if key in call), None))

    def _result(self, holder: Object, id_key: str, content: object) -> None:
        tool = self._tools_by_call.get(text_at(holder, id_key)) or text_at(holder, "name")
        self.transcript.add("tool", self._text(content), tool)

    def _text(self, content: object) -> str:
        if content is None or isinstance(content, str):
            return content or ""
        if isinstance(content, list):
            return _joined([self._text(part) for part in content])
        if not isinstance(content, dict):
            raise Malformed(f'"content" should be text or a list of parts, not {kind_of(content)}.')
        kind = text_at(content, "type")
        if kind in _ANTHROPIC_TYPES:
            self.transcript.maker = "Anthropic"
        if kind in _TEXT_TYPES or (not kind and "text" in content):
            return self._text(content.get("text"))
        if kind == "compaction":  # Anthropic's server wrote a summary in the middle of a reply
            self.transcript.mark_compaction()
            self.transcript.left_out["compaction recap"] += 1
            return ""
        if kind == "refusal":
            return text_at(content, "refusal")
        if kind.endswith("tool_use"):
            return self._call(content, text_at(content, "id"))
        if kind == "document" and (source := object_at(content, "source")).get("type") in ("text", "content"):
            return self._text(source.get("data") or source.get("content"))
        if kind in ("search_result", "web_fetch_result"):
            return _joined([text_at(content, "title"), self._text(content.get("content"))])
        if noun := medium(kind):
            self.transcript.uncounted[noun] += 1
            return ""
        if "encrypted_content" in content:
            self.transcript.uncounted["encrypted result"] += 1
        return as_text({key: value for key, value in content.items() if not key.startswith("encrypted")})


def _joined(texts: list[str]) -> str:
    return "\n".join(filter(None, texts))


FORMAT = Log(
    "OpenAI or Anthropic messages, or Responses items",
    _is_item,
    lambda items, transcript: MessageReader(transcript).items(items),
)
REQUEST = Export(FORMAT.name, _is_request, lambda body, transcript: MessageReader(transcript).request(body))
