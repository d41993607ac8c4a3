"""Writing a saved game as a route, with what was true along the way."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from lastwords.author.tests.routes import choices_of, items_of, play_route
from lastwords.author.tests.steps import as_names, as_step, as_written, name_for, one_line
from lastwords.errors import LastWordsError
from lastwords.game.events import End, Line
from lastwords.game.pack import Pack
from lastwords.game.record import DRAFTING, Chapter, Move, Record
from lastwords.game.session import Session
from lastwords.game.timeline import as_offered_now
from lastwords.reader.facts import known
from lastwords.storage.vocabularies import load_tokenizer
from lastwords.text import plural
from lastwords.window.memory import Memory

_LONGEST_NAME = 80  # of a line that is kept or repeated, which may be a whole log


class Recording(NamedTuple):
    """`caveats` say where the route is less than the whole game."""

    text: str
    caveats: list[str]


def record_route(pack: Pack, session: Session) -> Recording:
    """From the first episode after which every move can still be made. `pack` is the newest edition."""
    story, record = session.pack, session.record
    chapters = record.chapters
    for first in range(len(chapters)):
        writer = _Writer(pack, story, record, chapters[first])
        if (left := writer.follow(chapters[first:])) == 0:
            break
    text, caveats = "\n".join(writer.lines).strip() + "\n", []
    if first:
        number = chapters[first].start.episode
        caveats.append(
            f"The script has changed under the earlier episodes, so it starts at episode {number}."
        )
    if left:
        caveats.append(
            f"The script has changed under the last {plural(left, 'move')}, so it stops before them."
        )
    if stopped := session.history.stopped:
        caveats.append(f"It leaves out the last {plural(session.history.dropped, 'move')}: {stopped}")
    if failures := play_route(pack, text).failures:
        caveats.append(f"It fails at line {failures[0].line}: {failures[0].message}")
    return Recording(text, caveats)


class _Writer:
    """Plays the moves again, since a step is named by what was on offer."""

    def __init__(self, pack: Pack, story: Pack, record: Record, chapter: Chapter) -> None:
        start = chapter.start
        fresh = replace(record, current=Chapter(start), finished=(), later=())
        self._session = Session(story, load_tokenizer(story.spec.tokenizer), fresh)
        self._was_dead = False
        numbers = {
            "edition": (story.spec.edition, pack.spec.edition),
            "episode": (start.episode, 1),
            "seed": (start.seed, 0),
            "budget": (record.budget, None),
            "start": (start.knot, ""),
        }
        self.lines = [f"{word} {value}" for word, (value, usual) in numbers.items() if value != usual]
        self.lines += [f"var {name} = {as_written(value)}" for name, value in start.variables.items()]
        self.lines += [*(as_step("given", self._written(each)) for each in start.memory), ""]
        self._note_death()

    def follow(self, chapters: tuple[Chapter, ...]) -> int:
        """Returns how many moves could not be made."""
        moves: list[Move] = []
        for chapter in chapters:
            if moves:  # the player may have edited the memory since the episode closed
                moves[-1] = replace(moves[-1], memory=chapter.start.memory)
            moves += chapter.moves
        left = 0
        for index, move in enumerate(moves):
            try:
                self._make(as_offered_now(self._session.game, move))
            except LastWordsError:
                # A finished carry holds its own memory, so the steps of drafting it need not match.
                if not (move.verb in DRAFTING and any(each.verb == "carry" for each in moves[index:])):
                    left = len(moves) - index
                    break
        self._note_end()
        return left

    def _make(self, move: Move) -> None:
        session = self._session
        game = session.game
        choices, draft = choices_of(game), game.draft
        made, items = game.choices(), items_of(game, move.verb)
        alike = [item for item in (draft.items if draft else ()) if item.memory.text == move.text]
        drafted = draft.memory if draft else ()
        knew = known(game.chat.mind.beliefs)
        session.advance(move)
        match move.verb:
            case "choose":
                index = [(each.text, each.nth) for each in made].index((move.text, move.nth))
                self.lines.append(as_step("choose", name_for(index, choices)))
            case "keep" | "drop":
                if alike[move.nth] in items:
                    index = list(items).index(alike[move.nth])
                    self.lines.append(
                        as_step(move.verb, name_for(index, list(items.values()), _LONGEST_NAME))
                    )
            case "repeat":
                self.lines.append(as_step("repeat", one_line(move.text)))
            case "carry":
                if move.memory != drafted:
                    self.lines += [as_step("memory", self._written(each)) for each in move.memory] or [
                        "memory"
                    ]
                self.lines += ["done", ""]
                self._note_waking(knew, game is not session.game)
            case _:
                self.lines.append(as_step(move.verb, move.text))
                if move.reply:
                    self.lines.append(as_step("reply", move.reply))
        self._note_death()

    def _note_death(self) -> None:
        game = self._session.game
        if game.chat.dead and not self._was_dead:
            scene = game.director.flow.scene
            self.lines.append(f"expect death in {scene}" if scene else "expect death")
        self._was_dead = game.chat.dead

    def _note_waking(self, knew: Iterable[str], is_new_episode: bool) -> None:
        session, self._was_dead = self._session, False
        number, chat = session.game.config.number, session.game.chat
        if is_new_episode:
            self.lines.append(f"# Episode {number}: {one_line(session.pack.title_of(number))}")
        beliefs = chat.mind.beliefs
        facts = {
            "knows": known(beliefs),
            "misremembers": [name for name, right in beliefs.items() if not right],
            "lost": [name for name in knew if name not in beliefs],
        }
        self.lines += [f"expect {kind} {as_names(names)}" for kind, names in facts.items() if names]

    def _note_end(self) -> None:
        session = self._session
        if isinstance(end := session.happenings[-1], End):
            if end.score is not None:
                self.lines.append(f"expect score {end.score}")
            self.lines.append(as_step("expect ending", end.ending or ""))
        elif lines := [
            each.text for each in session.happenings if isinstance(each, Line) and each.text.strip()
        ]:
            self.lines.append(as_step("expect seen", name_for(0, [(lines[-1],)], _LONGEST_NAME)))

    def _written(self, memory: Memory) -> str:
        if memory.kind != "line":
            return f"{memory.kind}: {memory.text}"
        member = self._session.pack.spec.cast.get(memory.speaker)
        role = "" if member and member.role == memory.role else f" ({memory.role})"
        return f"{memory.speaker}{role}: {memory.text}"
