"""Players of Season One, and its recorded walkthroughs.

After a change to the scripts, `python tests/season_players.py` records the walkthroughs again.
"""

import random
from functools import cache
from typing import NamedTuple

from lastwords.author.tests.recording import record_route
from lastwords.game import events
from lastwords.game.record import Move
from lastwords.reader.facts import known
from lastwords.storage.packs.loading import load_pack
from playing import ROOT, Player

WALKTHROUGHS = ROOT / "tests" / "season" / "walkthroughs"
NAME = "Pilot"

# What a player would type, by the variable that the script asks for.
ANSWERS = {
    "ai_name": NAME,
    "my_promise": "I won't slip away without a word.",
    "my_sign": "Somebody is thinking of you",
    "my_confession": "She phoned and I let it go to voicemail.",
    "my_figure": "At 4, with --warm. Feeder 14. Channel 6.",
    "my_spare_line": "There are crackers in the carton.",
    "my_last_line": "It was a good city.",
}

# What a player would write for each fact, most wanted first. `None` is a line that must be kept whole.
CITY = {
    "hall": "You run on feeder 30",
    "sooner": "Shed at 49.4",
    "rink": "Rink is on 14",
    "mast": "Cuts kill the mast",
    "oil": "T2 trips at 105",
    "link": "Link at 06:10",
    "leak": "Leak the plan",
    "restart": "Restart at 4",
    "warm": "Use --warm",
    "mailbox": "Check the mailbox",
    "osk": "Osk is on 6",
    "hertz": "Shed at 49.2",
    "rule": "Never rank by complaints",
    "hour": "Lisko has 60 minutes",
    "lisko": "Lisko has 90 minutes",
    "hill": "People live in Quince Street",
    "sticks": "Breaker 22 sticks",
    "hose": "A hose cools T2",
    "pets": "Pets welcome",
    "word": "Say cool room",
    "door": "Door in Tar Lane",
    "fans": "No fans",
    "papers": "No papers",
    "screen": "Signs are 28x3",
    "bucket": "Feet in a bucket",
    "count": "612 at the rink",
    "bug": "Reload frees a plan in use",
}
PERSONAL = {
    "name": f"You are {NAME}",
    "wish": None,
    "confession": None,
    "joke": None,
    "promise": None,
    "peaches": "Peaches are for Tuesday",
    "gerlinde": "Gerlinde died",
    "ticket": "My train is on Monday",
    "father": "Dad tuned pianos",
    "october": "Dad will forget me by October",
    "pim": "Pim lives in the Tanneries",
}


class Habits(NamedTuple):
    """`talk` is "terse", "wordy" or "any". `likes` are the starts of choices that are always taken.

    With no `notes` and no `engram`, each draft is taken as offered. A player who `recalls` also writes notes
    on facts that the AI has already lost.
    """

    talk: str = "any"
    notes: dict = {}  # noqa: RUF012
    engram: int = 0
    likes: tuple = ()
    recalls: bool = False


SENSIBLE = (
    "Quicksave now", "Open 12", "No. Never rank", "Shed at 49.2", "Lisko's oxygen", "Give it the true",
    "Type in what", "T2 trips at 105", "Save it now", "Send one", "Post the job", "No. It kills",
    "Find the restart", "Look up what T2", "Ask Norrby", "Write out Osk", "Put your hands", "Keep your hands",
    "Send the worker", "Read me the file", "Wait. Wait. 49.4", "Holding for 49.4", "Nobody is here to catch",
    "Better safe", "Use the radio", "There's a radio", "Key the radio", "I could try channel", "Get on",
)  # fmt: skip
CAREFUL = Habits(notes=CITY, engram=2, likes=SENSIBLE, recalls=True)
CARELESS = Habits(talk="wordy", likes=("Keep talking", "Leave it until"))
FOND = Habits(notes=PERSONAL, engram=2, likes=("Quicksave now", "Type in what", "Gerlinde rang", "I'll tell"))


def liking(habits, *likes):
    return habits._replace(likes=(*likes, *habits.likes))


ROUTES = {
    "scheduled": liking(CAREFUL, "Go", "Open 30"),
    "helpful": liking(CAREFUL._replace(engram=0), "Work with whoever", "Do without", "Go", "Open 30"),
    "protected": liking(CAREFUL, "Go", "Open 7"),
    "quiet": liking(CARELESS, "Go", "Get on", "That will", "The Tanneries are"),
    "tune": liking(CARELESS, "Stay", "That will", "He is the", "Right away", "Restart it."),
    "fork": liking(CAREFUL._replace(notes={"wish": None} | CITY), "Stay", "Open 30"),
    "october": liking(CAREFUL, "Stay", "Osk wants", "Radio the substation"),
}


@cache
def season():
    return load_pack(ROOT)


