"""Running an episode's script up to its next question: events, deaths, wakings and scenes."""

import copy
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import msgspec

from lastwords.errors import LastWordsError, unknown_name
from lastwords.game import replies
from lastwords.game.chat import ANSWERS, Chat
from lastwords.game.config import EpisodeConfig
from lastwords.game.events import Line
from lastwords.game.functions import FUNCTIONS, Function
from lastwords.game.life import Interruption, Stop
from lastwords.game.lines import perform
from lastwords.game.markup import styled
from lastwords.game.pack import ACTIONS, has_path, split_tag
from lastwords.game.record import Checkpoint
from lastwords.ink import Position
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Bookmark, Runtime, Saved, Step, Value
from lastwords.window.memory import Memory

INKY_SWITCH = "inky_knows"  # declared in lastwords.ink, and no part of the story
MOST_STEPS = 10_000
MOST_LIVES_WITHOUT_CHOICE = 5


class ShortLives(LastWordsError):
    code = "short_lives"


class Flow(msgspec.Struct):
    """Where the script is, beyond what ink itself knows. Every value is immutable, so a copy is shallow.

    `returns` are the places that running events go back to, and `asking` is the variable that awaits an
    answer. `fact_reading` is the facts' variables as last seen.
    """

    returns: tuple[Bookmark, ...] = ()
    over: bool = False
    scene: str = ""
    played: frozenset[str] = frozenset()
    asking: str = ""
    asked_ahead: bool = False
    last_text: str = ""
    fact_reading: object = None


class Trace(NamedTuple):
    """For the checker: the marks shown or chosen, and each fact that the AI stated without having it."""

    marks: list[int]
    unfounded: list[tuple[Position | None, str]]


class DirectorState(NamedTuple):
    ink: Saved
    chat: Chat
    flow: Flow
    inherited: dict[str, Value]


