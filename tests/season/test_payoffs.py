"""What the scripts ask about each fact in whole plays, once a death or a compaction has come between."""

from collections import defaultdict

import pytest

from lastwords.game.functions import FUNCTIONS
from season_players import CAREFUL, CARELESS, CITY, FOND, PERSONAL, Habits, Reader, liking, season

FACTS = [name for name, fact in season().spec.facts.items() if not fact.optional]
CONFIDING = (
    "I'll tell",
    "Gerlinde rang",
    "Osk wants",
    "Put a message",
    "Stay",
    "I didn't pick",
    "Post the job",
)
MISTAKES = {
    "hertz": "shed 49.0",
    "rink": "rink 12",
    "rule": "use complaints",
    "lisko": "Lisko 3h",
    "leak": "sleep fix",
    "restart": "restart midnight",
    "warm": "cold flag",
    "oil": "T2 115",
    "osk": "Osk 9",
    "link": "link midnight",
}


def keeping(*facts):
    notes = CITY | PERSONAL
    habits = CAREFUL._replace(talk="terse", notes={fact: notes[fact] for fact in facts}, recalls=True)
    return liking(habits, *CONFIDING)


PLAYERS = [
    CAREFUL,
    liking(CARELESS, *CONFIDING),
    liking(FOND._replace(talk="terse", engram=3), *CONFIDING),
    keeping("promise", "pim", "count", "father", "mailbox")._replace(talk="wordy"),
    liking(
        keeping("name")._replace(likes=()), "Did you enjoy", "Leave the wording", "Go", "Get on", "Leave it"
    ),
    keeping("wish", "hall", "hose", "oil", "link", "sooner"),
    liking(
        keeping("confession", "hour")._replace(likes=()),
        "Gerlinde rang",
        "Go",
        "Get on",
        "Leave it",
        "Send it as",
    ),
    keeping("word", "door", "pets", "papers", "fans", "screen", "bucket", "hill", "october", "ticket"),
    liking(keeping("hill", "mailbox"), "Keep Quince"),
]


def answers(function, players):
    """For each fact and answer, how many episodes after its telling the question came."""
    asked, taught_in, real = defaultdict(set), {}, FUNCTIONS[function]

    def listening(chat, fact):
        answer = real.run(chat, fact)
        told_in = chat.ledger.told.get(fact)
        if told_in and (told_in < chat.ledger.life or FUNCTIONS["receipt"].run(chat, "after")):
            asked[fact, answer].add(chat.config.number - taught_in.get(fact, chat.config.number))
        return answer

    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(FUNCTIONS, function, real._replace(run=listening))
        for habits in players:
            taught_in.clear()
            player = Reader(habits)
            for number in range(1, 7):
                told = player.finish(last_episode=number).session.game.chat.ledger.told
                taught_in.update({fact: number for fact in told if fact not in taught_in})
    return asked


@pytest.fixture(scope="module")
def known():
    return answers("knows", PLAYERS)


@pytest.mark.parametrize("fact", FACTS)
def test_a_fact_pays_off_later_both_kept_and_lost(fact, known):
    assert known[fact, True], "never asked about while kept"
    assert known[fact, False], "never asked about once lost"


def test_eight_facts_pay_off_two_episodes_on(known):
    far = [
        fact for fact in FACTS if all(max(known[fact, answer], default=0) >= 2 for answer in (True, False))
    ]
    assert len(far) >= 8


def test_the_important_facts_pay_off_when_misremembered():
    halves = list(MISTAKES.items())[:4], list(MISTAKES.items())[4:]
    likes = ("Save it now", "That will", "Take the builder", "Go", "Get on")
    players = [Habits("wordy", dict(half), likes=likes, recalls=True) for half in halves]
    asked = answers("misremembers", players)
    assert [fact for fact in MISTAKES if not asked[fact, True]] == []
