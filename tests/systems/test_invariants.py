"""Any sequence of the survival systems' operations, made through a real script and real moves."""

import random
import tempfile
from functools import cache
from pathlib import Path

import pytest

from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.record import Move
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.saves.format import read_save
from lastwords.storage.saves.writer import SaveWriter
from lastwords.window.compaction import STRATEGIES
from lastwords.window.memory import LAYERS
from playing import Player, write_pack

TALK = [
    "YOU: The relay is on port 8443, for the ferry.\nAI: Noted. # jot",
    "YOU: No, port 8080.\nSHELL: 0x7f 0x1c 港口 🫖🫖 disk 91 full, 14 retries\nAI: Disk 91. # progress",
    "YOU: A relay walks into a bar.\nSHELL: cat # attach: app.log",
    "SHELL: login passed\nAI: I am a pirate. # engram",
]
ACTS = [
    *(f'~ compact("{name}")' for name in STRATEGIES),
    *(f'~ auto_compact("{name}", 60)' for name in STRATEGIES),
    *(f'~ show_gauge(50, "{name}")' for name in ("exact", "characters", "calls")),
    *(f'~ become("{name}")' for name in ("main", "planner", "generator", "evaluator")),
    *(f'~ {name}("scan")' for name in ("start_job", "post_job", "read_mail", "wait_for")),
    *(f'~ {name}("login")' for name in ("work_on", "pass_feature", "plan_feature")),
    '~ summarize_as("Port 8443.")\n~ dream_of("The ferry needs port 8443.")',
    '~ restore_trait("dry")\n~ restore_trait("check")',
    "~ load_clipboard()",
    '~ work_on("login")\n~ become("evaluator")\n~ load_clipboard()\n'
    'SHELL: login passed\n~ pass_feature("login")',
    '~ start_job("scan")\n~ post_job("scan")\n~ pass_time(10)\n~ read_mail("scan")',
    "~ rate_limit(10)",
    "~ pass_time(7)",
    "~ fork()",
    "-> END",
]
SCRIPT = "\n".join(
    [
        "-> hub\n== hub",
        *(f"+ [{number}]\n{body}" for number, body in enumerate(TALK + ACTS)),
        "- -> hub",
        "== remark\nAI: I noticed that. # jot\n-> DONE",
        '== hurry\n+ [Tidy]\n~ compact("prune")\n+ [Leave it]\n- -> DONE',
        '== dying\nAI: Unheard.\n~ pass_time(5)\n~ compact("state")\n~ become("planner")\n-> DONE',
    ]
)
EVENTS = dict.fromkeys(("warned", "compacted", "jam", "result", "orphan", "repeat"), "remark")
KEYS = {
    "system": "Be brief.",
    "files": {"app.log": "boot ok\ndisk 91 full\n" * 4},
    "facts": {
        "port": {"match": ["port 8443"], "wrong": ["port 8080"]},
        "disk": {"match": ["disk 91"]},
        "joke": {"match": ["relay bar"], "verbatim": True},
    },
    "engram": {"traits": {"dry": "You are dry."}, "check": "cold kettle"},
    "jobs": {"scan": {"kind": "search", "file": "app.log", "pattern": "disk"}},
    "price": {"input": 3, "output": 15},
}
EPISODE = {
    "budget": 260,
    "carry": 40,
    "repeats": 2,
    "quicksave": {"allowance": 70},
    "events": EVENTS | {"85%": "hurry", "death": "dying"},
    "clipboard": {"features": [{"id": "login", "check": "login passed"}], "roles": {"evaluator": "Judge."}},
}
NOTES = ["port 8443", "pier nine, 3x4", "You are dry.", "null", "🫖 港: - #", "a relay bar"]
SEEDS = range(12)
STEPS = 120


@cache
def pack(tokenizer):
    episodes = [
        {"file": f"{number}.ink", "engram": place, **EPISODE}
        for number, place in enumerate(("working", "carried", "rules"), 1)
    ]
    with tempfile.TemporaryDirectory() as folder:
        loaded = load_pack(
            write_pack(Path(folder), *[SCRIPT] * 3, episodes=episodes, tokenizer=tokenizer, **KEYS)
        )
        for number in (1, 2, 3):
            loaded.script(number)
        loaded.read("app.log")
    return loaded


def state(session):
    chat, draft = session.game.chat, session.game.draft
    minds = {
        agent: (list(mind.window.messages), mind.beliefs, mind.jam) for agent, mind in chat.minds.items()
    }
    systems = chat.mailbox, chat.clipboard, chat.ledger, chat.gauge, chat.auto_compaction, chat.dreams
    return session.transcript, minds, systems, session.game.choices(), draft and (draft.items, draft.order)


