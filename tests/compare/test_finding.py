"""What must be kept is found by the game's reader, however long the message."""

import random

import pytest

from lastwords.compare.finding import Finder
from lastwords.reader import Reader
from transcripts import chat, figures

READER = Reader()


def holders(texts, wanted):
    finder = Finder(texts, READER)
    return [index for index in finder.suspects(wanted) if finder.holds(index, wanted)]


@pytest.mark.parametrize(
    ("text", "wanted", "is_held"),
    [
        ("Listen on port 8,443.", "port 8443", True),
        ("The PORTS are 8443 and 22.", "port 8443", True),
        ("It is not port 8443.", "port 8443", False),
        ("Listen on port 18443.", "port 8443", False),
        ("We need nine crates.", "9 crates", True),
        ("We need 42 crates.", "forty-two crates", True),
        ("She wrote the minutes.", "write minutes", True),
        ("We are hoping for rain.", "hope rain", True),
        ("Meet at the cafe\u0301.", "Café", True),
        ("It is on Friday, 14 March.", "Friday, 14 March", True),
        ("Run it with --dry-run first.", "--dry-run", True),
        ("Edit src/main_loop.py now.", "src/main_loop.py", True),
        ("会议在东京举行。", "东京", True),
        ("Sign with 🙂 please.", "🙂", True),
    ],
)
def test_the_answer_is_the_readers_wherever_in_a_long_message_it_stands(text, wanted, is_held):
    chance = random.Random(text)
    padded = [
        f"{'All is calm here. ' * chance.randrange(90)}{text} {'So it goes on. ' * 50}" for _ in range(8)
    ]
    assert READER.mentions([text], wanted) == is_held
    assert holders(["Nothing.", text, *padded], wanted) == (list(range(1, 10)) if is_held else [])


def test_a_phrase_may_lie_across_the_place_where_a_message_is_split():
    texts = [f"{'la ' * n}zebra crossing {'la ' * 300}" for n in range(190, 205)]
    assert holders(texts, "zebra crossing") == list(range(15))


def test_a_sentence_is_kept_by_other_words_that_state_it():
    talk = chat(("user", "Ice rink: feeder 14."), ("assistant", "The ice rink is on feeder 9."))
    wanted = "The old ice rink is on feeder 14."
    assert figures(talk, keep=[wanted])["phrases"] == [{"phrase": wanted, "first": 0, "last": 0}]
