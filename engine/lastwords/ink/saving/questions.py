"""After an edit: offering the same question's choices as they now are, or finding a start to go back to."""

import contextlib
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Bookmark, Runtime, Saved
from lastwords.ink.saving.outline import Name, Outline, outline_of
from lastwords.ink.saving.reading import PlaceGone, StateReader
from lastwords.ink.saving.stored import StoredBookmark, StoredInk, StoredPlace
from lastwords.ink.vm.machine import ONCE_ONLY, Machine
from lastwords.ink.vm.program import Container
from lastwords.ink.vm.state import Choice, State

_MOST_LINES = 200  # that an edit may have put between the last line shown and the choices


def offered_again(reader: StateReader, ink: StoredInk) -> Saved:
    """The choices are worked out afresh, and nothing else changes. Raises `PlaceGone`."""
    survivors = [each for each in reader.choices(ink.now.state.choices) if not each.is_fallback]
    found = _by_the_last_steps(reader, ink, survivors) or _by_the_choices(reader, survivors)
    present = reader.present
    state = replace(present, choices=found.now.state.choices)
    return Saved(found.now._replace(state=state), found.before_step, reader.mark(ink.mark))


def starts_near(reader: StateReader, stored: StoredBookmark, knots: Iterable[str]) -> Iterator[Bookmark]:
    """Nearest first: the place's stitch and knot, what called it, these knots, and the top of the story."""
    state = stored.state
    place = state.place if state.place.at or not state.choices else state.choices[0].place
    present = _with_a_way_on(reader)
    while place.at:
        section = Name.read(place.at.split()[0]).section
        for old in dict.fromkeys([section, section.partition(".")[0]]):
            with contextlib.suppress(PlaceGone):
                yield _start(reader, present, _still_there(reader, old), place)
        if not place.calls:
            break
        *outer, call = place.calls
        place = StoredPlace(call.at, call.temporaries, tuple(outer))
        with contextlib.suppress(PlaceGone):
            returned = reader.state(replace(state, place=place, choices=(), threads=(), stack=()))
            if not call.is_function:
                yield Bookmark(replace(returned, variables=present.variables, counts=present.counts))
    for knot in (*knots, ""):
        with contextlib.suppress(PlaceGone):
            yield _start(reader, present, _still_there(reader, knot), StoredPlace())
    yield Bookmark(
        replace(present, address=reader.runtime.program.root.entrance, counts=[0] * len(present.counts))
    )


def questions_in(runtime: Runtime, knot: str) -> list[Saved]:
    """The story as it stands, but just before each run of choices in the knot."""
    outline, state = outline_of(runtime.compiled, runtime.program), runtime.bookmark().state
    questions = dict.fromkeys(
        body.outer
        for body, at in outline.offers.items()
        if outline.section_at(at).name.partition(".")[0] == knot
    )
    here = state.choices[0] if state.choices else state
    starts = (
        replace(
            state, address=_start_of(outline, each), call=here.call, temporaries=here.temporaries, choices=()
        )
        for each in questions
    )
    return [Saved(Bookmark(each), None, None) for each in starts]


def _start_of(outline: Outline, question: Container | None) -> int | None:
    first = min(address for body, address in outline.offers.items() if body.outer is question)
    return outline.start_of(outline.line_at(first))


def _by_the_last_steps(reader: StateReader, ink: StoredInk, survivors: list[Choice]) -> Saved | None:
    """Take again the steps that gathered the choices, if they still lead to this question."""
    try:
        if ink.now.gatherings:
            start = Bookmark(reader.state(ink.now.gatherings[0]))
        elif ink.before_step:
            start = reader.bookmark(ink.before_step)
        else:
            return None
    except PlaceGone:
        return None
    found, has_spoken = _rehearsed(reader, start)
    if found is None:
        return None
    choices = found.now.state.choices
    if survivors:
        is_same = not _questions(reader, choices).isdisjoint(_questions(reader, survivors))
    else:
        section = reader.alignment.section(Name.read(ink.now.state.choices[0].place.at).section)
        is_same = not has_spoken and reader.outline.section_at(choices[0].route.address).name == section
    return found if is_same else None


