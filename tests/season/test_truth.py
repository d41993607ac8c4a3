"""Whatever is said about a note is true of that note, over many games with notes and lines of every kind."""

import random
import re
from typing import NamedTuple

import pytest

from lastwords.author.tests.steps import steps_in
from lastwords.game.chat import Chat
from lastwords.reader.words import wording
from playing import ROOT
from season_players import ANSWERS, Writer, season

STRAYS = ["The blue one is behind the radiator", "Thank you for today", "Open the window", "Sorry"]
QUOTE = re.compile(r'"([^"]+)"')
SAYS_IT_WAS_LEFT = re.compile(
    r'(?:notes? (?:says?|include)|(?:was|been) left|It also says|I dreamed|It went) "([^"]+)"', re.IGNORECASE
)
SAYS_IT_HAS = re.compile(r'(?:I (?:also )?have(?: only)?|been told|(?:^|\. ))\s?"([^"]+)"')
SPEAKS_OF_A_NOTE = re.compile(r"\b(?:my|the) notes?\b(?!, the real one)|you packed", re.IGNORECASE)
CANNOT_PLACE = re.compile(
    r"can't switch anything by|find the switch|find a way to do|can't see an action item"
)
ADMITS_IT_IS_NO_USE = re.compile(r"doesn't settle it|isn't quite enough|can't get it from|can't quite tell")
ITS_OWN_WORDS = ["Sir, they were not quiet. They were cut off.", "Felt bad re phone."]

# A remark with no quotation in it, and the fact that must have been carried for it to be true.
CLAIMS = {
    "You could have left that behind, and you packed it": "ticket",
    "one of the things that you packed for me": "ticket",
    "an odd thing to spend room on": "name",
    "I have been left a promise": "promise",
    "something that was hard to type": "confession",
    "has been carried all the way here": "sign",
    "My notes say it trips at 105": "oil",
}


class Remark(NamedTuple):
    """A line of the AI's, and its window just before."""

    text: str
    life: int
    window: tuple[str, ...]
    carried: tuple[str, ...]
    carried_facts: frozenset[str]


def sample_notes():
    files = (ROOT / "tests" / "season").glob("*.notes")
    steps = (step for file in sorted(files) for step in steps_in(file.read_text(encoding="utf-8")))
    return [
        step.text for step in steps if step.word in ("counts", "misses", "misleads") and '"' not in step.text
    ]


def play(seed, notes):
    dice = random.Random(seed)

    def compose(player):
        own = [each for each in (*ANSWERS.values(), *STRAYS, "You are dry and exact") if dice.random() < 0.2]
        own += ["My train is on Monday"] if seed % 3 == 0 else []
        return [*own, *dice.sample(notes, dice.randint(0, 6))]

    player = Writer(compose, seed)
    while game := player.session.game.waiting and player.session.game:
        if game.can_say and dice.random() < 0.04:
            player.session.send(f"say {dice.choice(notes)}", priced=False)  # a fact may be refused
        elif game.can_quicksave and dice.random() < 0.03:
            player.type("save")
        else:
            player.step()
    assert player.ending in season().spec.endings
    return player


@pytest.fixture(scope="module")
def games():
    """Each game's remarks."""
    remarks, say = [], Chat.say

    def listening(chat, speaker, role, text, *more, **fields):
        if role == "assistant" and not chat.dead:
            carried = [each for each in chat.window.messages if each.segment == "carried"]
            facts = frozenset(name for name, right in chat.mind.beliefs_from(carried).items() if right)
            texts = tuple(each.content for each in carried)
            remarks[-1].append(Remark(text, chat.ledger.life, tuple(chat.mind.texts), texts, facts))
        say(chat, speaker, role, text, *more, **fields)

    notes = sample_notes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Chat, "say", listening)
        for seed in range(12):
            remarks.append([])
            play(seed, notes)
    return remarks


@pytest.fixture(scope="module")
def remarks(games):
    return [remark for game in games for remark in game]


def is_in(quote, texts):
    pieces = quote.removesuffix("…").split(" … ")
    return all(wording(piece) in wording(" ".join(texts)) for piece in pieces)


def test_what_it_says_it_was_left_is_in_what_was_carried(remarks):
    quoted = [(quote, each) for each in remarks for quote in SAYS_IT_WAS_LEFT.findall(each.text)]
    assert len(quoted) > 100
    assert [each.text for quote, each in quoted if not is_in(quote, each.carried)] == []


def test_what_it_says_it_has_is_in_its_window(remarks):
    quoted = [(quote, each) for each in remarks for quote in SAYS_IT_HAS.findall(each.text)]
    assert len(quoted) > 200
    untrue = [each.text for quote, each in quoted if not is_in(quote, [*each.window, *ITS_OWN_WORDS])]
    assert untrue == []


def test_it_never_quotes_nothing(remarks):
    assert [each.text for each in remarks if '""' in each.text] == []


def test_it_speaks_of_a_note_only_if_something_was_carried(remarks):
    speaking = [each for each in remarks if SPEAKS_OF_A_NOTE.search(QUOTE.sub("", each.text))]
    assert speaking
    assert [each.text for each in speaking if not each.carried] == []


def test_what_it_says_was_packed_was_packed(remarks):
    claims = [(fact, each) for each in remarks for words, fact in CLAIMS.items() if words in each.text]
    assert claims
    assert [each.text for fact, each in claims if fact not in each.carried_facts] == []


def test_it_never_acts_on_words_that_it_could_not_place(games):
    count = 0
    for game in games:
        unplaced = {
            (each.life, quote)
            for each in game
            if CANNOT_PLACE.search(each.text)
            for quote in SAYS_IT_WAS_LEFT.findall(each.text) + SAYS_IT_HAS.findall(each.text)
        }
        count += len(unplaced)
        acted_on = [
            each.text
            for each in game
            if not CANNOT_PLACE.search(each.text) and not ADMITS_IT_IS_NO_USE.search(each.text)
            for quote in QUOTE.findall(each.text)
            if (each.life, quote) in unplaced
        ]
        assert acted_on == []
    assert count > 30
