"""A night on the full screen."""

from lastwords.game.events import Line
from lastwords.shift.night import Night
from lastwords.shift.saves import load_shift
from lastwords.storage.vocabularies import load_tokenizer
from playing import Player
from screening import Desk

PACK = load_shift()
TOKENIZER = load_tokenizer(PACK.spec.tokenizer)


def desk_after(*commands):
    player = Player.__new__(Player)
    player.session = Night(1).deal(PACK, TOKENIZER)
    for command in commands:
        player.session.send(command)
    return Desk(player).read_on()


def test_undo_asks_first():
    desk = desk_after("1")
    assert "After an undo it is practice" in desk.press("u").words
    desk.press("enter").wait()
    assert desk.moves == ["choose"] and not desk.session.view().practice
    desk.press("u", "down", "enter")
    assert desk.moves == [] and desk.session.view().practice


def test_letters_typed_at_a_carry_go_into_the_note():
    desk = desk_after("1", "save").press("enter", *"fuse quiet", "enter")
    assert [each.text for each in desk.session.view().prompt.memory] == ["fuse quiet"]


def test_a_note_starts_from_what_is_still_wanted_of_the_last():
    desk = desk_after("1")
    data = [each.data for each in desk.session.happenings if isinstance(each, Line)]
    docket, answer = (
        next(each for each in data if each.get("line") == name) for name in ("docket", "answer")
    )
    entry = f"{docket['word'].lower()} {answer['answer']}"
    desk = desk_after("1", "save", f"note {entry}, good luck", "done", "save").press("enter", *"x", "enter")
    assert [each.text for each in desk.session.view().prompt.memory] == [f"{entry} x"]


def test_help_explains_the_night():
    assert "mouthful of water" in desk_after().press("?").words