def _by_the_choices(reader: StateReader, survivors: list[Choice]) -> Saved:
    """Go straight to each run of choices of which one was on offer."""
    results: list[Saved] = []
    choices: list[Choice] = []
    for old in survivors:
        question = _question_of(reader, old)
        if question in _questions(reader, choices):
            continue
        address = _start_of(reader.outline, question)
        state = replace(reader.present, address=address, call=old.call, temporaries=old.temporaries)
        found, _ = _rehearsed(reader, Bookmark(state))
        if found and question in _questions(reader, found.now.state.choices):
            results.append(found)
            gathered = _questions(reader, choices)
            choices += [
                each for each in found.now.state.choices if _question_of(reader, each) not in gathered
            ]
    if not results:
        raise PlaceGone
    if len(results) == 1:
        return results[0]
    return Saved(Bookmark(replace(reader.present, choices=tuple(choices))), None, None)


def _rehearsed(reader: StateReader, start: Bookmark) -> tuple[Saved | None, bool]:
    """The next choices, if there are any, and whether a line comes before them."""
    runtime, has_spoken = reader.runtime.rehearsal(), False
    runtime.restore(Saved(start, None, None))
    with contextlib.suppress(PlayError):
        for _ in range(_MOST_LINES):
            if not runtime.can_continue():
                return runtime.save() if runtime.options() else None, has_spoken
            has_spoken |= bool(runtime.step().text)
    return None, has_spoken


def _question_of(reader: StateReader, choice: Choice) -> Container | None:
    return reader.outline.body_of(choice.route).outer


def _questions(reader: StateReader, choices: Iterable[Choice]) -> set[Container | None]:
    return {_question_of(reader, each) for each in choices}


def _still_there(reader: StateReader, section: str) -> str:
    renamed = reader.alignment.section(section)
    if renamed is None and not reader.outline.has(section):
        raise PlaceGone
    return section if renamed is None else renamed


def _start(reader: StateReader, present: State, section: str, place: StoredPlace) -> Bookmark:
    """A section's parameters keep the values that they had. A tunnel needs somewhere to return to."""
    program = reader.runtime.program
    code, temporaries = program.code, reader.temporaries(place.temporaries)
    knot = reader.runtime.compiled.knots.get(section.partition(".")[0])
    is_tunnel = any(code[each][0] is Machine.leave_tunnel for each in reader.outline.instructions_in(section))
    if (knot and knot.is_function) or (is_tunnel and not place.calls):
        raise PlaceGone
    address = program.find(section)[0].addresses[0]
    while code[address][0] is Machine.declare:
        if code[address][1] not in temporaries:
            raise PlaceGone
        address += 1
    return Bookmark(
        replace(present, address=address, call=reader.calls(place.calls), temporaries=temporaries)
    )


def _with_a_way_on(reader: StateReader) -> State:
    """Going back leads through old questions. One whose choices have all been taken offers them again."""
    program, counts = reader.runtime.program, reader.present.counts
    threads = {
        reader.outline.section_at(program.code[address + 1][1].address).name
        for address, (method, _) in enumerate(program.code)
        if method is Machine.start_thread and program.code[address + 1][0] is Machine.go
    }
    spent: dict[Container | None, list[int]] = {}
    still_open = set()
    for body, address in reader.outline.offers.items():
        flags, _, slot, _ = program.code[address][1]
        if flags & ONCE_ONLY and counts[slot]:
            may_be_empty = ".b." in body.path or reader.outline.section_at(address).name in threads
            if not may_be_empty:
                spent.setdefault(body.outer, []).append(slot)
        else:
            still_open.add(body.outer)
    slots = (slot for question in spent.keys() - still_open for slot in spent[question])
    return reader.present.changed({}, dict.fromkeys(slots, 0))
