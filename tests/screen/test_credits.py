"""The reckoning and the credits, on the full screen and in plain text."""

import base64
import io
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from lastwords.frontends.plain import PlainPrinter
from lastwords.frontends.typed import play_typed
from lastwords.game import events
from playing import Player
from screening import Desk, two_days

NOTE = "port 8443. I will miss you"


def plain(player, *typed):
    out = io.StringIO()
    play_typed(player.session, PlainPrinter(out, Path("game.yaml")), typed)
    return " ".join(out.getvalue().split())


def pages(desk):
    """All that the credits say, from the story's last page on."""
    return " ".join([desk.read_on().words, *(desk.press(" ").words for _ in range(6))])


@pytest.fixture
def player(tmp_path):
    return Player(two_days(tmp_path)).type(1, f"note {NOTE}", "done")


@pytest.fixture(params=["screen", "plain"])
def finish(request):
    return lambda player: (
        pages(Desk(player).read_on().press("1")) if request.param == "screen" else plain(player, "1")
    )


def test_the_end_tells_what_was_asked_what_answered_and_what_is_left_to_find(player, finish):
    told = finish(player)
    for text in (
        "1 of 2 held",
        "Your note: “port 8443.” The client connects, and Osk goes home.",
        "Nothing in its window answered. The door is locked.",
        "by Ada Quill · version 1.2",
        NOTE,
        "Endings found: 1 of 2",
        "Leave it nothing.",
        "Two Days: The Note",
    ):
        assert text in told
    assert "Leave it a number" not in told


def test_a_scored_end_has_par_rivals_their_notes_and_lines_to_share(tmp_path, finish):
    player = Player(two_days(tmp_path, scored=True)).type(1, f"note {NOTE}", "done")
    rival = events.Rival("newest", 0, ("Good night.",), "Keep the newest")
    player.session.use_judge(
        lambda _, end: replace(
            end, par=2, par_notes=("port 8443, key cactus",), rivals=(rival,), share=("Night 7: 1 of 2",)
        )
    )
    told = finish(player)
    for text in (
        "1, against a par of 2",
        "1 short of par",
        "Keep the newest",
        "key cactus",
        "Night 7: 1 of 2",
    ):
        assert text in told


def test_the_credits_lead_back_to_a_carry_and_to_another_ending(player):
    desk = Desk(player.type(1)).press(" ", "enter")
    assert "A copy of this game is kept" in desk.words
    desk.press("enter", " ", "c", "enter").read_on().press("1")
    assert "Endings found: 2 of 2" in pages(desk)


def test_the_lines_to_share_go_to_the_clipboard_as_text(player):
    desk = Desk(player.type(1)).press(" ", "c")
    copied = base64.b64decode(re.search(r"\x1b]52;c;(.*?)\a", desk.written.getvalue())[1]).decode()
    assert copied.splitlines()[0] == "Two Days: The Note"
    assert copied.endswith(f"“{NOTE}”")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("size", [(30, 10), (44, 14), (80, 24), (120, 36)])
def test_every_view_fits_and_has_its_words(tmp_path, language, size):
    desk = Desk(two_days(tmp_path, language=language), size=size, debug=True)
    seen = []

    def tour(*keys):
        seen.extend(desk.wait().press(key).words for key in keys)
        while "↓" in desk.wait().lines[-1][-2:]:
            seen.append(desk.press(" ").words)

    tour()
    tour(*"??wwiidd", "/", *"Hm?", "enter")
    tour("1")
    tour(" ", *"??wwn", *NOTE, "enter", "tab", "c", "enter")
    tour("r", "escape", "1")
    tour(" ", "enter", "escape", *["right"] * 4)
    assert desk.player.ending == "kept"
    assert not re.search(
        r"\b[a-z]+\.[a-z_]+\b(?<!\.ink)(?<!yaml)|[{}]", " ".join(seen).replace("game.ya", "")
    )
    if language == "de":
        assert not re.search(r"\b(left|help|tokens|undo|back|more|life|Your)\b", " ".join(seen))


def test_plain_follows_the_language_and_its_figures(tmp_path):
    player = Player(two_days(tmp_path, language="de", episode={"budget": 2000, "carry": 60}))
    told = plain(player, "status", "1", "done", "1")
    assert all(text in told for text in ("Folge 1", "von 2.000 Tokens", "Die Bilanz", "Wird vergessen"))


def test_plain_reads_a_note_back_and_mentions_the_assist(tmp_path):
    player = Player(two_days(tmp_path, episode={"assist": False, "carry": 60}))
    told = plain(player, "1", "preview port 8080", f"note {NOTE}")
    for text in (
        "Type assist on",
        "Only word for word: The midnight rule",
        "“port 8080”: Misremembers: The relay's port",
        "“port 8443.”: The relay's port “I will miss you”: no fact",
    ):
        assert text in told
    assert "Will forget" not in told
