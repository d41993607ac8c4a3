import pytest
import yaml

from labelled_notes import NOTES, book_for
from lastwords.reader import Reader, Said
from lastwords.reader.facts import Fact

READER = Reader()
BOOK = READER.book(
    {
        "name": Fact(("Moth",), label="Its name"),
        "rink": Fact(("rink (feeder) 14",), label="The rink is on feeder 14"),
        "lisko": Fact(("Lisko 90 minutes",)),
        "hill": Fact(("Quince kettles", "~ worker Hill")),
        "oil": Fact(("transformer 105",)),
        "link": Fact(("link 06:10",)),
    }
)
WINDOW = [
    "You're Moth. Rink 14, Lisko lasts an hour and a half. A worker's still checking the Hill, wait for it!",
    "My sister is called Anna. She lives in Bergen. I hate celery. The transformer is running hot.",
    "Lisko keeps fourteen pigeons.",
    "9 July. Tanneries cut.\n10 July. Eleven dead. G. Haas among them.\nOsk has a van.",
    "Where is the spare fuse?",
    "In the bottom drawer.",
    "My note says “Rink 14”",
]


def answered(book, question, window):
    answer = book.answer(question, [Said("YOU", text) for text in window])
    return answer.quotes[0] if answer.sure else None


@pytest.mark.parametrize(
    ("question", "quote"),
    [
        ("Who are you?", "You're Moth."),
        ("what's your name", "You're Moth."),
        ("Which feeder is the rink on?", "Rink 14"),
        ("Is the rnik on 12?", "Rink 14"),
        ("How long has Lisko got?", "Lisko lasts an hour and a half."),
        ("How many pigeons does Lisko have?", "Lisko keeps fourteen pigeons."),
        ("Where does Anna live?", "She lives in Bergen."),
        ("What food do I hate?", "I hate celery."),
        ("Where did I put the fuse?", "In the bottom drawer."),
        ("Who died in July?", "10 July. Eleven dead. G. Haas among them."),
        ("What does Osk drive?", None),
        ("What's on feeder 14?", "Rink 14"),
        ("How many people are at the rink?", None),
        ("How old is Lisko?", None),
        ("How many died in July?", "Eleven dead."),
        ("Where does Lisko live?", None),
        ("What is Anna's favourite colour?", None),
        ("When does the link close?", None),
        ("How are you?", None),
        ("?", None),
    ],
)
def test_a_question_is_answered_by_a_quotation_or_not_at_all(question, quote):
    found = answered(BOOK, question, WINDOW)
    assert (found and found[1]) == quote
    assert not found or quote in WINDOW[found[0]]


def test_most_questions_find_their_line_and_none_finds_another():
    book, found = book_for("en"), []
    for each in yaml.safe_load((NOTES / "questions.yaml").read_text("utf-8")):
        for question, line in each["questions"].items():
            answer = book.answer(question, [Said("YOU", text) for text in each["window"]])
            quoted = [number for number, _ in answer.quotes]
            assert line in quoted or not answer.sure, question
            if line is not None:
                found.append(line in quoted)
    assert sum(found) >= 0.9 * len(found)


def test_the_nearest_part_is_about_the_facts_subject():
    assert BOOK.nearest("lisko", WINDOW) == (0, "Lisko lasts an hour and a half.")
    assert BOOK.nearest("hill", WINDOW) == (0, "A worker's still checking the Hill, wait for it!")
    assert BOOK.nearest("oil", WINDOW) == (1, "The transformer is running hot.")
    assert BOOK.nearest("link", WINDOW) is None
    assert list(filter(BOOK.rules.near, WINDOW)) == WINDOW[:1]


@pytest.mark.parametrize(
    ("language", "questions", "others"),
    [
        (
            "en",
            ["Rink?", "where is the rink", "do you know my name", "Tell me about Osk."],
            ["Do not cut it", "When it trips, call Osk.", "Have ID ready"],
        ),
        ("de", ["wo ist der Schlüssel", "Ist Greta tot"], ["Wenn es klemmt, ruf an."]),
        ("fr", ["où est la clé", "Est-ce que tu dors"], ["La clé est ici."]),
    ],
)
def test_a_question_needs_no_mark(language, questions, others):
    assert list(filter(Reader(language).is_question, questions + others)) == questions