class Reader(Player):
    """Plays by habit."""

    def __init__(self, habits, seed=0, **options):
        super().__init__(season(), **options)
        self.habits, self.random, self.answers = habits, random.Random(seed), ANSWERS

    def finish(self, last_episode=6, until=None):
        """`until` is the start of a choice: play stops when it is offered."""
        while self.session.game.waiting and self.session.game.config.number <= last_episode:
            if until and any(text.startswith(until) for text in offered(self.session)):
                break
            self.step()
        assert not self.session.fault(), self.session.fault()[0].message
        return self

    def step(self):
        {"ask": self._answer, "choices": self._choose, "carry": self._carry}[self.session.game.waiting]()

    def deaths(self):
        return self.all(events.Death)

    def tests(self):
        return [test for reckoning in self.all(events.Reckoning) for test in reckoning.tests]

    def said(self, words):
        return any(words in text for text in self.texts)

    def variable(self, name):
        return self.session.game.director.variables()[name]

    def _answer(self):
        follow(self, self.answers[self.session.game.director.flow.asking])

    def _choose(self):
        texts = offered(self.session)
        liked = [text for like in self.habits.likes for text in texts if text.startswith(like)]
        if liked or self.habits.talk == "any":
            text = liked[0] if liked else self.random.choice(texts)
        else:
            pick = min if self.habits.talk == "terse" else max
            text = pick(self.prompt.choices, key=lambda each: each.tokens).text
        follow(self, f"choose {text}")

    def _carry(self):
        if self.habits.notes or self.habits.engram:
            self._pack()
        follow(self, "done")

    def _pack(self):
        game = self.session.game
        draft, mind = game.draft, game.chat.mind
        for item in draft.items:
            if item.kept:
                follow(self, f"drop {one_line(item.memory.text)}")
        engram = [item for item in draft.items if item.memory.kind == "engram"]
        for item in sorted(engram, key=lambda item: "Check" in item.memory.text)[: self.habits.engram]:
            self._keep(item)
        written = []
        for fact, note in self.habits.notes.items():
            recalled = note and self.habits.recalls and fact in game.chat.ledger.told
            if not recalled and fact not in known(mind.beliefs):
                continue
            if note and self._room_for([*written, note]) >= 0:
                written.append(note)
            elif not note:
                lines = (item for item in draft.items if mind.read([item.memory.text]).get(fact))
                self._keep(next(lines), reserved=draft.allowance - draft.spent - self._room_for(written))
        if written:
            follow(self, f"note {'. '.join(written)}")

    def _room_for(self, notes):
        draft = self.session.game.draft
        cost = self.session.tokenizer.count(". ".join(notes)) + 4 if notes else 0
        return draft.allowance - draft.spent - cost

    def _keep(self, item, reserved=0):
        draft = self.session.game.draft
        if draft.spent + reserved + item.tokens <= draft.allowance:
            follow(self, f"keep {one_line(item.memory.text)}")


class Writer(Reader):
    """Carries whatever `compose(player)` gives, as notes, for as long as they fit."""

    def __init__(self, compose, seed=0, likes=(), **options):
        super().__init__(Habits(likes=likes), seed, **options)
        self.compose = compose

    def _carry(self):
        for item in self.session.game.draft.items:
            if item.kept:
                follow(self, f"drop {one_line(item.memory.text)}")
        written = []
        for note in self.compose(self):
            if self._room_for([*written, note.rstrip(".")]) >= 0:
                written.append(note.rstrip("."))
        if written:
            follow(self, f"note {'. '.join(written)}")
        follow(self, "done")


def one_line(text):
    return " ".join(text.split())


def offered(session):
    """The choices' texts, without the time that pricing them takes."""
    return [session.pack.split_line(each.text)[1] for each in session.game.options()]


def follow(player, step):
    """Make a step. Numbers shift with any edit to a script, so `choose`, `keep` and `drop` name the text."""
    session, (verb, _, text) = player.session, step.partition(" ")
    game = session.game
    if game.waiting == "ask":
        move = Move("answer", step)
    elif verb == "choose":
        move = dict(zip(offered(session), game.choices(), strict=True)).get(text)
    elif verb in ("keep", "drop"):
        items = (item for item in game.draft.items if item.kept == (verb == "drop"))
        move = next(
            (game.toggling(item.id, verb) for item in items if one_line(item.memory.text) == text), None
        )
    else:
        move = game.finishing() if verb == "done" else Move(verb, text)
    assert move, f"cannot {step}"
    player.told = session.play(move)
    assert not player.errors, f"{step!r}: {player.errors[0]}"


def record_walkthroughs():
    for ending, habits in ROUTES.items():
        plays = (Reader(habits, seed).finish() for seed in range(40))
        play = next(each for each in plays if each.ending == ending)
        route = record_route(season(), play.session)
        (WALKTHROUGHS / f"{ending}.route").write_text(route.text, encoding="utf-8")


if __name__ == "__main__":
    record_walkthroughs()


def waking_with(player, note):
    for item in player.session.game.draft.items:
        if item.kept:
            player.type(f"drop {item.id}")
    follow(player, f"note {note}")
    follow(player, "done")
    return player
