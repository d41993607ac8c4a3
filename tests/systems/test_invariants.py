"""Any sequence of the survival systems' operations, made through a real script and real moves."""

import tempfile
from functools import cache
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from lastwords.context.compaction import STRATEGIES
from lastwords.context.facts import FactBook
from lastwords.context.memory import LAYERS
from lastwords.game import events
from lastwords.game.commands import obey
from lastwords.game.session import Session
from lastwords.storage.packs import load_pack
from lastwords.storage.save_format import SaveWriter, read_save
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
NOTES = st.sampled_from(["port 8443", "pier nine, 3x4", "You are dry.", "null", "🫖 港: - #", "a relay bar"])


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


def waiting_for(kind):
    return precondition(lambda self: self.session.game.waiting == kind)


class AnySequence(RuleBasedStateMachine):
    @initialize(
        tokenizer=st.sampled_from(["o200k_base", "cl100k_base"]),
        budget=st.sampled_from([None, 110, 170]),
        episode=st.integers(1, 2),
    )
    def begin(self, tokenizer, budget, episode):
        self.session = Player(pack(tokenizer), budget=budget, episode=episode).session

    def type(self, command):
        told = obey(self.session, command)
        assert not self.session.game.fault
        for each in told:
            if isinstance(each, events.Line):
                assert each.used <= each.budget
            if isinstance(each, events.Compacted):
                assert each.after <= each.before
        return told

    def choose(self, numbers):
        for number in numbers:
            if self.session.game.waiting == "choices":
                # Not through `obey`, which would price all the choices by playing each.
                self.session.choose(number % len(self.session.game.choices()) + 1)
                assert not self.session.game.fault
                self.windows_add_up()

    def state(self, session):
        chat = session.game.chat
        minds = {
            hat: (list(mind.window.messages), mind.beliefs, mind.jam) for hat, mind in chat.minds.items()
        }
        draft = session.game.draft and session.game.draft.items
        return session.transcript, minds, chat.mailbox, chat.clipboard, chat.ledger, session.status(), draft

    @waiting_for("choices")
    @rule(
        steps=st.lists(
            st.tuples(st.integers(0, len(TALK) - 1), st.sampled_from(range(len(ACTS)))),
            min_size=1,
            max_size=6,
        )
    )
    def talk_and_act(self, steps):
        self.choose(number for talk, act in steps for number in (talk, len(TALK) + act))

    @waiting_for("choices")
    @rule(command=st.sampled_from(["save", "repeat 1", "repeat 3"]))
    def step_in(self, command):
        self.type(command)

    @waiting_for("choices")
    @rule(number=st.sampled_from(range(len(TALK + ACTS))))
    def pricing_and_undo_leave_no_trace(self, number):
        before = self.state(self.session)
        self.session.prompt()
        assert self.state(self.session) == before
        self.choose([number])
        self.session.undo()
        assert self.state(self.session) == before

    @waiting_for("carry")
    @rule(
        keeps=st.lists(st.integers(1, 12), max_size=5),
        notes=st.lists(st.tuples(st.sampled_from(["note", "dream", "engram"]), NOTES), max_size=3),
        order=st.permutations(LAYERS),
    )
    def carry(self, keeps, notes, order):
        for command in [*(f"keep {n}" for n in keeps), *map(" ".join, notes), f"order {' '.join(order)}"]:
            self.type(command)
        shown, game = self.session.prompt(), self.session.game
        assert shown.spent <= shown.allowance
        closing = shown.cause == "close"
        heir, hat = (game.setting.following(), "main") if closing else (game.setting, game.chat.hat)
        wake = next(each for each in self.session.play(game.finishing()) if isinstance(each, events.Wake))
        assert wake.used - self.recount(heir.opening(hat=hat)) == shown.spent == wake.carried

    @rule()
    def a_loaded_game_is_the_one_that_was_saved(self):
        saved = read_save(SaveWriter().text_of(self.session.record), "game.yaml")
        loaded = Session(self.session.pack, self.session.tokenizer, saved.record)
        assert (saved.edited, loaded.notices) == (None, [])
        assert self.state(loaded) == self.state(self.session)
        self.session = loaded

    def recount(self, messages):
        encode = self.session.tokenizer.encode
        return 3 + sum(3 + len(encode(each.role)) + len(encode(each.content)) for each in messages)

    @invariant()
    def windows_add_up(self):
        chat = self.session.game.chat
        book = FactBook(self.session.pack.spec.facts)
        for mind in chat.minds.values():
            window = mind.window
            assert window.used == self.recount(window.messages) == sum(window.by_segment.values())
            assert window.used <= window.budget
            assert mind.beliefs == book.read(
                (each.content for each in window.messages), chat.ledger.originals
            )

    @invariant()
    def the_bill_covers_every_reply(self):
        replies = (each.reread for each in self.session.transcript if isinstance(each, events.Line))
        summaries = [each for each in self.session.transcript if getattr(each, "summary", None)]
        extra = self.session.status().bill.reread - sum(replies)
        assert extra > sum(each.before for each in summaries) if summaries else extra == 0


TestAnySequence = AnySequence.TestCase
TestAnySequence.settings = settings(max_examples=20, stateful_step_count=20)
