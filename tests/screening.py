"""The full screen in this process, on a clock that the test moves."""

import io
from pathlib import Path

from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.output.vt100 import Vt100_Output

from lastwords.frontends.screen.conversation import Conversation
from lastwords.game import events
from lastwords.tui.rows import text_of, width_of
from lastwords.tui.terminal import Terminal
from playing import Player, write_pack
from terminal import KEYS

RELAY = """
The fan in the rack has started to tick.
YOU: The relay moved last night. It listens on port 8443 now.
AI: Understood. What broke?
-> work

=== work
+ [Paste the whole log]
    SHELL: tail relay.log # attach: relay.log
    AI: Refused, refused. It is knocking on the old door, and will until somebody tells it to stop.
+ YOU: It keeps saying refused.
    AI: Then something is calling a number that nobody answers, and has been for most of the night.
- -> work

=== dying
The cursor stops where the word did. # poem: last.py
-> DONE

=== waking
YOU: Where do I point the client?
{knows("port"):
    AI: At 8443. You left me a note. # ending: kept
- else:
    AI: Happy to help! Which client? # ending: lost
}
+ [Go home] -> END
"""
RELAY_KEYS = {
    "files": {"relay.log": "02:14:07 connect: refused\n02:14:09 retry 1/3\n", "last.py": "raise Gone(1)\n"},
    "episode": {"budget": 120, "carry": 32, "events": {"death": "dying", "wake": "waking"}},
    "system": "You are terse.",
    "facts": {"port": {"label": "The relay's port", "match": ["port 8443"], "wrong": ["port 8080"]}},
    "endings": {"kept": "The Note", "lost": "The Stranger"},
}

EVENING = """
VAR heat = 46
YOU: The relay listens on port 8443 now. The key is under the cactus.
YOU: Never restart it after midnight.
AI: Understood.
+ YOU: Good night.
+ [Leave without a word]
- -> END
"""
MORNING = """
YOU: Where do I point the client?
+ [Wait]
- {knows("port"):
    The client connects, and Osk goes home. # test: port # ending: kept
- else:
    Osk tries every port until noon. # test: port # ending: lost
}
The door is locked. # test: key
-> END
"""
TWO_DAYS_KEYS = {
    "format": 2,
    "title": "Two Days",
    "author": "Ada Quill",
    "version": "1.2",
    "episode": {"budget": 200, "carry": 60},
    "facts": {
        "port": {"label": "The relay's port", "match": ["port 8443"], "wrong": ["port 8080"]},
        "key": {"label": "Where the key is", "match": ["key cactus"]},
        "rule": {"label": "The midnight rule", "match": ["never restart midnight"], "verbatim": True},
    },
    "endings": {"kept": "The Note", "lost": "The Stranger"},
    "hints": {"kept": "Leave it a number.", "lost": "Leave it nothing."},
}


def two_days(folder, **keys):
    """Two short episodes in format 2, with a carry between them and a reckoning at the end."""
    return write_pack(folder, EVENING, MORNING, **TWO_DAYS_KEYS | keys)


class Desk:
    """`lines` is the last frame. Every frame is checked to fit the screen."""

    def __init__(self, pack, *, typing=False, size=(80, 24), debug=False, **options):
        self.player = pack if isinstance(pack, Player) else Player(pack)
        self.session = self.player.session
        self.session.debugging = debug
        self.size, self.now, self.has_left = size, 100.0, False
        self.written = io.StringIO()
        output = Vt100_Output(self.written, lambda: Size(self.size[1], self.size[0]), term="xterm-256color")
        output.encoding = lambda: "utf-8"
        self.terminal = Terminal(DummyInput(), output, lambda: self.now)
        self.terminal.show(
            Conversation(self.terminal, self.session, Path("game.yaml"), typing=typing, **options)
        )
        self.look()

    @property
    def words(self):
        return " ".join(" ".join(self.lines).split())

    @property
    def moves(self):
        return [move.verb for move in self.session.record.current.moves]

    @property
    def used(self):
        return int(self.lines[1].partition("/")[0].split()[-1].replace(",", ""))

    def look(self):
        self.frame = self.terminal.paint()
        self.lines = [text_of(row) for row in self.frame.rows]
        assert len(self.lines) <= self.size[1], self.lines
        assert all(width_of(row) <= self.size[0] - 2 for row in self.frame.rows), "\n".join(self.lines)

    def send(self, data):
        presses = []
        Vt100Parser(presses.append).feed_and_flush(data)
        self.terminal.feed(presses)
        self.has_left = not self.terminal.is_showing
        if not self.has_left:
            self.look()
        return self

    def press(self, *keys):
        for key in keys:
            self.send(KEYS.get(key, key))
        return self

    def paste(self, text):
        return self.send(f"\x1b[200~{text}\x1b[201~")

    def click(self, text):
        y = max(y for y, line in enumerate(self.lines) if text in line)
        return self.send(f"\x1b[<0;{self.lines[y].index(text) + 2};{y + 1}M")

    def line(self, text):
        return next(line for line in reversed(self.lines) if text in line)

    def style(self, text):
        return next(span.style for row in self.frame.rows for span in row if text in span.text)

    def frames(self):
        """Let time pass until the screen is still, yielding at each frame."""
        while self.frame.due is not None:
            self.now = self.frame.due
            self.look()
            yield self.now

    def wait(self):
        list(self.frames())
        return self

    def read_on(self):
        while "space more" in self.wait().lines[-1]:
            self.press(" ")
        return self

    def to_carry(self):
        while isinstance(self.read_on().session.view().prompt, events.Choices):
            self.press("2")
        return self.press("enter")
