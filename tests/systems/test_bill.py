import pytest

from lastwords.game import events
from lastwords.window.bill import Price
from playing import run_json, write_pack

PRICE = {"input": 1000, "output": 10000}
SCRIPT = """
    -> talk
    == talk
    + [Ask]
        YOU: Is it done?
        SHELL: not yet
        AI: Nearly there.
    + [Fork]
        ~ fork()
    - {tokens_reread()} {bill_total()}
    -> talk
"""


def replies(player):
    return [line for line in player.all(events.Line) if line.role == "assistant"]


def test_every_reply_rereads_the_whole_window(play):
    player = play(SCRIPT, price=PRICE).type(1, 1, 1)
    assert [line.reread for line in replies(player)] == [17, 38, 59]
    assert all(line.reread == line.used - line.tokens for line in replies(player))
    assert not any(line.reread for line in player.all(events.Line) if line.role != "assistant")
    assert player.narration[-1] == f"114 ${(114 * 1000 + 9 * 10000) / 1e6:.4f}"
    assert player.session.status().bill == events.BillStatus(3, 59, 114, "$0.2040")
    assert "the last reply re-read 59 tokens; 114 in all, for $0.2040" in player.plain


def test_a_fresh_chat_is_cheap_and_the_total_goes_on(play):
    player = play(SCRIPT).type(1, 1, 2, "done", 1)
    assert [line.reread for line in replies(player)] == [17, 38, 17]
    assert player.narration[-1] == "72 0"
    assert player.session.status().bill.cost is None


def test_a_reply_that_is_cut_off_is_paid_for_and_the_death_knot_is_not(play):
    script = "YOU: Well?\nAI: " + "word " * 50 + "\n-> END\n== over\nAI: Unheard.\n-> DONE"
    player = play(script, episode={"budget": 30, "events": {"death": "over"}}, price=PRICE)
    assert player.session.status().bill == events.BillStatus(1, 9, 9, "$0.1790")


def test_the_bill_runs_through_episodes_into_the_credits(tmp_path):
    script = "YOU: Well?\nAI: Yes.\n-> END"
    pack = write_pack(tmp_path / "pack", script, script, price=PRICE | {"currency": "EUR"})
    told = run_json(pack, tmp_path / "game.yaml", typed=["done"])
    assert [each["reread"] for each in told if each.get("role") == "assistant"] == [9, 9]
    assert (told[-1]["reread"], told[-1]["cost"]) == (18, "0.0580 EUR")


@pytest.mark.parametrize(
    ("amount", "shown"),
    [
        (0, "$0.0000"),
        (0.0000425, "$0.000043"),
        (0.0123, "$0.0123"),
        (1234.5, "$1,234.50"),
        (1e-300, "$0.0000000000"),
    ],
)
def test_a_small_bill_does_not_look_free(amount, shown):
    assert Price().show(amount) == shown