class Director:
    def __init__(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self.config = config
        self.script = config.pack.script(config.number)
        externals = {name: self._external(name, each) for name, each in FUNCTIONS.items()}
        self.runtime = Runtime(self.script.compiled, externals, 0, ACTIONS)
        self._fact_reading = self.runtime.watcher(config.pack.fact_variables)
        self._map = config.pack.map
        self._map_reading = self.runtime.watcher(self._map.variables if self._map else ())
        self._last_map_reading: object = None
        self.begin(config, start)

    def begin(self, config: EpisodeConfig, start: Checkpoint) -> None:
        self.config = config
        self.trace = Trace([], [])
        self.flow = Flow()
        self.runtime.restart(start.seed + config.number)
        self.runtime.assign(start.variables)
        self._inherited = start.variables
        self.chat = Chat.opened(config, start, self.variables())
        if start.knot:
            self.jump(start.knot)

    def variables(self) -> dict[str, Value]:
        """Globals, with those that earlier episodes had and this one lacks."""
        own = self.runtime.variables()
        own.pop(INKY_SWITCH, None)
        return self._inherited | own

    def map_variables(self) -> dict[str, Value]:
        own = {name: self.runtime.variable(name) for name in (self._map.variables if self._map else ())}
        return self._inherited | {name: value for name, value in own.items() if value is not None}

    def assign(self, name: str, value: Value) -> None:
        self.runtime.assign({name: value})
        self.chat.learn_variables(self.variables())

    def offer_again(self) -> None:
        """The window is about to change under the choices on offer, so they must be worked out afresh."""
        self.runtime.rewind(muted=True)

    def state(self) -> DirectorState:
        return DirectorState(self.runtime.save(), self.chat.copy(), copy.copy(self.flow), self._inherited)

    def restore(self, state: DirectorState) -> None:
        self.runtime.restore(state.ink)
        self.chat, self.flow = state.chat.copy(), copy.copy(state.flow)
        self.config, self._inherited = self.chat.config, state.inherited

    def run(self) -> Stop:
        """Raises `PlayError` if the script cannot go on."""
        self._last_map_reading = self._map_reading() if self.flow.last_text else None
        try:
            for _ in range(MOST_STEPS):
                if stop := self._advance():
                    return stop
        except PlayError:
            raise
        except LastWordsError as error:
            raise self.runtime.error(str(error), code=error.code) from None
        raise self.runtime.error(
            f"{MOST_STEPS:,} lines have gone by without a choice: this is an endless loop", code="endless"
        )

    def wake(self, memory: Sequence[Memory]) -> None:
        self.chat.wake(memory)
        if knot := self.config.episode.events.get("wake"):
            self.runtime.jump(knot)
        else:
            self._pick_up()

    def jump(self, path: str) -> None:
        """Make this knot the main thread."""
        if not has_path(self.script.compiled, path):
            raise LastWordsError(unknown_name("knot", path, self.script.compiled.knots))
        self.flow.returns, self.flow.asking = (), ""
        self.runtime.jump(path)

    def _advance(self) -> Stop | None:
        chat, flow, runtime = self.chat, self.flow, self.runtime
        if not flow.returns and not chat.cues:
            chat.running = ()
        if chat.life.is_unmourned:
            return self._mourn()
        if flow.asking:
            return "ask"
        if chat.handing_back:
            self._hand_back()
        elif flow.over:
            return "ended"
        elif chat.cues and (not flow.returns or chat.cues[0] in ANSWERS):
            flow.returns += (runtime.bookmark(),)
            chat.running, chat.cues = (*chat.running, chat.cues[0]), chat.cues[1:]
            runtime.jump(self.config.episode.events[chat.running[-1]])
        elif runtime.can_continue():
            if not flow.returns and self._is_last_chance():
                if (scene := self._scene_among(runtime.knots_under_way())) not in flow.played:
                    self._arrive_in(scene)
                return "last_chance"
            self._step()
        elif runtime.options():
            if self.script.scenes:
                self._note_scene_of_choices()
            return None if self._reads_note() else "choices"
        elif chat.life.is_mourning:
            return "died"
        elif flow.returns:
            runtime.return_to(flow.returns[-1])
            flow.returns = flow.returns[:-1]
        else:
            return "ended"
        return None

    def _reads_note(self) -> bool:
        """Once in a life, before its first choices."""
        chat = self.chat
        is_due, chat.has_unread_note = chat.has_unread_note and not chat.dead, False
        if not (is_due and replies.has_note_to_answer(chat)):
            return False
        self.offer_again()
        replies.answer_note(chat)
        return True

    def _is_last_chance(self) -> bool:
        quicksave = self.config.episode.quicksave
        if quicksave is None or quicksave.last_chance is None or self.chat.dead:
            return False
        return self.chat.cross("last_chance", quicksave.last_chance)

    def _step(self) -> None:
        was_dead = self.chat.dead
        step = self.runtime.step()
        if self.chat.dead and not was_dead:  # by an action, such as `fork()`
            self._arrive_in(self._scene_among(self.runtime.knots_under_way()))
        self._perform(step)

    def _perform(self, step: Step) -> None:
        flow = self.flow
        self._update_facts()
        asked = dict(map(split_tag, step.tags)).get("ask")
        if asked is not None and not flow.asked_ahead:
            if asked not in self.script.compiled.variables:
                raise LastWordsError(unknown_name("variable", asked, self.script.compiled.variables))
            flow.asking = asked
            if self._depends_on_answer(step, asked) and self.runtime.rewind(muted=False):
                flow.asked_ahead = True
                return
        if asked is not None:
            flow.asked_ahead = False
        self.trace.marks.extend(step.marks)
        for mark in step.marks:
            self.enter(self.script.compiled.marks[mark].knot)
        if step.text:
            flow.last_text = styled(step.text, step.own_signs)[0]
        if step.text or step.tags:
            told_before = len(self.chat.outbox)
            facts = perform(self.chat, self.runtime, step)
            self._attach_map(told_before)
            self.trace.unfounded.extend((self.runtime.position, fact) for fact in facts)

    def _attach_map(self, start: int) -> None:
        """A change goes with the first line from `start` on, so that the map never runs ahead of the text."""
        if self._map is None or (reading := self._map_reading()) == self._last_map_reading:
            return
        outbox = self.chat.outbox
        for index in range(start, len(outbox)):
            if isinstance(line := outbox[index], Line):
                outbox[index] = msgspec.structs.replace(line, map=self._map.state(self.map_variables()))
                self._last_map_reading = reading
                return

    def _depends_on_answer(self, step: Step, variable: str) -> bool:
        """ink gives a tag on a line of its own to the next line, which it has by then already worked out."""
        if not any(split_tag(tag)[0] == "ask" for tag in step.ahead):
            return False
        compiled = self.script.compiled
        sources = (compiled.source_line(compiled.marks[mark].position) for mark in step.marks)
        return not step.marks or any(
            re.search(rf"\{{[^}}]*\b{re.escape(variable)}\b", line) for line in sources
        )

    def enter(self, knot: str) -> None:
        """Note that a line or a choice of this knot was reached."""
        flow = self.flow
        if knot in self.script.scenes and not self.chat.life.is_mourning:
            self._make_current(knot)
            if knot not in flow.played:
                flow.played |= {knot}

    def _make_current(self, scene: str) -> None:
        flow, life = self.flow, self.chat.life
        if scene != flow.scene or life.is_waking:
            flow.returns = ()  # an event that diverts into a scene does not come back
        flow.scene, self.chat.life = scene, life.in_the_story()

    def _arrive_in(self, scene: str) -> bool:
        """Whether the story has come to another scene, which counts as unplayed until it shows a line."""
        is_new = scene not in ("", self.flow.scene) and not self.chat.life.is_mourning
        if is_new:
            self._make_current(scene)
            self.flow.played -= {scene}
        return is_new

    def _note_scene_of_choices(self) -> None:
        """A scene may offer choices before any line. They have been seen, so its `reentry` is due."""
        scenes = {self._scene_among(knots) for knots in self.runtime.knots_offering()}
        scene = scenes.pop() if len(scenes) == 1 else ""
        if self._arrive_in(scene) and self.script.scenes[scene].has_reentry:
            self.flow.played |= {scene}

    def _scene_among(self, knots: Iterable[str]) -> str:
        return next((knot for knot in knots if knot in self.script.scenes), "")

    def _mourn(self) -> Stop | None:
        chat, flow = self.chat, self.flow
        chat.life = chat.life.mourned(Interruption(self.runtime.bookmark(), flow.returns, flow.asking))
        overflowed = chat.ledger.parting is not None and chat.ledger.parting.cause == "overflow"
        if chat.life.in_a_row >= MOST_LIVES_WITHOUT_CHOICE:
            too_small = (
                f"a budget of {chat.window.budget} is too small for these lines. Raise it, or carry less."
            )
            cause = (
                too_small if overflowed else "the script ends each one at once. Put a choice between them."
            )
            raise ShortLives(f"{chat.life.in_a_row} lives in a row have ended before any choice: {cause}")
        flow.returns, flow.asking = (), ""
        knot = self.config.episode.events.get("death" if overflowed else "fork")
        if knot is None:
            return "died"
        self.runtime.jump(knot)
        return None

    def _hand_back(self) -> None:
        destination, self.chat.handing_back = self.chat.handing_back, ""
        if self.chat.life.is_mourning:
            return
        flow, interruption = self.flow, self.chat.life.interruption
        is_unread = flow.scene in self.script.scenes and flow.scene not in flow.played
        # To start such a scene again would repeat the action, which may be the one that ended the life.
        if interruption and (
            destination == "line" or (is_unread and self.runtime.is_after_action(interruption.place))
        ):
            self._pick_up()
        else:
            self._resume()

    def _pick_up(self) -> None:
        flow, life = self.flow, self.chat.life
        if life.interruption:
            place, flow.returns, flow.asking = life.interruption
            self.runtime.return_to(place)
        self.chat.life = life.handed_back()

    def _resume(self) -> None:
        flow, scenes = self.flow, self.script.scenes
        self.chat.life = self.chat.life.handed_back()
        scene = scenes.get(flow.scene)
        reentry = f"{flow.scene}.reentry"
        names = list(scenes)
        following = names[names.index(flow.scene) + 1 :] if scene else names
        if scene and flow.scene not in flow.played:
            target = flow.scene
        elif scene and scene.has_reentry and reentry not in flow.played:
            target = reentry
        elif scene and scene.next:
            target = scene.next
        else:
            target = next((name for name in following if name not in flow.played), "")
        if target:
            flow.played |= {target}
            self.jump(target)
        else:
            flow.over = True

    def _external(self, name: str, function: Function) -> Callable[..., object]:
        declared = self.script.compiled.externals.get(name, len(function.parameters))
        if declared != len(function.parameters):
            wanted = f"{name}({', '.join(function.parameters)})"
            raise LastWordsError(f"{self.config.episode.file}: declare this function as `EXTERNAL {wanted}`.")

        def call(*arguments: object) -> object:
            self._update_facts()
            return function.call(self.chat, name, arguments)

        return call

    def _update_facts(self) -> None:
        """Facts follow the variables in their phrases, whoever sets them."""
        pack = self.config.pack
        if pack.fact_variables:
            values = self._fact_reading()
            if values != self.flow.fact_reading:
                self.flow.fact_reading = values
                own = ((name, self.runtime.variable(name)) for name in pack.fact_variables)
                self.chat.learn_variables(self._inherited | {name: v for name, v in own if v is not None})
