"""A story played by the whole room, which votes on each choice and on what to carry."""

import contextlib
import threading
import zlib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from lastwords.bundled import SEASON
from lastwords.classroom.exhibits import Ballot, Bar, Exhibit, Meter, Points, Quote, Script
from lastwords.classroom.marks import Marked, Marking, marked_from
from lastwords.classroom.page import Page
from lastwords.classroom.room.entries import Played, PollKind, Question
from lastwords.classroom.room.polls import Option, Poll
from lastwords.classroom.room.room import Room
from lastwords.classroom.room.tallies import leaderboard
from lastwords.classroom.room.telling import ROWS_A_STEP, fitting, lines_of, without
from lastwords.errors import LastWordsError
from lastwords.game import events
from lastwords.game.commands import Command
from lastwords.game.record import new_record
from lastwords.game.session import Session
from lastwords.storage.packs.loading import load_pack
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import plural
from lastwords.window.memory import clean_note

LONGEST_BALLOT = 8

_FEWEST_LINES_OFFERED = 4
_ROWS_ON_A_PHONE = 4
_LINES_BACK = 3
_NEXT_STEPS = {
    "write": "Close, and show the leaderboard",
    "review": "Vote on what to carry",
    "vote": "Close, and pack the carry",
    "packed": "Wake the next life",
}


def open_story(code: str, path: Path | None = None, episode: int | None = None) -> Session:
    """The room's code seeds the dice, so a resumed room rolls the same."""
    pack, episode = load_pack(path or SEASON), episode or 1
    if episode > (last := len(pack.spec.episodes)):
        raise LastWordsError(f"--episode {episode}: the last episode of this story is {last}.")
    record = new_record(pack, episode=episode, seed=zlib.crc32(code.encode()) % 1_000_000)
    return Session(pack, load_tokenizer(pack.spec.tokenizer), record)


class NobodyVoted(LastWordsError):
    """The story waits for a choice."""


