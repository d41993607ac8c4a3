"""The game's runtime gives the lines, tags and choices that plain ink gives."""

import pytest

from ink_players import SAMPLES, needs_samples, play
from ink_programs import program
from lastwords.ink import Hooks, compile_ink
from lastwords.ink.faults import PlayError
from lastwords.ink.runtime import Runtime

STEPS = 150
SCRIPTS = {
    "glue in a fallback": "- (top) Knock\n* [wait] -> top\n+ ->\n  <> knock.\n- -> END",
    "glue at a fallback's gather": "- (top) Knock\n* [wait] -> top\n* ->\n- <> knock.\n* [go] -> END",
    "glue after fallbacks used as a switch": """
        She thinks.
        -> decide ->
        <> Then she nods.
        * [go] -> END
        == decide
        + {RANDOM(1, 2) == 1} ->
        + ->
        - ->->
    """,
    "emptied lists remember their kind": """
        LIST deck = (ace), king
        VAR hand = ()
        ~ deck -= ace
        ~ hand += king
        One
        ~ hand = ()
        Two
        {LIST_ALL(deck)}; {LIST_INVERT(hand)}
    """,
    "threads between lines, counted": """
        - (top)
        <- side
        One {top}
        <- side
        Two
        + {CHOICE_COUNT() < 2} [{~p|q|r} {RANDOM(1, 99)}] -> END
        == side
        * side {&1|2|3} {CHOICE_COUNT()} -> top
    """,
    "a tunnel as a thread": """
        - (top)
        <- ask(-> top)
        Well?
        * -> END
        == ask(-> back)
        -> topic -> back
        == topic
        * Tea?
        * Rain?
        - ->->
    """,
}


def in_plain_ink(story_json, seed):
    def shown(step):
        if isinstance(step, list):
            return [text.strip() for text, _ in step]
        return "fault" if isinstance(step, str) else (step[0].strip(), step[1])

    return [shown(step) for step in play(story_json, seed, STEPS)]


def in_the_game(compiled, seed, *, reloading):
    runtime, seen, luck = Runtime(compiled, {}, seed), [], seed
    try:
        while len(seen) < STEPS:
            if reloading:
                runtime.restore(runtime.save())
            if runtime.can_continue():
                step = runtime.step()
                if step.text or step.tags:
                    seen.append((step.text, list(step.tags)))
            elif options := runtime.options():
                seen.append([option.text for option in options])
                luck = (luck * 75 + 74) % 65537
                runtime.choose(options[luck % len(options)])
            else:
                break
    except PlayError:
        seen.append("fault")
    return seen


def compare(source, seeds, loader=None):
    plain, hooked = (compile_ink(source, loader=loader, hooks=hooks) for hooks in (None, Hooks()))
    for seed in range(seeds):
        expected = in_plain_ink(plain.json, seed)
        for reloading in (False, True):
            assert in_the_game(hooked, seed, reloading=reloading) == expected, (seed, source)


@pytest.mark.parametrize("source", SCRIPTS.values(), ids=SCRIPTS)
def test_idioms(source):
    compare(source, 4)


def test_generated_programs():
    for seed in range(200, 225):
        compare(program(seed), 2)


@needs_samples
def test_ink_proof():
    cases = [case.parent for case in SAMPLES.glob("ink-proof/*/story.ink")]
    assert len(cases) >= 130
    for case in cases:

        def read(name, case=case):
            return (case / name).read_text("utf-8")

        compare(read("story.ink"), 1, read)
