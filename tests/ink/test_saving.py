"""A state that is stored by name and read back plays on as the state itself does."""

import random

import msgspec
import pytest

from ink_players import CASES, needs_samples
from ink_programs import program
from lastwords.ink import CompileError, compile_ink
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Runtime
from lastwords.ink.saving.questions import offered_again
from lastwords.ink.saving.reading import StateReader
from lastwords.ink.saving.stored import StateWriter, StoredInk, StoredOutline

STEPS = 60


def reloaded(runtime, compiled, *, is_edited):
    writer = StateWriter(runtime, runtime.save())
    text = msgspec.json.encode((writer.ink(), writer.outline()))
    ink, outline = msgspec.json.decode(text, type=tuple[StoredInk, StoredOutline])
    fresh = Runtime(compiled, {}, 0)
    reader = StateReader(fresh, ink, outline, is_edited=is_edited)
    fresh.restore(offered_again(reader, ink) if is_edited else reader.saved(ink))
    return fresh


def played(compiled, after_step=lambda runtime: runtime, at_choices=lambda runtime: runtime):
    runtime, seen, dice = Runtime(compiled, {}, 7), [], random.Random(7)
    try:
        while len(seen) < STEPS:
            if runtime.can_continue():
                seen.append(runtime.step()[:2])
                runtime = after_step(runtime)
            elif runtime.options():
                runtime = at_choices(runtime)
                seen.append(len(runtime.options()))
                runtime.choose(dice.choice(runtime.options()))
            else:
                break
    except PlayError as fault:
        seen.append(fault.code)
    return seen


def assert_plays_the_same(source, **options):
    compiled = compile_ink(source, **options)
    assert played(compiled, lambda each: reloaded(each, compiled, is_edited=False)) == played(compiled)


@pytest.mark.parametrize("seed", range(40))
def test_after_any_line_of_a_generated_program(seed):
    assert_plays_the_same(program(seed))


@pytest.mark.parametrize("seed", range(40))
def test_at_any_question_of_one_that_has_gained_a_variable_and_a_knot(seed):
    source = program(seed)
    compiled, edited = compile_ink(source), compile_ink(f"VAR added = 1\n{source}\n== added_knot\n-> END")
    assert played(compiled, at_choices=lambda each: reloaded(each, edited, is_edited=True)) == played(
        compiled
    )


@needs_samples
def test_after_any_line_of_ink_proof():
    for case in CASES:
        try:
            source = (case / "story.ink").read_text("utf-8-sig")
            assert_plays_the_same(source, loader=lambda name, case=case: (case / name).read_text("utf-8-sig"))
        except CompileError:
            continue
