"""Having a real model write what is to stand in for a conversation."""

import re
from collections.abc import Sequence

from lastwords.catalogue import ENGLISH
from lastwords.live.client import Model
from lastwords.live.faults import ServerOverflow
from lastwords.window.tokens import Tokenizer
from lastwords.window.window import Message, message

_WORDS_A_TOKEN = 0.6
_WHOLE_SENTENCES = re.compile(r".*(?:[.!?](?=\s|$)|。)", re.DOTALL)
_SHORTEST_SPLIT = 400  # characters


class Writer:
    """The talk goes as one text, since a model that is sent turns tends to carry on with them."""

    def __init__(self, model: Model, tokenizer: Tokenizer, request: str = "live.ask_summary") -> None:
        self._model = model
        self._tokenizer = tokenizer
        self._request = request
        self._written: dict[tuple[str, int], str] = {}

    def __call__(self, messages: Sequence[Message], room: int) -> str:
        talk = "\n".join(f"{each.role}: {each.content}" for each in messages)
        if (talk, room) not in self._written:
            self._written[talk, room] = self._write(talk, room)
        return self._written[talk, room]

    def _write(self, talk: str, room: int) -> str:
        """What the server cannot read at once is summarized in halves."""
        request = ENGLISH(self._request, talk=talk, words=max(3, int(room * _WORDS_A_TOKEN)))
        try:
            reply = self._model.ask([message(self._tokenizer, "user", request)], room)
        except ServerOverflow:
            if len(talk) < _SHORTEST_SPLIT:
                raise
            middle = talk.rfind("\n", len(talk) // 4, len(talk) // 2) + 1 or len(talk) // 2
            halves = "\n".join(self._write(half, room // 2 + 1) for half in (talk[:middle], talk[middle:]))
            return self._tokenizer.cut(halves, room).strip()
        text = self._tokenizer.cut(reply.text, room).strip()
        sentences = _WHOLE_SENTENCES.match(text) if reply.at_limit or text != reply.text else None
        return sentences[0] if sentences and len(sentences[0]) > len(text) / 2 else text
