"""A real model as the voice that answers `say` in a story."""

from collections.abc import Sequence

from lastwords.game.session import Replier
from lastwords.live.client import Model
from lastwords.window.window import Message

LONGEST_REPLY = 80  # tokens: a reply is paid for out of the story's small window


def replier(url: str, name: str) -> Replier:
    """The model is sent the window and nothing else. If it overruns the room, it dies as a script would."""
    model = Model(url, name)

    def reply(window: Sequence[Message], room: int) -> str:
        return model.ask(window, max_tokens=LONGEST_REPLY).text

    return reply