class Episode:
    """A carry goes through the stages `write`, `review`, `vote` and `packed`, and can go back through them.

    Every move and stage is in the results file, so a resumed room finds its story again. A move is a command
    of the game's, or `stage`, or `pack`, which writes a student's note. `read` counts the lines shown.
    """

    def __init__(self, session: Session, room: Room, read: int | None = None) -> None:
        self._session, self._room = session, room
        self._lock = threading.Lock()  # notes are read on the marker's thread
        session.send(Command("assist", "on"))  # so that each line of a carry lists its facts
        self._view = session.view()
        self._story = f"{self._view.story.title}/{self._view.episode}"
        self._lines = lines_of(session.transcript)
        self._turn, self._stage, self.read = 0, "write", 0
        self._packed: dict[str, tuple[str, int]] = {}  # a student's note: its poll, and the lines before it
        self._teachers_notes: set[str] = set()
        for move in (past := room.results.moves[self._story]):
            self._apply(move)
        if read is not None:
            self.read = min(read, len(self._lines))
        else:
            self.read = len(self._lines) if past else self._next_stop()

    @property
    def is_over(self) -> bool:
        return self._view.prompt is None and self.read == len(self._lines)

    @property
    def can_reopen(self) -> bool:
        return isinstance(self._prompt, events.Carry) and self._stage != "write"

    @property
    def choices(self) -> list[str]:
        prompt = self._prompt
        return [each.text for each in prompt.choices] if isinstance(prompt, events.Choices) else []

    @property
    def invite(self) -> str:
        """What the teacher's own words would be."""
        match self._prompt:
            case events.Choices():
                return "Something to say to the AI"
            case events.Ask(prompt):
                return prompt
            case events.Carry():
                return "A note of your own for the carry"
        return ""

    @property
    def next_step(self) -> str:
        match self._prompt:
            case events.Choices():
                return "Take the choice with most votes"
            case events.Ask():
                return "Leave it unanswered"
            case events.Carry():
                return _NEXT_STEPS[self._stage]
        return "Back to the slides" if self.is_over else "Read on"

    def step(self, by: int) -> None:
        """Back turns the pages, or the stages of a carry. A move that the room has made stands."""
        prompt = self._prompt
        if by < 0 and self.can_reopen:
            self._return_to("vote" if self._stage == "packed" else "write")
        elif by < 0:
            self.read = max(min(self.read, 1), self.read - _LINES_BACK)
        elif self.read < len(self._lines):
            self.read = self._next_stop()
        elif isinstance(prompt, events.Choices):
            self._follow_the_vote(prompt)
        elif isinstance(prompt, events.Ask):
            self._play("answer", prompt.default)
        elif isinstance(prompt, events.Carry):
            self._go_on_carrying(prompt)

    def reopen(self) -> None:
        if not self.can_reopen:
            raise LastWordsError("There is no round of notes here to open again.")
        self._return_to("write")

    def choose(self, number: str) -> None:
        """The teacher's casting vote, or the only one."""
        if not isinstance(self._prompt, events.Choices):
            raise LastWordsError("There is no choice to make here.")
        self._play("choose", number)

    def write(self, text: str) -> None:
        """The teacher's own words: said to the AI, given as the answer, or put first in the carry."""
        if self._prompt is None:
            raise LastWordsError("Read on to the next question first.")
        verb = {events.Choices: "say", events.Ask: "answer", events.Carry: "note"}[type(self._prompt)]
        self._play(verb, text)

    def drop_hidden_notes(self) -> None:
        """A note that is hidden after it was packed comes out again."""
        if isinstance(carry := self._prompt, events.Carry) and (
            hidden := self._hidden_since(len(self._lines))
        ):
            self._drop([each for each in carry.items if each.origin == "written" and each.text in hidden])

    def poll(self) -> Poll | None:
        prompt = self._prompt
        if isinstance(prompt, events.Choices):
            options = [Option(str(each.id), each.text, each.tokens) for each in prompt.choices]
            return Poll(self._question("choice", "What do we do?"), options)
        if not isinstance(prompt, events.Carry):
            return None
        left = prompt.allowance - sum(each.tokens for each in self._teachers(prompt))
        if self._stage in ("write", "review"):
            question = self._question("note", f"Write a note for the next life, in {plural(left, 'token')}")
            return Poll(question, (), left, Marking(self._session.tokenizer, self._marked))
        return Poll(self._question("carry", "What do we carry?"), self._offers(prompt, left), left)

    def page_for_phones(self) -> Page:
        """With no count in it, which would wake every phone at every vote."""
        prompt, poll = self._prompt, self.poll()
        if poll is None or (isinstance(prompt, events.Carry) and self._stage == "packed"):
            return self.page()
        script = [] if isinstance(prompt, events.Carry) else [self._script(_ROWS_ON_A_PHONE)]
        return Page(self._section, poll.question.text, script, is_question=True)

    def page(self) -> Page:
        prompt, poll = self._prompt, self.poll()
        if poll is None:
            asking = f"{prompt.prompt} Press w to answer." if isinstance(prompt, events.Ask) else ""
            return Page(self._section, self._view.title, [self._script(ROWS_A_STEP)], asking)
        if isinstance(prompt, events.Carry):
            return self._carry_page(prompt, poll)
        assert isinstance(prompt, events.Choices)
        votes = self._votes(poll)
        bars = [
            Bar(each.text, votes[str(each.id)], f"+{each.tokens} FULL" if each.fatal else f"+{each.tokens}")
            for each in prompt.choices
        ]
        title = f"The window holds {prompt.used:,} of {prompt.budget:,}. What do we do?"
        exhibits: list[Exhibit] = [self._script(self._rows_beside_prompt()), Ballot(bars)]
        return Page(self._section, title, exhibits, self._count(poll).strip(), is_question=True)

    @property
    def _prompt(self) -> events.Prompt | None:
        """Nothing is asked until the room has seen all that leads to it."""
        return self._view.prompt if self.read == len(self._lines) else None

    @property
    def _section(self) -> str:
        return f"{self._view.story.title}: {self._view.title}"

    def _question(self, kind: PollKind, text: str = "") -> Question:
        return Question(f"{self._story}/{self._turn}/{kind}", kind, self._section, text)

    def _carry_page(self, carry: events.Carry, poll: Poll) -> Page:
        if self._stage == "review":
            return leaderboard(self._room, poll)
        if self._stage == "packed":
            kept = [(each.speaker or "", self._shown(each.text)) for each in carry.items if each.kept]
            meter = Meter("Carry", carry.spent, carry.allowance or 1)
            title = "This is all that the next life will have"
            return Page(self._section, title, [Points(kept or [("", "Nothing.")]), meter])
        exhibits: list[Exhibit] = [Quote(each.text, "The teacher's note") for each in self._teachers(carry)]
        if self._stage == "write":
            exhibits.insert(0, self._script(self._rows_beside_prompt()))
            sentence = f"{self._count(poll)}Then we vote on what to carry."
        else:
            votes = self._votes(poll)
            exhibits.append(
                Ballot([Bar(each.text, votes[each.key], f"+{each.tokens}") for each in poll.options])
            )
            sentence = f"{self._count(poll)}The most wanted go in, up to {plural(poll.allowance, 'token')}."
        return Page(self._section, poll.question.text, exhibits, sentence, is_question=True)

    def _count(self, poll: Poll) -> str:
        students, did = len(self._room.students()), "written" if poll.marking else "voted"
        return f"{len(self._room.answers(poll.id))} of {students} have {did}. " if students else ""

    def _script(self, rows: int) -> Script:
        start = self.read - fitting(reversed(self._lines[: self.read]), rows)
        lines = enumerate(self._lines[start : self.read], start)
        return Script(
            [(style, who, without(text, self._hidden_since(at))) for at, (style, who, text) in lines]
        )

    def _shown(self, text: str) -> str:
        return without(text, self._hidden_since(len(self._lines) - 1))

    def _hidden_since(self, line: int) -> list[str]:
        """The students' notes that were packed before this line, and are no longer allowed."""
        return [
            text
            for text, (poll, lines) in self._packed.items()
            if lines <= line and text not in map(self._room.results.projected, self._room.answers(poll))
        ]

    def _rows_beside_prompt(self) -> int:
        prompt = self._view.prompt
        return ROWS_A_STEP - (len(prompt.choices) + 1 if isinstance(prompt, events.Choices) else 2)

    def _next_stop(self) -> int:
        """The last lines share their page with the question, and so have fewer rows."""
        unread = self._lines[self.read :]
        if fitting(unread, self._rows_beside_prompt()) == len(unread):
            return len(self._lines)
        return self.read + min(fitting(unread, ROWS_A_STEP), len(unread) - 1)

    def _votes(self, poll: Poll) -> Counter[str]:
        return Counter(key for answer in self._room.answers(poll.id) for key in answer.picks)

    def _most_wanted(self, poll: Poll) -> list[Option]:
        """Those with any votes. Of two with as many, the one offered first leads."""
        votes = self._votes(poll)
        return sorted((each for each in poll.options if votes[each.key]), key=lambda each: -votes[each.key])

    def _follow_the_vote(self, prompt: events.Choices) -> None:
        poll = self.poll()
        assert poll is not None
        if self._room.close_if_answered(poll.id):
            self._play("choose", self._most_wanted(poll)[0].key)
        elif len(prompt.choices) == 1:
            self._play("choose", "1")
        else:
            raise NobodyVoted("Nobody has voted. Wait, or press a choice's number.")

    def _go_on_carrying(self, carry: events.Carry) -> None:
        poll = self.poll()
        assert poll is not None
        if self._stage == "write":
            self._play("stage", "review" if self._room.close_if_answered(poll.id) else "vote")
        elif self._stage == "review":
            self._play("stage", "vote")
        elif self._stage == "vote":
            self._room.close(poll.id)
            if wanted := self._most_wanted(poll):
                self._pack(carry, wanted)
            self._play("stage", "packed")
        else:
            self._play("done")

    def _return_to(self, stage: str) -> None:
        carry = self._prompt
        assert isinstance(carry, events.Carry)
        if self._stage == "packed" and self._room.answers(self._question("carry").poll):
            self._unpack(carry)
        self._room.close(self._question("carry").poll, closed=False)
        if stage == "write":
            self._room.close(self._question("note").poll, closed=False)
        self._play("stage", stage)

    def _teachers(self, carry: events.Carry) -> list[events.CarryItem]:
        return [
            each for each in carry.items if each.origin == "written" and each.text in self._teachers_notes
        ]

    def _offers(self, carry: events.Carry, left: int) -> list[Option]:
        """The notes that the teacher allows, the best first, and then a few lines in the story's order."""
        offers = [
            Option(f"note {each.number}", text, each.tokens)
            for each in self._room.answers(self._question("note").poll)
            if (text := self._room.results.projected(each))
        ]
        lines = [each for each in carry.items if each.origin != "written" and each.tokens <= left]
        for each in _worth_a_vote(lines, max(LONGEST_BALLOT - len(offers), _FEWEST_LINES_OFFERED)):
            text = self._shown(each.text)
            offers.append(
                Option(str(each.id), f"{each.speaker}: {text}" if each.speaker else text, each.tokens)
            )
        return offers

    def _pack(self, carry: events.Carry, wanted: Sequence[Option]) -> None:
        """What the game refuses, as too large by now, is passed over for the next most wanted."""
        self._unpack(carry)
        for option in wanted:
            verb, text = ("pack", option.text) if option.key.startswith("note") else ("keep", option.key)
            with contextlib.suppress(LastWordsError):
                self._play(verb, text)

    def _unpack(self, carry: events.Carry) -> None:
        self._drop([each for each in carry.items if each.kept and each not in self._teachers(carry)])

    def _drop(self, items: Sequence[events.CarryItem]) -> None:
        if items:
            self._play("drop", " ".join(str(each.id) for each in items))

    def _marked(self, note: str) -> Marked:
        with self._lock:
            preview = self._session.send(Command("preview", note))[0]
        if not isinstance(preview, events.Preview):
            raise LastWordsError(
                preview.message if isinstance(preview, events.Error) else "That cannot be read."
            )
        return marked_from(preview.parts, preview.tokens)

    def _play(self, verb: str, text: str = "") -> None:
        move = Played(self._story, verb, text)
        if refusal := self._apply(move):
            raise LastWordsError(refusal)
        self._room.record(move)
        self.read = self._next_stop()

    def _apply(self, move: Played) -> str:
        """Why it was refused, if it was."""
        if move.verb == "stage":
            self._stage = move.text
            return ""
        with self._lock:
            told = self._session.send(Command("note" if move.verb == "pack" else move.verb, move.text))
            self._view = self._session.view()
        if told and isinstance(told[0], events.Error) and not told[0].fatal:
            return told[0].message
        self._lines += lines_of(told)
        if move.verb == "pack":
            self._packed[move.text] = (self._question("note").poll, len(self._lines))
        elif move.verb == "note":
            self._teachers_notes.add(clean_note(move.text))
        elif move.verb not in ("keep", "drop"):
            self._turn, self._stage = self._turn + 1, "write"
        return ""


def _worth_a_vote(items: Sequence[events.CarryItem], most: int) -> list[events.CarryItem]:
    """What was carried or jotted before, then the lines that add most facts, and then the latest."""
    chosen: list[events.CarryItem] = []
    held: set[str] = set()

    def worth(item: events.CarryItem) -> tuple[bool, float, int]:
        return item.origin != "said", len(set(item.facts) - held) / max(item.tokens, 1), item.id

    while len(chosen) < min(most, len(items)):
        chosen.append(max((each for each in items if each not in chosen), key=worth))
        held.update(chosen[-1].facts)
    return sorted(chosen, key=lambda each: each.id)