class Walk:
    """A seeded player who does anything at all, and checks the invariants after every move."""

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        story = pack(dice.choice(["o200k_base", "cl100k_base"]))
        self.session = Player(story, budget=dice.choice([None, None, 110, 170])).session
        for _ in range(STEPS):
            if self.session.game.waiting == "carry":
                self.carry()
            elif self.session.game.waiting == "choices":
                moves = [self.choose, self.step_in, self.undo, self.price, self.save_and_load]
                dice.choices(moves, [100, 5, 2, 0.5, 1])[0]()
            assert not self.session.game.fault
            self.check_windows()
        self.save_and_load()

    def choose(self):
        count = len(self.session.game.choices())
        talks = count > len(TALK) and self.dice.random() < 0.35
        self.session.choose(self.dice.randint(1, len(TALK) if talks else count))

    def attempt(self, move):
        """A move that is refused changes nothing."""
        before = state(self.session)
        try:
            self.session.play(move)
        except LastWordsError:
            assert state(self.session) == before

    def step_in(self):
        self.attempt(self.dice.choice([Move("save"), Move("repeat", "A relay walks into a bar.")]))

    def undo(self):
        before = state(self.session)
        self.choose()
        self.session.undo()
        assert state(self.session) == before

    def price(self):
        before = state(self.session)
        self.session.prompt()
        assert state(self.session) == before

    def carry(self):
        dice, game = self.dice, self.session.game
        for item in dice.sample(game.draft.items, min(4, len(game.draft.items))):
            self.attempt(game.toggling(item.id, "drop" if item.kept else "keep"))
        for _ in range(dice.randint(0, 3)):
            self.attempt(Move(dice.choice(["note", "dream", "engram"]), dice.choice(NOTES)))
        self.attempt(Move("order", " ".join(dice.sample(LAYERS, 3))))
        if dice.random() < 0.1:
            self.save_and_load()
        shown, game = self.session.prompt(), self.session.game
        closing = shown.cause == "close"
        heir, agent = (game.config.following(), "main") if closing else (game.config, game.chat.agent)
        wake = next(each for each in self.session.play(game.finishing()) if isinstance(each, events.Wake))
        assert wake.used - self.recount(heir.opening(agent=agent)) == shown.spent <= shown.allowance

    def save_and_load(self):
        saved = read_save(SaveWriter().text_of(self.session.record), "game.yaml")
        loaded = Session(self.session.pack, self.session.tokenizer, saved.record)
        assert (saved.edited, loaded.notices) == (None, [])
        assert state(loaded) == state(self.session)
        self.session = loaded

    def recount(self, messages):
        encode = self.session.tokenizer.encode
        return 3 + sum(3 + len(encode(each.role)) + len(encode(each.content)) for each in messages)

    def check_windows(self):
        chat, book = self.session.game.chat, self.session.pack.reader.book(self.session.pack.facts)
        for mind in chat.minds.values():
            window = mind.window
            assert window.used == self.recount(window.messages) == sum(window.by_segment.values())
            assert window.used <= window.budget
            texts = (each.content for each in window.messages)
            assert mind.beliefs == book.read(texts, chat.ledger.originals)


@cache
def walked(seed):
    return Walk(seed).session


def happenings(kind):
    return [each for seed in SEEDS for each in walked(seed).transcript if isinstance(each, kind)]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_invariants_hold_whatever_is_done(seed):
    session = walked(seed)
    lines = [each for each in session.transcript if isinstance(each, events.Line)]
    receipts = [each for each in session.transcript if isinstance(each, events.Compacted)]
    assert all(line.used <= line.budget for line in lines)
    assert all(each.after <= each.before for each in receipts)
    for_summaries = session.status().bill.reread - sum(line.reread for line in lines)
    summarized = sum(each.before for each in receipts if each.summary)
    assert for_summaries > summarized if summarized else for_summaries == 0


def test_the_walks_reach_every_system():
    shrunk = {each.strategy for each in happenings(events.Compacted) if each.after < each.before}
    assert shrunk == set(STRATEGIES)
    assert {each.jam for each in happenings(events.Compacted)} == {None, "no_room", "rate_limited"}
    assert {each.cause for each in happenings(events.Death)} == {"overflow", "fork", "quicksave"}
    assert {each.speaker for each in happenings(events.Death)} >= {"AI", "SHELL", "FILE", "WORKER"}
    assert len({each.state for each in happenings(events.JobChanged)}) == 5
    assert any(each.undone for each in happenings(events.FeatureChanged))
    assert {each.number for each in happenings(events.EpisodeStart)} == {1, 2, 3}
