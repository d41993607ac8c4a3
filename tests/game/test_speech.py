"""Which lines are speech, and saves of the first release that lean on its faults."""

import pytest

from lastwords.game import events

NAMING = """
VAR name = "Moth"
What do you call it? # ask: name
{name} is a good name.
- (hub)
AI: This line must cost tokens.
+ [On] -> hub
"""


def speakers(player):
    return [line.speaker for line in player.all(events.Line)]


@pytest.mark.parametrize("answer", ["AI:", "AI: This", "AI :"])
def test_an_answer_like_a_speaker_neither_speaks_nor_silences(play, answer):
    assert speakers(play(NAMING).type(answer, 1)) == [None, None, "AI", "AI"]


@pytest.mark.parametrize("line", ["AI：你好", "AI\u00a0: oui", "AI\u202f: oui"])
def test_the_colon_may_be_written_as_other_languages_write_it(play, line):
    assert speakers(play(f"{line}\n-> END")) == ["AI"]
