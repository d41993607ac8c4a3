"""A fatal choice says what it is that will not fit."""

import pytest

from playing import Player, write_pack

LONG = "and so on " * 40
SCRIPT = f"""
    Start.
    * YOU: Ramble[.] {LONG}
    * YOU: Ask.
      AI: {LONG}
    * [Paste]
      SHELL: {LONG}
    * [Look out of the window]
      A river.
      YOU: {LONG}
    * [Wait]
      ~ set_budget(12)
      AI: That is a pity, since I had rather a lot that I wanted to say.
    * YOU: Stop.
    - -> END
"""


@pytest.mark.parametrize(
    ("number", "reason"),
    list(enumerate(["Your own line", "the talk after it", "machine prints", "Doing it is free", "shrink"])),
)
def test_the_reason_names_what_overflows(tmp_path, number, reason):
    choice = Player(write_pack(tmp_path, SCRIPT, episode={"budget": 80, "carry": 10})).prompt.choices[number]
    assert choice.fatal
    assert reason in choice.fatal_reason


def test_a_choice_that_fits_has_no_reason(tmp_path):
    player = Player(write_pack(tmp_path, SCRIPT, episode={"budget": 80, "carry": 10}))
    assert player.prompt.choices[-1].fatal_reason == ""
