"""How many tokens a reply is asked to stay within: enough for the answer, and no more than a server takes."""

import re
from typing import Literal, NamedTuple

ROOM_TO_REASON = 4096
USUAL_REPLY = 4096

_SHORTEST = 16
_TEMPLATE = 16  # what a chat template may add to our count, besides a tenth for its vocabulary
_AFFORDABLE = re.compile(r"afford (\d{1,9})")
_CONTEXT = re.compile(
    r"(?:context[ _](?:length|limit|size|window)|max_model_len|max_total_tokens)\W{1,3}(?:is |of )?(\d{1,9})"
)
_LARGEST = re.compile(r"(?:at most|less than or equal to|<=|maximum of|range \W?1,|is \W?1,)\W{1,2}(\d{1,9})")
_ABOUT_LIMIT = re.compile(
    r"max_(?:new_|completion_|output_)?tokens|(?:output|completion) tokens|in the (?:completion|output)"
    r"|request too large.*per minute"
)

Cause = Literal["ours", "account", "context", "model"]


class Limit(NamedTuple):
    """`cause` is what holds it down."""

    tokens: int
    cause: Cause = "ours"


class Limits:
    """It learns from the server's refusals. `given` is the user's own limit, which includes reasoning."""

    def __init__(self, given: int | None = None) -> None:
        self.given = given
        self.model_reasons = False
        self._ceiling: Limit | None = None
        self._context: int | None = None

    def for_room(self, room: int) -> int:
        """A reply must be able to overflow the room, though the model's vocabulary may count it higher."""
        return self.given or min(2 * max(room, 0) + 64, USUAL_REPLY)

    def limit(self, answer: int, prompt: int) -> Limit:
        wanted = answer
        if self.model_reasons:
            wanted = self.given or answer + ROOM_TO_REASON
        limits = [Limit(min(wanted, self.given or wanted))]
        if self._ceiling:
            limits.append(self._ceiling)
        if self._context:
            limits.append(Limit(max(_SHORTEST, self._context - prompt * 11 // 10 - _TEMPLATE), "context"))
        return min(limits, key=lambda each: each.tokens)

    def lowered(self, refused: Limit, complaint: str, prompt: int) -> Limit | None:
        """The limit to try next, if the server's complaint is of this one and a lower one could help."""
        complaint = complaint.lower()
        if refused.tokens <= _SHORTEST or not _ABOUT_LIMIT.search(complaint):
            return None
        cause: Cause = "model"
        if affordable := _AFFORDABLE.search(complaint):
            if int(affordable[1]) < _SHORTEST:
                return None
            cause = "account"
            self._ceiling = Limit(int(affordable[1]) * 9 // 10, cause)  # each reply spends some of it
        elif context := _CONTEXT.search(complaint):
            cause, self._context = "context", int(context[1])
        elif (largest := _LARGEST.search(complaint)) and "input" not in complaint:
            self._ceiling = Limit(max(_SHORTEST, int(largest[1])), cause)
        learned = self.limit(refused.tokens, prompt)
        if learned.tokens < refused.tokens:
            return learned
        return Limit(max(_SHORTEST, refused.tokens // 4), cause)
